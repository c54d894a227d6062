"""Where a learner stands: the day's work, gaps, activity and coming reviews."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import islice
from math import ceil
from statistics import fmean

from drillbook.accounts import Caller, access
from drillbook.attempts import lifecycle
from drillbook.attempts.reservations import with_few_variants
from drillbook.contracts import progress as wire
from drillbook.contracts.base import moment
from drillbook.scheduling import Agenda, Card, Queue, day_of, recall, start_of
from drillbook.scheduling.answers import STUCK, working_seconds
from drillbook.scheduling.queue.agenda import PASSES_TO_CLEAR
from drillbook.scheduling.queue.outlook import for_exam, outlook, review_days, to_catch_up
from drillbook.scheduling.queue.syllabus import Coverage
from drillbook.store import Db, attempts, schedule
from drillbook.store.attempts import ReviewRow
from drillbook.store.catalogue import Catalogue
from drillbook.store.people import Member
from drillbook.store.schedule import StoredRecords
from drillbook.store.tables.schedule import aside as aside_table
from drillbook.study.queue import queue_of

COMING_DAYS = 14
ACTIVITY_DAYS = 182
_LISTED = 10


def _minutes(seconds: float) -> int:
    return ceil(seconds / 60)


def today(db: Db, caller: Caller, course_id: str) -> wire.Today:
    member, course = access.studied_course(db, caller, course_id)
    records = StoredRecords(db, member)
    queue = queue_of(records, member, course, caller.now)
    left, day, goals = outlook(queue), queue.today, queue.goals
    waiting = attempts.in_slot(db, member.id, attempts.PRACTICE)
    if waiting and not queue.allowed(waiting.item_id):
        waiting = None
    cards = {id: card for id, card in records.cards().items() if queue.allowed(id)}
    postponed = max(sum(card.due_day <= day for card in cards.values()) - left.due, 0)
    waits = {id: max(c.due_day, day + 1) for id, c in cards.items() if postponed or c.due_day > day}
    later = [*review_days(queue, waits).values()]
    later += [retest.due_day for retest in queue.agenda.retests.values() if retest.due_day > day]
    work = left.reviews + left.retests + left.new
    exam, behind = for_exam(queue, cards), to_catch_up(queue, cards)
    shut = [o.first_day for o in queue.syllabus.openings if o.items & queue.lectures.shut]
    return wire.Today(
        course=course_id,
        title=course.course.title,
        day=date.fromordinal(day),
        done=not work and (waiting is None or bool(waiting.early) or goals.paused),
        paused=goals.paused,
        reviews=left.reviews,
        retests=left.retests,
        new=left.new,
        minutes=_minutes(left.seconds),
        postponed=postponed,
        answered=sum(1 for _ in schedule.reviews_since(db, member.id, start_of(day, member.zone))),
        minutes_spent=_minutes(queue.agenda.seconds),
        daily_minutes=member.daily_minutes,
        exam=date.fromordinal(goals.exam_day) if goals.exam_day else None,
        days_to_exam=queue.days_to_exam,
        unseen=exam.items if exam else queue.unseen.bit_count(),
        minutes_needed=exam and exam.minutes,
        this_week=[
            course.course.topics[id].title
            for id, mask in queue.syllabus.masks.items()
            if mask & queue.lectures.current
        ],
        next_opening=date.fromordinal(shut[0]) if shut else None,
        catch_up=behind
        and wire.CatchUp(
            items=behind.items, by=date.fromordinal(behind.day - 1), minutes=behind.minutes
        ),
        next_due=date.fromordinal(min(later)) if later else None,
        misconceptions=[
            found
            for found in _misconceptions(db, member, course, queue, caller.now)
            if not found.cleared
        ]
        if queue.agenda.retests
        else [],
    )


def gaps(db: Db, caller: Caller, course_id: str) -> wire.Gaps:
    return gaps_of(db, *access.studied_course(db, caller, course_id), caller.now)


def gaps_of(db: Db, member: Member, course: Catalogue, now: float) -> wire.Gaps:
    """The gap analysis of a learner whom the caller has the right to see."""
    records = StoredRecords(db, member)
    queue = queue_of(records, member, course, now)
    all_cards = records.cards()
    cards = {id: card for id, card in all_cards.items() if card.days}

    def describe(id: int) -> wire.ItemProgress:
        entry, card = course.by_id[id], cards.get(id)
        return wire.ItemProgress(
            item=entry.name,
            title=entry.title if card else "",
            topic=entry.topic,
            recall=recall(card, queue.today) if card else None,
        )

    retests: dict[int, str] = {}
    for id, reason in _retests(queue, cards):
        retests.setdefault(id, reason)
    return wire.Gaps(
        topics=_topics(queue, course, cards),
        misconceptions=_misconceptions(db, member, course, queue, now),
        retest=[
            wire.Retest(**dict(describe(id)), reason=reason)
            for id, reason in islice(retests.items(), _LISTED)
        ],
        coming=_coming(queue, all_cards, COMING_DAYS),
        aside=[describe(id) for id in records.aside() if not course.by_id[id].retired],
    )


def _topics(queue: Queue, course: Catalogue, cards: dict[int, Card]) -> list[wire.TopicProgress]:
    def mean_recall(seen: list[Card], days: int | None) -> float | None:
        if not seen or days is None:
            return None
        return fmean([recall(card, queue.today + days) for card in seen])

    topics = []
    for id, topic in course.course.topics.items():
        questions = queue.syllabus.in_topic[id]
        seen = {q.id: cards[q.id] for q in questions if q.id in cards}
        due = [item for item, card in seen.items() if card.due_day <= queue.today]
        topics.append(
            wire.TopicProgress(
                id=id,
                title=topic.title,
                prerequisites=topic.prerequisites,
                opens=course.course.first_day(id),
                shut=(shut := course.course.is_shut(id, queue.now)),
                ready=not shut and queue.syllabus.ready(id, queue.unmet()[1]),
                items=len(questions),
                seen=len(seen),
                due=sum(map(queue.allowed, due)),
                recall=mean_recall(list(seen.values()), 0),
                recall_at_exam=mean_recall(list(seen.values()), queue.days_to_exam),
            )
        )
    return topics


def _retests(queue: Queue, cards: dict[int, Card]) -> Iterator[tuple[int, str]]:
    # Which item will probe which misconception stays unsaid: it would point at a wrong answer.
    for retest in queue.agenda.retests.values():
        if queue.allowed(retest.source):
            yield retest.source, "Your answer showed a misconception that is still open."
    recalls = {id: recall(card, queue.today) for id, card in cards.items() if queue.allowed(id)}
    weakest = sorted(recalls, key=recalls.__getitem__)
    yield from ((id, "You keep missing it.") for id in weakest if cards[id].trouble >= STUCK)
    yield from ((id, "You missed it last time.") for id in weakest if cards[id].just_missed)
    for id in weakest:
        if cards[id].due_day <= queue.today:
            yield id, "It is due, and among your weakest."


def _misconceptions(
    db: Db, member: Member, course: Catalogue, queue: Queue, now: float
) -> list[wire.Misconception]:
    withheld = with_few_variants(course, member, now)  # a correction would give their answers away
    reviews_by_misconception: dict[str, list[ReviewRow]] = defaultdict(list)
    for review in reversed(schedule.reviews_with_misconceptions(db, member.id)):
        for name in review.shown.split() if review.item_id not in withheld else ():
            reviews_by_misconception[name].append(review)
    found = []
    for name, reviews in reviews_by_misconception.items():
        named, retest = course.course.misconceptions.get(name), queue.agenda.retests.get(name)
        shown_by = [
            wire.Showing(attempt=r.attempt_id, item=course.by_id[r.item_id].name, at=moment(r.at))
            for r in reviews[:_LISTED]
        ]
        # One that the course no longer has could never be cleared.
        if named:
            found.append(
                wire.Misconception(
                    id=name,
                    title=named.title,
                    correction=named.correction,
                    cleared=retest is None,
                    passes=retest.passes if retest else PASSES_TO_CLEAR,
                    retest_on=retest and date.fromordinal(max(retest.due_day, queue.today)),
                    times_shown=len(reviews),
                    shown_by=shown_by,
                )
            )
    return sorted(found, key=lambda misconception: misconception.cleared)


def open_misconceptions(db: Db, member: Member) -> list[str]:
    return list(StoredRecords(db, member).own(Agenda).retests)


def coming(db: Db, caller: Caller, course_id: str, days: int = COMING_DAYS) -> list[wire.ComingDay]:
    """The reviews that are scheduled for today and each of the following days."""
    member, course = access.studied_course(db, caller, course_id)
    records = StoredRecords(db, member)
    return _coming(queue_of(records, member, course, caller.now), records.cards(), days)


def _coming(queue: Queue, cards: dict[int, Card], days: int) -> list[wire.ComingDay]:
    counts, minutes = [0] * days, [0.0] * days
    items = queue.syllabus.by_id
    kept = (cards.keys() & items.keys()).difference(queue.records.aside())
    opens = {id: topic.first_day or 0 for id, topic in queue.syllabus.topics.items()}
    due_days = {
        id: max(cards[id].due_day, queue.today, opens[items[id].topic]) for id in sorted(kept)
    }
    for id, day in review_days(queue, due_days).items():
        if (index := day - queue.today) < days:
            counts[index] += 1
            minutes[index] += items[id].minutes
    return [
        wire.ComingDay(
            day=date.fromordinal(queue.today + index),
            reviews=counts[index],
            minutes=_minutes(queue.agenda.seconds_for(minutes[index])),
        )
        for index in range(days)
    ]


def activity(db: Db, caller: Caller, course_id: str, days: int = ACTIVITY_DAYS) -> wire.Activity:
    member, course = access.studied_course(db, caller, course_id)
    last = day_of(caller.now, member.zone)
    first = last - days + 1
    answers: dict[int, list[tuple[bool, float]]] = defaultdict(list)
    # From a day earlier, since the learner's zone may have changed.
    for row in schedule.reviews_since(db, member.id, start_of(first - 1, member.zone)):
        seconds = working_seconds(row.seconds, course.by_id[row.item_id].minutes)
        answers[row.day].append((row.score >= 1, seconds))
    active = [
        wire.ActiveDay(
            day=date.fromordinal(day),
            answers=len(rows),
            correct=sum(right for right, _ in rows),
            minutes=_minutes(sum(seconds for _, seconds in rows)),
        )
        for day, rows in sorted(answers.items())
        if first <= day <= last
    ]
    end = day = last if last in answers else last - 1
    while day >= first and day in answers:
        day -= 1
    return wire.Activity(
        first=date.fromordinal(first), last=date.fromordinal(last), days=active, streak=end - day
    )


def put_aside(db: Db, caller: Caller, course_id: str, item: str, aside: bool = True) -> None:
    """Keeps an item out of the learner's queue, or brings it back. Its history stays."""
    member, course = access.studied_course(db, caller, course_id)
    item_id = course.entry(item).id
    if aside:
        db.upsert(aside_table, enrolment_id=member.id, item_id=item_id)
        for slot in (attempts.PRACTICE, attempts.topic_slot(course.by_id[item_id].topic)):
            lifecycle.vacate(db, member.id, slot, item_id=item_id)
    else:
        db.delete(aside_table, enrolment_id=member.id, item_id=item_id)
    records = StoredRecords(db, member)
    records.own(Coverage).expire()
    records.save()
