"""A course's images and other files, which items show as `files/NAME`."""

import unicodedata

from drillbook.accounts import Caller, access
from drillbook.content.loading.loader import FILES, is_ignored
from drillbook.content.schema.file_links import links_to, may_link_to
from drillbook.contracts.authoring import File
from drillbook.errors import BadInput, Conflict, NotFound, some_of
from drillbook.store import Database, Db, lessons, revisions
from drillbook.store.tables.courses import course, course_file, filing
from drillbook.workers import in_thread

MAX_NAME_BYTES = 200
_NOT_IN_NAMES = '\\<>:"|?*'


def is_portable(path: str) -> bool:
    """Whether a relative path can be written into a folder on any system, and is loaded from it."""
    steps = path.split("/")
    return all(
        step.isprintable()
        and 0 < len(step.encode()) <= MAX_NAME_BYTES
        and not is_ignored(step)
        and not any(sign in step for sign in _NOT_IN_NAMES)
        for step in steps
    )


def listed(db: Db, caller: Caller, course_id: str) -> list[File]:
    access.instructor(db, caller, course_id)
    return [File(name=row.name, size=row.size) for row in revisions.files(db, course_id)]


def content(db: Db, caller: Caller, course_id: str, name: str) -> bytes:
    """Learners may have the files that `course.yaml` or an open topic's lesson shows.

    Those of items come with an attempt.
    """
    _, known = access.studied_course(db, caller, course_id)
    topics = (topic for topic in known.lessons if not known.course.is_shut(topic, caller.now))
    if not links_to(revisions.outline(db, course_id).source, name) and not any(
        links_to(lessons.text(db, course_id, topic), name) for topic in topics
    ):
        access.staff(db, caller, course_id)
    stored = db.get(course_file, course_id=course_id, name=name)
    if stored is None:
        raise NotFound(f"The course has no file {name!r}.")
    return bytes(stored.content)


async def upload(
    database: Database, caller: Caller, course_id: str, files: dict[str, bytes], replace: bool
) -> list[File]:
    """Stores all the files, or none."""
    return await in_thread(database.run, _upload, caller, course_id, files, replace)


def _upload(
    db: Db, caller: Caller, course_id: str, files: dict[str, bytes], replace: bool
) -> list[File]:
    access.instructor(db, caller, course_id)
    names, done = [row.name for row in revisions.files(db, course_id)], []
    for given, data in files.items():
        # A Mac puts a narrow space in a screenshot's name, and splits accents from their letters.
        name = " ".join(unicodedata.normalize("NFC", given).split())
        if not is_portable(name):
            raise BadInput(
                f"{given[:100]!r} cannot name a file. Use up to {MAX_NAME_BYTES} characters, none "
                f"of {' '.join(_NOT_IN_NAMES)}, and no dot, # or ~ at the start."
            )
        if not data:
            raise BadInput(f"{name} is empty.")
        if any(other.startswith(f"{name}/") or name.startswith(f"{other}/") for other in names):
            raise Conflict(f"{name} would be both a file and a folder. Choose another name.")
        if not replace and name in names and content(db, caller, course_id, name) != data:
            raise Conflict(f"The course has another {name}. Rename this one, or replace that.")
        db.upsert(course_file, course_id=course_id, name=name, content=data)
        names.append(name)
        done.append(File(name=name, size=len(data)))
    return done


def delete(db: Db, caller: Caller, course_id: str, name: str) -> None:
    """A file that is still in the course's folder comes back when that is next loaded."""
    access.instructor(db, caller, course_id)
    if not db.delete(course_file, course_id=course_id, name=name):
        raise NotFound(f"The course has no file {name!r}.")
    texts = [revisions.outline(db, course_id), *revisions.items(db, course_id).values()]
    texts += revisions.lessons(db, course_id).values()
    if users := [t.label for t in texts if not t.retired and may_link_to(t.source, name)]:
        raise Conflict(
            f"{name} is shown by {some_of(users)}. Take it out there first, or upload another "
            "file under its name."
        )
    db.delete(filing, course_id=course_id, name=f"{FILES}/{name}")
    db.update(course, {"id": course_id}, folder_stamp=None)
