"""The random draws that item files can call."""

import math
import random
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from drillbook.content.variants.formatting import is_list
from drillbook.engine.limits import MAX_NUMBERS, check_size
from drillbook.errors import BadInput
from drillbook.maths import Value

_LARGEST_WHOLE = 2**62


class Sampler:
    """One variant's randomness. Single values come from `random`, which is quicker to start."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    @cached_property
    def rng(self) -> np.random.Generator:
        return np.random.default_rng(self._random.getrandbits(64))

    def randint(self, a: Value, b: Value, size: Value | None = None) -> Value:
        """A whole number from `a` to `b`, both included."""
        low, high = _whole(a, "An end of randint"), _whole(b, "An end of randint")
        if low > high:
            raise BadInput(f"randint({low}, {high}) has nothing to draw. Put the lower end first.")
        if size is None:
            return self._random.randrange(low, high + 1)
        return self.rng.integers(low, high, _shape(size), endpoint=True)

    def uniform(self, a: Any = 0, b: Any = 1, size: Value | None = None) -> Value:
        """A number from `a` to `b`."""
        if size is None and _single(a) and _single(b):
            return self._random.uniform(a, b)
        return self.rng.uniform(a, b, _shape(size, a, b))

    def normal(self, mean: Any = 0, sd: Any = 1, size: Value | None = None) -> Value:
        """A number from the normal distribution."""
        if size is None and _single(mean) and _single(sd) and sd >= 0:
            return self._random.normalvariate(mean, sd)
        if np.any(np.less(sd, 0)):
            raise BadInput("The `sd` of normal cannot be negative.")
        return self.rng.normal(mean, sd, _shape(size, mean, sd))

    def bernoulli(self, p: Any = 0.5, size: Value | None = None) -> Value:
        """1 with chance `p`, and otherwise 0."""
        if size is None and _single(p) and 0 <= p <= 1:
            return int(self._random.random() < p)
        if not np.all(np.greater_equal(p, 0) & np.less_equal(p, 1)):
            raise BadInput("The chance given to bernoulli must lie between 0 and 1.")
        return np.asarray(self.rng.random(_shape(size, p)) < p, dtype=np.int64)

    def choice(self, options: Value, size: Value | None = None) -> Value:
        """One of the options; with `size`, so many, with repeats."""
        entries = _entries(options, "choice")
        if size is None:
            picked: Value = self._random.choice(entries)
            return picked
        return _take(entries, self.rng.integers(len(entries), size=_shape(size)))

    def sample(self, options: Value, k: Value) -> Value:
        """`k` of the options, or of the numbers from 0 to n - 1, without repeats."""
        if _single(options):
            check_size(n := _whole(options, "The n of sample"), "sample")
            options = np.arange(n)
        entries, count = _entries(options, "sample"), _whole(k, "The k of sample")
        if not 0 <= count <= len(entries):
            raise BadInput(f"sample cannot take {count} of {len(entries)} without repeats.")
        return _take(entries, np.array(self._random.sample(range(len(entries)), count), np.int64))

    def shuffle(self, options: Value) -> Value:
        """The options in a random order."""
        return self.sample(options, len(_entries(options, "shuffle")))


DRAWS: dict[str, Callable[..., Value]] = {
    name: getattr(Sampler, name)
    for name in ("randint", "uniform", "normal", "bernoulli", "choice", "sample", "shuffle")
}


def _single(value: object) -> bool:
    return isinstance(value, int | float | np.number)


def _whole(value: Any, what: str) -> int:
    if (type(value) is int or (_single(value) and value % 1 == 0)) and abs(value) < _LARGEST_WHOLE:
        return int(value)
    raise BadInput(f"{what} must be a whole number of at most 18 digits.")


def _shape(size: Any, *arguments: Any) -> tuple[int, ...]:
    """The shape of a draw: `size`, or else that of its arguments."""
    if size is None:
        shape = np.broadcast_shapes(*map(np.shape, arguments))
    else:
        sides = size if isinstance(size, list | tuple | np.ndarray) else [size]
        shape = tuple(_whole(side, "`size`") for side in sides)
    if any(not 0 <= side <= MAX_NUMBERS for side in shape):
        raise BadInput(f"`size` must be from 0 to {MAX_NUMBERS:,}.")
    check_size(math.prod(shape), "This draw")
    return shape


def _entries(options: Any, name: str) -> Any:
    if is_list(options) and len(options):
        return options
    raise BadInput(f"{name} needs a list with something in it, as in {name}([2, 3, 5]).")


def _take(entries: Any, positions: np.ndarray) -> Value:
    if isinstance(entries, list) and all(map(_single, entries)):
        entries = np.array(entries)
    if isinstance(entries, list):
        check_size(positions.size * max(np.size(entry) for entry in entries), "This draw")
        return [entries[position] for position in positions.ravel()]
    check_size(positions.size * np.size(entries[0]), "This draw")
    taken: np.ndarray = entries[positions]
    return taken
