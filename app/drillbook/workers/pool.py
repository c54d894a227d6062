"""A pool of threads in which accounts take turns."""

import asyncio
import threading
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from drillbook.errors import Throttled
from drillbook.workers import in_flight

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

MAX_WAITING = 500
"""Jobs of one account in one pool, other than for an exam."""
_PER_ACCOUNT = 2
"""Jobs of one account that run at once."""


class _Owner(NamedTuple):
    account: int | None
    exam: bool


class _Job(NamedTuple):
    call: Callable[[], Any]
    future: Future[Any]


class FairPool:
    """A free thread goes to an exam if one waits, and else to the account with the least running.

    Of equals, the one that has waited longest goes first. Beside `threads`, there is one more for
    exams alone, so that an exam need not wait for other work to end.
    """

    def __init__(self, threads: int, name: str) -> None:
        self._size = threads
        self._threads = ThreadPoolExecutor(threads + 1, name)
        self._lock = threading.Lock()
        self._waiting: dict[_Owner, deque[_Job]] = {}
        self._running = Counter[_Owner]()

    async def run(self, call: Callable[[], T], *, exam: bool = False) -> T:
        """For the account of the current request. If cancelled before its turn, it never runs."""
        request = in_flight.current.get()
        owner = _Owner(request.account if request else None, exam)
        future: Future[T] = Future()
        with self._lock:
            jobs = self._waiting.setdefault(owner, deque())
            if len(jobs) >= MAX_WAITING and owner.account is not None and not exam:
                raise Throttled(f"{MAX_WAITING} of your requests are already waiting.", 5)
            jobs.append(_Job(call, future))
            self._start_jobs()
        return await asyncio.wrap_future(future)

    def shutdown(self) -> None:
        with self._lock:
            waiting, self._waiting = self._waiting, {}
        for jobs in waiting.values():
            for job in jobs:
                job.future.cancel()
        self._threads.shutdown()

    def _start_jobs(self) -> None:
        while owner := self._next_owner():
            jobs = self._waiting.pop(owner)
            job = jobs.popleft()
            if jobs:
                self._waiting[owner] = jobs  # at the back of the line
            if job.future.set_running_or_notify_cancel():
                self._running[owner] += 1
                self._threads.submit(self._work, owner, job)

    def _next_owner(self) -> _Owner | None:
        if self._running.total() > self._size:
            return None
        others = sum(count for owner, count in self._running.items() if not owner.exam)
        ready = (
            owner
            for owner in self._waiting
            if self._running[owner] < _PER_ACCOUNT and (owner.exam or others < self._size)
        )
        return min(ready, key=lambda owner: (not owner.exam, self._running[owner]), default=None)

    def _work(self, owner: _Owner, job: _Job) -> None:
        try:
            job.future.set_result(job.call())
        except BaseException as error:
            job.future.set_exception(error)
        with self._lock:
            self._running -= Counter([owner])
            if owner in self._waiting:  # behind those who came while this job ran
                self._waiting[owner] = self._waiting.pop(owner)
            self._start_jobs()


_THREADS = FairPool(4, "work")


async def in_thread(function: Callable[[*Ts], T], *args: *Ts, exam: bool = False) -> T:
    """Calls a function beside the event loop. With `exam`, it goes before other work."""
    return await _THREADS.run(partial(function, *args), exam=exam)
