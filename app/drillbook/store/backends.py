"""Opens a database with the back end that its URL names."""

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from drillbook.errors import BadInput
from drillbook.store.migrate import bring_up_to_date
from drillbook.store.runner import Database
from drillbook.store.sqlite import SQLite


def open_database(address: str, *, migrate: bool = True, create: bool = True) -> Database:
    """Opens the database at an SQLAlchemy URL, creating or migrating it as needed."""
    database = _connect(_parse(address), create)
    if migrate:
        try:
            bring_up_to_date(database)
        except BaseException:
            database.close()
            raise
    return database


def _parse(address: str) -> URL:
    try:
        return make_url(address)
    except (ArgumentError, ValueError):
        raise BadInput("The database URL should look like sqlite:///drillbook.db.") from None


def _connect(url: URL, create: bool) -> Database:
    backend = url.get_backend_name()
    if backend == "sqlite":
        return SQLite(url, create)
    if backend in ("postgresql", "postgres"):
        try:
            from drillbook.store.postgres import PostgreSQL
        except ImportError:
            raise BadInput('PostgreSQL needs its driver: pip install ".[postgres]"') from None
        return PostgreSQL(url)
    raise BadInput(f"Drillbook runs on SQLite and PostgreSQL, not on {backend}.")
