from concurrent.futures import ThreadPoolExecutor
from math import prod

import pytest

from drillbook.errors import BadInput, Conflict, NotFound
from drillbook.store import Db
from drillbook.store.tables.attempts import answer, report, review
from tests.school import ESSAY, SUM, right, terms


@pytest.fixture
def ada(school):
    return school.person("ada")


def reviews(school):
    return school.database.run(Db.find, review)


def test_the_open_attempt_is_given_again_until_it_is_answered(ada):
    first = ada.next("maths")
    assert ada.next("maths") == first
    assert ada.answer(first.id, right(first)).status == "correct"
    assert ada.next("maths") is None
    assert ada.next("maths", ahead=True).id != first.id


def test_a_result_has_the_solution_and_the_next_review(ada, clock):
    attempt = ada.next("maths")
    result = ada.answer(attempt.id, right(attempt))
    assert (result.score, result.solution) == (1, f"The total is {sum(terms(attempt))}.")
    assert result.due.timestamp() > clock.now + 3600
    assert ada.attempt(attempt.id).result == result


def test_a_trap_is_traced_to_its_misconception(ada):
    attempt = ada.next("maths")
    part = ada.answer(attempt.id, {"answer": str(prod(terms(attempt)))}).parts["answer"]
    assert (part.status, part.misconception) == ("incorrect", "multiplies")
    assert part.correction.text == "A sum adds its terms."
    assert str(sum(terms(attempt))) in part.expected


def test_the_same_answer_counts_once_and_another_is_refused(school, ada, clock):
    attempt = ada.next("maths")
    first = ada.answer(attempt.id, right(attempt))
    clock.advance(days=3)
    assert ada.answer(attempt.id, right(attempt)) == first
    assert (
        ada.raw(
            "POST", f"/attempts/{attempt.id}/answer", json={"responses": {"answer": "1"}}
        ).status_code
        == 409
    )
    assert len(reviews(school)) == 1


def test_simultaneous_posts_store_one_attempt_and_one_review(school, ada):
    with ThreadPoolExecutor(8) as pool:
        attempts = list(pool.map(lambda _: ada.next("maths"), range(8)))
        results = list(pool.map(lambda a: ada.answer(a.id, right(a)), attempts))
    assert len({attempt.id for attempt in attempts}) == 1
    assert results == [results[0]] * 8
    assert len(reviews(school)) == len(school.database.run(Db.find, answer)) == 1


def test_an_invalid_answer_costs_nothing_and_is_kept(school, ada):
    attempt = ada.next("maths")
    result = ada.answer(attempt.id, {"answer": "10 or 11"})
    assert (result.status, result.solution, result.parts["answer"].expected) == (
        "invalid",
        None,
        None,
    )
    assert ada.next("maths").draft == {"answer": "10 or 11"}
    assert reviews(school) == []
    assert ada.answer(attempt.id, right(attempt)).status == "correct"


def test_a_misnamed_part_is_explained(ada):
    with pytest.raises(BadInput, match="The parts are: answer"):
        ada.answer(ada.next("maths").id, {"anwser": "1"})


def test_nothing_fetched_before_answering_holds_the_answer(ada):
    attempt = ada.next("maths")
    fetched = [
        ada.raw("POST", "/courses/maths/next"),
        ada.raw("POST", f"/attempts/{attempt.id}/answer", json={"responses": {"answer": "?"}}),
        ada.raw("POST", f"/attempts/{attempt.id}/another"),
        *(
            ada.raw("GET", path)
            for path in (f"/attempts/{attempt.id}", "/me/data", "/courses/maths/attempts")
        ),
    ]
    for secret in (
        f"{sum(terms(attempt))}.",
        f'"{sum(terms(attempt))}"',
        "seed",
        "The total",
        "multiplies",
        "Carry",
    ):
        assert not [reply.url for reply in fetched if secret in reply.text]


def test_an_edited_and_moved_item_keeps_progress_and_grades_as_shown(school, ada):
    first = ada.next("maths")
    ada.answer(first.id, right(first))
    still_open = ada.next("maths", ahead=True)
    edited = SUM.replace("value: a + b", "value: a + b + 1").replace("What is", "Find")
    school.write({"sum.yaml": None, "moved/total.yml": edited})
    assert ada.attempt(still_open.id).prompt == still_open.prompt
    assert ada.answer(still_open.id, right(still_open)).status == "correct"
    assert ada.next("maths") is None
    assert ada.next("maths", ahead=True).prompt.startswith("Find")


def test_hints_come_one_at_a_time_and_are_counted(school, ada):
    attempt = ada.next("maths")
    assert (attempt.hints, attempt.hints_left) == ([], 2)
    for _ in range(2):
        again = ada.raw("POST", f"/attempts/{attempt.id}/hint?number=1").json()
    assert again["hints"] == ["Start with the units."]
    assert ada.hint(attempt.id).hints_left == 0
    with pytest.raises(Conflict):
        ada.hint(attempt.id)
    ada.answer(attempt.id, right(attempt))
    assert reviews(school)[0].hints == 2


def test_giving_up_is_a_miss_that_shows_the_solution(school, ada):
    attempt = ada.next("maths")
    result = ada.give_up(attempt.id)
    assert (result.status, result.gave_up) == ("incorrect", True)
    assert result.solution.startswith("The total")
    assert ada.give_up(attempt.id) == result
    with pytest.raises(Conflict):
        ada.answer(attempt.id, right(attempt))
    assert [bool(row.gave_up) for row in reviews(school)] == [True]


def test_free_text_is_written_first_and_marked_after(school, ada):
    school.write({"sum.yaml": None, "essay.yaml": ESSAY})
    attempt = ada.next("maths")
    assert "joins" not in attempt.model_dump_json()
    with pytest.raises(BadInput):
        ada.answer(attempt.id, {"answer": {"text": "x", "marks": [True, True]}})
    pending = ada.answer(attempt.id, {"answer": "Putting together."})
    assert (pending.status, len(pending.parts["answer"].points)) == ("pending", 2)
    assert (reviews(school), ada.history("maths").unmarked) == ([], [attempt.id])
    assert ada.next("maths") is None

    marked = ada.mark(attempt.id, {"answer": [True, False]})
    assert (marked.status, marked.score, marked.self_marked) == ("partial", 0.5, True)
    assert ada.mark(attempt.id, {"answer": [True, False]}) == marked
    with pytest.raises(Conflict):
        ada.mark(attempt.id, {"answer": [True, True]})
    assert [(row.score, bool(row.self_marked)) for row in reviews(school)] == [(0.5, True)]
    assert ada.history("maths").unmarked == []


def test_another_like_this_is_a_new_variant(ada):
    attempt = ada.next("maths")
    ada.give_up(attempt.id)
    another = ada.another(attempt.id)
    assert another.item == "sum" and terms(another) != terms(attempt)
    assert ada.another(attempt.id) == another


def test_an_item_that_cannot_be_drawn_does_not_stop_the_rest(school, ada):
    impossible = SUM.replace("id: sum", "id: broken") + "require: [a < 0]\n"
    school.write({"a.yaml": impossible, "b.yaml": "id: [unclosed"})
    assert ada.next("maths").item == "sum"


def test_a_file_is_served_only_once_the_learner_can_see_its_link(school, ada):
    item = SUM.replace("The total", "See ![working](files/key.png). The total")
    item += "data:\n  terms.csv: {term: '[a, b]'}\n"
    school.write({"sum.yaml": item, "files/key.png": b"picture"})
    attempt = ada.next("maths")
    assert ada.download(attempt.id, "terms.csv").split() == [
        b"term",
        *(b"%d" % t for t in terms(attempt)),
    ]
    ada.save_draft(attempt.id, {"answer": "![](files/key.png)"})
    with pytest.raises(NotFound):
        ada.download(attempt.id, "key.png")
    ada.give_up(attempt.id)
    assert ada.download(attempt.id, "key.png") == b"picture"


def test_history_is_paged_newest_first(ada):
    ids = []
    for _ in range(52):
        ids.append(ada.next("maths", ahead=True).id)
        ada.give_up(ids[-1])
    newer = ada.history("maths")
    older = ada.history("maths", newer.before)
    assert [a.id for a in newer.attempts + older.attempts] == ids[::-1]
    assert (len(newer.attempts), older.before) == (50, None)


def test_deleting_an_account_takes_its_answers_and_no_others(school, ada):
    bob = school.person("bob")
    for person in (ada, bob):
        attempt = person.next("maths")
        person.answer(attempt.id, right(attempt))
        person.report(attempt.id, f"From {person.name}")
    data = ada.personal_data()
    assert (len(data.attempts), list(data.reports.values())) == (1, ["From ada"])
    ada.delete_account()
    assert ada.raw("GET", "/me").status_code == 401
    assert [row.attempt_id for row in reviews(school)] == [attempt.id]
    assert [row.message for row in school.database.run(Db.find, report)] == ["From bob"]
