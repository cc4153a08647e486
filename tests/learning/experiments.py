"""Random maps and settings, and a way to hold two runs against each other."""

from rlcore import Run
from rlcore.learning.settings import Settings
from rlcore.learning.timeline import change_from_json

ALGORITHMS = ["q-learning", "sarsa", "expected-sarsa", "double-q"]
SHAPES = [(7, 1), (1, 6), (2, 1), (5, 3), (3, 4), (4, 4)]


def random_map(rng, shape=None):
    width, height = shape or rng.choice(SHAPES)
    tiles = rng.choices(
        [".", "#", "S", "H", "C", "+2", "-1"], [20, 4, 2, 1, 1, 1, 1], k=width * height
    )
    for cell, tile in zip(rng.sample(range(len(tiles)), 2), "SG", strict=True):
        tiles[cell] = tile
    return "/".join(" ".join(tiles[y * width : (y + 1) * width]) for y in range(height))


def random_sliders(rng):
    """The settings that can change in mid-run. Plain values are common, as they have fast paths."""
    return {
        "epsilon": rng.choice([0, 1, 0.1, rng.random(), rng.random()]),
        "alpha": rng.choice([1, 0.5, rng.random(), rng.random()]),
        "gamma": rng.choice([0, 1, 0.9, rng.random(), rng.random()]),
        "epsilon_decay": rng.choice([1, 1, rng.uniform(0.8, 1)]),
        "epsilon_min": rng.choice([0, rng.random()]),
        "alpha_decay": rng.choice([1, 1, rng.uniform(0.8, 1)]),
        "alpha_min": rng.choice([0, rng.random()]),
        "ties": rng.choice(["first", "random"]),
        "planning": rng.choice([0, 0, 0, 1, 4]),
        "max_steps": rng.choice([1, 7, 40, 40]),
        "step_reward": rng.choice([0, -1, -0.04, 0.1]),
        "goal_reward": rng.choice([1, 10, 0, -3]),
        "cliff_reward": rng.choice([-100, -0.5]),
        "slip": rng.choice([0, 0, 0, 2 / 3, 1, rng.random()]),
        "noise": rng.choice([0, 0, 0.5]),
    }


def random_settings(rng, algorithm, shape=None):
    return random_sliders(rng) | {
        "algorithm": algorithm,
        "map": random_map(rng, shape),
        "order": "".join(rng.sample("NESW", rng.choice([4, 4, 4, 3, 1]))),
        "seed": rng.randrange(-(2**40), 2**40),
    }


def new_run(given):
    return Run(Settings().updated(given))


def exactly(rows):
    """Text that differs if any bit of any number does."""
    return [[float(value).hex() for value in row] for row in rows]


def snapshot(run):
    """All that can be seen of a run at its present step."""
    learner = run.learner
    return {
        "position": (run.step, run.episode, learner.state, learner.episode_began),
        "settings": run.settings,
        "decayed": (learner.epsilon, learner.alpha),
        "episode": (learner.episode_return, learner.fewest_steps),
        "values": exactly(learner.table.values),
        "visits": [list(row) for row in learner.visits],
        "rng": learner.rng.getstate(),
        "last": repr(learner.last),
        "log": {name: list(column[: run.episode]) for name, column in vars(run.log).items()},
    }


def run_from_json(timeline):
    """An untrained run of a timeline as the page keeps it."""
    changes = map(change_from_json, timeline["changes"])
    return Run(Settings().updated(timeline["settings"]), changes)
