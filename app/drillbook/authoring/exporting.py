"""A stored course as a folder that loads the same, or as a file for another platform."""

import io
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from drillbook.accounts import Caller, access
from drillbook.authoring import lesson_files
from drillbook.authoring.publishing import outline_text
from drillbook.content.loading.loader import FILES
from drillbook.contracts.authoring import COURSE_FILE, Export, ExportOptions, Remark
from drillbook.errors import NotFound
from drillbook.store import Database, Db, revisions
from drillbook.store.catalogue import current_catalogue
from drillbook.store.revisions import LESSON, Current
from drillbook.store.tables.courses import course, course_file
from drillbook.workers import in_worker
from drillbook.workers.in_flight import until_hang_up

_SUFFIXES = {"folder": ".zip", "moodle-xml": "-moodle.xml", "qti": "-qti.zip"}


class Stored(NamedTuple):
    files: dict[str, bytes]
    """By their paths in the folder."""
    items: int
    notes: list[Remark]


class Download(NamedTuple):
    name: str
    content: bytes
    report: Export


def stored(db: Db, course_id: str) -> Stored:
    """The current revisions. Retired items are left out, as a folder has no place for them."""
    if db.get(course, id=course_id) is None:
        raise NotFound(f"There is no course {course_id!r}.")
    everything = revisions.items(db, course_id).values()
    live = [item for item in everything if not item.retired]
    known, written = current_catalogue(db, course_id), revisions.lessons(db, course_id)
    lessons = {topic: written[LESSON + topic] for topic in known.lessons}
    sources = {topic: lesson.source for topic, lesson in lessons.items()}
    outline, texts = lesson_files.laid_out(outline_text(db, course_id), known.course, sources)
    texts = {COURSE_FILE: outline} | _laid_out(live) | texts
    files = {path: text.encode() for path, text in texts.items()}
    for file in db.find(course_file, course_id=course_id):
        files[f"{FILES}/{file.name}"] = bytes(file.content)
    message = "it has two versions, and the current one was written"
    exported = revisions.outline(db, course_id), *live, *lessons.values()
    rivals = [item for item in exported if item.rival]
    return Stored(files, len(live), [Remark(name=item.label, message=message) for item in rivals])


def _laid_out(items: list[Current]) -> dict[str, str]:
    """Items stay in their files. Courses load in the order of paths, so the others sort last."""
    last = max((item.file.partition("/")[0] for item in items if item.file), default="")
    folder = max("zz-added", f"{last}_added") if last else "items"
    files, added = defaultdict(list), 0
    for item in items:
        added += item.file is None
        files[item.file or f"{folder}/{added:05}-{item.name}.yaml"].append(item.source)
    return {
        path: "".join(text.removesuffix("\n") + "\n---\n" for text in texts[:-1]) + texts[-1]
        for path, texts in files.items()
    }


async def download(
    database: Database, caller: Caller, course_id: str, options: ExportOptions
) -> Download:
    def read(db: Db) -> Stored:
        access.instructor(db, caller, course_id)
        return stored(db, course_id)

    packing = in_worker(packed, await database.read(read), options)
    content, report = await until_hang_up(packing)
    return Download(course_id + _SUFFIXES[options.format], content, report)


def packed(course: Stored, options: ExportOptions) -> tuple[bytes, Export]:
    """A zip file of the folder, or the platform's file."""
    if options.format == "folder":
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, data in course.files.items():
                archive.writestr(path, data)
        return content.getvalue(), Export(questions=course.items, skipped=[], notes=course.notes)

    # These are slow to import, and only a worker needs them.
    from drillbook.exchange.exporter import export_course, load_course
    from drillbook.exchange.folder import write_folder

    with tempfile.TemporaryDirectory() as folder:
        write_folder(Path(folder), course.files)
        done = export_course(load_course(Path(folder)), options.format, options.variants)
    notes = course.notes + remarks(done.notes)
    return done.data, Export(questions=done.questions, skipped=remarks(done.skipped), notes=notes)


def remarks(named: Iterable[tuple[str, str]]) -> list[Remark]:
    return [Remark(name=name, message=message) for name, message in named]
