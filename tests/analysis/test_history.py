"""Histories equal a plain replay, whatever was done to the run and whatever is remembered."""

import random
from statistics import fmean

import pytest

import rlcore
from rlcore.analysis.history import MOST_POINTS
from rlcore.analysis.jobs import finish
from rlcore.analysis.solution import solve
from rlcore.learning.run import Run
from rlcore.session.insight import distance, history

MAPS = ["S../.#./..G", "S../.##/..G", "S.../.#.G", "SK./.#D/.HG", "S./.G"]


def replayed(run, steps):
    """The table by state name at each step, and the episodes begun."""
    replay = Run(*run.timeline)
    for step in map(int, steps):
        replay.advance(step - replay.step)
        rows = replay.learner.table.values
        begun = replay.episode + (replay.step > replay.learner.episode_began)
        yield {replay.world.name(state): row for state, row in enumerate(rows)}, begun


def check(run):
    world, blank = run.world, [0.0] * 4
    report = finish(history(run, 1))
    assert (report["steps"][0], report["steps"][-1]) == (0, run.step)
    for n, (table, begun) in enumerate(replayed(run, report["steps"])):
        assert [column[n] for column in report["values"]] == table[world.name(1)]
        assert report["episodes"][n] == begun

    optimal = finish(solve(world, run.settings.gamma)).q
    report = finish(distance(run))
    tables = replayed(run, report["steps"])
    for found, (table, _) in zip(report["distances"], tables, strict=True):
        gaps = [
            abs(learned - true)
            for state, row in optimal.items()
            for learned, true in zip(table.get(world.name(state), blank), row, strict=True)
        ]
        assert found == pytest.approx(fmean(gaps))
    return report


@pytest.mark.parametrize("seed", range(12))
def test_across_edits_sliders_moves_and_rewinds(seed):
    rng = random.Random(seed)
    algorithm = rng.choice(["q-learning", "sarsa", "double-q"])
    run = rlcore.train("wedges", map=MAPS[0], algorithm=algorithm, episodes=3, max_steps=30)
    deeds = [
        lambda: run.train(rng.randint(1, 8)),
        lambda: run.advance(rng.randint(1, 40)),
        lambda: run.change(map=rng.choice(MAPS)),
        lambda: run.change(alpha=rng.random()),
        lambda: run.change(gamma=rng.choice([0.5, 0.9])),
        lambda: run.move(rng.choice("NESW")),
        lambda: run.seek(rng.randint(0, run.horizon)),
    ]
    for _ in range(40):
        rng.choice(deeds)()
        check(run)


def test_a_long_run_is_sampled_evenly_as_it_grows_and_when_rewound():
    run = rlcore.start("maze")
    for episodes in (600, 700, 3000):
        points = check(run.train(episodes))["episodes"]
        assert MOST_POINTS / 2 < len(points) <= MOST_POINTS + 1
        assert list(points) == sorted(points)
    run.seek(2_000)
    assert list(check(run)["episodes"])[: run.episode] == list(range(run.episode))


def test_training_may_go_on_meanwhile():
    run = rlcore.train("maze", episodes=50)
    expected = finish(distance(rlcore.train("maze", episodes=50)))
    job = distance(run)
    next(job)
    run.train(2000).seek(10)
    run.change(alpha=0.1)
    assert finish(job) == expected


def test_the_distance_falls_to_nothing():
    distances = finish(distance(rlcore.train("maze", epsilon=1, episodes=2000)))["distances"]
    assert distances[0] > 1
    assert distances[-1] < 1e-9


def test_unbounded_values_are_left_out():
    # Falling into the pit on the right would cost for ever.
    run = rlcore.start("maze", map="S./G#", order="ES", gamma=1)
    assert list(finish(distance(run))["distances"]) == [10]
    report = finish(distance(rlcore.start("maze", map="S.#G", gamma=1)))
    assert (list(report["distances"]), "for ever" in report["reason"]) == ([], True)
