"""Four running estimates, in log-odds, that add to FSRS's prediction.

They are the learner's ability, their skill at the topic, and how easy the topic and the item are
for everyone else. Check any change to a constant with `drillbook evaluate`.
"""

from dataclasses import dataclass

from drillbook.scheduling.model.regression import information
from drillbook.scheduling.model.snapshot import Ease, RecentVotes
from drillbook.scheduling.records import Card, Records

_USUAL_SUCCESS = 0.8
"""Rates of success are centred on this."""
_ITEM_PRIOR, _TOPIC_PRIOR = 1.0, 0.5
"""The variance of an ease before any vote."""
_HALF_TRUST = 10
"""With so many other voters, half of an ease bears on a learner's reviews."""
_TOPIC_VOTES = 10
"""A learner's first so many answers on a topic bear on its ease for others."""
_VOTE_OVERLAP = 0.3
"""One learner's answers rise and fall together, so each damps their next vote by this much."""
_SKILL_DRIFT, _ABILITY_DRIFT = 0.005, 0.00005
"""Variance added with each answer, so that an estimate keeps up with a learner who changes."""
_SKILL_SCALE, _LEARNER_SCALE = 3, 4
"""These bring a centred rate of success to the size of the other features."""
_SKILL_RATE, _LEARNER_RATE = 0.3, 0.05
"""The weight of the latest answer in a recent rate of success."""
_LASTING_PRIOR, _LASTING_ANSWERS = 3, 15
"""`Skill.lasting` starts as a mean of so few answers, and grows to one of so many."""
_FORM_DECAY, _FORM_GAIN, _SURPRISE_DECAY = 0.9, 0.4, 0.8


@dataclass(slots=True)
class Skill:
    """One learner's skill at one topic."""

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

    @property
    def success(self) -> float:
        """The share of right answers among the last few."""
        return _USUAL_SUCCESS + self.recent / _SKILL_SCALE


@dataclass(slots=True)
class Learner:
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
    after_miss: float = _USUAL_SUCCESS
    after_pass: float = 0.9
    """These two are recent rates of success on an item already answered that day."""

    @property
    def success(self) -> float:
        """The recent share of right answers to new items."""
        return _USUAL_SUCCESS + self.at_first_sight / _LEARNER_SCALE


def item_name(item: int) -> str:
    return f"item {item}"


def topic_name(topic: str) -> str:
    return f"topic {topic}"


def ease(records: Records, name: str) -> Ease:
    """By the course's snapshot and the learner's votes since, so it holds all of their own."""
    snapshot, recent = records.snapshot, records.own(RecentVotes)
    folded: Ease = snapshot.record(Ease, name)
    own = recent.by_name.get(name) if recent.snapshot == snapshot.id else None
    return folded + Ease(*own) if own else folded


def cast(records: Records, name: str, vote: Ease) -> None:
    records.contribution.votes.append((name, vote))
    recent = records.own(RecentVotes)
    if recent.snapshot != records.snapshot.id:
        recent.snapshot, recent.by_name = records.snapshot.id, {}
    total = vote + Ease(*recent.by_name.get(name, ()))
    recent.by_name[name] = [total.votes, total.weight, total.voters]


def _trust(votes: Ease, has_voted: bool) -> float:
    """The share of the estimate that bears on reviews, so that no one learner moves those."""
    others = votes.voters - has_voted
    return others / (others + _HALF_TRUST)


class Estimates:
    """Everything known of a learner and an item, apart from the regressions."""

    def __init__(self, records: Records, item: int, topic: str, card: Card) -> None:
        self.card, self._records = card, records
        self._item, self._topic = item_name(item), topic and topic_name(topic)
        self.learner = records.own(Learner)
        of_item = ease(records, self._item)
        self.item_ease, self.item_variance = of_item.estimate(
            _ITEM_PRIOR, card.vote, card.vote_weight
        )
        if topic:
            self.skill = skill = records.own(Skill, topic)
            of_topic = ease(records, self._topic)
            self.topic_ease, self.topic_variance = of_topic.estimate(
                _TOPIC_PRIOR, skill.vote, skill.vote_weight
            )
        else:
            self.skill = Skill(variance=0.0)
            self.topic_ease = self.topic_variance = 0.0
        aptitude = self.skill.mean + self.learner.ability
        if card.days:
            aptitude /= 2  # the card's own history already shows much of it
            self.item_ease *= _trust(of_item, True)
            self.topic_ease *= _trust(of_topic, self.skill.answers > 0) if topic else 0
        self.log_odds = self.item_ease + self.topic_ease + aptitude

    def learn(self, outcome: float, chance: float, day: int) -> None:
        """Shares the surprise among the estimates, each by how unsure it was."""
        card, skill, learner = self.card, self.skill, self.learner
        surprise, precision = outcome - chance, information(chance)
        variance = self.item_variance + self.topic_variance + skill.variance + learner.variance
        if not card.days:
            damping = 1 + precision * (variance - self.item_variance)
            card.vote = (surprise + precision * self.item_ease) / damping
            card.vote_weight = precision / damping
            cast(self._records, self._item, Ease(card.vote, card.vote_weight, 1))
        if self._topic and skill.answers < _TOPIC_VOTES:
            damping = (
                1 + precision * (variance - self.topic_variance) + _VOTE_OVERLAP * skill.answers
            )
            vote = (surprise + precision * (self.topic_ease + skill.mean)) / damping
            skill.vote += vote
            skill.vote_weight += precision / damping
            cast(
                self._records, self._topic, Ease(vote, precision / damping, int(not skill.answers))
            )
        damping = 1 + precision * variance
        skill.mean += skill.variance * surprise / damping
        skill.variance += _SKILL_DRIFT - skill.variance**2 * precision / damping
        learner.ability += learner.variance * surprise / damping
        learner.variance += _ABILITY_DRIFT - learner.variance**2 * precision / damping

        centred = _SKILL_SCALE * (outcome - _USUAL_SUCCESS)
        skill.recent += _SKILL_RATE * (centred - skill.recent)
        skill.lasting += (centred - skill.lasting) / min(
            skill.answers + _LASTING_PRIOR, _LASTING_ANSWERS
        )
        if day > skill.last_day:
            skill.cold += _SKILL_RATE * (centred - skill.cold)
        skill.answers += 1
        skill.last_day = day
        learner.form = _FORM_DECAY * learner.form + _FORM_GAIN * surprise
        learner.answers += 1
        learner.last_surprise = surprise
        centred = _LEARNER_SCALE * (outcome - _USUAL_SUCCESS)
        if card.days:
            learner.at_review += _LEARNER_RATE * (centred - learner.at_review)
            card.surprise = _SURPRISE_DECAY * card.surprise + surprise
        else:
            learner.at_first_sight += _LEARNER_RATE * (centred - learner.at_first_sight)
