"""Updates a learner's schedule after an answer, or after a grade changes."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from drillbook.scheduling import (
    Agenda,
    Evidence,
    Goals,
    GradedAnswer,
    Syllabus,
    SyllabusItem,
    SyllabusTopic,
    answers,
)
from drillbook.scheduling import repair as repairs
from drillbook.store import Db, schedule, schedule_events
from drillbook.store.attempts import ReviewRow
from drillbook.store.catalogue import Catalogue, Entry
from drillbook.store.people import Member
from drillbook.store.schedule import StoredRecords
from drillbook.store.schedule_events import Deferral, ReviewChange
from drillbook.store.tables.attempts import review as review_table

_USUAL = Goals()
_DAY = 86_400
_FROM_THE_GRADE = ("score", "guess", "self_marked", "shown", "probed")
"""The columns of a review that a later grade can change."""


def syllabus_of(course: Catalogue) -> Syllabus:
    return course.derive(_syllabus)


def _syllabus(course: Catalogue) -> Syllabus:
    topics = {
        id: SyllabusTopic(
            t.title,
            t.prerequisites,
            _ordinal(course.course.first_day(id)),
            course.course.opens_at(id),
        )
        for id, t in course.course.topics.items()
    }
    builds_on = {
        entry.id: [course.by_name[name].id for name in entry.builds_on if name in course.by_name]
        for entry in course.by_id.values()
        if entry.builds_on
    }
    return Syllabus(list(map(_question, course.live)), topics, builds_on)


def goals_of(member: Member, course: Catalogue) -> Goals:
    """The learner's own exam date comes before the course's."""
    outline = course.course
    exam = date.fromisoformat(member.exam_date) if member.exam_date else outline.exam
    return Goals(
        member.zone,
        outline.target or _USUAL.target,
        member.daily_minutes,
        _USUAL.new_per_day if outline.new_per_day is None else outline.new_per_day,
        _ordinal(exam),
        bool(member.paused),
    )


def _ordinal(day: date | None) -> int | None:
    return day.toordinal() if day else None


def _question(entry: Entry) -> SyllabusItem:
    return SyllabusItem(entry.id, entry.name, entry.topic, entry.minutes, entry.misconceptions)


def _answer(course: Catalogue, review: ReviewRow) -> GradedAnswer:
    return GradedAnswer(
        _question(course.by_id[review.item_id]),
        review.at,
        review.day,
        review.seconds,
        Evidence.of_score(review.score, review.hints, review.guess, review.saw_example),
        tuple(review.shown.split()),
        tuple(review.probed.split()),
    )


def add(db: Db, member: Member, course: Catalogue, review: ReviewRow) -> float:
    """Stores and counts a new review, and gives the time at which its item is next due."""
    records = StoredRecords(db, member)
    db.insert(review_table, **review._asdict() | {"snapshot": records.snapshot.id})
    return _count(records, member, course, review)


def record(db: Db, member: Member, course: Catalogue, review: ReviewRow) -> float:
    """Counts a review that is already stored."""
    return _count(StoredRecords(db, member), member, course, review)


def _count(records: StoredRecords, member: Member, course: Catalogue, review: ReviewRow) -> float:
    due = answers.record(
        records, syllabus_of(course), goals_of(member, course), _answer(course, review)
    )
    records.save()
    return due


def defer(db: Db, member: Member, course: Catalogue, item_id: int, now: float) -> float:
    """Rests an item whose answer waits for its marks, and gives the time at which it is due."""
    deferral = Deferral(item_id, now)
    schedule_events.add(db, member, deferral)
    return rest(db, member, course, deferral)


def rest(db: Db, member: Member, course: Catalogue, deferral: Deferral) -> float:
    records = StoredRecords(db, member)
    due = answers.defer(records, syllabus_of(course), goals_of(member, course), *deferral)
    records.save()
    return due


def regrade(
    db: Db, member: Member, course: Catalogue, reviews: Mapping[int, ReviewRow | None]
) -> dict[int, float]:
    """Replaces the reviews of these attempts, where None voids one, and repairs the schedule."""
    changes = []
    for attempt_id, new in reviews.items():
        (row,) = db.find(review_table, attempt_id=attempt_id)
        before = ReviewRow(*(getattr(row, name) for name in ReviewRow._fields))
        if new:
            values = {name: getattr(new, name) for name in _FROM_THE_GRADE}
            db.update(review_table, {"id": row.id}, **values)
            changes.append(ReviewChange(row.id, before, before._replace(**values)))
        else:
            db.delete(review_table, id=row.id)
            changes.append(ReviewChange(row.id, before, None))
    schedule_events.add(db, member, changes)
    return repair(db, member, course, {change.before.item_id for change in changes})


def repair(
    db: Db,
    member: Member,
    course: Catalogue,
    item_ids: Iterable[int],
    history: Sequence[ReviewRow] | None = None,
) -> dict[int, float]:
    """Repairs these cards and the learner's misconceptions after their reviews have changed.

    Gives the due times, without those of items that have no answer left. In a long history, what
    the old grades taught the model about the learner fades with later answers. A rebuild gives the
    learner's `history` as it was at the time.
    """
    records, topics = (
        StoredRecords(db, member),
        {id: course.by_id[id].topic for id in sorted(item_ids)},
    )
    whole = records.own(Agenda).answers <= repairs.SHORT_HISTORY
    if history is None:
        reviews = schedule.reviews_of_member(db, member.id, None if whole else topics)
    else:
        reviews = [*history] if whole else [r for id in topics for r in history if r.item_id == id]
    log = [_answer(course, review) for review in reviews]
    scratch, goals = StoredRecords(db, member), goals_of(member, course)
    dues = repairs.repair_cards(
        records, scratch, syllabus_of(course), goals, topics, log, whole=whole
    )
    retests = records.own(Agenda).retests
    touched = {name for name, retest in retests.items() if retest.source in topics}
    touched.update(*(a.shown + a.probed for a in log if a.question.id in topics))
    touched.update(*(course.by_id[id].misconceptions for id in topics))
    for name in touched:
        retests.pop(name, None)
    replayed = Agenda()
    for review in _probing(db, member, touched) if history is None else history:
        if review.shown or (review.probed and replayed.retests):
            answers.record_misconceptions(replayed, _answer(course, review))
    retests |= {name: replayed.retests[name] for name in sorted(touched & replayed.retests.keys())}
    records.save()
    return dues


def _probing(db: Db, member: Member, names: set[str]) -> Iterable[ReviewRow]:
    """Enough reviews to tell which of these misconceptions are open."""
    times = [
        at for name, at in schedule.last_misconception_times(db, member.id).items() if name in names
    ]
    # Nothing counts from before the day on which a misconception was last shown.
    return schedule.reviews_probing(db, member.id, min(times) - _DAY) if times else ()
