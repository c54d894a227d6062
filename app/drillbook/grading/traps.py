"""Diagnoses a wrong answer: the author's traps first, then common slips."""

import math
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pydantic import Field

from drillbook.grading.base import Context, Explained, Expr, Sample, Source
from drillbook.grading.result import Grade, Response, status_of

MAX_TRAPS = 50


class TrapOutcome(Explained):
    """The credit and feedback for a response that matches a trap. A key's traps add the value."""

    score: float | None = Field(default=None, ge=0, le=1)

    def grade(self, read_as: str | None = None) -> Grade:
        score = self.score or 0.0
        return Grade(
            status=status_of(score),
            score=score,
            feedback=self.feedback,
            misconception=self.misconception,
            read_as=read_as,
        )

    def sample(self, response: Response) -> Sample:
        return Sample(response, status_of(self.score or 0.0), self.misconception)


class Trap(TrapOutcome):
    """What a known mistake gives. With a `score`, another answer that earns some credit."""

    value: Source

    def verdict(self, context: Context) -> dict[str, Any]:
        """The fields of a `TrapOutcome`, filled in for one variant."""
        feedback = self.feedback and context.fill(self.feedback)
        return {"misconception": self.misconception, "feedback": feedback, "score": self.score}


class FormulaTrap(Trap):
    """A trap whose value is computed from the variant's parameters."""

    value: Expr


V = TypeVar("V", bound=TrapOutcome)


def sprung(traps: Iterable[V], matches: Callable[[V], bool]) -> V | None:
    """The first trap that a response falls in. Ask only once the reference has not matched."""
    return next(filter(matches, traps), None)


def trap_flaw(
    traps: Iterable[V],
    hits_reference: Callable[[V], bool],
    overlap: Callable[[V, V], bool],
    differs: Callable[[V], bool] = lambda trap: False,
) -> str | None:
    """Why a variant cannot tell a mistake from the right answer, or from another mistake.

    Traps with a score are the author's own bands of credit, and may overlap anything.
    `differs` tells whether only the tolerance makes a trap meet the reference.
    """
    earlier: list[V] = []
    for position, trap in enumerate(traps, 1):
        if trap.score is not None:
            continue
        name = f"trap {position}" + (f" ({trap.misconception})" if trap.misconception else "")
        if hits_reference(trap):
            if differs(trap):
                return f"the tolerance is so wide that {name} passes for the right answer"
            return f"{name} gives the right answer"
        for other in earlier:
            named = other.misconception and trap.misconception
            if named and other.misconception != trap.misconception and overlap(other, trap):
                return f"{name} gives the same answer as the trap for {other.misconception}"
        earlier.append(trap)
    return None


_BASE = "Check the base of the logarithm: {} is off by exactly this factor. `log` is natural here."
_SLIPS = (
    (-1.0, "The size is right, but the sign is not."),
    (100.0, "That is 100 times too large: a percentage needs its % sign."),
    (0.01, "That is 100 times too small: check whether a percentage or a fraction is asked for."),
    *(
        (factor, _BASE.format(f"mixing up base {one} and base {other}"))
        for one, other, ratio in (
            ("2", "$e$", math.log(2)),
            ("10", "$e$", math.log(10)),
            ("2", "10", math.log2(10)),
        )
        for factor in (ratio, 1 / ratio)
    ),
    *(
        (factor, f"That is {times:,} times too {way}: look for a stray or missing factor.")
        for times in (2, 3, 4, 10, 1000)
        for factor, way in ((float(times), "large"), (1 / times, "small"))
    ),
)


def usual_slip(ratio: float, rtol: float, *, any_factor: bool = False) -> str:
    """Feedback for a response that is `ratio` times the reference, or "" if that tells nothing.

    Any two numbers have some ratio, so only a few count. Where it holds for many entries or at
    many points, `any_factor` reports every constant one.
    """
    for factor, feedback in _SLIPS:
        if abs(ratio - factor) <= rtol * abs(factor):
            return feedback
    if any_factor and math.isfinite(ratio) and ratio != 0 and abs(ratio - 1) > rtol:
        return f"That is {ratio:.4g} times the right answer: look for a stray or missing factor."
    return ""
