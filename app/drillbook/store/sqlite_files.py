"""The files of an SQLite database: noticing when they are deleted or replaced, and copying them."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

Identity = tuple[int, int] | None


def make_durable(connection: sqlite3.Connection) -> None:
    """A commit then waits for the disk. On macOS, a plain fsync stops at the drive's cache."""
    connection.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON")


def identity(name: str) -> Identity:
    """The file's device and inode. A rename keeps them, and an open file's are never reused."""
    try:
        status = os.stat(name)  # noqa: PTH116 (this runs after every commit)
    except OSError:
        return None
    return status.st_dev, status.st_ino


class OpenFiles:
    """The database, its write-ahead log and that log's index, as a connection has opened them.

    SQLite goes on writing to files that were deleted or replaced, where nobody will read them.
    """

    def __init__(self, path: Path) -> None:
        self._names = [f"{path}{suffix}" for suffix in ("", "-wal", "-shm")]
        self._identities = list(map(identity, self._names))

    def in_place(self) -> bool:
        return list(map(identity, self._names)) == self._identities

    def database_in_place(self) -> bool:
        return identity(self._names[0]) == self._identities[0]

    def remove_log(self) -> None:
        """SQLite would apply a log that is left behind to whatever file takes the old name."""
        for name, opened in zip(self._names[1:], self._identities[1:], strict=True):
            if identity(name) == opened:
                Path(name).unlink(missing_ok=True)


def copy(source: sqlite3.Connection, path: Path) -> None:
    """Writes one consistent state, while others go on writing, as a file that needs no log."""
    with closing(sqlite3.connect(path)) as target:
        make_durable(target)
        source.backup(target)
        target.execute("PRAGMA journal_mode=DELETE")
        (finding,) = target.execute("PRAGMA quick_check(1)").fetchone()
        if finding != "ok":
            raise sqlite3.DatabaseError(f"the database is damaged: {finding}")
