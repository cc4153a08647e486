"""Q-learning in a maze as a textbook would write it. It runs in stock Pyodide, as the baseline."""

import random

MOVES = {"N": (0, -1), "S": (0, 1), "E": (1, 0), "W": (-1, 0)}
ACTIONS = list(MOVES)


def step(maze, state, action):
    dx, dy = MOVES[action]
    x, y = state[0] + dx, state[1] + dy
    tile = maze[y][x]
    if tile == "#":
        return state, -1, False
    return (x, y), (10 if tile == "G" else -1), tile == "G"


def train(text, episodes, alpha=0.5, gamma=0.95, epsilon=0.2, max_steps=200):
    """Gives the number of steps taken in all."""
    rng = random.Random(0)
    maze = text.split("/")
    cells = [(x, y) for y, row in enumerate(maze) for x in range(len(row))]
    start = next((x, y) for x, y in cells if maze[y][x] == "S")
    q = {(cell, action): 0.0 for cell in cells for action in ACTIONS}
    steps = 0
    for _ in range(episodes):
        state = start
        for _ in range(max_steps):
            if rng.random() < epsilon:
                action = rng.choice(ACTIONS)
            else:
                action = max(ACTIONS, key=lambda a: q[state, a])
            following, reward, done = step(maze, state, action)
            target = reward if done else reward + gamma * max(q[following, a] for a in ACTIONS)
            q[state, action] += alpha * (target - q[state, action])
            state = following
            steps += 1
            if done:
                break
    return steps
