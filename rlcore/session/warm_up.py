"""Runs that are thrown away, so that a learner's first training is as quick as the later ones.

A browser optimises the interpreter for the work that it has seen, and begins again, at half speed,
whenever it meets more. That takes a few rounds, which can pass while the lesson is being read.
"""

from collections.abc import Iterator

from rlcore.session.lab import Lab

_RUNS = 8  # about half a second in all


def slices() -> Iterator[None]:
    lab = Lab()
    for _ in range(_RUNS):
        lab.exchange([{"do": "open", "lesson": "maze", "settings": {}}])
        lab.exchange([{"do": "train", "episodes": "3000"}])
        while lab.busy:
            yield
            lab.work()
            lab.exchange([])
        yield
