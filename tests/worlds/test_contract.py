"""What the learner and the solver may assume of any world: each lesson's, and some awkward ones."""

import math

import pytest

import rlcore
from rlcore.learning.records import FAILED, SUCCEEDED, TIMED_OUT
from rlcore.learning.table import ranked
from rlcore.lessons import lesson_ids
from rlcore.worlds.world import Outcome, World

EVERY_TILE = "S K D +2 / K2 # D2 G / S H C -1"
WORLDS = {
    **{lesson: (lesson, {}) for lesson in lesson_ids()},
    "slippery lake": ("lake", {"slip": "2/3"}),
    "slippery line": ("line", {"slip": 0.5}),
    "every tile": ("sandbox", {"map": EVERY_TILE}),
    "every rule": ("sandbox", {"map": EVERY_TILE, "slip": 0.3, "noise": 0.5, "wind": "0120"}),
    "always slips": ("sandbox", {"map": "S./.G", "slip": 1}),
    "four keys": ("sandbox", {"map": "K K2 S K3 K4 / # # D # # / G D4 D2 D3 H"}),
    "one column": ("sandbox", {"map": "H/S/G"}),
}
ALGORITHMS = ("q-learning", "sarsa", "expected-sarsa", "double-q")
HOPE = 7.0  # not zero, so that a future wrongly counted or dropped shows


@pytest.fixture(params=WORLDS)
def start(request):
    lesson, settings = WORLDS[request.param]
    return lambda **more: rlcore.start(lesson, **settings, **more)


def outcomes(world):
    return (outcome for moves in world.moves for action in moves for outcome in action)


def hopeful(run):
    """The run with every value at HOPE for good, moving at random."""
    run.change(alpha=0, alpha_decay=1, epsilon=1, epsilon_decay=1)
    for table in [run.learner.table, *getattr(run.learner.table, "halves", [])]:
        for state, actions in enumerate(run.world.actions):
            table.values[state] = [HOPE] * len(actions)
            table.best[state] = ranked(table.values[state])
    return run


def last_steps(run, episodes):
    """The final step of each episode, with the run paused just after it."""
    for _ in range(episodes):
        yield run.train(1).learner.last


def test_probabilities_sum_to_one(start):
    world = start().world
    for state in world.acting:
        assert len(world.moves[state]) == len(world.actions[state])
        for action in world.moves[state]:
            assert all(outcome.probability > 0 for outcome in action)
            assert math.fsum(outcome.probability for outcome in action) == pytest.approx(1)


def test_an_episode_can_always_go_on_until_it_ends(start):
    world = start().world
    assert world.starts
    assert set(world.starts) <= set(world.acting)
    for outcome in outcomes(world):
        assert outcome.ends or (world.moves[outcome.state] and not outcome.success)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_an_ending_has_no_future(start, algorithm):
    run = hopeful(start(algorithm=algorithm, max_steps="none"))
    for last in last_steps(run, 2):
        assert last.ending == (SUCCEEDED if last.outcome.success else FAILED)
        assert last.target == last.reward


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_time_out_still_looks_ahead(start, algorithm):
    run = hopeful(start(algorithm=algorithm, gamma=0.5, max_steps=1))
    cut_off = [last for last in last_steps(run, 20) if not last.outcome.ends]
    assert cut_off or all(outcome.ends for outcome in outcomes(run.world))
    for last in cut_off:
        assert last.ending == TIMED_OUT
        assert last.target == pytest.approx(last.reward + 0.5 * HOPE)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_nothing_leaks_into_the_next_episode(start, algorithm):
    """Not the place, the keys, the rewards so far, the step count, or SARSA's next move."""
    run = start(algorithm=algorithm, epsilon=1, max_steps=15)
    for episode in range(12):
        assert run.learner.state in run.world.starts
        assert run.world.held(run.learner.state) == ()
        assert run.learner.queued is None
        rewards = []
        while run.episode == episode:
            run.advance(1)
            rewards.append(run.learner.last.reward)
        assert run.log.steps[episode] == len(rewards)
        assert run.log.returns[episode] == pytest.approx(sum(rewards))
        assert run.learner.last.outcome.ends or len(rewards) == 15


def test_training_leaves_the_world_as_it_was(start):
    run = start(epsilon=1, max_steps=50)
    before = repr(run.world.moves)
    assert repr(run.train(20).world.moves) == before


@pytest.mark.parametrize(
    ("outcome", "actions", "cause"),
    [
        (Outcome(1.0, 5, 0.0), ("E",), "a state is unknown"),
        (Outcome(0.9, 0, 0.0), ("E",), "add up to 1"),
        (Outcome(1.0, 0, 0.0), ("E", "W"), "one name for each"),
    ],
)
def test_a_faulty_world_made_by_hand_is_refused(outcome, actions, cause):
    world = World(moves=(((outcome,),),), actions=(actions,), starts=(0,), width=1, tiles=("S",))
    with pytest.raises(rlcore.InputError, match=cause):
        rlcore.start("sandbox", world=world)
