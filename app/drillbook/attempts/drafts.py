"""What goes with an open attempt: hints, a saved draft, its files, and reporting a problem."""

from typing import Any
from urllib.parse import quote

from drillbook.accounts import Caller
from drillbook.attempts.answering import check_parts, check_practice, encoded
from drillbook.attempts.views import own, view
from drillbook.contracts import study as wire
from drillbook.errors import Conflict, NotFound
from drillbook.store import Db
from drillbook.store.tables.attempts import attempt, report
from drillbook.store.tables.courses import course_file


def hint(db: Db, caller: Caller, attempt_id: int, number: int | None = None) -> wire.Attempt:
    """Shows the next hint. Given its `number`, from 1, asking twice takes only one."""
    _, shown = own(db, caller, attempt_id)
    check_practice(shown, caller.now)
    taken = shown.attempt.hints
    if number is not None and number <= taken:
        return view(shown)
    if shown.log or taken == len(shown.variant.hints):
        raise Conflict("There are no more hints for this attempt.")
    db.update(attempt, {"id": attempt_id}, hints=taken + 1)
    return view(shown._replace(attempt=shown.attempt._replace(hints=taken + 1)))


def save_draft(db: Db, caller: Caller, attempt_id: int, responses: wire.Responses) -> None:
    _, shown = own(db, caller, attempt_id)
    check_practice(shown, caller.now)
    if shown.log:
        raise Conflict("This attempt has already been answered.")
    check_parts(shown.variant, responses)
    db.update(attempt, {"id": attempt_id}, draft=encoded(responses))


def file(db: Db, caller: Caller, attempt_id: int, name: str) -> bytes:
    """A lab's data, or a course file that the attempt links to in what the caller can see."""
    member, shown = own(db, caller, attempt_id, or_taught=True)
    if name in shown.variant.data:
        return shown.variant.data[name].encode()
    visible = view(shown, reveal=member.role == "instructor")
    authored = visible.model_dump_json(exclude=_LEARNERS_WORDS)
    links = (f"files/{form}{end}" for form in (name, quote(name)) for end in ") >")
    stored = db.get(course_file, course_id=member.course_id, name=name)
    if stored is None or not any(link in authored for link in links):
        raise NotFound("This attempt has no such file.")
    return bytes(stored.content)


_LEARNERS_WORDS: dict[str, Any] = {
    "draft": True,
    "result": {"responses": True, "parts": {"__all__": {"given", "read_as"}}},
}


def report_problem(db: Db, caller: Caller, attempt_id: int, message: str) -> None:
    """Tells the instructors. A second report on the same attempt replaces the first."""
    _, shown = own(db, caller, attempt_id)
    db.upsert(
        report,
        attempt_id=attempt_id,
        item_id=shown.attempt.item_id,
        message=message,
        at=caller.now,
        resolved=False,
    )
