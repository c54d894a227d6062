"""An attempt as its learner sees it, before the answer and after."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from drillbook.accounts import Caller, access
from drillbook.content import Course, Variant
from drillbook.contracts import study as wire
from drillbook.contracts.base import moment
from drillbook.errors import NotFound
from drillbook.grading.result import Grade
from drillbook.grading.views import PublicView
from drillbook.store import Db, attempts
from drillbook.store.attempts import Answer, Attempt
from drillbook.store.catalogue import Catalogue, catalogue
from drillbook.store.people import Member

GRADES = TypeAdapter(dict[str, Grade])


class Shown(NamedTuple):
    """An attempt, with what it takes to show or grade it."""

    attempt: Attempt
    variant: Variant
    log: list[Answer]
    catalogue: Catalogue

    @property
    def keys(self) -> Variant:
        """The variant whose keys gave the grade that stands: after a regrade, not the one shown."""
        regraded = self.log[-1].variant if self.log else None
        return Variant.load(regraded) if regraded else self.variant


def load(db: Db, attempt: Attempt, version: str) -> Shown:
    course = catalogue(db, attempt.course_id, version)
    # An answer takes its attempt out of the practice slot.
    log = [] if attempt.slot == attempts.PRACTICE else attempts.log(db, attempt.id)
    return Shown(attempt, Variant.load(attempt.variant), log, course)


def own(
    db: Db, caller: Caller, attempt_id: int, *, or_taught: bool = False
) -> tuple[Member, Shown]:
    """The caller and their attempt. Nobody learns whether another's attempt exists."""
    attempt = attempts.by_id(db, attempt_id)
    member = access.membership(db, caller, attempt.course_id) if attempt else None
    if member and db.locks:  # another server may have taken an answer while this one waited
        attempt = attempts.by_id(db, attempt_id)
    if attempt and member:
        teaches = or_taught and member.role == "instructor"
        if member.id == attempt.enrolment_id or teaches:
            return member, sealed(load(db, attempt, member.version), member, caller.now)
    raise NotFound("You have no such attempt.")


def sealed(shown: Shown, reader: Member, now: float) -> Shown:
    """While a quiz has an item, earlier answers to it are held too: they may be its variant."""
    earlier = shown.log and not shown.attempt.held and reader.role == "learner"
    if earlier and shown.attempt.item_id in shown.catalogue.reserved(now):
        return shown._replace(attempt=shown.attempt._replace(held=True, draft=None))
    return shown


def get(db: Db, caller: Caller, attempt_id: int) -> wire.Attempt:
    member, shown = own(db, caller, attempt_id, or_taught=True)
    return view(shown, reveal=member.role == "instructor")


def public_parts(variant: Variant) -> list[PublicView]:
    return [
        part.key.public().model_copy(update={"id": part.id, "prompt": part.prompt})
        for part in variant.parts
    ]


def view(shown: Shown, *, reveal: bool = False) -> wire.Attempt:
    """`reveal` shows the result even where a quiz still holds it back."""
    attempt, variant, log, course = shown
    entry = course.by_id[attempt.item_id]
    return wire.Attempt(
        id=attempt.id,
        course=attempt.course_id,
        item=entry.name,
        kind=entry.kind,
        topic=entry.topic,
        topic_title=course.topic_title(entry),
        reason=attempt.reason,
        prompt=variant.prompt,
        parts=public_parts(variant),
        hints=list(variant.hints[: attempt.hints]),
        hints_left=0 if attempt.held else len(variant.hints) - attempt.hints,
        files=list(variant.data),
        draft=json.loads(attempt.draft) if attempt.draft else None,
        opened=moment(attempt.opened_at),
        held=attempt.held,
        result=result(shown) if log and (reveal or not attempt.held) else None,
    )


def result(shown: Shown, grades: Mapping[str, Grade] | None = None) -> wire.Result:
    """The result as it stands. `grades` saves reading the newest entry's again."""
    first, last = shown.log[0], shown.log[-1]
    causes = [entry.cause for entry in shown.log]
    responses = json.loads(last.responses)
    keys = shown.keys
    grades = grades or GRADES.validate_json(last.grades)
    return wire.Result(
        status=last.status,
        score=last.score,
        parts=explained(grades, keys, responses, shown.catalogue.course),
        solution=keys.solution,
        due=moment(last.due_at) if last.due_at else None,
        responses=json.loads(first.responses) if last is not first else responses,
        answered=moment(first.at),
        gave_up=first.cause == "gave-up",
        self_marked=self_marked(shown.log),
        regraded="regrade" in causes,
    )


def self_marked(log: list[Answer]) -> bool:
    markers = [entry.cause for entry in log if entry.cause in ("self-marked", "marked")]
    return markers[-1:] == ["self-marked"]


def unread(grades: Mapping[str, Grade]) -> wire.Result:
    """An invalid result: why these parts could not be read, and nothing else."""
    parts = {id: wire.PartResult(**grade.__dict__) for id, grade in grades.items()}
    return wire.Result(status="invalid", score=0, parts=parts)


def explained(
    grades: Mapping[str, Grade], keys: Variant, responses: Mapping[str, Any], course: Course
) -> dict[str, wire.PartResult]:
    """Each grade with the right answer and, for a misconception, its correction."""
    return {
        part.id: wire.PartResult(
            **grades[part.id].__dict__,
            correction=_correction(course, grades[part.id].misconception),
            given=part.key.show(responses[part.id]) if part.id in responses else None,
            expected=part.key.show(reference := part.key.reference()),
            reference=reference,
        )
        for part in keys.parts
        if part.id in grades
    }


def _correction(course: Course, name: str | None) -> wire.Correction | None:
    known = course.misconceptions.get(name) if name else None
    return wire.Correction(title=known.title, text=known.correction) if known else None
