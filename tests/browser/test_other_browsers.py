"""Firefox and WebKit give the same numbers as this Python does, from pages opened as files."""

import json

import pytest

import rlcore
from browser.chromium import ROOT, build_page, require
from browser.other_browsers import find_firefox, firefox, webkit

NO_FIREFOX = "No Firefox was found. On Debian, install firefox-esr."
MAZE_ROWS = [
    {},
    {"epsilon": "0"},
    {"epsilon": "1"},
    {"epsilon": "1", "epsilon-decay": "0.98"},
    {"step-reward": "0"},
    {"algorithm": "double-q", "planning": "2", "slip": "0.2", "noise": "0.5", "ties": "random"},
]
TRAIN_EACH = """(async (rows) => {
  const results = [];
  for (const settings of rows) {
    const lab = document.querySelector("q-lab");
    await lab.ready;
    await lab.open("maze", settings);
    await lab.train(300);
    results.push(await lab.result());
  }
  return JSON.stringify(results);
})"""


@pytest.fixture(
    scope="module", params=["firefox", pytest.param("webkit", marks=pytest.mark.webkit)]
)
def run(request, tmp_path_factory):
    if request.param == "firefox":
        require(find_firefox(), "FIREFOX", NO_FIREFOX)
    build_page()
    profile = tmp_path_factory.mktemp("profile")
    with firefox(profile) if request.param == "firefox" else webkit() as run_script:
        yield run_script


@pytest.mark.parametrize("page", ["index.html", "dist/q-lab.html"])
def test_the_maze_gives_its_exact_numbers(run, page):
    results = json.loads(run((ROOT / page).as_uri(), f"{TRAIN_EACH}({json.dumps(MAZE_ROWS)})"))
    assert results[0]["steps"][:5] == [58, 101, 13, 46, 22]
    for settings, result in zip(MAZE_ROWS, results, strict=True):
        assert result == json.loads(json.dumps(rlcore.result(rlcore.train("maze", **settings))))
