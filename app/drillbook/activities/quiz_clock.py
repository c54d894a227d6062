"""Where a quiz and a paper stand at a given time.

Nothing happens at a deadline: every state follows from the stored times and the clock, so it is
the same whether or not a server was running.
"""

import json

from drillbook.contracts import quizzes as wire
from drillbook.contracts.base import moment
from drillbook.store.quizzes import Paper, Quiz

GRACE = 3.0
"""Seconds for which an answer that was sent in time may still be on its way."""


def item_ids(quiz: Quiz) -> list[int]:
    return list(json.loads(quiz.items))


def closing(quiz: Quiz, paper: Paper) -> float:
    """When the quiz closes for this learner."""
    return quiz.closes_at + 60 * paper.extra_minutes


def deadline(quiz: Quiz, paper: Paper) -> float:
    if quiz.minutes is None or paper.started_at is None:
        return closing(quiz, paper)
    return min(closing(quiz, paper), paper.started_at + 60 * (quiz.minutes + paper.extra_minutes))


def paper_state(quiz: Quiz, paper: Paper, now: float) -> wire.PaperState:
    if paper.ended_at is not None:
        return "time-up" if paper.timed_out else "handed-in"
    over = quiz.locked or now >= deadline(quiz, paper)
    if paper.started_at is None:
        return "missed" if over else "not-started"
    return "time-up" if over else "writing"


def quiz_state(quiz: Quiz, now: float) -> wire.QuizState:
    if quiz.locked:
        return "released" if quiz.released else "releasing"
    return "closed" if now >= quiz.closes_at else "open" if now >= quiz.opens_at else "scheduled"


def described(quiz: Quiz, now: float) -> wire.Quiz:
    return wire.Quiz(
        id=quiz.id,
        title=quiz.title,
        opens=moment(quiz.opens_at),
        closes=moment(quiz.closes_at),
        minutes=quiz.minutes,
        questions=len(item_ids(quiz)),
        state=quiz_state(quiz, now),
    )
