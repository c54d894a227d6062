"""Hints and downloads for an open attempt, and reporting a problem with its item."""

from typing import Any

from drillbook.accounts import Caller
from drillbook.attempts import daily_quota, lifecycle
from drillbook.attempts.reservations import score_only
from drillbook.attempts.views import view
from drillbook.attempts.work import own, own_practice
from drillbook.content.schema.file_links import links_to
from drillbook.contracts import study as wire
from drillbook.errors import Conflict, NotFound, TooLarge
from drillbook.store import Db
from drillbook.store.tables.attempts import report
from drillbook.store.tables.courses import course_file

MAX_REPORTED = 10_000
"""Characters in all the reports on one attempt."""


def hint(db: Db, caller: Caller, attempt_id: int, number: int | None = None) -> wire.Attempt:
    """Shows the next hint. Given its `number`, from 1, asking twice takes only one."""
    member, course, work = own_practice(db, caller, attempt_id)
    taken = work.attempt.hints
    if number is None or number > taken:
        withheld = score_only(work.attempt, member, course, caller.now)
        if work.attempt.answered or withheld or taken == len(work.variant.hints):
            raise Conflict("There are no more hints for this attempt.")
        work = work._replace(attempt=lifecycle.take_hint(db, work.attempt))
    return view(member, course, work, caller.now)


def file(db: Db, caller: Caller, attempt_id: int, name: str) -> bytes:
    """A lab's data, or a course file that the attempt links to in what the caller can see."""
    member, course, work = own(db, caller, attempt_id, or_taught=True)
    if name in work.variant.data:
        return work.variant.data[name].encode()
    visible = view(member, course, work, caller.now, reveal=member.is_staff)
    authored = visible.model_dump_json(exclude=_LEARNERS_WORDS)
    stored = db.get(course_file, course_id=member.course_id, name=name)
    if stored is None or not links_to(authored, name):
        raise NotFound("This attempt has no such file.")
    return bytes(stored.content)


_LEARNERS_WORDS: dict[str, Any] = {
    "draft": True,
    "result": {"responses": True, "parts": {"__all__": {"given", "read_as"}}},
}


def report_problem(db: Db, caller: Caller, attempt_id: int, message: str) -> None:
    """Tells the instructors. A further report on the attempt is added to the earlier ones."""
    _, _, work = own(db, caller, attempt_id)
    daily_quota.charge(db, caller, len(message))
    if earlier := db.get(report, attempt_id=attempt_id):
        sent_twice = f"\n\n{earlier.message}".endswith(f"\n\n{message}")
        message = earlier.message if sent_twice else f"{earlier.message}\n\n{message}"
    if len(message) > MAX_REPORTED:
        raise TooLarge("There is no room for more reports on this attempt.")
    db.upsert(
        report,
        attempt_id=attempt_id,
        item_id=work.attempt.item_id,
        message=message,
        at=caller.now,
        resolved=False,
    )
