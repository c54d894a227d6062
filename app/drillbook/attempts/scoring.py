"""From the grades of a sitting's attempts to its points.

The totals are stored on the sitting, so that a gradebook reads one row for each of its cells.
Whatever changes a grade, the points or a due date calls `rescore`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from drillbook.attempts.reservations import question_name
from drillbook.errors import Conflict
from drillbook.store import Db, activities, gradebook
from drillbook.store.activities import ActivityRow, SittingRow, TryRow
from drillbook.store.catalogue import catalogue
from drillbook.store.people import Member, member_by_id
from drillbook.store.tables.activities import sitting_attempt
from drillbook.store.tables.people import enrolment

Sittings = list[tuple[Member, SittingRow]]
"""Of one activity, each with its member. Both are as they are stored now."""


class QuestionScore(NamedTuple):
    """Where one learner stands on one question of an activity."""

    item_id: int
    tries: list[TryRow]
    """The oldest first, with any that is open or void. A quiz has one."""
    best: TryRow | None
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

    @property
    def open(self) -> TryRow | None:
        return next((each for each in self.tries if each.status is None), None)

    @property
    def full_marks(self) -> bool:
        return any(each.counts and (each.score or 0) >= 1 for each in self.tries)


def credit(activity: ActivityRow, of: TryRow) -> float:
    """The share of its question's points that a try earns."""
    return (of.score or 0) * (activity.late_credit if of.late else 1)


def question_scores(activity: ActivityRow, tries: Iterable[TryRow]) -> list[QuestionScore]:
    """From one learner's tries, in the order of the questions."""
    points_by_item = activity.points_by_item
    by_item: dict[int, list[TryRow]] = {item_id: [] for item_id in points_by_item}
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
                points=points_by_item[item_id] * credit(activity, best) if best else 0.0,
                out_of=0.0 if voided else points_by_item[item_id],
                unmarked=any(each.status == "pending" for each in own),
            )
        )
    return scores


def totals(scores: list[QuestionScore]) -> tuple[float, float, int]:
    """The points, what they are out of, and how many questions wait for marks."""
    return (
        sum(score.points for score in scores),
        sum(score.out_of for score in scores),
        sum(score.unmarked for score in scores),
    )


def tries_left(member: Member, assignment: ActivityRow, question: QuestionScore) -> int:
    """With any that is open."""
    if _solution_shown(member, assignment, question) and not question.full_marks:
        return 0
    return max(assignment.tries - question.used, int(question.open is not None))


def check_try_left(db: Db, member: Member, assignment: ActivityRow, item_id: int) -> None:
    scores = question_scores(assignment, activities.tries(db, assignment.id, [member.id]))
    if not any(s.item_id == item_id and tries_left(member, assignment, s) for s in scores):
        raise Conflict("You have no tries left at this question.")


def _solution_shown(member: Member, assignment: ActivityRow, question: QuestionScore) -> bool:
    """Of an item with few variants, so that a further try could be copied from it.

    A void try means that the item has been corrected since.
    """
    return (
        question.item_id in assignment.with_few_variants
        and question_name(assignment.id, question.item_id) in member.tries_over.split()
        and not any(each.status == "void" for each in question.tries)
    )


def _own(db: Db, member: Member, sitting: SittingRow) -> ActivityRow:
    timetable = catalogue(db, member.course_id, member.version).timetable
    activity = timetable.activities[sitting.activity_id]
    return timetable.for_member(activity, member.id, member.section_id)


def rescore(db: Db, member: Member, sitting: SittingRow) -> None:
    activity = _own(db, member, sitting)
    scores = _judged(db, activity, activities.tries(db, activity.id, [member.id]))
    _store_totals(db, sitting, scores)
    gradebook.note_change(db, str(activity.id), [member.id])
    if limited := _with_limited_variants(activity):
        _note_tries_over(db, member_by_id(db, member.id), activity, scores, limited)


def rescore_many(db: Db, activity: ActivityRow, sittings: Sittings) -> None:
    """As `rescore`, in a few statements for a whole class. The caller notes the change."""
    tries = activities.tries_by_member(db, activity.id, [member.id for member, _ in sittings])
    limited = _with_limited_variants(activity)
    for member, sitting in sittings:
        own = _own(db, member, sitting)
        scores = _judged(db, own, tries[member.id])
        if totals(scores) != (sitting.points, sitting.out_of, sitting.unmarked):
            _store_totals(db, sitting, scores)
        if limited:
            _note_tries_over(db, member, own, scores, limited)


def _judged(db: Db, activity: ActivityRow, tries: list[TryRow]) -> list[QuestionScore]:
    if activity.kind == "assignment":
        tries = [_judge_lateness(db, each, activity.closes) for each in tries]
    return question_scores(activity, tries)


def _store_totals(db: Db, sitting: SittingRow, scores: list[QuestionScore]) -> None:
    points, out_of, unmarked = totals(scores)
    activities.update(db, sitting, points=points, out_of=out_of, unmarked=unmarked)


def _with_limited_variants(activity: ActivityRow) -> set[int]:
    return {id for id, variety in activity.varieties.items() if variety.variants}


def _note_tries_over(
    db: Db, member: Member, activity: ActivityRow, scores: list[QuestionScore], limited: set[int]
) -> None:
    over = {
        score.item_id: score.full_marks or not tries_left(member, activity, score)
        for score in scores
        if score.item_id in limited
    }
    _set_tries_over(db, member, activity.id, over)


def note_solutions_shown(db: Db, assignment: ActivityRow, sittings: Sittings, now: float) -> None:
    """Comes before a change of the times: a closed assignment has shown its tries' solutions."""
    closed = [member for member, sitting in sittings if now > _own(db, member, sitting).ends]
    tries = activities.tries_by_member(db, assignment.id, [member.id for member in closed])
    few = assignment.with_few_variants
    for member in closed:
        shown = {
            each.item_id: True for each in tries[member.id] if each.counts and each.item_id in few
        }
        _set_tries_over(db, member, assignment.id, shown)


def forget_questions(db: Db, member_id: int, activity_id: int, item_ids: list[int]) -> None:
    _set_tries_over(db, member_by_id(db, member_id), activity_id, dict.fromkeys(item_ids, False))


def _set_tries_over(db: Db, member: Member, activity_id: int, by_item: dict[int, bool]) -> None:
    names = dict.fromkeys(member.tries_over.split(), True)
    names |= {question_name(activity_id, id): over for id, over in by_item.items()}
    if (text := " ".join(name for name, over in names.items() if over)) != member.tries_over:
        db.update(enrolment, {"id": member.id}, tries_over=text)


def _judge_lateness(db: Db, of: TryRow, due: float) -> TryRow:
    """A later due date forgives a late answer. One that was in time stays so."""
    if of.submitted_at is None or of.late is False or (late := of.submitted_at > due) == of.late:
        return of
    db.update(sitting_attempt, {"attempt_id": of.attempt_id}, late=late)
    return of._replace(late=late)


def rescore_attempts(db: Db, member: Member, attempt_ids: list[int]) -> None:
    """The sittings of these assessed attempts, which are all this member's."""
    for sitting in activities.sittings_with(db, attempt_ids):
        rescore(db, member, sitting)
