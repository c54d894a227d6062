"""Deleting one's own account. Practice goes with it; assessed work stays with its course."""

from drillbook.accounts import Caller, access, leaving, passwords
from drillbook.attempts import schedule
from drillbook.contracts.accounts import Deletion, KeptWork
from drillbook.store import Database, Db, Row
from drillbook.store.catalogue import catalogue
from drillbook.store.people import member_by_id, with_assessed_work
from drillbook.store.tables.activities import activity, sitting
from drillbook.store.tables.attempts import attempt, review
from drillbook.store.tables.lessons import known_topic
from drillbook.store.tables.people import enrolment
from drillbook.store.tables.schedule import aside, schedule_event


def preview(db: Db, caller: Caller) -> Deletion:
    rows = with_assessed_work(db, caller.id)
    return Deletion(kept=[KeptWork(course=row.course_id, title=row.title) for row in rows])


async def delete(database: Database, caller: Caller, password: str) -> Deletion:
    await passwords.confirm(database, caller, password)
    return await database.write(_delete, caller)


def _delete(db: Db, caller: Caller) -> Deletion:
    # Locked first, so that no paper is started between the look and the deletion.
    for course_id in sorted(row.course_id for row in db.find(enrolment, account_id=caller.id)):
        access.lock_course(db, course_id)
    outcome, kept = preview(db, caller), with_assessed_work(db, caller.id)
    for row in kept:
        _delete_practice(db, row)
    leaving.delete(db, caller.id, {row.id for row in kept}, caller.now)
    return outcome


def _delete_practice(db: Db, row: Row) -> None:
    member = member_by_id(db, row.id)
    practised = {answered.item_id for answered in db.find(review, enrolment_id=member.id)}
    db.delete(attempt, enrolment_id=member.id, assessed=False)
    for plan in db.find(activity, course_id=member.course_id, kind="plan"):
        db.delete(sitting, activity_id=plan.id, enrolment_id=member.id)
    db.delete(known_topic, enrolment_id=member.id)
    db.delete(aside, enrolment_id=member.id)
    db.delete(schedule_event, enrolment_id=member.id)
    schedule.repair(db, member, catalogue(db, member.course_id, member.version), practised)
