"""How much work one grade may take, and how much a term costs."""

import math
from collections.abc import Mapping

from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.evaluation import Floats
from drillbook.maths.algebra.points import sample
from drillbook.maths.algebra.terms import MathsTerm
from drillbook.maths.syntax.tree import MathsError

MAX_WORK = 100_000  # about the number of interval operations in one grade


class Budget:
    """Work is counted, never timed, so that the same answer always gets the same grade."""

    def __init__(self, shares: int = 1) -> None:
        self.left = self.allowed = float(MAX_WORK * shares)
        self._samples: dict[tuple[object, ...], Floats] = {}

    def sample(self, space: Space, sizes: Mapping[str, int]) -> Floats:
        """The comparisons that draw on one budget share their values at the fixed points."""
        key = (space, *sizes.values())
        if key not in self._samples:
            self._samples[key] = sample(space, sizes)
        return self._samples[key]

    def spend(self, work: float) -> None:
        self.left -= work
        if self.left < 0:
            raise MathsError("This takes too much work to check. Write it more simply.")


def work_of(terms: tuple[MathsTerm, ...], sizes: Mapping[str, int], *, arrays: bool) -> float:
    """The operations in one evaluation, counted as if no part were shared."""
    if not (arrays or any(term.size > 60 for term in terms)):
        return sum(term.size for term in terms)
    work, waiting = 0.0, list(terms)
    while waiting:
        term = waiting.pop()
        if term.op == "sum over":
            size = term.text.split()[1]
            work += (sizes.get(size) or int(size)) * work_of(term.args, sizes, arrays=True)
            continue
        work += _operations(term, sizes) if term.shape or term.op in ("@", "sum") else 1
        waiting += term.args
    return work


def _operations(term: MathsTerm, sizes: Mapping[str, int]) -> int:
    """How many operations on numbers one operation on arrays takes."""
    shape = term.shape
    if term.op in ("@", "inv", "sum", "largest"):
        shape += term.args[0].shape[-1:]
    return math.prod(sizes.get(size) or int(size) for size in shape)
