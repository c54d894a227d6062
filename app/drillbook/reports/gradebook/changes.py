"""Excusing a learner, overriding a whole mark, and reading the log of every change."""

from functools import partial

from drillbook.accounts import Caller, access, sections
from drillbook.accounts.classroom import find_member
from drillbook.accounts.paging import paged
from drillbook.activities.grading import catch_up
from drillbook.contracts import gradebook as wire
from drillbook.contracts.base import moment
from drillbook.errors import BadInput, NotFound
from drillbook.reports.gradebook.book import Book
from drillbook.store import Database, Db, gradebook
from drillbook.store.gradebook import PRACTICE
from drillbook.store.tables.gradebook import adjustment


async def adjust(
    database: Database,
    caller: Caller,
    course_id: str,
    member_id: int,
    column_id: str,
    given: wire.Adjustment,
) -> wire.Cell:
    await catch_up(database, caller, course_id)
    return await database.write(_adjust, caller, course_id, member_id, column_id, given)


def _adjust(
    db: Db, caller: Caller, course_id: str, member_id: int, column_id: str, given: wire.Adjustment
) -> wire.Cell:
    access.staff(db, caller, course_id)
    book, person = Book(db, course_id, caller.now), find_member(db, course_id, member_id)
    if (column := book.column(column_id)) is None:
        raise NotFound("The gradebook has no such column.")
    if (given.points or 0) > column.points:
        raise BadInput(f"{column.title} is out of {column.points:g} points.")

    old = db.get(adjustment, enrolment_id=member_id, column=column_id)
    was_excused, old_score, old_comment = (old.excused, old.score, old.comment) if old else _NONE
    excused = was_excused if given.excused is None else given.excused
    comment = old_comment if given.comment is None else given.comment
    score = old_score
    if "points" in given.model_fields_set:
        score = None if given.points is None else given.points / (column.points or 1)
    if not given.reason and (excused > was_excused or score not in (None, old_score)):
        raise BadInput("Give a reason. It goes in the log, and the learner does not see it.")
    if excused and score not in (None, old_score):
        raise BadInput("An excused learner has no mark. Either excuse them or give points.")

    ((before,),) = book.cells([person], [column])
    db.upsert(
        adjustment,
        enrolment_id=member_id,
        column=column_id,
        activity_id=None if column_id == PRACTICE else int(column_id),
        excused=excused,
        score=score,
        comment=comment,
    )
    ((after,),) = book.cells([person], [column])
    log = partial(
        gradebook.log, db, course_id, caller.id, caller.now, member_id=member_id, title=column.title
    )
    log_mark = partial(log, before=before.score, after=after.score, note=given.reason)
    if excused != was_excused:
        log_mark("excused" if excused else "excusal-withdrawn")
    if score != old_score:
        log_mark("override-withdrawn" if score is None else "override")
    if comment != old_comment:
        log("comment", note=comment)
    gradebook.note_change(db, column_id, [member_id])
    return after


_NONE = (False, None, "")
"""No excusal, no override and no comment."""


def log(
    db: Db,
    caller: Caller,
    course_id: str,
    page: int = 1,
    member_id: int | None = None,
    section: int | None = None,
) -> wire.MarkLog:
    access.staff(db, caller, course_id)
    if section is not None:
        sections.name_of(db, course_id, section)
    if member_id is not None:
        find_member(db, course_id, member_id)
    span, position = paged(range(gradebook.count_changes(db, course_id, member_id, section)), page)
    rows = gradebook.changes(db, course_id, member_id, section, span[0], len(span)) if span else []
    changes = [
        wire.MarkChange(
            **row._asdict() | {"at": moment(row.at)},
            member=row.enrolment_id,
            attempt=row.attempt_id,
        )
        for row in rows
    ]
    return wire.MarkLog(changes=changes, **position)
