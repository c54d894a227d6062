import ast
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import drillbook
from drillbook.attempts import grades, lifecycle
from drillbook.attempts.work import load
from drillbook.content import Graded, grade_variant
from drillbook.contracts.quizzes import NewQuiz
from drillbook.errors import Conflict
from drillbook.store import Db, attempts
from drillbook.store.catalogue import parsed
from drillbook.store.people import member_by_id
from drillbook.store.tables.attempts import answer, review
from tests.school import ESSAY, SUM, right

SOURCE = Path(drillbook.__file__).parent
OWNED = {"attempt", "answer", "review"}
WRITES = {"insert", "insert_many", "upsert", "update", "delete"}


def tables_written(path):
    """Those of the three that a file names as the target of a write, under whatever alias."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    aliases = {node.asname: node.name for node in nodes if isinstance(node, ast.alias)}

    def name(node):
        word = getattr(node, "attr", None) or getattr(node, "id", "")
        return aliases.get(word, word)

    calls = [node for node in nodes if isinstance(node, ast.Call) and name(node.func) in WRITES]
    return {name(call.args[0]) for call in calls if call.args} & OWNED


def test_only_the_attempts_package_writes_attempts_answers_and_reviews():
    written = {
        path.relative_to(SOURCE).as_posix(): tables
        for path in SOURCE.rglob("*.py")
        if (tables := tables_written(path))
    }
    assert [path for path in written if not path.startswith("attempts/")] == []
    assert [path for path in written if "answer" in written[path]] == ["attempts/grades.py"]


def row(school, attempt):
    return school.database.run(attempts.by_id, attempt.id)


def test_the_state_follows_the_answer_and_the_log_names_who_voided_it(school):
    school.write({"sum.yaml": None, "essay.yaml": ESSAY})
    ada, tess = school.person("Ada"), school.person("Tess", "instructor")
    attempt = ada.next("maths")
    states = [row(school, attempt).state]
    ada.answer(attempt.id, {"answer": "Joins."})
    states.append(row(school, attempt).state)
    ada.mark(attempt.id, {"answer": [True, False]})
    states.append(row(school, attempt).state)
    tess.publish("maths", "essay", ESSAY.replace("is free.]", "is free., It has a zero.]"))
    tess.regrade("maths", "essay", apply=True, void=True)
    assert [*states, row(school, attempt).state] == ["open", "waiting", "graded", "void"]
    log = [(entry.cause, entry.author_id) for entry in school.database.run(Db.find, answer)]
    assert log == [("answer", None), ("self-marked", None), ("void", tess.caller.id)]
    assert school.database.run(Db.find, review) == []


def test_a_grade_is_refused_if_its_attempt_has_changed_since_it_was_read(school, clock):
    ada = school.person("Ada")
    attempt = ada.next("maths")
    work = school.database.run(load, row(school, attempt))
    member = school.database.run(member_by_id, work.attempt.enrolment_id)
    stale = grades.prepare(member, work, "answer", "{}", Graded("correct", 1.0, {}), clock.now)
    ada.hint(attempt.id)
    assert school.database.run(grades.record, member, stale) == {}
    assert ada.attempt(attempt.id).result is None


@pytest.fixture
def handed_in(school):
    """A learner, and her held attempt, graded as wrong."""
    now = datetime.fromtimestamp(school.clock(), UTC)
    tess, ada = school.person("Tess", "instructor"), school.person("Ada")
    new = NewQuiz(title="Quiz", opens=now, closes=now + timedelta(hours=1), items=["sum"])
    attempt = ada.start_quiz("maths", tess.set_quiz("maths", new).id).questions[0].attempt
    hand_in(school, attempt, "1")
    return tess, attempt


def hand_in(school, attempt, text):
    def run(db):
        drafted = lifecycle.store_draft(
            db, attempts.by_id(db, attempt.id), f'{{"answer": "{text}"}}'
        )
        work = load(db, lifecycle.submit(db, drafted, school.clock()))
        if work.attempt.state == "submitted":
            member = member_by_id(db, drafted.enrolment_id)
            graded = grade_variant(parsed(SUM), work.variant, {"answer": text})
            new = grades.prepare(member, work, "answer", drafted.draft, graded, school.clock())
            grades.record(db, member, new)

    school.database.run(run)


def test_a_reopened_attempt_counts_by_its_last_answer_and_keeps_its_log(school, handed_in):
    tess, attempt = handed_in
    reopened = school.database.run(lifecycle.reopen, row(school, attempt))
    assert (reopened.state, tess.attempt(attempt.id).result) == ("open", None)
    hand_in(school, attempt, right(attempt)["answer"])
    assert [entry.score for entry in school.database.run(Db.find, answer)] == [0, 1]
    assert tess.attempt(attempt.id).result.responses == right(attempt)

    work = school.database.run(load, row(school, attempt))
    member = school.database.run(member_by_id, work.attempt.enrolment_id)
    school.database.run(grades.release, member, work)
    assert [counted.score for counted in school.database.run(Db.find, review)] == [1]
    with pytest.raises(Conflict, match="released"):
        school.database.run(lifecycle.reopen, row(school, attempt))


def test_an_unchanged_answer_gets_its_regraded_mark_back(school, handed_in):
    tess, attempt = handed_in
    tess.publish("maths", "sum", SUM.replace("value: a + b", "value: 1"))
    tess.regrade("maths", "sum", apply=True)
    school.database.run(lifecycle.reopen, row(school, attempt))
    hand_in(school, attempt, "1")
    result = tess.attempt(attempt.id).result
    assert (result.score, result.regraded) == (1, True)
