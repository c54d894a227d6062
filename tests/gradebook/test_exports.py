"""The layouts, against the rules in the source of Canvas's and Moodle's importers."""

import re

import pytest

from tests.classes import member_id, release, set_quiz, write
from tests.gradebook.steps import sheet
from tests.school import right

PEOPLE = {
    "a": ("Sam Lee", "0042"),
    "b": ("Sam Lee", ""),
    "c": ("Points Possible", "7"),
    "d": ("=1+1", "8"),
    "e": ("Gone", "9"),
}


@pytest.fixture
def marked(school, tess):
    """Two released quizzes with one title, and one that is not released."""
    learners = {username: school.person(username) for username in PEOPLE}
    ids = {username: member_id(tess, username) for username in PEOPLE}
    for title in ("Final Grade (2026)", "Final Grade (2026)", "Hidden"):
        quiz = set_quiz(tess, {"item": "sum", "points": 150}, title=title)
        for username, answer in (("a", right), ("b", "1"), ("e", right)):
            write(learners[username], quiz, answer)
            learners[username].hand_in("maths", quiz)
        tess.adjust_mark("maths", ids["c"], quiz, excused=True, reason="Ill.")
        if title != "Hidden":
            release(tess, quiz)
    for username, (name, number) in PEOPLE.items():
        tess.change_member("maths", ids[username], name=name, student_number=number)
    tess.remove_member("maths", ids["e"])


def test_the_full_layout_has_every_mark_and_tells_namesakes_apart(tess, marked):
    header, *rows = sheet(tess, layout="full")
    assert header == [
        *("Name", "Student number", "Username", "Email", "Section"),
        *("Final Grade (2026) (%)", "Final Grade (2026) #2 (%)", "Hidden (%)", "Total (%)"),
    ]
    assert [row[:3] + row[5:] for row in rows] == [
        ["'=1+1", "8", "d", "", "", "", "0.0"],
        ["Gone (left)", "9", "e", "100.0", "100.0", "100.0", "100.0"],
        ["Points Possible", "7", "c", "excused", "excused", "excused", ""],
        ["Sam Lee (0042)", "0042", "a", "100.0", "100.0", "100.0", "100.0"],
        ["Sam Lee (b)", "", "b", "0.0", "0.0", "0.0", "0.0"],
    ]
    assert sheet(tess) == [[row[0], *row[5:8]] for row in (header, *rows)]


def test_canvas_finds_every_column_and_learner(tess, marked):
    assert tess.gradebook_csv("maths", layout="canvas").startswith(b'"Student"')
    header, possible, *rows = sheet(tess, layout="canvas")
    assert header[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    kept = [h for h in header[5:] if not re.search("(Current|Final) (Score|Points|Grade)", h)]
    assert len(set(kept)) == 3
    assert not any(re.fullmatch(r".*\s\(\d+\)", title) for title in kept)
    assert possible[:8] == ["Points Possible", "", "", "", "", "150.0", "150.0", "150.0"]
    assert [row[:4] + row[5:8] for row in rows] == [
        ["'=1+1", "", "8", "d", "0.0", "0.0", ""],
        ["Points possible", "", "7", "c", "EX", "EX", "EX"],
        ["Sam Lee (0042)", "", "0042", "a", "150.0", "150.0", ""],
        ["Sam Lee (b)", "", "", "b", "0.0", "0.0", ""],
    ]


def test_moodle_gets_only_numbers_up_to_100_and_people_in_the_course(tess, marked):
    header, *rows = sheet(tess, layout="moodle")
    assert header[:4] == ["ID number", "Email address", "Username", "Full name"]
    assert rows == [
        ["8", "", "d", "'=1+1", "0.0", "0.0", "", "0.0"],
        ["7", "", "c", "Points Possible", "", "", "", ""],
        ["0042", "", "a", "Sam Lee (0042)", "100.0", "100.0", "", "100.0"],
        ["", "", "b", "Sam Lee (b)", "0.0", "0.0", "", "0.0"],
    ]
