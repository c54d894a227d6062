"""Until the release, nothing that a learner can reach tells a right answer from a wrong one."""

import re

import pytest
from fastapi.routing import iter_route_contexts

from drillbook.errors import Conflict, Forbidden, NotFound
from tests.classes import release, set_quiz, write
from tests.school import COURSE, SUM, right, terms
from tests.web.browsing import signed_in

PLAN = "plans: {weekly: {title: Weekly, phases: [{title: All, minutes: 5, choose: [{count: 1}]}]}}"
FIXED = """\
id: fixed
kind: exercise
topic: sums
prompt: What is a third of two?
hints: [A secret hint.]
answer:
  type: number
  value: 2 / 3
  traps: [{value: 6, misconception: multiplies}]
solution: A secret working, with ![a sketch](files/sketch.png).
"""


@pytest.fixture
def tess(school):
    files = {"course.yaml": COURSE + PLAN, "fixed.yaml": FIXED, "files/sketch.png": b"picture"}
    school.write(files)
    return school.person("Tess", "instructor")


@pytest.fixture
def ada(school):
    return school.person("Ada")


def everything(school, learner, quiz, attempt):
    """What each GET route, of the API and of the pages, gives this learner."""
    browser, found = signed_in(school, learner), {}
    headers = {"Authorization": f"Bearer {learner.token}"}
    for route in iter_route_contexts(school.app.routes):
        if "GET" in (route.methods or ()) and route.path not in ("/openapi.json", "/docs"):
            path = re.sub(r"\{course(_id)?\}", "maths", route.path)
            path = re.sub(r"\{(item|name)\}", "fixed", path).replace("{name:path}", "sketch.png")
            path = re.sub(r"\{\w+\}", str(quiz if "/quizzes/" in path else attempt), path)
            reply = browser.get(path, headers=headers)
            found[route.path] = (reply.status_code, reply.text)
    return found


@pytest.mark.parametrize("stage", ["writing", "handed in", "closed"])
def test_right_and_wrong_papers_look_alike_on_every_route(school, tess, clock, stage):
    quiz, papers = set_quiz(tess, "fixed"), {}
    for name, answer in (("Learner A", "0.6667"), ("Learner B", "6.0000")):
        learner = school.person(name)
        papers[learner] = write(learner, quiz, answer)[0].id, answer
        if stage == "handed in":
            learner.hand_in("maths", quiz)
    if stage == "closed":
        clock.advance(days=1)
        assert [row.marks[0].points for row in tess.gradebook("maths").rows] == [1, 0]

    def seen(learner):
        attempt, answer = papers[learner]
        own = rf'{answer}|{learner.name}|(?<="id":)\d+|(?<="id": )\d+|(?<="member":)\d+'
        own += r"|(?:(?<=attempts/)|(?<=tokens/)|(?<=\bq)|(?<=quiz-)|(?<=notes-)|(?<=keep=\"))\d+"
        own += r'|name="(?:form_id|status\.[\w.]+)" value="[^"]*"'
        routes = everything(school, learner, quiz, attempt)
        return {
            path: (status, re.sub(own, "", body))
            for path, (status, body) in routes.items()
            if status == 200
        }

    first, second = map(seen, papers)
    assert first == second
    assert len(first) > 20
    assert not [path for path, (_, body) in first.items() if re.search("A secret|picture$", body)]

    release(tess, quiz)
    first, second = map(seen, papers)
    assert "A secret working" in first["/api/v1/attempts/{id}"][1]
    assert first["/api/v1/attempts/{id}/files/{name:path}"] == (200, "picture")
    assert first["/api/v1/courses/{course}/gaps"] != second["/api/v1/courses/{course}/gaps"]


@pytest.mark.parametrize("handed_in", [False, True])
def test_no_practice_step_works_on_a_quiz_question(school, tess, ada, handed_in):
    quiz = set_quiz(tess, "fixed")
    id = write(ada, quiz, "1")[0].id
    if handed_in:
        ada.hand_in("maths", quiz)
    for step in (ada.hint, ada.give_up, ada.another):
        with pytest.raises(Conflict):
            step(id)
    for step in (ada.answer, ada.save_draft):
        with pytest.raises(Conflict):
            step(id, {"answer": "1"})
    with pytest.raises(Conflict):
        ada.mark(id, {})
    with pytest.raises(NotFound):
        ada.download(id, "sketch.png")
    for step in ("answer", "give-up", "hints/1", "another", "marks", "draft"):
        reply = signed_in(school, ada).post(f"/attempts/{id}/{step}", data={"r.answer": "1"})
        assert (reply.status_code, "A secret" in reply.text) == (409, False)


def test_the_grading_api_does_not_grade_the_bank_for_a_learner(tess, ada):
    request = {"course": "maths", "item": "fixed", "seed": 1}
    assert ada.raw("POST", "/render", json=request).status_code == 403
    request["responses"] = {"answer": "2/3"}
    assert ada.raw("POST", "/grade", json=request).status_code == 403
    batch = ada.raw("POST", "/grade/batch", json={"requests": [request]})
    assert batch.json()["results"][0]["status"] == "error"
    with pytest.raises(Forbidden):
        ada.item_analysis("maths", "fixed")


def test_a_remark_on_rounding_does_not_depend_on_being_right(tess, ada):
    quiz, remarks = set_quiz(tess, "fixed"), []
    for answer in ("0.67", "0.12"):
        write(ada, quiz, answer)
        (question,) = ada.paper("maths", quiz).questions
        remarks.append((question.problems, question.cautions))
    assert remarks[0] == remarks[1]
    assert "three significant digits" in remarks[0][1]["answer"]


def test_practice_leaves_a_quizs_items_alone_from_its_opening_to_its_release(
    school, tess, ada, clock
):
    school.write({"sum.yaml": None})
    quiz = set_quiz(tess, "fixed", opens_in=5)
    earlier = ada.next("maths").id
    assert "A secret working" in ada.give_up(earlier).solution
    waiting = [ada.another(earlier).id, ada.next("maths", ahead=True).id]
    waiting.append(ada.start_plan("maths", "weekly").attempt.id)

    for minutes in (5, 120):  # open, then closed but not released
        clock.advance(minutes=minutes)
        assert ada.next("maths", ahead=True) is None
        assert ada.next("maths", ahead=True, topic="sums") is None
        assert ada.start_plan("maths", "weekly").attempt is None
        for id in (earlier, *waiting):
            for step in (ada.give_up, ada.hint, ada.another):
                with pytest.raises(Conflict):
                    step(id)
            with pytest.raises(Conflict):
                ada.answer(id, {"answer": "2/3"})
        found = everything(school, ada, quiz, earlier)
        assert not [path for path, (_, body) in found.items() if "A secret" in body]

    tess.release_quiz("maths", quiz)
    assert ada.attempt(earlier).result.gave_up
    assert ada.next("maths", ahead=True).item == "fixed"


def test_releasing_one_quiz_does_not_give_away_another_with_the_same_item(tess, ada):
    first, second = set_quiz(tess, "fixed"), set_quiz(tess, "fixed")
    write(ada, first, "1")
    release(tess, first)
    (question,) = ada.paper("maths", first).questions
    assert (question.answered, question.attempt.result) == (True, None)
    release(tess, second)
    assert ada.paper("maths", first).questions[0].attempt.result.status == "incorrect"


def test_a_quiz_avoids_the_numbers_that_a_learner_has_practised(school, tess, ada):
    few = SUM.replace("a: randint(1000, 9000)", "a: randint(1000, 1001)")
    school.write({"sum.yaml": few.replace("randint(1000, 9000)", "2000"), "fixed.yaml": None})
    practised = ada.next("maths")
    ada.answer(practised.id, right(practised))
    assert terms(write(ada, set_quiz(tess, "sum"))[0]) != terms(practised)
