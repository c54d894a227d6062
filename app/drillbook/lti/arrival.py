"""After an accepted launch: finds or creates the account and its enrolment, and signs it in."""

from typing import Literal, NamedTuple

from drillbook.accounts import Caller, access, credentials, identities, people
from drillbook.errors import Forbidden
from drillbook.lti import course_links, launches, line_items, members, resources
from drillbook.lti.launches import Launch
from drillbook.lti.resources import Resource
from drillbook.store import Database, Db
from drillbook.store.tables.identities import identity
from drillbook.workers import in_thread, in_worker

Choice = Literal["", "connect", "apart"]
"""Whether the person wants the account that is signed in, or one of their own."""


class Arrival(NamedTuple):
    launch: Launch
    step: Literal["account", "course", "content", "done"]
    """What is to be chosen next."""
    session: str = ""
    """The secret of a new one, unless the browser has this person's already."""
    course_id: str = ""
    resource: Resource | None = None
    """What the link leads to, if it names something that the course still has."""


def advance(
    db: Db, id: str, secret: str, visitor: Caller | None, now: float, choice: Choice = ""
) -> Arrival:
    """Goes as far as it can. It may be called again, until the step is `done`."""
    launched = launches.resume(db, id, secret, now)
    course_id, who = course_links.course_of(db, launched), launched.who
    if course_id is None and launched.role != "instructor":
        raise Forbidden(
            "This course has not been set up in Drillbook yet. Its instructor can do that by "
            "clicking the same link."
        )
    if choice == "connect" and visitor:
        members.connect(db, visitor, who, course_id)
    elif not choice and _must_ask(db, launched, visitor, course_id):
        return Arrival(launched, "account")
    if course_id and not members.place(db, course_id, who, launched.role, now).active:
        raise Forbidden(
            "You have left this course in Drillbook, or were removed from it. Its instructor can "
            "take you back, on the Class page."
        )
    account_id = identities.sign_in(db, who, now, zone=launched.claims.zone or "")
    same = visitor is not None and visitor.id == account_id
    session = "" if same else credentials.issue(db, account_id, "session", now)
    if course_id is None:
        return Arrival(launched, "course", session)
    course_links.note_addresses(db, course_id, launched, now)
    if launched.claims.deep_linking:
        return Arrival(launched, "content", session, course_id)
    launches.finish(db, launched)
    return Arrival(launched, "done", session, course_id, _follow_link(db, launched, course_id, now))


def _must_ask(db: Db, launched: Launch, visitor: Caller | None, course_id: str | None) -> bool:
    """Two accounts that are in use cannot become one, so ask before the second is used."""
    own = identities.account_of(db, launched.who)
    if own and people.in_use(db, own):
        return False
    return course_id is None or may_connect(db, launched, visitor)


def may_connect(db: Db, launched: Launch, visitor: Caller | None) -> bool:
    """An account that the platform knows as someone else was left signed in by that person."""
    issuer = launched.platform.issuer
    return visitor is not None and not db.find(identity, account_id=visitor.id, issuer=issuer)


def _follow_link(db: Db, launched: Launch, course_id: str, now: float) -> Resource | None:
    claims = launched.claims
    resource = resources.named(db, resources.of_course(db, course_id, now), claims.resource)
    if resource and claims.line_item_url and not access.is_archived(db, course_id):
        line_items.note(db, course_id, resource.id, claims.line_item_url, now)
    return resource


def own_launch(db: Db, caller: Caller, id: str, secret: str) -> Launch:
    """An instructor's, while they are signed in as the person whom it names."""
    launched = launches.resume(db, id, secret, caller.now)
    if launched.role != "instructor" or identities.account_of(db, launched.who) != caller.id:
        raise Forbidden(f"Only the instructor who clicked the link may do this. {launches.AGAIN}")
    return launched


async def link_course(
    database: Database, caller: Caller, id: str, secret: str, course_id: str
) -> None:
    """Without a `course_id`, to a fresh copy of the bundled course."""
    launched = await database.peek(own_launch, caller, id, secret)
    if course_id:
        await database.write(course_links.link, caller, launched, course_id)
    else:
        folder = await in_worker(course_links.bundled_course)
        await in_thread(database.run, course_links.link_copy, caller, launched, folder)
