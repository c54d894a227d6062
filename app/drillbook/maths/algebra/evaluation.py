"""Evaluate terms in any arithmetic, and in floats at many points at once."""

import math
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from drillbook.maths.algebra.terms import MathsTerm, subterms

Array = NDArray[np.float64]
Points = Mapping[str, Array]  # each variable's values, with the points along the last axis

ARITHMETIC: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "neg": operator.neg,
}


class Evaluator(ABC):
    """An array's own axes come first, so that the same code serves one point and many."""

    def __init__(self, sizes: Mapping[str, int]) -> None:
        self.sizes = sizes
        self.known: dict[MathsTerm, Any] = {}
        self.places: dict[str, int] = {}  # where each sum's index has got to

    def value(self, term: MathsTerm) -> Any:
        result = self.known.get(term)
        if result is None:
            op, args = term.op, term.args
            if op == "sum over":
                result = self._indexed_sum(term)
            elif op == "if":
                result = self.choose(*args)
            elif len(args) == 2:  # the usual case, at half the cost of a loop
                result = self.compute(term, [self.value(args[0]), self.value(args[1])])
            else:
                result = self.compute(term, [self.value(arg) for arg in args] if args else [])
            self.known[term] = result
        return result

    def _indexed_sum(self, term: MathsTerm) -> Any:
        """It counts down, so that what stays known is for index 0, as outside any sum."""
        index, size = term.text.split()
        parts, total = subterms(*term.args), None
        for place in reversed(range(self.sizes.get(size) or int(size))):
            self.places[index] = place
            for part in parts:
                self.known.pop(part, None)
            value = self.value(term.args[0])
            total = value if total is None else total + value
        return total

    @abstractmethod
    def choose(self, condition: MathsTerm, value: MathsTerm, otherwise: MathsTerm) -> Any:
        """One of two numbers. The other need not be defined."""

    @abstractmethod
    def compute(self, term: MathsTerm, args: list[Any]) -> Any:
        """The term's value, given those of its operands."""

    @abstractmethod
    def whole_numbers(self, array: NDArray[np.int_]) -> Any:
        """A constant array in this arithmetic."""

    def rearrange(self, term: MathsTerm, args: list[Any]) -> Any:
        """The array operations that need only sums and products."""
        match term.op, *(len(arg.shape) for arg in term.args):
            case "@", 1, 1:
                return (args[0] * args[1]).sum(0)
            case "@", 1, 2:
                return (args[0][:, None] * args[1]).sum(0)
            case "@", 2, 1:
                return (args[0] * args[1]).sum(1)
            case "@", 2, 2:
                return (args[0][:, :, None] * args[1]).sum(1)
            case "outer", *_:
                return args[0][:, None] * args[1]
            case "T", _:
                return args[0].swapaxes(0, 1)
            case "sum", _:
                return args[0].sum(int(term.text))
            case "pick", _:
                return args[0][int(term.text)]
            case "entry", _:
                return args[0][self.places.get(term.text, 0)]
        shape = [self.sizes.get(size) or int(size) for size in term.shape]
        filled = np.eye(shape[0], dtype=int) if term.op == "eye" else np.ones(shape, dtype=int)
        return self.whole_numbers(filled)


# Every result is also computed with a small error added at each step. Where the two runs part,
# cancellation has eaten the digits, and a difference between two formulas means nothing.
_NOISE = [np.array([[1.0], [1 + 2.0**-40 * math.sin(7.0 * k + 1)]]) for k in range(211)]
_EXACT = frozenset({"neg", "abs", "sign", "floor", "max"})


def _noisy(value: Any, term: MathsTerm) -> Any:
    if not term.shape:
        return value * _NOISE[term.salt % 211]
    return value * _entry_noise(term.salt % 13, value.shape[:-2])


@lru_cache(maxsize=512)
def _entry_noise(salt: int, shape: tuple[int, ...]) -> Array:
    picks = [_NOISE[(17 * salt + entry**2) % 211] for entry in range(math.prod(shape))]
    return np.reshape(picks, (*shape, 2, 1))


@cache
def _factorials() -> Array:
    return np.array([*map(math.factorial, range(171)), math.inf], dtype=float)


def _factorial(n: Array) -> Any:
    nearest = np.rint(n)
    valid = (np.abs(n - nearest) < 1e-6) & (nearest >= 0)
    places = np.where(valid, np.minimum(nearest, 171), 0).astype(int)
    return np.where(valid, _factorials()[places], np.nan)


def _inverse(matrices: Array) -> Any:
    stacked = np.moveaxis(matrices, (0, 1), (-2, -1))
    determinant = np.linalg.det(stacked)[..., None, None]
    regular = np.isfinite(determinant) & (determinant != 0)
    inverses = np.linalg.inv(np.where(regular, stacked, np.eye(len(matrices))))
    return np.moveaxis(np.where(regular, inverses, np.nan), (-2, -1), (0, 1))


def _wave(function: Callable[..., Any]) -> Callable[..., Any]:
    """Passes its operand's noise on whole, where a wave would fold much noise into little."""

    def apply(x: Any) -> Any:
        plain = x[..., :1, :] if x.ndim else x
        return function(plain) + (x - plain)

    return apply


_UFUNCS: dict[str, Callable[..., Any]] = {
    **ARITHMETIC,
    **{name: getattr(np, name) for name in ("exp", "log", "sqrt", "atan")},
    **{"sin": _wave(np.sin), "cos": _wave(np.cos)},
    **{"abs": np.abs, "sign": np.sign, "floor": np.floor, "max": np.maximum},
    **{"factorial": _factorial, "inv": _inverse},
}


class Floats(Evaluator):
    """Values at every point. Call under `np.errstate(all="ignore")`: NaN marks the undefined."""

    def __init__(self, points: Points, sizes: Mapping[str, int], count: int) -> None:
        super().__init__(sizes)
        self.points, self.count = points, count

    def runs(self, term: MathsTerm) -> Array:
        """The value as entries × (plain run, noisy run) × points."""
        value = self.value(term)
        if value.shape == (2, self.count):
            return value[None]  # type: ignore[no-any-return]
        leading = value.shape[: len(term.shape)]
        return np.broadcast_to(value, (*leading, 2, self.count)).reshape(-1, 2, self.count)

    def compute(self, term: MathsTerm, args: list[Any]) -> Any:
        op = term.op
        if function := _UFUNCS.get(op):
            result = function(*args)
            return result if op in _EXACT else _noisy(result, term)
        if op == "name":
            return self.points[term.text][..., None, :]
        if op == "number":
            exact = len(term.text) < 16 and term.text.isdigit()
            return np.float64(term.text) if exact else float(term.text) * _NOISE[term.salt % 211]
        if op == "rough":
            return float(term.text) * np.array([[1.0], [1 + 1e-10]])
        if op == "constant":
            return getattr(math, term.text) * _NOISE[term.salt % 211]
        if op == "largest":
            return args[0].max(int(term.text))
        if op == "stack":
            return np.stack(np.broadcast_arrays(*args, _NOISE[0])[:-1])
        result = self.rearrange(term, args)
        return _noisy(result, term) if op in ("@", "sum") else result

    def choose(self, condition: MathsTerm, value: MathsTerm, otherwise: MathsTerm) -> Any:
        holds = self.value(condition)
        chosen = np.where(np.abs(holds) > 1e-9, self.value(value), self.value(otherwise))
        return np.where(np.isnan(holds), np.nan, chosen)

    def whole_numbers(self, array: NDArray[np.int_]) -> Any:
        return array.astype(float)[..., None, None]
