"""The exact value of following a fixed policy, by removing its nodes one at a time.

This is Gaussian elimination on a sparse matrix. The chance of leaving a node is always added up
from its parts and never taken from 1, so a loop that is almost never left loses no precision.
"""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush

from rlcore.analysis.graph import Option
from rlcore.analysis.jobs import Job

LEAK = 1e-60
"""At γ 1, each step still has this chance of being the last. It is too small to alter a bounded
value, and it makes an unbounded one enormous instead of a division by zero."""

_SLICE = 3_000  # multiplications, or their like in time


def policy_values(policy: Sequence[Option], gamma: float) -> Job[list[float]]:
    pays = [reward for reward, _, _, _ in policy]
    leaks: list[float] = []  # the chance that nothing more counts
    rows: list[dict[int, float]] = []  # the discounted chance of going to each other node
    sources: list[set[int]] = [set() for _ in policy]
    for node, (_, _, ending, branches) in enumerate(policy):
        row: dict[int, float] = {}
        for chance, target in branches:
            if target != node:
                row[target] = row.get(target, 0.0) + gamma * chance
                sources[target].add(node)
        rows.append(row)
        leaks.append((1 - gamma or LEAK) + gamma * ending)
        if node % 1000 == 999:
            yield 0.0

    # Removing a node links its sources to its targets, so the least connected go first.
    queue = [(len(sources[node]) * len(row), node) for node, row in enumerate(rows)]
    heapify(queue)
    removed: list[int] = []
    work = 0
    while queue:
        expected, node = heappop(queue)
        row = rows[node]
        if (links := len(sources[node]) * len(row)) > expected:
            heappush(queue, (links, node))
            continue
        leaving = leaks[node]
        for chance in row.values():
            leaving += chance
        pays[node] /= leaving
        leaks[node] /= leaving
        for target in row:
            row[target] /= leaving
            sources[target] |= sources[node]
            sources[target] -= {node, target}
        for source in sources[node]:
            onward = rows[source]
            share = onward.pop(node)
            pays[source] += share * pays[node]
            leaks[source] += share * leaks[node]
            for target, chance in row.items():
                onward[target] = onward.get(target, 0.0) + share * chance
            onward.pop(source, None)
        sources[node].clear()  # freeing them all at the end would be one long pause
        removed.append(node)
        work += links + 20
        if work >= _SLICE:
            work = 0
            yield len(removed) / len(rows)

    for count, node in enumerate(reversed(removed), 1):
        for target, chance in rows[node].items():
            pays[node] += chance * pays[target]
        rows[node].clear()
        if count % 500 == 0:
            yield 1.0
    return pays
