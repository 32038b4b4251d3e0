"""Numbered pieces of work, on all cores."""

import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")
_MOST_AHEAD = 1000


def in_parallel(work: Callable[[int], T], count: int, jobs: int | None = None) -> Iterator[T]:
    """The results of 0, 1 and so on, in order. Raises `BrokenExecutor` if a process dies.

    Not `multiprocessing.Pool`, which waits for ever when a process dies, and may after an error.
    """
    # Ctrl-C ends the workers at once, and without a traceback.
    interrupts = signal.SIGINT, signal.SIG_DFL
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=interrupts)
    ahead: deque[Future[T]] = deque()
    try:
        for number in range(count):
            ahead.append(pool.submit(work, number))
            if len(ahead) > _MOST_AHEAD:
                yield ahead.popleft().result()
        yield from map(Future.result, ahead)
    finally:
        pool.shutdown(cancel_futures=True)
