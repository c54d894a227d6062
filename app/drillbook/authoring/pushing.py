"""Publishes a course's folder that was uploaded as a zip file: all of it, or nothing."""

from drillbook.accounts import Caller, access
from drillbook.activities.shut_topics import refusing_clashes
from drillbook.authoring import course_zip, editing, publishing
from drillbook.authoring.publishing import Folder, Signature
from drillbook.content import check_item
from drillbook.content.checks.course import problems_of_course
from drillbook.contracts.authoring import Loading
from drillbook.errors import BadInput, Problem
from drillbook.store import Database, Db, revisions
from drillbook.store.tables.courses import course
from drillbook.workers import in_thread, in_worker


def check_may_push(db: Db, caller: Caller, course_id: str) -> bool:
    """Whether the course exists already."""
    if db.get(course, id=course_id) is None:
        editing.check_may_create(db, caller)
        return False
    access.instructor(db, caller, course_id)
    return True


async def push(database: Database, caller: Caller, course_id: str, archive: bytes) -> Loading:
    """Creates the course if there is none with this id."""

    def present(db: Db) -> tuple[set[str], set[str]]:
        check_may_push(db, caller, course_id)
        texts = {row.source for row in revisions.items(db, course_id).values()}
        return texts, {row.name for row in revisions.files(db, course_id)}

    def store(db: Db) -> Loading:
        access.lock_course(db, course_id)
        if not check_may_push(db, caller, course_id):
            editing.found_course(db, caller, course_id, folder.title)
        with refusing_clashes(db, course_id, caller.now):
            return publishing.merge(db, folder, Signature("push", caller.id, caller.now))

    folder, warnings = await in_worker(_checked, course_id, archive, *await database.read(present))
    done = await in_thread(database.run, store)
    return done.model_copy(update={"warnings": warnings})


def _checked(
    course_id: str, data: bytes, published: set[str], uploaded: set[str]
) -> tuple[Folder, list[Problem]]:
    loaded, files = course_zip.unpack(course_id, data)
    names = uploaded | set(files)
    problems = [*loaded.problems, *problems_of_course(loaded, names)]
    for source in loaded.items:
        if source.text not in published:
            problems += check_item(source, loaded.course, files=names).problems
        else:  # it needs no draws, but its topic may have left `course.yaml`
            problems += check_item(source, loaded.course, draws=0, files=names).problems
    warnings = editing.refuse_errors(problems)
    if loaded.course.id != course_id:
        raise BadInput(f"This folder is the course {loaded.course.id!r}, not {course_id!r}.")
    if not loaded.items and not loaded.text:
        raise BadInput("This folder has no items, so pushing it would retire them all.")
    return Folder.of(loaded, files), warnings
