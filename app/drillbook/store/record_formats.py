"""How the scheduler's records are stored: each kind's name, version and order of fields.

A record is its version in one byte, and then its fields in the order given here, whatever their
order in the class. To change a format, raise its version and convert the rows in a migration.
"""

from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter, itemgetter
from struct import Struct
from typing import Any, NamedTuple

import numpy as np
from pydantic_core import from_json, to_json

from drillbook.scheduling.model import estimates, features
from drillbook.scheduling.model.regression import Belief, Measurement
from drillbook.scheduling.model.snapshot import Contribution, Ease, RecentVotes
from drillbook.scheduling.queue.agenda import Agenda, OpenRetest
from drillbook.scheduling.queue.syllabus import STAMP_BYTES, Coverage
from drillbook.scheduling.records import Card

Codec = tuple[Callable[[Any], bytes], Callable[[bytes], Any]]
"""From a record to bytes, and back."""


class RecordFormat(NamedTuple):
    name: str
    version: int
    codec: Codec

    def pack(self, record: Any) -> bytes:
        return self.version.to_bytes() + self.codec[0](record)

    def unpack(self, packed: bytes) -> Any:
        if packed[0] != self.version:
            raise ValueError(f"A stored {self.name} has version {packed[0]}, not {self.version}.")
        return self.codec[1](packed[1:])


def _by_name(kind: Any, names: list[str]) -> tuple[Callable[[Any], Any], Callable[[Any], Any]]:
    """From a dataclass to its values in the order of `names`, and back."""
    reorder = itemgetter(*(names.index(field.name) for field in fields(kind)))
    return attrgetter(*names), lambda values: kind(*reorder(values))


def numbers(kind: Any, layout: str) -> Codec:
    """`layout` lists `field:code`, where i is a 32-bit integer and d a 64-bit float."""
    names, codes = zip(*(entry.split(":") for entry in layout.split()), strict=True)
    struct, (values, build) = Struct("<" + "".join(codes)), _by_name(kind, list(names))
    return lambda record: struct.pack(*values(record)), lambda raw: build(struct.unpack(raw))


def _matrix(kind: type[Belief]) -> Codec:
    """64-bit floats, row by row. The columns are in the order of the belief's `features`."""
    shape = len(kind.features) + 1, len(kind.features)
    return (
        lambda belief: belief.matrix.astype("<f8", copy=False).tobytes(),
        lambda raw: kind(np.ndarray(shape, "<f8", raw)),
    )


def _json_list(kind: Any, layout: str) -> Codec:
    values, build = _by_name(kind, layout.split())
    return lambda record: to_json(values(record)), lambda raw: build(from_json(raw))


def _agenda(layout: str, retest_layout: str) -> Codec:
    """A JSON list, in which each retest is a list too."""
    names, retest_names = layout.split(), retest_layout.split()
    (values, build), retest_values = _by_name(Agenda, names), attrgetter(*retest_names)

    def encode(agenda: Agenda) -> bytes:
        row = list(values(agenda))
        row[names.index("retests")] = {id: retest_values(r) for id, r in agenda.retests.items()}
        return to_json(row)

    def decode(raw: bytes) -> Any:
        agenda = build(from_json(raw))
        for id, row in agenda.retests.items():
            agenda.retests[id] = OpenRetest(**dict(zip(retest_names, row, strict=True)))
        return agenda

    return encode, decode


def _encode_coverage(coverage: Coverage) -> bytes:
    """The stamp, and three masks of one length."""
    size = (coverage.seen | coverage.passed | coverage.aside).bit_length() // 8 + 1
    masks = coverage.seen, coverage.passed, coverage.aside
    return coverage.stamp + b"".join([mask.to_bytes(size) for mask in masks])


def _decode_coverage(raw: bytes) -> Coverage:
    size = (len(raw) - STAMP_BYTES) // 3
    masks = raw[STAMP_BYTES : -2 * size], raw[-2 * size : -size], raw[-size:]
    seen, passed, aside = map(int.from_bytes, masks)
    return Coverage(stamp=raw[:STAMP_BYTES], seen=seen, passed=passed, aside=aside)


def _encode_state(records: dict[str, bytes]) -> bytes:
    """A line of JSON with the length of each packed record, by name, and then the records."""
    lengths = to_json({name: len(packed) for name, packed in records.items()})
    return b"".join([lengths, b"\n", *records.values()])


def _decode_state(raw: bytes) -> dict[str, bytes]:
    records, start = {}, raw.index(b"\n") + 1
    for name, length in from_json(raw[:start]).items():
        records[name] = raw[start : start + length]
        start += length
    return records


def _encode_contribution(made: Contribution) -> bytes:
    """JSON: a list of votes, and one of readings."""
    votes = [(name, vote.votes, vote.weight, vote.voters) for name, vote in made.votes]
    readings = [(FORMATS[kind].name, r.x, r.error, r.variance) for kind, r in made.readings]
    return to_json([votes, readings])


def _decode_contribution(raw: bytes) -> Contribution:
    votes, readings = from_json(raw)
    return Contribution(
        [(name, Ease(votes=v, weight=w, voters=n)) for name, v, w, n in votes],
        [(_BELIEFS[name], Measurement(x=x, error=e, variance=v)) for name, x, e, v in readings],
    )


_CARD = """days:i first_day:i last_day:i asked_day:i due_day:i stability:d difficulty:d
    plain_stability:d plain_difficulty:d first_rating:d last_rating:d retries:i misses:i
    longest_gap:i surprise:d vote:d vote_weight:d level:d trouble:i passed:i"""
_EASE = "votes:d weight:d voters:i"
_SKILL = "mean:d variance:d recent:d lasting:d cold:d answers:i last_day:i vote:d vote_weight:d"
_LEARNER = """ability:d variance:d day:i answers:i form:d last_surprise:d at_first_sight:d
    at_review:d after_miss:d after_pass:d"""
_AGENDA = """day seconds new answers latest_at pace recent missed unmarked retests stuck_on
    lineup lineup_of exhausted"""
_RETEST = "source shown_day passes due_day after tries passed_day"

FORMATS: dict[type, RecordFormat] = {
    Card: RecordFormat("card", 1, numbers(Card, _CARD)),
    Agenda: RecordFormat("agenda", 1, _agenda(_AGENDA, _RETEST)),
    Coverage: RecordFormat("coverage", 1, (_encode_coverage, _decode_coverage)),
    Ease: RecordFormat("ease", 1, numbers(Ease, _EASE)),
    RecentVotes: RecordFormat("recent-votes", 1, _json_list(RecentVotes, "snapshot by_name")),
    estimates.Skill: RecordFormat("skill", 1, numbers(estimates.Skill, _SKILL)),
    estimates.Learner: RecordFormat("learner", 1, numbers(estimates.Learner, _LEARNER)),
    features.OwnFirstSight: RecordFormat("first-sight-weights", 1, _matrix(features.OwnFirstSight)),
    features.CourseFirstSight: RecordFormat(
        "first-sight-weights", 1, _matrix(features.CourseFirstSight)
    ),
    features.OwnReview: RecordFormat("review-weights", 1, _matrix(features.OwnReview)),
    features.CourseReview: RecordFormat("review-weights", 1, _matrix(features.CourseReview)),
}
STATE = RecordFormat("state", 1, (_encode_state, _decode_state))
CONTRIBUTION = RecordFormat("contribution", 1, (_encode_contribution, _decode_contribution))
_BELIEFS = {FORMATS[kind].name: kind for kind in (features.CourseFirstSight, features.CourseReview)}


def record_name(kind: type, key: str) -> str:
    return f"{FORMATS[kind].name} {key}"
