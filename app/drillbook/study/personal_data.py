"""All that is stored of one person, as JSON. It is sent as it is read, since it may be large."""

import json
from collections.abc import AsyncIterator, Callable

from drillbook.accounts import Caller, people
from drillbook.accounts.paging import pieces
from drillbook.attempts.views import view
from drillbook.attempts.work import load
from drillbook.store import Database, Db, attempts
from drillbook.store.catalogue import catalogue
from drillbook.store.people import member_by_id
from drillbook.store.tables.attempts import report
from drillbook.store.tables.lessons import gap_note
from drillbook.store.tables.people import enrolment

_AT_ONCE = 25


async def export(database: Database, caller: Caller) -> AsyncIterator[str]:
    """A `PersonalData` in pieces, from every course that the caller was ever in."""

    def begin(db: Db) -> tuple[str, list[int]]:
        enrolments = db.find(enrolment, account_id=caller.id)
        ids = [id for row in enrolments for id in attempts.ids_of(db, row.id)]
        return people.profile(db, caller).model_dump_json(), ids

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
        yield f'{{"profile":{profile},\n"attempts":['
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
    profile, ids = await database.read(begin)
    return document()
