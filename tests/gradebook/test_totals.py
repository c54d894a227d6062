"""What is part of a total, and how it is weighted."""

import pytest

from drillbook.contracts.activities import ItemPoints
from drillbook.contracts.gradebook import Category
from drillbook.errors import BadInput
from drillbook.store.tables.gradebook import score_change
from tests.classes import member_id, release, set_assignment, set_quiz, try_once, write
from tests.school import right
from tests.web.browsing import signed_in, text


def worth(points):
    return ItemPoints(item="sum", points=points)


def states(learner):
    return [cell.state for cell in learner.my_marks("maths").row.cells]


def total(learner):
    return learner.my_marks("maths").row.total


def test_work_counts_once_it_is_due_and_missing_work_counts_as_nothing(school, tess, ada):
    done = set_assignment(tess, worth(3), days=1)
    set_assignment(tess, worth(1), days=3)
    try_once(ada, done, "sum", right)
    assert (states(ada), total(ada)) == (["not-due", "not-due"], None)
    school.clock.advance(days=2)
    assert (states(ada), total(ada)) == (["counted", "not-due"], 1)
    bo = school.person("Bo")
    school.clock.advance(days=2)
    assert (states(ada), total(ada)) == (["counted", "missing"], 0.75)
    assert states(bo) == ["not-enrolled", "missing"]


def test_an_unreleased_mark_shows_to_staff_alone_and_is_in_no_total(school, tess, ada):
    bo, quiz = school.person("Bo"), set_quiz(tess, "sum")
    for learner, answer in ((ada, right), (bo, "1")):
        write(learner, quiz, answer)
        learner.hand_in("maths", quiz)
    tess.adjust_mark("maths", member_id(tess, "Bo"), quiz, points=0.5, reason="A", comment="Half")
    assert [(r.cells[0].points, r.total) for r in tess.gradebook("maths").rows] == [
        (1, None),
        (0.5, None),
    ]
    hers, his = (p.my_marks("maths").row.model_dump(exclude={"member", "name"}) for p in (ada, bo))
    assert hers == his
    release(tess, quiz)
    assert (total(ada), total(bo)) == (1, 0.5)
    assert "Comment: Half" in text(signed_in(school, bo).get("/courses/maths/marks"))


def test_work_that_waits_for_marks_is_left_out_until_it_has_them(tess, ada):
    quiz = set_quiz(tess, "sum", "essay")
    _, essay = write(ada, quiz, right, "It joins.")
    release(tess, quiz)
    assert (states(ada), total(ada)) == (["unmarked"], None)
    tess.mark_quiz_answer("maths", essay.id, {"answer": [True, False]})
    assert total(ada) == 0.75


def test_categories_weigh_drop_and_leave_out_the_excused(school, tess, ada):
    homework = [set_assignment(tess, worth(10), days=1) for _ in range(4)]
    member = member_id(tess, "Ada")
    for id, points in zip(homework, (2, 6, 9), strict=False):
        tess.adjust_mark("maths", member, id, points=points, reason="On paper.")
    school.clock.advance(days=2)
    exam = set_quiz(tess, "sum")
    write(ada, exam, right)
    release(tess, exam)
    tess.set_categories(
        "maths",
        Category(name="Homework", weight=30, drop_lowest=1, kinds=["assignment"]),
        Category(name="Quizzes", weight=50, kinds=["quiz"]),
        Category(name="Exam", weight=20, drop_lowest=5, activities=[exam]),
    )
    row = ada.my_marks("maths").row
    assert row.dropped == [str(homework[3])]
    assert row.subtotals == [pytest.approx(17 / 30), None, 1]
    assert row.total == pytest.approx((17 + 20) / 50)

    tess.adjust_mark("maths", member, homework[3], excused=True, reason="Ill.")
    assert total(ada) == pytest.approx((30 * 15 / 20 + 20) / 50)
    tess.adjust_mark("maths", member, homework[3], excused=False)
    tess.adjust_mark("maths", member, homework[2], points=None)
    assert total(ada) == pytest.approx((8 + 20) / 50)
    kinds = [change.kind for change in tess.mark_log("maths").changes]
    assert kinds[:4] == ["override-withdrawn", "excusal-withdrawn", "excused", "settings"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"excused": True}, "Give a reason"),
        ({"points": 0}, "Give a reason"),
        ({"points": 2, "reason": "A"}, "out of 1 points"),
        ({"points": 1, "excused": True, "reason": "A"}, "Either"),
    ],
)
def test_a_doubtful_adjustment_is_refused(tess, ada, change, message):
    with pytest.raises(BadInput, match=message):
        tess.adjust_mark("maths", member_id(tess, "Ada"), set_quiz(tess, "sum"), **change)


def test_the_categories_form_keeps_what_was_typed(school, tess):
    quiz, http = set_quiz(tess, "sum"), signed_in(school, tess)
    form = {"name.0": "Tests", "weight.0": "60", "name.2": "tests", "weight.2": "40"}
    form |= {"kind.quiz": "0", f"activity.{quiz}": "2"}
    refused = http.post("/courses/maths/teach/gradebook/categories", data=form)
    assert "same name" in text(refused) and 'value="tests"' in refused.text
    http.post("/courses/maths/teach/gradebook/categories", data=form | {"name.2": "Exam"})
    assert [column.category for column in tess.gradebook_settings("maths").columns] == ["Exam"]


def test_each_change_of_a_score_is_noted_for_whoever_passes_scores_on(school, tess, ada):
    def taken():
        with school.database.transaction() as db:
            columns = [row.column for row in db.find(score_change)]
            db.delete(score_change)
        return columns

    homework = set_assignment(tess, "sum")
    attempt = ada.try_question("maths", homework, "sum")
    ada.answer(attempt.id, right(attempt))
    assert taken() == [str(homework)]
    tess.override_mark("maths", attempt.id, 0, "Copied.")
    assert taken() == [str(homework)]
    tess.adjust_mark("maths", member_id(tess, "Ada"), homework, excused=True, reason="Ill.")
    assert taken() == [str(homework)]
