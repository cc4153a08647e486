"""The one loop gives a textbook's numbers, however it is sliced."""

from random import Random

import pytest

import rlcore
from learning.experiments import ALGORITHMS, SHAPES, exactly, new_run, random_settings, snapshot
from learning.textbook import Textbook


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_learner_equals_the_textbook_bit_for_bit(algorithm, shape):
    rng = Random(f"{algorithm} {shape}")
    for _ in range(15):
        given = random_settings(rng, algorithm, shape)
        run, book = new_run(given).train(25), Textbook(given)
        for _ in range(25):
            book.episode()

        assert list(run.log.steps) == book.steps, given
        assert exactly([run.log.returns]) == exactly([book.returns]), given
        assert exactly(run.learner.table.values) == exactly(map(book.row, book.grid.tiles)), given
        assert (run.learner.epsilon, run.learner.alpha) == (book.epsilon, book.alpha), given
        assert run.world.place(run.learner.state) == book.grid.reset(), given
        assert run.learner.rng.random() == book.rng.random(), given


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_any_slicing_gives_the_same_run(algorithm):
    rng = Random(algorithm)
    for _ in range(30):
        given = random_settings(rng, algorithm)
        sliced, stepped, whole = new_run(given), new_run(given), new_run(given)
        for _ in range(12):
            steps, episodes = rng.choice([1, 2, rng.randint(3, 90)]), rng.choice([1, 3, 1000])
            last_step, last_episode = sliced.step + steps, sliced.episode + episodes
            sliced.advance(steps, episodes)
            while stepped.step < last_step and stepped.episode < last_episode:
                stepped.advance()
            assert snapshot(sliced) == snapshot(stepped), given
        whole.advance(sliced.step)
        assert snapshot(whole) == snapshot(sliced), given


@pytest.mark.parametrize(
    ("change", "first", "last", "route"),
    [
        ({}, [58, 101, 13, 46, 22], [9, 9, 9, 11, 10], 7),
        ({"epsilon": 0}, [79, 43, 48, 25, 30], [7] * 5, 7),
        ({"epsilon": 1}, [30, 200, 40, 200, 55], [101, 189, 117, 142, 27], 7),
        ({"epsilon": 1, "epsilon_decay": 0.98}, [30, 200, 60, 35, 73], [7] * 5, 7),
        ({"step_reward": 0}, [200] * 5, [200] * 5, None),
    ],
)
def test_the_maze_gives_its_known_episodes(change, first, last, route):
    result = rlcore.result(rlcore.train("maze", **change))
    assert (result["steps"][:5], result["steps"][-5:]) == (first, last)
    assert result["greedy"]["steps"] == route


def test_a_time_out_looks_ahead_and_an_ending_does_not():
    run = new_run({"map": "SG", "order": "WE", "alpha": 1, "gamma": 0.5, "max_steps": 1})
    for action in "EWE":
        run.move(action)
    assert list(run.learner.table.values[0]) == [0.5, 1]
    assert run.episode == 3


def test_the_log_and_the_counters_follow_the_episodes():
    run = new_run({"map": "HS.G", "epsilon": 0.8, "epsilon_decay": 0.5, "max_steps": 4})
    for action in "W" + "NNNN" + "NEE" + "EE" + "NEE":
        run.move(action)
    assert list(run.log.steps) == [1, 4, 3, 2, 3]
    assert list(run.log.endings) == [1, 0, 2, 2, 2]  # failed, timed out, succeeded
    assert list(run.log.epsilons) == [8000, 4000, 2000, 1000, 500]
    assert run.learner.fewest_steps == 2
    assert list(run.learner.visits[1]) == [6, 0, 3, 1]


def test_training_gives_up_on_an_episode_that_cannot_end(monkeypatch):
    monkeypatch.setattr("rlcore.learning.run.LONGEST_EPISODE", 1000)
    with pytest.raises(rlcore.InputError, match="Episode 1 has not ended after 1,000 steps"):
        new_run({"map": "S#G", "max_steps": None}).train(1)
