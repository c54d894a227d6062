"""Recording a grade, whatever its cause, and all that follows from it.

`prepare` touches no database, so it runs outside the lock. `record` then stores the grade, unless
the attempt has changed since it was read.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from drillbook.attempts import overrides, schedule, scoring
from drillbook.attempts.work import GRADES, SUBMISSIONS, Work
from drillbook.content import Graded, Variant
from drillbook.errors import Conflict
from drillbook.grading.result import Grade, status_of
from drillbook.scheduling import day_of
from drillbook.store import Db, gradebook
from drillbook.store.attempts import AttemptRow, Cause, LogEntry, ReviewRow, State
from drillbook.store.catalogue import catalogue
from drillbook.store.people import Member
from drillbook.store.tables import attempts as tables


class NewGrade(NamedTuple):
    """A grade that is ready to be recorded."""

    attempt: AttemptRow
    """As it was read."""
    entry: LogEntry
    review: ReviewRow | None
    """How the answer is to count, if it does..."""
    replaces: ReviewRow | None
    """...and how it has counted so far."""


def state_after(entry: LogEntry) -> State:
    return (
        "waiting" if entry.status == "pending" else "void" if entry.status == "void" else "graded"
    )


def prepare(
    member: Member,
    work: Work,
    cause: Cause,
    responses: str,
    graded: Graded,
    now: float,
    *,
    author_id: int | None = None,
    regraded_by: tuple[int, Variant] | None = None,
    note: str | None = None,
) -> NewGrade:
    """`member` is the attempt's learner, and `author_id` the account of anyone else who grades.

    `regraded_by` is a revision and its keys. Without it, the keys are those of the grade before.
    While an override stands, `graded` gives only the grades of the parts.
    """
    attempt = work.attempt
    last = work.log[-1] if attempt.answered else None
    revision, variant = (last.revision, last.variant) if last else (attempt.revision, None)
    if regraded_by:
        revision, variant = regraded_by[0], regraded_by[1].dump()
    entry = LogEntry(
        attempt_id=attempt.id,
        number=len(work.log),
        cause=cause,
        at=now,
        responses=responses,
        status="void" if cause == "void" or attempt.state == "void" else graded.status,
        score=graded.score,
        grades=GRADES.dump_json(dict(graded.parts), exclude_defaults=True).decode(),
        due_at=last.due_at if last and cause != "void" else None,
        revision=revision,
        variant=variant,
        author_id=author_id,
        note=note,
    )
    if work.log and (override := overrides.in_force([*work.log, entry], "override")):
        entry = entry._replace(status=status_of(override.score), score=override.score)
    if attempt.held:
        return NewGrade(attempt, entry, None, None)
    keys, after = work.keys, Work(attempt, work.variant, [*work.log, entry])
    review = _review(member, after, regraded_by[1] if regraded_by else keys, graded.parts)
    replaces = _review(member, work, keys, GRADES.validate_json(last.grades)) if last else None
    return NewGrade(attempt, entry, review, replaces)


def record(db: Db, member: Member, *grades: NewGrade) -> dict[int, LogEntry]:
    """Stores grades of one learner, who must be locked, and gives the entries by attempt.

    A grade whose attempt has changed since it was read is left out: read and grade that again.
    """
    fresh = [grade for grade in grades if _advance(db, grade)]
    dues = _take_effect(db, member, [grade for grade in fresh if not grade.attempt.held])
    entries = {}
    for attempt, entry, _, _ in fresh:
        entries[attempt.id] = entry._replace(due_at=dues.get(attempt.id, entry.due_at))
        db.insert(tables.answer, **entries[attempt.id]._asdict())
        if attempt.assessed and entry.author_id:
            _log_change(db, attempt, entry, entry.author_id)
    if assessed := [grade.attempt.id for grade in fresh if grade.attempt.assessed]:
        scoring.rescore_attempts(db, member, assessed)
    return entries


def _log_change(db: Db, attempt: AttemptRow, entry: LogEntry, author_id: int) -> None:
    previous = db.get(tables.answer, attempt_id=attempt.id, number=entry.number - 1)
    before, after = (
        each.score if each and state_after(each) == "graded" else None for each in (previous, entry)
    )
    if entry.cause != "regrade" or before != after:
        gradebook.log(
            db,
            attempt.course_id,
            author_id,
            entry.at,
            entry.cause,
            member_id=attempt.enrolment_id,
            attempt_id=attempt.id,
            before=before,
            after=after,
            note=entry.note or "",
        )


def release(db: Db, member: Member, work: Work) -> None:
    """Lets a held result be seen, and count. Doing it twice changes nothing."""
    attempt = work.attempt
    if not attempt.answered:
        raise Conflict("An attempt must be graded before it is released.")
    if attempt.held:
        db.update(tables.attempt, {"id": attempt.id}, held=False, version=attempt.version + 1)
        last = work.log[-1]
        review = _review(member, work, work.keys, GRADES.validate_json(last.grades))
        _take_effect(db, member, [NewGrade(attempt, last, review, None)])


def _advance(db: Db, grade: NewGrade) -> bool:
    attempt, entry = grade.attempt, grade.entry
    values: dict[str, object] = {"state": state_after(entry), "slot": None}
    if entry.cause in SUBMISSIONS:
        values["submitted_at"] = entry.at
    if entry.cause == "answer" and not attempt.held:
        values["draft"] = None
    where = {"id": attempt.id, "version": attempt.version}
    return bool(db.update(tables.attempt, where, version=attempt.version + 1, **values))


def _take_effect(db: Db, member: Member, grades: Sequence[NewGrade]) -> dict[int, float]:
    """All that follows from grades that may be seen. Gives the new due times, by attempt."""
    course = catalogue(db, member.course_id, member.version)
    dues = {}
    changed: list[tuple[AttemptRow, ReviewRow | None]] = []
    for attempt, entry, review, replaces in grades:
        if review and not replaces:
            dues[attempt.id] = schedule.add(db, member, course, review)
        elif review != replaces:
            changed.append((attempt, review))
        elif entry.status == "pending" and entry.cause == "answer" and not attempt.assessed:
            dues[attempt.id] = schedule.defer(db, member, course, attempt.item_id, entry.at)
    if changed:
        by_item = schedule.regrade(db, member, course, {a.id: review for a, review in changed})
        dues |= {attempt.id: by_item[attempt.item_id] for attempt, counts in changed if counts}
    return dues


def self_marked(log: list[LogEntry]) -> bool:
    markers = [entry.cause for entry in log if entry.cause in ("self-marked", "marked")]
    return markers[-1:] == ["self-marked"]


def _review(
    member: Member, work: Work, by: Variant, grades: Mapping[str, Grade]
) -> ReviewRow | None:
    """How the newest entry counts for the schedule and the reports."""
    attempt, log = work.attempt, work.current
    if state_after(log[-1]) != "graded":
        return None
    keys = [part.key for part in by.parts]
    if len(log) > 1 and log[-1].score == 1 and overrides.in_force(work.log, "override"):
        grades = {}  # staff have found it right, so it shows no misconception
    return ReviewRow(
        attempt_id=attempt.id,
        enrolment_id=attempt.enrolment_id,
        item_id=attempt.item_id,
        at=log[0].at,
        day=day_of(log[0].at, member.zone),
        seconds=max(log[0].at - attempt.opened_at, 0.0) / attempt.opened_together,
        score=log[-1].score,
        guess=math.prod(key.guess_chance() for key in keys),
        hints=attempt.hints,
        saw_example=bool(attempt.saw_example),
        gave_up=log[0].cause == "gave-up",
        early=attempt.early,
        self_marked=self_marked(log),
        shown=" ".join(sorted({g.misconception for g in grades.values() if g.misconception})),
        probed=" ".join(sorted({name for key in keys for name in key.reveals()})),
    )
