"""Playing a policy many times agrees with the exact figures, and says how sure it is."""

import random
from math import atan, sqrt
from statistics import fmean, stdev

import pytest

import rlcore
from rlcore.analysis.evaluation import evaluate
from rlcore.analysis.graph import any_action
from rlcore.analysis.intervals import Tally, wilson
from rlcore.analysis.jobs import finish
from rlcore.analysis.student import chance_within, t_95
from rlcore.analysis.success import policy_success
from rlcore.analysis.walk import greedy, greedy_walk


def expected_totals(world, choices, cap):
    """The mean reward and length of an episode, by following every chance forwards."""
    chances, reward, steps = dict.fromkeys(world.starts, 1 / len(world.starts)), 0, 0
    for _ in range(cap):
        steps += sum(chances.values())
        before, chances = chances, {}
        for state, chance in before.items():
            for action in choices(state):
                for outcome in world.moves[state][action]:
                    share = chance * outcome.probability / len(choices(state))
                    reward += share * outcome.reward
                    if not outcome.ends:
                        chances[outcome.state] = chances.get(outcome.state, 0) + share
    return reward, steps


@pytest.mark.parametrize("walker", [False, True])
def test_about_95_intervals_in_100_cover_the_exact_value(walker):
    run = rlcore.train("risk", episodes=2000, noise=0.1)
    world, choices = run.world, any_action(run.world) if walker else greedy(run)
    reward, steps = expected_totals(world, choices, 20)
    exact = {
        "reward": reward,
        "steps": steps,
        "success": finish(policy_success(world, choices, 20)),
    }
    trials = [finish(evaluate(world, choices, 20, 100, seed)) for seed in range(200)]
    for name, value in exact.items():
        intervals = [getattr(trial, name) for trial in trials]
        assert 180 <= sum(low <= value <= high for _, low, high in intervals) <= 198, name


@pytest.mark.parametrize("cap", [1, 2, 7, 8, 1_000_000])
def test_a_circle_is_counted_to_the_step_limit_without_being_walked(cap):
    world = rlcore.start("cliff", map="S..CG").world
    east = world.actions[0].index("E")
    scores = finish(evaluate(world, lambda _: [east], cap, 3))
    falls = cap // 3
    assert (scores.reward.mean, scores.steps.mean) == (-100 * falls - (cap - falls), cap)
    assert scores.success.mean == 0


@pytest.mark.parametrize(("count", "student"), [(2, 12.706), (5, 2.776), (6, 2.571), (31, 2.042)])
def test_a_mean_has_students_interval(count, student):
    rng, tally = random.Random(count), Tally()
    samples = [rng.gauss(1e6, 1) for _ in range(count)]
    for sample in samples:
        tally.add(sample)
    mean, low, high = tally.interval()
    assert mean == pytest.approx(fmean(samples), abs=1e-6)
    assert (high - low) / 2 == pytest.approx(student * stdev(samples) / count**0.5, rel=2e-3)


def test_a_rate_has_wilsons_interval():
    assert wilson(5, 10) == pytest.approx((0.5, 0.2366, 0.7634), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert wilson(10, 10) == pytest.approx((1, 0.7225, 1), abs=1e-4)


@pytest.mark.parametrize(
    ("settings", "ending", "steps"),
    [
        ({}, "succeeded", 7),
        ({"episodes": 0}, "circled", 1),
        ({"episodes": 0, "map": "H/S/G"}, "failed", 1),
        ({"episodes": 0, "ties": "random", "max_steps": 3}, "timed-out", 3),
    ],
)
def test_a_greedy_walk_says_how_it_ended(settings, ending, steps):
    walk = greedy_walk(rlcore.train("maze", **settings), seed=0)
    assert (walk.ending, len(walk.strides)) == (ending, steps)


@pytest.mark.parametrize("freedom", [*range(1, 12), 30, 1000])
def test_the_two_ways_round_of_students_t_agree(freedom):
    def within(t):
        return chance_within(atan(t / sqrt(freedom)), freedom)

    assert within(t_95(freedom) * 0.998) < 0.95 < within(t_95(freedom) * 1.002)
