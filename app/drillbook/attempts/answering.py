"""Taking an answer: grading it, logging it, and telling the schedule."""

import asyncio
import json
import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from drillbook.accounts import Caller
from drillbook.attempts import schedule
from drillbook.attempts.views import GRADES, Shown, own, result, self_marked, unread
from drillbook.content import Graded, Variant, combine, grade_variant
from drillbook.contracts import study as wire
from drillbook.errors import BadInput, Conflict, TooLarge
from drillbook.grading.result import Grade
from drillbook.scheduling import day_of
from drillbook.store import Database, Db
from drillbook.store.attempts import UNMARKED, Answer, Review
from drillbook.store.catalogue import parsed
from drillbook.store.people import Member
from drillbook.store.tables import attempts as tables

MAX_RESPONSES = 200_000
"""Characters of JSON in one attempt's responses."""
_SHORT = 300
_SLOW_TYPES = ("expression", "steps")


def encoded(responses: Mapping[str, Any]) -> str:
    text = json.dumps(responses)
    if len(text) > MAX_RESPONSES:
        raise TooLarge("The answer is too long.")
    return text


def check_parts(variant: Variant, responses: Mapping[str, Any]) -> None:
    ids = [part.id for part in variant.parts]
    if unknown := [id for id in responses if id not in ids]:
        raise BadInput(f"There is no part {unknown[0][:40]!r}. The parts are: {', '.join(ids)}.")


def check_practice(shown: Shown, now: float) -> None:
    """Refuses what would give away a quiz."""
    if shown.attempt.held and not shown.log:
        raise Conflict("This question is part of a quiz. Answer it there.")
    reserved = not shown.log and shown.attempt.item_id in shown.catalogue.reserved(now)
    if reserved or shown.attempt.held:
        raise Conflict("This question is in a quiz just now. It returns once that is over.")


async def answer(
    database: Database, caller: Caller, attempt_id: int, responses: wire.Responses
) -> wire.Result:
    text, graded = encoded(responses), None
    while True:
        step = await database.write(_answer, caller, attempt_id, responses, text, graded)
        if isinstance(step, wire.Result):
            return step
        graded = await asyncio.to_thread(step)


def _answer(
    db: Db,
    caller: Caller,
    attempt_id: int,
    responses: wire.Responses,
    text: str,
    graded: Graded | None,
) -> wire.Result | Callable[[], Graded]:
    """Gives the result, or grading that is too slow to do inside the transaction."""
    member, shown = own(db, caller, attempt_id)
    check_practice(shown, caller.now)
    if shown.log:
        if shown.log[0].cause == "gave-up" or json.loads(shown.log[0].responses) != responses:
            raise Conflict("This attempt has already been answered, differently.")
        return result(shown)
    if graded is None:
        check_parts(shown.variant, responses)
        types = {part.id: part.key.type for part in shown.variant.parts}
        if any(types[id] == "rubric" and isinstance(r, dict) for id, r in responses.items()):
            raise BadInput("Send the text alone. Its marks follow, once you have seen the points.")
        item_text = shown.catalogue.source(db, shown.attempt.item_id, shown.attempt.revision)
        grading = partial(_grade, item_text, shown.variant, responses)
        if len(text) > _SHORT or any(type in _SLOW_TYPES for type in types.values()):
            return grading
        graded = grading()
    if graded.status == "invalid":
        db.update(tables.attempt, {"id": attempt_id}, draft=text)
        return unread(graded.parts)
    return result(conclude(db, member, shown, "answer", text, graded, caller.now), graded.parts)


def _grade(item_text: str, variant: Variant, responses: wire.Responses) -> Graded:
    return grade_variant(parsed(item_text), variant, responses)


def give_up(db: Db, caller: Caller, attempt_id: int) -> wire.Result:
    """ "I don't know": no marks and no misconception, and the solution is shown."""
    member, shown = own(db, caller, attempt_id)
    check_practice(shown, caller.now)
    if not shown.log:
        nothing = {part.id: Grade(status="incorrect") for part in shown.variant.parts}
        graded = Graded("incorrect", 0.0, nothing)
        shown = conclude(db, member, shown, "gave-up", "{}", graded, caller.now)
    elif shown.log[0].cause != "gave-up":
        raise Conflict("This attempt has already been answered.")
    return result(shown)


def mark(db: Db, caller: Caller, attempt_id: int, marks: Mapping[str, list[bool]]) -> wire.Result:
    """The learner's own marks for the free text that they wrote."""
    member, shown = own(db, caller, attempt_id)
    check_practice(shown, caller.now)
    if not shown.log:
        raise Conflict("Write your answer first.")
    responses, graded = with_marks(shown, marks)
    if shown.log[-1].status == "pending" and (shown.attempt.slot or "").startswith(UNMARKED):
        shown = conclude(db, member, shown, "self-marked", encoded(responses), graded, caller.now)
    elif responses != json.loads(shown.log[-1].responses):
        raise Conflict("This attempt is not waiting for your marks.")
    return result(shown)


def with_marks(shown: Shown, marks: Mapping[str, list[bool]]) -> tuple[wire.Responses, Graded]:
    """The responses and the grade, with these marks on the text that was written."""
    last, keys = shown.log[-1], shown.keys
    responses, grades = json.loads(last.responses), GRADES.validate_json(last.grades)
    written = [part for part in keys.parts if part.key.type == "rubric" and part.id in responses]
    if not written or set(marks) != {part.id for part in written}:
        ids = ", ".join(part.id for part in written) or "none"
        raise BadInput(f"Give marks for exactly the parts with free text: {ids}.")
    for part in written:
        old = responses[part.id]
        text = old["text"] if isinstance(old, dict) else old
        responses[part.id] = {"text": text, "marks": list(marks[part.id])}
        grades[part.id] = part.key.grade(responses[part.id])
        if grades[part.id].status == "invalid":
            raise BadInput(grades[part.id].feedback)
    return responses, combine(keys, grades)


def conclude(
    db: Db, member: Member, shown: Shown, cause: str, responses: str, graded: Graded, now: float
) -> Shown:
    """Logs a grade for an attempt that does not count yet, and schedules it unless it is held."""
    attempt = shown.attempt
    shown = shown._replace(log=[*shown.log, entry(shown, cause, responses, graded, now)])
    slot = None
    if not attempt.held:
        if graded.status == "pending":
            slot = f"{UNMARKED}{attempt.id}"
            due = schedule.defer(db, member, shown.catalogue, attempt.item_id, now)
        else:
            due = count(db, member, shown, graded.parts)
        shown.log[-1] = shown.log[-1]._replace(due_at=due)
    db.insert(tables.answer, **shown.log[-1]._asdict())
    db.update(tables.attempt, {"id": attempt.id}, slot=slot)
    return shown


def entry(shown: Shown, cause: str, responses: str, graded: Graded, now: float) -> Answer:
    """The attempt's next entry in the log, graded by the same keys as the one before."""
    last = shown.log[-1] if shown.log else None
    return Answer(
        attempt_id=shown.attempt.id,
        number=len(shown.log),
        cause=cause,
        at=now,
        responses=responses,
        status=graded.status,
        score=graded.score,
        grades=GRADES.dump_json(dict(graded.parts), exclude_defaults=True).decode(),
        revision=last.revision if last else None,
        variant=last.variant if last else None,
    )


def count(db: Db, member: Member, shown: Shown, grades: Mapping[str, Grade]) -> float:
    """Lets the newest entry count for the schedule and the reports. Gives the next due time."""
    review = review_of(member, shown, grades)
    db.insert(tables.review, **review._asdict())
    return schedule.record(db, member, shown.catalogue, review)


def review_of(member: Member, shown: Shown, grades: Mapping[str, Grade]) -> Review:
    attempt, first = shown.attempt, shown.log[0]
    keys = [part.key for part in shown.keys.parts]
    return Review(
        attempt_id=attempt.id,
        enrolment_id=attempt.enrolment_id,
        item_id=attempt.item_id,
        at=first.at,
        day=day_of(first.at, member.zone),
        seconds=max(first.at - attempt.opened_at, 0.0),
        score=shown.log[-1].score,
        guess=math.prod(key.guess_chance() for key in keys),
        hints=attempt.hints,
        gave_up=first.cause == "gave-up",
        early=attempt.early,
        self_marked=self_marked(shown.log),
        shown=" ".join(sorted({g.misconception for g in grades.values() if g.misconception})),
        probed=" ".join(sorted({name for key in keys for name in key.reveals()})),
    )
