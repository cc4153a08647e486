"""Shares a comparison's trials among the processor's cores."""

import os
import signal
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import Any

from rlcore.analysis.comparison import Comparison, Task
from rlcore.analysis.comparison.trial import Trial
from rlcore.analysis.jobs import Job
from rlcore.errors import InputError
from rlcore.learning.kinds import Whole
from rlcore.learning.settings import Setting

_MOST_CORES = 61  # all that Windows can wait for at once

CORES = Setting("cores", Whole(1, _MOST_CORES), "Cores", "How many cores to use, if not all.")

_QUEUED = 8  # trials for each core, so that a slow one leaves no core idle

_shared: dict[str, Any] = {}  # in a worker, the memory that it shares with the command


def usable_cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)  # a container may allow only a few
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, _MOST_CORES)


def running_on(cores: int, comparison: Comparison) -> Job[dict[str, Any]]:
    """`comparison.running()`, with the same result to the last bit."""
    cores = min(cores, comparison.size)
    if cores == 1:
        return (yield from comparison.running())

    context = get_context("spawn")  # the one way to start a process that every system has
    shares, stop = context.RawArray("d", cores * _QUEUED), context.RawValue("b")
    queue: deque[tuple[Task, int, Future[Trial | InputError]]] = deque()

    def record_oldest() -> Job[None]:
        task, slot, future = queue.popleft()
        if future.cancelled():
            return
        while True:
            yield comparison.progress + sum(shares) / comparison.size
            if wait([future], timeout=0.1).done:
                break
        shares[slot] = 0
        comparison.record(task, future.result())
        if isinstance(future.result(), InputError):  # its other seeds would take as long to fail
            for later, _, pending in queue:
                if later.variant == task.variant:
                    pending.cancel()

    with ProcessPoolExecutor(cores, context, _start_worker, (shares, stop)) as pool:
        try:
            for count, task in enumerate(comparison.tasks()):
                slot = count % len(shares)
                with _deaf_to_ctrl_c(count < cores):
                    queue.append((task, slot, pool.submit(_work, task, slot)))
                if len(queue) == len(shares):
                    yield from record_oldest()
            while queue:
                yield from record_oldest()
        finally:
            stop.value = True
    return comparison.as_json()


@contextmanager
def _deaf_to_ctrl_c(starting_worker: bool) -> Iterator[None]:
    """A new process inherits this, so Ctrl-C cannot catch it before it is ready."""
    before = signal.getsignal(signal.SIGINT)
    signal.signal(signal.SIGINT, signal.SIG_IGN if starting_worker else before)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _start_worker(shares: Any, stop: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command hears it, and sets `stop`
    _shared.update(shares=shares, stop=stop)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A command that is killed outright cannot tell its workers."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(task: Task, slot: int) -> Trial | InputError:
    job = task.work()
    try:
        while not _shared["stop"].value:
            _shared["shares"][slot] = next(job)
    except StopIteration as done:
        outcome: Trial | InputError = done.value
        return outcome
    return InputError("Stopped.")
