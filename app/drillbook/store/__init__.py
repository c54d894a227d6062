"""Tables, queries and transactions."""

from drillbook.store.backends import open_database
from drillbook.store.connection import Db, Query, Row
from drillbook.store.runner import Database

__all__ = ["Database", "Db", "Query", "Row", "open_database"]
