"""Links between our courses and a platform's. Each course has at most one."""

import json
from collections.abc import Iterator
from itertools import chain, count
from typing import NamedTuple

from drillbook.accounts import Caller, access, enrolling
from drillbook.authoring import publishing
from drillbook.authoring.publishing import Folder, Signature
from drillbook.content import load_courses
from drillbook.content.loading import yaml_edits
from drillbook.content.schema.fields import as_id
from drillbook.errors import Conflict
from drillbook.lti import platforms
from drillbook.lti.launches import Launch
from drillbook.settings import bundled
from drillbook.store import Db, Row
from drillbook.store.people import enrolments
from drillbook.store.tables.courses import course
from drillbook.store.tables.outbox import outbox
from drillbook.store.tables.platforms import course_link, line_item, platform

CLASS_LIST, LINE_ITEMS, SCORE = KINDS = "class list", "line items", "score"
"""Of message in the outbox."""


class Linked(NamedTuple):
    link: Row
    platform: Row

    @property
    def course_id(self) -> str:
        return str(self.link.course_id)


def _context(launched: Launch) -> dict[str, object]:
    claims = launched.claims
    return {
        "platform_id": launched.platform.id,
        "deployment": claims.deployment,
        "context": claims.context,
    }


def of_course(db: Db, course_id: str) -> Linked | None:
    link = db.get(course_link, course_id=course_id)
    return Linked(link, platforms.by_id(db, link.platform_id)) if link else None


def course_of(db: Db, launched: Launch) -> str | None:
    link = db.get(course_link, **_context(launched))
    return str(link.course_id) if link else None


def still_holds(db: Db, linked: Linked) -> bool:
    """For a write that follows a call to the platform. It locks the course."""
    access.lock_course(db, linked.course_id)
    same = {name: getattr(linked.link, name) for name in ("course_id", "platform_id", "context")}
    return db.get(course_link, **same) is not None


def note_addresses(db: Db, course_id: str, launched: Launch, now: float) -> None:
    """Each launch says where the course's services are. One may have been allowed only now."""
    link, claims = db.find(course_link, course_id=course_id)[0], launched.claims
    given = {
        "title": claims.title,
        "members_url": claims.members_url,
        "line_items_url": claims.line_items_url,
    }
    if new := {key: value for key, value in given.items() if value and value != getattr(link, key)}:
        db.update(course_link, {"course_id": course_id}, due_at=now, **new)


def linkable(db: Db, caller: Caller) -> list[Row]:
    """The caller's enrolments as an instructor, in the courses that are free to link."""
    return [
        row
        for row in enrolments(db, caller.id)
        if row.role == "instructor"
        and not (access.is_archived(db, row.course_id) or of_course(db, row.course_id))
    ]


def link(db: Db, caller: Caller, launched: Launch, course_id: str) -> None:
    access.instructor(db, caller, course_id)
    db.lock("platforms")
    if course_of(db, launched):
        raise Conflict("Someone has linked this course meanwhile. Click its link again.")
    if other := of_course(db, course_id):
        raise Conflict(f"That course already serves {other.link.title}. Unlink it first.")
    db.insert(
        course_link,
        course_id=course_id,
        title=launched.claims.title,
        due_at=caller.now,
        **_context(launched),
    )


def bundled_course() -> Folder:
    """Slow: it parses every item."""
    loaded = load_courses(bundled("items"))[0]
    return Folder.of(loaded, loaded.files)


def link_copy(db: Db, caller: Caller, launched: Launch, folder: Folder) -> None:
    """The platform's word that the caller teaches stands in for the right to create a course."""
    title = launched.claims.title
    for course_id in _ids(as_id(title.lower()) or "course"):
        access.lock_course(db, course_id)
        if db.get(course, id=course_id) is None:
            break
    enrolling.create_course(db, course_id, title, caller.now, caller.id)
    enrolling.enrol(db, caller.id, course_id, "instructor", caller.now)
    link(db, caller, launched, course_id)
    renamed = {"id": json.dumps(course_id), "title": json.dumps(title, ensure_ascii=False)}
    outline = yaml_edits.with_keys(folder.outline or "", renamed, {})
    copy = folder._replace(id=course_id, title=title, outline=outline)
    publishing.merge(db, copy, Signature("push", caller.id, caller.now))


def _ids(wanted: str) -> Iterator[str]:
    stem = wanted[:60].rstrip("-_")
    return chain([stem], (f"{stem}-{number}" for number in count(2)))


def unlink(db: Db, caller: Caller, course_id: str) -> None:
    """Members and marks stay, here and there."""
    access.instructor(db, caller, course_id)
    _forget(db, course_id)


def remove_platform(db: Db, caller: Caller, platform_id: int) -> None:
    platforms.check_owner(caller)
    for row in db.find(course_link, platform_id=platform_id):
        access.lock_course(db, row.course_id)
        _forget(db, row.course_id)
    db.delete(platform, id=platform_id)


def _forget(db: Db, course_id: str) -> None:
    db.delete(course_link, course_id=course_id)
    db.delete(line_item, course_id=course_id)
    for kind in KINDS:
        db.delete(outbox, course_id=course_id, kind=kind)
