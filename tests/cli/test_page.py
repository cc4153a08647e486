"""`rlcore page`, with a stand-in for the built page. tests/install tries the real one."""

import pytest

from rlcore.cli import page

HTML = "<!doctype html><title>ε</title>\r\n".encode()


@pytest.fixture(autouse=True)
def package(tmp_path, monkeypatch):
    monkeypatch.setattr(page, "_PACKAGE", tmp_path / "rlcore")
    monkeypatch.chdir(tmp_path)


def place_page(folder):
    folder.mkdir(parents=True)
    (folder / "q-lab.html").write_bytes(HTML)
    return folder / "q-lab.html"


@pytest.mark.parametrize("has_browser", [True, False])
@pytest.mark.parametrize("folder", ["rlcore/page", "dist"])
def test_it_opens_the_page_and_says_where_it_is(
    printed, tmp_path, monkeypatch, folder, has_browser
):
    address, opened = place_page(tmp_path / folder).as_uri(), []
    monkeypatch.setattr("webbrowser.open", lambda url: opened.append(url) or has_browser)
    out = printed("page")
    assert opened == [address]
    assert address in out
    assert ("No browser" in out) != has_browser


@pytest.mark.parametrize(
    ("output", "written"),
    [("my course.html", "my course.html"), (".", "q-lab.html"), ("dist", "dist/q-lab.html")],
)
def test_output_writes_the_page_to_a_file_or_folder(printed, tmp_path, output, written):
    place_page(tmp_path / "dist")
    printed("page", "--output", output)
    assert (tmp_path / written).read_bytes() == HTML


@pytest.mark.parametrize("output", ["missing/course.html", "missing/"])
def test_a_place_that_cannot_be_written_is_named(refusal, tmp_path, output):
    place_page(tmp_path / "dist")
    assert refusal("page", "--output", output).startswith('Cannot write "missing')


def test_only_another_file_needs_force(printed, refusal, tmp_path):
    place_page(tmp_path / "dist")
    (notes := tmp_path / "notes.html").write_text("My notes")
    assert "--force" in refusal("page", "--output", notes)
    assert notes.read_text() == "My notes"
    printed("page", "--output", notes, "--force")
    printed("page", "--output", notes)
    assert notes.read_bytes() == HTML


def test_an_unbuilt_checkout_names_the_command_to_run(refusal):
    assert "python3 build.py" in refusal("page")
