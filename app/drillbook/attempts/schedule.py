"""Telling the schedule about answers, and deriving it afresh from the reviews."""

from collections.abc import Iterable
from datetime import date

from drillbook.accounts.access import lock_course
from drillbook.errors import NotFound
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
from drillbook.scheduling.queue.agenda import Retest
from drillbook.scheduling.repair import SHORT_HISTORY, repair_cards
from drillbook.store import Db, schedule
from drillbook.store.attempts import Review
from drillbook.store.catalogue import Catalogue, Entry, catalogue
from drillbook.store.people import Member, members
from drillbook.store.schedule import StoredRecords
from drillbook.store.tables.courses import course as course_table

_USUAL = Goals()
_DAY = 86_400


def syllabus_of(course: Catalogue) -> Syllabus:
    return course.derive(_syllabus)


def _syllabus(course: Catalogue) -> Syllabus:
    topics = {id: SyllabusTopic(t.title, t.prerequisites) for id, t in course.course.topics.items()}
    return Syllabus(list(map(_question, course.live)), topics)


def goals_of(member: Member, course: Catalogue) -> Goals:
    """The learner's own exam date comes before the course's."""
    outline = course.course
    exam = date.fromisoformat(member.exam_date) if member.exam_date else outline.exam
    return Goals(
        member.zone,
        outline.target or _USUAL.target,
        member.daily_minutes,
        _USUAL.new_per_day if outline.new_per_day is None else outline.new_per_day,
        exam.toordinal() if exam else None,
        bool(member.paused),
    )


def _question(entry: Entry) -> SyllabusItem:
    return SyllabusItem(entry.id, entry.name, entry.topic, entry.minutes, entry.misconceptions)


def _answer(course: Catalogue, review: Review) -> GradedAnswer:
    return GradedAnswer(
        _question(course.by_id[review.item_id]),
        review.at,
        review.day,
        review.seconds,
        Evidence.of_score(review.score, review.hints, review.guess),
        tuple(review.shown.split()),
        tuple(review.probed.split()),
    )


def record(db: Db, member: Member, course: Catalogue, review: Review) -> float:
    """Counts a graded answer, and gives the time at which its item is next due."""
    records = StoredRecords(db, member)
    due = answers.record(
        records, syllabus_of(course), goals_of(member, course), _answer(course, review)
    )
    records.save()
    return due


def defer(db: Db, member: Member, course: Catalogue, item_id: int, now: float) -> float:
    """Rests an item whose answer waits for its marks, and gives the time at which it is due."""
    records = StoredRecords(db, member)
    due = answers.defer(records, syllabus_of(course), goals_of(member, course), item_id, now)
    records.save()
    return due


def repair(db: Db, member: Member, course: Catalogue, item_ids: Iterable[int]) -> dict[int, float]:
    """Repairs these cards and the learner's misconceptions after their reviews have changed.

    Gives the due times, without those of items that have no answer left. In a long history, what
    the old grades taught the model about the learner fades with later answers.
    """
    records, topics = StoredRecords(db, member), {id: course.by_id[id].topic for id in item_ids}
    whole = records.own(Agenda).answers <= SHORT_HISTORY
    reviews = schedule.reviews_of_member(db, member.id, None if whole else topics)
    log = [_answer(course, review) for review in reviews]
    scratch, goals = StoredRecords(db, member), goals_of(member, course)
    dues = repair_cards(records, scratch, syllabus_of(course), goals, topics, log, whole=whole)
    retests = records.own(Agenda).retests
    touched = {name for name, retest in retests.items() if retest.source in topics}
    touched.update(*(a.shown + a.probed for a in log if a.question.id in topics))
    touched.update(*(course.by_id[id].misconceptions for id in topics))
    for name in touched:
        retests.pop(name, None)
    retests |= _still_open(db, member, course, touched)
    records.save()
    return dues


def _still_open(db: Db, member: Member, course: Catalogue, names: set[str]) -> dict[str, Retest]:
    """Those of these misconceptions that the reviews leave open."""
    times = [at for name, at in schedule.last_shown(db, member.id).items() if name in names]
    if not times:
        return {}
    # Nothing counts from before the day on which a misconception was last shown.
    replayed = Agenda()
    for review in schedule.reviews_probing(db, member.id, min(times) - _DAY):
        if review.shown or replayed.retests:
            answers.record_misconceptions(replayed, _answer(course, review))
    return {name: retest for name, retest in replayed.retests.items() if name in names}


def rebuild(db: Db, course_id: str) -> int:
    """Derives all of a course's schedules from its reviews, and counts those."""
    lock_course(db, course_id)
    stored = db.get(course_table, id=course_id)
    if stored is None:
        raise NotFound(f"There is no course {course_id!r}.")
    course = catalogue(db, course_id, stored.version)
    everyone = {member.id: member for member in members(db, course_id)}
    schedule.forget(db, course_id)
    count = 0
    for review in schedule.reviews_of_course(db, course_id):
        record(db, everyone[review.enrolment_id], course, review)
        count += 1
    return count
