"""How large a unit is and what it measures. pint is asked only about names from our own list."""

import math
import threading
from collections import defaultdict
from functools import cache, lru_cache
from typing import Any, NamedTuple

from drillbook.maths.syntax.tree import MathsError
from drillbook.maths.units.reading import Unit, readings

Dimension = frozenset[tuple[str, float]]

_TOO_FAR = "That unit is too large or too small to work with."
_LOADING = threading.Lock()
# One unit of each kind of quantity that feedback can name.
_KINDS = """
a length: m, an area: m^2, a volume: m^3, a mass: kg, a time: s, a speed: m/s,
an acceleration: m/s^2, a force: N, an energy or a torque: J, a power: W, a pressure: Pa,
a momentum: N s, a density: kg/m^3, a frequency: Hz, an angle: rad, an angular speed: rad/s,
a temperature: K, a current: A, a charge: C, a voltage: V, a resistance: Ω, a conductance: S,
a capacitance: F, an inductance: H, a magnetic field: T, a magnetic flux: Wb,
an electric field: V/m, an amount of substance: mol, a concentration: mol/L, a molar mass: g/mol,
a molar energy: J/mol, a heat capacity: J/K, a specific heat capacity: J/kg/K, a stiffness: N/m,
a flow rate: m^3/s, an intensity: W/m^2, a moment of inertia: kg m^2, an amount of data: B,
a data rate: B/s
"""


class Conversion(NamedTuple):
    """From one unit to another: multiply by `factor`, then add `offset`."""

    factor: float = 1.0
    offset: float = 0.0

    def apply(self, value: Any) -> Any:
        if self == SAME:
            return value
        result = value * self.factor + self.offset
        # 32 °F is 0 °C, and not what binary arithmetic leaves of the difference.
        return 0.0 if abs(result) < 1e-13 * abs(self.offset) else result

    def undo(self, value: Any) -> Any:
        return Conversion(1 / self.factor, -self.offset / self.factor).apply(value)


SAME = Conversion()


class _Size(NamedTuple):
    """A unit in terms of the base units."""

    factor: float
    dimension: Dimension
    zero: float = 0.0  # where a temperature scale starts


@cache
def _registry() -> Any:
    import pint  # takes half a second, and most courses never convert a unit

    return pint.UnitRegistry()


@cache
def _size_of_name(name: str) -> _Size:
    with _LOADING:
        zero, one = (_registry().Quantity(value, name).to_root_units() for value in (0.0, 1.0))
    dimension = frozenset((base, power) for base, power in one.unit_items() if base != "count")
    return _Size(float(one.magnitude - zero.magnitude), dimension, float(zero.magnitude))


def _size(unit: Unit) -> _Size:
    factor, powers = 1.0, defaultdict[str, float](float)
    for each, power in unit.factors:
        size = _size_of_name(each.name)
        try:
            factor *= (size.factor * 10.0**each.tens) ** power
        except OverflowError:
            raise MathsError(_TOO_FAR) from None
        for base, times in size.dimension:
            powers[base] += times * power
    if not 1e-100 < factor < 1e100:
        raise MathsError(_TOO_FAR)
    # In a compound such as J/°C, a degree is a step of temperature.
    alone = [power for _, power in unit.factors] == [1]
    dimension = frozenset((base, power) for base, power in powers.items() if power)
    return _Size(factor, dimension, size.zero if alone else 0.0)


def check_size(unit: Unit) -> None:
    """Raises MathsError if no conversion of this unit could be worked out."""
    _size(unit)


@lru_cache(maxsize=1024)
def conversion(source: Unit, target: Unit) -> Conversion | None:
    """None if the two measure different things."""
    if source.factors == target.factors:
        return SAME
    one, other = _size(source), _size(target)
    factor = one.factor / other.factor
    if one.dimension != other.dimension:
        angles = _angles_per_time(source, one), _angles_per_time(target, other)
        if angles[0] is None or angles[1] is None:
            return None
        factor *= angles[0] / angles[1]
    steps = source.difference or target.difference
    offset = 0.0 if steps else (one.zero - other.zero) / other.factor
    return Conversion(float(f"{factor:.13g}" if one.zero or other.zero else factor), offset)


def _angles_per_time(unit: Unit, size: _Size) -> float | None:
    """The radians that a rate counts at a time: a hertz is a full turn a second, as 60 rpm is."""
    powers = dict(size.dimension)
    if powers.pop("radian", 1) != 1 or powers.keys() != {"second"} or powers["second"] > 0:
        return None
    return math.tau if any(each.name == "hertz" for each, _ in unit.factors) else 1.0


def kind_of(unit: Unit) -> str | None:
    """What a unit measures, in words: `a speed`."""
    return _kinds().get(_size(unit).dimension)


@cache
def _kinds() -> dict[Dimension, str]:
    pairs = (entry.strip().split(": ") for entry in _KINDS.split(","))
    return {_size(readings(unit)[0]).dimension: kind for kind, unit in pairs}
