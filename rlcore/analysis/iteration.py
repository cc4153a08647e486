"""The best value of every node: value iteration from below, with leaps.

Values start too low and only rise. A queue holds the nodes whose targets have risen, so a firm
maze takes little more than one pass. Where rising is slow, as round a loop with γ near 1, the
values leap to the exact worth of the policy found so far.
"""

from collections import deque
from collections.abc import Sequence

from rlcore.analysis.elimination import LEAK, policy_values
from rlcore.analysis.graph import Graph, Option, steps_to_goal
from rlcore.analysis.jobs import Attempt, Job, part

PRECISION = 1e-13
"""A rise by less than this share of a value is not worth passing on."""

BACKUPS = 500
"""To a yield."""

Options = Sequence[Sequence[Option]]


def best_values(graph: Graph, options: Options, gamma: float) -> Job[list[float]]:
    """By node. At γ 1 an unbounded value comes out enormous: see `LEAK`."""
    near = yield from part(steps_to_goal(graph), 0, 0)
    order = [*near, *(node for node in range(len(options)) if node not in near)]
    floor = yield from _floor(options, gamma)
    values, policy = [floor] * len(options), [choices[0] for choices in options]
    if floor < 0 and gamma == 1 and max(graph.step_rewards, default=0) > 0:
        # Beside so low a floor a paying loop would be lost in rounding, so seek those first.
        yield from _rise(graph, options, gamma, order, [0.0] * len(options), policy)
        values = yield from part(policy_values(policy, gamma), 0, 0)
    if floor < 0:
        for node, option in (yield from _havens(graph, options)).items():
            if values[node] < 0:
                values[node], policy[node] = 0.0, option
    yield from _rise(graph, options, gamma, order, values, policy)
    return values


def _floor(options: Options, gamma: float) -> Job[float]:
    """A value that no policy can fall below."""
    step = last = 0.0
    for count, choices in enumerate(options, 1):
        for reward, _, _, branches in choices:
            if branches and reward < step:
                step = reward
            elif not branches and reward < last:
                last = reward
        if count % 2000 == 0:
            yield 0.0
    return last + step / (1 - gamma or LEAK)


def _havens(graph: Graph, options: Options) -> Job[dict[int, Option]]:
    """The nodes from which the agent need never pay again, and how.

    At γ 1 a free loop ties with whatever its nodes are thought to be worth, so iteration alone
    would never find that it is worth 0.
    """
    havens = {node: choices[0] for node, choices in enumerate(options)}
    doubtful = list(havens)
    for count, node in enumerate(doubtful, 1):
        if node in havens:
            for option in options[node]:
                reward, _, _, branches = option
                if reward >= 0 and all(target in havens for _, target in branches):
                    havens[node] = option
                    break
            else:
                del havens[node]
                doubtful += graph.sources[node]
        if count % BACKUPS == 0:
            yield 0.0
    return havens


def _rise(
    graph: Graph,
    options: Options,
    gamma: float,
    order: list[int],
    values: list[float],
    policy: list[Option],
) -> Job[None]:
    """Raises the values, and mends the policy, until no option is better."""
    sources, size = graph.sources, len(options)
    queue, queued = deque(order), [True] * size
    turn = 3 * size  # backups between leaps
    count, leap_at = 0, turn
    while queue:
        node = queue.popleft()
        queued[node] = False
        value = values[node]
        bar = value + abs(value) * PRECISION
        for option in options[node]:
            reward, _, _, branches = option
            future = 0.0
            for chance, target in branches:
                future += chance * values[target]
            if (worth := reward + gamma * future) > bar:
                values[node], policy[node] = worth, option
                bar = worth + abs(worth) * PRECISION
        if values[node] != value:
            for source in sources[node]:
                if not queued[source]:
                    queued[source] = True
                    queue.append(source)

        count += 1
        progress = count / (count + 20 * size)  # how many backups it will take is not known
        if count % BACKUPS == 0:
            yield progress
        if count == leap_at and queue:
            # A leap can be dear, so it gets only a few times as long as the backups had.
            leap = Attempt(policy_values, policy, gamma).within(10 + 8 * turn / BACKUPS)
            exact = yield from part(leap, progress, progress)
            if exact is None:
                turn *= 4
            else:
                values[:] = map(max, values, exact)
                queue, queued = deque(order), [True] * size
            leap_at += turn
