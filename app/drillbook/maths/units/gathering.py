"""Rewrite a quantity that has units in several places as a number and then one unit."""

import re
from collections import Counter
from decimal import Decimal
from itertools import pairwise

from drillbook.maths.units.conversion import conversion
from drillbook.maths.units.reading import MAX_LENGTH, readings

_NAME = r"[^\W\d_]++"
_AMOUNT = re.compile(rf"([0-9]++(?:\.[0-9]++)?) ?({_NAME})")
_AMOUNTS = re.compile(rf"-?(?:[0-9]++ ?{_NAME},? ?(?:and )?){{1,3}}{_AMOUNT.pattern}\.?")
_POWER = r"(?:\^(?P<power>-?[0-9]|\(-?[0-9]\)))?"
_FACTOR = re.compile(
    rf"(?P<sign>[*/]?)(?P<opened>\(*+)(?:(?P<name>{_NAME}){_POWER}"
    r"|(?P<numeral>-?[0-9.]++(?:[eE][-+]?[0-9]++)?(?:\^-?[0-9]++)?))(?P<closed>\)*+)"
)


def with_one_unit(text: str) -> str:
    """`1 h 30 min` as `90 min`, and `25*m/(2*s)` as `25/(2) m^1 s^-1`. Other text is unchanged."""
    bare = text.strip()
    gathered = len(bare) <= MAX_LENGTH and (_added(bare) or _multiplied(bare))
    return f" {gathered} " if gathered else text


def _added(text: str) -> str | None:
    """Amounts in falling units, each of which is a whole number of the next."""
    if not _AMOUNTS.fullmatch(text):
        return None
    amounts, names = zip(*_AMOUNT.findall(text), strict=True)
    if {"h", "hr", "s"} & set(names):  # in `1h 30m`, the m is no metre
        names = tuple("min" if name == "m" else name for name in names)
    if not all(map(readings, names)):
        return None
    total = Decimal(amounts[0])
    for amount, (larger, smaller) in zip(amounts[1:], pairwise(names), strict=True):
        step = conversion(readings(larger)[0], readings(smaller)[0])
        times = round(step.factor, 6) if step and not step.offset else 0.0
        if times < 2 or not times.is_integer():
            return None
        total = total * int(times) + Decimal(amount)
    return f"{'-' * text.startswith('-')}{total:f} {names[-1]}"


def _multiplied(text: str) -> str | None:
    """Numerals and units with `*` or `/` between each two, as algebra systems print them."""
    text = re.sub(r" *([*/]) *", r"\1", text)
    found = list(_FACTOR.finditer(text))
    signs = [bool(factor["sign"]) for factor in found]
    if "".join(factor[0] for factor in found) != text or signs[:1] != [False] or not all(signs[1:]):
        return None
    if not any(one["name"] and other["numeral"] for one, other in pairwise(found)):
        return None
    number, powers = "", Counter[str]()
    sides = [1]  # for each open bracket: 1 above the line, -1 below it
    for factor in found:
        side = sides[-1] * (-1 if factor["sign"] == "/" else 1)
        sides += [side] * len(factor["opened"])
        name = factor["name"]
        if len(factor["closed"]) >= len(sides) or (name and not readings(name)):
            return None
        del sides[len(sides) - len(factor["closed"]) :]
        if not name:
            number += factor[0]
            continue
        powers[name] += side * int((factor["power"] or "1").strip("()"))
        if factor["opened"] or not factor["sign"]:
            number += f"{factor['sign']}{factor['opened']}1"
        number += factor["closed"]
    unit = " ".join(f"{name}^{power}" for name, power in powers.items() if power)
    return f"{number} {unit}" if unit else None
