"""Moves an installation to PostgreSQL."""

from collections.abc import Callable
from contextlib import closing
from typing import Any

from sqlalchemy import Connection, Table, exists, func, select
from sqlalchemy.exc import DBAPIError

from drillbook.errors import BadInput, Conflict, Unavailable
from drillbook.store.backends import open_database
from drillbook.store.connection import Db, Query
from drillbook.store.migrate import bring_up_to_date
from drillbook.store.runner import Database
from drillbook.store.tables import metadata


def copy_database(source: Database, address: str, copied: Callable[[str, int], None]) -> None:
    """Copies one consistent state into an empty database, in one transaction."""
    if not address.startswith("postgres"):
        raise BadInput("The target should look like postgresql://USER@HOST/DATABASE.")
    with closing(open_database(address, migrate=False)) as target:
        bring_up_to_date(target)
        driver_error = target.engine.dialect.loaded_dbapi.Error
        try:
            with source.transaction(writing=False) as db, target.engine.begin() as connection:
                _claim(connection)
                for table in metadata.sorted_tables:
                    copied(table.name, _fill(connection, table, db))
                    _continue_numbering(connection, table)
                connection.exec_driver_sql(f"ANALYZE {_names(connection)}")
        except (DBAPIError, driver_error) as error:
            cause = getattr(error, "orig", error)
            raise Unavailable(f"Nothing was copied: {cause}") from None


def _names(connection: Connection) -> str:
    return ", ".join(
        map(connection.dialect.identifier_preparer.format_table, metadata.sorted_tables)
    )


def _claim(connection: Connection) -> None:
    connection.exec_driver_sql(f"LOCK TABLE {_names(connection)}")
    for table in metadata.sorted_tables:
        if connection.scalar(select(exists().select_from(table))):
            raise Conflict(
                f"The target is not empty: it has rows in {table.name}. Nothing was copied. "
                "Copy into a new database, before any server has started on it."
            )


def _fill(connection: Connection, table: Table, source: Db) -> int:
    quote = connection.dialect.identifier_preparer.quote
    columns = ", ".join(quote(column.name) for column in table.c)
    driver: Any = connection.connection.driver_connection
    with driver.cursor() as cursor:
        # As text, in which PostgreSQL reads SQLite's 0 and 1 as booleans.
        with cursor.copy(f"COPY {quote(table.name)} ({columns}) FROM STDIN") as copy:
            for row in source.stream(Query(select(table))):
                copy.write_row([_without_nul(value) for value in row])
        return int(cursor.rowcount)


def _without_nul(value: object) -> object:
    """SQLite's text can hold the NUL character, and PostgreSQL's cannot."""
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value


def _continue_numbering(connection: Connection, table: Table) -> None:
    if (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        connection.execute(select(func.setval(sequence, func.max(column))))
