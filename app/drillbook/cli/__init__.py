"""The `drillbook` command. Commands import what they need when they run, so help is quick."""

import gc
import io
import os
import sys
from typing import Any

import typer

from drillbook.cli import database, demo, evaluate, exchange, grade, items, serve, users
from drillbook.errors import DrillbookError


def _write_any_character() -> None:
    """Windows gives redirected output an old code page, which lacks most of the items' symbols."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


class _Commands(typer.Typer):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        # Our arrays are small: NumPy's own threads would only spin, and take cores from other work.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # By default, a third of the start would go to looking for cycles among what is imported.
        gc.set_threshold(50_000)
        _write_any_character()
        try:
            return super().__call__(*args, **kwargs)
        except (DrillbookError, OSError) as error:
            print(f"drillbook: {error}", file=sys.stderr)
            sys.exit(1)


app = _Commands(
    help="Spaced repetition in which every review is a fresh, machine-graded problem.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"max_content_width": 100},
)

for _module in serve, demo, users, items, grade, exchange, evaluate, database:
    app.add_typer(_module.app)
