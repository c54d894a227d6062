"""Taking an answer in practice or to an assignment, and marks for free text."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from drillbook.accounts import Caller, access
from drillbook.attempts import daily_quota, grades, lifecycle
from drillbook.attempts.views import invalid_result, own_result, result
from drillbook.attempts.work import GRADES, Work, own_practice, to_answer
from drillbook.content import Graded, Item, Variant, combine, grade_variant
from drillbook.content.variants.program import program_of
from drillbook.content.variants.scoring import grade_parts
from drillbook.contracts import study as wire
from drillbook.errors import BadInput, Conflict, TooLarge
from drillbook.grading.result import Grade
from drillbook.store import Database, Db
from drillbook.store.attempts import AttemptRow, Cause, LogEntry
from drillbook.store.catalogue import Catalogue, parsed
from drillbook.store.people import Member
from drillbook.workers import in_thread

MAX_RESPONSES = 200_000
"""Characters of JSON in one attempt's responses."""
_SHORT = 300
"""Characters of responses that can be graded without keeping the event loop from others."""


def encoded(responses: Mapping[str, Any]) -> str:
    text = json.dumps(responses)
    if len(text) > MAX_RESPONSES:
        raise TooLarge("The answer is too long.")
    return text


def check_parts(variant: Variant, responses: Mapping[str, Any]) -> None:
    ids = [part.id for part in variant.parts]
    if unknown := [id for id in responses if id not in ids]:
        raise BadInput(f"There is no part {unknown[0][:40]!r}. The parts are: {', '.join(ids)}.")


def save_draft(
    db: Db, caller: Caller, attempt_id: int, responses: wire.Responses, version: int | None = None
) -> int:
    """Gives the new `draft_version`. Given the one before, it replaces no draft that is newer."""
    _, _, (attempt, variant, _) = own_practice(db, caller, attempt_id)
    check_parts(variant, responses)
    text = encoded(responses)
    if text != attempt.draft and not attempt.answered:
        if version not in (None, attempt.draft_version):
            raise Conflict("A newer draft of this answer was saved in another tab or device.")
        if (growth := len(text) - len(attempt.draft or "")) > 0:
            _charge(db, caller, attempt, growth)
    return lifecycle.store_draft(db, attempt, text).draft_version


async def answer(
    database: Database,
    caller: Caller,
    attempt_id: int,
    responses: wire.Responses,
    draft_version: int | None = None,
) -> wire.Result:
    """Reads, grades outside the lock, and writes. If the attempt has changed, it starts again.

    An invalid answer becomes the draft, unless one newer than `draft_version` has been saved.
    """
    text = encoded(responses)
    while True:
        member, course, work, item_text = await database.peek(_read, caller, attempt_id)
        if work.attempt.answered:
            sent = work.current[0]
            if sent.cause == "gave-up" or json.loads(sent.responses) != responses:
                raise Conflict("This attempt has already been answered, differently.")
            return own_result(member, course, work, caller.now)
        graded = await _grade(item_text, work, responses, len(text))
        if graded.status == "invalid":
            if draft_version in (None, work.attempt.draft_version):
                await database.write(save_draft, caller, attempt_id, responses, draft_version)
            return invalid_result(graded.parts)
        grade = grades.prepare(member, work, "answer", text, graded, caller.now)
        if entry := await database.write(_record, caller, course, grade):
            if work.attempt.assignment_id:
                continue  # read it again: it may have been the last try, which frees the solution
            return result(course, work._replace(log=[entry]), graded.parts)


def _read(db: Db, caller: Caller, attempt_id: int) -> tuple[Member, Catalogue, Work, str]:
    member, course, work = to_answer(db, caller, attempt_id)
    return member, course, work, course.source(db, work.attempt.item_id, work.attempt.revision)


async def _grade(item_text: str, work: Work, responses: wire.Responses, size: int) -> Graded:
    variant, grade = work.variant, _grade_try if work.attempt.assessed else grade_variant
    check_parts(variant, responses)
    keys = {part.id: part.key for part in variant.parts}
    if any(keys[id].marked_by_person and isinstance(r, dict) for id, r in responses.items()):
        raise BadInput("Send the text alone. Its marks follow, once you have seen the points.")

    item = parsed(item_text)
    follows = len(keys) > 1 and any(part.follows for part in program_of(item).questions)
    if follows or size > _SHORT or any(key.slow for key in keys.values()):
        return await in_thread(_with_references, grade, item, variant, responses)
    return grade(item, variant, responses)


def _with_references(
    grade: Callable[[Item, Variant, wire.Responses], Graded],
    item: Item,
    variant: Variant,
    responses: wire.Responses,
) -> Graded:
    """A slow key remembers its reference, so the result is spared finding it on the event loop."""
    for part in variant.parts:
        if part.key.slow:
            part.key.reference()
    return grade(item, variant, responses)


def _grade_try(item: Item, variant: Variant, responses: wire.Responses) -> Graded:
    """Without practice's request for more digits, which tells for free that a guess is close."""
    return combine(variant, grade_parts(item, variant, responses, final=True))


def _record(db: Db, caller: Caller, course: Catalogue, grade: grades.NewGrade) -> LogEntry | None:
    member = access.member(db, caller, grade.attempt.course_id)
    if member.version != course.version:  # a quiz may have taken the item meanwhile
        to_answer(db, caller, grade.attempt.id)
    _charge(db, caller, grade.attempt, _size(grade.entry))
    return grades.record(db, member, grade).get(grade.attempt.id)


def _charge(db: Db, caller: Caller, attempt: AttemptRow, size: int) -> None:
    """An assignment bounds what it stores by its tries, and a day of practice must not block it."""
    if not attempt.assessed:
        daily_quota.charge(db, caller, size)


def _size(entry: LogEntry) -> int:
    return len(entry.responses) + len(entry.grades)


def _conclude(
    db: Db, caller: Caller, member: Member, work: Work, cause: Cause, text: str, graded: Graded
) -> Work:
    """For work that was read under the lock, and so cannot have changed."""
    grade = grades.prepare(member, work, cause, text, graded, caller.now)
    _charge(db, caller, work.attempt, _size(grade.entry))
    return work._replace(log=[*work.log, grades.record(db, member, grade)[work.attempt.id]])


def give_up(db: Db, caller: Caller, attempt_id: int) -> wire.Result:
    """ "I don't know": a miss with no misconception. The solution is shown, and the draft kept."""
    member, course, work = to_answer(db, caller, attempt_id)
    if not work.attempt.answered:
        nothing = {part.id: Grade(status="incorrect") for part in work.variant.parts}
        graded = Graded("incorrect", 0.0, nothing)
        work = _conclude(db, caller, member, work, "gave-up", "{}", graded)
    elif work.current[0].cause != "gave-up":
        raise Conflict("This attempt has already been answered.")
    if work.attempt.assignment_id:  # it may have been the last try, which frees the solution
        member = access.member(db, caller, member.course_id)
    return own_result(member, course, work, caller.now)


def mark(db: Db, caller: Caller, attempt_id: int, marks: Mapping[str, list[bool]]) -> wire.Result:
    """The learner's own marks for the free text that they wrote."""
    member, course, work = own_practice(db, caller, attempt_id)
    if not work.attempt.answered:
        raise Conflict("Write your answer first.")
    if work.attempt.assessed:
        raise Conflict("This attempt is not waiting for your marks. The staff mark it.")
    responses, graded = with_marks(work, marks)
    if work.attempt.to_self_mark:
        work = _conclude(db, caller, member, work, "self-marked", encoded(responses), graded)
    elif responses != json.loads(work.log[-1].responses):
        raise Conflict("This attempt is not waiting for your marks.")
    return result(course, work)


def with_marks(work: Work, marks: Mapping[str, list[bool]]) -> tuple[wire.Responses, Graded]:
    """The responses and the grade, with these marks on the text that was written."""
    last, keys = work.log[-1], work.keys
    responses, parts = json.loads(last.responses), GRADES.validate_json(last.grades)
    written = [part for part in keys.parts if part.key.marked_by_person and part.id in responses]
    if not written or set(marks) != {part.id for part in written}:
        ids = ", ".join(part.id for part in written) or "none"
        raise BadInput(f"Give marks for exactly the parts with free text: {ids}.")
    for part in written:
        responses[part.id] = part.key.with_marks(responses[part.id], marks[part.id])
        parts[part.id] = part.key.grade(responses[part.id])
        if parts[part.id].status == "invalid":
            raise BadInput(parts[part.id].feedback)
    return responses, combine(keys, parts)
