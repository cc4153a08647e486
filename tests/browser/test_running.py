"""However a run is driven in the page, its numbers are those of plain Python."""

import pytest
from playwright.sync_api import expect

import rlcore
from browser.driver import Lab

MAZE_ROWS = {
    "": ([58, 101, 13, 46, 22], [9, 9, 9, 11, 10], 7),
    "epsilon=0": ([79, 43, 48, 25, 30], [7] * 5, 7),
    "epsilon=1": ([30, 200, 40, 200, 55], [101, 189, 117, 142, 27], 7),
    "epsilon=1&epsilon-decay=0.98": ([30, 200, 60, 35, 73], [7] * 5, 7),
    "step-reward=0": ([200] * 5, [200] * 5, None),
}
SLIDERS = {"epsilon": "Exploration ε", "alpha": "Learning rate α", "gamma": "Discount γ"}
TOP_SPEED = "9"


def python(lesson="maze", **settings):
    return rlcore.result(rlcore.train(lesson, **settings))


def test_the_maze_gives_its_exact_numbers_from_a_file(visit):
    lab = Lab(visit(offline=True))
    for settings, row in MAZE_ROWS.items():
        lab.call("location.hash = argument", f"lesson=maze&{settings}")
        lab.until("model.run.now.step === 0")
        lab.button("Train").click()
        lab.until("model.run.now.episode === 300")
        result = lab.result()
        assert (result["steps"][:5], result["steps"][-5:], result["greedy"]["steps"]) == row


def test_single_steps_give_the_same_result_as_training(visit):
    lab, expected = Lab(visit()), python()
    lab.button("Step").evaluate(
        """async (button, [lab, steps]) => {
          for (let step = 1; step <= steps; step++) {
            button.click();
            while (lab.model.run.now.step < step) {
              await new Promise((go) => lab.model.addEventListener("change", go, { once: true }));
            }
          }
        }""",
        [lab.element.element_handle(), sum(expected["steps"])],
    )
    assert lab.result() == expected


def test_play_at_any_speed_gives_the_same_result(visit):
    lab = Lab(visit())
    lab.button("Play").click()
    for speed, steps in {"3": 3, "5": 20, "6": 100, "7": 900, "8": 1200}.items():
        lab.slider("Speed").fill(speed)
        lab.until(f"model.run.now.step >= {steps}")
    expect(lab.status).to_contain_text("Paused at the end")
    assert lab.result() == python()

    lab.button("Reset").click()
    lab.slider("Speed").fill(TOP_SPEED)
    lab.button("Play").click()
    expect(lab.status).to_contain_text("Paused at the end")
    assert lab.result() == python()


def test_the_first_moves_can_be_followed_and_the_maze_is_learned_within_a_minute(visit):
    speed = Lab(visit()).call("lab.model.player.speed")
    run = rlcore.start("maze")
    run.advance(60 * speed)
    assert speed <= 10
    assert rlcore.result(run)["greedy"]["steps"] == 7


def test_a_slider_changes_a_running_experiment(visit):
    lab = Lab(visit())
    for name, label in SLIDERS.items():
        lab.call("lab.open('maze')")
        lab.slider("Speed").fill("6")
        lab.button("Play").click()
        lab.until("model.run.now.step > 10")
        lab.slider(label).fill("0.7")
        lab.until("model.run.now.step > model.run.changes[0]?.step + 100")
        lab.pause()

        changed, unchanged = lab.replayed(), rlcore.start("maze")
        unchanged.advance(changed.step)
        assert getattr(changed.learner.last, name) == 0.7
        assert lab.result()["q"] == rlcore.result(changed)["q"] != rlcore.result(unchanged)["q"]


def test_a_run_with_changes_outlives_its_worker(visit):
    lab = Lab(visit(allow="Killed"))
    lab.train(20)
    lab.slider("Exploration ε").fill("0.4")
    lab.train(20)
    lab.tap(3, 2)
    lab.train(20)
    before = lab.result()

    [worker] = lab.page.workers
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => { throw new Error('Killed'); })")
    assert lab.result() == before
    lab.train(240)
    assert len(lab.replayed().changes) == 2
    assert lab.result() == rlcore.result(lab.replayed())


def test_training_goes_on_after_its_worker_is_killed(visit):
    lab = Lab(visit("episodes=60000", allow="Killed"))
    [worker] = lab.page.workers
    lab.button("Train").click()
    lab.until("model.run.now.step > 0")
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => { throw new Error('Killed'); })")
    lab.until("model.run.now.episode === 60000")
    assert lab.result() == python(episodes=60_000)


def test_two_labs_share_one_worker_and_nothing_else(embed):
    page = embed('<q-lab></q-lab><q-lab lesson="wedges" seed="3"></q-lab>')
    page.evaluate(
        "Promise.all([...document.querySelectorAll('q-lab')].map((lab) => lab.train(50)))"
    )
    assert len(page.workers) == 1
    assert Lab(page, 0).result() == python(episodes=50)
    assert Lab(page, 1).result() == python("wedges", episodes=50, seed=3)


def test_test_walks_the_best_moves_and_learns_nothing(visit):
    lab = Lab(visit())
    lab.train(300)
    lab.button("Test").click()
    expect(lab.status).to_contain_text("reached the star in 7 steps")
    assert lab.result() == python()


def test_reset_keeps_the_map_and_settings_and_can_be_undone(visit):
    lab = Lab(visit())
    lab.train(10)
    lab.tap(3, 2)
    lab.type("Learning rate α", "0,25")
    before = lab.result()
    lab.button("Reset").click()
    lab.until("model.run.now.step === 0")
    assert (lab.result()["settings"], lab.result()["steps"]) == (before["settings"], [])
    lab.button("Undo").click()
    lab.until("model.run.now.step > 0")
    assert lab.result() == before


def test_an_episode_with_no_end_can_be_paused(visit):
    lab = Lab(visit("lesson=maze&map=S.%23G&max-steps=none"))
    lab.button("Train").click()
    lab.until("model.run.now.step > 10000")
    lab.pause()
    step = lab.step
    expect(lab.button("Play")).to_be_visible()
    assert (lab.result()["steps"], lab.step) == ([], step)


@pytest.mark.parametrize("embedded", [False, True])
def test_a_bad_setting_gets_pythons_message_and_the_run_stays(visit, embed, embedded):
    lab = Lab(embed("<q-lab></q-lab>") if embedded else visit())
    lab.train(5)
    for name, value in {"epsilon": "7", "alpha": "fast", "gama": "0.5"}.items():
        with pytest.raises(rlcore.InputError) as refusal:
            rlcore.start("maze", **{name: value})
        if embedded:
            lab.call(f"lab.setAttribute('{name}', '{value}')")
        else:
            lab.call(f"location.hash = 'lesson=maze&{name}={value}'")
        expect(lab.status.get_by_role("alert")).to_have_text(str(refusal.value))
        assert lab.result() == python(episodes=5)


def test_a_bad_values_message_outlives_the_click_that_left_its_field(visit):
    lab = Lab(visit())
    lab.page.evaluate("performance.now = () => 60_000")  # the click may take as long as it likes
    lab.element.get_by_role("textbox", name="Exploration ε").fill("7")
    lab.button("Episode").hover()
    lab.page.mouse.down()
    expect(lab.status).to_contain_text("epsilon must be")
    lab.page.mouse.up()
    lab.until("model.run.now.episode === 1")
    expect(lab.status).to_contain_text("epsilon must be")


def test_the_corridor_is_wiped_by_gamma_and_says_why(visit):
    lab = Lab(visit("lesson=corridor"))
    for walks in (1, 2, 3):
        lab.button("Walk once").click()
        lab.until(f"model.run.now.episode === {walks}")
    assert sum(row["E"] > 0 for row in lab.result()["q"].values()) == 3
    lab.slider("Discount γ").fill("0.5")
    expect(lab.status).to_contain_text("γ")
    assert not any(row["E"] for row in lab.result()["q"].values())


def test_dragging_alpha_redraws_from_the_same_samples(visit):
    lab = Lab(visit("lesson=alpha"))
    lab.train(300)
    before = lab.result()
    lab.slider("Learning rate α").fill("0.05")
    after = lab.result()
    assert after["returns"] == before["returns"]
    assert after["q"] == python("alpha", alpha=0.05)["q"] != before["q"]

    chart = lab.element.locator("q-lab-estimate-chart")
    lab.page.wait_for_function(
        "([chart, value]) => chart.plot.data[2][300] === value",
        arg=[chart.element_handle(), after["q"]["0,0"]["E"]],
    )
    assert chart.evaluate("(chart) => chart.plot.data[1].slice(1)") == after["returns"]


def test_play_takes_no_step_in_the_run_that_replaces_its_own(visit):
    lab = Lab(visit())
    lab.train(300)  # past the episode at which Play pauses itself
    lab.slider("Speed").fill(TOP_SPEED)
    lab.button("Play").click()
    lab.until("model.run.now.episode > 300")
    lab.call("lab.open('keys')")
    assert lab.result()["steps"] == []
    assert lab.step == 0


def test_a_drawn_map_can_be_had_back_after_a_prompt_or_another_lesson(visit):
    lab = Lab(visit())
    lab.tap(3, 2)
    drawn = lab.result()["settings"]["map"]
    for lessons in (["maze"], ["line", "maze"]):
        for lesson in lessons:
            lab.call("lab.open(argument)", lesson)
        assert lab.result()["settings"]["map"] != drawn
        lab.button("Undo").click()
        assert lab.result()["settings"]["map"] == drawn


def test_a_prompt_that_is_pressed_twice_runs_once(visit):
    lab = Lab(visit())
    twice = "Promise.all([lab.experiment(argument), lab.experiment(argument)])"
    lab.call(twice, {"stages": [{"train": 3}]})
    assert lab.result() == python(episodes=3)
