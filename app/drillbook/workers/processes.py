"""Other processes, for work that would hold up those who study if it shared their interpreter.

Unlike a thread, a process can be stopped: when its work is cancelled, or takes too long.
"""

import gc
import logging
import math
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar, TypeVarTuple

from drillbook.errors import DrillbookError, TooSlow, Unavailable
from drillbook.workers import in_flight
from drillbook.workers.pool import FairPool

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

MAX_SECONDS = 300
"""Processor time for one job, unless its caller says otherwise."""

_POOL = FairPool(3, "worker")
"""Each thread waits for one process, which starts when it is first needed."""
_CHECK_SECONDS = 0.1
_GRACE_SECONDS = 0.5
"""Cancelled work may finish within this time, since a new process costs more."""
_OUT_OF_TIME = 75
"""A worker's exit code."""

log = logging.getLogger("drillbook")


async def in_worker(
    function: Callable[[*Ts], T], *args: *Ts, exam: bool = False, seconds: float = MAX_SECONDS
) -> T:
    """Calls a function of a module. Its arguments and its result must pickle.

    With `exam`, it goes before other work. Past `seconds` of processor time, it raises `TooSlow`.
    """
    if not exam:
        in_flight.exclude_from_drain()
    cancelled = threading.Event()
    try:
        result: T = await _POOL.run(partial(_call, function, args, seconds, cancelled), exam=exam)
    finally:
        cancelled.set()
    return result


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, other_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(other_end,), daemon=True)
        self.process.start()
        other_end.close()


_idle: list[_Worker] = []


def _take_worker() -> _Worker:
    with suppress(IndexError):
        while True:
            if (worker := _idle.pop()).process.is_alive():
                return worker
    return _Worker()


def _call(function: Any, args: Any, seconds: float, cancelled: threading.Event) -> Any:
    worker = _take_worker()
    try:
        worker.pipe.send((function, args, seconds))
        while not worker.pipe.poll(_CHECK_SECONDS):
            if cancelled.is_set() and not worker.pipe.poll(_GRACE_SECONDS):
                worker.process.kill()
        result, error = worker.pipe.recv()
    except (EOFError, OSError):
        worker.process.join()
        if worker.process.exitcode == _OUT_OF_TIME:
            raise TooSlow(f"This takes more than {seconds:g} seconds to work out.") from None
        raise Unavailable("The work broke off, perhaps for lack of memory. Try again.") from None
    _idle.append(worker)
    if isinstance(error, str):
        log.error("A worker failed:\n%s", error)
        raise RuntimeError("A worker failed.")
    if error:
        raise error
    return result


class _Watchdog(threading.Thread):
    """Ends the worker when its time is up, or when the server is gone without telling it."""

    deadline = math.inf

    def run(self) -> None:
        server = multiprocessing.parent_process()
        while server and server.is_alive() and time.process_time() < self.deadline:
            server.join(_CHECK_SECONDS)
        os._exit(_OUT_OF_TIME)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    # By default, a seventh of grading would go to looking for cycles among the cached formulas.
    gc.set_threshold(50_000)
    watchdog = _Watchdog(daemon=True)
    watchdog.start()
    with suppress(EOFError, ConnectionError):
        while True:
            _answer(pipe, watchdog, *pipe.recv())


def _answer(
    pipe: Connection, watchdog: _Watchdog, function: Any, args: Any, seconds: float
) -> None:
    watchdog.deadline = time.process_time() + seconds
    try:
        pipe.send((function(*args), None))
    except DrillbookError as error:
        pipe.send((None, error))
    except Exception as error:  # as in the server's log: the place and the type, not the message
        pipe.send(
            (None, "".join([*traceback.format_tb(error.__traceback__), type(error).__name__]))
        )
    watchdog.deadline = math.inf
