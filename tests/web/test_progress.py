"""Today, Progress, History, and past attempts."""

from tests.school import SUM, right, terms
from tests.web.browsing import signed_in, text
from tests.web.questions import ANSWERS, ask, item


def test_today_counts_the_work_and_the_days_to_the_exam(school):
    ada = school.person("Ada")
    ada.raw("PATCH", "/courses/maths/settings", json={"exam_date": "2026-03-12"})
    shown = text(signed_in(school, ada).get("/"))
    assert "Monday, 2 Mar 2026" in shown
    assert "10 days to the exam" in shown
    assert "new 1 Start" in shown


def test_today_warns_while_the_minutes_cannot_cover_the_course(school):
    ada = school.person("Ada")
    http = signed_in(school, ada)
    for minutes, warned in ((1, True), (20, False)):
        settings = {"exam_date": "2026-03-03", "daily_minutes": minutes}
        ada.raw("PATCH", "/courses/maths/settings", json=settings)
        shown = text(http.get("/"))
        assert ("a day cannot cover the course" in shown) == warned
        assert (f"about {ada.today('maths').minutes_needed} minutes a day" in shown) == warned


def test_a_finished_day_offers_more_practice(school):
    ada = school.person("Ada")
    attempt = ada.next("maths")
    ada.answer(attempt.id, right(attempt))
    shown = text(signed_in(school, ada).post("/courses/maths/next"))
    assert "Done for today You answered 1 question" in shown
    assert "Go on practising A bit of everything Sums" in shown


def test_a_course_with_no_items_says_so(school):
    school.write({"sum.yaml": None})
    http = signed_in(school, school.person("Ada"))
    assert "No questions yet" in http.get("/").text
    assert http.get("/courses/maths/progress").status_code == 200


def test_a_misconception_leads_to_the_attempt_as_it_was_shown(school, clock):
    ada = school.person("Ada")
    attempt = ada.next("maths")
    a, b = terms(attempt)
    ada.answer(attempt.id, {"answer": str(a * b)})
    school.write({"sum.yaml": SUM.replace("What is", "Work out")})
    clock.advance(days=2)
    http = signed_in(school, ada)
    for path in ("", "/progress"):
        reply = http.get(f"/courses/maths{path}")
        assert "Multiplied instead Open A sum adds its terms." in text(reply)
        assert f'<a href="/attempts/{attempt.id}">2 Mar 2026</a>' in reply.text
    assert 'title="2 Mar 2026: 1 answer"' in reply.text
    assert "2 Mar 2026 sum Sums Incorrect" in text(http.get("/courses/maths/history"))
    assert f"What is {a} + {b}?" in http.get(f"/attempts/{attempt.id}").text


def test_an_item_put_aside_can_be_brought_back(school):
    http = signed_in(school, school.person("Ada"))
    assert "Nothing is due today" in http.post("/courses/maths/items/sum/aside").text
    assert "/items/sum/bring-back" in http.get("/courses/maths/progress").text
    http.post("/courses/maths/items/sum/bring-back")
    assert "Start" in http.get("/").text


def test_a_regraded_choice_keeps_the_options_that_were_shown(school, ada):
    address = ask(ada, "choice")
    options = ada.raw("GET", address).json()["parts"][0]["options"]
    mars = next(option["id"] for option in options if option["text"] == "Mars")
    ada.raw("POST", f"{address}/answer", json={"responses": {"answer": mars}})
    tess = school.person("Tess", "instructor")
    rekeyed = (
        "{type: choice, options: [{text: Mercury}, {text: Venus, correct: true}, {text: Mars}]}"
    )
    school.write({"choice.yaml": item("choice", rekeyed)})
    tess.regrade("maths", "choice", apply=True)
    shown = text(signed_in(school, ada).get(address))
    assert " ".join(o["text"] for o in options).replace("Mars", "Mars Your choice") in shown
    assert "Right answer Venus" in shown


def test_a_void_attempt_says_why_and_does_not_teach_the_old_key(school, ada):
    address = ask(ada, "integer")
    ada.raw("POST", f"{address}/answer", json={"responses": {"answer": "12"}})
    school.write({"integer.yaml": item("integer", ANSWERS["text"])})
    school.person("Tess", "instructor").regrade("maths", "integer", apply=True, void=True)
    shown = text(signed_in(school, ada).get(address))
    assert "Not counted An instructor corrected this question" in shown
    assert "Your answer 12" in shown
    assert "368" not in shown and "secret working" not in shown


def test_a_revision_names_the_topics_that_were_missed(school, ada):
    sitting = ada.start_plan("maths", "weekly")
    assert sitting.gaps == []
    ada.give_up(sitting.attempt.id)
    shown = text(signed_in(school, ada).get(f"/sittings/{sitting.id}"))
    assert "Your gaps so far Rubric 1 of 1 missed" in shown
