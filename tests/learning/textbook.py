"""The algorithms as a textbook gives them, on `random.Random`. It shares no code with rlcore."""

from collections import defaultdict
from math import fsum
from random import Random
from types import SimpleNamespace

STRIDES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
RIGHT_OF = dict(zip("NESW", "ESWN", strict=True))
LEFT_OF = {right: heading for heading, right in RIGHT_OF.items()}


class Grid:
    def __init__(self, settings, rng):
        self.s, self.rng = settings, rng
        rows = [row.split() for row in settings.map.split("/")]
        self.tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
        self.starts = [place for place, tile in self.tiles.items() if tile == "S"]

    def reset(self):
        return self.rng.choice(self.starts) if len(self.starts) > 1 else self.starts[0]

    def step(self, place, action):
        dx, dy = STRIDES[self.heading(action)]
        ahead = place[0] + dx, place[1] + dy
        if self.tiles.get(ahead, "#") != "#":
            place = ahead
        tile = self.tiles[place]
        pays = {"G": self.s.goal_reward, "C": self.s.cliff_reward, "+2": 2, "-1": -1}
        reward = pays.get(tile, self.s.step_reward)
        if self.s.noise:
            reward = self.rng.normalvariate(reward, self.s.noise)
        return self.starts[0] if tile == "C" else place, reward, tile in ("G", "H", "+2", "-1")

    def heading(self, action):
        slip = self.s.slip
        if not slip:
            return action
        draw = self.rng.random()
        if draw < slip / 2:
            return RIGHT_OF[action]
        return action if draw < slip / 2 + (1 - slip) else LEFT_OF[action]


class Textbook:
    def __init__(self, given):
        self.s = SimpleNamespace(**given)
        self.rng = Random(self.s.seed)
        self.grid = Grid(self.s, self.rng)
        self.epsilon, self.alpha = self.s.epsilon, self.s.alpha
        self.tables = [defaultdict(float) for _ in range(1 + (self.s.algorithm == "double-q"))]
        self.model = defaultdict(dict)
        self.steps, self.returns = [], []

    def row(self, place):
        return [sum(q[place, a] for q in self.tables) / len(self.tables) for a in self.s.order]

    def choose(self, place):
        if self.rng.random() < self.epsilon:
            return self.rng.choice(self.s.order)
        row = self.row(place)
        tied = [action for action, q in zip(self.s.order, row, strict=True) if q == max(row)]
        return self.rng.choice(tied) if self.s.ties == "random" and len(tied) > 1 else tied[0]

    def learn(self, place, action, reward, after, done, next_action=None):
        q = other = self.tables[0]
        if self.s.algorithm == "double-q":
            q, other = self.tables if self.rng.random() < 0.5 else self.tables[::-1]
        if done:
            future = 0.0
        elif next_action:
            future = q[after, next_action]
        elif "sarsa" in self.s.algorithm:
            row = self.row(after)
            future = (1 - self.epsilon) * max(row) + self.epsilon * (fsum(row) / len(row))
        else:
            future = other[after, max(self.s.order, key=lambda a: q[after, a])]
        q[place, action] += self.alpha * (reward + self.s.gamma * future - q[place, action])

    def plan(self):
        for _ in range(self.s.planning):
            place = self.rng.choice(list(self.model))
            action = self.rng.choice(list(self.model[place]))
            self.learn(place, action, *self.model[place][action])

    def episode(self):
        place, next_action, steps, total, done = self.grid.reset(), None, 0, 0.0, False
        while not done and steps < self.s.max_steps:
            action = next_action or self.choose(place)
            after, reward, done = self.grid.step(place, action)
            if self.s.algorithm == "sarsa" and not done:
                next_action = self.choose(after)
            self.learn(place, action, reward, after, done, next_action)
            self.model[place][action] = reward, after, done
            self.plan()
            place, steps, total = after, steps + 1, total + reward
        self.steps.append(steps)
        self.returns.append(total)
        self.epsilon = decayed(self.epsilon, self.s.epsilon_decay, self.s.epsilon_min)
        self.alpha = decayed(self.alpha, self.s.alpha_decay, self.s.alpha_min)


def decayed(value, factor, floor):
    return value if factor == 1 else floor + (value - floor) * factor
