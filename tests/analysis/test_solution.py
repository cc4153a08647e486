"""The solver, against published figures and against trying every policy in exact fractions."""

import json
import random
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from rlcore.analysis.jobs import finish
from rlcore.analysis.solution import ENDLESS_GAIN, ENDLESS_LOSS, solve
from rlcore.analysis.success import best_success, policy_success, random_success
from rlcore.analysis.summary import summary
from rlcore.learning.run import Run
from rlcore.learning.settings import Settings
from rlcore.worlds.mazes import generate

SMALL_LAKE = "SFFF/FHFH/FFFH/HFFG"
BIG_LAKE = "SFFFFFFF/FFFFFFFF/FFFHFFFF/FFFFFHFF/FFFHFFFF/FHHFFFHF/FHFFHFHF/FFFHFFFG"
ALMOST_ONE = 1 - Fraction(1, 10**30)


def world_of(**settings):
    return Settings().updated(settings).build_world()


def tiny_world(seed):
    """At most four cells to act in. Its numbers are exact in binary, so fractions can match."""
    rng = random.Random(seed)
    tiles = ["S", rng.choice(["G", "G", "-1", "+2"]), rng.choice(["#", "H", "C", "-3", "+0.5"])]
    tiles += rng.choices([".", ".", "#", "S", "C", "H"], k=3)
    rng.shuffle(tiles)
    width = rng.choice([2, 3, 6])
    return world_of(
        map="/".join("".join(tiles[n : n + width]) for n in range(0, 6, width)),
        order="".join(rng.sample("NESW", rng.choice([2, 3]))),
        slip=rng.choice([0, 0, 0.25, 1]),
        step_reward=rng.choice([0, 0, -1, -0.25, 0.5]),
        goal_reward=rng.choice([1, 10, -2, 0]),
        cliff_reward=rng.choice([-8, -8, 0, 5.125]),
        wind=rng.choice(["none", "none", "01"]),
    )


def policy_worth(world, policy, gamma, pay):
    """Gauss-Jordan elimination on v = r + γPv."""
    states = list(policy)
    rows = []
    for state in states:
        row = [Fraction(state == other) for other in states] + [Fraction(0)]
        for outcome in world.moves[state][policy[state]]:
            row[-1] += Fraction(outcome.probability) * Fraction(pay(outcome))
            if not outcome.ends:
                row[states.index(outcome.state)] -= gamma * Fraction(outcome.probability)
        rows.append(row)
    for n in range(len(rows)):
        pivot = [x / rows[n][n] for x in rows[n]]
        rows = [[x - row[n] * p for x, p in zip(row, pivot, strict=True)] for row in rows]
        rows[n] = pivot
    return {state: row[-1] for state, row in zip(states, rows, strict=True)}


def brute_force(world, gamma, pay):
    every = product(*(range(len(world.moves[state])) for state in world.acting))
    worths = [
        policy_worth(world, dict(zip(world.acting, actions, strict=True)), gamma, pay)
        for actions in every
    ]
    return {state: max(worth[state] for worth in worths) for state in world.acting}


def by_recursion(world, cap, combine):
    @cache
    def chance(state, left):
        return combine(
            [
                sum(
                    o.probability
                    * (o.success if o.ends or left == 1 else chance(o.state, left - 1))
                    for o in outcomes
                )
                for outcomes in world.moves[state]
            ]
        )

    return sum(chance(start, cap) for start in world.starts) / len(world.starts)


@pytest.mark.parametrize("gamma", [0, 0.5, 0.999999, 1])
def test_values_equal_the_best_of_every_policy(gamma):
    for seed in range(120):
        world = tiny_world(seed)
        expected = brute_force(world, min(Fraction(gamma), ALMOST_ONE), lambda o: o.reward)
        solution = finish(solve(world, gamma))
        for state, value in solution.values.items():
            if abs(expected[state]) > 1e20:
                assert value is None, seed
            else:
                assert value == pytest.approx(float(expected[state]), rel=1e-6, abs=1e-9), seed
        if solution.value is None:
            gains = sum(expected[start] for start in world.starts) > 0
            assert solution.reason == (ENDLESS_GAIN if gains else ENDLESS_LOSS), seed


def test_success_equals_brute_force():
    for seed in range(120):
        world = tiny_world(seed)
        for cap in (1, 2, 5, 60):
            best, walker = finish(best_success(world, cap)), finish(random_success(world, cap))
            assert best == pytest.approx(by_recursion(world, cap, max), abs=1e-10)
            assert walker == pytest.approx(by_recursion(world, cap, lambda c: sum(c) / len(c)))
        ever = brute_force(world, ALMOST_ONE, lambda o: o.success)
        expected = float(sum(ever[start] for start in world.starts) / len(world.starts))
        for cap in (None, 1_000_000):
            assert finish(best_success(world, cap)) == pytest.approx(expected, abs=1e-9)


def test_russell_and_norvigs_values():
    world = world_of(map="...+1/.#.-1/S...", slip=0.2, step_reward=-0.04, order="NESW")
    solution = finish(solve(world, 1))
    assert [round(solution.values[state], 4) for state in world.acting] == [
        *(0.8516, 0.9078, 0.9578),
        *(0.8016, 0.7003),
        *(0.7453, 0.6953, 0.6514, 0.4279),
    ]
    arrows = ["NESW"[action] for state in world.acting for action in solution.best[state]]
    assert "".join(arrows) == "EEENNNWWW"


@pytest.mark.parametrize(
    ("lake", "cap", "chance"),
    [(SMALL_LAKE, 100, 0.7442), (BIG_LAKE, 200, 0.9132), (SMALL_LAKE, None, 0.8235)],
)
def test_best_success_on_slippery_lakes(lake, cap, chance):
    assert round(finish(best_success(world_of(map=lake, slip=2 / 3), cap)), 4) == chance


def test_every_tied_action_is_optimal():
    world = world_of(map="S../.../..G", order="NESW", slip=0.1)
    assert finish(solve(world, 0.9)).best[0] == (1, 2)


@pytest.mark.parametrize(
    ("settings", "value", "reason"),
    [
        ({"map": "S.#G"}, 0, None),
        ({"map": "S.-1"}, 0, None),
        ({"map": "S.#G", "step_reward": -1}, None, ENDLESS_LOSS),
        ({"map": "S.G", "step_reward": 1e-6}, None, ENDLESS_GAIN),
        ({"map": "S.C#G", "step_reward": -1, "cliff_reward": 2}, None, ENDLESS_GAIN),
        ({"map": "S.#G/H.##", "step_reward": -1}, -1, None),
    ],
)
def test_gamma_one_always_ends(settings, value, reason):
    result = finish(summary(Run(Settings().updated(settings | {"gamma": 1}))))
    assert (result["optimal"]["value"], result["optimal"].get("reason")) == (value, reason)
    json.dumps(result, allow_nan=False)


@pytest.mark.parametrize("slip", [0, 0.3])
def test_a_big_maze_satisfies_bellmans_equation(slip):
    world = world_of(map=generate(60, 60, 1), step_reward=-1, slip=slip)
    values = finish(solve(world, 1)).values
    for state in world.acting:
        backed_up = max(
            sum(o.probability * (o.reward + (0 if o.ends else values[o.state])) for o in outcomes)
            for outcomes in world.moves[state]
        )
        assert values[state] == pytest.approx(backed_up, rel=1e-10)


def test_giving_up_does_not_depend_on_what_is_remembered():
    world = world_of(map=generate(30, 30, 1), slip=0.5)
    assert finish(solve(world, 0.9, patience=2)) is None
    assert finish(solve(world, 0.9)).value > 0
    assert finish(solve(world, 0.9, patience=2)) is None


def test_a_policy_is_averaged_over_the_starts():
    world = world_of(world="line", size=5)
    assert finish(policy_success(world, lambda _: [1], None)) == 0.5
    assert finish(policy_success(world, lambda _: [1], 1)) == 0.25
