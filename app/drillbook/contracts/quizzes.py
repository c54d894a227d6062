"""Quizzes: setting them, sitting them, and marking them."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from drillbook.contracts.activities import (
    MAX_QUESTIONS,
    Adjusted,
    ItemPoints,
    Mark,
    SetItem,
    Title,
    When,
)
from drillbook.contracts.base import Form, Model, Paged
from drillbook.contracts.study import Attempt, Marks, Responses, ResultStatus

MAX_MINUTES = 30 * 24 * 60

QuizState = Literal["scheduled", "open", "closed", "releasing", "released"]
PaperState = Literal["not-started", "writing", "time-up", "handed-in", "missed"]


class QuizSettings(Form):
    title: Title
    opens: When
    closes: When
    minutes: int | None = Field(default=None, ge=1, le=MAX_MINUTES)
    """The time limit, from each learner's start."""

    @model_validator(mode="after")
    def _opens_first(self) -> Self:
        if self.closes <= self.opens:
            raise ValueError("A quiz must close after it opens")
        return self


class NewQuiz(QuizSettings):
    items: list[str | ItemPoints] = Field(default=[], max_length=MAX_QUESTIONS)
    """An item's id alone is worth one point, as is an item from `topics`."""
    topics: dict[str, Annotated[int, Field(ge=1, le=MAX_QUESTIONS)]] = {}
    """So many further items from each topic, picked at random, once, for the whole class."""


class ExtraTime(Form):
    minutes: int = Field(ge=0, le=MAX_MINUTES)
    """Added to the time limit and to the closing time. It replaces any earlier grant."""


class Quiz(Model):
    id: int
    title: str
    opens: datetime
    closes: datetime
    minutes: int | None
    questions: int
    state: QuizState


class MyQuiz(Model):
    quiz: Quiz
    state: PaperState
    extra_minutes: int
    deadline: datetime
    """For starting, or once started, for answering."""
    mark: Mark | None
    """None until the release."""
    adjusted: Adjusted | None = None
    """Until the release, only an excusal."""


class PaperQuestion(Model):
    attempt: Attempt
    """Its `draft` is the saved answer."""
    points: float = 1
    answered: bool
    """Whether every part has something saved."""
    problems: dict[str, str]
    """By part: why what is saved cannot be read. It would score nothing."""
    cautions: dict[str, str]
    """By part: what may cost the mark. Neither depends on the right answer."""


class Paper(MyQuiz):
    questions: list[PaperQuestion]
    """Empty until the start."""


class Answers(Form):
    answers: dict[int, Responses]
    """By attempt, then by part. Parts that are not named keep what was saved."""


class Scored(Model):
    attempt: int
    status: ResultStatus
    score: float


class PaperResult(Model):
    member: int
    name: str
    student_number: str
    left: bool
    """No longer in the course, whether by choice or removed."""
    joined_late: datetime | None
    """When they joined the course, if they did so after the quiz opened, and started it."""
    state: PaperState
    extra_minutes: int
    closes: datetime
    """By their own dates and accommodation."""
    deferred: bool
    """The quiz is released, but not yet to them."""
    mark: Mark | None
    adjusted: Adjusted | None = None
    questions: list[Scored]


class QuizResults(Paged):
    quiz: Quiz
    items: list[SetItem]
    states: dict[PaperState, int]
    """How many learners are in each."""
    unmarked: int
    deferred: int
    """Learners who had time left at the release, and whose marks are yet to follow."""
    joined_late: int
    """How many of those who started it joined the course after it opened."""
    papers: list[PaperResult]


class StandingOverride(Model):
    reason: str
    replaces: float | None
    """The score without it. None if the answer would wait for marks."""


class ToMark(Model):
    """It carries no name, so that marking is blind."""

    quiz: str
    """The title of the quiz or the assignment."""
    attempt: Attempt
    version: int
    points: float
    """What the question is worth."""
    override: StandingOverride | None


class NewMarks(Marks):
    version: int | None = Field(default=None, ge=0)
    """That of the answer as it was read. If it was marked or rewritten since, the reply is 409."""


class MarkingQueue(Model):
    waiting: int
    first: list[ToMark]
