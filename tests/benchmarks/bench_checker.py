"""How long a learner waits for a verdict: in the page, and for a class's folder."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.harness import Row, fresh_page, medians
from browser.chromium import ROOT
from browser.workbench import PATIENCE, button, write
from exercises.answers import LAKE, LINE, MAZE, RIGHT

PUPILS = 30
TIME_TO_THINK = 6000  # milliseconds, in which the next Python starts
SECONDS_UNTIL = """async (run) => {
  const shows = (selector) => run.getRootNode().querySelector(selector);
  const until = async (condition) => {
    while (!condition()) await new Promise(requestAnimationFrame);
    return (performance.now() - began) / 1000;
  };
  const began = performance.now();
  run.click();
  await until(() => run.textContent.includes("Stop"));
  const checked = await until(() => !shows(".steps button:not(.passed)"));
  return [checked, await until(() => shows(".playback"))];
}"""


def seconds_row(what, seconds, *, target):
    return Row(what, f"{seconds:.2f} s", "", f"{seconds:.2f} s", f"{target} s", seconds <= target)


def rows(browser):
    for exercise in (MAZE, LAKE, LINE):
        yield from in_the_page(browser, exercise)
    yield from on_the_command_line()


def in_the_page(browser, exercise):
    with fresh_page(browser) as page:
        page.set_default_timeout(PATIENCE)
        page.goto(f"{(ROOT / 'index.html').as_uri()}#lesson={exercise.id}")
        page.evaluate("document.querySelector('q-lab').ready")
        write(page, exercise.solution)

        def press(pause):
            page.wait_for_timeout(pause)
            return button(page, "Run").evaluate(SECONDS_UNTIL)

        checked, moving = map(median, zip(*(press(TIME_TO_THINK) for _ in range(3)), strict=True))
        hurried = median(press(0)[0] for _ in range(3))
    yield seconds_row(f"{exercise.id}: Run to every verdict", checked, target=1)
    yield seconds_row(f"{exercise.id}: Run to the robot moving", moving, target=2)
    yield seconds_row(
        f"{exercise.id}: the same verdicts, with Python still to start", hurried, target=4
    )


def on_the_command_line():
    def seconds(path):
        began = time.perf_counter()
        command = [sys.executable, "-m", "rlcore", "check", path]
        subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
        return time.perf_counter() - began

    with tempfile.TemporaryDirectory() as folder:
        answers = list(RIGHT.values())
        for pupil in range(PUPILS):
            Path(folder, f"{pupil}.py").write_text(answers[pupil % len(answers)], encoding="utf-8")
        one, everyone = medians(
            lambda: seconds(Path(folder, "0.py")), lambda: seconds(folder), runs=3
        )
    yield seconds_row("rlcore check, one file", one, target=1)
    yield seconds_row(f"rlcore check, a folder of {PUPILS}", everyone, target=15)
