"""The transition tables, held against Gymnasium's own."""

import gymnasium
import pytest
from gymnasium.envs.toy_text.frozen_lake import MAPS

import rlcore

LAKES = {**MAPS, "custom": ["FFHFFG", "SFFFHF", "HFSFFF"]}


def assert_same_table(world, env):
    """Outcome for outcome, in the same order, wherever the agent can have to move."""
    assert len(world.moves) == env.observation_space.n
    assert list(world.starts) == env.initial_state_distrib.nonzero()[0].tolist()
    for state in world.acting:
        assert len(world.moves[state]) == env.action_space.n
        for action, outcomes in enumerate(world.moves[state]):
            ours = [(pytest.approx(o.probability), o.state, o.reward, o.ends) for o in outcomes]
            assert ours == env.P[state][action]


@pytest.mark.parametrize("slippery", [False, True], ids=["firm", "slippery"])
@pytest.mark.parametrize("name", LAKES)
def test_frozen_lake(name, slippery):
    env = gymnasium.make("FrozenLake-v1", desc=LAKES[name], is_slippery=slippery).unwrapped
    world = rlcore.start("lake", map=LAKES[name], slip="2/3" if slippery else 0).world
    assert_same_table(world, env)
    # Gymnasium writes an ending as a state that loops for nothing, where a World has no moves.
    endings = {state for state, moves in env.P.items() if moves[0] == [(1.0, state, 0, True)]}
    assert endings == set(env.P) - set(world.acting)


def test_the_lesson_is_the_small_lake():
    assert_same_table(
        rlcore.start("lake").world, gymnasium.make("FrozenLake-v1", is_slippery=False).unwrapped
    )


def test_cliff_walking():
    world = rlcore.start("cliff").world
    assert_same_table(world, gymnasium.make("CliffWalking-v1").unwrapped)
    assert world.acting == tuple(range(37))  # all but the cliff and the goal
