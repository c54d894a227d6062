"""The chance that a learner gets an item right, learnt as the answers arrive.

The log-odds start from FSRS's, plus the running `estimates`. A regression on `features` of the
card's history and the learner's form then corrects that sum: one for reviews, one for first sights.
"""

from collections.abc import Callable
from math import log
from typing import NamedTuple

from drillbook.scheduling.model import features, fsrs
from drillbook.scheduling.model.estimates import Estimates, Learner
from drillbook.scheduling.model.features import (
    CourseFirstSight,
    CourseReview,
    OwnFirstSight,
    OwnReview,
)
from drillbook.scheduling.model.fsrs import AGAIN, GOOD, HARD, Memory
from drillbook.scheduling.model.regression import Prediction, sigmoid, weights
from drillbook.scheduling.records import Card, Records

HINT_FACTOR = 0.7
"""Each hint leaves this share of the credit."""
_FIRST_SIGHT = 1.0
"""The log-odds of a first answer when nothing is known: about 73%."""
_REPEAT_RATE = 0.02
"""The weight of the latest answer in the rates of success on a repeat."""
_USUAL_ANSWERS, _USUAL_COLD = 5, 0.5
"""A forecast is for a review after so many answers, with this chance of being its topic's first."""


class Evidence(NamedTuple):
    """What an answer says about the learner's memory."""

    rating: float
    credit: float
    guess: float = 0.0
    """The chance of full marks by luck."""

    @classmethod
    def of_score(
        cls, score: float, hints: int = 0, guess: float = 0.0, saw_example: bool = False
    ) -> "Evidence":
        """Half the credit or less is a miss. A pass is weaker for lost marks, hints and luck.

        A worked example never turns a pass into a miss, but makes it the weakest of passes.
        """
        credit = score * HINT_FACTOR**hints
        rating = max(GOOD - 2 * (1 - credit + guess), HARD) if credit > 0.5 else AGAIN
        if saw_example:
            return cls(min(rating, HARD), credit * HINT_FACTOR, guess)
        return cls(rating, credit, guess)

    @classmethod
    def of_rating(cls, rating: int) -> "Evidence":
        return cls(rating, float(rating > AGAIN))

    @property
    def passed(self) -> bool:
        return self.rating > AGAIN


def fsrs_log_odds(stability: float, days: float) -> float:
    recall = min(fsrs.retrievability(stability, days), 0.9999)
    return log(recall / (1 - recall))


def observe(records: Records, item: int, topic: str, day: int, evidence: Evidence) -> float:
    """Learns from an answer. Gives the chance of success that was predicted before it."""
    card, learner = records.card(item), records.own(Learner)
    if day > learner.day:
        learner.day, learner.answers, learner.form, learner.last_surprise = day, 0, 0.0, 0.0
    if card.days and day <= card.last_day:
        return _observe_repeat(learner, card, evidence)

    estimates = Estimates(records, item, topic, card)
    prediction = _predict(records, estimates, topic, day)

    # The model is of knowing the answer: a right one proves that only as far as luck cannot.
    knows = prediction.chance
    succeeds = knows + evidence.guess * (1 - knows)
    outcome = evidence.credit * knows / succeeds
    records.contribution.readings.append(prediction.learn(outcome))
    estimates.learn(outcome, knows, day)
    begin_day(card, day, evidence.rating)
    return succeeds


def _predict(records: Records, known: Estimates, topic: str, day: int) -> Prediction:
    card, skill = known.card, known.skill
    rested = day - skill.last_day if skill.answers else 0
    new_topic = bool(topic) and not skill.answers
    x = features.common(known, known.learner.form, known.learner.answers, new_topic or rested > 0)
    if not card.days:
        x |= features.first_sight(known, rested, new_topic)
        offset = known.log_odds + _FIRST_SIGHT
        course = records.snapshot.record(CourseFirstSight, "")
        return Prediction(records.own(OwnFirstSight), course, x, offset)
    plain = fsrs_log_odds(card.stability, day - card.last_day)
    x |= features.history(card) | features.elapsed(plain, day - card.last_day)
    offset = known.log_odds + plain
    return Prediction(records.own(OwnReview), records.snapshot.record(CourseReview, ""), x, offset)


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
        learner.after_miss += _REPEAT_RATE * (evidence.credit - chance)
    else:
        chance = learner.after_pass
        learner.after_pass += _REPEAT_RATE * (evidence.credit - chance)
    if card.last_rating == AGAIN or not evidence.passed:
        card.stability, card.difficulty = fsrs.next_memory(card.memory, evidence.rating, 0)
        card.last_rating = evidence.rating
        card.retries += 1
        card.misses += not evidence.passed
    return min(max(chance, 0.01), 0.99)


def forecast(records: Records, item: int, topic: str, card: Card) -> Callable[[float], float]:
    """The log-odds of knowing the item, by days since its last answer, on an ordinary day."""
    estimates = Estimates(records, item, topic, card)
    beliefs = records.own(OwnReview), records.snapshot.record(CourseReview, "")
    weight, stability = weights(*beliefs), card.stability
    x = features.common(estimates, 0.0, _USUAL_ANSWERS, _USUAL_COLD if topic else 0.0)
    x |= features.history(card)
    fixed = estimates.log_odds + sum([weight[name] * value for name, value in x.items()])
    soon = max(stability, 1)
    x |= features.elapsed(fsrs_log_odds(stability, soon), soon)
    caution = Prediction(*beliefs, x, 0).caution

    def log_odds(days: float) -> float:
        plain = fsrs_log_odds(stability, days)
        bend = sum([weight[name] * value for name, value in features.elapsed(plain, days).items()])
        return caution * (fixed + plain + bend)

    return log_odds


def first_sight_log_odds(records: Records, item: int, topic: str, day: int) -> float:
    """The log-odds that the learner would have now, had they never met the item."""
    card = records.card(item)
    unmet = Card(vote=card.vote, vote_weight=card.vote_weight)
    chance = _predict(records, Estimates(records, item, topic, unmet), topic, day).chance
    return log(chance / (1 - chance))


def recall(card: Card, day: int) -> float:
    """The chance of knowing the item on a day, by the forecast made at its last answer."""
    return sigmoid(fsrs_log_odds(card.stability, max(day - card.last_day, 1)) + card.level)
