"""What the two boxes for one number, `number` and `integer`, share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from drillbook.errors import BadInput
from drillbook.grading.base import Key
from drillbook.grading.responses import typed
from drillbook.grading.result import Reading, Response
from drillbook.maths import NumberReading
from drillbook.maths.numeric.chains import read_chain, read_complex_chain
from drillbook.maths.syntax.notation import plain
from drillbook.maths.syntax.tree import quoted

OUT_OF = re.compile(
    r"(?i:about |only )?([0-9]{1,9}) (?:out )?of (?:the )?([0-9]{1,9})((?: [A-Za-z]++){0,4})\.?"
)
_PERCENT = ("%", r"\%", r"$\%$")


def read_links(
    response: Response,
    unit: str,
    whole: bool = False,
    complex_number: bool = False,
    asked: str = "",
) -> Sequence[NumberReading]:
    """The links of a response, in the box's unit. Typing that unit too does no harm."""
    text = typed(response)
    if whole and (count := OUT_OF.fullmatch(text.strip())):
        text = count[1] + count[3]
    if unit in _PERCENT:
        links = read_chain(text, whole, asked)
        if links[-1].percent or text.count("%") != 1 or not text.rstrip().endswith("%"):
            return [in_points(link) if link.percent else link for link in links]
        text, unit = text.rstrip(" \\%"), ""  # in `90/2 %`, the sign is the unit of it all
    before = text.rstrip(" .\r\n").removesuffix(unit) if unit else text
    if before.strip() and not before[-1].isalpha():  # but `45 mm` does not end in the unit `m`
        text = before.removesuffix("\\")
        # Or `7 trees = 45 trees` would have links in different units, which are not compared.
        text = re.sub(rf"(?<=[0-9)]) ?{re.escape(unit)}(?= ?[=≈])", "", text) if unit else text
    links = read_complex_chain(text) if complex_number else read_chain(text, whole, asked)
    noun = links[-1].noun
    described = len(unit) > 3 and _spelling(noun.partition(" ")[0]) == _spelling(unit)
    if unit and noun and _spelling(noun) != _spelling(unit) and (not described or " per " in noun):
        raise BadInput(f"Give the answer in {unit}, as a number without {quoted(noun)}.")
    return links


def _spelling(unit: str) -> str:
    """A unit without its markup or spacing. A word may be singular, plural or capitalised."""
    bare = re.sub(r"[\s{}().·*]", "", plain(unit))
    return bare.lower().removesuffix("s") if len(bare) > 3 and bare.isalpha() else bare


def in_points(reading: NumberReading) -> NumberReading:
    """`36.8%` as 36.8."""
    exact = None if reading.exact is None else 100 * reading.exact
    value = float(exact) if exact and abs(exact) < 1e308 else 100 * reading.value
    read_as = reading.read_as.removesuffix(r"\%")
    if not reading.read_as.endswith(r"\%") or r"\%" in read_as:
        read_as = rf"100 \times \left({reading.read_as}\right)"
    place = None if reading.place is None else reading.place + 2
    return NumberReading(value, exact, reading.digits, read_as, place=place)


def fair_readings(reading: NumberReading, size: float) -> list[NumberReading]:
    """What may be meant, where the answer has this size."""
    fair = [reading, *filter(None, [reading.other])]
    return [*fair, in_points(reading)] if reading.percent and size > 1 else fair


class QuantityKey(Key, ABC):
    """A regrade may change one of the two into the other."""

    unit: str = ""
    asked: str = ""

    computed: ClassVar[bool] = True

    @classmethod
    @abstractmethod
    def read(cls, view: Any, response: Response) -> NumberReading:
        """Raises BadInput for a response that is `invalid`, which only the view decides."""

    @abstractmethod
    def expected(self) -> float: ...

    @classmethod
    def preview(cls, view: Any, text: str) -> Reading:
        reading = cls.read(view, text)
        both = rf" \quad\text{{or}}\quad {reading.other.read_as}" if reading.other else ""
        return Reading(read_as=reading.read_as + both)

    def meant(self, response: Response) -> NumberReading:
        """The reading that counts: of two fair ones, that nearer the answer."""
        reading, right = self.read(self.public(), response), self.expected()
        return min(fair_readings(reading, abs(right)), key=lambda each: abs(each.value - right))

    def as_markdown(self, response: Response) -> str:
        return f"${self.meant(response).read_as}$ {self.unit}".rstrip()

    def replaces(self, old: Key) -> bool:
        return isinstance(old, QuantityKey)
