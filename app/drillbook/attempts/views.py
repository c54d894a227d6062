"""An attempt as its learner sees it, before the answer and after."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeVar, cast

from drillbook.accounts import Caller
from drillbook.attempts import lesson_links
from drillbook.attempts.grades import self_marked
from drillbook.attempts.overrides import in_force
from drillbook.attempts.reservations import embargoed, score_only
from drillbook.attempts.work import GRADES, Work, own
from drillbook.content import Course, Variant
from drillbook.content.variants.variant import LARGE, is_json
from drillbook.contracts import study as wire
from drillbook.contracts.base import moment
from drillbook.grading.result import Grade, Response
from drillbook.grading.views import PublicView
from drillbook.store import Db
from drillbook.store.catalogue import Catalogue
from drillbook.store.people import Member

T = TypeVar("T")


def get(db: Db, caller: Caller, attempt_id: int) -> wire.Attempt:
    member, course, work = own(db, caller, attempt_id, or_taught=True)
    return view(member, course, work, caller.now, reveal=member.is_staff)


def public_parts(variant: Variant) -> list[PublicView]:
    views = []
    for part in variant.parts:
        view = part.key.public()
        if view.id != part.id or view.prompt != part.prompt:
            view = view.model_copy(update={"id": part.id, "prompt": part.prompt})
        views.append(view)
    return views


def _right_answers(variant: Variant) -> list[tuple[Response, str]]:
    """Each part's, as a response and as Markdown."""
    return [(right := part.key.reference(), part.key.show(right)) for part in variant.parts]


def _derived(build: Callable[[Variant], T], variant: Variant, stored: str) -> T:
    """Made only once, if the variant is likely to be shown again and is small enough to keep."""
    if 0 < len(stored) <= LARGE and not is_json(stored):
        return cast(T, _kept(build, stored))
    return build(variant)


@lru_cache(maxsize=4096)
def _kept(build: Callable[[Variant], object], stored: str) -> object:
    return build(Variant.load(stored))


def view(
    reader: Member, course: Catalogue, work: Work, now: float, *, reveal: bool = False
) -> wire.Attempt:
    """`reveal` shows the result even where a quiz still holds it back."""
    attempt, variant, _ = work
    hidden = embargoed(attempt, reader, course, now)
    held = bool(attempt.held or hidden)
    withheld = score_only(attempt, reader, course, now)
    entry = course.by_id[attempt.item_id]
    outcome = result(course, work) if attempt.answered and (reveal or not held) else None
    if outcome and withheld:
        outcome = _without_solution(outcome)
    return wire.Attempt(
        id=attempt.id,
        course=attempt.course_id,
        item=entry.name,
        kind=entry.kind,
        topic=entry.topic,
        topic_title=course.topic_title(entry),
        reason=attempt.reason,
        prompt=variant.prompt,
        parts=_derived(public_parts, variant, attempt.variant),
        hints=list(variant.hints[: attempt.hints]),
        hints_left=0 if held or withheld else len(variant.hints) - attempt.hints,
        files=list(variant.data),
        draft=json.loads(attempt.draft) if attempt.draft and not hidden else None,
        draft_version=attempt.draft_version,
        opened=moment(attempt.opened_at),
        held=held,
        first_of=attempt.first_of,
        lesson=None if attempt.assessed else lesson_links.link(course, entry.topic, now),
        saw_example=attempt.saw_example,
        assignment=attempt.assignment_id,
        result=outcome,
    )


def result(course: Catalogue, work: Work, grades: Mapping[str, Grade] | None = None) -> wire.Result:
    """The result as it stands. `grades` saves reading the newest entry's again."""
    log = work.current
    first, last = log[0], log[-1]
    responses = json.loads(last.responses)
    keys = work.keys
    grades = grades or GRADES.validate_json(last.grades)
    comment = in_force(work.log, "comment")
    entry, missed = course.by_id[work.attempt.item_id], last.status in ("incorrect", "partial")
    return wire.Result(
        status=last.status,
        score=last.score,
        parts=explained(
            grades, keys, responses, course.course, last.variant or work.attempt.variant
        ),
        solution=keys.solution,
        due=moment(last.due_at) if last.due_at else None,
        lessons=lesson_links.after_miss(course, entry, grades.values(), last.at) if missed else [],
        responses=json.loads(first.responses) if last is not first else responses,
        answered=moment(first.at),
        gave_up=first.cause == "gave-up",
        self_marked=self_marked(log),
        regraded=any(entry.cause == "regrade" for entry in log),
        overridden=in_force(work.log, "override") is not None,
        comment=(comment and comment.note) or None,
    )


def own_result(member: Member, course: Catalogue, work: Work, now: float) -> wire.Result:
    """As much of it as its learner may see."""
    whole = result(course, work)
    return _without_solution(whole) if score_only(work.attempt, member, course, now) else whole


def _without_solution(whole: wire.Result) -> wire.Result:
    parts = {
        id: wire.PartResult(status=part.status, score=part.score, given=part.given)
        for id, part in whole.parts.items()
    }
    return whole.model_copy(
        update={"parts": parts, "solution": None, "lessons": [], "withheld": True}
    )


def invalid_result(grades: Mapping[str, Grade]) -> wire.Result:
    """Why these parts could not be read, and nothing else."""
    parts = {id: wire.PartResult(**grade.__dict__) for id, grade in grades.items()}
    return wire.Result(status="invalid", score=0, parts=parts)


def explained(
    grades: Mapping[str, Grade],
    keys: Variant,
    responses: Mapping[str, Any],
    course: Course,
    stored: str = "",
) -> dict[str, wire.PartResult]:
    """Each grade with the right answer and, for a misconception, its correction.

    `stored` is the text that `keys` were loaded from.
    """
    results, answers = {}, _derived(_right_answers, keys, stored)
    for part, (reference, expected) in zip(keys.parts, answers, strict=True):
        if grade := grades.get(part.id):
            given = None
            if part.id in responses:
                response = responses[part.id]
                given = expected if response == reference else part.key.show_graded(response, grade)
            results[part.id] = wire.PartResult(
                **grade.__dict__,
                correction=_correction(course, grade.misconception),
                given=given,
                expected=expected,
                reference=reference,
            )
    return results


def _correction(course: Course, name: str | None) -> wire.Correction | None:
    known = course.misconceptions.get(name) if name else None
    return wire.Correction(title=known.title, text=known.correction) if known else None
