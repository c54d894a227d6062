"""Taking a practice answer, and marks for free text."""

import json
from collections.abc import Mapping
from typing import Any

from drillbook.accounts import Caller, access
from drillbook.attempts import grades, lifecycle
from drillbook.attempts.views import invalid_result, result
from drillbook.attempts.work import GRADES, Work, own_practice
from drillbook.content import Graded, Variant, combine, grade_variant
from drillbook.contracts import study as wire
from drillbook.errors import BadInput, Conflict, TooLarge
from drillbook.grading.result import Grade
from drillbook.store import Database, Db
from drillbook.store.attempts import Cause, LogEntry
from drillbook.store.catalogue import Catalogue, parsed
from drillbook.store.people import Member
from drillbook.workers import in_thread

MAX_RESPONSES = 200_000
"""Characters of JSON in one attempt's responses."""
_SHORT = 300


def encoded(responses: Mapping[str, Any]) -> str:
    text = json.dumps(responses)
    if len(text) > MAX_RESPONSES:
        raise TooLarge("The answer is too long.")
    return text


def check_parts(variant: Variant, responses: Mapping[str, Any]) -> None:
    ids = [part.id for part in variant.parts]
    if unknown := [id for id in responses if id not in ids]:
        raise BadInput(f"There is no part {unknown[0][:40]!r}. The parts are: {', '.join(ids)}.")


async def answer(
    database: Database, caller: Caller, attempt_id: int, responses: wire.Responses
) -> wire.Result:
    """Reads, grades outside the lock, and writes. If the attempt has changed, it starts again."""
    text = encoded(responses)
    while True:
        member, course, work, item_text = await database.peek(_read, caller, attempt_id)
        if work.attempt.answered:
            sent = work.current[0]
            if sent.cause == "gave-up" or json.loads(sent.responses) != responses:
                raise Conflict("This attempt has already been answered, differently.")
            return result(course, work)
        graded = await _grade(item_text, work.variant, responses, len(text))
        if graded.status == "invalid":
            await database.write(_keep_invalid, caller, attempt_id, text)
            return invalid_result(graded.parts)
        grade = grades.prepare(member, work, "answer", text, graded, caller.now)
        if entry := await database.write(_record, caller, course, grade):
            return result(course, work._replace(log=[entry]), graded.parts)


def _read(db: Db, caller: Caller, attempt_id: int) -> tuple[Member, Catalogue, Work, str]:
    member, course, work = own_practice(db, caller, attempt_id)
    return member, course, work, course.source(db, work.attempt.item_id, work.attempt.revision)


async def _grade(item_text: str, variant: Variant, responses: wire.Responses, size: int) -> Graded:
    check_parts(variant, responses)
    keys = {part.id: part.key for part in variant.parts}
    if any(keys[id].marked_by_person and isinstance(r, dict) for id, r in responses.items()):
        raise BadInput("Send the text alone. Its marks follow, once you have seen the points.")

    def grade() -> Graded:
        return grade_variant(parsed(item_text), variant, responses)

    slow = size > _SHORT or any(key.slow for key in keys.values())
    return await in_thread(grade) if slow else grade()


def _keep_invalid(db: Db, caller: Caller, attempt_id: int, text: str) -> None:
    attempt = own_practice(db, caller, attempt_id)[2].attempt
    lifecycle.store_draft(db, attempt, text)


def _record(db: Db, caller: Caller, course: Catalogue, grade: grades.NewGrade) -> LogEntry | None:
    member = access.member(db, caller, grade.attempt.course_id)
    if member.version != course.version:  # a quiz may have taken the item meanwhile
        own_practice(db, caller, grade.attempt.id)
    return grades.record(db, member, grade).get(grade.attempt.id)


def _conclude(
    db: Db, member: Member, work: Work, cause: Cause, responses: str, graded: Graded, now: float
) -> Work:
    """For work that was read under the lock, and so cannot have changed."""
    entries = grades.record(db, member, grades.prepare(member, work, cause, responses, graded, now))
    return work._replace(log=[*work.log, entries[work.attempt.id]])


def give_up(db: Db, caller: Caller, attempt_id: int) -> wire.Result:
    """ "I don't know": no marks and no misconception, and the solution is shown."""
    member, course, work = own_practice(db, caller, attempt_id)
    if not work.attempt.answered:
        nothing = {part.id: Grade(status="incorrect") for part in work.variant.parts}
        graded = Graded("incorrect", 0.0, nothing)
        work = _conclude(db, member, work, "gave-up", "{}", graded, caller.now)
    elif work.current[0].cause != "gave-up":
        raise Conflict("This attempt has already been answered.")
    return result(course, work)


def mark(db: Db, caller: Caller, attempt_id: int, marks: Mapping[str, list[bool]]) -> wire.Result:
    """The learner's own marks for the free text that they wrote."""
    member, course, work = own_practice(db, caller, attempt_id)
    if not work.attempt.answered:
        raise Conflict("Write your answer first.")
    responses, graded = with_marks(work, marks)
    if work.attempt.to_self_mark:
        work = _conclude(db, member, work, "self-marked", encoded(responses), graded, caller.now)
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
