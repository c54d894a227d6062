"""A learner's past attempts."""

from drillbook.accounts import Caller, access
from drillbook.contracts import study as wire
from drillbook.contracts.base import moment
from drillbook.store import Db, attempts

PAGE = 50


def page(db: Db, caller: Caller, course_id: str, before: int | None = None) -> wire.History:
    member, course = access.studied_course(db, caller, course_id)
    entries = course.by_id
    last = None if before is None else attempts.by_id(db, before)
    if last and last.enrolment_id != member.id:
        last = None
    rows = attempts.history(db, member.id, last, PAGE + 1)
    return wire.History(
        attempts=[
            wire.PastAttempt(
                id=row.id,
                item=entries[row.item_id].name,
                title=entries[row.item_id].title,
                topic=entries[row.item_id].topic,
                topic_title=course.topic_title(entries[row.item_id]),
                opened=moment(row.opened_at),
                answered=moment(row.submitted_at),
                status=row.status,
                score=row.score,
                self_marked=bool(row.self_marked),
            )
            for row in rows[:PAGE]
        ],
        before=rows[PAGE - 1].id if len(rows) > PAGE else None,
        unmarked=attempts.unmarked(db, member.id),
    )
