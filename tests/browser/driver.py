"""Works a lab as a learner does, and reads back what is on its screen."""

import colorsys
import io

from PIL import Image
from playwright.sync_api import expect

from browser.chromium import ROOT
from learning.experiments import run_from_json
from rlcore.lessons import load_lesson

expect.set_options(timeout=20_000)

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
PHONE = {"width": 360, "height": 740}
VECTORS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


class Lab:
    def __init__(self, page, index=0):
        self.page = page
        self.element = page.locator("q-lab:not(.preview > *)").nth(index)
        self.canvas = self.element.locator("q-lab-board #moving")
        self.status = self.element.locator("q-lab-status")
        self.menu = self.element.get_by_label("More views")

    def call(self, script, argument=None):
        return self.element.evaluate(f"async (lab, argument) => {script}", argument)

    def until(self, condition):
        handle = self.element.element_handle()
        self.page.wait_for_function(f"({{model}}) => {condition}", arg=handle)

    def train(self, episodes):
        self.call("lab.train(argument)", episodes)

    def result(self):
        return self.call("lab.result()")

    @property
    def step(self):
        return self.call("lab.model.run.now.step")

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def slider(self, name):
        return self.element.get_by_role("slider", name=name, exact=True)

    def type(self, label, text):
        field = self.element.get_by_role("textbox", name=label, exact=True)
        field.fill(text)
        field.press("Enter")

    def pause(self):
        self.button("Pause").click()
        self.result()  # answered only after the pause

    def open(self, view):
        tab = self.element.locator("q-lab-tabs").get_by_role("button", name=view, exact=True)
        if tab.count():
            tab.click()
        else:
            self.menu.select_option(label=view)

    def show_only(self, *layers):
        for switch in self.element.locator("q-lab-layers label").all():
            switch.locator("input").set_checked(switch.inner_text().strip() in layers)

    def replayed(self):
        """The run that plain Python makes of this one's timeline."""
        kept = self.call("JSON.parse(JSON.stringify(lab.model.run.bookmark()))")
        run = run_from_json(kept["timeline"])
        run.advance(kept["step"])
        return run

    def point(self, x, y):
        """Where a cell's centre is on the screen. It trusts nothing but the canvas's own box."""
        self.painted()
        width, height = self.call("[lab.model.run.world.width, lab.model.run.world.height]")
        box = self.canvas.bounding_box()
        return (
            box["x"] + box["width"] * (x + 0.5) / width,
            box["y"] + box["height"] * (y + 0.5) / height,
        )

    def tap(self, x, y):
        self.page.mouse.click(*self.point(x, y))

    def drag(self, source, target):
        self.page.mouse.move(*self.point(*source))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(*target))
        self.page.mouse.up()

    def painted(self):
        self.page.evaluate(
            "new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )

    def board(self):
        """A screenshot of the board, as a function from a place in cells to its colour."""
        self.painted()
        width, height = self.call("[lab.model.run.world.width, lab.model.run.world.height]")
        image = picture(self.canvas)
        return lambda x, y: image.getpixel(
            (int(image.width * (x + 0.5) / width), int(image.height * (y + 0.5) / height))
        )


def go_to(page, lesson):
    page.evaluate(f"location.hash = 'lesson={lesson}'")
    expect(page.get_by_role("heading", level=1)).to_have_text(load_lesson(lesson).title)


def violations(page, only=None):
    """`only` names the rules to run, if not all."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    options = {"runOnly": only} if only else {"rules": {"target-size": {"enabled": True}}}
    found = page.evaluate(  # describing and sending all that passed would take most of the time
        "(options) => axe.run(options).then(({ violations }) => violations)",
        {"preload": False, "resultTypes": ["violations"], **options},
    )
    return [
        f"{v['id']}: {node['target']} {node['failureSummary']}"
        for v in found
        for node in v["nodes"]
    ]


def picture(locator):
    return Image.open(io.BytesIO(locator.screenshot())).convert("RGB")


def colour_name(rgb):
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in rgb))
    if lightness > 0.99:
        return "white"
    if lightness < 0.25:
        return "black"
    if saturation < 0.25:
        return "grey"
    names = {12: "red", 36: "orange", 70: "yellow", 180: "green", 245: "blue", 340: "purple"}
    return next((name for end, name in names.items() if hue * 360 < end), "red")


def figure(value, digits=4):
    """A number as the page prints it."""
    return f"{value:.{digits}g}".replace("-", "−")
