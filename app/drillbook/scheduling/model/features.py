"""What the two regressions look at. Each feature is scaled to lie within about one of zero."""

from math import log, log1p

from drillbook.scheduling.model.estimates import Estimates
from drillbook.scheduling.model.fsrs import AGAIN, GOOD
from drillbook.scheduling.model.regression import Belief
from drillbook.scheduling.records import Card

Features = dict[str, float]

# Weights are stored in the order of these names: a change needs a new version of their format.
_COMMON = """bias item_ease topic_ease skill ability recent_in_topic practice_in_topic cold_topic
    form warming_up recent_success """
_FIRST_SIGHT = "topic_rest new_topic item_variance lasting_in_topic cold_in_topic last_surprise"
_REVIEW = """stability difficulty retry_effect plain_difficulty days_answered first_review age
    longest_gap misses retries began_with_miss ended_with_miss weak_pass surprise
    fsrs fsrs_tail nearness"""
_AT_TARGET, _TAIL = 2.2, 1.5
"""FSRS's log-odds at 90% recall, and at 82%, below which the curve gets a slope of its own."""


class OwnFirstSight(Belief):
    features, variance = (_COMMON + _FIRST_SIGHT).split(), 0.02


class CourseFirstSight(Belief):
    features, variance = OwnFirstSight.features, 0.1


class OwnReview(Belief):
    features, variance = (_COMMON + _REVIEW).split(), 0.12


class CourseReview(Belief):
    features, variance = OwnReview.features, 0.02


def common(known: Estimates, form: float, answers_today: int, cold_topic: float) -> Features:
    skill, learner = known.skill, known.learner
    return {
        "bias": 1.0,
        "item_ease": known.item_ease,
        "topic_ease": known.topic_ease,
        "skill": skill.mean,
        "ability": learner.ability,
        "recent_in_topic": skill.recent,
        "practice_in_topic": log1p(skill.answers) / 2,
        "cold_topic": cold_topic,
        "form": form,
        "warming_up": 1 / (1 + answers_today),
        "recent_success": learner.at_review if known.card.days else learner.at_first_sight,
    }


def first_sight(known: Estimates, days_off_topic: int, new_topic: bool) -> Features:
    return {
        "topic_rest": log(max(days_off_topic, 1)) / 2,
        "new_topic": new_topic,
        "item_variance": known.item_variance,
        "lasting_in_topic": known.skill.lasting,
        "cold_in_topic": known.skill.cold,
        "last_surprise": known.learner.last_surprise,
    }


def history(card: Card) -> Features:
    return {
        "stability": log(card.stability) / 2 - 1,
        "difficulty": (card.difficulty - 5) / 4,
        "retry_effect": log(card.plain_stability / card.stability) / 2,
        "plain_difficulty": (card.plain_difficulty - 5) / 4,
        "days_answered": log(card.days) - 1,
        "first_review": card.days == 1,
        "age": log1p(card.last_day - card.first_day) / 3,
        "longest_gap": log1p(card.longest_gap) / 2,
        "misses": log1p(card.misses),
        "retries": log1p(card.retries),
        "began_with_miss": card.first_rating == AGAIN,
        "ended_with_miss": card.last_rating == AGAIN,
        "weak_pass": 0.0 if card.first_rating == AGAIN else GOOD - card.first_rating,
        "surprise": card.surprise,
    }


def elapsed(fsrs_log_odds: float, days: float) -> Features:
    """Those that change as time passes. They let the curve bend away from FSRS's."""
    return {
        "fsrs": fsrs_log_odds - _AT_TARGET,
        "fsrs_tail": max(_TAIL - fsrs_log_odds, 0.0),
        "nearness": 1 / days,
    }
