"""Names and Role Provisioning Services: keeps a course's members in step with its platform."""

import json
from collections.abc import Collection

from pydantic import Field

from drillbook.accounts import access
from drillbook.accounts.delivery import Refused
from drillbook.accounts.id_tokens import MAX_SUBJECT
from drillbook.accounts.paging import pieces
from drillbook.accounts.service import Service
from drillbook.lti import course_links, members, services
from drillbook.lti.claims import MEMBERS_SCOPE, PersonClaims, Received, Text
from drillbook.lti.course_links import Linked
from drillbook.store import Db, platforms
from drillbook.store.outbox import Message
from drillbook.store.tables.platforms import course_link

MAX_MEMBERS = 20_000
_PEOPLE_A_WRITE = 10
_MEDIA_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"


class _Member(PersonClaims):
    subject: str = Field(validation_alias="user_id", min_length=1, max_length=MAX_SUBJECT)
    student_number: Text = Field("", validation_alias="lis_person_sourcedid")
    status: Text = ""


class _MemberPage(Received):
    members: list[_Member]


async def fetch(service: Service, message: Message) -> None:
    """Nobody is removed unless the whole list has come."""
    database, began = service.database, service.clock()
    linked = await database.peek(course_links.of_course, message.key)
    if linked is None:
        return
    listed: dict[str, _Member] = {}
    address = linked.link.members_url
    async for reply in services.pages(
        service, linked.platform, MEMBERS_SCOPE, address, _MEDIA_TYPE
    ):
        page = reply.parsed(_MemberPage, "its class list").members
        listed |= {m.subject: m for m in page if m.role and m.status in ("", "Active")}
        if len(listed) > MAX_MEMBERS:
            raise Refused(f"The platform lists more than {MAX_MEMBERS:,} people.")
    if not listed:
        raise Refused("The platform listed nobody, so the class was left as it is.")
    unmatched = []
    for piece in pieces(list(listed.values()), _PEOPLE_A_WRITE):
        unmatched += await database.write(_take_in, linked, piece, began)
    await database.write(_finish, linked, listed, unmatched, began)


def _is_current(db: Db, linked: Linked) -> bool:
    """The course may have been unlinked or archived while the platform was answering."""
    return course_links.still_holds(db, linked) and not access.is_archived(db, linked.course_id)


def _take_in(db: Db, linked: Linked, listed: list[_Member], now: float) -> list[str]:
    """Gives the names of those who were left out."""
    unmatched = []
    for person in listed if _is_current(db, linked) else ():
        who = person.identity(linked.platform)
        try:
            members.place(db, linked.course_id, who, person.role or "learner", now)
        except members.Unmatched:
            unmatched.append(who.details.name)
    return unmatched


def _finish(
    db: Db, linked: Linked, listed: Collection[str], unmatched: list[str], began: float
) -> None:
    if not _is_current(db, linked):
        return
    course_id = linked.course_id
    for row in platforms.members(db, course_id, linked.platform.issuer):
        if row.subject not in listed and row.seen_at < began:  # else they launched meanwhile
            members.drop(db, row, began)
    done = {"listed_at": began, "unmatched": json.dumps(sorted(unmatched))}
    db.update(course_link, {"course_id": course_id}, **done)
