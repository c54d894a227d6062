"""Brings a database to this release's format."""

import logging
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import DBAPIError

from drillbook.errors import Conflict, DrillbookError, Unavailable
from drillbook.settings import bundled
from drillbook.store.runner import Database

if TYPE_CHECKING:
    from alembic.config import Config

HEAD = "0014"
"""The newest migration. Knowing it spares a warm start the import of Alembic."""

log = logging.getLogger("drillbook")


def bring_up_to_date(database: Database, *, backup: bool = True) -> None:
    try:
        with database.engine.connect() as connection:
            if _version(connection) != HEAD:
                _upgrade(database, connection, backup)
            _use_wal(connection)
    except DBAPIError as error:
        raise Unavailable(f"The database cannot be opened: {error.orig}") from None


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled("alembic")).replace("%", "%%"))
    return config


def _version(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()


def _upgrade(database: Database, connection: Connection, backup: bool) -> None:
    from alembic import command
    from alembic.script import ScriptDirectory

    # Whoever else is starting now waits here, and then finds nothing left to do.
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(1)")
    config = alembic_config(connection)
    version = _version(connection)
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if version is not None and version not in known:
        raise Conflict(
            f"The database has format {version}, from a newer Drillbook than this one "
            f"(format {HEAD}). It was left untouched: upgrade Drillbook to open it."
        )
    if backup and version not in (None, HEAD):
        _back_up(database, f"format-{version}")
    command.upgrade(config, "head")
    connection.commit()


def _back_up(database: Database, label: str) -> None:
    try:
        path = database.backup_name(label)
        database.back_up(path)
    except (DrillbookError, OSError) as error:
        raise Unavailable(
            f"The database needs a migration, and was left untouched for want of a backup. {error} "
            "If you have a backup of your own, run `drillbook migrate --no-backup`."
        ) from None
    log.warning("Migrating the database to format %s. Its backup is %s", HEAD, path)


def _use_wal(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
