"""`drillbook import`, `export` and `push`: question banks and courses, in and out."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from drillbook.cli.database import opened

if TYPE_CHECKING:
    from drillbook.client import Client

app = typer.Typer()

_NAMED = 5
_AsJson = Annotated[bool, typer.Option("--json", help="Report in JSON, with every note.")]
_Token = Annotated[
    str | None, typer.Option(envvar="DRILLBOOK_TOKEN", help="An instructor's token for the server.")
]
_Named = Iterable[tuple[str, str]]


class FileFormat(StrEnum):
    FOLDER = "folder"
    MOODLE_XML = "moodle-xml"
    QTI = "qti"


@app.command("import")
def import_(
    file: Annotated[
        Path,
        typer.Argument(
            help="Moodle XML, GIFT, a Canvas export, an Anki package or text, CSV or a workbook.",
            exists=True,
            dir_okay=False,
        ),
    ],
    out: Annotated[Path, typer.Option(help="The course folder to write to.", file_okay=False)],
    as_json: _AsJson = False,
) -> None:
    """Turn a question bank into YAML items. Importing it again updates them."""
    from rich.console import Console
    from rich.progress import Progress

    from drillbook.exchange.folder import import_file

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Importing", total=None)
        result = import_file(
            file, out, lambda done, total: bar.update(task, completed=done, total=total)
        )
    if as_json:
        _report_json(result.skipped, result.notes, imported=len(result.items), format=result.format)
    else:
        _report(result.skipped, result.notes)
        counts = f"{len(result.items)} imported, {len(result.skipped)} skipped"
        typer.echo(f"{file.name} ({result.format}) into {out}: {counts}.")


@app.command()
def export(
    out: Annotated[Path, typer.Option(help="The folder, or a platform's file, to write.")],
    course: Annotated[
        str | None,
        typer.Argument(
            help="A stored course's id; by default, the only one. "
            "For a platform it may be a folder, and is by default the bundled course."
        ),
    ] = None,
    format: Annotated[
        FileFormat, typer.Option(help="Drillbook's own, for Moodle, or a zip for Canvas.")
    ] = FileFormat.FOLDER,
    variants: Annotated[
        int, typer.Option(min=1, max=1000, help="For a platform: variants of each item.")
    ] = 5,
    url: Annotated[
        str | None, typer.Option(help="Read a server, instead of the local database.")
    ] = None,
    token: _Token = None,
    force: Annotated[
        bool, typer.Option("--force", help="Write over the files of a folder that has some.")
    ] = False,
    as_json: _AsJson = False,
) -> None:
    """Write a stored course back as a folder, or fixed variants for another platform."""
    import tempfile

    from drillbook.errors import BadInput
    from drillbook.exchange.exporter import export_course, load_course
    from drillbook.exchange.folder import write_folder, write_whole
    from drillbook.settings import bundled

    if format is FileFormat.FOLDER:
        visible = out.exists() and any(not f.name.startswith(".") for f in out.iterdir())
        if visible and not force:
            raise BadInput(f"{out} has files already. Choose another folder, or add --force.")
        files, count, notes = _fetch(course, url, token)
        write_folder(out, files)
        skipped: _Named = []
        summary = f"{count} items written"
    else:
        with tempfile.TemporaryDirectory() as scratch:
            if url or (course and not Path(course).exists()):
                write_folder(folder := Path(scratch), _fetch(course, url, token)[0])
            else:
                folder = Path(course or bundled("items"))
            result = export_course(load_course(folder), format.value, variants)
        out.parent.mkdir(parents=True, exist_ok=True)
        write_whole(out, result.data)
        count, skipped, notes = result.questions, result.skipped, result.notes
        summary = f"{count} questions written, {len(result.skipped)} skipped"
    if as_json:
        _report_json(skipped, notes, exported=count)
    else:
        _report(skipped, notes)
        typer.echo(f"{out}: {summary}.")


@app.command()
def push(
    folder: Annotated[Path, typer.Argument(help="A course's folder.", exists=True)] = Path(),
    url: Annotated[
        str, typer.Option(envvar="DRILLBOOK_URL", help="The server's address.")
    ] = "http://127.0.0.1:8000",
    token: _Token = None,
) -> None:
    """Send a course's folder to a running server. If any of it has an error, nothing changes."""
    from drillbook.content.schema.lesson import is_lesson_file
    from drillbook.exchange.exporter import load_course

    loaded = load_course(folder)
    home = loaded.folder or folder
    if loaded.part:  # a part alone would retire the rest
        loaded = load_course(home)
    names = {loaded.course_file, *loaded.empty, *(listed.file for listed in loaded.listing)} - {""}
    names |= {f"files/{name}" for name in loaded.files}
    names |= {lesson.file for lesson in loaded.lessons.values()}
    names |= {p.file for p in loaded.problems if is_lesson_file(p.file)}
    with _client(url, token) as client:
        done = client.push(loaded.course.id, {name: (home / name).read_bytes() for name in names})
    kept = (f"{name} was edited in the browser, and that edit stays." for name in done.kept)
    for line in (*loaded.with_paths(done.warnings), *done.told(), *kept):
        typer.echo(line)
    typer.echo(f"{loaded.course.id}: {len(loaded.listing)} items pushed to {url}.")


@contextmanager
def _client(url: str, token: str | None) -> Iterator["Client"]:
    import httpx

    from drillbook.client import Client
    from drillbook.errors import BadInput, Unavailable

    if not token:
        raise BadInput("Give an instructor's token, with --token or in DRILLBOOK_TOKEN.")
    # The server checks every item that has changed before it answers.
    http = httpx.Client(timeout=httpx.Timeout(30, read=None))
    try:
        with Client(url, token.strip(), http=http) as client:
            yield client
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise Unavailable(f"No Drillbook answered at {url}: {error}") from None


def _fetch(
    course: str | None, url: str | None, token: str | None
) -> tuple[dict[str, bytes], int, _Named]:
    """A stored course's files, the number of its items, and notes."""
    from drillbook.errors import BadInput
    from drillbook.exchange.containers import Archive

    def chosen(ids: list[str]) -> str:
        if course is None and len(ids) != 1:
            raise BadInput(f"Say which course. There are: {', '.join(ids) or 'none'}.")
        return course or ids[0]

    if url:
        with _client(url, token) as client:
            id = chosen([m.course for m in client.profile().courses if m.role == "instructor"])
            archive, report = Archive(client.export_course(id)), client.export_report(id, "folder")
        files = {name: archive.read(name) for name in archive.names}
        count, notes = report.questions, report.notes
    else:
        from drillbook.authoring.exporting import stored
        from drillbook.store.tables.courses import course as courses

        with opened() as database, database.transaction(writing=False) as db:
            files, count, notes = stored(db, chosen([row.id for row in db.find(courses)]))
    return files, count, [(note.name, note.message) for note in notes]


def _report_json(skipped: _Named, notes: _Named, **counts: object) -> None:
    report = counts | {
        "skipped": [{"name": name, "reason": reason} for name, reason in skipped],
        "notes": [{"name": name, "message": message} for name, message in notes],
    }
    typer.echo(json.dumps(report))


def _report(skipped: _Named, notes: _Named) -> None:
    """Every skipped question by name, and each note once with the first few that it concerns."""
    concerned = defaultdict(list)
    for name, message in notes:
        concerned[message].append(name)
    lines = []
    for message, names in concerned.items():
        more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
        lines.append(f"note: {'; '.join(names[:_NAMED])}{more}: {message}")
    for line in (*lines, *(f"skipped: {name}: {reason}" for name, reason in skipped)):
        # Names come from the file, and must not steer the terminal.
        typer.echo("".join(c if c.isprintable() else " " for c in line))
