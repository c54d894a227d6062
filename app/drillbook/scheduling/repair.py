"""Mending one learner's schedule after some of their grades have changed.

The history is replayed on `scratch`, a copy of the shelf that is thrown away, and only what the
change concerns is taken over: nothing counts twice, and other items keep their due days.
"""

from collections.abc import Collection, Sequence
from dataclasses import fields
from typing import Any

from drillbook.scheduling.answers import STUCK, Answer, advance, due_time, miss_again
from drillbook.scheduling.model import recall
from drillbook.scheduling.queue.agenda import Agenda, Goals
from drillbook.scheduling.queue.syllabus import Coverage
from drillbook.scheduling.records import Card, Shelf

SHORT_HISTORY = 100
"""Up to so many answers, one wrong grade sways the learner's estimates, and all are replayed."""

_OF_LEARNER = (recall.Learner, recall.OwnReview, recall.OwnFirstSight)


def mend(
    shelf: Shelf,
    scratch: Shelf,
    goals: Goals,
    topics: dict[int, str],
    log: Sequence[Answer],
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
            _assign(shelf.own(kind), scratch.own(kind))
        for topic in set(replayed.values()):
            _assign(shelf.own(recall.Skill, topic), scratch.own(recall.Skill, topic))
            _assign(recall.topic_ease(shelf, topic), recall.topic_ease(scratch, topic))

    shelf.own(Coverage).expire()
    agenda, dues = shelf.own(Agenda), {}
    for item, topic in topics.items():
        card = _take_card(shelf, scratch, item)
        today = [a for a in log if a.question.id == item and a.day == agenda.day]
        agenda.missed = [row for row in agenda.missed if row[0] != item]
        if today and card.just_missed:
            miss_again(agenda, today[-1], sum(not a.evidence.passed for a in today), goals.zone)
        if agenda.stuck_on == topic and card.trouble < STUCK:
            agenda.stuck_on = None
        if card.asked_day:
            dues[item] = due_time(agenda, item, card, goals.zone)
    return dues


def _withdraw(scratch: Shelf, items: Collection[int], topics: Collection[str]) -> None:
    """Forgets the learner's answers to these items and, given any topics, all else about them."""
    for item in items:
        card = scratch.card(item)
        if card.days:
            recall.item_ease(scratch, item).withdraw(card.vote, card.vote_weight)
        _assign(card, Card())
    for topic in topics:
        skill = scratch.own(recall.Skill, topic)
        if skill.answers:
            recall.topic_ease(scratch, topic).withdraw(skill.vote, skill.vote_weight)
        _assign(skill, recall.Skill())
    if topics:
        for kind in _OF_LEARNER:
            _assign(scratch.own(kind), kind())


def _take_card(shelf: Shelf, scratch: Shelf, item: int) -> Card:
    card, mended = shelf.card(item), scratch.card(item)
    if card.asked_day > card.last_day:  # a later answer still waits for its marks
        mended.asked_day = max(mended.asked_day, card.asked_day)
        mended.due_day = max(mended.due_day, card.asked_day + 1)
    _assign(card, mended)
    _assign(recall.item_ease(shelf, item), recall.item_ease(scratch, item))
    return card


def _assign(record: Any, values: Any) -> None:
    for field in fields(record):
        setattr(record, field.name, getattr(values, field.name))
