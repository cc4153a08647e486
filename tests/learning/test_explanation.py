"""The numbers that explain a step are the ones that the step really used."""

from math import fsum
from random import Random

import pytest

from learning.experiments import ALGORITHMS, new_run, random_settings, random_sliders


def check_choice(choice, row, ties):
    assert list(choice.best) == [action for action, q in enumerate(row) if q == max(row)]
    assert 0 <= choice.draw < 1
    if not choice.explored:
        assert choice.action in (choice.best if ties == "random" else choice.best[:1])


def check_future(step, algorithm, ahead):
    worth, actions, blended = step.future
    if step.outcome.ends:
        assert (worth, actions) == (0, ())
    elif algorithm == "q-learning":
        assert {ahead[action] for action in actions} == {worth} == {max(ahead)}
    elif algorithm == "sarsa":
        assert [ahead[action] for action in actions] == [worth]
    elif algorithm == "expected-sarsa":
        assert list(blended) == ahead
        assert worth == (1 - step.epsilon) * max(ahead) + step.epsilon * (fsum(ahead) / len(ahead))


def values(run):
    return [list(row) for row in run.learner.table.values]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_explained_numbers_give_the_stored_value(algorithm):
    for seed in range(20):
        rng = Random(f"{algorithm} {seed}")
        run = new_run(random_settings(rng, algorithm) | {"planning": 0})
        halves = {}  # each value as the explanations tell it, by table, state and action
        for _ in range(150):
            if run.step and rng.random() < 0.05:
                run.change(**random_sliders(rng) | {"planning": 0})
            learner, before, episode = run.learner, values(run), run.episode
            state, rates = learner.state, (learner.alpha, run.settings.gamma, learner.epsilon)
            if by_hand := rng.random() < 0.1:
                run.move(rng.choice(run.world.actions[state]))
            else:
                run.advance()

            step = run.learner.last
            action = step.choice.action
            assert (step.state, (step.alpha, step.gamma, step.epsilon)) == (state, rates)
            assert step.outcome in run.world.moves[state][action]
            assert (step.ending is not None) == (run.episode > episode)
            assert (step.choice.draw is None) == by_hand
            if not by_hand and algorithm != "sarsa":  # which chose before the last update
                check_choice(step.choice, before[state], run.settings.ties)
            check_future(step, algorithm, before[step.outcome.state])
            assert step.target == step.reward + step.gamma * step.future[0]
            assert step.old == halves.get((step.half, state, action), 0)
            assert step.new == step.old + step.alpha * (step.target - step.old)

            halves[step.half, state, action] = before[state][action] = step.new
            if algorithm == "double-q":
                for picked in step.future[1]:
                    other = halves.get((1 - step.half, step.outcome.state, picked), 0)
                    assert step.future[0] == other
                before[state][action] = (
                    step.new + halves.get((1 - step.half, state, action), 0)
                ) / 2
            assert values(run) == before


def test_the_draw_is_the_number_that_python_would_give():
    run = new_run({"map": "S..G", "epsilon": 0.3, "seed": 5})
    run.advance()
    assert run.learner.last.choice.draw == Random(5).random()
