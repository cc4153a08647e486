"""The facts that each lesson of the course exists to show."""

from math import exp
from statistics import mean, median, stdev

import pytest

import rlcore
from lessons.experiments import (
    BIG_LAKE,
    LESSONS,
    after_each,
    arrow,
    best,
    chances,
    changed,
    compared,
    one_update,
    optimal,
    over_seeds,
    route,
    route_cells,
    row,
    settles,
    shortest,
    summary,
)
from rlcore.analysis.routes import greedy_route
from rlcore.learning.records import SUCCEEDED
from rlcore.session.lab import Lab

POPULAR = {"alpha": 0.7, "gamma": 0.95, "epsilon_decay": 0.9995, "episodes": 10_000}


def finds_a_short_route(run):
    return route(run) is not None and route(run) <= 1.3 * shortest(run)


def trips_shrink(run):
    tenth = run.episode // 10
    return mean(run.log.steps[-tenth:]) < mean(run.log.steps[:tenth]) / 2


# Where one greedy route is not what the lesson is about, or is too changeable to judge by.
VISIBLY_LEARNS = {
    "line": lambda run: [arrow(run, x, 0) for x in (0, 1, 2, 4, 5, 6)] == list("EEEWWW"),
    "corridor": lambda run: len(changed(run)) == 11,
    "alpha": lambda run: abs(best(run, 0, 0) - 1) < 0.4,
    "windy": trips_shrink,
    "bias": lambda run: run.log.endings[150:].count(SUCCEEDED) > 75,
    "risk": lambda run: abs(best(run, 0, 2) - optimal(run).value) < 0.03,
}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_19_of_20_seeds_visibly_learn(lesson):
    learned = VISIBLY_LEARNS.get(lesson.id, finds_a_short_route)
    assert sum(map(learned, over_seeds(lesson.id, 20))) >= 19


@pytest.mark.parametrize(
    ("settings", "first", "last", "greedy"),
    [
        ({}, [58, 101, 13, 46, 22], [9, 9, 9, 11, 10], 7),
        ({"epsilon": 0}, [79, 43, 48, 25, 30], [7] * 5, 7),
        ({"epsilon": 1}, [30, 200, 40, 200, 55], [101, 189, 117, 142, 27], 7),
        ({"epsilon": 1, "epsilon_decay": 0.98}, [30, 200, 60, 35, 73], [7] * 5, 7),
        ({"step_reward": 0}, [200] * 5, [200] * 5, None),
    ],
)
def test_maze_episodes_are_exact(settings, first, last, greedy):
    result = rlcore.result(rlcore.train("maze", **settings))
    assert len(result["steps"]) == 300
    assert (result["steps"][:5], result["steps"][-5:]) == (first, last)
    assert result["greedy"]["steps"] == greedy


def test_maze_values_settle():
    run = rlcore.train("maze")
    settled = row(run, 5, 3)["S"], row(run, 4, 3)["E"], row(run, 3, 3)["E"]
    assert settled == pytest.approx((10, 8.5, 7.075))


def test_maze_updates_match_the_sums_by_hand():
    assert one_update(0, -1, 4, alpha=0.5, gamma=0.9).new == pytest.approx(1.3)
    visits = after_each(rlcore.start("maze"), 3, lambda run: row(run, 5, 3)["S"])
    assert visits == [5, 7.5, 8.75]


def test_maze_with_free_steps_keeps_walking_up():
    run = rlcore.train("maze", step_reward=0)
    assert arrow(run, 1, 1) == "N"
    assert set(route_cells(run)) == {(1, 1)}


@pytest.mark.parametrize("size", [4, 7, 10])
def test_line_values_fall_by_gamma_for_each_cell(size):
    run, goal = rlcore.train("line", size=size, episodes=1500), size // 2
    assert run.settings.max_steps is None
    assert row(run, goal, 0) == {"W": 0, "E": 0}
    assert set(run.world.starts) == set(range(size)) - {goal}
    for x in run.world.starts:
        assert arrow(run, x, 0) == ("E" if x < goal else "W")
        assert best(run, x, 0) == pytest.approx(0.9 ** (abs(x - goal) - 1), abs=1e-3)


def test_wedges_light_one_at_first_and_then_spread_backwards():
    for seed in range(20):
        run = rlcore.start("wedges", seed=seed)
        while SUCCEEDED not in run.log.endings:
            run.train(1)
        assert changed(run) == [0.5]
        assert best(run, 0, 3) == 0
        lit = after_each(run, 30, lambda run: len(changed(run)))
        assert lit == sorted(lit)
        assert 0 < best(run, 0, 3) < max(changed(run))
    assert shortest(run) == 7


def test_corridor_gains_one_cell_for_each_walk():
    counts = after_each(rlcore.start("corridor"), 13, lambda run: len(changed(run)))
    assert counts == [*range(1, 12), 11, 11]
    assert best(rlcore.train("corridor"), 0, 0) == pytest.approx(0.5987, abs=5e-5)
    assert best(rlcore.train("corridor", gamma=0.5), 0, 0) == pytest.approx(0.00098, abs=5e-6)


def test_corridor_is_wiped_by_a_new_gamma_and_says_why():
    lab = Lab()
    lab.exchange([{"do": "open", "lesson": "corridor", "settings": {}}])
    lab.run.train(3)
    frame = lab.exchange([{"do": "change", "settings": {"gamma": 0.5}}])
    assert not changed(lab.run)
    assert "old γ" in frame["notice"]


@pytest.mark.parametrize(("epsilon", "steps"), [(0, 14), (0.1, 16), (0.3, 21), (0.5, 30), (1, 200)])
def test_obstacles_random_moves_spoil_the_trips_but_not_the_arrows(epsilon, steps):
    runs = list(over_seeds("obstacles", 12, epsilon=epsilon))
    assert median(n for run in runs for n in run.log.steps[100:]) == pytest.approx(steps, rel=0.05)
    assert {route(run) for run in runs} == {shortest(runs[0])} == {14}


@pytest.mark.parametrize(("alpha", "episodes"), [(0.5, 19), (0.05, 130)])
def test_obstacles_a_small_alpha_settles_later(alpha, episodes):
    runs = (rlcore.start("obstacles", alpha=alpha, seed=seed) for seed in range(12))
    assert median(settles(run, 300) for run in runs) == pytest.approx(episodes, rel=0.1)


def test_alpha_meets_the_same_noisy_rewards_whatever_its_value():
    rewards = rlcore.train("alpha").log.returns
    assert len(rewards) == 300
    assert (mean(rewards), stdev(rewards)) == pytest.approx((1, 0.5), abs=0.06)
    assert rlcore.train("alpha", alpha=0.03, alpha_decay=0.9).log.returns == rewards
    estimates = after_each(rlcore.start("alpha", alpha=1), 300, lambda run: best(run, 0, 0))
    assert estimates == pytest.approx(list(rewards))


def test_explore_learns_nothing_without_exploring():
    run = rlcore.train("explore")
    run.change(epsilon=0)
    run.reset()
    assert not changed(run.train(1000))


@pytest.mark.parametrize("cure", [{"ties": "random"}, {"step_reward": -0.01}])
def test_explore_has_two_cures(cure):
    assert all(map(finds_a_short_route, over_seeds("explore", 20, epsilon=0, **cure)))


def test_keys_must_be_fetched_in_one_order():
    run = rlcore.train("keys")
    tiles = map(run.world.tile, greedy_route(run.world, run.learner.table).states)
    assert [tile for tile in tiles if tile != "."] == ["S", "K2", "D2", "K", "D", "G"]


def test_keys_each_lengthen_the_route_and_the_learning():
    boards = compared("keys")
    assert [(board["layers"], board["shortest"]) for board in boards] == [(1, 6), (2, 12), (4, 18)]
    assert summary(boards, "settled", "median") == pytest.approx([8, 23, 40], rel=0.1)


def test_lake_epsilon_falls_exponentially_to_its_floor():
    rate = 0.0005
    run = rlcore.train("lake", epsilon_decay=exp(-rate), episodes=2000)
    assert run.learner.epsilon == pytest.approx(0.05 + 0.95 * exp(-rate * 2000))
    assert exp(-rate) == pytest.approx(POPULAR["epsilon_decay"])


@pytest.mark.parametrize("lake", [{}, BIG_LAKE], ids=["small", "big"])
@pytest.mark.parametrize("settings", [{}, POPULAR], ids=["default", "popular"])
def test_lake_firm_ice_is_always_crossed(lake, settings):
    assert chances("lake", 10, **lake, **settings) == [1] * 10


# Another order of draws gives other runs, so a reported range holds the middle ones, not each.
@pytest.mark.parametrize(
    ("lake", "usual", "popular", "possible"),
    [({}, (0.65, 0.745), (0.13, 0.73), 0.7442), (BIG_LAKE, (0.7, 0.88), (0.05, 0.5), 0.9132)],
    ids=["small", "big"],
)
def test_lake_slippery_ice_needs_a_small_alpha(lake, usual, popular, possible):
    ours = chances("lake", 10, slip=2 / 3, **lake)
    theirs = chances("lake", 10, slip=2 / 3, **POPULAR, **lake)
    assert usual[0] <= median(ours) <= usual[1]
    assert popular[0] <= median(theirs) <= popular[1]
    assert mean(ours) > mean(theirs) + 0.2
    limit = rlcore.result(rlcore.start("lake", slip=2 / 3, **lake))["optimal"]["success"]
    assert limit == pytest.approx(possible, abs=5e-5)
    assert max(ours + theirs) <= limit
