"""A Drillbook course's own zip file, as it is pushed or imported."""

from drillbook.authoring.attachments import is_portable
from drillbook.content import LoadedCourse, is_source, load_texts
from drillbook.content.loading.loader import COURSE_FILES, FILES, is_ignored
from drillbook.content.schema.lesson import is_lesson_file
from drillbook.errors import BadInput, TooLarge
from drillbook.exchange.containers import MB, Archive

MAX_FOLDER = 200 * MB
"""Unpacked: all of it is held in memory, and stored in one write."""


def unpack(course_id: str, data: bytes) -> tuple[LoadedCourse, dict[str, bytes]]:
    """The course, and the contents of its `files/` by name."""
    texts, files = {}, {}
    try:
        archive = Archive(data)
        if archive.size > MAX_FOLDER:
            raise TooLarge(f"it unpacks to more than {MAX_FOLDER // MB} MiB")
        root = _root(archive) or ""
        for member in archive.names:
            name = member.removeprefix(root)
            attached = name.startswith(f"{FILES}/") and not any(map(is_ignored, name.split("/")))
            if (attached or is_source(name)) and not is_portable(name):
                raise BadInput(f"{name[:300]!r} is not a name that every system takes; rename it")
            if attached:
                files[name.removeprefix(f"{FILES}/")] = archive.read(member)
            elif is_source(name) or is_lesson_file(name):
                texts[name] = archive.read(member)
    except BadInput as error:
        raise type(error)(f"Cannot take the folder: {error}.") from None
    return load_texts(course_id, texts), files


def is_course(data: bytes) -> bool:
    try:
        return _root(Archive(data)) is not None
    except BadInput:
        return False


def _root(archive: Archive) -> str | None:
    """Where `course.yaml` is. Zipping a folder puts its name before every path."""
    top = next((name for name in archive.names if "/" in name), "").partition("/")[0] + "/"
    wrapped = all(name.startswith(top) for name in archive.names)
    roots = ("", top) if wrapped else ("",)
    return next((r for r in roots for file in COURSE_FILES if r + file in archive.names), None)
