"""Leaving a course, deleting one's account, and the operator's erasure of one."""

from collections.abc import Collection

from drillbook.accounts import access, credentials, people
from drillbook.accounts.names import name_key
from drillbook.errors import Conflict
from drillbook.store import Db, Row
from drillbook.store.people import enrolments
from drillbook.store.tables.identities import identity
from drillbook.store.tables.people import account, credential, enrolment
from drillbook.store.tables.platforms import course_link, platform, platform_member


def leave(db: Db, member_id: int, now: float) -> None:
    """Ends a member's access to the course. The enrolment stays, with all their work."""
    credentials.end_links_issued_by(db, member_id)
    db.update(enrolment, {"id": member_id, "active": True}, active=False, left_at=now)


def delete(db: Db, account_id: int, kept: Collection[int], now: float) -> None:
    """Deletes an account and its answers, except for the enrolments in `kept`.

    Those need an account to belong to, so an empty one remains, to which nobody can sign in.
    Items that the person wrote stay, without their name.
    """
    _check_no_class_is_abandoned(db, account_id)
    db.lock("accounts")
    for row in db.find(enrolment, account_id=account_id):
        leave(db, row.id, now)
        if row.id not in kept:
            db.delete(enrolment, id=row.id)
        else:
            _keep_platform_subject(db, row, now)
    if kept:
        username = people.free_username(db, f"deleted-{account_id}")
        empty = db.insert(
            account,
            name="",
            username=username,
            username_key=name_key(username),
            created_at=now,
            deleted_at=now,
        )
        db.update(enrolment, {"account_id": account_id}, account_id=empty)
    db.delete(credential, account_id=account_id)
    db.delete(account, id=account_id)


def _keep_platform_subject(db: Db, member: Row, now: float) -> None:
    """So that a launch knows them, even if they have only ever launched into another course."""
    if db.get(platform_member, enrolment_id=member.id):
        return
    link = db.get(course_link, course_id=member.course_id)
    platforms = db.find(platform, id=link.platform_id) if link else db.find(platform)
    for own in db.find(identity, account_id=member.account_id):
        if any(own.issuer == each.issuer for each in platforms):
            known = {"issuer": own.issuer, "subject": own.subject, "role": member.role}
            db.insert(platform_member, enrolment_id=member.id, seen_at=now, **known)
            return


def _check_no_class_is_abandoned(db: Db, account_id: int) -> None:
    for own in enrolments(db, account_id):
        access.lock_course(db, own.course_id)
        rest = db.find(enrolment, course_id=own.course_id, active=True)
        roles = {row.role for row in rest if row.id != own.id}
        if own.role == "instructor" and "learner" in roles and "instructor" not in roles:
            raise Conflict(f"{own.title} would have learners but no instructor. Add one first.")
