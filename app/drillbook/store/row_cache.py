"""Rows that every request reads and few change, such as whose token it has. For SQLite only.

A row is never stale. Triggers empty the cache when its own connection changes one of `TABLES`, and
SQLite's `data_version` tells when any other connection has committed.
"""

import sqlite3
from collections.abc import Hashable
from itertools import product
from typing import Any

TABLES = ("account", "credential", "enrolment", "course")
MAX_ROWS = 20_000


class RowCache:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.rows: dict[Hashable, Any] = {}
        self._version = None
        self._changed = False
        connection.create_function("note_change", 0, self._note_change)
        for table, event in product(TABLES, ("INSERT", "UPDATE", "DELETE")):
            connection.execute(
                f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON {table} "
                "BEGIN SELECT note_change(); END"
            )

    def _note_change(self) -> None:
        self.rows.clear()
        self._changed = True

    def begin(self) -> None:
        """Call first in each transaction."""
        ((version,),) = self._connection.execute("PRAGMA data_version")
        if version != self._version or len(self.rows) > MAX_ROWS:
            self.rows.clear()
        self._version, self._changed = version, False

    def keep(self, key: Hashable, row: Any) -> None:
        if row and not self._changed:  # a change may yet be rolled back
            self.rows[key] = row
