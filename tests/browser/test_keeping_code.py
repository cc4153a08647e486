"""A learner's code is never lost, and code from elsewhere neither runs nor overwrites unasked."""

import json

import pytest
from playwright.sync_api import expect

import rlcore
from browser.chromium import ROOT
from browser.workbench import button, editor, expect_code, output, run, write
from exercises.answers import LINE, MAZE
from rlcore import sharing

KEY = "q-lab:code:code-line"
VERSION_1 = (ROOT / "tests/exercises/stored/version-1.json").read_text(encoding="utf-8")


def open_line(visit, **options):
    return visit("lesson=code-line", **options)


def stored(page):
    return json.loads(page.evaluate("(key) => localStorage.getItem(key)", KEY))


def storing(page, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page.reload()


def load(page, content):
    file = {"name": "mine.py", "mimeType": "text/x-python", "buffer": content}
    with page.expect_file_chooser() as chooser:
        button(page, "Load").click()
    chooser.value.set_files(file)


def test_code_outlives_a_reload_and_so_does_undoing_a_reset(visit):
    page = open_line(visit)
    write(page, "# mine")
    page.reload()
    expect_code(page, "# mine")
    button(page, "Reset").click()
    expect_code(page, LINE.starter)
    button(page, "Reset").click()
    page.reload()
    button(page, "Undo").click()
    expect_code(page, "# mine")
    assert stored(page)["version"] == 1


def test_version_1_opens_whole(visit):
    page = open_line(visit)
    storing(page, VERSION_1)
    first, second = json.loads(VERSION_1)["drafts"]
    expect_code(page, first)
    button(page, "Look at it").click()
    expect_code(page, second)


def test_damaged_storage_is_replaced_and_a_later_version_is_left_alone(visit):
    page = open_line(visit)
    storing(page, '{"version": 1, "drafts": [7')
    write(page, "# mine")
    assert stored(page)["drafts"] == ["# mine"]
    storing(page, '{"version": 2, "work": "precious"}')
    write(page, "# mine")
    expect(page.get_by_text("not saving your code")).to_be_visible()
    assert stored(page) == {"version": 2, "work": "precious"}


def test_blocked_storage_costs_only_the_remembering(visit):
    block = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"
    page = open_line(visit, prepare=lambda page: page.add_init_script(block))
    write(page, "# mine")
    expect(page.get_by_text("not saving your code")).to_be_visible()
    page.evaluate("location.hash = 'lesson=code-maze'")
    expect_code(page, MAZE.starter)
    page.evaluate("location.hash = 'lesson=code-line'")
    expect_code(page, "# mine")


def test_two_tabs_keep_both_versions(visit):
    first = open_line(visit)
    second = first.context.new_page()
    second.goto(first.url)
    expect_code(second, LINE.starter)
    write(first, "# first")
    expect(button(second, "Look at it")).to_be_visible()
    write(second, "# second")
    expect(button(first, "Look at it")).to_be_visible()
    write(first, "# first, longer")
    first.close()
    second.reload()
    expect_code(second, "# first, longer")
    button(second, "Look at it").click()
    button(second, "Use this").click()
    expect_code(second, "# second")
    button(second, "Undo").click()
    expect_code(second, "# first, longer")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_goes_out_and_comes_back(visit, encoding):
    page = open_line(visit)
    write(page, "# Zoë\nx = 1\n")
    with page.expect_download() as download:
        button(page, "Download").click()
    assert download.value.suggested_filename == "code_line.py"
    text = download.value.path().read_text(encoding="utf-8")
    button(page, "Reset").click()
    load(page, text.replace("\n", "\r\n").encode(encoding))
    expect_code(page, "# Zoë\nx = 1\n")


def test_a_file_is_only_offered_and_a_bad_one_is_refused(visit):
    page = open_line(visit)
    write(page, "# mine")
    load(page, b"PK\x03\x04\x00\x00")
    expect(page.get_by_text("mine.py is not a Python file")).to_be_visible()
    load(page, b"#" * 100_001)
    expect(page.get_by_text("at most 100,000 characters")).to_be_visible()
    load(page, b"# theirs")
    expect_code(page, "# theirs")
    load(page, b"#" * 100_001)
    expect(page.get_by_text("at most 100,000 characters")).to_be_visible()
    load(page, b"# theirs")
    expect_code(page, "# theirs")
    editor(page).press("x")
    expect(editor(page)).to_have_text("# theirs")
    button(page, "Keep mine").click()
    expect_code(page, "# mine")
    assert stored(page)["drafts"] == ["# mine"]


def test_code_in_a_link_waits_for_run_and_leaves_saved_work_alone(visit):
    page = open_line(visit)
    write(page, "# mine")
    theirs = sharing.SavedRun.of(rlcore.start("code-line"), "code-line")
    link = sharing.write_link(theirs._replace(code="print('it ran')"))
    page.goto(f"{page.url.partition('#')[0]}#{link}")
    expect(page.get_by_text("It has not run.")).to_be_visible()
    button(page, "Output").click()
    expect(output(page)).to_have_count(0)
    run(page)
    expect(output(page)).to_have_text("it ran")
    assert stored(page)["drafts"] == ["# mine"]
