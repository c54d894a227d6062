"""Stored schedules outlive any renaming or reordering in the scheduler's code."""

import json
import sqlite3
from contextlib import closing
from dataclasses import asdict, make_dataclass
from pathlib import Path

import pytest

from drillbook.attempts.rebuild import rebuild
from drillbook.scheduling import Agenda, Card, Evidence, recall
from drillbook.scheduling.model.estimates import Learner, Skill, ease, item_name
from drillbook.scheduling.model.recall import observe
from drillbook.scheduling.queue.agenda import OpenRetest
from drillbook.scheduling.queue.syllabus import Coverage
from drillbook.store import open_database
from drillbook.store.people import member_by_id, members
from drillbook.store.record_formats import FORMATS, numbers
from drillbook.store.schedule import StoredRecords
from tests.store.test_formats import load, migrate_on_postgres

RELEASED = json.loads(Path(__file__).with_name("first_release_schedule.json").read_text())
"""What the first release read from its kept database, for the enrolment with id 2."""


@pytest.fixture(params=["sqlite", "postgres"])
def released_url(request, tmp_path):
    """A database as the first release left it."""
    load("0001", tmp_path / "kept.db")
    kept = f"sqlite:///{tmp_path / 'kept.db'}"
    if request.param == "sqlite":
        yield kept
        return
    with request.getfixturevalue("postgres").database("template0") as url:
        migrate_on_postgres("0001", kept, url)
        yield url


def test_a_released_schedule_keeps_every_field_due_day_and_prediction(released_url):
    def check(db):
        records = StoredRecords(db, next(each for each in members(db, "maths") if each.id == 2))
        item, day, coverage = RELEASED["item"], RELEASED["day"], records.own(Coverage)
        found = {
            "card": records.card(item),
            "skill": records.own(Skill, "sums"),
            "learner": records.own(Learner),
            "ease": ease(records, item_name(item)),
            "agenda": records.own(Agenda),
        }
        found = {name: asdict(record) for name, record in found.items()}
        found["agenda"]["retests"] = {n: r._asdict() for n, r in found["agenda"]["retests"].items()}
        assert found == {name: RELEASED[name] for name in found}
        assert [coverage.seen, coverage.passed, coverage.aside] == RELEASED["masks"]
        cards = sorted(records.cards().items())
        assert [[id, card.due_day, pytest.approx(recall(card, day))] for id, card in cards] == (
            RELEASED["cards"]
        )
        # A review and a first sight, which rest on the order of the stored weights.
        predictions = [
            observe(records, id, "sums", day, Evidence.of_score(1)) for id in (item, 999)
        ]
        assert predictions == pytest.approx(RELEASED["predictions"], rel=1e-9)

    with closing(open_database(released_url)) as database:
        database.run(check)


def test_an_answer_that_waited_for_marks_in_a_released_database_survives_a_rebuild(tmp_path):
    load("0001", tmp_path / "kept.db")
    with closing(sqlite3.connect(tmp_path / "kept.db")) as kept, kept:
        # Undo the one self-mark, as if it had not been given yet.
        ((id, member, item),) = kept.execute(
            "SELECT attempt_id, enrolment_id, item_id FROM review WHERE self_marked"
        )
        kept.execute("DELETE FROM review WHERE item_id = ? AND enrolment_id = ?", [item, member])
        kept.execute("DELETE FROM answer WHERE attempt_id = ? AND number > 0", [id])
        kept.execute("UPDATE attempt SET slot = 'unmarked:' || id WHERE id = ?", [id])
    with closing(open_database(f"sqlite:///{tmp_path / 'kept.db'}")) as database:
        database.run(rebuild, "maths")
        card = database.run(lambda db: StoredRecords(db, member_by_id(db, member)).card(item))
    assert card.days == 0 and card.due_day == card.asked_day + 1 > 1


def test_a_retest_is_read_in_its_released_order():
    stored = b'\x01[1,0.0,0,0,0.0,1.0,[],[],[],{"m":[1,2,3,4,5,6,7]},null,[],"",[]]'
    agenda = FORMATS[Agenda].unpack(stored)
    assert agenda.retests == {
        "m": OpenRetest(source=1, shown_day=2, passes=3, due_day=4, after=5, tries=6, passed_day=7)
    }
    assert FORMATS[Agenda].pack(agenda) == stored


def test_a_renamed_class_with_reordered_fields_reads_the_same_values():
    before = make_dataclass("Before", ["votes", "weight", "voters"])
    after = make_dataclass("After", ["voters", "votes", "weight"])
    (encode, _), (_, decode) = (numbers(c, "votes:d weight:d voters:i") for c in (before, after))
    assert decode(encode(before(0.5, 2.0, 3))) == after(votes=0.5, weight=2.0, voters=3)


def test_a_field_or_a_version_that_the_format_does_not_know_is_an_error():
    with pytest.raises(ValueError, match="total"):
        numbers(make_dataclass("Renamed", ["total", "weight"]), "votes:d weight:d")
    with pytest.raises(ValueError, match="version 2"):
        FORMATS[Card].unpack(b"\x02" + FORMATS[Card].pack(Card())[1:])
