"""Calls on one connection, which queue up and then run together.

A batch shares one transaction, and so one wait for the disk. Running the same code many times in a
row also keeps it in the processor's caches, which under load saves a sixth of a review's time.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from drillbook.store.runner import TIMEOUT, unavailable

_RETRY_SECONDS = 0.01


class Call(NamedTuple):
    use_case: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    future: "asyncio.Future[Any]"
    deadline: float


Outcomes = list[tuple[Any, Exception | None]]
"""For each call of a batch, its result or its error."""


class Locked(Exception):
    """Someone else holds a lock on the database, so the batch has done nothing."""


class Batches:
    """Reads and writes take turns. If `run` raises, that is the error of every call in it."""

    def __init__(self, run: Callable[[list[Call], bool], Awaitable[Outcomes]]) -> None:
        self._run = run
        self._waiting: dict[bool, list[Call]] = {False: [], True: []}
        self._task: asyncio.Task[None] | None = None

    def add(
        self, writing: bool, use_case: Callable[..., Any], args: Any, kwargs: Any
    ) -> "asyncio.Future[Any]":
        loop = asyncio.get_running_loop()
        call = Call(use_case, args, kwargs, loop.create_future(), time.monotonic() + TIMEOUT)
        self._waiting[writing].append(call)
        if not self._task or self._task.done():
            self._task = loop.create_task(self._work())
        return call.future

    async def _work(self) -> None:
        while any(self._waiting.values()):
            for writing, waiting in self._waiting.items():
                batch = [call for call in waiting if not call.future.done()]
                waiting.clear()
                if batch:
                    await self._settle(batch, writing)

    async def _settle(self, batch: list[Call], writing: bool) -> None:
        try:
            outcomes = await self._run(batch, writing)
        except Locked as locked:
            now = time.monotonic()
            self._waiting[writing][:0] = [call for call in batch if now < call.deadline]
            batch = [call for call in batch if now >= call.deadline]
            outcomes = [(None, unavailable(locked)) for _ in batch]
            await asyncio.sleep(_RETRY_SECONDS)
        except Exception as error:
            outcomes = [(None, error)] * len(batch)
        for call, (result, failure) in zip(batch, outcomes, strict=True):
            if call.future.done():  # cancelled meanwhile
                continue
            if failure is None:
                call.future.set_result(result)
            else:
                call.future.set_exception(failure)
