"""The items whose solutions a learner may not see just now, since marks depend on them.

A quiz reserves its items from its first opening until the learner's paper is released. An
assignment reserves those that have a limited number of variants, until the learner's tries are
over. A reserved item is out of practice, and earlier answers to it are hidden.

All of it follows from the catalogue and the member, so it costs a review no query.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from drillbook.store.activities import ActivityRow
from drillbook.store.attempts import AttemptRow
from drillbook.store.catalogue import Catalogue
from drillbook.store.people import Member


class _Reservation(NamedTuple):
    activity: ActivityRow
    start: float
    end: float
    """Outside these two times it holds for nobody."""
    items: list[int]
    few_variants: frozenset[int]


def _of_course(course: Catalogue) -> list[_Reservation]:
    timetable, found = course.timetable, []
    unreleased = {activity_id for activity_id, _ in timetable.deferred}
    for activity in timetable.activities.values():
        if activity.kind == "assignment":
            items = [id for id, variety in activity.varieties.items() if variety.variants]
        else:
            pending = activity.state != "released" or activity.id in unreleased
            items = activity.item_ids if pending else []
        if items:
            few = frozenset(activity.with_few_variants)
            end = timetable.last_end(activity) if activity.kind == "assignment" else math.inf
            found.append(_Reservation(activity, timetable.first_opening(activity), end, items, few))
    return found


def question_name(activity_id: int, item_id: int) -> str:
    """As `Member.tries_over` has it."""
    return f"{activity_id}:{item_id}"


def _in_force(course: Catalogue, member: Member, now: float) -> Iterator[_Reservation]:
    for reservation in course.derive(_of_course):
        if not reservation.start <= now <= reservation.end:
            continue
        own = course.timetable.for_member(reservation.activity, member.id, member.section_id)
        if own.kind == "quiz":
            if own.state != "released":
                yield reservation._replace(activity=own)
        elif now <= own.ends:
            over = set(member.tries_over.split())
            items = [id for id in reservation.items if question_name(own.id, id) not in over]
            yield reservation._replace(activity=own, items=items)


def reserved(course: Catalogue, member: Member, now: float) -> frozenset[int]:
    return frozenset(id for each in _in_force(course, member, now) for id in each.items)


def reserving(course: Catalogue, member: Member, item_id: int, now: float) -> list[ActivityRow]:
    """With the member's own times."""
    return [each.activity for each in _in_force(course, member, now) if item_id in each.items]


def with_few_variants(course: Catalogue, member: Member, now: float) -> set[int]:
    """The reserved items of which not even a try shows more than its score."""
    in_force = _in_force(course, member, now)
    return {id for each in in_force for id in each.few_variants.intersection(each.items)}


def assignment_of(attempt: AttemptRow, member: Member, course: Catalogue) -> ActivityRow | None:
    """With the member's own times, if the attempt is a try."""
    assignment = course.timetable.activities.get(attempt.assignment_id or 0)
    return assignment and course.timetable.for_member(assignment, member.id, member.section_id)


def score_only(attempt: AttemptRow, reader: Member, course: Catalogue, now: float) -> bool:
    """Whether this is a try that may have no hint, and shows no more than how it scored."""
    if attempt.assignment_id is None or reader.id != attempt.enrolment_id:
        return False
    return attempt.item_id in with_few_variants(course, reader, now) or any(
        activity.id != attempt.assignment_id
        for activity in reserving(course, reader, attempt.item_id, now)
    )


def embargoed(attempt: AttemptRow, reader: Member, course: Catalogue, now: float) -> bool:
    """Whether an earlier answer is hidden, since it may be to the variant that is now asked."""
    if not attempt.answered or attempt.held or reader.is_staff:
        return False
    assignment = assignment_of(attempt, reader, course)
    under_way = assignment is not None and now <= assignment.ends
    return not under_way and attempt.item_id in reserved(course, reader, now)
