"""A learner's past attempts."""

from drillbook.accounts import Caller, access, people
from drillbook.attempts.views import view
from drillbook.attempts.work import load
from drillbook.contracts import study as wire
from drillbook.contracts.base import moment
from drillbook.store import Db, attempts
from drillbook.store.catalogue import catalogue
from drillbook.store.people import member_by_id
from drillbook.store.tables.attempts import report
from drillbook.store.tables.people import enrolment

PAGE = 50


def page(db: Db, caller: Caller, course_id: str, before: int | None = None) -> wire.History:
    member, course = access.studied_course(db, caller, course_id)
    entries = course.by_id
    rows = attempts.history(db, member.id, 2**63 - 1 if before is None else before, PAGE + 1)
    return wire.History(
        attempts=[
            wire.PastAttempt(
                id=row.id,
                item=entries[row.item_id].name,
                title=entries[row.item_id].title,
                topic=entries[row.item_id].topic,
                topic_title=course.topic_title(entries[row.item_id]),
                opened=moment(row.opened_at),
                status=row.status,
                score=row.score,
                self_marked=bool(row.self_marked),
            )
            for row in rows[:PAGE]
        ],
        before=rows[PAGE - 1].id if len(rows) > PAGE else None,
        unmarked=attempts.unmarked(db, member.id),
    )


def personal_data(db: Db, caller: Caller) -> wire.PersonalData:
    """All that is stored of the caller, in every course that they were ever in."""
    views = []
    for row in db.find(enrolment, account_id=caller.id):
        member = member_by_id(db, row.id)
        course = catalogue(db, member.course_id, member.version)
        for attempt in attempts.of_member(db, row.id):
            views.append(view(member, course, load(db, attempt), caller.now))
    reports = {a.id: sent.message for a in views if (sent := db.get(report, attempt_id=a.id))}
    return wire.PersonalData(profile=people.profile(db, caller), attempts=views, reports=reports)
