"""What an answer changes: the model, the card's due day, and the learner's agenda."""

from typing import NamedTuple

from drillbook.scheduling.days import day_of, start_of
from drillbook.scheduling.model import recall
from drillbook.scheduling.model.fsrs import AGAIN, GOOD
from drillbook.scheduling.model.recall import Evidence
from drillbook.scheduling.queue import exam, spacing
from drillbook.scheduling.queue.agenda import Agenda, Goals, update_retests
from drillbook.scheduling.queue.syllabus import Syllabus, SyllabusItem
from drillbook.scheduling.records import Records

STUCK = 4
"""So many misses, with no day between that began with a pass, mean that the learner is stuck."""
_FIRST_DELAY = 600
"""Seconds until a miss returns. Each further miss that day doubles it."""
_SLOWEST, _SHORTEST_LIMIT = 3, 120
"""An answer counts for at most this multiple of its expected time, or so many seconds if more."""
_LEFT_OPEN = 1800
"""Past that limit and so many seconds, the learner was away, and the time taken says nothing."""
_PACE_RATE = 0.1
"""The weight of the latest answer in the learner's pace."""
_MAX_MISSED = 32
"""Misses that wait to return on one day. Older ones return the next."""


class GradedAnswer(NamedTuple):
    question: SyllabusItem
    at: float
    day: int
    seconds: float
    evidence: Evidence
    shown: tuple[str, ...] = ()
    probed: tuple[str, ...] = ()
    """The misconceptions that the variant could have shown."""


def working_seconds(seconds: float, expected_minutes: float) -> float:
    """The time that counts as study. A question that was left open counts as a usual one."""
    expected = 60 * expected_minutes
    longest = max(_SLOWEST * expected, _SHORTEST_LIMIT)
    return expected if seconds > max(longest, _LEFT_OPEN) else min(seconds, longest)


def record(records: Records, syllabus: Syllabus, goals: Goals, answer: GradedAnswer) -> float:
    """Takes in a graded answer, and gives the time at which its item is next due."""
    question, day = answer.question, answer.day
    agenda, card = records.own(Agenda), records.card(question.id)
    latest = agenda.catch_up(answer.at, day)
    agenda.answers += 1
    record_misconceptions(agenda, answer)
    # A quiz may be released after its item has been practised again.
    if day < card.last_day and not latest:
        return due_time(records, syllabus, goals, question.id)

    _mark_seen(records, syllabus, question.id, day, passed=answer.evidence.passed)
    misses = 1 + next((row[2] for row in agenda.missed if row[0] == question.id), 0)
    agenda.strike(question.id)
    agenda.recent = [question.id, *agenda.recent[:2]]
    advance(records, answer, goals.target)
    if agenda.stuck_on and question.topic in syllabus.prerequisites.get(agenda.stuck_on, ()):
        agenda.stuck_on = None
    if not answer.evidence.passed:
        if card.trouble % STUCK == 0 and syllabus.prerequisites.get(question.topic):
            agenda.stuck_on = question.topic
        if day == agenda.day:
            queue_miss(agenda, answer, misses, goals.zone)
    seconds = working_seconds(answer.seconds, question.minutes)
    agenda.pace += _PACE_RATE * (seconds / max(60 * question.minutes, 1) - agenda.pace)
    if day == agenda.day:
        agenda.seconds += seconds
    else:  # the card may be due already
        agenda.forget_searches()
    return due_time(records, syllabus, goals, question.id)


def advance(records: Records, answer: GradedAnswer, target: float) -> None:
    """The part of `record` that concerns the model and the card."""
    question, day, evidence = answer.question, answer.day, answer.evidence
    card = records.card(question.id)
    first_today = day > card.last_day
    # Going over what was passed today earns no longer interval.
    settled = not first_today and card.last_rating > AGAIN and evidence.passed
    weaker = first_today and AGAIN < evidence.rating < GOOD
    if_perfect = spacing.after_full_marks(card, day) if weaker else None
    recall.observe(records, question.id, question.topic, day, evidence)
    if not settled:
        spacing.schedule(records, question.id, question.topic, target, if_perfect)
    card.asked_day = max(card.asked_day, day)
    card.passed |= evidence.passed
    if not evidence.passed:
        card.trouble += 1
    elif first_today:
        card.trouble = 0


def queue_miss(agenda: Agenda, answer: GradedAnswer, misses: int, zone: str) -> None:
    """Brings the item back later today."""
    returns = min(
        answer.at + _FIRST_DELAY * 2 ** min(misses - 1, 8), start_of(answer.day + 1, zone)
    )
    agenda.missed = [*agenda.missed[1 - _MAX_MISSED :], [answer.question.id, int(returns), misses]]


def record_misconceptions(agenda: Agenda, answer: GradedAnswer) -> None:
    """Only full marks without a hint pass a misconception."""
    if agenda.retests or answer.shown:
        update_retests(
            agenda.retests,
            answer.question.id,
            answer.day,
            agenda.answers,
            shown=answer.shown,
            passed=answer.probed if answer.evidence.credit >= 1 else (),
            asked=answer.question.misconceptions,
        )


def defer(records: Records, syllabus: Syllabus, goals: Goals, item: int, now: float) -> float:
    """Takes in an answer that has no marks yet: the item rests for today, and nothing is learnt."""
    agenda, card = records.own(Agenda), records.card(item)
    day = day_of(now, goals.zone)
    agenda.catch_up(now, day)
    _mark_seen(records, syllabus, item, day, passed=False)
    agenda.strike(item)
    agenda.unmarked = [*agenda.unmarked[1 - _MAX_MISSED :], item]
    card.asked_day = max(card.asked_day, day)
    card.due_day = max(card.due_day, card.asked_day + 1)
    return due_time(records, syllabus, goals, item)


def _mark_seen(records: Records, syllabus: Syllabus, item: int, day: int, *, passed: bool) -> None:
    card = records.card(item)
    if not card.asked_day or (passed and not card.passed):
        coverage, bit = syllabus.coverage(records), syllabus.mask([item])
        coverage.seen |= bit
        coverage.passed |= bit if passed else 0
        agenda = records.own(Agenda)
        agenda.new += not card.asked_day and day == agenda.day


def due_time(records: Records, syllabus: Syllabus, goals: Goals, item: int) -> float:
    """When the learner is told that the item returns."""
    agenda = records.own(Agenda)
    for missed, returns, _ in agenda.missed:
        if missed == item:
            return float(returns)
    day = exam.review_day(records, syllabus, goals, records.card(item).due_day, agenda.day)
    return start_of(day, goals.zone)
