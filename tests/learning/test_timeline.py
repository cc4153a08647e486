"""A run is its settings and changes: going back to a step equals having stopped there."""

import json
from random import Random

import pytest

import rlcore
from learning.experiments import (
    ALGORITHMS,
    new_run,
    random_map,
    random_settings,
    random_sliders,
    run_from_json,
    snapshot,
)
from rlcore.analysis.jobs import finish
from rlcore.learning import checkpoints
from rlcore.sharing.saved import timeline_json


@pytest.fixture
def restored(monkeypatch):
    """Makes checkpoints so close and so few that a short run thins them. Lists those restored."""
    monkeypatch.setattr(checkpoints, "_SPACING", 12)
    monkeypatch.setattr(checkpoints, "_SPACING_PER_STATE", 0)
    monkeypatch.setattr(checkpoints, "BUDGET", 60_000)
    steps, thaw = [], checkpoints.Checkpoint.thaw
    monkeypatch.setattr(checkpoints.Checkpoint, "thaw", lambda p: steps.append(p.step) or thaw(p))
    return steps


def meddle(run, rng):
    """Does one thing that a person can do, and gives it back as a function of a run."""
    sliders = dict(rng.sample(sorted(random_sliders(rng).items()), rng.choice([1, 1, 3])))
    grid = rng.choice([random_map(rng), random_map(rng, (4, 4)), "S K D G", "S . K2/K D2 G"])
    move = rng.choice(run.world.actions[run.learner.state])
    deed = rng.choice(
        [
            lambda run: run.change(**sliders),
            lambda run: run.change(**sliders),
            lambda run: run.change(map=grid),
            lambda run: run.move(move),
        ]
    )
    deed(run)
    return deed


def tangled_run(given, rng):
    """A run full of changes, some made in the past, and the (step, deed) pairs that survive."""
    run, deeds = new_run(given), []
    for _ in range(25):
        run.advance(rng.choice([0, 0, 1, rng.randint(2, 60)]))
        if rng.random() < 0.2:
            run.seek(max(0, run.step - rng.randint(1, 50)))
        step, before = run.step, run.timeline
        deed = meddle(run, rng)
        if run.step > step or run.timeline != before or run.horizon == step:
            # A change that was made at this step stays. A move that left it belongs to the future.
            deeds = [each for each in deeds if each[2] <= step]
            deeds.append((step, deed, run.step))
    return run, [(step, deed) for step, deed, _ in deeds]


def lived(given, deeds, steps):
    """How things stood after each step, for someone who went through them once and in order."""
    run, seen, deeds = new_run(given), {}, list(deeds)
    while run.step <= steps:
        seen[run.step] = snapshot(run)
        if deeds and deeds[0][0] == run.step:
            deeds.pop(0)[1](run)
        else:
            run.advance()
    return seen


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_seeking_to_a_step_equals_running_to_it(algorithm, restored):
    for seed in range(20):
        rng = Random(f"{algorithm} {seed}")
        given = random_settings(rng, algorithm)
        run, deeds = tangled_run(given, rng)
        horizon, timeline = run.horizon, run.timeline
        seen = lived(given, deeds, horizon)

        steps = [0, horizon, *rng.choices(range(horizon + 1), k=10), *(step for step, _ in deeds)]
        for step in rng.sample(steps, len(steps)):
            run.seek(step)
            assert snapshot(run) == seen[step], (seed, step)
        assert (run.horizon, run.timeline) == (horizon, timeline)
        assert run.checkpoints.size <= checkpoints.BUDGET
    assert len(restored) > 100


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_timeline_replays_from_json(algorithm):
    for seed in range(15):
        rng = Random(f"{seed} {algorithm}")
        run, _ = tangled_run(random_settings(rng, algorithm), rng)
        again = run_from_json(json.loads(json.dumps(finish(timeline_json(run.timeline)))))
        again.advance(run.step)
        assert snapshot(again) == snapshot(run), seed


def test_a_long_run_is_rewound_from_a_checkpoint_nearby():
    run, straight = rlcore.start("maze", slip=0.2), rlcore.start("maze", slip=0.2)
    run.advance(100_000)
    straight.advance(77_777)
    run.approach(77_777)
    assert 50_000 < run.step <= 77_777
    run.seek(77_777)
    assert snapshot(run) == snapshot(straight)


def test_an_edit_keeps_what_was_learned_by_place():
    run = new_run({"map": "S../..G", "ties": "random"}).train(30)
    before = rlcore.result(run)["q"]
    run.change(map="S..K/..G./....")
    after = rlcore.result(run)["q"]
    assert any(before["0,0"].values())
    assert {place: after[place] for place in before} == before
    assert not any(after["0,0+K"].values())


def test_walling_the_agent_in_restarts_its_episode():
    run = new_run({"map": "S../..G"})
    run.move("E")
    run.change(map="S#./..G")
    assert run.world.place(run.learner.state) == (0, 0)
    for action in "SEE":
        run.move(action)
    assert list(run.log.steps) == [3]


def test_a_slider_sets_the_decayed_value_and_reset_keeps_the_settings():
    run = rlcore.train("maze", epsilon=1, epsilon_decay=0.5, episodes=3)
    assert run.learner.epsilon == 0.125
    run.change(epsilon=1, gamma=0.5)
    assert run.learner.epsilon == 1
    run.reset()
    assert snapshot(run) == snapshot(rlcore.start("maze", epsilon=1, epsilon_decay=0.5, gamma=0.5))
