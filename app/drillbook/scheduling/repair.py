"""Repairing one learner's schedule after some of their grades have changed.

The history is replayed on `scratch`, a throwaway copy of the records, and only what the
change concerns is taken over: nothing counts twice, and other items keep their due days.
"""

from collections.abc import Collection, Sequence
from dataclasses import fields
from typing import Any

from drillbook.scheduling.answers import STUCK, GradedAnswer, advance, due_time, queue_miss
from drillbook.scheduling.model import estimates, features
from drillbook.scheduling.model.snapshot import Ease
from drillbook.scheduling.queue.agenda import Agenda, Goals
from drillbook.scheduling.queue.syllabus import Coverage, Syllabus
from drillbook.scheduling.records import Card, Records

SHORT_HISTORY = 100
"""Up to so many answers, one wrong grade sways the learner's estimates, and all are replayed."""

_OF_LEARNER = (estimates.Learner, features.OwnReview, features.OwnFirstSight)


def repair_cards(
    records: Records,
    scratch: Records,
    syllabus: Syllabus,
    goals: Goals,
    topics: dict[int, str],
    log: Sequence[GradedAnswer],
    *,
    whole: bool,
) -> dict[int, float]:
    """Gives the due times of the items in `topics`, without those that have no answer left.

    `log` is the learner's `whole` history, or else their answers to these items.
    """
    replayed = topics | {answer.question.id: answer.question.topic for answer in log}
    _withdraw(scratch, replayed, set(replayed.values()) if whole else ())
    for answer in log:
        if answer.day >= scratch.card(answer.question.id).last_day:
            advance(scratch, answer, goals.target)
    if whole:
        for kind in _OF_LEARNER:
            _assign(records.own(kind), scratch.own(kind))
        for topic in sorted(set(replayed.values())):
            _assign(records.own(estimates.Skill, topic), scratch.own(estimates.Skill, topic))
            _take_votes(records, scratch, estimates.topic_name(topic))

    records.own(Coverage).expire()
    agenda = records.own(Agenda)
    for item, topic in topics.items():
        card = _take_card(records, scratch, item)
        today = [a for a in log if a.question.id == item and a.day == agenda.day]
        agenda.missed = [row for row in agenda.missed if row[0] != item]
        if today and card.just_missed:
            queue_miss(agenda, today[-1], sum(not a.evidence.passed for a in today), goals.zone)
        if agenda.stuck_on == topic and card.trouble < STUCK:
            agenda.stuck_on = None
    answered = [item for item in topics if records.card(item).asked_day]
    return {item: due_time(records, syllabus, goals, item) for item in answered}


def _withdraw(scratch: Records, items: Collection[int], topics: Collection[str]) -> None:
    """Forgets the learner's answers to these items and, given any topics, all else about them."""
    for item in items:
        card = scratch.card(item)
        if card.days:
            estimates.cast(
                scratch, estimates.item_name(item), -Ease(card.vote, card.vote_weight, 1)
            )
        _assign(card, Card())
    for topic in topics:
        skill = scratch.own(estimates.Skill, topic)
        if skill.answers:
            vote = Ease(skill.vote, skill.vote_weight, 1)
            estimates.cast(scratch, estimates.topic_name(topic), -vote)
        _assign(skill, estimates.Skill())
    if topics:
        for kind in _OF_LEARNER:
            _assign(scratch.own(kind), kind())


def _take_card(records: Records, scratch: Records, item: int) -> Card:
    card, repaired = records.card(item), scratch.card(item)
    if card.asked_day > card.last_day:  # a later answer still waits for its marks
        repaired.asked_day = max(repaired.asked_day, card.asked_day)
        repaired.due_day = max(repaired.due_day, card.asked_day + 1)
    _assign(card, repaired)
    _take_votes(records, scratch, estimates.item_name(item))
    return card


def _take_votes(records: Records, scratch: Records, name: str) -> None:
    estimates.cast(records, name, estimates.ease(scratch, name) + -estimates.ease(records, name))


def _assign(record: Any, values: Any) -> None:
    for field in fields(record):
        setattr(record, field.name, getattr(values, field.name))
