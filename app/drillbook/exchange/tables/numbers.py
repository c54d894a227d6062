"""Numbers in a sheet's cells, as a spreadsheet formats them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from drillbook.exchange.html.prose import Prose
from drillbook.exchange.names import excerpt
from drillbook.exchange.report import CannotCarry
from drillbook.maths import MathsError, read_number

_CURRENCY = "[$€£¥₹₩₽₺₪]"
_AMOUNT = re.compile(
    rf"(?P<sign>[-+−]?)(?:(?P<before>{_CURRENCY})\s?)?(?P<digits>.*?)\s?(?P<after>%|{_CURRENCY})?",
    re.S,
)
_NUMERAL = re.compile(r"[-+−]?(?!0\d)(\d[\d., \xa0\u202f]*|[.,]\d+)([eE][-+]?\d+)?|-?\d+/\d+")
# Its mark may be a decimal one, or may group thousands.
_EITHER_WAY = re.compile(r"[-+−]?[1-9]\d{0,2}([.,])\d{3}")
_NAMES = {".": "point", ",": "comma"}


class Amount(NamedTuple):
    numeral: str
    unit: str
    """A currency sign, `%` or nothing."""

    @classmethod
    def of(cls, cell: str) -> "Amount":
        found = _AMOUNT.fullmatch(cell)
        if not found or (found["before"] and found["after"]):
            return cls(cell, "")
        return cls(found["sign"] + found["digits"], found["before"] or found["after"] or "")

    @property
    def is_number(self) -> bool:
        # Dates and version numbers have two of the same mark, with short groups between.
        dated = re.search(r"([., ])\d{1,2}\1|, ", self.numeral)
        return bool(_NUMERAL.fullmatch(self.numeral)) and not dated


class Notation:
    """The decimal marks that a sheet's numbers use, which tell what `300.000` means in it."""

    def __init__(self, cells: Iterable[str], separator: str, workbook: bool) -> None:
        # A workbook's numeric cells come with a point, however they are shown.
        self._marks = {"."} if workbook else set()
        # Spreadsheets separate cells by semicolons where the comma is the decimal mark.
        self._semicolons = separator == ";"
        for amount in map(Amount.of, cells):
            marks = re.findall("[.,]", amount.numeral)
            if marks and amount.is_number and not _EITHER_WAY.fullmatch(amount.numeral):
                groups = marks.count(marks[-1]) > 1
                self._marks |= {".", ","} - {marks[-1]} if groups else {marks[-1]}

    def read(self, numeral: str, prose: Prose) -> float:
        if found := _EITHER_WAY.fullmatch(numeral):
            numeral = self._settled(numeral, found[1], prose)
        try:
            return read_number(numeral).value
        except MathsError as error:
            raise CannotCarry(f"{excerpt(numeral)!r} is not clear as a number: {error}") from None

    def _settled(self, numeral: str, mark: str, prose: Prose) -> str:
        decimal, whole = numeral.replace(mark, "."), numeral.replace(mark, "")
        doubtful = mark == "," or (self._semicolons and numeral.endswith("000"))
        if self._marks == {mark} or not (self._marks or doubtful):
            return decimal
        if len(self._marks) != 1:
            raise CannotCarry(
                f"{numeral!r} is not clear as a number in this sheet; write {whole} or {decimal}0"
            )
        (own,) = self._marks
        prose.note(f"{numeral} is read as {whole}, as the sheet has decimal {_NAMES[own]}s")
        return whole
