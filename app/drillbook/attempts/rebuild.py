"""Rebuilds a course's schedules by replaying its reviews and schedule events in order.

A regraded answer is replayed with its first grade, and then repaired, as happened live. Each
step names the snapshot that it saw, so the folds fall where they did.
"""

import heapq
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter

from drillbook.accounts.access import lock_course
from drillbook.attempts import schedule
from drillbook.errors import NotFound
from drillbook.store import Db, schedule_events, snapshots
from drillbook.store.attempts import ReviewRow
from drillbook.store.catalogue import current_catalogue
from drillbook.store.people import members
from drillbook.store.schedule import forget, reviews_of_member
from drillbook.store.schedule_events import Deferral, Event, ReviewChange
from drillbook.store.tables.courses import course as course_table

Place = tuple[int, int]
"""How many events came before, and then the review's id. An event has the id 0."""


def rebuild(db: Db, course_id: str) -> int:
    """Gives the number of answers that count."""
    lock_course(db, course_id)
    stored = db.get(course_table, id=course_id)
    if stored is None:
        raise NotFound(f"There is no course {course_id!r}.")
    forget(db, course_id)
    course = current_catalogue(db, course_id)
    everyone = {member.id: member for member in members(db, course_id)}
    events = schedule_events.of_course(db, course_id)
    changing = {change.before.attempt_id for event in events for change in _changes(event)}
    # Each learner's attempts that count so far. Only reviews that change are held in memory.
    counted: dict[int, dict[int, ReviewRow | None]] = defaultdict(dict)
    snapshot = stored.snapshot
    for step in _in_order(schedule_events.reviews_of_course(db, course_id), events):
        if step.snapshot != snapshot:
            snapshot = snapshots.new_id() if step.snapshot is None else step.snapshot
            snapshots.fold(db, course_id, snapshot)
        if isinstance(step, ReviewRow):
            schedule.record(db, everyone[step.enrolment_id], course, step)
            held = step if step.attempt_id in changing else None
            counted[step.enrolment_id][step.attempt_id] = held
        elif isinstance(step.what, Deferral):
            schedule.rest(db, everyone[step.member_id], course, step.what)
        else:
            own = counted[step.member_id]
            for _, before, after in step.what:
                if after:
                    own[before.attempt_id] = after
                else:
                    del own[before.attempt_id]
            stored_now = {r.attempt_id: r for r in reviews_of_member(db, step.member_id, None)}
            history = [held or stored_now[attempt] for attempt, held in own.items()]
            items = {change.before.item_id for change in step.what}
            schedule.repair(db, everyone[step.member_id], course, items, history)
    if snapshot != stored.snapshot:
        snapshots.fold(db, course_id, stored.snapshot)
    return sum(map(len, counted.values()))


def _changes(event: Event) -> list[ReviewChange]:
    return [] if isinstance(event.what, Deferral) else event.what


def _in_order(
    reviews: Iterable[tuple[int, ReviewRow]], events: Sequence[Event]
) -> Iterator[ReviewRow | Event]:
    """The events, and between them each review as it was first graded.

    A review comes after the last event whose `after_review` is below its id. That need not rise
    from event to event, since SQLite uses a deleted review's id again.
    """
    first: dict[int, ReviewRow] = {}
    others: list[tuple[Place, ReviewRow | Event]] = []
    # `after_review` and number of each event so far whose `after_review` is below all later ones.
    marks = [(-1, 0)]

    def place(id: int) -> Place:
        return marks[bisect_left(marks, id, key=itemgetter(0)) - 1][1], id

    for number, event in enumerate(events, 1):
        for id, before, after in _changes(event):
            first.setdefault(before.attempt_id, before)
            if after is None:
                others.append((place(id), first.pop(before.attempt_id)))
        others.append(((number, 0), event))
        while marks[-1][0] >= event.after_review:
            marks.pop()
        marks.append((event.after_review, number))
    others.sort(key=itemgetter(0))
    kept = ((place(id), first.get(review.attempt_id, review)) for id, review in reviews)
    return (step for _, step in heapq.merge(others, kept, key=itemgetter(0)))
