"""Invitations by mail, for those on a class list who have not signed in yet."""

from drillbook.accounts import Caller, access, credentials, links, people
from drillbook.accounts.delivery import Refused
from drillbook.accounts.invitations import PEOPLE_A_WRITE, why_no_link
from drillbook.accounts.paging import pieces
from drillbook.contracts.mail import MailedInvitations, UnsentInvitation
from drillbook.mail import smtp
from drillbook.store import Database, Db, classroom, outbox
from drillbook.store.classroom import PersonRow
from drillbook.store.outbox import Message
from drillbook.store.tables.courses import course
from drillbook.store.tables.outbox import outbox as outbox_table
from drillbook.store.tables.people import enrolment

KIND = "invitation"
AGAIN_AFTER = 3600
"""Seconds before the same address is invited again."""
_TRIED_FOR = 3 * 86_400


def _awaited(db: Db, person: PersonRow) -> bool:
    return person.active and not (person.has_password or people.in_use(db, person.account_id))


def status(db: Db, caller: Caller, course_id: str) -> MailedInvitations:
    access.instructor(db, caller, course_id)
    awaited = {p.id: p for p in classroom.everyone(db, course_id) if _awaited(db, p)}
    return MailedInvitations(
        to_invite=sum(bool(person.email) for person in awaited.values()),
        without_address=[person.name for person in awaited.values() if not person.email],
        sent=outbox.counts(db, course_id, KIND).get("sent", 0),
        unsent=[
            UnsentInvitation(
                name=person.name,
                address=person.email,
                failed=row.state == "failed",
                reason=row.error,
            )
            for row in outbox.unsent(db, course_id, KIND)
            if (person := awaited.get(row.enrolment_id))
        ],
    )


async def send_all(database: Database, caller: Caller, course_id: str) -> MailedInvitations:
    def addressees(db: Db) -> list[int]:
        access.instructor(db, caller, course_id)
        return [p.id for p in classroom.everyone(db, course_id) if p.email and _awaited(db, p)]

    def post(db: Db, member_ids: list[int]) -> None:
        issuer = access.instructor(db, caller, course_id).id
        for id in member_ids:
            earlier = db.find(outbox_table, kind=KIND, key=str(id))
            if not any(
                r.state == "sent" and caller.now < r.finished_at + AGAIN_AFTER for r in earlier
            ):
                options = {"course_id": course_id, "enrolment_id": id, "replace": True}
                smtp.post(
                    db, KIND, id, caller.now, seconds=_TRIED_FOR, about=str(issuer), **options
                )

    for piece in pieces(await database.read(addressees), PEOPLE_A_WRITE):
        await database.write(post, piece)
    return await database.read(status, caller, course_id)


def write(db: Db, message: Message, site: str, now: float) -> smtp.Letter | None:
    """The instructor chose the address, so the link is theirs, with the limits of any they make."""
    db.lock("accounts")
    issuer = db.get(enrolment, id=int(message.payload["about"]), role="instructor", active=True)
    if issuer is None:
        raise Refused("The instructor who sent this no longer teaches the course.")
    person = classroom.person(db, issuer.course_id, int(message.key))
    if person is None or not _awaited(db, person):
        return None
    if why := why_no_link(db, issuer.account_id, person):
        raise Refused(f"{person.name} {why}, so only the server's operator can make a link.")
    secret = credentials.issue(db, person.account_id, "link", now, person.email, issuer.id)
    title = db.find(course, id=issuer.course_id)[0].title
    text = (
        f"Hello {person.name},\n\n{issuer.name} has added you to {title} on Drillbook. "
        f"To come in, open this link. It works once, within 14 days.\n\n{links.url(site, secret)}\n"
    )
    return smtp.Letter(person.email, f"Your invitation to {title}", text)
