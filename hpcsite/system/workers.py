"""Share a long list of independent tasks among a few forked copies of this process."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from hpcsite.model.errors import HpcsiteError
from hpcsite.system import notices

Item = TypeVar("Item")
Result = TypeVar("Result")

ITEMS_EACH = 20
MAX_WORKERS = 4  # login nodes are shared
_LARGEST_CHUNK = 16

_function: Callable[[Any], Any]  # set in each worker, which inherits it, so that it need not be picklable


def parallel_map(function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """Map a function that changes nothing over items that, like its results, can be pickled.

    The notices that it tells in a worker are told again here, before its result.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
    count = min(cores, MAX_WORKERS, len(items) // ITEMS_EACH)
    if count < 2:
        yield from map(function, items)
        return
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    try:
        pool = ProcessPoolExecutor(count, multiprocessing.get_context("fork"), _prepare_worker, (function,))
        results = pool.map(_call, _chunks(items, count))
    except (OSError, RuntimeError):
        # Login nodes limit the number of processes. Those that did start would wait for work for ever.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        yield from map(function, items)
        return
    try:
        for chunk, heard in results:
            for notice in heard:
                notices.tell(notice)
            yield from chunk
    except BrokenProcessPool:
        raise HpcsiteError("a worker process was killed; `taskset -c 0 hpcsite ...` runs without workers") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _chunks(items: Sequence[Item], workers: int) -> Iterator[Sequence[Item]]:
    """Yield large chunks at first, as each costs a message, and then smaller ones, so that the workers end together."""
    start = 0
    while start < len(items):
        size = min(_LARGEST_CHUNK, 1 + (len(items) - start) // (4 * workers))
        yield items[start : start + size]
        start += size


def _prepare_worker(function: Callable[[Item], Result]) -> None:
    import signal
    import threading

    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent shuts the pool down
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """End this worker when its parent is killed, which the pool by itself does not."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _call(chunk: Sequence[object]) -> tuple[list[Any], list[str]]:
    heard: list[str] = []
    with notices.listening(heard.append):
        return list(map(_function, chunk)), heard
