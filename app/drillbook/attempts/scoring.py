"""From the grades of a sitting's attempts to its points.

The totals are stored on the sitting, so that a gradebook reads one row for each of its cells.
Whatever changes a grade, the points or a due date calls `rescore`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from drillbook.store import Db, activities
from drillbook.store.activities import Activity, Sitting, Try
from drillbook.store.catalogue import catalogue
from drillbook.store.people import Member
from drillbook.store.tables.activities import sitting_attempt


class QuestionScore(NamedTuple):
    """Where one learner stands on one question of an activity."""

    item_id: int
    tries: list[Try]
    """The oldest first, with any that is open or void. A quiz has one."""
    best: Try | None
    """The try that counts."""
    points: float
    """With the late credit applied."""
    out_of: float
    """Nothing, if every answer to it was voided."""
    unmarked: bool

    @property
    def used(self) -> int:
        """A void try is given back."""
        return sum(each.counts for each in self.tries)


def credit(activity: Activity, of: Try) -> float:
    """The share of its question's points that a try earns."""
    return (of.score or 0) * (activity.late_credit if of.late else 1)


def question_scores(activity: Activity, tries: Iterable[Try]) -> list[QuestionScore]:
    """From one learner's tries, in the order of the questions."""
    worth = activity.points_by_item
    by_item: dict[int, list[Try]] = {item_id: [] for item_id in worth}
    for each in tries:
        by_item[each.item_id].append(each)
    scores = []
    for item_id, own in by_item.items():
        counted = [each for each in own if each.counts]
        best = max(counted, key=lambda each: credit(activity, each), default=None)
        voided = not counted and any(each.status == "void" for each in own)
        scores.append(
            QuestionScore(
                item_id,
                own,
                best,
                points=worth[item_id] * credit(activity, best) if best else 0.0,
                out_of=0.0 if voided else worth[item_id],
                unmarked=any(each.status == "pending" for each in own),
            )
        )
    return scores


def rescore(db: Db, member: Member, sitting: Sitting) -> None:
    timetable = catalogue(db, member.course_id, member.version).timetable
    activity = timetable.activities[sitting.activity_id]
    activity = timetable.for_member(activity, member.id, member.section_id)
    tries = activities.tries(db, activity.id, [member.id])
    if activity.kind == "assignment":
        tries = [_judge_lateness(db, each, activity.closes) for each in tries]
    scores = question_scores(activity, tries)
    activities.update(
        db,
        sitting,
        points=sum(score.points for score in scores),
        out_of=sum(score.out_of for score in scores),
        unmarked=sum(score.unmarked for score in scores),
    )


def _judge_lateness(db: Db, of: Try, due: float) -> Try:
    """A later due date forgives a late answer. One that was in time stays so."""
    if of.submitted_at is None or of.late is False or (late := of.submitted_at > due) == of.late:
        return of
    db.update(sitting_attempt, {"attempt_id": of.attempt_id}, late=late)
    return of._replace(late=late)


def rescore_attempts(db: Db, member: Member, attempt_ids: list[int]) -> None:
    """The sittings of these assessed attempts, which are all this member's."""
    for sitting in activities.sittings_with(db, attempt_ids):
        rescore(db, member, sitting)
