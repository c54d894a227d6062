"""Reads an exported course as a question bank, so that another course can import its items."""

import hashlib
import posixpath
from collections.abc import Collection, Mapping

from drillbook.authoring import course_zip, lesson_files
from drillbook.content import check_item
from drillbook.content.loading.loader import FILES
from drillbook.content.schema.file_links import relinked
from drillbook.exchange.course.outline import SECTIONS
from drillbook.exchange.importer import DRAWS, Imported, ItemFile
from drillbook.exchange.report import Note, Skipped


def read(data: bytes, published: Collection[str], stored_files: Mapping[str, bytes]) -> Imported:
    """Items whose text is `published` already are not checked again."""
    loaded, files = course_zip.unpack("course", data)
    bank = Imported("Drillbook course")
    drawn = lesson_files.draw_all(loaded)
    errors = [problem for problem in loaded.problems if problem.severity == "error"]
    bank.skipped += [Skipped(f"{e.file}, line {e.line}", e.message) for e in errors]
    renamed = {
        name: _with_digest(name, content)
        for name, content in files.items()
        if stored_files.get(name, content) != content
    }
    for name, new in renamed.items():
        bank.notes.append(Note(name, f"another file has its name, so it is stored as {new}"))
    bank.media = {f"{FILES}/{renamed.get(name, name)}": content for name, content in files.items()}
    for source in loaded.items:
        item, draws = source.item, 0 if source.text in published else DRAWS
        problems = check_item(source, loaded.course, draws, {*files, *stored_files}).problems
        if fault := next((p.message for p in problems if p.severity == "error"), None):
            bank.skipped.append(Skipped(item.id, fault))
        else:
            bank.items.append(ItemFile(item.id, item.title or item.id, item.id))
            bank.texts[item.id] = relinked(source.text, renamed)
    bank.lessons = {topic: relinked(loaded.lessons[topic].source, renamed) for topic in drawn}
    outline = loaded.course.model_dump(mode="json", exclude_defaults=True, by_alias=True)
    bank.sections = {name: outline.get(name, {}) for name in SECTIONS}
    if bank.skipped and bank.sections.pop("plans"):
        bank.notes.append(Note(loaded.course_file, "its plans are left out, as items are missing"))
    bank.settings = {k: v for k, v in outline.items() if k not in ("id", "title", *SECTIONS)}
    return bank


def _with_digest(name: str, content: bytes) -> str:
    stem, suffix = posixpath.splitext(name)
    return f"{stem}-{hashlib.sha256(content).hexdigest()[:10]}{suffix}"
