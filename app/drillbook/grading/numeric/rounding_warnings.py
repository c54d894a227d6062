"""Whether a numeric key's tolerance suits the precision that its prompt asks for."""

import re
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from drillbook.grading.base import Key

_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_PRECISION = re.compile(
    rf"\b(?:to|with|least|give)\s+(\d|{'|'.join(_COUNTS)})\s+(decimal|significant)", re.IGNORECASE
)
_SPEAKS_OF_PRECISION = re.compile(r"digit|decimal|exact|round|within|precis|fraction|nearest", re.I)
_EXACTLY = re.compile(r"exact|fraction|\d\d (?:decimal|significant|digits)", re.I)
_ADD_RTOL = "An `atol` alone is the whole tolerance: widen it, or add `rtol: 0.005`."

TYPED = 9
"""The most significant digits that anyone can be expected to type."""


def rounding_warnings(
    key: Key, prompt: str | None, atol_alone: bool, typed: Callable[[str], str] = str
) -> Iterator[str]:
    """The reference must pass when rounded as the prompt asks, or else to three digits.

    `typed` makes a response of a numeral.
    """
    values = np.asarray(key.expected(), dtype=float)

    def passes(spec: str) -> bool:
        return key.grade(typed(_rounded(values, spec))).status == "correct"

    if atol_alone and not _EXACTLY.search(prompt or "") and not passes(f".{TYPED}g"):
        yield f"The `atol` is too tight for any answer typed with {TYPED} digits. {_ADD_RTOL}"
        return
    if prompt is None:
        return
    if asked := _PRECISION.search(prompt):
        count = _COUNTS.get(asked[1].lower()) or int(asked[1])
        spec = f".{count}f" if asked[2].lower() == "decimal" else f"#.{count}g"
        remedy = "as the prompt asks. Widen `atol` or `rtol`, or ask for more digits"
    elif _SPEAKS_OF_PRECISION.search(prompt) or all(float(f"{v:.10g}") == v for v in values.flat):
        return  # nobody rounds a short number that is exact
    else:
        spec = "#.3g"
        remedy = "to three digits. Widen the tolerance, or say in the prompt how many are needed"
    if not passes(spec):
        rounded = _rounded(values, spec)[:80]
        cause = f" {_ADD_RTOL}" if atol_alone else ""
        yield f"The reference fails when rounded {remedy}. Rounded, it is `{rounded}`.{cause}"


def _rounded(values: NDArray[np.float64], spec: str) -> str:
    return np.array2string(
        values, 10**6, separator=", ", threshold=10**6, formatter={"all": lambda v: format(v, spec)}
    )
