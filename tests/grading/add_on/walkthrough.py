"""The type `weekday` in use. `test_adding_a_type` runs this where the add-on is installed."""

from tests.classes import release, set_quiz, write
from tests.content.items import problems
from tests.web.browsing import signed_in, text

BODY = """\
params: {n: 9}
prompt: Which day comes <<n>> days after a Monday?
answer: {type: weekday, value: n + 1}
"""
MISKEYED = f"id: sum\nkind: exercise\ntopic: sums\n{BODY}"


def test_practice_a_quiz_and_a_regrade(school):
    school.write({"sum.yaml": MISKEYED})
    tess, ada, bo = school.person("Tess", "instructor"), school.person("Ada"), school.person("Bo")
    attempt = ada.next("maths")
    assert attempt.parts[0].days[0] == "Mon"
    http, address = signed_in(school, ada), f"/attempts/{attempt.id}"
    assert 'name="r.answer.day"' in http.get(address).text
    shown = text(http.post(f"{address}/answer", data={"r.answer.day": "Wed"}))
    assert "Your answer Wed Right answer Thu" in shown

    quiz = set_quiz(tess, "sum")
    write(bo, quiz, "Someday")
    assert bo.paper("maths", quiz).questions[0].problems == {"answer": "Name a day."}
    (sat,) = write(bo, quiz, "Wed")
    release(tess, quiz)
    assert bo.attempt(sat.id).result.score == 0

    tess.publish("maths", "sum", MISKEYED.replace("n + 1", "n"))
    tess.regrade("maths", "sum", apply=True)
    assert ada.attempt(attempt.id).result.score == bo.attempt(sat.id).result.score == 1
    assert tess.item_analysis("maths", "sum").parts[0].unexplained == 0
    assert "type `weekday`" in str(tess.export_report("maths", "moodle-xml", 1).skipped)


def test_check():
    assert problems(BODY) == []
    assert "`m` is not defined" in problems(BODY.replace("n + 1", "m"))[0].message
    assert "Did you mean `value`?" in problems(BODY.replace("value", "valeu"))[0].message
