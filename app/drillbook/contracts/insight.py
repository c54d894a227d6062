"""What a class's answers say. Instructors' own practice and removed members are left out."""

from datetime import datetime
from typing import Literal

from drillbook.contracts.base import Model, Paged
from drillbook.contracts.classroom import Person
from drillbook.contracts.quizzes import Quiz

Flag = Literal["strong-learners-miss", "everyone-misses", "reported", "failed-again-and-again"]


class Basis(Model):
    """What class-wide figures rest on."""

    learners: int
    answers: int
    complete: bool
    """False in a large class, where they rest on the latest answers of a sample of learners."""


class Tally(Model):
    answers: int = 0
    score: float | None = None
    """The mean."""


class Scores(Model):
    graded: Tally = Tally()
    """By the machine, or by an instructor."""
    self_marked: Tally = Tally()


class TopicScores(Scores):
    id: str
    title: str


class CommonMisconception(Model):
    id: str
    title: str
    correction: str
    learners: int
    """Those who have shown it and not yet cleared it."""
    answers: int
    """Those that showed it."""


class RecentMisconception(Model):
    id: str
    title: str
    correction: str
    learners: int
    answers: int
    """These two are those that showed it in the last seven days."""


class Group(Model):
    learners: int
    score: float


class ItemFigures(Model):
    item: str
    title: str
    topic_title: str
    answers: int = 0
    learners: int = 0
    score: float | None = None
    """The mean of the learners' own means: the lower, the more difficult."""
    seconds: float | None = None
    """The median."""
    discrimination: float | None = None
    """The correlation between learners' scores here and their strength on other items."""
    thirds: list[Group] = []
    """The learners by that strength: the weakest, the middle and the strongest third."""
    self_marked: Tally = Tally()
    """Not part of any other figure."""
    stuck: int = 0
    """Learners who fail it again and again."""
    reports: int = 0
    """Those still open."""
    flags: list[Flag] = []


class Overview(Model):
    learners: int
    active: int
    """Those who answered in the last seven days."""
    basis: Basis
    topics: list[TopicScores]
    misconceptions: list[CommonMisconception]
    this_week: list[RecentMisconception]
    """The misconceptions that most learners showed in the last seven days, cleared or not."""
    flagged: int
    first_flagged: list[ItemFigures]
    absent: int
    first_absent: list[Person]
    """With no answer for seven days. Those who stopped last come first."""
    unmarked: int
    to_release: list[Quiz]


class LearnerScores(Model):
    person: Person
    topics: dict[str, Scores]
    """Of all their answers."""


class LearnersByTopic(Paged):
    topics: dict[str, str]
    """Their titles, in teaching order."""
    learners: list[LearnerScores]


class ItemList(Paged):
    basis: Basis
    items: list[ItemFigures]
    """Flagged ones first, then the hardest."""


class OptionCount(Model):
    text: str
    misconception: str | None
    shown: int
    right: int
    """How often it was a right option."""
    chosen: int


class WrongAnswer(Model):
    text: str
    formula: bool
    """`text` is a formula that gives these answers; `answer` in it is the right one."""
    answers: int
    learners: int


class PartAnalysis(Model):
    id: str
    options: list[OptionCount]
    unexplained: int
    """Wrong answers that no trap explains."""
    frequent: list[WrongAnswer]


class Band(Model):
    values: str
    answers: int
    score: float
    harder: bool


class Report(Model):
    attempt: int
    name: str
    message: str
    at: datetime
    resolved: bool


class ItemAnalysis(Model):
    basis: Basis
    figures: ItemFigures
    examined: int
    """The item's latest answers, on which `parts` and `parameters` rest."""
    parts: list[PartAnalysis]
    parameters: dict[str, list[Band]]
    """Those with values that make the item harder by more than chance would."""
    reports: list[Report]
