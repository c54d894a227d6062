"""Homework: tries, points, late credit, and what stays hidden until the tries are over."""

import pytest

from drillbook.contracts.base import moment
from drillbook.errors import BadInput, Conflict, NotFound
from tests.classes import new_assignment, release, set_assignment, set_quiz, try_once, write
from tests.school import ESSAY, SUM, right, terms
from tests.web.browsing import signed_in, text

FIXED = """\
id: fixed
kind: exercise
topic: sums
prompt: What is 617 + 617?
hints: [Double six hundred first.]
answer:
  type: integer
  value: 1234
  traps:
    - {value: 380689, misconception: multiplies, feedback: You took the product.}
solution: Doubling gives it.
"""
SECRETS = ("1234", "Doubling gives", "Double six", "took the product", "A sum adds", "multiplies")
EIGHT = SUM.replace("id: sum", "id: eight").replace(
    "a: randint(1000, 9000)", "a: randint(1000, 1007)"
)
EIGHT = EIGHT.replace("b: randint(1000, 9000)", "b: '2000'")


@pytest.fixture
def tess(school):
    school.write({"fixed.yaml": FIXED, "essay.yaml": ESSAY, "eight.yaml": EIGHT})
    return school.person("Tess", "instructor")


@pytest.fixture
def ada(school):
    return school.person("Ada")


def points(learner, assignment):
    mark = learner.assignment("maths", assignment).mark
    return mark.points, mark.out_of


def practise(learner, item):
    """Goes through practice until it asks the item."""
    for _ in range(20):
        attempt = learner.next("maths", ahead=True)
        if attempt.item == item:
            return attempt
        learner.give_up(attempt.id)
    return None


def test_each_try_is_fresh_with_feedback_at_once_and_the_best_counts(tess, ada):
    id = set_assignment(tess, {"item": "sum", "points": 4}, "eight", tries=3)
    first = ada.try_question("maths", id, "sum")
    assert ada.try_question("maths", id, "sum") == first
    assert ada.answer(first.id, {"answer": "(("}).status == "invalid"
    wrong = ada.answer(first.id, {"answer": "1"})
    assert wrong.solution == f"The total is {sum(terms(first))}."
    assert wrong.due
    assert points(ada, id) == (0, 5)
    second = ada.try_question("maths", id, "sum")
    assert second.prompt != first.prompt
    ada.answer(second.id, right(second))
    ada.give_up(ada.try_question("maths", id, "sum").id)
    assert points(ada, id) == (4, 5)
    route = f"/courses/maths/assignments/{id}/questions/sum/attempt"
    assert ada.raw("POST", route).status_code == 409
    (row,) = tess.assignment_results("maths", id).learners
    assert (row.mark.points, row.mark.out_of) == (4, 5)
    assert [each.counts for each in row.questions[0].tries] == [False, True, False]
    with pytest.raises(NotFound):
        ada.try_question("maths", id, "fixed")


def test_late_answers_earn_less_by_when_they_arrive(school, tess, ada):
    items = {"item": "sum", "points": 10}, {"item": "eight", "points": 5}, "fixed"
    id = set_assignment(tess, *items, late_days=2, late_credit=0.6)
    opened_in_time = ada.try_question("maths", id, "sum")
    left_open = ada.try_question("maths", id, "fixed")
    school.clock.advance(days=7)
    try_once(ada, id, "eight", right)
    school.clock.advance(seconds=1)
    ada.answer(opened_in_time.id, right(opened_in_time))
    assert points(ada, id) == (5 + 6, 16)
    school.clock.advance(days=2)
    for refused in (
        lambda: ada.answer(left_open.id, {"answer": "1234"}),
        lambda: ada.give_up(left_open.id),
        lambda: ada.try_question("maths", id, "sum"),
    ):
        with pytest.raises(Conflict, match="has closed"):
            refused()


def test_nothing_is_asked_or_listed_before_the_opening(school, tess, ada):
    id = set_assignment(tess, "sum", opens=moment(school.clock() + 60))
    assert ada.assignment("maths", id).items == []
    with pytest.raises(Conflict, match="not opened"):
        ada.try_question("maths", id, "sum")


def everything(learner, *attempts):
    routes = ["/me/data", *(f"/attempts/{attempt.id}" for attempt in attempts)]
    routes += [f"/courses/maths/{name}" for name in ("today", "gaps", "attempts", "assignments")]
    replies = [learner.raw("GET", route) for route in routes]
    assert {reply.status_code for reply in replies} == {200}
    return " ".join(reply.text for reply in replies)


def test_an_item_with_few_variants_tells_nothing_until_the_tries_are_over(school, tess, ada):
    school.write({"sum.yaml": None, "eight.yaml": None, "essay.yaml": None})
    earlier = ada.next("maths")
    ada.give_up(earlier.id)
    left_open = ada.another(earlier.id)
    id = set_assignment(tess, "fixed", tries=2)
    first = ada.try_question("maths", id, "fixed")
    result = ada.answer(first.id, {"answer": "380689"})
    assert (result.status, result.withheld) == ("incorrect", True)
    second = ada.try_question("maths", id, "fixed")
    assert ada.next("maths", ahead=True) is None
    for refused in (
        lambda: ada.hint(second.id),
        lambda: ada.hint(left_open.id),
        lambda: ada.give_up(left_open.id),
        lambda: ada.answer(left_open.id, {"answer": "1"}),
        lambda: ada.give_up(earlier.id),
        lambda: ada.another(first.id),
        lambda: ada.mark(first.id, {}),
    ):
        with pytest.raises(Conflict):
            refused()
    again = ada.answer(first.id, {"answer": "380689"})
    seen = everything(ada, earlier, first) + result.model_dump_json() + again.model_dump_json()
    assert [secret for secret in SECRETS if secret in seen] == []

    assert ada.give_up(second.id).solution == "Doubling gives it."
    assert ada.attempt(first.id).result.parts["answer"].misconception == "multiplies"
    assert ada.attempt(earlier.id).result
    assert ada.next("maths", ahead=True).item == "fixed"


def test_a_solution_that_was_shown_ends_the_tries_even_if_more_are_given(school, tess, ada):
    bo = school.person("Bo")
    id = set_assignment(tess, "fixed", "sum", tries=1)
    try_once(ada, id, "fixed", "1")
    tess.change_assignment("maths", id, new_assignment(school, "fixed", "sum", tries=3))
    try_once(bo, id, "fixed", "1")
    left_open = bo.try_question("maths", id, "fixed")
    school.clock.advance(days=8)
    assert "Doubling gives" in everything(bo)
    tess.change_assignment("maths", id, new_assignment(school, "fixed", "sum", tries=3))
    for learner in (ada, bo):
        assert [q.tries_left for q in learner.assignment("maths", id).items] == [0, 3]
    with pytest.raises(Conflict, match="no tries left"):
        bo.answer(left_open.id, {"answer": "1234"})


def test_a_limited_item_shows_each_solution_but_cannot_be_looked_up_in_practice(tess, ada):
    id = set_assignment(tess, "eight", "sum", tries=3)
    assert practise(ada, "eight") is None
    assert practise(ada, "sum")
    results = [try_once(ada, id, "eight", "1") for _ in range(3)]
    assert len({result.solution for result in results} - {None}) == 3
    assert practise(ada, "eight")


def test_an_item_is_judged_again_when_it_is_edited(school, tess, ada):
    id = set_assignment(tess, "sum")
    school.write({"sum.yaml": FIXED.replace("id: fixed", "id: sum")})
    assert try_once(ada, id, "sum", "1").withheld


def test_a_part_whose_answer_never_changes_counts_as_few_variants(school, tess):
    school.write({"sum.yaml": SUM.replace("value: a + b", "value: 7")})
    new = new_assignment(school, "sum", "eight", "essay")
    items = tess.set_assignment("maths", new).items
    assert [item.few_variants for item in items] == [True, False, True]


def test_a_close_guess_costs_a_try(school, tess, ada):
    third = "id: third\nkind: exercise\ntopic: sums\nprompt: A third?\n"
    school.write({"third.yaml": third + "answer: {type: number, value: 1/3}\n"})
    id = set_assignment(tess, "third")
    assert try_once(ada, id, "third", "0.33").status == "partial"


def test_staff_mark_free_text(school, tess, ada):
    id = set_assignment(tess, {"item": "essay", "points": 6})
    result = try_once(ada, id, "essay", "It joins.")
    assert (result.status, result.parts["answer"].points) == ("pending", None)
    assert ada.assignment("maths", id).mark.unmarked == 1
    (waiting,) = tess.marking_queue("maths").first
    with pytest.raises(Conflict):
        ada.mark(waiting.attempt.id, {"answer": [True, True]})
    tess.mark_quiz_answer("maths", waiting.attempt.id, {"answer": [True, False]})
    assert points(ada, id) == (3, 6)
    assert "order is free" not in everything(ada)


def test_homework_comes_back_as_a_review(school, tess, ada):
    try_once(ada, set_assignment(tess, "sum"), "sum", right)
    school.clock.advance(days=60)
    assert ada.today("maths").reviews == 1


def test_a_regrade_changes_the_points(school, tess, ada):
    id = set_assignment(tess, {"item": "fixed", "points": 2})
    try_once(ada, id, "fixed", "1235")
    tess.publish("maths", "fixed", FIXED.replace("1234", "1235"))
    tess.regrade("maths", "fixed", apply=True)
    assert tess.assignment_results("maths", id).learners[0].mark.points == 2


def test_homework_goes_on_beside_a_quiz_with_the_same_item_and_does_not_give_it_away(tess, ada):
    id, quiz = set_assignment(tess, "sum"), set_quiz(tess, "sum")
    assert try_once(ada, id, "sum", "1").withheld
    write(ada, quiz)
    with pytest.raises(Conflict, match="in a quiz"):
        try_once(ada, id, "sum", right)
    release(tess, quiz)
    assert try_once(ada, id, "sum", right).solution


@pytest.mark.parametrize(
    ("hours", "message"),
    [
        ({"opens": 5, "due": 4}, "must come after the opening"),
        ({"opens": -5, "due": -4}, "already passed"),
        ({"opens": 0, "due": 4, "late_until": 3}, "late period must end after"),
    ],
)
def test_bad_dates_are_refused(school, tess, hours, message):
    times = {name: moment(school.clock() + 3600 * count) for name, count in hours.items()}
    with pytest.raises(BadInput, match=message):
        set_assignment(tess, "sum", **times)


def test_editing_and_deleting_lose_no_work(school, tess, ada):
    new = new_assignment(school, "sum", "eight", late_days=3)
    id = tess.set_assignment("maths", new).id
    try_once(tess, id, "eight", right)
    school.clock.advance(days=8)
    try_once(ada, id, "sum", right)
    assert points(ada, id) == (0.5, 2)
    with pytest.raises(Conflict, match="worked on sum"):
        tess.change_assignment("maths", id, new.model_copy(update={"items": ["eight"]}))
    with pytest.raises(Conflict, match="would be lost"):
        tess.delete_assignment("maths", id)
    tess.change_assignment("maths", id, new_assignment(school, {"item": "sum", "points": 3}))
    mark = tess.assignment_results("maths", id).learners[0].mark
    assert (mark.points, mark.out_of) == (3, 3)

    tried_by_staff = set_assignment(tess, "fixed")
    try_once(tess, tried_by_staff, "fixed", "1234")
    tess.delete_assignment("maths", tried_by_staff)
    assert try_once(tess, set_assignment(tess, "fixed"), "fixed", "1").withheld


def test_a_blank_part_costs_no_try_and_a_voided_try_is_given_back(school, tess, ada):
    id = set_assignment(tess, "fixed", "sum", tries=1)
    attempt = ada.try_question("maths", id, "fixed")
    assert ada.answer(attempt.id, {}).status == "invalid"
    ada.answer(attempt.id, {"answer": "1"})
    reworded = FIXED[: FIXED.index("prompt:")] + "prompt: Name the sum.\n"
    tess.publish("maths", "fixed", reworded + "answer: {type: text, accept: [total]}\n")
    tess.regrade("maths", "fixed", apply=True, void=True)
    assert points(ada, id) == (0, 1)
    try_once(ada, id, "fixed", "total")
    assert points(ada, id) == (1, 2)


def test_a_solution_that_names_every_variants_answer_waits_for_the_last_try(school):
    item = """
id: parity
kind: recall
topic: sums
params: {n: "randint(1, 40)", word: "['even', 'odd'][n % 2]"}
prompt: What is <<n>> called, by its remainder after halving?
answer: {type: text, accept: [<<word>>]}
solution: Without a remainder a number is even, and with one it is odd.
"""
    school.write({"parity.yaml": item})
    id = set_assignment(school.person("Lee", "instructor"), "parity", tries=2)
    learner = school.person("Kim")
    assert try_once(learner, id, "parity", "prime").solution is None
    assert try_once(learner, id, "parity", "prime").solution


def test_a_hidden_earlier_try_is_not_shown_as_one_to_go_on_with(school):
    lee, kim = school.person("Lee", "instructor"), school.person("Kim")
    id = set_assignment(lee, "sum", days=1)
    attempt = kim.try_question("maths", id, "sum")
    kim.answer(attempt.id, right(attempt))
    school.clock.advance(days=2)
    set_quiz(lee, "sum")
    page = text(signed_in(school, kim).get(f"/attempts/{attempt.id}"))
    assert "earlier answer is hidden" in page and "What you type is kept" not in page
