"""The chance that a learner gets an item right, learnt as the answers arrive.

The log-odds start from FSRS's, plus four running estimates: the learner's ability, their skill at
the topic, and how easy the topic and the item are for everyone else. A regression on the card's
history and the learner's form then corrects that sum: one for reviews, one for first sights.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import log, log1p
from operator import mul
from typing import NamedTuple

from drillbook.scheduling.model import fsrs
from drillbook.scheduling.model.fsrs import AGAIN, GOOD, HARD, Memory
from drillbook.scheduling.model.regression import Belief, Prediction, information, sigmoid, weights
from drillbook.scheduling.records import Card, Numbers, Shelf

HINT_FACTOR = 0.7
"""Each hint leaves this share of the credit."""
_USUAL = 0.8
"""A typical rate of success. Features are centred on it."""
_FIRST_SIGHT = 1.0
"""The log-odds of a first answer when nothing is known."""
_TOPIC_VOTES = 10
"""A learner's first so many answers on a topic bear on its ease for others."""


class Evidence(NamedTuple):
    """What an answer says about the learner's memory."""

    rating: float
    credit: float
    guess: float = 0.0
    """The chance of full marks by luck."""

    @classmethod
    def of_score(cls, score: float, hints: int = 0, guess: float = 0.0) -> "Evidence":
        """Half the credit or less is a miss. A pass is weaker for lost marks, hints and luck."""
        credit = score * HINT_FACTOR**hints
        rating = max(GOOD - 2 * (1 - credit + guess), HARD) if credit > 0.5 else AGAIN
        return cls(rating, credit, guess)

    @classmethod
    def of_rating(cls, rating: int) -> "Evidence":
        return cls(rating, float(rating > AGAIN))

    @property
    def passed(self) -> bool:
        return self.rating > AGAIN


@dataclass(slots=True)
class Ease(Numbers):
    """How easy an item or a topic is, in log-odds, as a weighted sum of learners' votes."""

    votes: float = 0.0
    weight: float = 0.0
    voters: int = 0

    def estimate(self, prior_variance: float, vote: float, weight: float) -> tuple[float, float]:
        """The mean and its variance, leaving out one learner's own vote."""
        variance = 1 / (1 / prior_variance + self.weight - weight)
        return (self.votes - vote) * variance, variance

    def withdraw(self, vote: float, weight: float) -> None:
        self.votes -= vote
        self.weight -= weight
        self.voters -= 1

    def trust(self, has_voted: bool) -> float:
        """The share of the estimate that bears on reviews: one learner cannot move those."""
        others = self.voters - has_voted
        return others / (others + 10)


@dataclass(slots=True)
class Skill(Numbers):
    """One learner's standing in one topic."""

    mean: float = 0.0
    variance: float = 0.3
    recent: float = 0.0
    lasting: float = 0.0
    cold: float = 0.0
    """These three are rates of success, centred: lately, for longer, and at a day's first try."""
    answers: int = 0
    last_day: int = 0
    vote: float = 0.0
    vote_weight: float = 0.0


@dataclass(slots=True)
class Learner(Numbers):
    ability: float = 0.0
    variance: float = 0.5
    day: int = 0
    answers: int = 0
    form: float = 0.0
    """These two are of `day`: its first answers to items, and how they beat their predictions."""
    last_surprise: float = 0.0
    at_first_sight: float = 0.0
    at_review: float = 0.0
    """These two are recent rates of success, centred."""
    after_miss: float = _USUAL
    after_pass: float = 0.9
    """These two are recent rates of success on an item already answered that day."""


class OwnFirstSight(Belief):
    size, variance = 17, 0.02


class CourseFirstSight(Belief):
    size, variance = OwnFirstSight.size, 0.1


class OwnReview(Belief):
    size, variance = 28, 0.12


class CourseReview(Belief):
    size, variance = OwnReview.size, 0.02


def item_ease(shelf: Shelf, item: int) -> Ease:
    return shelf.shared(Ease, f"item {item}")


def topic_ease(shelf: Shelf, topic: str) -> Ease:
    return shelf.shared(Ease, f"topic {topic}")


class _Standing:
    """Everything known of a learner and an item, apart from the regressions."""

    def __init__(self, shelf: Shelf, item: int, topic: str, card: Card) -> None:
        self.card = card
        self.learner = shelf.own(Learner)
        self.item = item_ease(shelf, item)
        self.item_ease, self.item_variance = self.item.estimate(1.0, card.vote, card.vote_weight)
        if topic:
            self.skill = skill = shelf.own(Skill, topic)
            self.topic = topic_ease(shelf, topic)
            self.topic_ease, self.topic_variance = self.topic.estimate(
                0.5, skill.vote, skill.vote_weight
            )
        else:
            self.skill, self.topic = Skill(variance=0.0), Ease()
            self.topic_ease = self.topic_variance = 0.0
        aptitude = self.skill.mean + self.learner.ability
        if card.days:
            aptitude /= 2  # the card's own history already shows much of it
            self.item_ease *= self.item.trust(True)
            self.topic_ease *= self.topic.trust(self.skill.answers > 0) if topic else 0
        self.given = self.item_ease + self.topic_ease + aptitude

    def features(self, form: float, answers: int, topic_cold: float) -> list[float]:
        skill, learner = self.skill, self.learner
        return [
            1.0,
            self.item_ease,
            self.topic_ease,
            skill.mean,
            learner.ability,
            skill.recent,
            log1p(skill.answers) / 2,
            topic_cold,
            form,
            1 / (1 + answers),
            learner.at_review if self.card.days else learner.at_first_sight,
        ]

    def learn(self, outcome: float, chance: float, day: int) -> None:
        """Shares the surprise among the estimates, each by how unsure it was."""
        card, skill, learner = self.card, self.skill, self.learner
        surprise, told = outcome - chance, information(chance)
        doubt = self.item_variance + self.topic_variance + skill.variance + learner.variance
        if not card.days:
            damping = 1 + told * (doubt - self.item_variance)
            card.vote = (surprise + told * self.item_ease) / damping
            card.vote_weight = told / damping
            self.item.votes += card.vote
            self.item.weight += card.vote_weight
            self.item.voters += 1
        if skill.answers < _TOPIC_VOTES:
            # One learner's answers rise and fall together, so each further one counts less.
            damping = 1 + told * (doubt - self.topic_variance) + 0.3 * skill.answers
            vote = (surprise + told * (self.topic_ease + skill.mean)) / damping
            skill.vote += vote
            skill.vote_weight += told / damping
            self.topic.votes += vote
            self.topic.weight += told / damping
            self.topic.voters += not skill.answers
        damping = 1 + told * doubt
        # The small constants let both estimates keep up with a learner who changes.
        skill.mean += skill.variance * surprise / damping
        skill.variance += 0.005 - skill.variance**2 * told / damping
        learner.ability += learner.variance * surprise / damping
        learner.variance += 0.00005 - learner.variance**2 * told / damping

        centred = 3 * (outcome - _USUAL)
        skill.recent += 0.3 * (centred - skill.recent)
        skill.lasting += (centred - skill.lasting) / min(skill.answers + 3, 15)
        if day > skill.last_day:
            skill.cold += 0.3 * (centred - skill.cold)
        skill.answers += 1
        skill.last_day = day
        learner.form = 0.9 * learner.form + 0.4 * surprise
        learner.answers += 1
        learner.last_surprise = surprise
        if card.days:
            learner.at_review += 0.05 * (4 * (outcome - _USUAL) - learner.at_review)
            card.surprise = 0.8 * card.surprise + surprise
        else:
            learner.at_first_sight += 0.05 * (4 * (outcome - _USUAL) - learner.at_first_sight)


def _history(card: Card) -> list[float]:
    """The card's features, each scaled to lie within about one of zero."""
    return [
        log(card.stability) / 2 - 1,
        (card.difficulty - 5) / 4,
        log(card.plain_stability / card.stability) / 2,
        (card.plain_difficulty - 5) / 4,
        log(card.days) - 1,
        card.days == 1,
        log1p(card.last_day - card.first_day) / 3,
        log1p(card.longest_gap) / 2,
        log1p(card.misses),
        log1p(card.retries),
        card.first_rating == AGAIN,
        card.last_rating == AGAIN,
        0.0 if card.first_rating == AGAIN else GOOD - card.first_rating,
        card.surprise,
    ]


def fsrs_log_odds(stability: float, days: float) -> float:
    recall = min(fsrs.retrievability(stability, days), 0.9999)
    return log(recall / (1 - recall))


def _passage(log_odds: float, days: float) -> list[float]:
    """The features that change as time passes. They let the curve bend away from FSRS's."""
    return [log_odds - 2.2, max(1.5 - log_odds, 0.0), 1 / days]


def observe(shelf: Shelf, item: int, topic: str, day: int, evidence: Evidence) -> float:
    """Learns from an answer. Gives the chance of success that was predicted before it."""
    card, learner = shelf.card(item), shelf.own(Learner)
    if day > learner.day:
        learner.day, learner.answers, learner.form, learner.last_surprise = day, 0, 0.0, 0.0
    if card.days and day <= card.last_day:
        return _observe_repeat(learner, card, evidence)

    standing = _Standing(shelf, item, topic, card)
    rested = day - standing.skill.last_day if standing.skill.answers else 0
    unmet = bool(topic) and not standing.skill.answers
    x = standing.features(learner.form, learner.answers, unmet or rested > 0)
    if card.days:
        log_odds = fsrs_log_odds(card.stability, day - card.last_day)
        x += _history(card) + _passage(log_odds, day - card.last_day)
        beliefs: tuple[Belief, Belief] = shelf.own(OwnReview), shelf.shared(CourseReview)
    else:
        log_odds = _FIRST_SIGHT
        x += [log(max(rested, 1)) / 2, unmet, standing.item_variance]
        x += [standing.skill.lasting, standing.skill.cold, learner.last_surprise]
        beliefs = shelf.own(OwnFirstSight), shelf.shared(CourseFirstSight)
    prediction = Prediction(*beliefs, x, standing.given + log_odds)

    # The model is of knowing the answer: a right one proves that only as far as luck cannot.
    knows = prediction.chance
    succeeds = knows + evidence.guess * (1 - knows)
    outcome = evidence.credit * knows / succeeds
    prediction.learn(outcome)
    standing.learn(outcome, knows, day)
    begin_day(card, day, evidence.rating)
    return succeeds


def begin_day(card: Card, day: int, rating: float) -> None:
    """Moves the card on by a day's first answer."""
    if card.days:
        gap = day - card.last_day
        memory = fsrs.next_memory(card.memory, rating, gap)
        plain = fsrs.next_memory(Memory(card.plain_stability, card.plain_difficulty), rating, gap)
        if rating > AGAIN:
            card.longest_gap = max(card.longest_gap, gap)
    else:
        memory = plain = fsrs.first_memory(rating)
        card.first_day = day
    card.stability, card.difficulty = memory
    card.plain_stability, card.plain_difficulty = plain
    card.days += 1
    card.last_day, card.retries = day, 0
    card.first_rating = card.last_rating = rating
    card.misses += rating == AGAIN


def _observe_repeat(learner: Learner, card: Card, evidence: Evidence) -> float:
    """An item that was already answered today says little, and a second pass nothing."""
    if card.last_rating == AGAIN:
        chance = learner.after_miss
        learner.after_miss += 0.02 * (evidence.credit - chance)
    else:
        chance = learner.after_pass
        learner.after_pass += 0.02 * (evidence.credit - chance)
    if card.last_rating == AGAIN or not evidence.passed:
        card.stability, card.difficulty = fsrs.next_memory(card.memory, evidence.rating, 0)
        card.last_rating = evidence.rating
        card.retries += 1
        card.misses += not evidence.passed
    return min(max(chance, 0.01), 0.99)


def forecast(shelf: Shelf, item: int, topic: str, card: Card) -> Callable[[float], float]:
    """The log-odds of knowing the item, by days since its last answer, on an ordinary day."""
    standing = _Standing(shelf, item, topic, card)
    beliefs = shelf.own(OwnReview), shelf.shared(CourseReview)
    best = weights(*beliefs)
    x = standing.features(0.0, 5, 0.5 if topic else 0.0) + _history(card)
    fixed = standing.given + sum(map(mul, best, x))
    of_passage, stability = best[len(x) :], card.stability
    soon = max(stability, 1)
    caution = Prediction(*beliefs, x + _passage(fsrs_log_odds(stability, soon), soon), 0).caution

    def log_odds(days: float) -> float:
        plain = fsrs_log_odds(stability, days)
        return caution * (fixed + plain + sum(map(mul, of_passage, _passage(plain, days))))

    return log_odds


def recall(card: Card, day: int) -> float:
    """The chance of knowing the item on a day, by the forecast made at its last answer."""
    return sigmoid(fsrs_log_odds(card.stability, max(day - card.last_day, 1)) + card.level)
