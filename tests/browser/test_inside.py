"""Explain, Inspect, Rewind, Truth, Drive and the diagnosis, through their controls."""

import pytest
from playwright.sync_api import expect

import rlcore
from browser.driver import VECTORS, Lab, colour_name, figure

FUTURES = {
    "q-learning": "best next",
    "sarsa": "chosen next",
    "expected-sarsa": "average next",
    "double-q": "second opinion",
}


def table(run):
    return rlcore.result(run)["q"]


def after(steps, lesson="maze", **settings):
    run = rlcore.start(lesson, **settings)
    run.advance(steps)
    return run


def seek(lab, step):
    lab.slider("Timeline").fill(str(step))
    lab.until(f"model.run.now.step === {step}")


def colours_round(board, x, y):
    """Of the pixels in one cell."""
    spread = [n / 50 - 0.5 for n in range(1, 50)]
    return {colour_name(board(x + dx, y + dy)) for dx in spread for dy in spread}


def test_explain_shows_each_algorithms_sum_in_real_numbers(visit):
    lab = Lab(visit())
    for algorithm, term in FUTURES.items():
        lab.call("lab.open('maze', argument)", {"algorithm": algorithm})
        run = rlcore.train("maze", algorithm=algorithm, episodes=9)
        lab.train(9)
        lab.open("Explain")
        view = lab.element.locator("q-lab-explain")
        for _ in range(3):
            lab.button("Step").click()
            run.advance(1)
            step = run.learner.last
            expect(view).to_contain_text(f"Step {run.step:,}:")
            expect(view).to_contain_text(f"drew {figure(step.choice.draw, 3)}")
            expect(view).to_contain_text("explored" if step.choice.explored else "best move")
            assert view.locator(".term.future").first.inner_text() == term
            assert view.locator(".term.future").last.inner_text().strip("()") == figure(
                step.future[0]
            )
            assert view.locator("dd b").all_inner_texts() == [figure(step.target), figure(step.new)]


def test_explain_tells_of_ties_slips_and_planning(visit):
    lab = Lab(visit("epsilon=0&slip=1&planning=5"))
    lab.open("Explain")
    lab.button("Make a move").click()
    view = lab.element.locator("q-lab-explain")
    for words in ("All of them tied, and the first wins: up.", "It slipped", "5 remembered moves"):
        expect(view).to_contain_text(words)


def test_each_term_lights_where_it_came_from(visit):
    lab = Lab(visit("epsilon=0", reduced_motion="reduce"))
    lab.train(30)
    lab.show_only()
    lab.open("Explain")
    seek(lab, lab.step - 5)  # from 2,1 to 3,1
    terms = lab.element.locator("q-lab-explain .term")
    for term, cell, colour in [
        ("old", (2, 1), "purple"),
        ("reward", (3, 1), "yellow"),
        ("best next", (3, 1), "green"),
    ]:
        terms.get_by_text(term, exact=True).first.hover()
        board = lab.board()
        assert colour in colours_round(board, *cell)
        assert ("purple" in colours_round(board, 2, 1)) == (term == "old")


def test_inspect_gives_a_cells_values_tries_and_history(visit):
    lab, run = Lab(visit()), rlcore.train("maze", episodes=30)
    lab.train(30)
    lab.open("Inspect")
    lab.tap(5, 3)
    view = lab.element.locator("q-lab-inspect")
    expect(view).to_contain_text("Cell 5,3")
    state = run.world.state(5, 3)
    figures = [*map(figure, run.learner.table.values[state]), *map(str, run.learner.visits[state])]
    expect(view.locator("td")).to_have_text(figures)
    assert lab.result() == rlcore.result(run)  # the tap built no wall

    lab.until(f"model.run.reports.history?.value?.state === {state}")
    south = view.locator("q-lab-history-chart").evaluate("(chart) => [...chart.plot.data[2]]")
    assert south[:4] == [0, 5, 7.5, 8.75]


def test_the_whole_table_can_be_read(visit):
    lab = Lab(visit())
    lab.train(30)
    lab.open("Q-table")
    values = [v for name, row in lab.result()["q"].items() if name != "5,4" for v in row.values()]
    cells = lab.element.locator("q-lab-table td")
    expect(cells).to_have_count(len(values))
    shown = [float(text.replace("−", "-")) for text in cells.all_inner_texts()]
    assert shown == pytest.approx(values, rel=0.006)


def test_stepping_back_and_scrubbing_show_the_table_as_it_was(visit):
    lab = Lab(visit())
    lab.train(3000)
    end = lab.step
    lab.button("Step back").click()
    lab.until(f"model.run.now.step === {end - 1}")
    for step in (end - 1, 12_345, 60, 0, end):
        seek(lab, step)
        assert lab.result()["q"] == table(after(step))


def test_clicking_a_bar_replays_that_episode(visit):
    lab = Lab(visit())
    lab.train(20)
    lab.slider("Speed").fill("5")
    plot = lab.element.locator("q-lab-steps-chart .u-over")
    plot.click(position={"x": plot.bounding_box()["width"] * 2.5 / 20, "y": 100})
    expect(lab.status).to_contain_text("That was episode 3")
    assert lab.result()["steps"] == [58, 101, 13]
    assert lab.call("lab.model.run.log.length") == 20


def test_a_change_in_the_past_starts_a_new_future_that_can_be_undone(visit):
    lab = Lab(visit())
    lab.train(10)
    lab.tap(5, 1)
    lab.train(10)
    whole, end = lab.result(), lab.step
    marks = lab.element.locator("q-lab-timeline .mark")
    assert marks.get_attribute("title").endswith("map edited")

    seek(lab, 100)
    for value in ("0.5", "0.9"):
        lab.slider("Exploration ε").fill(value)
        lab.result()
    expect(marks).to_have_attribute("title", "Step 100: epsilon set to 0.9")
    lab.train(5)
    run = after(100)
    run.change(epsilon=0.9)
    assert lab.result() == rlcore.result(run.train(5))

    lab.button("Previous run").click()
    lab.until(f"model.run.now.horizon === {end}")
    seek(lab, end)
    assert lab.result() == whole


def test_the_truth_marks_wrong_moves_until_they_are_learned(visit):
    lab = Lab(visit("epsilon=1"))
    lab.train(1)
    lab.show_only()
    lab.open("Truth")
    view = lab.element.locator("q-lab-truth")
    expect(view).to_contain_text("wrong (×)")
    perfect = table(rlcore.train("maze", epsilon=1, alpha=1))
    board, wrong = lab.board(), 0
    for name, row in lab.result()["q"].items():
        if name == "5,4" or not any(row.values()):
            continue
        x, y = map(int, name.split(","))
        best = {a for a in row if perfect[name][a] == max(perfect[name].values())}
        arrows = {
            a
            for a, (dx, dy) in VECTORS.items()
            if colour_name(board(x + dx * 0.42, y + dy * 0.42)) == "green"
        }
        crossed = colour_name(board(x - 0.33, y + 0.33)) == "red"
        assert arrows == best, name
        assert crossed == (max(row, key=row.get) not in best), name
        wrong += crossed
    assert wrong

    lab.train(500)
    expect(view).to_contain_text("right in 14 of 14 cells")
    lab.until("model.run.reports.distance.value?.episodes.at(-1) === 501")
    gaps = view.locator("q-lab-distance-chart").evaluate("(chart) => [...chart.plot.data[1]]")
    assert gaps[-1] < 0.001 * gaps[0]


def test_the_robot_learns_from_moves_made_by_button_key_and_tap(visit):
    lab, run = Lab(visit()), rlcore.start("maze")
    lab.open("Drive")
    expect(lab.element.locator("q-lab-explain")).to_contain_text("After each move")
    expect(lab.button("Make a move")).to_have_count(0)  # the robot would choose it
    lab.button("Move right").click()
    for key in ("ArrowRight", "ArrowDown"):
        lab.page.keyboard.press(key)
    lab.until("model.run.now.step === 3")
    lab.tap(3, 3)
    for key in ("ArrowRight", "ArrowRight", "ArrowDown"):
        lab.page.keyboard.press(key)
    lab.until("model.run.now.episode === 1")
    for action in "EESSEES":
        run.move(action)
    assert lab.result() == rlcore.result(run)
    expect(lab.element.locator("q-lab-explain")).to_contain_text("You chose down.")


def test_a_diagnosis_names_the_trouble_and_its_button_cures_it(visit):
    lab = Lab(visit("max-steps=5"))
    lab.train(20)
    [found] = lab.result()["diagnoses"]
    line = lab.element.locator("q-lab-diagnosis")
    expect(line).to_contain_text(found["message"])
    line.get_by_role("button").click()
    lab.until("model.run.now.episode >= 300 && !model.running")
    expect(line).to_have_text("")
    assert lab.result()["greedy"]["success"] == 1


def test_a_healthy_run_gets_no_diagnosis(visit):
    lab = Lab(visit())
    lab.train(300)
    lab.until("model.run.reports.diagnoses.progress === undefined")
    expect(lab.element.locator("q-lab-diagnosis")).to_have_text("")
