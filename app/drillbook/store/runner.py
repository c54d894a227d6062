"""The one owner of transactions. A use case is a plain function that it gives a connection."""

import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Engine

from drillbook.errors import Unavailable
from drillbook.store.connection import Db
from drillbook.workers.pool import FairPool

P = ParamSpec("P")
T = TypeVar("T")
UseCase = Callable[Concatenate[Db, P], T]

TIMEOUT = 5.0
"""Seconds to wait for a locked or absent database before giving up."""

READERS = 4
"""Slow reads that may run at once."""

UNSTORABLE = "The request holds a character or a number that cannot be stored."

log = logging.getLogger("drillbook")


@lru_cache(maxsize=8)
def _log_once(cause: str, minute: float) -> None:
    log.warning("The database is unavailable: %s", cause)


def unavailable(cause: object) -> Unavailable:
    _log_once(str(cause), time.monotonic() // 60)
    return Unavailable("The database cannot be used just now. Please try again in a moment.")


class Database(ABC):
    """Runs use cases, each in a transaction that is durable before its result is returned."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._cache: dict[Hashable, Any] = {}
        self._readers = FairPool(READERS, "reader")

    @abstractmethod
    def transaction(self, *, writing: bool = True) -> AbstractContextManager[Db]:
        """A transaction that blocks: for commands and threads, never the event loop."""

    def run(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """A write that blocks."""
        return self._call(True, use_case, args, kwargs)

    @abstractmethod
    async def write(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """A short write. Other writes wait for it, so slow work is done before or in pieces."""

    async def read(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """A read of one consistent state, in a thread: it may take its time."""
        return await self._readers.run(partial(self._call, False, use_case, args, kwargs))

    @abstractmethod
    async def peek(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """A read of a few rows by their keys."""

    @abstractmethod
    def backup_name(self, label: str) -> Path:
        """Where a backup goes unless it is told otherwise."""

    @abstractmethod
    def back_up(self, path: Path) -> None:
        """Writes one consistent state to a new file, while others go on writing."""

    def close(self) -> None:
        self._readers.shutdown()
        self.engine.dispose()

    def _call(self, writing: bool, use_case: Callable[..., T], args: Any, kwargs: Any) -> T:
        with self.transaction(writing=writing) as db:
            return use_case(db, *args, **kwargs)
