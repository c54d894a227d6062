"""The requests that this server has received and not yet answered."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

from drillbook.errors import BadInput, Unavailable

T = TypeVar("T")

DRAIN_SECONDS = 60
"""How long `drain` waits before it gives up."""
_POLL_SECONDS = 0.02


@dataclass(eq=False)
class Traffic:
    """The requests of one server process."""

    clock: Callable[[], float]
    read_delay: Callable[[], float] = lambda: 0.0
    """Every request that reached the machine more than so many seconds ago has been read."""
    writing: set["Request"] = field(default_factory=set)
    """Those that may yet store something."""
    settled_elsewhere: Callable[[], float] = lambda: math.inf
    """The earliest `settled` among the server's other processes."""

    def settled(self) -> float:
        """Every request that reached this process before this time has been dealt with."""
        return min([self.clock() - self.read_delay(), *(each.arrived for each in self.writing)])


@dataclass(eq=False, slots=True)
class Request:
    traffic: Traffic
    arrived: float
    """When its last byte reached the machine."""
    disconnected: Callable[[], Awaitable[object]]
    """Returns once the caller has hung up."""
    account: int | None = None
    """Known once the caller is identified."""


current: ContextVar[Request | None] = ContextVar("request", default=None)


def now(default: float) -> float:
    """The time at this instant, where `Caller.now` is that of the request's arrival.

    Outside a request there is no clock, so it is `default`.
    """
    request = current.get()
    return request.traffic.clock() if request else default


def exclude_from_drain() -> None:
    """Says that the current request holds no answer to a quiz, so that no `drain` waits for it."""
    if request := current.get():
        request.traffic.writing.discard(request)


async def drain(before: float) -> None:
    """Waits until every other request that reached this server by that time has been dealt with.

    That includes requests that the server has yet to accept or read, in any of its processes. A
    time in the future counts as now. Raises `Unavailable` if the server stays too busy.
    """
    request = current.get()
    if request is None:
        return
    exclude_from_drain()  # or two that drain at once would wait for each other
    traffic, began = request.traffic, time.monotonic()
    age = max(traffic.clock() - before, 0)
    latest = min(before, traffic.clock())
    while True:
        waited = time.monotonic() - began
        all_read = traffic.read_delay() <= age + waited
        done_here = all_read and all(other.arrived > before for other in traffic.writing)
        if done_here and traffic.settled_elsewhere() > latest:
            return
        if waited > DRAIN_SECONDS:
            raise Unavailable("The server is still saving answers that came in time. Try again.")
        await asyncio.sleep(_POLL_SECONDS)


async def until_hang_up(work: Coroutine[Any, Any, T]) -> T:
    """Does work that stores nothing, and cancels it if the caller hangs up."""
    request = current.get()
    if request is None:
        return await work
    exclude_from_drain()
    task, hang_up = asyncio.create_task(work), asyncio.ensure_future(request.disconnected())
    try:
        await asyncio.wait([task, hang_up], return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            raise BadInput("The request broke off.")
        return task.result()
    finally:
        task.cancel()
        hang_up.cancel()
