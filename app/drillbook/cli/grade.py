"""`drillbook grade`: JSON Lines of requests in, a line of grade for each out."""

from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def grade(
    file: Annotated[
        typer.FileText,
        typer.Argument(
            help='Lines of {"answer": SPEC, "response": ...}. Default: standard input.',
            # A stray byte then spoils its own line, not the whole run.
            encoding="utf-8-sig",
            errors="surrogateescape",
            show_default=False,
        ),
    ] = "-",  # type: ignore[assignment]
) -> None:
    """Grade responses against their answer specs. Needs no database."""
    from drillbook.authoring.grading_api.requests import grade_line

    for line in file:
        if line.strip():
            # echo flushes, so another program can hold the pipe open and ask one at a time.
            typer.echo(grade_line(line).model_dump_json().encode())
