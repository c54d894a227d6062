"""A logistic regression that learns one answer at a time, on two levels.

A learner's weights are their course's plus a deviation of their own. Both are Gaussian beliefs,
moved by Kalman steps. As a learner's deviation becomes known, their answers say less and less
about the course: however much they answer, they count as one member of the class.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, pi, sqrt
from typing import ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]

_SUREST = 0.002
"""No chance comes nearer than this to 0 or 1."""
_LEAST_INFORMATION = 0.02
"""Keeps one freak answer from moving the weights far."""


def sigmoid(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds)) if log_odds > -30 else 0.0


def information(chance: float) -> float:
    """How much an answer tells about its log-odds."""
    return max(chance * (1 - chance), _LEAST_INFORMATION)


class Measurement(NamedTuple):
    """A noisy measurement of the weighted sum of `x`."""

    x: list[float]
    error: float
    """The measurement less what the belief expected."""
    variance: float


@dataclass(init=False, eq=False)
class Belief:
    """A Gaussian over weights. `matrix` is the covariance, with the mean as one more row."""

    features: ClassVar[list[str]]
    variance: ClassVar[float]
    matrix: Vector

    def __init__(self, matrix: Vector | None = None) -> None:
        size = len(self.features)
        self.matrix = np.eye(size + 1, size) * self.variance if matrix is None else matrix

    def step(self, projection: Vector, error: float, variance: float) -> None:
        """`projection` is `matrix @ x`, and is overwritten."""
        gain = projection[:-1] / variance
        projection[-1] = -error
        self.matrix = self.matrix - projection[:, None].dot(gain[None])

    def after(self, readings: Sequence[Measurement]) -> Self:
        """The belief once it has taken in these readings, all made against it as it is now."""
        x, errors, variances = map(np.array, zip(*readings, strict=True))
        weighted = x.T / variances
        covariance = np.linalg.inv(np.linalg.inv(self.matrix[:-1]) + weighted @ x)
        covariance = (covariance + covariance.T) / 2  # rounding must not build up a skew
        return type(self)(np.vstack([covariance, self.matrix[-1] + covariance @ weighted @ errors]))


class Prediction:
    """The chance of success for features `x`, on top of the log-odds `offset`."""

    def __init__(self, own: Belief, course: Belief, x: dict[str, float], offset: float) -> None:
        self._own, self._course = own, course
        features = np.fromiter(map(x.__getitem__, own.features), np.float64, len(own.features))
        self._own_projection = own.matrix.dot(features)
        # The part of the prediction that still rests on the course's weights.
        self._reliance = reliance = self._own_projection[:-1] / own.variance
        course_projection = course.matrix.dot(reliance)
        self._own_variance = float(features.dot(self._own_projection[:-1]))
        variance = self._own_variance + float(reliance.dot(course_projection[:-1]))
        self._course_share = course_projection.item(-1)
        log_odds = offset + self._own_projection.item(-1) + self._course_share
        self.caution = 1 / sqrt(1 + pi / 8 * variance)
        """Scales the log-odds: doubt about the weights draws the chance towards a half."""
        self.chance = min(max(sigmoid(log_odds * self.caution), _SUREST), 1 - _SUREST)

    def learn(self, outcome: float) -> tuple[type[Belief], Measurement]:
        """Moves the learner's belief, and gives what the answer says about the course's."""
        noise = 1 / information(self.chance)
        error = (outcome - self.chance) * noise
        variance = noise + self._own_variance
        self._own.step(self._own_projection, error + self._course_share, variance)
        return type(self._course), Measurement(self._reliance.tolist(), error, variance)


def weights(own: Belief, course: Belief) -> dict[str, float]:
    """The learner's weights, as best known."""
    best = own.matrix[-1] + own.matrix[:-1].dot(course.matrix[-1]) / own.variance
    return dict(zip(own.features, best.tolist(), strict=True))
