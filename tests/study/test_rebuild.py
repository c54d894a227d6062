"""Whatever has happened in a course, a rebuild gives the schedules that were live."""

import random

import pytest
from typer.testing import CliRunner

from drillbook.attempts import folding
from drillbook.attempts.rebuild import rebuild
from drillbook.cli.evaluate import app
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import NewQuiz
from drillbook.scheduling import Agenda, day_of, repair
from drillbook.store import Db
from drillbook.store.record_formats import FORMATS, STATE
from drillbook.store.tables import schedule as tables
from drillbook.store.tables.attempts import review
from tests.school import ESSAY, SUM, terms

SUMS = [f"sum-{letter}" for letter in "abcd"]


class Term:
    """Things that happen in a course, each with choices made by `rng`."""

    def __init__(self, school, rng):
        self.school, self.rng = school, rng
        files = {f"{name}.yaml": SUM.replace("id: sum", f"id: {name}") for name in SUMS}
        files |= {f"essay-{n}.yaml": ESSAY.replace("id: essay", f"id: essay-{n}") for n in "ab"}
        school.write(files | {"sum.yaml": None})
        self.tess = school.person("tess", "instructor")
        self.learners = [school.person(name) for name in ("ada", "bob")]
        self.off_by = dict.fromkeys(SUMS, 0)

    def response(self, attempt):
        if attempt.item not in SUMS:
            return {"answer": "Joining."}
        a, b = terms(attempt)
        return {"answer": str(self.rng.choice([a + b, a + b, a + b + 1, a * b]))}

    def marks(self):
        return {"answer": [self.rng.random() < 0.7, self.rng.random() < 0.7]}

    def answer(self):
        learner = self.rng.choice(self.learners)
        attempt = learner.next("maths", ahead=True)
        self.school.clock.advance(seconds=self.rng.choice([0, 40, 200]))
        if attempt.item in SUMS and self.rng.random() < 0.2:
            learner.hint(attempt.id)
        learner.answer(attempt.id, self.response(attempt))

    def self_mark(self):
        learner = self.rng.choice(self.learners)
        for attempt in learner.history("maths").unmarked[:1]:
            learner.mark(attempt, self.marks())

    def wait(self):
        self.school.clock.advance(days=self.rng.choice([1, 2, 6]))
        self.rng.choice(self.learners).next("maths")

    def quiz(self):
        now, learner = self.school.clock(), self.rng.choice(self.learners)
        items = [self.rng.choice(SUMS), "essay-a"]
        new = NewQuiz(title="Quiz", items=items, opens=moment(now), closes=moment(now + 600))
        quiz = self.tess.set_quiz("maths", new).id
        asked = {q.attempt.item: q.attempt for q in learner.start_quiz("maths", quiz).questions}
        learner.save_answers("maths", quiz, {a.id: self.response(a) for a in asked.values()})
        learner.hand_in("maths", quiz)
        self.school.clock.advance(minutes=15)
        self.tess.mark_quiz_answer("maths", asked["essay-a"].id, self.marks())
        self.rng.choice([self.answer, self.wait])()
        self.tess.release_quiz("maths", quiz)
        self.tess.mark_quiz_answer("maths", asked["essay-a"].id, self.marks())

    def regrade(self, void=False):
        name = self.rng.choice(SUMS)
        self.off_by[name] ^= 1
        text = SUM.replace("id: sum", f"id: {name}")
        key = f"value: a + b + {self.off_by[name]}"
        if not void:
            self.tess.publish("maths", name, text.replace("value: a + b", key))
        self.tess.regrade("maths", name, apply=True, void=void)

    def void(self):
        self.regrade(void=True)

    def fold(self):
        self.school.database.run(folding.fold, "maths")

    def state(self):
        """What learners are told, and all that is stored but the results of searches."""
        find = lambda table: self.school.database.run(Db.find, table)  # noqa: E731
        own = {
            (row.enrolment_id, name): packed
            for row in find(tables.learner_state)
            for name, packed in STATE.unpack(row.packed).items()
        }
        for key in [key for key in own if key[1] == "agenda "]:
            own[key] = FORMATS[Agenda].unpack(own[key])
            own[key].turn_to(day_of(self.school.clock(), "UTC"))
            own[key].forget_searches()
        own = {key: record for key, record in own.items() if key[1] != "coverage "}
        told = [(each.today("maths"), each.gaps("maths")) for each in self.learners]
        unfolded = sorted((row.enrolment_id, row.packed) for row in find(tables.contribution))
        return told, own, find(tables.card), find(tables.course_record), unfolded


@pytest.mark.parametrize("seed", range(2))
def test_a_rebuild_equals_the_live_state(school, database_url, monkeypatch, seed):
    monkeypatch.setenv("DRILLBOOK_DATABASE_URL", database_url)
    # Half the terms are repaired in the way of long histories.
    monkeypatch.setattr(repair, "SHORT_HISTORY", 100 if seed % 2 else 0)
    rng = random.Random(seed)
    term = Term(school, rng)
    steps = [term.answer] * 24 + [term.self_mark, term.wait, term.fold] * 3
    steps += [term.quiz, term.regrade, term.regrade, term.void]
    for _ in range(2):
        for step in rng.sample(steps, len(steps)):
            step()
        live, count = term.state(), len(school.database.run(Db.find, review))
        school.database.run(Db.delete, tables.card)
        printed = CliRunner().invoke(app, ["rebuild"], catch_exceptions=False).output
        assert printed == f"maths: rebuilt from {count} answers\n"
        assert term.state() == live
    kinds = {event.kind for event in school.database.run(Db.find, tables.schedule_event)}
    assert kinds == {"deferral", "regrade"}


def test_answers_that_follow_a_void_of_the_latest_keep_their_order(school):
    term = Term(school, random.Random(0))
    ada = term.learners[0]
    for _ in range(2):
        attempt = next(a for a in iter(lambda: _answered(term, ada), None) if a.item == "sum-a")
        for _ in range(2):
            again = ada.another(attempt.id)
            ada.answer(again.id, term.response(again))
        term.tess.regrade("maths", "sum-a", apply=True, void=True)
    term.answer(), term.answer()
    live = term.state()
    school.database.run(rebuild, "maths")
    assert term.state() == live


def _answered(term, learner):
    attempt = learner.next("maths", ahead=True)
    learner.answer(attempt.id, term.response(attempt))
    return attempt
