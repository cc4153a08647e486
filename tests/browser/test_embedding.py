"""Labs in other people's pages."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import rlcore
from browser.chromium import DIST, ROOT
from browser.driver import Lab
from browser.server import serve
from rlcore.sharing import SavedRun, write_link

MAZE = [58, 101, 13, 46, 22]
STEPS = "async (lab) => (await lab.result()).steps"
FAR_BELOW = '<div style="height: 400vh"></div>'


def school_server(root, prefix="/", **pages):
    """It knows no type but HTML, CSS and .js, and holds `root` under `prefix`."""
    types = {"html": "text/html", "css": "text/css", "js": "text/javascript"}

    def answer(path):
        if path.strip("/") in pages:
            return {"Content-Type": "text/html"}, pages[path.strip("/")].encode()
        file = root / (path.removeprefix(prefix) + "index.html" * path.endswith("/"))
        if not (path.startswith(prefix) and file.is_relative_to(root) and file.is_file()):
            return None
        kind = types.get(file.suffix[1:], "application/octet-stream")
        return {"Content-Type": kind}, file.read_bytes()

    return serve(answer)


def test_eight_labs_share_one_worker_and_keep_their_own_runs(embed):
    labs = "".join(f'<q-lab lesson="maze" seed="{n}" trained="5"></q-lab>' for n in range(8))
    page = embed(labs)
    steps = [lab.evaluate(STEPS) for lab in page.locator("q-lab").all()]
    assert steps == [list(rlcore.train("maze", seed=n, episodes=5).log.steps) for n in range(8)]
    assert len(page.workers) == 1


def test_attributes_choose_what_is_shown(embed):
    page = embed(
        '<q-lab controls="gamma" views="table" buttons="step, reset" layers="arrows" theme="dark">'
    )
    lab = page.locator("q-lab")
    expect(page.get_by_role("slider")).to_have_count(1)
    expect(page.get_by_role("slider", name="Discount")).to_be_visible()
    expect(page.locator("q-lab-transport").get_by_role("button")).to_have_text(["Step", "Reset"])
    expect(page.locator("q-lab-tabs").get_by_role("button")).to_have_text(["Q-table"])
    expect(page.get_by_label("More views")).to_be_hidden()
    expect(page.get_by_role("checkbox", checked=True)).to_have_accessible_name("Arrows")
    expect(lab.locator("[data-theme]")).to_have_attribute("data-theme", "dark")

    lab.evaluate("(lab) => lab.train(5)")
    lab.evaluate("(lab) => lab.setAttribute('controls', 'seed alfa')")
    expect(page.get_by_role("alert")).to_contain_text('controls cannot be "alfa"')
    expect(page.get_by_role("textbox", name="Seed")).to_be_visible()
    assert lab.evaluate(STEPS) == MAZE


def test_a_run_attribute_opens_a_link_and_other_attributes_overrule_it(embed):
    saved = SavedRun.of(rlcore.train("cliff", episodes=3), "cliff")
    link = write_link(saved._replace(display={"buttons": "test", "controls": "alpha"}))
    page = embed(f'<q-lab run="{link}" epsilon="0" trained="2" buttons="reset"></q-lab>')
    run = saved.replay()
    run.change(epsilon=0)
    assert page.locator("q-lab").evaluate(STEPS) == list(run.train(2).log.steps)
    expect(page.locator("q-lab-transport").get_by_role("button")).to_have_text(["Reset"])
    expect(page.get_by_role("slider", name="Learning rate")).to_be_visible()


def test_a_lab_starts_when_near_and_rests_when_hidden(embed):
    page = embed(f'{FAR_BELOW}<q-lab lesson="sandbox" views="truth" trained="5">', wait=False)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_attached()
    Lab(page).painted()
    assert not page.workers
    page.evaluate("window.lab = document.querySelector('q-lab'); lab.scrollIntoView()")
    page.wait_for_function("lab.model.run.now.episode === 5")

    page.get_by_role("button", name="Play", exact=True).click()
    for hide, show in [
        ("scrollTo(0, 0)", "lab.scrollIntoView()"),
        ("lab.hidden = true", "lab.hidden = false; lab.scrollIntoView()"),
    ]:
        page.evaluate(hide)
        page.wait_for_function("!lab.model.running")
        step = page.evaluate("lab.model.run.now.step")
        page.evaluate(show)
        page.wait_for_function(f"lab.model.running && lab.model.run.now.step > {step + 2}")


def test_a_removed_lab_frees_its_run_and_can_come_back(embed):
    page = embed('<q-lab trained="5"></q-lab>')
    page.evaluate("""() => {
      window.lab = document.querySelector("q-lab");
      window.sent = [];
      const { postMessage } = MessagePort.prototype;
      MessagePort.prototype.postMessage = function (message, ...rest) {
        sent.push(message.path?.[0]);
        postMessage.call(this, message, ...rest);
      };
      lab.setAttribute("run", "lesson=maze&step=1e12");
    }""")
    expect(page.get_by_role("progressbar", name="Replaying")).to_be_visible()
    page.evaluate("lab.remove()")
    page.wait_for_function("sent.at(-1) === 'close'")
    page.evaluate("lab.removeAttribute('run'); document.body.append(lab)")
    assert page.locator("q-lab").evaluate(STEPS) == MAZE


def test_a_lab_and_its_host_leave_each_other_alone(embed):
    page = embed(
        """<style>
          * { color: red !important; font-size: 40px; letter-spacing: 9px }
          body { direction: rtl; text-transform: uppercase } button, canvas { display: none }
        </style>
        <input autofocus aria-label="Answer">
        <section style="display: flex; width: 340px"><q-lab></q-lab></section>
        <script>keys = []; addEventListener("keydown", ({ key }) => keys.push(key))</script>""",
        hash="part-2",
        prepare=lambda page: page.add_init_script(
            """window.define = Object.assign(() => { throw new Error("define") }, { amd: {} });
            window.require = () => { throw new Error("require") };
            window.module = { exports: window.exports = {} };
            window.process = { versions: { node: "20" }, env: {} };"""
        ),
    )
    lab, play = page.locator("q-lab"), page.get_by_role("button", name="Play", exact=True)
    lab.evaluate("(lab) => lab.train(5)")
    expect(page.get_by_label("Answer")).to_be_focused()
    page.keyboard.type("p s")
    assert lab.evaluate(STEPS) == MAZE
    assert page.url.endswith("#part-2")
    assert page.evaluate("[history.length, history.state, localStorage.length]") == [2, None, 0]
    assert lab.evaluate("(lab) => [lab.offsetWidth, lab.scrollWidth]") == [340, 340]
    for name, value in {
        "letter-spacing": "normal",
        "text-transform": "none",
        "direction": "ltr",
    }.items():
        expect(play).to_have_css(name, value)

    page.get_by_role("textbox", name="Seed").press("n")
    assert page.evaluate("keys") == ["p", " ", "s"]
    page.locator("section").first.evaluate("(box) => box.style.visibility = 'hidden'")
    expect(play).to_be_hidden()


def test_episode_events_count_every_episode_without_flooding(embed):
    page = embed("<q-lab></q-lab>")
    events = page.evaluate("""async () => {
      const [lab, events] = [document.querySelector("q-lab"), []];
      document.addEventListener("episodeend", ({ detail }) => events.push(detail));
      await lab.train(1);
      await lab.train(20_000);
      await lab.load("lesson=maze&step=500");
      return events;
    }""")
    assert events[0] == {"episode": 1, "count": 1, "steps": 58, "reward": -47, "success": True}
    assert sum(event["count"] for event in events) == events[-1]["episode"] == 20_001
    assert len(events) < 2000


@pytest.mark.parametrize("file", ["index.html", "q-lab.html"])
def test_a_sandboxed_iframe_in_a_subfolder_shows_the_lab_alone(visit, file):
    src = f"/staff/q lab/{file}#lesson=maze&trained=5&views=save&embed"
    notes = f"""<link rel="icon" href="data:,">
      <iframe sandbox="allow-scripts" src="{src}" width="900" height="620"></iframe>"""
    with school_server(DIST, "/staff/q%20lab/", notes=notes) as address:
        page = visit(path=f"{address}/notes", wait=False, allow="allow-downloads")
        frame = page.frame_locator("iframe")
        assert frame.locator("q-lab").evaluate(STEPS) == MAZE
        expect(frame.get_by_role("navigation")).to_have_count(0)
        assert frame.locator("html").evaluate("(all) => all.scrollHeight") == 620

        frame.get_by_role("button", name="Episodes CSV").click()
        frame.get_by_text("No download?").click()
        expect(frame.get_by_label("maze-episodes.csv")).to_have_value(re.compile(r"\n1,58,-47\.0,"))


def test_the_documented_security_policy_is_enough(visit):
    manual = (ROOT / "docs" / "embedding.md").read_text(encoding="utf-8")
    policy = f"default-src 'none'; img-src data:; {re.search('(?m)^script-src.*', manual)[0]}"
    notes = f"""<meta http-equiv="Content-Security-Policy" content="{policy}">
      <link rel="icon" href="data:,"><script src="q-lab.js"></script><q-lab trained="5"></q-lab>"""
    with school_server(DIST, notes=notes) as address:
        assert visit(path=f"{address}/notes").locator("q-lab").evaluate(STEPS) == MAZE


def test_the_single_file_is_the_whole_course_offline(visit, tmp_path):
    page = visit(path=shutil.copy(DIST / "q-lab.html", tmp_path / "my course.html"), offline=True)
    lab = page.locator("q-lab")
    lab.evaluate("(lab) => lab.train(5)")
    page.reload()
    assert lab.evaluate(STEPS) == MAZE
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page.get_by_role("heading", level=1)).not_to_have_text("The maze")
    assert lab.evaluate("async (lab) => (await lab.result()).settings.world") == "line"


def test_the_guides_mkdocs_site_works(visit, tmp_path):
    guide = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    files = re.findall(r"<!-- file: (\S+) -->\n```\w*\n(.*?)```", guide, re.DOTALL)
    shutil.copytree(DIST, tmp_path / "docs" / "q-lab")
    for name, text in files:
        (tmp_path / ("docs" if name.endswith(".md") else "") / name).write_text(
            text, encoding="utf-8"
        )
    (tmp_path / "docs" / "index.md").write_text("# Home")
    with (tmp_path / "mkdocs.yml").open("a") as settings:  # the theme would fetch its highlighter
        settings.write("theme: {name: mkdocs, highlightjs: false}\n")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-qs"], cwd=tmp_path, check=True)

    with school_server(tmp_path / "site", "/computing/") as address:
        page = visit(path=f"{address}/computing/maze/")
        assert page.locator("q-lab").evaluate(STEPS)[:5] == MAZE
        page.get_by_role("textbox", name="Exploration").press_sequentially("ps")  # its shortcuts
        page.get_by_role("button", name="Reset").click()
        assert page.locator("q-lab").evaluate(STEPS) == []
        assert page.url.endswith("/maze/")


def test_the_example_notes_say_what_their_labs_show(visit):
    page = visit(path="dist/notes.html")
    corridor, maze, cliff = (
        lab.evaluate("(lab) => lab.result()") for lab in page.locator("q-lab").all()
    )
    expect(page.get_by_role("alert")).to_have_count(0)
    assert corridor["steps"] == []
    assert (len(maze["steps"]), maze["greedy"]["steps"]) == (40, 7)
    assert sum(steps > 7 for steps in maze["steps"]) > 20
    expect(page.locator("#latest")).to_have_text(str(maze["steps"][-1]))
    assert cliff["greedy"]["steps"] == cliff["shortest"]
