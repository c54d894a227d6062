"""The unit that a number is typed with, against the unit that its item declares."""

from drillbook.errors import BadInput
from drillbook.maths import NumberReading
from drillbook.maths.syntax.tree import quoted
from drillbook.maths.units.conversion import SAME, Conversion, check_size, conversion, kind_of
from drillbook.maths.units.names import SYMBOLS
from drillbook.maths.units.reading import Unit, readings

_DEGREES = Unit(((SYMBOLS["°"], 1),))


def declared(unit: str) -> tuple[Unit, ...]:
    """The readings of an item's `unit`; none if it is only a label."""
    try:
        return readings(unit) if unit else ()
    except BadInput:
        return ()


def _pairs(typed: str, unit: str) -> list[tuple[Unit, Unit]]:
    """An author's `ms^-1` is read as a learner's is; but their `C` is the coulomb."""
    targets = declared(unit)
    targets = targets[:1] if unit in ("C", "F") else targets
    return [(source, target) for target in targets for source in readings(typed)]


def to_declared(typed: str, unit: str) -> Conversion | None:
    """The conversion from a typed unit, or None if it measures something else."""
    if not typed:
        return SAME
    pairs = _pairs(typed, unit)
    if any(source.factors == target.factors for source, target in pairs):
        return SAME
    if readings(typed) == (_DEGREES,) and declared(unit)[0].latex.startswith(r"\text{°"):
        return SAME  # "25 degrees", of the scale that the question is in
    return next(filter(None, (conversion(*pair) for pair in pairs)), None)


def with_unit(reading: NumberReading, typed: str) -> NumberReading:
    """A reading that shows its unit. Raises BadInput for one too vast to convert."""
    unit = readings(typed)[0]
    if sum(abs(power) for _, power in unit.factors) > 3:  # fewer are never too vast
        check_size(unit)
    read_as = reading.read_as if reading.digits else rf"\left({reading.read_as}\right)"
    other = reading.other and with_unit(reading.other, typed)
    return reading._replace(read_as=rf"{read_as}\ {unit.latex}", noun=typed, other=other)


def mismatch(typed: str, unit: str) -> str:
    """What a teacher would say of a unit of the wrong kind."""
    given, wanted = (
        next(filter(None, map(kind_of, units)), None) for units in (readings(typed), declared(unit))
    )
    if given and wanted:
        return f"That is {given}, not {wanted}."
    if wanted:
        return f"{quoted(typed)} is not a unit of {wanted.partition(' ')[2]}."
    return f"{quoted(typed)} is not a unit of what is asked for."


def unknown(noun: str) -> str:
    """Why these letters are no unit, with the likeliest remedy."""
    close = [symbol for symbol in SYMBOLS if symbol.lower() == noun.lower()]
    meant = " or ".join(map(quoted, list(dict.fromkeys(SYMBOLS[s].symbol for s in close))[:3]))
    remedy = f" Units keep their case: did you mean {meant}?" if meant else ""
    return f"{quoted(noun)} is not a unit that can be read here.{remedy}"
