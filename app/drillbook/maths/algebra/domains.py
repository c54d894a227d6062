"""A question's variables, and the values that each may take."""

import math
import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from drillbook.maths.syntax.parser import parse
from drillbook.maths.syntax.tree import MathsError, Node, quoted
from drillbook.maths.syntax.vocabulary import Vocabulary

MAX_VARIABLES = 16
MAX_DIMENSIONS = 4
MAX_FIXED_SIZE = 10

Pairs = tuple[tuple[str, str], ...]


class Domain(NamedTuple):
    """The numbers strictly between `low` and `high`, or an array of them."""

    low: float = -math.inf
    high: float = math.inf
    whole: bool = False
    shape: tuple[str, ...] = ()  # a dimension's name, or its size in digits

    def contains(self, x: Any) -> Any:
        inside = (self.low < x) & (x < self.high)
        return inside & (np.floor(x) == x) if self.whole else inside


BINARY = Domain(-1, 2, whole=True)
COUNT = Domain(0, math.inf, whole=True)
_NAMED = {
    "real": Domain(),
    "positive": Domain(0),
    "probability": Domain(0, 1),
    "binary": BINARY,
    "count": COUNT,
}
_SIZE = r"\s*([^\W\d]\w*|[1-9]\d?)\s*"
_ENTRIES = rf"(?:,\s*({'|'.join(_NAMED)})\s*)?"
_ARRAY = re.compile(rf"vector\({_SIZE}{_ENTRIES}\)|matrix\({_SIZE},{_SIZE}{_ENTRIES}\)")
_BETWEEN = re.compile(r"between\((.*,.*)\)", re.S)


def bounds_source(domain: str) -> str | None:
    """The two ends of `between(a, b)` as an author's list, or None for any other domain."""
    match = _BETWEEN.fullmatch(domain.strip())
    return f"[{match[1]}]" if match else None


@lru_cache(maxsize=1024)
def read_domain(text: str) -> Domain:
    """The ends of `between` must be numerals by now."""
    text = text.strip()
    if text in _NAMED:
        return _NAMED[text]
    if match := _ARRAY.fullmatch(text):
        shape = (match[1],) if match[1] else (match[3], match[4])
        if any(size.isdigit() and not 2 <= int(size) <= MAX_FIXED_SIZE for size in shape):
            raise MathsError(f"A fixed size must be from 2 to {MAX_FIXED_SIZE}.")
        return _NAMED[match[2] or match[5] or "real"]._replace(shape=shape)
    if match := _BETWEEN.fullmatch(text):
        try:
            low, high = map(float, match[1].split(","))
        except ValueError:
            low = high = math.nan
        if not (low < high and math.isfinite(high - low)):
            raise MathsError("`between(a, b)` needs two numbers, the smaller first.")
        return Domain(low, high)
    raise MathsError(
        f"{quoted(text)} is not a domain. Use real, positive, probability, binary, count, "
        "between(a, b), vector(n) or matrix(n, d)."
    )


class Space:
    """The variables of a question, and the names that it defines in terms of them."""

    def __init__(self, variables: Pairs, definitions: Pairs, complex: bool = False) -> None:
        if len(variables) + len(definitions) > MAX_VARIABLES:
            raise MathsError(f"A question may have at most {MAX_VARIABLES} variables.")
        self.domains = {name: read_domain(domain) for name, domain in variables}
        self.definitions = dict(definitions)
        shapes = [domain.shape for domain in self.domains.values() if domain.shape]
        self.dimensions = _rows_first(shapes)
        for name in self.dimensions:
            if self.domains.get(name, COUNT).shape:
                raise MathsError(f"{quoted(name)} cannot be both an array and a dimension.")
            self.domains[name] = COUNT
        self.fixed_sizes = {int(size) for shape in shapes for size in shape if size.isdigit()}
        declared = frozenset({*self.domains, *self.definitions})
        self.imaginary = frozenset("ij" if complex else "") - declared  # the unit's names
        self.names = declared | self.imaginary
        self.arrays = frozenset(name for name, domain in self.domains.items() if domain.shape)
        self.vocabulary = self._vocabulary(frozenset(), author=False)
        self.author_vocabulary: Callable[[frozenset[str]], Vocabulary] = lru_cache(16)(
            lambda parameters: self._vocabulary(parameters, author=True)
        )

    def _vocabulary(self, parameters: frozenset[str], *, author: bool) -> Vocabulary:
        identity = {"I"} if self.arrays else set()
        return Vocabulary(sorted(self.names | identity | parameters), self.arrays, author=author)

    @cached_property
    def meanings(self) -> dict[str, Node]:
        """The formula that each defined name stands for."""
        vocabulary = self.author_vocabulary(frozenset())
        return {name: parse(text, vocabulary) for name, text in self.definitions.items()}

    def sizings(self) -> list[dict[str, int]]:
        """Sizes to try. No two dimensions are equal, and none keeps its size."""
        if not self.dimensions:
            return [{}]
        small = [size for size in range(2, 16) if size not in self.fixed_sizes]
        chosen = small[: len(self.dimensions)]
        larger = [2 * size + place for place, size in enumerate(chosen)]
        sizings = [chosen[::-1], larger[::-1]]
        # Then wide matrices, at sizes that no simple rule links with the first two.
        sizings.append([*chosen[:-1], chosen[-1] + 3])
        return [dict(zip(self.dimensions, sizes, strict=True)) for sizes in sizings]


def _rows_first(shapes: list[tuple[str, ...]]) -> tuple[str, ...]:
    """The named dimensions, those that count a matrix's rows before those of its columns."""
    names = dict.fromkeys(size for shape in shapes for size in shape if not size.isdigit())
    if len(names) > MAX_DIMENSIONS:
        raise MathsError(f"A question may have at most {MAX_DIMENSIONS} named dimensions.")
    matrices = [shape for shape in shapes if len(shape) == 2]
    return tuple(sorted(names, key=lambda n: sum((m[1] == n) - (m[0] == n) for m in matrices)))


@lru_cache(maxsize=1024)
def space_of(variables: Pairs, definitions: Pairs = (), complex: bool = False) -> Space:
    return Space(variables, definitions, complex)
