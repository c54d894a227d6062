"""`drillbook backup`, `migrate` and `copy-database`."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from drillbook.store import Database

app = typer.Typer()


def opened(**options: bool) -> "closing[Database]":
    """The database that the settings name. `options` are those of `open_database`."""
    from drillbook.settings import load_settings
    from drillbook.store import open_database

    return closing(open_database(load_settings().database_url, **options))


@app.command()
def backup(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FILE]", help="A new file, or a folder. By default, beside the database."
        ),
    ] = None,
) -> None:
    """Copy the database to a file, also while a server runs on it, and print the file's name."""

    with opened(migrate=False, create=False) as database:
        if file is None or file.is_dir():
            usual = database.backup_name("backup")
            file = file / usual.name if file else usual
        database.back_up(file)
    typer.echo(file)


@app.command()
def migrate(
    backup: Annotated[bool, typer.Option(help="Back up before changing anything.")] = True,
) -> None:
    """Bring the database to this release's format, as `serve` does when it starts."""
    from drillbook.store.migrate import HEAD, bring_up_to_date

    with opened(migrate=False) as database:
        bring_up_to_date(database, backup=backup)
    typer.echo(f"The database has format {HEAD}.")


@app.command("copy-database")
def copy_database(
    target: Annotated[
        str, typer.Argument(metavar="URL", help="Such as postgresql://USER@HOST/DATABASE.")
    ],
) -> None:
    """Copy everything into an empty PostgreSQL database. Stop the server first."""
    from drillbook.store import copying

    with opened(create=False) as source:
        copying.copy_database(source, target, lambda name, rows: typer.echo(f"{name}\t{rows}"))
    typer.echo("Copied. Set DRILLBOOK_DATABASE_URL to the new address, and start the server.")
