"""PostgreSQL: a pool of connections, each used by one thread at a time.

Writes read committed rows, and the locks of `Db` make those that touch the same things take turns.
"""

import asyncio
import os
import shutil
import subprocess
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import psycopg
from psycopg import errors
from psycopg.types.numeric import FloatLoader
from sqlalchemy import URL, create_engine, event, exc

from drillbook.errors import BadInput, Unavailable
from drillbook.settings import data_folder
from drillbook.store import backups
from drillbook.store.connection import Db
from drillbook.store.runner import (
    READERS,
    TIMEOUT,
    UNSTORABLE,
    Database,
    P,
    T,
    UseCase,
    unavailable,
)

_SHORT_CALLS = 8
_UNSTORABLE = (psycopg.DataError, errors.ProgramLimitExceeded, UnicodeEncodeError)
_OUTAGES = (
    psycopg.OperationalError,
    errors.ReadOnlySqlTransaction,
    exc.OperationalError,
    exc.TimeoutError,
)
# A peer that vanishes without a word is noticed within seconds, at both ends. Otherwise a
# request would hang, or a dead server would keep a course locked, for hours.
_CONNECTING = {
    "application_name": "drillbook",
    "client_encoding": "utf8",
    "connect_timeout": int(TIMEOUT),
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
_SESSION = f"""
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
    SET lock_timeout = {int(TIMEOUT * 1000)};
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""


def _prepare(connection: psycopg.Connection[Any], _: object) -> None:
    connection.adapters.register_loader("numeric", FloatLoader)  # sums and means, as in SQLite
    connection.execute(_SESSION)
    connection.commit()


def _reset(connection: psycopg.Connection[Any], *_: object) -> None:
    """These two go with the next BEGIN, and so cost no round trip."""
    connection.isolation_level = connection.read_only = None


class PostgreSQL(Database):
    def __init__(self, url: URL) -> None:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_size=READERS + _SHORT_CALLS,
            max_overflow=2,
            pool_timeout=TIMEOUT,
            pool_pre_ping=True,
            connect_args={k: v for k, v in _CONNECTING.items() if k not in url.query},
        )
        event.listen(engine, "connect", _prepare)
        event.listen(engine, "checkout", _reset)
        super().__init__(engine)
        self._short_calls = ThreadPoolExecutor(_SHORT_CALLS, "database")
        self._last_outage = (0.0, "")

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[Db]:
        try:
            with closing(self.engine.raw_connection()) as pooled:
                connection: Any = pooled.driver_connection
                try:
                    if not writing:
                        connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
                        connection.read_only = True
                    yield Db(connection, self.engine.dialect, self._cache, writing=writing)
                    connection.commit()
                finally:
                    if connection.closed:
                        pooled.invalidate()
        except _UNSTORABLE:
            raise BadInput(UNSTORABLE) from None
        except _OUTAGES as error:
            cause = str(error).partition("\n")[0]  # later lines may quote a row
            self._last_outage = time.monotonic(), cause
            raise unavailable(cause) from None

    async def write(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._short(True, use_case, args, kwargs)

    async def peek(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._short(False, use_case, args, kwargs)

    def _short(
        self, writing: bool, use_case: Callable[..., T], args: Any, kwargs: Any
    ) -> Awaitable[T]:
        """Runs on threads that no slow report can take up."""
        queued = time.monotonic()

        def call() -> T:
            # In an outage, those in line must not each wait out a timeout of their own.
            failed, cause = self._last_outage
            if failed > queued + 1:
                raise unavailable(cause)
            return self._call(writing, use_case, args, kwargs)

        return asyncio.get_running_loop().run_in_executor(self._short_calls, call)

    def backup_name(self, label: str) -> Path:
        data_folder().mkdir(parents=True, exist_ok=True)
        return backups.dated(data_folder() / "drillbook.dump", label)

    def back_up(self, path: Path) -> None:
        if not shutil.which("pg_dump"):
            raise Unavailable("A backup of PostgreSQL needs its pg_dump program on the PATH.")
        url = self.engine.url.set(drivername="postgresql")
        # Other users of the machine can read a command's arguments, but not its environment.
        password = url.password or url.query.get("password")
        address = url._replace(password=None).difference_update_query(["password"])
        with backups.new_file(path) as file:
            done = subprocess.run(
                ["pg_dump", "--format=custom", "--no-password", f"--file={file}", str(address)],
                env=os.environ | ({"PGPASSWORD": str(password)} if password else {}),
                capture_output=True,
                text=True,
            )
            if done.returncode:
                raise Unavailable(f"The backup failed. {done.stderr.strip()}")

    def close(self) -> None:
        self._short_calls.shutdown()
        super().close()
