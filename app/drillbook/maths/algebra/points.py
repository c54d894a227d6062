"""Where to evaluate: a fixed sample of each domain, and points found near a formula's kinks.

Points come in order of tameness, so that the first to show a difference is the easiest to check.
"""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from drillbook.maths.algebra.complex_values import ComplexFloats
from drillbook.maths.algebra.domains import BINARY, Domain, Space
from drillbook.maths.algebra.evaluation import Array, Floats, Points
from drillbook.maths.algebra.terms import MathsTerm, subterms

GENERIC = 8  # the first points have random digits, so that no two formulas agree there by chance
TAME = 24  # and up to here they are of moderate size
COUNT = 120
ARRAY_COUNT = 40  # arrays take fewer, since each is many numbers

_SPECIAL = (0, 1, -1, 2, -2, 0.5, -0.5, 3, -3, 0.25, 4, 10)
_MAX_LINES, _MAX_TARGETS, _MAX_BRACKETS, _MAX_LANDMARKS = 12, 24, 24, 24
_ZOOM = np.linspace(0, 1, 129)
_ZOOMS = 8
_CORNERS = 384
_SCALES = (1e-9, 1e-3, 0.1, 10, 100, 1001, 1e6)


def sample(space: Space, sizes: Mapping[str, int]) -> Floats:
    """A fresh evaluator on the fixed sample."""
    count = ARRAY_COUNT if space.arrays else COUNT
    kind = ComplexFloats if space.imaginary else Floats
    return kind(_sample(space, tuple(sizes.items()), count), sizes, count)


@lru_cache(maxsize=256)
def _sample(space: Space, sizing: tuple[tuple[str, int], ...], count: int) -> Points:
    sizes = dict(sizing)
    points, switches = {}, map(_switch, itertools.count())
    for place, (name, domain) in enumerate(space.domains.items()):
        if name in sizes:
            points[name] = np.full(count, float(sizes[name]))
        elif domain.shape:
            shape = tuple(sizes.get(size) or int(size) for size in domain.shape)
            points[name] = _arrays(domain._replace(shape=()), shape, place)
        else:
            column = next(switches) if domain == BINARY else _column(domain, place)
            points[name] = column if count == COUNT else np.r_[column[:TAME], column[-16:]]
    return points


def _switch(rank: int) -> Array:
    """A binary variable's values. The first six take every combination."""
    random = Random(rank).random
    bits = [row >> rank & 1 if rank < 6 else row and random() < 0.5 for row in range(COUNT)]
    return np.array([1 - bit for bit in bits], dtype=float)


@lru_cache(maxsize=512)
def _column(domain: Domain, place: int) -> Array:
    """One variable's values. Python's generator is used since its stream never changes."""
    random = Random(place).random
    column = [
        _inside(domain, value, random(), generic=row < GENERIC)
        for row, value in enumerate(_reals(place))
    ]
    return np.array(column)


def _reals(place: int) -> Iterator[float]:
    random = Random(1000 + place).random

    def sign(row: int) -> int:
        return 1 - 2 * ((row if row % 8 < 2 else row + (row >> place % 3) * min(place, 1)) & 1)

    for row in range(GENERIC):
        yield (1 if row == 0 else -1 if row == 1 or random() < 0.5 else 1) * (0.3 + 2 * random())
    for row in range(TAME - GENERIC):
        yield sign(row) * (round(0.2 + 2.6 * random(), 1) if row > 1 else 2.0 + place)
    yield from _SPECIAL  # every variable the same
    for _ in range(20):
        yield _SPECIAL[int(random() ** 2 * len(_SPECIAL))]
    for row in range(COUNT - TAME - len(_SPECIAL) - 20):
        reach = (1.5, 3, 6, 15)[row // 16]
        exponent = reach * (0.5 + random() / 2) * (1 if row & 2 else -1)
        if place:  # other variables must not be large and small in step with the first
            exponent *= 2 * random() - 0.5 if row & 4 else 1 if row & 8 else -1
        yield (sign(row) if row & 4 else 1 - 2 * (row & 1)) * float(f"{10**exponent:.1e}")


def _inside(domain: Domain, value: float, chance: float, *, generic: bool = False) -> float:
    """The value if the domain has it. Otherwise one there that is about as extreme."""
    if domain.whole:
        if domain == BINARY:
            return float(value > 0)
        if generic:
            return 5.0 + int(chance * 14)
        return max(1.0, float(round(abs(value) if value == int(value) else abs(value) * 3)))
    if domain.low < value < domain.high:
        return value
    if math.isinf(domain.high):
        return abs(value) or 1.0
    size = abs(value) or 1.0
    share = max(min(size, 1 / size) / 2, 1e-12)  # of the way in from one end
    share = share if generic else float(f"{share:.1g}")
    width = domain.high - domain.low
    inside = domain.low + share * width if chance < 0.5 else domain.high - share * width
    inside = inside if generic else float(f"{inside:.14g}")
    return inside if domain.low < inside < domain.high else domain.low + width / 2


@lru_cache(maxsize=256)
def _arrays(domain: Domain, shape: tuple[int, ...], place: int) -> Array:
    """Entries of mixed signs, all between 0 and 1, or all negative; then at other scales."""
    random = Random(2000 + place).random
    arrays = []
    for row in range(ARRAY_COUNT):
        scale = 1 if row < TAME else 10.0 ** round(16 * random() - 8)
        low, high = ((-2, 2), (0.05, 0.95), (-3, 3), (-2, -0.1))[row % 4]
        draws = [low + (high - low) * random() for _ in range(math.prod(shape))]
        draws = (
            draws if row < GENERIC else [float(f"{round(x, 1) * scale or 0.1:.2g}") for x in draws]
        )
        arrays.append([_inside(domain, x, random(), generic=row < GENERIC) for x in draws])
    return np.ascontiguousarray(np.array(arrays).T).reshape(*shape, ARRAY_COUNT)


def spread(floats: Floats, rows: NDArray[np.intp], names: list[str]) -> list[int]:
    """Of these rows, one for each mixture of signs, and the wildest at each variable's scales."""
    values = np.array([floats.points[name][rows] for name in names])
    wildness, signs = _wildness(values), np.sign(values)
    scales = signs * (1 + np.searchsorted(_SCALES, np.abs(values)))
    mixtures = 9.0 ** np.arange(len(names)) @ (signs * (1 + (np.abs(values) > 10)))
    chosen = set(np.unique(mixtures, return_index=True)[1].tolist())
    for scale, wild in zip(scales, wildness, strict=True):
        order = np.argsort(-wild, kind="stable")
        chosen.update(order[np.unique(scale[order], return_index=True)[1]].tolist())
    return [rows[place] for place in sorted(chosen, key=wildness.max(axis=0).__getitem__)]


def near_kinks(space: Space, base: Floats, terms: Sequence[MathsTerm]) -> Floats | None:
    """Points on, beside and between the places where an edge or a pole comes nearest to zero.

    Each variable in turn runs over its whole domain while the others stay put.
    """
    if space.imaginary:  # complex values have no sign to change
        return None
    parts = subterms(*terms)
    bumps = [part.args[0] for part in parts if part.op == "exp"]
    guards = [guard for term in terms for guard in (*term.edges, *term.poles)]
    targets = [each for each in dict.fromkeys(guards + bumps) if each.free and not each.shape]
    targets = targets[:_MAX_TARGETS]
    free = frozenset().union(*(target.free for target in targets)) - space.arrays
    names = [
        n for n, d in space.domains.items() if n in free and d != BINARY and n not in base.sizes
    ]
    if not names:
        return None
    marks = _landmarks(parts, base)
    rows = (GENERIC, GENERIC + 3) if len(space.domains) > 1 else (GENERIC,)
    lines = [(name, row) for row in rows for name in names][:_MAX_LINES]
    search = _Search(space, base, targets)
    found = [search.along(name, row, marks) for name, row in lines]
    if len(names) > 1:
        found += [search.crossings(names), search.corners(names)]
    points = {name: np.concatenate([each[name] for each in found], axis=-1) for name in base.points}
    return Floats(points, base.sizes, len(points[names[0]]))


def _landmarks(parts: list[MathsTerm], base: Floats) -> list[float]:
    """The constants in a formula, which is where its kinks usually are."""
    constants = (part for part in parts if not (part.free or part.shape))
    values = (float(base.value(part).flat[0]) for part in constants)
    return list(dict.fromkeys(filter(math.isfinite, values)))[:_MAX_LANDMARKS]


@lru_cache(maxsize=128)
def _grid(domain: Domain) -> Array:
    powers = [*range(-18, 19), 30, -30, 100, -100, 300, -300]
    sizes = np.array([float(f"{m}e{p}") for p in powers for m in (1, 3)] + [*np.arange(0, 10, 0.5)])
    grid = np.r_[sizes, -sizes]
    if math.isfinite(width := domain.high - domain.low):
        shares = np.r_[np.arange(1, 40) / 40, sizes[sizes < 0.02]]
        grid = np.r_[grid, domain.low + shares * width, domain.high - shares * width]
    return np.unique(grid[domain.contains(grid)])


@lru_cache(maxsize=256)
def _far_column(domain: Domain, place: int) -> Array:
    """In each row, a variable is large, small or moderate, by the row's own power of ten.

    The first 32 rows at each power have every variable large, in every mixture of signs.
    """
    random, column = Random(3000 + place).random, []
    for row in range(_CORNERS):
        way = 1 if row % 96 < 32 else (1, 1, 0, -1, -1)[int(5 * random())]
        power = way * (1, 2, 3, 8)[row // 96]
        sign = 1 - 2 * (row >> place & 1 if place < 5 else random() < 0.5)
        column.append(_inside(domain, sign * float(f"{1 + 8 * random():.1f}e{power}"), random()))
    return np.array(column)


class _Search:
    def __init__(self, space: Space, base: Floats, targets: list[MathsTerm]) -> None:
        self.space, self.base, self.targets = space, base, targets
        self.roots: dict[str, list[float]] = {}

    def along(self, name: str, row: int, marks: list[float]) -> Points:
        domain = self.space.domains[name]
        others = [values[row] for values in self.base.points.values() if values.ndim == 1]
        extra = np.array(marks + others)
        extra = np.concatenate([extra, -extra])
        grid = np.unique(np.concatenate([_grid(domain), extra[domain.contains(extra)]]))
        if len(grid) < 3:
            return self._line(name, row, grid)
        roots = self._roots(name, row, grid)
        self.roots.setdefault(name, roots.tolist())
        beside = [roots * (1 + step) for step in (1e-4, -1e-4, 1e-9, -1e-9)]
        near = np.concatenate([roots, (roots[1:] + roots[:-1]) / 2, *beside])
        if domain.whole:
            near = np.concatenate([np.floor(near) + step for step in (0, 1, -1)])
        near = near[domain.contains(near)]
        return self._line(name, row, np.concatenate([grid[np.argsort(_wildness(grid))], near]))

    def crossings(self, names: list[str]) -> Points:
        """Points where several variables are at one of their kinks together."""
        count, random = 64, Random(0).random
        points = dict(self._line(names[0], GENERIC, np.full(count, self.base.points[names[0]][0])))
        for name in names:
            if roots := [
                x for x in self.roots.get(name, []) if self.space.domains[name].contains(x)
            ]:
                points[name] = np.array([roots[int(random() * len(roots))] for _ in range(count)])
        return points

    def corners(self, names: list[str]) -> Points:
        """Points where several variables are far out, or close in, together."""
        points = dict(self._line(names[0], GENERIC, np.zeros(_CORNERS)))
        return points | {n: _far_column(self.space.domains[n], k) for k, n in enumerate(names)}

    def _line(self, name: str, row: int, values: Array) -> Points:
        fixed = {
            n: v[..., row : row + 1].repeat(len(values), -1) for n, v in self.base.points.items()
        }
        return fixed | {name: values}

    def _heights(self, name: str, row: int, values: Array) -> Array:
        """Each target at each of the values; infinite where it is undefined."""
        floats = Floats(self._line(name, row, values), self.base.sizes, len(values))
        heights = np.array([floats.runs(target)[0, 0] for target in self.targets])
        return np.where(np.isnan(heights), np.inf, heights)

    def _roots(self, name: str, row: int, grid: Array) -> Array:
        """Where each target's distance from zero dips."""
        heights = self._heights(name, row, grid)
        distance = np.abs(heights)
        before, here, after = distance[:, :-2], distance[:, 1:-1], distance[:, 2:]
        # The margin keeps rounding noise on a flat stretch from counting as a dip.
        dips = (here <= before) & (here <= after) & (here < np.maximum(before, after) * (1 - 1e-9))
        targets, places = np.nonzero(dips & np.isfinite(before + after))
        if not len(places):
            return grid[:0]
        keep = np.argsort(_wildness(grid[places + 1]), kind="stable")[:_MAX_BRACKETS]
        targets, places = targets[keep], places[keep]
        low, high = grid[places], grid[places + 2]
        # Most targets are straight lines, whose roots need no search.
        left, right = heights[targets, places], heights[targets, places + 2]
        secant = (low + (high - low) * left / (left - right)).clip(low, high)
        roots = np.where(here[targets, places] == 0, grid[places + 1], secant)
        missed = self._heights(name, row, roots)[targets, np.arange(len(roots))]
        if (curved := ~(np.abs(missed) <= 1e-14 * np.abs(left - right))).any():
            roots[curved] = self._zoom(name, row, targets[curved], low[curved], high[curved])
        return np.unique([each for root in roots.tolist() for each in _roundings(root)])

    def _zoom(
        self, name: str, row: int, targets: NDArray[np.intp], low: Array, high: Array
    ) -> Array:
        each = np.arange(len(targets))
        for _ in range(_ZOOMS):
            values = low[:, None] + (high - low)[:, None] * _ZOOM
            distance = np.abs(self._heights(name, row, values.ravel())).reshape(-1, *values.shape)
            best = distance[targets, each].argmin(axis=1).clip(1, len(_ZOOM) - 2)
            low, high = values[each, best - 1], values[each, best + 1]
        return (low + high) / 2


def _roundings(root: float) -> tuple[float, ...]:
    """The numbers that a root found in floats may really be."""
    if not math.isfinite(root):
        return ()
    simple = float(Fraction(root).limit_denominator(1000))
    return (simple,) if math.isclose(simple, root, rel_tol=1e-12) else (float(f"{root:.7g}"), root)


def _wildness(values: Array) -> Any:
    """How many powers of ten from 1. Zero itself is tame."""
    return np.abs(np.log10(np.abs(values) + (values == 0)))
