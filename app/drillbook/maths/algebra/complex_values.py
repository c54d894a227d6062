"""Terms on the complex plane, where roots, powers and logarithms take principal values."""

from typing import Any

import numpy as np

from drillbook.maths.algebra.evaluation import Floats
from drillbook.maths.algebra.terms import MathsTerm

_BRANCHED = frozenset({"sqrt", "log", "^", "atan"})
_REAL_ONLY = frozenset({"max", "largest", "floor", "factorial", "sign"})


class ComplexFloats(Floats):
    def compute(self, term: MathsTerm, args: list[Any]) -> Any:
        if term.op == "constant" and term.text == "i":
            return np.complex128(1j)
        if term.op in _REAL_ONLY:
            args = [np.where(np.abs(z.imag) <= 1e-9 * np.abs(z), z.real, np.nan) for z in args]
        elif term.op in _BRANCHED:
            # Adding 0 turns -0.0 into 0.0, which would lie on the other side of a branch cut.
            args = [args[0] + 0j, *args[1:]]
        return super().compute(term, args)
