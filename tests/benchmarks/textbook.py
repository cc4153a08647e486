"""The maze lesson as a textbook would write it. It runs in stock Pyodide, as the baseline."""

import random

MAZE = ["#######", "#S..#.#", "#.#.#.#", "#.#...#", "#...#G#", "#######"]
START, GOAL = (1, 1), (5, 4)
MOVES = {"N": (0, -1), "S": (0, 1), "E": (1, 0), "W": (-1, 0)}
ACTIONS = list(MOVES)


def step(state, action):
    dx, dy = MOVES[action]
    x, y = state[0] + dx, state[1] + dy
    if MAZE[y][x] == "#":
        return state, -1, False
    return (x, y), (10 if (x, y) == GOAL else -1), (x, y) == GOAL


def train(episodes, alpha=0.5, gamma=0.95, epsilon=0.2, max_steps=200):
    """Gives the number of steps taken in all."""
    rng = random.Random(0)
    cells = [(x, y) for y, row in enumerate(MAZE) for x in range(len(row))]
    q = {(cell, action): 0.0 for cell in cells for action in ACTIONS}
    steps = 0
    for _ in range(episodes):
        state = START
        for _ in range(max_steps):
            if rng.random() < epsilon:
                action = rng.choice(ACTIONS)
            else:
                action = max(ACTIONS, key=lambda a: q[state, a])
            following, reward, done = step(state, action)
            target = reward if done else reward + gamma * max(q[following, a] for a in ACTIONS)
            q[state, action] += alpha * (target - q[state, action])
            state = following
            steps += 1
            if done:
                break
    return steps
