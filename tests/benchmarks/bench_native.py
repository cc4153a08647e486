"""The slippery 8×8 lake in this machine's own Python, beside Gymnasium with a NumPy table."""

from time import perf_counter

import gymnasium
import numpy as np
from gymnasium.envs.toy_text.frozen_lake import MAPS

import rlcore
from benchmarks.harness import medians, speed_row

EPISODES, MAX_STEPS = 5000, 200
ALPHA, GAMMA = 0.1, 0.99
EPSILON, EPSILON_MIN, EPSILON_DECAY = 1.0, 0.05, 0.999


def with_rlcore():
    return rlcore.train(
        "lake",
        episodes=EPISODES,
        map="/".join(MAPS["8x8"]),
        slip=2 / 3,
        max_steps=MAX_STEPS,
        alpha=ALPHA,
        gamma=GAMMA,
        epsilon=EPSILON,
        epsilon_min=EPSILON_MIN,
        epsilon_decay=EPSILON_DECAY,
    ).step


def with_gymnasium():
    """Ties go to the first action, which is cheaper than the random ties that rlcore draws."""
    lake = gymnasium.make("FrozenLake-v1", map_name="8x8", max_episode_steps=MAX_STEPS)
    lake.reset(seed=0)
    rng = np.random.default_rng(0)
    q = np.zeros((lake.observation_space.n, lake.action_space.n))
    epsilon, steps = EPSILON, 0
    for _ in range(EPISODES):
        (state, _), ended, timed_out = lake.reset(), False, False
        while not (ended or timed_out):
            action = int(rng.integers(4) if rng.random() < epsilon else q[state].argmax())
            following, reward, ended, timed_out, _ = lake.step(action)
            target = reward if ended else reward + GAMMA * q[following].max()
            q[state, action] += ALPHA * (target - q[state, action])
            state = following
            steps += 1
        epsilon = EPSILON_MIN + (epsilon - EPSILON_MIN) * EPSILON_DECAY
    return steps


def speed(train):
    start = perf_counter()
    return train() / (perf_counter() - start)


def rows(_browser):
    ours, baseline = medians(lambda: speed(with_rlcore), lambda: speed(with_gymnasium))
    yield speed_row("native slippery 8×8 lake; Gymnasium and NumPy", ours, baseline, target=5)
