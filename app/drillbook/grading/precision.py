"""Whether a numeric key's tolerance suits the precision that its prompt asks for."""

import re
from collections.abc import Iterator

import numpy as np

from drillbook.grading.base import Key

_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_PRECISION = re.compile(
    rf"\b(?:to|with|least|give)\s+(\d|{'|'.join(_COUNTS)})\s+(decimal|significant)", re.IGNORECASE
)
_SPEAKS_OF_PRECISION = re.compile(r"digit|decimal|exact|round|within|precis|fraction|nearest", re.I)


def rounding_warnings(key: Key, prompt: str | None) -> Iterator[str]:
    """The reference must pass when rounded as the prompt asks, or else to three digits."""
    if prompt is None:
        return
    values = np.asarray(key.expected(), dtype=float)
    if asked := _PRECISION.search(prompt):
        count = _COUNTS.get(asked[1].lower()) or int(asked[1])
        spec = f".{count}f" if asked[2].lower() == "decimal" else f"#.{count}g"
        remedy = "as the prompt asks. Widen `atol` or `rtol`, or ask for more digits"
    elif _SPEAKS_OF_PRECISION.search(prompt) or all(float(f"{v:.10g}") == v for v in values.flat):
        return  # nobody rounds a short number that is exact
    else:
        spec = "#.3g"
        remedy = "to three digits. Widen the tolerance, or say in the prompt how many are needed"
    rounded = np.array2string(
        values, 10**6, separator=", ", threshold=10**6, formatter={"all": lambda v: format(v, spec)}
    )
    if key.grade(rounded).status != "correct":
        yield f"The reference fails when rounded {remedy}. Rounded, it is `{rounded[:80]}`."
