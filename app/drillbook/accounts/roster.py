"""Enrolling a list of people at once."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from drillbook.accounts import Caller, access, enrolling, people, roster_matching, sections
from drillbook.accounts.classroom import correct
from drillbook.accounts.invitations import PEOPLE_A_WRITE, invite
from drillbook.accounts.names import Details, name_key
from drillbook.accounts.paging import pieces
from drillbook.accounts.roster_matching import RosterEntry
from drillbook.contracts.accounts import Role
from drillbook.contracts.classroom import Enrolled, Outcome
from drillbook.errors import BadInput
from drillbook.exchange.tables import roster
from drillbook.exchange.tables.roster import Roster, RosterRow
from drillbook.exchange.tables.roster_columns import Column
from drillbook.exchange.tables.rows import table_text
from drillbook.store import Database, Db, classroom
from drillbook.store.classroom import PersonRow
from drillbook.store.tables.people import enrolment
from drillbook.workers import in_thread

Place = Callable[[Db, str, Mapping[int, int | None], float], None]
"""Puts members in sections. It comes from the layer that knows what follows for their marks."""


class Choices(NamedTuple):
    """How the instructor wants a roster read."""

    role: Role = "learner"
    """For rows that name none."""
    columns: Sequence[Column] = ()
    leave_out: frozenset[int] = frozenset()
    keep: frozenset[int] = frozenset()
    """Lines to enrol although they look like a platform's own."""
    namesakes: frozenset[int] = frozenset()
    """Lines that are someone else than the member who has their name."""


class EnrolmentPlan(NamedTuple):
    """What enrolling a roster would do."""

    roster: Roster
    entries: list[RosterEntry]
    left_out: list[RosterRow]
    newest_member: int
    fault: str = ""
    """Why the columns cannot be read. There are then no entries."""


async def text_of(database: Database, caller: Caller, course_id: str, content: bytes) -> str:
    await database.peek(access.instructor, caller, course_id)
    try:
        return await in_thread(table_text, content)
    except BadInput as error:
        raise BadInput(f"The roster cannot be read: {error}.") from None


async def plan(
    database: Database, caller: Caller, course_id: str, text: str, choices: Choices
) -> EnrolmentPlan:
    def members(db: Db) -> list[PersonRow]:
        access.instructor(db, caller, course_id)
        return classroom.everyone(db, course_id)

    return await in_thread(_plan, text, choices, await database.read(members))


def _plan(text: str, choices: Choices, members: list[PersonRow]) -> EnrolmentPlan:
    parsed, newest = roster.parse(text), max(person.id for person in members)
    try:
        rows = roster.listed(parsed, choices.columns)
    except BadInput as error:
        return EnrolmentPlan(parsed, [], [], newest, str(error))
    out = choices.leave_out | {row.line for row in rows if row.not_a_person} - choices.keep
    entries = roster_matching.check([row for row in rows if row.line not in out])
    left_out = [row for row in rows if row.line in out]
    return EnrolmentPlan(
        parsed, roster_matching.match(entries, members, choices.namesakes), left_out, newest
    )


async def enrol(
    database: Database,
    caller: Caller,
    course_id: str,
    text: str,
    choices: Choices,
    address: str,
    place: Place,
) -> list[Enrolled]:
    """If any row is at fault, nobody is enrolled."""
    planned = await plan(database, caller, course_id, text, choices)
    if faulty := next((entry for entry in planned.entries if entry.fault), None):
        raise BadInput(f"Line {faulty.row.line}: {faulty.fault}")
    if not planned.entries:
        raise BadInput(planned.fault or "The roster lists nobody.")
    known = await database.peek(sections.names, course_id)
    wanted = filter(None, (entry.row.section for entry in planned.entries))
    sections.check_count(len(set(map(name_key, [*known.values(), *wanted]))))
    enrolled: list[Enrolled] = []
    newcomers: list[PersonRow] = []

    def store(db: Db, entries: list[RosterEntry]) -> list[Enrolled]:
        issuer = access.instructor(db, caller, course_id).id
        db.lock("accounts")
        # The same roster may be arriving from another tab, between these writes.
        newest = max([planned.newest_member, *(p.id for p in enrolled), *(p.id for p in newcomers)])
        newcomers.extend(classroom.enrolled_after(db, course_id, newest))
        listed = {entry.row.section for entry in entries if entry.row.section}
        section_ids = {name: sections.named(db, course_id, name) for name in sorted(listed)}
        outcomes, placed, done = [], {}, []
        for entry in roster_matching.match(entries, newcomers):
            role = entry.row.role or choices.role
            member_id, outcome = _enrol(db, course_id, entry, role, caller.now)
            outcomes.append((member_id, outcome))
            if entry.row.section:
                placed[member_id] = section_ids[entry.row.section]
        place(db, course_id, placed, caller.now)
        for member_id, outcome in outcomes:
            person = classroom.person(db, course_id, member_id)
            assert person is not None
            link = None
            if outcome != "unchanged" and not people.in_use(db, person.account_id):
                link = invite(db, caller, issuer, person, address).link
            done.append(
                Enrolled.model_validate(person._asdict() | {"link": link, "outcome": outcome})
            )
        return done

    for piece in pieces([entry for entry in planned.entries if not entry.repeats], PEOPLE_A_WRITE):
        enrolled += await database.write(store, piece)
    return enrolled


def _enrol(
    db: Db, course_id: str, entry: RosterEntry, role: Role, now: float
) -> tuple[int, Outcome]:
    """A member gets no new role from a roster, since their name may be all that matches."""
    row = entry.row
    member = entry.member and classroom.person(db, course_id, entry.member.id)
    if member is None:
        details = Details(row.name, row.email, row.student_number)
        account_id = enrolling.create_invited(db, details, row.username, now)
        member_id = enrolling.enrol(db, account_id, course_id, role, now)
        db.update(enrolment, {"id": member_id}, roster_username=row.username)
        return member_id, "created"
    _fill_in(db, member, row)
    if member.active:
        return member.id, "unchanged"
    enrolling.take_back(db, member.id, "learner", now)
    return member.id, "readmitted"


def _fill_in(db: Db, member: PersonRow, row: RosterRow) -> None:
    """Adds what the course did not know of a member. A username or an address is no name."""
    unnamed = name_key(member.name) in (name_key(row.username), name_key(row.email))
    details = Details(
        row.name if unnamed else member.name,
        member.email or row.email,
        member.student_number or row.student_number,
    )
    correct(db, member, details)
    db.update(enrolment, {"id": member.id}, roster_username=member.roster_username or row.username)
