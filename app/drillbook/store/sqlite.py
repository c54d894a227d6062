"""SQLite: one writer on the event loop, which commits together whatever has queued up."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, create_engine, event

from drillbook.errors import BadInput, DrillbookError, NotFound, Unavailable
from drillbook.store import backups, migrate, sqlite_files
from drillbook.store.batches import Batches, Call, Locked, Outcomes
from drillbook.store.connection import Db
from drillbook.store.row_cache import RowCache
from drillbook.store.runner import TIMEOUT, UNSTORABLE, Database, P, T, UseCase, log, unavailable

_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_FILE_CHECK_SECONDS = 0.05
"""How often reads check that the files were not replaced. Every commit checks too."""


def _code(error: BaseException) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _translated(error: Exception) -> Exception:
    if _code(error) in _OUTAGES:
        return unavailable(error)
    if isinstance(error, UnicodeEncodeError | OverflowError):
        return BadInput(UNSTORABLE)
    return error


def _has_our_format(connection: sqlite3.Connection) -> bool:
    listed = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'")
    return bool(listed.fetchall()) and connection.execute(
        "SELECT version_num FROM alembic_version"
    ).fetchall() == [(migrate.HEAD,)]


class SQLite(Database):
    def __init__(self, url: URL, create: bool) -> None:
        if url.database in (None, "", ":memory:"):
            raise BadInput("Answers must outlive the server: give SQLite a file, not memory.")
        self.path = Path(str(url.database)).expanduser().resolve()
        if not self.path.exists():
            if not create:
                raise NotFound(f"There is no database at {self.path}.")
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)
        url = URL.create("sqlite", database=str(self.path))
        super().__init__(create_engine(url))
        event.listen(self.engine, "connect", lambda opened, _: sqlite_files.make_durable(opened))
        self._batches = Batches(self._run_batch)
        self._committer = ThreadPoolExecutor(1, "commit")
        self._writer: sqlite3.Connection
        self._db: Db
        self._files: sqlite_files.OpenFiles | None = None
        """The files that the writer has open, or None if it is closed."""
        self._next_file_check = 0.0
        self._idle_readers: list[sqlite3.Connection] = []
        self._keeping = threading.Lock()
        """So that no reader is kept just as the writer's files are given up."""

    def _ensure_writer(self) -> None:
        """Opens the writer, or opens it again if other files have taken the path."""
        if self._files and not self._files.in_place():
            self._close_writer(self._files)
        if not self._files:
            self._open_writer()
        self._next_file_check = time.monotonic() + _FILE_CHECK_SECONDS

    def _open_writer(self) -> None:
        writer = self._connect(timeout=0)
        try:
            # Another file may have taken the name, or one that is not yet whole.
            if not _has_our_format(writer):
                raise unavailable(f"{self.path} is not in this release's format; restart on it")
            writer.executescript("PRAGMA journal_mode=WAL; SELECT 1 FROM alembic_version")
            # Each learner's few pages stay in memory, and are copied out of the log less often.
            writer.executescript("PRAGMA cache_size=-16000; PRAGMA wal_autocheckpoint=4000")
            self._row_cache = RowCache(writer)
        except BaseException:
            writer.close()
            raise
        self._cache.clear()
        db = partial(Db, writer, self.engine.dialect, self._cache, row_cache=self._row_cache)
        self._writer, self._db, self._peeking = writer, db(writing=True), db(writing=False)
        self._files = sqlite_files.OpenFiles(self.path)

    def _close_writer(self, files: sqlite_files.OpenFiles) -> None:
        """Closes the writer, whose open files may be the last place where some answers are."""
        busy, _, _ = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if busy:
            raise unavailable(f"{self.path} was deleted or replaced, and is still being read")
        if not files.database_in_place():
            self._rescue()
        files.remove_log()
        with self._keeping:
            self._files = None
        self._close_readers()
        self._writer.close()

    def _rescue(self) -> None:
        path = self.backup_name("rescued")
        try:
            with backups.new_file(path) as file:
                sqlite_files.copy(self._writer, file)
        except (DrillbookError, OSError, sqlite3.Error) as error:
            log.error("%s was deleted or replaced, and cannot be rescued: %s", self.path, error)
        else:
            log.error("%s was deleted or replaced. What it held is in %s", self.path, path)

    def _check_files(self) -> None:
        if self._files and not self._files.in_place():
            self._next_file_check = 0.0
            raise unavailable(f"{self.path} or its log was deleted or replaced")

    def _connect(self, timeout: float) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self.path.as_uri()}?mode=rw",
            uri=True,
            timeout=timeout,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=512,
        )
        try:
            sqlite_files.make_durable(connection)
            connection.executescript("PRAGMA foreign_keys=ON; PRAGMA temp_store=MEMORY")
        except BaseException:
            connection.close()
            raise
        return connection

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[Db]:
        self._check_files()
        try:
            with closing(self._connect(TIMEOUT)) if writing else self._reader() as connection:
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield Db(connection, self.engine.dialect, self._cache, writing=writing)
                connection.execute("COMMIT")
        except Exception as error:
            raise _translated(error) from error.__cause__
        self._check_files()

    @contextmanager
    def _reader(self) -> Iterator[sqlite3.Connection]:
        """Kept for the next read while the writer is open: a new one must parse the schema."""
        files = self._files
        try:
            connection = self._idle_readers.pop()
        except IndexError:
            connection = self._connect(TIMEOUT)
            connection.execute("PRAGMA query_only=ON")
        try:
            yield connection
        except BaseException:
            connection.close()
            raise
        with self._keeping:
            if files and files is self._files:
                self._idle_readers.append(connection)
            else:
                connection.close()

    def _close_readers(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle_readers.pop().close()

    async def read(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            if not (self._files and self._writer.in_transaction):  # a commit checks by itself
                self._ensure_writer()
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_BUSY:  # which the reader can wait out
                raise _translated(error) from None
        return await super().read(use_case, *args, **kwargs)

    async def peek(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        result: T = await self._batches.add(False, use_case, args, kwargs)
        return result

    async def write(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        result: T = await self._batches.add(True, use_case, args, kwargs)
        return result

    async def _run_batch(self, batch: list[Call], writing: bool) -> Outcomes:
        try:
            if time.monotonic() > self._next_file_check:
                self._ensure_writer()
            execute, changes = self._writer.execute, self._writer.total_changes
            execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                self._row_cache.begin()
                outcomes = [self._run(writing, call) for call in batch]
                if self._writer.total_changes != changes:
                    # Meanwhile, the loop reads requests, draws and grades.
                    await asyncio.wrap_future(self._committer.submit(execute, "COMMIT"))
            finally:
                if self._writer.in_transaction:
                    execute("ROLLBACK")  # `rollback()` would compile the statement each time
        except Exception as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                raise Locked(error) from None
            raise _translated(error) from error.__cause__
        if writing:
            self._check_files()
        return outcomes

    def _run(self, writing: bool, call: Call) -> tuple[Any, Exception | None]:
        execute, db = self._writer.execute, self._db if writing else self._peeking
        if writing:
            execute("SAVEPOINT call")
        outcome: tuple[Any, Exception | None]
        try:
            outcome = call.use_case(db, *call.args, **call.kwargs), None
        except Exception as error:
            if _code(error) in _OUTAGES:  # SQLite may have undone the whole batch
                raise
            if writing:
                execute("ROLLBACK TO call")
            outcome = None, _translated(error)
        if writing:
            execute("RELEASE call")
        return outcome

    def backup_name(self, label: str) -> Path:
        return backups.dated(self.path, label)

    def back_up(self, path: Path) -> None:
        try:
            with closing(self._connect(TIMEOUT)) as source, backups.new_file(path) as file:
                sqlite_files.copy(source, file)
        except sqlite3.Error as error:
            raise Unavailable(f"The backup failed: {error}.") from None

    def close(self) -> None:
        super().close()
        self._committer.shutdown()
        self._close_readers()
        if self._files and not self._files.in_place():
            self._close_writer(self._files)
        elif self._files:
            self._writer.close()
