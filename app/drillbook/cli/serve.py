"""`drillbook serve`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def serve(
    items: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            metavar="DIR",
            help="A course, or a folder of courses, loaded again as files are saved. "
            "By default, the bundled course.",
        ),
    ] = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    processes: Annotated[
        int,
        typer.Option(min=1, max=64, help="How many answer requests: on PostgreSQL, one a core."),
    ] = 1,
) -> None:
    """Migrate the database, load the items, and serve the pages and the API."""
    from drillbook.server import running
    from drillbook.settings import bundled, load_settings

    running.serve(
        load_settings(), items or bundled("items"), host, port, typer.echo, processes=processes
    )
