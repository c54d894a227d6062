"""Reports on a class, against what its learners are known to have done."""

import statistics

import pytest

from drillbook.reports import sample
from tests.classes import member_id, release, set_quiz, write
from tests.school import ESSAY, SUM, right, terms
from tests.web.browsing import signed_in, text
from tests.web.questions import FILES


@pytest.fixture
def tess(school):
    school.write(FILES)
    return school.person("Tess", "instructor")


def give(learner, topic, response, seconds=10):
    attempt = learner.next("maths", ahead=True, topic=topic)
    learner.school.clock.advance(seconds=seconds)
    responses = response(attempt) if callable(response) else {"answer": response}
    learner.answer(attempt.id, responses)
    return attempt


def option(words):
    return lambda a: {"answer": next(o.id for o in a.parts[0].options if o.text == words)}


def product(attempt):
    a, b = terms(attempt)
    return {"answer": str(a * b)}


def learners(school, count):
    return [school.person(f"Learner {number}") for number in range(count)]


def test_an_item_that_only_the_weak_pass_is_flagged_with_its_figures(school, tess):
    strong = [0, 0, 0, 0, 1, 1, 1, 1, 1]
    passes = [1, 1, 1, 0, 1, 0, 0, 0, 0]
    for number, learner in enumerate(learners(school, 9)):
        give(learner, "integer", "368" if strong[number] else "1")
        give(learner, "choice", option("Mercury" if passes[number] else "Venus"), 10 * number)
    give(tess, "choice", option("Mars"))

    found = tess.item_analysis("maths", "choice")
    figures = found.figures
    assert (figures.answers, figures.learners, figures.seconds) == (9, 9, 40)
    assert figures.score == pytest.approx(4 / 9)
    assert figures.discrimination == pytest.approx(statistics.correlation(strong, passes))
    assert figures.flags == ["strong-learners-miss"]
    assert [(o.text, o.chosen, o.shown, o.right) for o in found.parts[0].options] == [
        ("Venus", 5, 9, 0),
        ("Mercury", 4, 9, 9),
        ("Mars", 0, 9, 0),
    ]
    assert figures in tess.item_figures("maths").items[:2]
    page = text(signed_in(school, tess).get("/courses/maths/teach/analysis/choice"))
    assert "its key may be wrong" in page
    assert "9 answers" in page


def test_wrong_answers_that_no_trap_explains_are_gathered(school, tess):
    def doubled(attempt):
        return {"answer": str(2 * sum(terms(attempt)))}

    for learner, response in zip(
        learners(school, 6), [doubled] * 4 + [product, right], strict=True
    ):
        give(learner, "sums", response)
    (part,) = tess.item_analysis("maths", "sum").parts
    assert part.unexplained == 4
    assert [(wrong.text, wrong.learners) for wrong in part.frequent] == [("answer * 2", 4)]


def test_a_value_that_makes_an_item_harder_is_named(school, tess):
    school.write({"sum.yaml": SUM.replace("a: randint(1000, 9000)", "a: choice([1000, 9999])")})
    ada, drawn = school.person("Ada"), []
    while min(drawn.count(1000), drawn.count(9999)) < 8:
        drawn += terms(give(ada, "sums", lambda a: right(a) if 1000 in terms(a) else product(a)))[
            :1
        ]
    bands = tess.item_analysis("maths", "sum").parameters["a"]
    assert [(b.values, b.answers, b.harder) for b in bands] == [
        ("1000", drawn.count(1000), False),
        ("9999", drawn.count(9999), True),
    ]


def test_every_answer_type_can_be_analysed_even_if_a_quiz_could_not_read_it(school, tess):
    names = [name.removesuffix(".yaml") for name in FILES if name != "course.yaml"]
    quiz = set_quiz(tess, *names)

    def nonsense(attempt):
        return {p.id: {"?": "?"} if p.type == "match" else "(?" for p in attempt.parts}

    for learner in learners(school, 2):
        write(learner, quiz, *[nonsense] * len(names))
    release(tess, quiz)
    for name in set(names) - {"rubric"}:
        assert tess.item_analysis("maths", name).figures.flags == ["everyone-misses"]


def test_the_overview_counts_misconceptions_that_are_still_held(school, tess, clock):
    ada, bo, cy = learners(school, 3)
    for learner in (ada, bo, bo, cy):
        give(learner, "sums", product)
    give(ada, "number", "4")
    for _ in range(2):
        clock.advance(days=2)
        give(cy, "sums", right)
    overview = tess.overview("maths")
    common = [(m.id, m.learners, m.answers) for m in overview.misconceptions]
    assert common == [("multiplies", 2, 4), ("inverts", 1, 1)]
    sums = next(topic.graded for topic in overview.topics if topic.id == "sums")
    assert (sums.answers, sums.score) == (6, pytest.approx(1 / 3))


def test_those_away_for_a_week_are_listed_the_latest_first(school, tess, clock):
    early, late, steady, _never = learners(school, 4)
    for learner, days in ((early, 1), (late, 8), (steady, 0)):
        give(learner, "sums", right)
        clock.advance(days=days)
    school.person("Just joined")
    overview = tess.overview("maths")
    assert [p.name for p in overview.first_absent] == ["Learner 1", "Learner 0", "Learner 3"]
    assert (overview.learners, overview.active) == (5, 1)


def test_self_marked_answers_stay_apart_from_graded_ones(school, tess):
    school.write({"sum.yaml": None, "essay.yaml": ESSAY})
    ada = school.person("Ada")
    ada.mark(give(ada, "sums", "Words").id, {"answer": [True, True]})
    quiz = set_quiz(tess, "essay")
    (attempt,) = write(ada, quiz, "Words")
    release(tess, quiz)
    tess.mark_quiz_answer("maths", attempt.id, {"answer": [True, False]})

    topic = next(topic for topic in tess.overview("maths").topics if topic.id == "sums")
    for scores in (topic, tess.learners_by_topic("maths").learners[0].topics["sums"]):
        assert (scores.graded.answers, scores.graded.score) == (1, 0.5)
        assert (scores.self_marked.answers, scores.self_marked.score) == (1, 1)
    found = tess.item_analysis("maths", "essay")
    assert (found.examined, found.figures.score, found.figures.self_marked.score) == (1, 0.5, 1)


def test_an_item_failed_again_and_again_is_flagged_until_it_is_passed(school, tess, clock):
    ada = school.person("Ada")
    for misses in range(1, 5):
        give(ada, "sums", product)
        assert tess.overview("maths").flagged == (misses == 4)
    (item,) = tess.overview("maths").first_flagged
    assert (item.item, item.stuck, item.flags) == ("sum", 1, ["failed-again-and-again"])
    clock.advance(days=1)
    give(ada, "sums", right)
    assert tess.overview("maths").flagged == 0


def test_a_report_flags_its_item_until_it_is_resolved(school, tess):
    ada = school.person("Ada")
    attempt = ada.next("maths", topic="sums", ahead=True)
    ada.report(attempt.id, "The key is off.")
    assert tess.overview("maths").first_flagged[0].flags == ["reported"]
    tess.resolve_report("maths", attempt.id)
    (report,) = tess.item_analysis("maths", "sum").reports
    assert (report.name, report.message, report.resolved) == ("Ada", "The key is off.", True)
    assert tess.overview("maths").flagged == 0


def test_a_large_class_is_sampled_and_says_so(school, tess, monkeypatch):
    for learner in learners(school, 4):
        for response in (product, right, right):
            give(learner, "sums", response)
    assert tess.overview("maths").basis.complete
    monkeypatch.setattr(sample, "MAX_LEARNERS", 2)
    monkeypatch.setattr(sample, "MAX_ANSWERS", 4)
    found = tess.item_analysis("maths", "sum")
    assert (found.basis.learners, found.basis.answers, found.figures.score) == (2, 4, 1)
    assert "From a sample: the latest 4 answers of 2 learners" in text(
        signed_in(school, tess).get("/courses/maths/teach")
    )
    assert (
        tess.member("maths", member_id(tess, "Learner 3")).gaps.misconceptions[0].times_shown == 1
    )
