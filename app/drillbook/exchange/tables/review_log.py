"""Review logs in CSV: `learner,item,topic,time,rating`, or as FSRS's optimiser takes them."""

import re
import unicodedata
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from drillbook.errors import BadInput, TooLarge
from drillbook.exchange.containers import decode
from drillbook.exchange.tables.rows import Row, find_header, split_rows

MAX_BYTES = 200_000_000

_COLUMNS = {
    "learner": "learner",
    "userid": "learner",
    "item": "item",
    "cardid": "item",
    "topic": "topic",
    "time": "time",
    "reviewtime": "time",
    "rating": "rating",
    "reviewrating": "rating",
    "baseline": "baseline",
}
_NEEDED = ("item", "time", "rating")
_RATINGS = {
    spelling: rating
    for rating, word in enumerate(("manual", "again", "hard", "good", "easy"))
    for spelling in (word, str(rating))
}
_NUMBER = re.compile(r"(\d+|\d{1,3}([,. '])\d{3}(?:\2\d{3})+)(?:[.,](\d+))?")
_MILLISECONDS = 10**11
"""In seconds this is the year 5138, and in milliseconds 1973."""


class LoggedReview(NamedTuple):
    learner: str
    item: str
    topic: str
    at: float
    rating: int
    """From 1 to 4; or 0 where Anki logged a change of date rather than a review."""
    baseline: float | None
    """Another model's prediction, for comparison."""


def read_log(path: Path, zone: str = "UTC") -> list[LoggedReview]:
    """The rows in the file's order. `zone` is for times written without an offset."""
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise TooLarge(f"{path}: a review log may hold {MAX_BYTES // 10**6} MB at most")
    try:
        return _reviews(unicodedata.normalize("NFKC", decode(content)), ZoneInfo(zone))
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def _reviews(text: str, zone: ZoneInfo) -> list[LoggedReview]:
    separator, (first_line, header) = _header(text)
    names = [_column(cell) for cell in header]
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise BadInput(f"line {first_line}: two columns give the {twice[0]}; remove one")
    learner, item, topic, time, rating, baseline = (
        _cell(names, name) for name in ("learner", "item", "topic", "time", "rating", "baseline")
    )
    from_anki = "review" in header[names.index("rating")].lower()
    reviews = []
    for line, cells in split_rows(text, separator):
        if line <= first_line or cells == header:
            continue
        try:
            if any(cells[len(header) :]):
                raise BadInput("it has more cells than the header; put quotes round a separator")
            if not item(cells) or ("learner" in names and not learner(cells)):
                raise BadInput(f"the {'learner' if item(cells) else 'item'} is missing")
            review = LoggedReview(
                learner(cells),
                item(cells),
                topic(cells),
                _time(time(cells), zone),
                _rating(rating(cells), from_anki),
                _chance(baseline(cells)),
            )
        except BadInput as error:
            raise BadInput(f"line {line}: {error}") from None
        reviews.append(review)
    if not reviews:
        raise BadInput("there are no reviews under the header")
    return reviews


def _column(heading: str) -> str | None:
    return _COLUMNS.get(re.sub(r"[\W_]", "", heading.lower()))


def _header(text: str) -> tuple[str, Row]:
    if found := find_header(text, lambda cells: set(map(_column, cells)).issuperset(_NEEDED)):
        return found
    raise BadInput(
        "no header found; a review log has the columns learner,item,topic,time,rating "
        "or card_id,review_time,review_rating"
    )


def _cell(names: list[str | None], name: str) -> Callable[[list[str]], str]:
    if name not in names:
        return lambda cells: ""
    index = names.index(name)
    return lambda cells: cells[index] if index < len(cells) else ""


def _time(text: str, zone: ZoneInfo) -> float:
    if number := _NUMBER.fullmatch(text):
        whole, grouping, fraction = number.groups()
        at = float(f"{whole.replace(grouping or ' ', '')}.{fraction or 0}")
        if at < 100 * _MILLISECONDS:
            return at if at < _MILLISECONDS else at / 1000
    else:
        try:
            moment = datetime.fromisoformat(text.upper())
        except ValueError:
            pass
        else:
            if 1900 < moment.year < 3000:
                return moment.replace(tzinfo=moment.tzinfo or zone).timestamp()
    raise BadInput(
        f"the time {text[:40]!r} is not Unix seconds or milliseconds with all their digits, "
        "nor like 2026-03-01T18:30:00Z"
    )


def _rating(text: str, from_anki: bool) -> int:
    rating = _RATINGS.get(text)
    if rating is None:
        rating = _RATINGS.get(re.sub(r"([.,]0*)?(e\+0+)?$", "", text.lower()))
    if rating is None or (rating == 0 and not from_anki):
        raise BadInput(f"the rating {text[:40]!r} is not 1 (a failure), 2, 3 or 4")
    return rating


def _chance(text: str) -> float | None:
    """None for anything but a probability: such a row is left out of that comparison."""
    try:
        chance = float(text.replace(",", ".")) if text else None
    except ValueError:
        return None
    return chance if chance is not None and 0 <= chance <= 1 else None
