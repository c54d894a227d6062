"""Other processes, for work that would hold up those who study if it shared their interpreter."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from functools import cache
from typing import Any, TypeVar, TypeVarTuple

from drillbook.contracts.problem import ProblemDocument, status_of
from drillbook.errors import DrillbookError, Unavailable

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_PROCESSES = 3
"""At most. Each starts when it is first needed."""


async def in_worker(function: Callable[[*Ts], T], *args: *Ts) -> T:
    """Calls a function of a module. Its arguments and its result must pickle."""
    try:
        outcome = await asyncio.wrap_future(_pool().submit(_call, function, args))
    except BrokenProcessPool:
        _pool.cache_clear()
        raise Unavailable("The work broke off, perhaps for lack of memory. Try again.") from None
    if isinstance(outcome, ProblemDocument):
        raise outcome.error()
    return outcome


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(_PROCESSES, multiprocessing.get_context("spawn"), _start)


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed cannot tell its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _call(function: Callable[..., T], args: tuple[Any, ...]) -> T | ProblemDocument:
    try:
        return function(*args)
    except DrillbookError as error:  # those with arguments of their own do not survive pickling
        return ProblemDocument.of(status_of(error), str(error), error)
