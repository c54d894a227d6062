"""All that is stored of one person, as JSON. It is sent as it is read, since it may be large."""

import json
from collections.abc import AsyncIterator, Callable, Iterator

from drillbook.accounts import Caller, mailbox, people
from drillbook.accounts.paging import pieces
from drillbook.attempts import adjustments
from drillbook.attempts.views import view
from drillbook.attempts.work import load
from drillbook.contracts.base import moment
from drillbook.contracts.study import OutsideIdentity, PersonalData, StaffDecision
from drillbook.store import Database, Db, attempts
from drillbook.store.catalogue import Catalogue, catalogue
from drillbook.store.people import Member, member_by_id
from drillbook.store.tables.attempts import report
from drillbook.store.tables.identities import identity
from drillbook.store.tables.lessons import gap_note
from drillbook.store.tables.people import enrolment

_AT_ONCE = 25
_SENT_IN_PIECES = {"attempts", "reports", "gaps"}


def _account(db: Db, caller: Caller) -> PersonalData:
    """All that does not grow with the number of answers."""
    decisions: list[StaffDecision] = []
    accommodations = {}
    for row in db.find(enrolment, account_id=caller.id):
        member = member_by_id(db, row.id)
        course = catalogue(db, member.course_id, member.version)
        decisions += _decisions(db, member, course)
        if factor := course.timetable.time_factors.get(member.id):
            accommodations[member.course_id] = factor
    return PersonalData(
        profile=people.profile(db, caller),
        identities=[
            OutsideIdentity(
                issuer=row.issuer,
                subject=row.subject,
                last_used=moment(row.used_at) if row.used_at else None,
            )
            for row in db.find(identity, account_id=caller.id)
        ],
        mail=mailbox.settings(db, caller),
        decisions=decisions,
        accommodations=accommodations,
        attempts=[],
        reports={},
    )


def _decisions(db: Db, member: Member, course: Catalogue) -> Iterator[StaffDecision]:
    for activity in course.timetable.activities.values():
        own = course.timetable.for_member(activity, member.id, member.section_id)
        adjusted = adjustments.for_learner(db, own, member.id)
        until = course.timetable.extensions.get((own.id, member.id))
        if adjusted or until:
            yield StaffDecision(
                course=member.course_id,
                title=own.title,
                adjusted=adjusted,
                extended_to=moment(until) if until else None,
            )
    if adjusted := adjustments.of_practice(db, member.course_id, member.id):
        yield StaffDecision(course=member.course_id, title="Practice", adjusted=adjusted)


async def export(database: Database, caller: Caller) -> AsyncIterator[str]:
    """A `PersonalData` in pieces, from every course that the caller was ever in."""

    def begin(db: Db) -> tuple[str, list[int]]:
        enrolments = db.find(enrolment, account_id=caller.id)
        ids = [id for row in enrolments for id in attempts.ids_of(db, row.id)]
        return _account(db, caller).model_dump_json(exclude=_SENT_IN_PIECES), ids

    def attempt_json(db: Db, id: int) -> str | None:
        if (attempt := attempts.by_id(db, id)) is None:
            return None
        member = member_by_id(db, attempt.enrolment_id)
        course = catalogue(db, member.course_id, member.version)
        return view(member, course, load(db, attempt), caller.now).model_dump_json()

    def report_json(db: Db, id: int) -> str | None:
        sent = db.get(report, attempt_id=id)
        return f'"{id}":{json.dumps(sent.message)}' if sent else None

    def gap_json(db: Db, id: int) -> str | None:
        row = db.get(gap_note, attempt_id=id)
        return f'"{id}":{json.dumps({"category": row.category, "note": row.note})}' if row else None

    async def listed(one: Callable[[Db, int], str | None]) -> AsyncIterator[str]:
        def read(db: Db, piece: list[int]) -> str:
            return ",\n".join(filter(None, (one(db, id) for id in piece)))

        separator = "\n"
        for piece in pieces(ids, _AT_ONCE):
            if text := await database.read(read, piece):
                yield separator + text
                separator = ",\n"

    async def document() -> AsyncIterator[str]:
        yield f'{account.removesuffix("}")},\n"attempts":['
        async for text in listed(attempt_json):
            yield text
        yield '],\n"reports":{'
        async for text in listed(report_json):
            yield text
        yield '},\n"gaps":{'
        async for text in listed(gap_json):
            yield text
        yield "}}\n"

    # Read before the reply begins, so that a failure here still gets its own status.
    account, ids = await database.read(begin)
    return document()
