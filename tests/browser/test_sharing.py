"""Links, the address, run files, the Share dialog and the take-aways, as a teacher meets them."""

import re
import subprocess
import sys

import pytest
from PIL import Image
from playwright.sync_api import expect

import rlcore
from browser.chromium import ROOT
from browser.driver import Lab, violations
from rlcore import sharing
from sharing.printout import printable, printed_numbers

VERSION_1 = ROOT / "tests" / "sharing" / "version-1"
LINK = (VERSION_1 / "maze.link").read_text().strip()
BLOCK_STORAGE = """for (const store of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, store, { get() { throw new DOMException("", "SecurityError") } })"""


def go(page, link):
    page.evaluate("(link) => { location.hash = link }", link)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def downloaded(page, name, folder):
    with page.expect_download() as download:
        button(page, name).click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def open_file(page, path):
    with page.expect_file_chooser() as chooser:
        button(page, "Open a run…").click()
    chooser.value.set_files(path)


def test_a_version_1_link_opens_whole_and_bad_ones_lose_nothing(visit):
    page = visit(LINK)
    expected = rlcore.result(sharing.read(LINK).replay())
    assert Lab(page).result() == expected
    expect(page.get_by_role("slider", name="Discount")).to_have_count(0)

    for link, cause in [
        (LINK[:60], "cut off"),
        (LINK.replace("0.1", "0.2"), "has been changed"),
        ("v=2&lesson=maze", "newer version"),
        ("lesson=maze&<img src=x onerror=alert(1)>=1", 'no setting called "<img src"'),
    ]:
        go(page, link)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        page.wait_for_url(f"**#{LINK}")
        assert Lab(page).result() == expected


@pytest.mark.parametrize(
    ("link", "doing"),
    [
        ("lesson=cliff&step=1e15", "Replaying the run"),
        ("lesson=bias&at999999999999=moves:W&step=1e15", "Checking the run"),
    ],
)
def test_an_endless_link_can_be_cancelled_or_left(visit, link, doing):
    page = visit("lesson=maze&trained=5")
    before = Lab(page).result()
    go(page, link)
    expect(page.get_by_role("progressbar", name=doing)).to_be_visible()
    button(page, "Cancel").click()
    assert Lab(page).result() == before
    page.wait_for_url(re.compile("lesson=maze&step=240&"))

    go(page, link)
    expect(page.get_by_role("progressbar", name=doing)).to_be_visible()
    page.get_by_role("link", name="Next", exact=True).click()
    assert Lab(page).result()["settings"]["world"] == "line"
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_address_reload_and_back_keep_the_run(visit):
    page = visit("lesson=maze&epsilon=0.1&map=S.#+1/...G&controls=alpha")
    Lab(page).train(20)
    page.get_by_role("slider", name="Learning rate").press("ArrowLeft")
    Lab(page).train(5)
    step = sum(Lab(page).result()["steps"])
    page.wait_for_url(re.compile(f"&step={step}&"))
    assert rlcore.result(sharing.read(page.url).replay()) == Lab(page).result()

    Lab(page).train(5)  # and each time we leave before the address has caught up
    page.reload()
    assert len(Lab(page).result()["steps"]) == 30
    expect(page.get_by_role("slider", name="Discount")).to_have_count(0)
    Lab(page).train(5)
    go(page, "lesson=line")
    expect(page.get_by_role("slider", name="Discount")).to_be_visible()
    Lab(page).train(3)
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("The maze")
    assert len(Lab(page).result()["steps"]) == 35
    page.go_forward()
    assert len(Lab(page).result()["steps"]) == 3


def test_a_run_too_long_for_the_address_says_so_and_survives_a_reload(visit):
    changes = "&".join(f"at{step}=alpha:0.{step}1234567" for step in range(1, 2500))
    page = visit(f"lesson=maze&{changes}&step=2500")
    Lab(page).train(1)
    page.wait_for_url("**#lesson=maze&too-long")
    before = Lab(page).result()
    page.reload()
    assert Lab(page).result() == before
    with pytest.raises(rlcore.InputError, match="too long for an address"):
        sharing.read(page.url)

    button(page, "Share").click()
    expect(button(page, "Save a file instead")).to_be_visible()


def test_blocked_storage_costs_only_the_remembering(visit):
    page = visit(prepare=lambda page: page.add_init_script(BLOCK_STORAGE))
    button(page, "Dark theme").click()
    Lab(page).train(5)
    page.wait_for_url(re.compile("step=240&"))
    page.reload()
    assert Lab(page).result()["steps"] == [58, 101, 13, 46, 22]


def test_take_aways_hold_the_pages_numbers(visit, tmp_path):
    page = visit("lesson=lake&slip=0.5&trained=300&views=save", color_scheme="dark")
    run = rlcore.train("lake", slip=0.5, episodes=300)
    assert downloaded(page, "Episodes CSV", tmp_path).read_text() == sharing.episodes_csv(run)
    assert downloaded(page, "Q-table CSV", tmp_path).read_text() == sharing.table_csv(run)

    command = [sys.executable, "-I", "-S", downloaded(page, "Python script", tmp_path)]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed_numbers(printed) == printable(Lab(page).result())

    for name, ink in {"Board": (255, 210, 77), "Steps chart": (31, 111, 208)}.items():
        with Image.open(downloaded(page, name, tmp_path)) as picture:
            colours = {colour[:3]: count for count, colour in picture.getcolors(2**24)}
            assert picture.getpixel((0, 0))[:3] == (18, 22, 29)
        assert colours[ink] > 1000


def test_a_long_file_is_copied_whole_from_a_box_that_shows_its_start(visit):
    page = visit("lesson=lake&trained=5000&views=save", permissions=["clipboard-read"])
    whole = sharing.episodes_csv(rlcore.train("lake", episodes=5000))
    button(page, "Episodes CSV").click()
    page.get_by_text("No download?").click()
    box = page.get_by_label("lake-episodes.csv")
    assert box.input_value() == whole[:50_000] != whole
    box.press("ControlOrMeta+c")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == whole.splitlines()


def test_a_run_file_is_saved_opened_and_undone(visit, tmp_path):
    page = visit("lesson=keys&trained=7&views=save")
    before = Lab(page).result()
    saved = downloaded(page, "Save run", tmp_path)
    assert rlcore.result(sharing.read(saved.read_text()).replay()) == before

    cut = tmp_path / "cut.json"
    cut.write_text(saved.read_text()[:-40])
    open_file(page, cut)
    expect(page.get_by_role("alert")).to_contain_text("cut off")
    assert Lab(page).result() == before

    from_notepad = tmp_path / "&lt;maze.json"
    from_notepad.write_text((VERSION_1 / "maze.json").read_text(), "utf-16", newline="\r\n")
    open_file(page, from_notepad)
    expect(page.get_by_text("Opened &lt;maze.json.")).to_be_visible()
    assert Lab(page).result() == rlcore.result(sharing.read(LINK).replay())
    button(page, "Undo").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Keys and doors")
    assert Lab(page).result() == before


def test_the_dialogs_link_iframe_and_element_show_what_its_preview_does(visit, embed):
    page = visit("lesson=maze&trained=12", permissions=["clipboard-read", "clipboard-write"])
    expected = Lab(page).result()
    button(page, "Share").click()
    dialog = page.get_by_role("dialog", name="Share this lab")
    preview, text = dialog.get_by_role("group", name="Preview"), dialog.get_by_label("Text to copy")
    dialog.get_by_role("group", name="Settings").get_by_label("Discount").uncheck()
    dialog.get_by_role("group", name="Buttons").get_by_label("Reset").uncheck()

    def check(scope, lab):
        assert lab.evaluate("(lab) => lab.result()") == expected
        expect(scope.get_by_role("slider", name="Exploration")).to_be_visible()
        expect(scope.get_by_role("slider", name="Discount")).to_have_count(0)
        expect(button(scope, "Reset")).to_have_count(0)

    check(preview, preview.locator("q-lab"))
    expect(text).to_have_value(re.compile("buttons="))
    button(dialog, "Copy").click()
    expect(button(dialog, "Copied")).to_be_visible()
    pupil = visit(page.evaluate("navigator.clipboard.readText()").partition("#")[2])
    check(pupil, Lab(pupil).element)

    dialog.get_by_label("Iframe").check()
    expect(text).to_have_value(re.compile("^<iframe.*embed="))
    frame = embed(text.input_value(), wait=False).frame_locator("iframe")
    check(frame, frame.locator("q-lab"))

    dialog.get_by_label("Element").check()
    expect(text).to_have_value(re.compile("^<script"))
    notes = embed(text.input_value())
    check(notes, notes.locator("q-lab"))

    dialog.get_by_label("Untrained").check()
    expect(text).not_to_have_value(re.compile("step="))
    page.keyboard.press("Escape")
    expect(button(page, "Share")).to_be_focused()
    assert Lab(page).result() == expected


def test_code_travels_in_a_link_only_when_asked_to(visit):
    link = (VERSION_1 / "code.link").read_text().strip()
    page = visit(link)
    expect(page.locator("q-lab-workbench")).to_contain_text("ε & <b>more</b>")
    button(page, "Share").click()
    text = page.get_by_label("Text to copy")
    expect(text).to_have_value(re.compile("lesson=code-maze"))
    assert sharing.read(text.input_value()).code is None
    page.get_by_label("Include my code").check()
    expect(text).to_have_value(re.compile("&code="))
    assert sharing.read(text.input_value()) == sharing.read(link)


def test_a_maze_drawn_for_the_blindfold_stays_hidden_when_shared(visit):
    page = visit("lesson=blindfold&map=S..G/....")
    button(page, "Take off the blindfold").click()
    Lab(page).open("Map")
    button(page, "Share").click()
    text = page.get_by_label("Text to copy")
    expect(text).to_have_value(re.compile(r"#v=1&lesson=blindfold&packed-map=[\w-]+&check="))


def test_the_dialog_escapes_an_address_and_leaves_refused_text_selected(visit):
    refuse = "navigator.clipboard.writeText = () => Promise.reject(new Error())"
    page = visit(prepare=lambda page: page.add_init_script(refuse))
    button(page, "Share").click()
    address, text = page.get_by_label("Q-Lab’s address"), page.get_by_label("Text to copy")
    address.fill("school.example/q-lab")
    expect(text).to_have_value(
        re.compile(r"^https://school\.example/q-lab/#v=1&lesson=maze&check=")
    )
    button(page, "Copy").click()
    expect(text).to_be_focused()
    assert text.evaluate("(t) => t.selectionEnd - t.selectionStart") == len(text.input_value())

    page.get_by_label("Iframe").check()
    address.fill('https://school.example/"><script>.html?a="&b')
    expect(text).to_have_value(re.compile(r'^<iframe src="[^"<>]*embed=[^"<>]*" title='))
    address.fill("javascript:alert(1)")
    expect(page.get_by_text("not a web address")).to_be_visible()
    expect(text).to_have_value("")


@pytest.mark.parametrize(("width", "theme"), [(1366, "light"), (360, "dark")])
def test_the_dialog_and_the_save_tab_are_accessible(visit, width, theme):
    size = {"width": width, "height": 700}
    page = visit("trained=3&views=save", viewport=size, color_scheme=theme, has_touch=width < 400)
    button(page, "Episodes CSV").click()
    page.get_by_text("No download?").click()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == width
    button(page, "Share").click()
    page.get_by_label("Iframe").check()
    page.get_by_role("group", name="Preview").locator("q-lab").evaluate("(lab) => lab.ready")
    assert violations(page) == []
