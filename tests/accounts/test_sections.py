"""Sections, from a roster and by hand, and the reports that keep to one."""

import pytest

from drillbook.errors import BadInput, Conflict, NotFound
from drillbook.store.catalogue import touch
from drillbook.store.tables.activities import section_dates
from tests.classes import member_id, set_assignment, set_quiz, try_once, write
from tests.school import ESSAY, right
from tests.web.browsing import signed_in, text

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (7)
    Points Possible,,,,,10
"Park, Ada",11,0042,apark,Lab 10,
"Li, Bo",12,0043,bli,Lab 2 and Lecture,
"Ng, Cy",13,0044,cng,lab  10,
"Student, Test",14,,,"Lab 10, Lab 2, and Lecture",
"""
MOODLE = """\
"First name","Last name","Email address",Groups
Ada,Park,ada@example.org,"Lab 2, Project 1"
Bo,Li,bo@example.org,
"""


def placed(tess):
    return {p.name: p.section for p in tess.members("maths").people if p.role == "learner"}


def test_canvas_sections_are_read(tess):
    tess.enrol("maths", CANVAS.encode())
    assert placed(tess) == {
        "Park, Ada": "Lab 10",
        "Li, Bo": "Lab 2 and Lecture",
        "Ng, Cy": "Lab 10",
    }
    listed = [(section.name, section.learners) for section in tess.sections("maths")]
    assert listed == [("Lab 2 and Lecture", 1), ("Lab 10", 2)]


def test_a_later_roster_moves_people_and_an_empty_cell_does_not(tess):
    tess.enrol("maths", MOODLE.encode())
    assert placed(tess) == {"Ada Park": "Lab 2, Project 1", "Bo Li": None}
    tess.enrol("maths", b"Name,Email,Group\nAda Park,ada@example.org,\nBo Li,bo@example.org,3")
    assert placed(tess) == {"Ada Park": "Lab 2, Project 1", "Bo Li": "3"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Ada,1,A\nAda,1,B", "Line 3.*another section"),
        ("Ada,1," + "x" * 256, "Line 2.*section's name"),
        ("\n".join(f"P{n},{n + 1},S{n}" for n in range(501)), "at most 500"),
    ],
    ids=["two sections", "long", "many"],
)
def test_a_roster_with_doubtful_sections_enrols_nobody(tess, rows, message):
    with pytest.raises(BadInput, match=message):
        tess.enrol("maths", f"Name,Student ID,Section\n{rows}".encode())
    assert (placed(tess), tess.sections("maths")) == ({}, [])


@pytest.mark.parametrize(
    ("heading", "word", "role"),
    [
        ("Role", "TA", "assistant"),
        ("Roles", "Non-editing teacher", "assistant"),
        ("Role", "Teacher", "instructor"),
        ("role1", "teacher", "assistant"),
        ("role1", "editingteacher", "instructor"),
    ],
)
def test_a_platforms_word_for_a_role_is_read(tess, heading, word, role):
    (added,) = tess.enrol("maths", f"username,email,{heading}\nkim,kim@example.org,{word}".encode())
    assert added.role == role


def test_sections_are_kept_by_hand(school, tess, otto):
    school.person("Ada")
    ada, lab = member_id(tess, "Ada"), tess.add_section("maths", " Lab ").id
    with pytest.raises(Conflict, match="already"):
        tess.add_section("maths", "LAB")
    with pytest.raises(BadInput):
        tess.add_section("maths", " ")
    foreign = otto.add_section("other", "Lab").id
    for misuse in (
        lambda: tess.change_member("maths", ada, section_id=foreign),
        lambda: tess.delete_section("maths", foreign),
        lambda: tess.overview("maths", section=foreign),
    ):
        with pytest.raises(NotFound):
            misuse()
    tess.change_member("maths", ada, section_id=lab)
    tess.rename_section("maths", lab, "LAB")
    assert tess.change_member("maths", ada, name="Ada P").section == "LAB"
    with pytest.raises(Conflict, match="has learners"):
        tess.delete_section("maths", lab)
    assert tess.change_member("maths", ada, section_id=None).section is None
    tess.delete_section("maths", lab)
    assert tess.sections("maths") == []


def test_every_report_keeps_to_a_section(school, tess):
    ada, bo = school.person("Ada"), school.person("Bodil")
    lab = tess.add_section("maths", "Lab").id
    tess.change_member("maths", member_id(tess, "Ada"), section_id=lab)
    hers, theirs = ada.next("maths"), bo.next("maths")
    ada.answer(hers.id, right(hers))
    bo.answer(theirs.id, {"answer": "1"})
    bo.report(theirs.id, "Too hard.")
    school.write({"essay.yaml": ESSAY})
    quiz = set_quiz(tess, "essay")
    for learner in (ada, bo):
        write(learner, quiz, "It joins.")
        learner.hand_in("maths", quiz)

    def figures(section):
        overview = tess.overview("maths", section=section)
        item = tess.item_analysis("maths", "sum", section=section)
        listed = {row.item: row for row in tess.item_figures("maths", section=section).items}
        results = tess.quiz_results("maths", quiz, section=section)
        counts = {
            overview.learners,
            overview.unmarked,
            item.examined,
            listed["sum"].answers,
            results.total,
            results.unmarked,
            tess.learners_by_topic("maths", section=section).total,
            tess.marking_queue("maths", section=section).waiting,
            tess.gradebook("maths", section=section).total,
        }
        return counts, item.figures.score, len(item.reports), listed["sum"].reports

    assert figures(None) == ({2}, 0.5, 1, 1)
    assert figures(lab) == ({1}, 1, 0, 0)
    http = signed_in(school, tess)
    for place in ("class", "learners", "gradebook", "gradebook.csv", f"quizzes/{quiz}"):
        address = f"/courses/maths/teach/{place}"
        assert "Bodil" in text(http.get(address))
        shown = text(http.get(address, params={"section": lab}))
        assert ("Ada" in shown, "Bodil" in shown) == (True, False)


@pytest.mark.parametrize("by", ["roster", "hand"])
def test_a_move_to_a_section_with_a_later_date_forgives_lateness(school, tess, by):
    ada, lab = school.person("Ada"), tess.add_section("maths", "Lab").id
    homework = set_assignment(tess, "sum", days=1, late_days=5, late_credit=0.25)
    with school.database.transaction() as db:
        later = school.clock() + 3 * 86_400
        db.insert(section_dates, activity_id=homework, section_id=lab, closes_at=later)
        touch(db, "maths")
    school.clock.advance(days=2)
    try_once(ada, homework, "sum", right)
    assert ada.assignment("maths", homework).mark.points == 0.25
    if by == "roster":
        tess.enrol("maths", b"Name,Section\nAda,Lab")
    else:
        tess.change_member("maths", member_id(tess, "Ada"), section_id=lab)
    assert ada.assignment("maths", homework).mark.points == 1
    tess.change_member("maths", member_id(tess, "Ada"), section_id=None)
    assert ada.assignment("maths", homework).mark.points == 1  # it was in time once
