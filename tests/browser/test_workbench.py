"""Writing, checking and watching one's own code."""

import shutil

import pytest
from playwright.sync_api import expect

import rlcore
from browser.chromium import DIST, ROOT
from browser.workbench import PATIENCE, button, editor, expect_code, findings, output, run, write
from exercises.answers import LAKE, LINE, MAZE, RIGHT, altered, flat_table

DRAWN = """(board) => {
  const { table, log, now } = board.model.run;
  return { values: [...table.values], route: [...table.route.states], episodes: log.length, now };
}"""
NOTE_PASSES = """
window.passes = [];
addEventListener("exercisepassed", ({ detail }) => passes.push(detail.exercise));
"""


def drawn(page):
    return page.locator("q-lab-board").evaluate(DRAWN)


def test_a_right_maze_shows_the_lessons_numbers_and_route(visit):
    page = visit("lesson=code-maze", prepare=lambda page: page.add_init_script(NOTE_PASSES))
    editor(page).focus()
    page.keyboard.type("return max(ACTIONS, key=lambda a: Q.get((pos, a), 0))")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(findings(page)).to_contain_text("best_action passes.", timeout=PATIENCE)
    expect(page.locator(".story")).to_contain_text("stood in for choose_action", timeout=PATIENCE)
    expect(button(page, "q_learn: not written yet")).to_be_visible()
    assert page.evaluate("passes") == []

    run(page, MAZE.solution)
    expect(findings(page)).to_contain_text("All 5 functions pass")
    expect(page.locator(".story")).to_contain_text("58, 101, 13, 46, 22 steps")
    expect(page.locator(".story")).to_contain_text("The greedy route takes 7 steps")
    assert page.evaluate("passes") == ["code-maze"]
    page.wait_for_function(f"(board) => ({DRAWN})(board).now.step > 2", arg=board_of(page))

    lesson = rlcore.train("maze")
    button(page, "End").click()
    table = flat_table(lesson)
    shown = drawn(page)
    assert (shown["values"], shown["episodes"]) == (list(table["values"]), 300)
    assert shown["route"] == list(table["route"]["states"])
    page.get_by_role("slider", name="Step").fill("201")
    lesson.seek(201)
    shown = drawn(page)
    assert (shown["values"], shown["episodes"]) == (list(flat_table(lesson)["values"]), 3)
    assert shown["now"]["state"] == lesson.learner.state
    button(page, "Output").click()
    expect(output(page)).to_contain_text("#S**#.#\n#.#*#.#\n#.#***#")


def test_a_new_run_clears_the_chart_and_a_verdict_leaves_the_hints_in_view(visit):
    page = visit("lesson=code-maze&episodes=20")
    run(page, MAZE.solution)
    button(page, "End").click()
    bars = "(chart) => chart.plot?.data[0].length"
    chart = page.locator("q-lab-steps-chart")
    page.wait_for_function(f"(chart) => ({bars})(chart) === 20", arg=chart.element_handle())

    run(page, altered(MAZE, "q_learn", "            pos = next_pos\n", ""))
    page.get_by_role("slider", name="Step").fill("1")
    page.wait_for_function(f"(chart) => ({bars})(chart) === 0", arg=chart.element_handle())
    expect(button(page, "Hint 1 of 3")).to_be_in_viewport(ratio=0.99)


def board_of(page):
    return page.locator("q-lab-board").element_handle()


def test_wrong_code_is_named_and_shown_on_a_map_of_ones_own(visit):
    page = visit("lesson=code-maze&map=S../.../..G")
    source = altered(MAZE, "q_update", "if not done", "if True", "old + alpha", "old + gamma")
    write(page, source + "print('<b>mine</b>')\nimport pygame\n")
    page.locator("q-lab-board canvas#moving").click()  # the middle cell
    page.wait_for_function("document.querySelector('q-lab').model.run.world.tiles[4] === '#'")
    run(page)

    expect(button(page, "q_update: failed")).to_have_attribute("aria-current", "step")
    expect(button(page, "q_learn: passed")).to_be_visible()
    expect(findings(page)).to_contain_text("α and γ are mixed up")
    expect(findings(page)).to_contain_text("Expected" + "Q[((2, 1), 'E')] = 2.3")
    expect(findings(page)).to_contain_text("There is no pygame here")
    expect(page.locator(".cm-line.blamed")).to_contain_text("def q_update")
    expect(output(page)).to_contain_text("<b>mine</b>")

    expect(page.locator(".story")).to_contain_text("got the value -0.95, and ours -0.5")
    button(page, "Show that step").click()
    assert drawn(page)["values"][:4] == [-0.95, 0, 0, 0]
    button(page, "End").click()
    assert 4 not in drawn(page)["route"]

    page.locator("q-lab-board canvas#moving").click()
    expect(page.locator(".story")).to_contain_text("Press Run to try your code on this")
    assert not any(drawn(page)["values"])


def test_numpy_installs_offline_from_the_single_file(visit, tmp_path):
    path = shutil.copy(DIST / "q-lab.html", tmp_path)
    page = visit("lesson=code-lake", path=path, offline=True)
    write(page, RIGHT["lake-numpy"] + "print(np.__version__, np.linalg.det(np.eye(2)))")
    button(page, "Run").click()
    expect(page.get_by_role("progressbar", name="NumPy")).to_be_visible()
    expect(findings(page)).to_contain_text("All 6 functions pass", timeout=PATIENCE)
    expect(page.locator(".story")).to_contain_text("the mean reward is 1", timeout=PATIENCE)
    expect(output(page)).to_contain_text(" 1.0")


def test_the_whole_standard_library_is_there_in_an_embed(embed):
    page = embed('<div style="width: 340px"><q-lab lesson="code-line"></q-lab></div>')
    imports = "import csv, decimal, fractions, heapq, json, sqlite3, statistics, unittest, zlib\n"
    imports += "from asyncio import Queue\n"  # which the labs' own Python starts without
    run(page, f"{imports}print(fractions.Fraction(2, 4), 'é'.encode('cp437'))\n{LINE.solution}")
    expect(findings(page)).to_have_text("All 3 functions pass. You have written Q-learning.")
    expect(output(page)).to_contain_text("1/2 b'\\x82'")
    expect(page.locator(".story")).to_contain_text("points at the star in 6 of 6 cells")
    assert page.locator("q-lab .bench").evaluate("(bench) => bench.scrollWidth") <= 340


def test_hints_come_one_by_one_and_the_solution_last(visit):
    page = visit("lesson=code-lake")
    button(page, "epsilon_at").click()
    for given in range(3):
        expect(page.locator(".hint")).to_have_count(given)
        button(page, f"Hint {given + 1} of 3").click()
    solution = page.get_by_role("figure", name="The solution")
    expect(solution).to_have_count(0)
    button(page, "Show the solution").click()
    expect(solution).to_have_text(LAKE.tasks["epsilon_at"].solution)
    expect_code(page, LAKE.starter)


def test_the_editor_indents_and_the_keyboard_can_leave_it(visit):
    page = visit("lesson=code-line")
    write(page, "def f(x):")
    page.keyboard.type("\nif x:\nreturn 1\nelse:\npass")
    expect_code(page, "def f(x):\n    if x:\n        return 1\n    else:\n        pass")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    expect(editor(page)).to_be_focused()
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(button(page, "Run")).to_be_focused()


def test_pasted_tabs_become_spaces(visit):
    page = visit("lesson=code-line")
    write(page, "#")
    paste = """(editor) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "\\r\\nif 1:\\r\\n\\t\\u00a0x = '\\t'");
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }"""
    editor(page).evaluate(paste)
    expect_code(page, "#\nif 1:\n     x = '\t'")


def test_only_an_exercise_loads_what_exercises_need(visit):
    asked = []
    page = visit(prepare=lambda page: page.on("request", lambda each: asked.append(each.url)))
    page.evaluate("document.querySelector('q-lab').train(1)")
    heavy = ("workbench", "exercises", "standard-library", "micropip", "numpy")
    names = [url.rpartition("/")[2] for url in asked if url.startswith("file:")]
    assert any(name.startswith("q-lab-library.js") for name in names)
    assert [name for name in names if any(word in name for word in heavy)] == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_verdict_is_accessible(visit, theme):
    page = visit("lesson=code-line", color_scheme=theme, reduced_motion="reduce")
    run(page, altered(LINE, "step", "else 0", "else -1"))
    assert drawn(page)["episodes"] == 200  # no animation
    button(page, "Hint 1 of 3").click()
    page.add_script_tag(path=ROOT / "web/node_modules/axe-core/axe.min.js")
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    found = page.evaluate("(runOnly) => axe.run({ runOnly, preload: false })", tags)["violations"]
    assert [(each["id"], [node["html"] for node in each["nodes"]]) for each in found] == []
