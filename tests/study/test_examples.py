import re

import pytest

from drillbook.attempts.rebuild import rebuild
from drillbook.contracts.assignments import NewAssignment
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import NewQuiz
from drillbook.errors import Conflict
from drillbook.store.record_formats import STATE
from drillbook.store.tables.schedule import card, learner_state
from tests.school import ESSAY, SUM, right

HEAD = "id: sum\nkind: exercise\ntopic: sums\nsolution: So it goes.\n"
DRAWN = HEAD + "params: {a: 'randint(1, 999)'}\nprompt: Take <<a>>.\n"
TELLING = {
    "fixed": HEAD + "prompt: 2 + 2?\nanswer: {type: integer, value: 4}",
    "one key": DRAWN + "answer: {type: integer, value: a - a + 7}",
    "three keys": DRAWN + "answer: {type: integer, value: a % 3}",
    "keys within the tolerance": DRAWN + "answer: {type: number, value: 1e6 + a, rtol: 0.01}",
    "one option, with other numbers": DRAWN
    + "answer: {type: choice, options: [{text: <<a>> rises, correct: true}, <<a>> falls]}",
    "one part that never changes": DRAWN
    + "parts:\n- {id: x, answer: {type: integer, value: a}}\n"
    + "- {id: y, answer: {type: integer, value: 5}}",
    "free text": ESSAY.replace("id: essay", "id: sum") + "solution: So it goes.",
}


def test_an_example_is_another_variant_in_full_and_costs_no_marks(school):
    ada = school.person("Ada")
    asked = ada.next("maths")
    assert ada.example_offer(asked.id).model_dump() == {"offered": True, "example": None}
    example = ada.take_example(asked.id)
    total = sum(map(int, re.findall(r"\d{4}", example.prompt)))
    assert str(total) != right(asked)["answer"]
    assert example.solution == f"The total is {total}."
    assert str(total) in example.expected["answer"]
    assert ada.take_example(asked.id) == example
    result = ada.answer(asked.id, right(asked))
    assert (result.status, result.score) == ("correct", 1)
    with pytest.raises(Conflict):
        ada.take_example(ada.another(asked.id).id)


def test_a_helped_pass_is_a_pass_that_returns_sooner_and_rebuilds_alike(school):
    dues = {}
    for name in ("Helped", "Alone"):
        person = school.person(name)
        asked = person.next("maths")
        if name == "Helped":
            person.take_example(asked.id)
            person.hint(asked.id)
        dues[name] = person.answer(asked.id, right(asked)).due.timestamp()
    assert school.clock() + 3600 < dues["Helped"] < dues["Alone"]

    def state(db):
        states = [STATE.unpack(row.packed) | {"agenda ": None} for row in db.find(learner_state)]
        return sorted(db.find(card)), states

    live = school.database.run(state)
    school.database.run(rebuild, "maths")
    assert school.database.run(state) == live


def test_an_example_alone_brings_the_item_back_sooner(school):
    helped, alone = school.person("Helped"), school.person("Alone")
    first, second = helped.next("maths"), alone.next("maths")
    helped.take_example(first.id)
    assert helped.answer(first.id, right(first)).due < alone.answer(second.id, right(second)).due


@pytest.mark.parametrize("text", TELLING.values(), ids=TELLING)
def test_no_example_where_it_would_tell_the_answer(school, text):
    assert school.write({"sum.yaml": text}).changed == ["sum"]
    ada = school.person("Ada")
    asked = ada.next("maths")
    assert not ada.example_offer(asked.id).offered
    with pytest.raises(Conflict):
        ada.take_example(asked.id)


def test_with_four_keys_the_example_never_has_the_learners(school):
    four = SUM.replace("a: randint(1000, 9000)", "a: randint(1000, 1003)")
    school.write({"sum.yaml": four.replace("b: randint(1000, 9000)", "b: 2000")})
    for number in range(8):
        person = school.person(f"Learner {number}")
        asked = person.next("maths")
        assert person.take_example(asked.id).prompt != asked.prompt


def test_no_example_in_or_for_a_quiz(school):
    ada, bo, tess = school.person("Ada"), school.person("Bo"), school.person("Tess", "instructor")
    hers, his = ada.next("maths"), bo.next("maths")
    bo.take_example(his.id)
    times = {"opens": moment(school.clock()), "closes": moment(school.clock() + 3600)}
    quiz = tess.set_quiz("maths", NewQuiz(title="Quiz", items=["sum"], **times))
    on_paper = ada.start_quiz("maths", quiz.id).questions[0].attempt
    for person, asked in ((ada, hers), (ada, on_paper), (bo, his)):
        for call in (person.take_example, person.example_offer):
            with pytest.raises(Conflict):
                call(asked.id)


def test_no_example_in_or_for_an_assignment(school):
    ada, tess = school.person("Ada"), school.person("Tess", "instructor")
    practice = ada.next("maths")
    times = {"opens": moment(school.clock()), "due": moment(school.clock() + 3600)}
    work = tess.set_assignment("maths", NewAssignment(title="Set", items=["sum"], tries=2, **times))
    tried = ada.raw("POST", f"/courses/maths/assignments/{work.id}/questions/sum/attempt").json()
    for id in (practice.id, tried["attempt"]["id"]):
        with pytest.raises(Conflict):
            ada.take_example(id)
