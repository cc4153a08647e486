"""The Compare tab, through its own controls."""

import re

import pytest
from playwright.sync_api import expect

import rlcore
from browser.driver import Lab, violations
from rlcore.lessons import load_lesson
from rlcore.sharing.sheets import as_csv

PATIENCE = 90_000
COLOURED = """(canvas, name) => {
  const probe = new OffscreenCanvas(1, 1).getContext("2d");
  probe.fillStyle = getComputedStyle(canvas).getPropertyValue(name);
  probe.fillRect(0, 0, 1, 1);
  const wanted = probe.getImageData(0, 0, 1, 1).data;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const counts = { solid: 0, faint: 0 };
  for (let i = 0; i < data.length; i += 4) {
    if ([0, 1, 2].some((part) => Math.abs(data[i + part] - wanted[part]) > 8)) continue;
    if (data[i + 3] > 200) counts.solid++;
    else if (Math.abs(data[i + 3] - 46) < 3) counts.faint++;
  }
  return counts;
}"""


def opened(page, **counts):
    Lab(page).open("Compare")
    view = page.locator("q-lab-compare")
    for label, count in counts.items():
        view.get_by_label(label.title(), exact=True).fill(str(count))
    return view


def run(view, seeds):
    view.get_by_role("button", name="Run comparison").click()
    expect(view.get_by_text(f"Finished: {seeds} seed")).to_be_visible(timeout=PATIENCE)


def robot(view, letter):
    return view.get_by_role("group", name=f"Robot {letter}")


def row(view, heading):
    return view.get_by_role("row").filter(has_text=heading)


def figures(view, heading):
    texts = row(view, heading).locator("b").all_inner_texts()
    return [float(text.replace("−", "-").strip("%")) for text in texts]


def downloaded(page, sheet):
    with page.expect_download() as download:
        page.get_by_label("Download as CSV").select_option(sheet)
    return download.value.path().read_text(encoding="utf-8")


def test_the_usual_comparison_starts_from_the_labs_settings_and_equals_pythons(visit):
    page = visit("lesson=maze&alpha=0.3&seed=5&episodes=60")
    view = opened(page)
    run(view, 10)
    result = rlcore.compare("maze", alpha=0.3, seed=5, episodes=60)
    variants = result["variants"]

    means = [variant["summary"]["steps"]["mean"] for variant in variants]
    assert figures(view, "Steps, second half") == pytest.approx(means, rel=0.005)
    for heading, measure in ("Steps, second", "steps"), ("Episodes to shortest", "settled"):
        expect(row(view, heading).locator(".luck")).to_have_text(result["luck"][measure]["words"])
    assert downloaded(page, "runs") == as_csv(result, "runs")

    chart = view.locator("q-lab-compare-curves")
    for colour, has_line in ("accent", True), ("danger", True), ("route", True), ("agent", False):
        assert (
            chart.locator("canvas").evaluate(COLOURED, f"--q-{colour}")["solid"] > 50
        ) == has_line
    assert chart.locator("canvas").evaluate(COLOURED, "--q-route")["faint"] > 500
    boards = view.get_by_role("img", name="seed 5. The best route it knows takes 7 steps")
    expect(boards).to_have_count(3)
    assert boards.last.evaluate(COLOURED, "--q-wall")["solid"] > 1000

    view.get_by_role("button", name="Reward").click()
    chart.locator(".u-over").hover()
    readout = chart.locator(".readout")
    expect(readout).to_contain_text("Episode ")
    episode, first = re.search(r"Episode (\d+):\s+A\s+(\S+)", readout.inner_text()).groups()
    expected = variants[0]["curves"]["reward"]["mean"][int(episode) - 1]
    assert float(first.replace("−", "-")) == pytest.approx(expected, rel=0.005)


def test_robots_can_differ_in_anything_and_bad_input_loses_nothing(visit):
    page = visit("lesson=maze")
    view = opened(page, seeds=2, episodes=30)
    view.get_by_role("button", name="Stop varying Exploration ε").click()
    for setting in ("Algorithm", "Map", "Step limit"):
        view.get_by_label("Add a setting to vary").select_option(label=setting)
    view.get_by_role("button", name="Add a robot").click()
    expect(view.get_by_role("button", name="Add a robot")).to_have_count(0)
    view.get_by_role("button", name="Remove robot C").click()
    robot(view, "A").get_by_label("Name").fill("=<b>Mine</b>")
    robot(view, "B").get_by_label("Map").fill("S.K\n#DG")
    robot(view, "C").get_by_label("Algorithm").select_option("double-q")
    robot(view, "C").get_by_label("Map").fill("S#G")
    robot(view, "C").get_by_label("Step limit").fill("none")
    run(view, 2)

    wishes = {"=<b>Mine</b>": {}, "SARSA": {"algorithm": "sarsa", "map": "S.K/#DG"}}
    variants = rlcore.compare("maze", wishes, seeds=2, episodes=30)["variants"]
    assert figures(view, "Values in the Q-table")[:2] == [v["table_size"] for v in variants]
    expect(view.get_by_role("columnheader").first).to_contain_text("=<b>Mine</b>")
    expect(view.get_by_role("alert")).to_contain_text("No episode can ever end")
    runs = downloaded(page, "runs")
    assert runs.splitlines()[1].startswith('"\'=<b>Mine</b>",0,')
    assert f",{variants[1]['runs'][1]['reward']}," in runs.splitlines()[4]

    view.get_by_role("button", name="Robots…").click()
    robot(view, "B").get_by_label("Step limit").fill("lots")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Variant B: max-steps must be a whole number")).to_be_visible()
    expect(view.get_by_text("The set-up has changed")).to_be_visible()
    expect(robot(view, "B").get_by_label("Step limit")).to_have_value("lots")
    assert downloaded(page, "runs") == runs


def test_it_fills_in_live_and_cancelling_keeps_what_there_is(visit):
    page = visit("lesson=cliff")
    view = opened(page, seeds=1000, episodes=300)
    view.get_by_role("button", name="Run comparison").press("Enter")
    expect(view.get_by_role("img")).to_have_count(3, timeout=PATIENCE)
    expect(view.get_by_text(re.compile(r"^([2-9]|\d\d+) of 1,000"))).to_be_visible(timeout=PATIENCE)
    assert 0 < view.get_by_role("progressbar").evaluate("bar => bar.value") < 1
    page.keyboard.press("Enter")

    status = view.get_by_text("Stopped early")
    seeds = int(re.search(r"(\d+) of 1,000 seeds", status.inner_text())[1])
    shown = figures(view, "Reward, second half")
    last = rlcore.compare("cliff", seeds=seeds, episodes=300)["variants"][-1]
    assert shown[-1] == pytest.approx(last["summary"]["reward"]["mean"], rel=0.005)

    Lab(page).open("Q-table")
    expect(view).to_have_count(0)
    Lab(page).open("Compare")
    expect(status).to_contain_text(f"{seeds} of 1,000")
    assert figures(view, "Reward, second half") == shown


def test_each_lesson_keeps_its_own_comparison(visit):
    page = visit("lesson=maze")
    view = opened(page, seeds=1000)
    view.get_by_role("button", name="Run comparison").click()
    expect(view.get_by_role("img")).to_have_count(3, timeout=PATIENCE)

    page.evaluate("location.hash = 'lesson=keys'")
    expect(view).to_have_count(0)
    expect(robot(opened(page), "C").get_by_label("Map")).to_have_value(re.compile("K2"))
    page.go_back()
    expect(view.get_by_text("Stopped early")).to_be_visible()


def test_a_prompt_runs_the_lessons_comparison(visit):
    page, lesson = visit("lesson=bias"), load_lesson("bias")
    prompt = next(p for p in lesson.prose["prompts"] if {"compare": True} in p["stages"])
    page.get_by_role("button", name=prompt["button"]).click()
    view = page.locator("q-lab-compare")
    expect(view.get_by_text("Finished: 200 seeds")).to_be_visible(timeout=PATIENCE)

    expect(view.get_by_role("button", name="Going left")).to_have_attribute("aria-pressed", "true")
    variants = rlcore.compare("bias")["variants"]
    shares = [100 * variant["summary"]["failure"]["mean"] for variant in variants]
    assert figures(view, "Going left") == pytest.approx(shares, abs=0.05)


@pytest.mark.parametrize(
    ("width", "height", "theme"),
    [(1366, 657, "light"), (360, 740, "dark")],
    ids=["laptop", "phone"],
)
def test_four_robots_fit_and_are_accessible(visit, width, height, theme):
    size = {"width": width, "height": height}
    device = {"viewport": size, "color_scheme": theme, "has_touch": width < 500}
    page = visit("lesson=obstacles", **device)
    view = opened(page, seeds=8)
    run(view, 8)
    assert view.evaluate("view => view.scrollWidth <= view.clientWidth")
    assert view.evaluate("view => view.scrollHeight <= view.clientHeight")

    view.get_by_role("button", name="Robots…").click()
    assert violations(page) == []
