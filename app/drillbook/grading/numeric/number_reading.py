"""Read a `number` box as its view asks: in some form, to some precision, with a unit."""

import re
from collections.abc import Sequence
from contextlib import suppress

from drillbook.errors import BadInput
from drillbook.grading.numeric import units
from drillbook.grading.numeric.forms import form_problem
from drillbook.grading.numeric.precision import precision_of
from drillbook.grading.numeric.quantity import OUT_OF, read_links
from drillbook.grading.responses import typed
from drillbook.grading.result import Response
from drillbook.grading.views import NumberView
from drillbook.maths import NumberReading
from drillbook.maths.numeric.chains import disagreement, most_exact
from drillbook.maths.syntax import words
from drillbook.maths.syntax.answers import Link
from drillbook.maths.syntax.parser import check_length
from drillbook.maths.syntax.statements import split_outside
from drillbook.maths.syntax.tree import MAX_TYPED, MathsError, quoted
from drillbook.maths.units.conversion import Conversion
from drillbook.maths.units.gathering import with_one_unit
from drillbook.maths.units.reading import split_unit

_COUNT_OR_SHARE = "Give one number: either the count, or a fraction such as `3/5`."
_EQUALS = re.compile("(?<![<>!=])[=≈](?!=)")


def read_number_box(view: NumberView, response: Response) -> NumberReading:
    """The number as typed. Its `noun` is its unit, if that is not just the view's own.

    Raises BadInput for a response that is `invalid`.
    """
    links, unit = _links(view, typed(response))
    precision = precision_of(view.decimals, view.significant)
    reading = links[-1] if view.form or precision else most_exact(links)
    if view.form and (problem := form_problem(view.form, reading)):
        raise BadInput(problem)
    if view.form and reading.other and form_problem(view.form, reading.other):
        reading = reading._replace(other=None)
    size = 1.0
    if unit and not view.ask_unit:
        conversion = units.to_declared(unit, view.unit)
        if conversion is None:
            raise BadInput(f"{units.mismatch(unit, view.unit)} Give the answer in {view.unit}.")
        size = conversion.factor
    if precision and isinstance(response, str):  # a JSON number cannot have trailing zeros
        precision.require([reading], size)
    if unit:
        return units.with_unit(reading, unit)
    return reading._replace(noun="") if reading.noun else reading


def _links(view: NumberView, text: str) -> tuple[Sequence[NumberReading], str]:
    """The links of a response, and its unit."""
    if both := _count_or_share(view, text):
        return [both], ""
    number, unit = text, ""
    if view.ask_unit or (text.strip("0123456789.- ") and units.declared(view.unit)):
        check_length(text, MAX_TYPED)
        number, unit = split_unit("".join(map(with_one_unit, split_outside(text, _EQUALS))))
    if unit:
        number, others = _in_one_unit(number, unit)
        links = read_links(number, "", complex_number=view.complex, asked=view.asked)
        if links[-1].noun or links[-1].percent:
            raise BadInput("Give one number, and then one unit.")
        _check_agree(others, most_exact(links))
        return links, "" if unit == view.unit else unit
    links = read_links(text, view.unit, complex_number=view.complex, asked=view.asked)
    if view.ask_unit:
        noun = links[-1].noun
        raise BadInput(units.unknown(noun) if noun else "Give the unit too, after the number.")
    return links, ""


def _count_or_share(view: NumberView, text: str) -> NumberReading | None:
    """`3 out of 5` in both its readings, 3/5 and 3.

    Not if either is 1, which could be a count or a share, so that the wrong reading might pass.
    """
    match = OUT_OF.fullmatch(text.strip())
    if not match:
        return None
    denied = not words.NEGATIONS.isdisjoint(match[3].split())
    if view.unit or view.ask_unit or denied or not 1 != int(match[1]) < int(match[2]):
        raise BadInput(_COUNT_OR_SHARE)
    share, count = (read_links(each, "")[-1] for each in (f"{match[1]}/{match[2]}", match[1]))
    if read_links(match[1] + match[3], "")[-1].value != count.value:  # as `thousand` would make it
        raise BadInput(_COUNT_OR_SHARE)
    return share._replace(other=count)


def _in_one_unit(chain: str, unit: str) -> tuple[str, list[tuple[NumberReading, Conversion]]]:
    """A chain without its earlier links that have units; and those, each with its way to `unit`.

    Working with units inside it, as in `100 m / 8 s`, is not read.
    """
    *earlier, last = split_outside(chain, _EQUALS)
    kept, others = [], []
    for side, sign in zip(earlier[::2], earlier[1::2], strict=True):
        number, own = split_unit(side)
        if not own or re.search(r"\bor\b", side):
            kept += [side, sign]
            continue
        with suppress(MathsError):
            reading = most_exact(read_links(number, ""))
            if (conversion := units.to_declared(own, unit)) is None:
                raise BadInput(f"{quoted(own)} and {quoted(unit)} do not measure the same thing.")
            others.append((reading._replace(noun=side.strip()), conversion))
    return "".join([*kept, last]), others


def _check_agree(others: Sequence[tuple[NumberReading, Conversion]], last: NumberReading) -> None:
    """Either side may be the rounded one, so they are compared in the unit of each."""
    for other, conversion in others:
        pairs = ((other, conversion.undo(last.value)), (last, conversion.apply(other.value)))
        if all(
            disagreement([Link(NumberReading(value, None, None, ""), ""), Link(shown, "")])
            for shown, value in pairs
        ):
            raise BadInput(f"{quoted(other.noun)} is not equal to the last value. Give only one.")
