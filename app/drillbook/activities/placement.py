"""A topic's placement check: a few questions by which a learner shows that they know it.

It is sat as a revision plan of one phase, under a name that no plan can have.
"""

from itertools import pairwise
from math import ceil

from drillbook.attempts import lifecycle
from drillbook.attempts.schedule import syllabus_of
from drillbook.content import PhaseSpec, PlanSpec, Rule
from drillbook.contracts import plans as wire
from drillbook.errors import Conflict, NotFound
from drillbook.scheduling.queue.syllabus import Coverage
from drillbook.store import Db, Row, attempts
from drillbook.store.catalogue import Catalogue, Entry
from drillbook.store.people import Member
from drillbook.store.schedule import StoredRecords
from drillbook.store.tables.lessons import known_topic
from drillbook.study import asking

PREFIX = "placement:"
QUESTIONS = 5
_SHARE = 0.8
"""Of the questions, so many must be fully right without a hint."""
_LONG = 6
"""Minutes. A longer question is asked only if there is no other."""


def topic_of(plan_name: str | None) -> str | None:
    return plan_name.removeprefix(PREFIX) if plan_name and plan_name.startswith(PREFIX) else None


def plan(db: Db, member: Member, course: Catalogue, topic: str, now: float) -> PlanSpec:
    if topic not in course.course.topics:
        raise NotFound(f"The course has no topic {topic!r}.")
    if course.course.is_shut(topic, now):
        raise Conflict(f"This topic is shut until {course.course.first_day(topic)}.")
    chosen = _questions(db, member, course, topic, now)
    if not chosen:
        raise Conflict("This topic has no questions to ask just now.")
    phase = PhaseSpec(
        title="Show what you know",
        minutes=min(ceil(sum(entry.minutes for entry in chosen)), 1440),
        text=(
            f"Get {needed(len(chosen))} of these {len(chosen)} fully right, without hints, and the "
            "rest of the topic moves to the back of your queue."
        ),
        choose=[Rule(items=[entry.name for entry in chosen])],
    )
    return PlanSpec(title=f"Placement check: {course.course.topics[topic].title}", phases=[phase])


def _questions(db: Db, member: Member, course: Catalogue, topic: str, now: float) -> list[Entry]:
    """One from each stretch of the topic: unseen if possible, hard to guess, and advanced."""
    records = StoredRecords(db, member)
    cards, aside = records.cards(), set(records.aside())
    entries = [course.by_id[question.id] for question in syllabus_of(course).in_topic[topic]]
    entries = [e for e in entries if e.id not in aside and asking.askable(member, course, e, now)]
    quick = [entry for entry in entries if entry.kind != "recall" and entry.minutes <= _LONG]
    entries = quick if len(quick) >= QUESTIONS else entries

    def fitness(entry: Entry) -> tuple[int, bool]:
        card = cards.get(entry.id)
        return -card.asked_day if card else 0, entry.kind != "misconception"

    bounds = sorted({len(entries) * n // QUESTIONS for n in range(QUESTIONS + 1)})
    return [max(reversed(entries[start:end]), key=fitness) for start, end in pairwise(bounds)]


def needed(questions: int) -> int:
    return ceil(_SHARE * questions)


def outcome(db: Db, topic: str, questions: int, asked: list[Row]) -> wire.Placement:
    """`questions` is the number that the check began with."""
    correct = (attempts.by_id(db, row.attempt_id) for row in asked if row.status == "correct")
    right = sum(1 for attempt in correct if attempt and not attempt.hints)
    least = needed(questions)
    to_come = questions - sum(row.status not in (None, "pending") for row in asked)
    return wire.Placement(
        topic=topic,
        needed=least,
        right=right,
        passed=right >= least,
        failed=right + to_come < least,
    )


def skip_topic(db: Db, member: Member, course: Catalogue, topic: str) -> None:
    """A question of the topic that waits in practice is skipped too, unless it has been begun."""
    waiting = attempts.in_slot(db, member.id, attempts.PRACTICE)
    if waiting and course.by_id[waiting.item_id].topic == topic and not lifecycle.drafted(waiting):
        lifecycle.vacate(db, member.id, attempts.PRACTICE)
    db.upsert(known_topic, enrolment_id=member.id, topic=topic)
    records = StoredRecords(db, member)
    records.own(Coverage).expire()
    records.save()
