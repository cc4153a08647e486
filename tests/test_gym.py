"""Worlds as Gymnasium environments, and Gymnasium's tables as worlds."""

from collections import Counter
from statistics import mean, stdev
from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import rlcore
from rlcore.analysis.jobs import finish
from rlcore.analysis.solution import solve
from rlcore.gym import from_gymnasium, to_gymnasium
from rlcore.lessons import lesson_ids


def lesson_env(lesson, max_steps=None, **settings):
    return to_gymnasium(rlcore.start(lesson, **settings).world, max_steps, "ansi")


def optimal_values(table, gamma):
    """Value iteration on a `P` table."""
    shape = len(table), len(table[0])
    rewards, moves = np.zeros(shape), np.zeros((*shape, len(table)))
    for state, action in np.ndindex(shape):
        for chance, following, reward, ends in table[state][action]:
            rewards[state, action] += chance * reward
            moves[state, action, following] += chance * (not ends)
    values = np.zeros(len(table))
    for _ in range(300):
        values = (rewards + gamma * np.einsum("sat,t->sa", moves, values)).max(axis=1)
    return values


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("lesson", lesson_ids())
def test_every_lesson_passes_check_env(lesson):
    check_env(lesson_env(lesson).unwrapped)


def test_the_maze_is_walked_drawn_and_truncated():
    env = lesson_env("maze", max_steps=8)
    env.reset(seed=0)
    steps = [env.step("NSEW".index(move)) for move in "EESSEE"]
    assert env.render().splitlines()[3] == "# . # . . @ #"
    assert {step[1:4] for step in steps} == {(-1, False, False)}
    state, reward, terminated, truncated, info = env.step(1)
    assert (state, reward, terminated, truncated, info["is_success"]) == (33, 10, True, False, True)

    env.reset()
    assert [env.step(0)[2:4] for _ in range(8)] == [(False, False)] * 7 + [(False, True)]
    with pytest.raises(rlcore.InputError, match="The actions are 0 to 3, not 4"):
        env.step(4)


def test_starts_slips_and_noise_follow_the_world():
    env = lesson_env("sandbox", map=".../.S./S.G", order="N", slip=0.4, noise=2, step_reward=-1)
    env.reset(seed=1)
    trials = [(env.reset()[0], *env.step(0)[:2]) for _ in range(4000)]
    shares = {move: n / 4000 for move, n in Counter(trial[:2] for trial in trials).items()}
    expected = {(4, 1): 0.3, (4, 3): 0.1, (4, 5): 0.1, (6, 3): 0.3, (6, 6): 0.1, (6, 7): 0.1}
    assert shares == pytest.approx(expected, abs=0.025)
    rewards = [reward for *_, reward in trials]
    assert (mean(rewards), stdev(rewards)) == pytest.approx((-1, 2), abs=0.1)


def test_a_state_with_fewer_actions_masks_the_rest():
    env = lesson_env("bias")
    assert list(env.reset(seed=0)[1]["action_mask"]) == [1, 1] + [0] * 8
    assert list(env.step(0)[4]["action_mask"]) == [1] * 10


@pytest.mark.parametrize("lesson", ["maze", "line", "keys", "risk", "bias"])
def test_a_world_keeps_its_value_there_and_back(lesson):
    world = rlcore.start(lesson).world
    again = from_gymnasium(to_gymnasium(world))
    assert finish(solve(again, 0.9)).value == pytest.approx(finish(solve(world, 0.9)).value)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("Taxi-v4", {}),
        ("Taxi-v4", {"is_rainy": True}),
        ("FrozenLake-v1", {}),
        ("CliffWalking-v1", {}),
    ],
)
def test_a_table_is_solved_exactly(name, options):
    env = gymnasium.make(name, **options).unwrapped
    solution, expected = finish(solve(from_gymnasium(env), 0.9)), optimal_values(env.P, 0.9)
    assert solution.values == pytest.approx({s: expected[s] for s in solution.values}, abs=1e-8)
    assert solution.value == pytest.approx(env.initial_state_distrib @ expected, abs=1e-8)


def test_taxi_trains_to_the_optimum_and_drives_the_real_thing():
    env = gymnasium.make("Taxi-v4")
    world = from_gymnasium(env)
    run = rlcore.train("sandbox", world=world, alpha=1, gamma=0.9, epsilon=0.5, episodes=6000)
    best = [max(run.learner.table.values[start]) for start in world.starts]
    assert best == pytest.approx(optimal_values(env.unwrapped.P, 0.9)[list(world.starts)])

    result = rlcore.result(run)
    assert result["greedy"]["success"] == result["optimal"]["success"] == pytest.approx(1)
    assert result["optimal"]["value"] == pytest.approx(mean(best))
    for seed in range(20):
        (state, _), terminated, truncated = env.reset(seed=seed), False, False
        while not (terminated or truncated):
            action = np.argmax(run.learner.table.values[state])
            state, reward, terminated, truncated, _ = env.step(action)
        assert (terminated, reward) == (True, 20)


def test_a_hole_in_gymnasiums_lake_is_no_success():
    world = from_gymnasium(gymnasium.make("FrozenLake-v1"))
    result = rlcore.result(rlcore.start("sandbox", world=world, max_steps=100))
    assert result["optimal"]["success"] == pytest.approx(0.7442, abs=5e-5)


class Toy(gymnasium.Env):
    def __init__(self, table, chances):
        self.P, self.initial_state_distrib = table, chances


FINE = [[[(1.0, 1, 5, True)]], []]


@pytest.mark.parametrize(
    ("table", "chances", "starts", "complaint"),
    [
        ([[[(0.5, 0, 0, True)]]], [1], None, "state 0, action 0 must be above 0 and add up"),
        ([[[(2, 0, 0, True), (-1, 0, 0, True)]]], [1], None, "must be above 0"),
        ([[[(1, 7, 0, True)]]], [1], None, "state is unknown"),
        ([[[(1, 0, float("nan"), True)]]], [1], None, "not finite"),
        ([[[(1, 0, 0)]]], [1], None, "must list"),
        ({"a": {0: [(1, 0, 0, True)]}}, [1], None, "numbered from 0"),
        ([[[(1, 1, 0, False)]], []], [1, 0], None, "State 1 has no actions"),
        (FINE, [0.9, 0.1], None, r"starts=\[0\]"),
        (FINE, [1, 0], [2], "states from 0 to 1"),
    ],
)
def test_a_faulty_table_is_refused_with_the_cause(table, chances, starts, complaint):
    with pytest.raises(rlcore.InputError, match=complaint):
        from_gymnasium(Toy(table, chances), starts)


def test_starts_can_be_given_and_a_table_is_needed():
    assert finish(solve(from_gymnasium(Toy(FINE, []), starts=[0]), 1)).value == 5
    with pytest.raises(rlcore.InputError, match="CartPoleEnv has no P table"):
        from_gymnasium(gymnasium.make("CartPole-v1"))


def test_an_environment_need_not_be_gymnasiums_own():
    env = SimpleNamespace(unwrapped=SimpleNamespace(P=FINE))
    assert finish(solve(from_gymnasium(env, starts=[0]), 1)).value == 5


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: to_gymnasium(rlcore.start("maze")), "world must be a World, .* not Run"),
        (lambda: from_gymnasium("Taxi-v4"), "gymnasium.make gives, not str"),
        (lambda: from_gymnasium(Toy(FINE, []), starts=0), "a list of states, not int"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, cause):
    with pytest.raises(rlcore.InputError, match=cause):
        call()
