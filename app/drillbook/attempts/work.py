"""Reading an attempt with its variant and its log, for someone who may see it."""

from typing import NamedTuple

from pydantic import TypeAdapter

from drillbook.accounts import Caller, access
from drillbook.content import Variant
from drillbook.errors import Conflict, NotFound
from drillbook.grading.result import Grade
from drillbook.store import Db, attempts
from drillbook.store.attempts import Attempt, LogEntry
from drillbook.store.catalogue import Catalogue, catalogue
from drillbook.store.people import Member

GRADES = TypeAdapter(dict[str, Grade])
SUBMISSIONS = ("answer", "gave-up")
"""The causes of the log entries that hold responses as the learner sent them."""


class Work(NamedTuple):
    """A learner's work on one variant: all that it takes to show or grade an attempt."""

    attempt: Attempt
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


def load(db: Db, attempt: Attempt) -> Work:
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


def _check_topic_open(course: Catalogue, attempt: Attempt, now: float) -> None:
    """The calendar may have changed since the question was asked."""
    topic = course.by_id[attempt.item_id].topic
    if course.course.is_shut(topic, now):
        raise Conflict(f"This question's topic is shut until {course.course.first_day(topic)}.")


def own_practice(db: Db, caller: Caller, attempt_id: int) -> tuple[Member, Catalogue, Work]:
    """As `own`, but refuses an attempt where working on it would give a quiz away."""
    member, course, work = own(db, caller, attempt_id)
    attempt = work.attempt
    if attempt.held and not attempt.answered:
        raise Conflict("This question is part of a quiz. Answer it there.")
    reserved = not attempt.answered and attempt.item_id in course.reserved(caller.now)
    if reserved or attempt.held or embargoed(attempt, member, course, caller.now):
        raise Conflict("This question is in a quiz just now. It returns once that is over.")
    return member, course, work


def embargoed(attempt: Attempt, reader: Member, course: Catalogue, now: float) -> bool:
    """While a quiz has an item, earlier answers to it are hidden: they may be to its variant."""
    earlier = attempt.answered and not attempt.held and reader.role == "learner"
    return earlier and attempt.item_id in course.reserved(now)
