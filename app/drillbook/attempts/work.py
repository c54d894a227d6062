"""Reading an attempt with its variant and its log, for someone who may see it."""

from typing import NamedTuple

from pydantic import TypeAdapter

from drillbook.accounts import Caller, access
from drillbook.attempts import reservations, scoring
from drillbook.content import Variant
from drillbook.errors import Conflict, NotFound
from drillbook.grading.result import Grade
from drillbook.store import Db, activities, attempts
from drillbook.store.activities import ActivityRow
from drillbook.store.attempts import AttemptRow, LogEntry
from drillbook.store.catalogue import Catalogue, catalogue
from drillbook.store.people import Member
from drillbook.store.timetable import deadline

GRADES = TypeAdapter(dict[str, Grade])
SUBMISSIONS = ("answer", "gave-up")
"""The causes of the log entries that hold responses as the learner sent them."""


class Work(NamedTuple):
    """A learner's work on one variant: all that it takes to show or grade an attempt."""

    attempt: AttemptRow
    variant: Variant
    log: list[LogEntry]

    @property
    def current(self) -> list[LogEntry]:
        """The latest submission and what followed it. A reopened attempt has earlier ones too."""
        start = len(self.log) - 1
        while self.log[start].cause not in SUBMISSIONS:
            start -= 1
        return self.log[start:]

    @property
    def keys(self) -> Variant:
        """The variant whose keys gave the grade that stands: after a regrade, not the one shown."""
        regraded = self.log[-1].variant if self.attempt.answered else None
        return Variant.load(regraded) if regraded else self.variant


def load(db: Db, attempt: AttemptRow) -> Work:
    # Only a held attempt can have been reopened, so any other has no log until it is answered.
    log = attempts.log(db, attempt.id) if attempt.answered or attempt.held else []
    return Work(attempt, Variant.load(attempt.variant), log)


def own(
    db: Db, caller: Caller, attempt_id: int, *, or_taught: bool = False
) -> tuple[Member, Catalogue, Work]:
    """The caller and their attempt. Nobody learns whether another's attempt exists."""
    attempt = attempts.by_id(db, attempt_id)
    member = access.membership(db, caller, attempt.course_id) if attempt else None
    if member and db.locks:  # another server may have taken an answer while this one waited
        attempt = attempts.by_id(db, attempt_id)
    if attempt and member:
        teaches = or_taught and member.is_staff
        if member.id == attempt.enrolment_id or teaches:
            course = catalogue(db, member.course_id, member.version)
            if member.id == attempt.enrolment_id and not (attempt.answered or attempt.assessed):
                _check_topic_open(course, attempt, caller.now)
            return member, course, load(db, attempt)
    raise NotFound("You have no such attempt.")


def _check_topic_open(course: Catalogue, attempt: AttemptRow, now: float) -> None:
    """The calendar may have changed since the question was asked."""
    topic = course.by_id[attempt.item_id].topic
    if course.course.is_shut(topic, now):
        raise Conflict(f"This question's topic is shut until {course.course.first_day(topic)}.")


def own_practice(db: Db, caller: Caller, attempt_id: int) -> tuple[Member, Catalogue, Work]:
    """As `own`, but refuses an attempt where working on it would give a solution away."""
    member, course, work = own(db, caller, attempt_id)
    attempt, now = work.attempt, caller.now
    if attempt.held and not attempt.answered:
        raise Conflict("This question is part of a quiz. Answer it there.")
    reserving = reservations.reserving(course, member, attempt.item_id, now)
    if attempt.assignment_id and not attempt.answered:
        refused = any(_is_writing(db, member, activity, now) for activity in reserving)
    else:
        hidden = not attempt.answered or reservations.embargoed(attempt, member, course, now)
        refused = attempt.held or (bool(reserving) and hidden)
    if refused:
        quiz = attempt.held or any(activity.kind == "quiz" for activity in reserving)
        where = "a quiz" if quiz else "an assignment"
        raise Conflict(f"This question is in {where} just now. It returns once that is over.")
    return member, course, work


def _is_writing(db: Db, member: Member, activity: ActivityRow, now: float) -> bool:
    if activity.kind != "quiz":
        return False
    paper = activities.latest_sitting(db, activity.id, member.id)
    return paper.state == "started" and now < deadline(activity, paper)


def to_answer(db: Db, caller: Caller, attempt_id: int) -> tuple[Member, Catalogue, Work]:
    """As `own_practice`, but also refuses an open try whose assignment takes no answers."""
    member, course, work = own_practice(db, caller, attempt_id)
    assignment = reservations.assignment_of(work.attempt, member, course)
    if assignment and not work.attempt.answered:
        check_open(assignment, caller.now)
        scoring.check_try_left(db, member, assignment, work.attempt.item_id)
    return member, course, work


def check_open(assignment: ActivityRow, now: float) -> None:
    if now < assignment.opens:
        raise Conflict("This assignment has not opened yet.")
    if now > assignment.ends:
        raise Conflict("This assignment has closed, and takes no more answers.")
