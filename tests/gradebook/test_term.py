"""Twelve weeks of a course for credit, whose totals are worked out here by plain arithmetic.

The term starts on Monday 2 March 2026 in Berlin, where the clocks go forward on 29 March. Each
week has homework of two questions, due on Friday at 17:00. Weeks 6 and 12 have a quiz.
"""

from datetime import date, datetime, time, timedelta
from fractions import Fraction
from zoneinfo import ZoneInfo

from drillbook.contracts.activities import Extension, SectionDates
from drillbook.contracts.assignments import NewAssignment
from drillbook.contracts.gradebook import Category, PracticeGoal
from tests.classes import member_id, release, set_quiz, try_once, write
from tests.gradebook.steps import practise, sheet
from tests.school import COURSE, SUM, right

BERLIN = ZoneInfo("Europe/Berlin")
MISKEYED = SUM.replace("id: sum", "id: other").replace("value: a + b", "value: a + b + 1")
OUTLINE = COURSE.replace("topics:\n", "topics:\n  more: {title: More}\n")

# By week, what each does about the homework: both questions right, only the first (3 of the 4
# points), both but late, or nothing. Cy joins in week 5.
HOMEWORK = {"Ada": "BBBBBBBBBBBB", "Bo": "FBLBB-FB-BFB", "Cy": "    BFBBFBBF", "Di": "BF-LFFB-BBLB"}
PRACTICE = {"Ada": "222222222223", "Bo": "210021002100", "Cy": "    12021202", "Di": "000000000000"}
QUIZZES = {"Ada": "RR", "Bo": "WR", "Cy": "RW", "Di": "-R"}


def at(week, day, hour, minute=0):
    monday = date(2026, 3, 2) + timedelta(weeks=week - 1)
    return datetime.combine(monday + timedelta(day), time(hour, minute), BERLIN)


def expected(name):
    worth = {"B": 4, "F": 3, "L": 2, "-": 0}
    homework = {week: worth[did] for week, did in enumerate(HOMEWORK[name], 1) if did != " "}
    if name == "Di":
        homework[4] = 4  # in time by the extension
        del homework[8]  # excused
    kept = sorted(homework.values())[1:]
    quizzes = [Fraction(result == "R") for result in QUIZZES[name]]
    if name == "Bo":
        quizzes[0] = Fraction(1, 2)  # the override
    days = [min(int(count), 2) for count in PRACTICE[name] if count != " "]
    shares = (
        Fraction(sum(kept), 4 * len(kept)),
        sum(quizzes) / 2,
        Fraction(sum(days), 2 * len(days)),
    )
    return round(float(35 * shares[0] + 50 * shares[1] + 15 * shares[2]), 2)


class Term:
    def __init__(self, school):
        school.write({"course.yaml": OUTLINE, "other.yaml": MISKEYED.replace("sums", "more")})
        self.school, self.learners, self.ids = school, {}, {}
        self.tess, self.abe = school.person("Tess", "instructor"), school.person("Abe", "assistant")
        self.tess.change_calendar("maths", start="2026-03-02", zone="Europe/Berlin")
        self.early, self.late = (self.tess.add_section("maths", name).id for name in "AB")
        self.tess.set_practice_goal("maths", PracticeGoal(days=2, questions=1, minutes=1))
        self.tess.set_categories(
            "maths",
            Category(name="Homework", weight=35, drop_lowest=1, kinds=["assignment"]),
            Category(name="Quizzes", weight=50, kinds=["quiz"]),
            Category(name="Practice", weight=15, kinds=["practice"]),
        )
        for name, section in (("Ada", self.early), ("Bo", self.late), ("Di", self.early)):
            self.join(name, section)
        self.homework = {}

    def go_to(self, *when):
        assert at(*when).timestamp() >= self.school.clock.now
        self.school.clock.now = at(*when).timestamp()

    def join(self, name, section):
        self.learners[name] = self.school.person(name)
        self.ids[name] = id = member_id(self.tess, name)
        self.tess.change_member("maths", id, section_id=section, student_number=f"00{id}")

    def do_homework(self, name, week, both=True):
        learner, id = self.learners[name], self.homework[week]
        try_once(learner, id, "sum", "1")
        try_once(learner, id, "sum", right)
        try_once(learner, id, "extra", right if both else "1")

    def week(self, week):
        self.go_to(week, 0, 12)
        if week == 5:
            self.join("Cy", self.late)
        items = [{"item": "sum", "points": 3}, "extra"]
        times = {"opens": at(week, 0, 12), "due": at(week, 4, 17), "late_until": at(week, 6, 17)}
        new = NewAssignment(title=f"Week {week}", items=items, **times)
        self.homework[week] = id = self.tess.set_assignment("maths", new).id
        # Section B has a day longer, and hands in when section A would be late.
        dates = SectionDates(opens=at(week, 0, 12), closes=at(week, 5, 17))
        self.tess.set_assignment_dates("maths", id, self.late, dates)
        for day in range(3):
            self.go_to(week, day, 13)
            for name, learner in self.learners.items():
                if int(PRACTICE[name][week - 1]) > day:
                    practise(learner, 1)
        if week % 6 == 0:
            self.quiz(week)
        if week == 4:
            self.abe.extend_assignment("maths", id, Extension(member=self.ids["Di"], days=7))
        if week == 5:  # seven times 24 hours would give 18:00
            assert self.learners["Di"].assignment("maths", self.homework[4]).due == at(5, 4, 17)
            self.go_to(5, 4, 16, 30)
            self.do_homework("Di", 4)
        for day, names, codes in ((4, "Ada Di", "BF"), (5, "Bo Cy", "BF"), (6, "Bo Di", "L")):
            self.go_to(week, day, 16, 45)
            for name in names.split():
                if (did := HOMEWORK[name][week - 1]) in codes and (name, week) != ("Di", 4):
                    self.do_homework(name, week, both=did != "F")

    def quiz(self, week):
        """The first has a wrong key, which is mended after Bo's mark is overridden."""
        self.go_to(week, 3, 10)
        quiz, attempts = set_quiz(self.tess, "other", title=f"Quiz {week}"), {}
        for name, learner in self.learners.items():
            if (result := QUIZZES[name][week // 12]) != "-":
                (attempts[name],) = write(learner, quiz, right if result == "R" else "1")
        release(self.tess, quiz)
        if week == 6:
            self.abe.override_mark("maths", attempts["Bo"].id, 0.5, "The method is right.")
            mended = MISKEYED.replace("a + b + 1", "a + b").replace("sums", "more")
            self.tess.publish("maths", "other", mended)
            assert len(self.tess.regrade("maths", "other", apply=True, lower=True).changes) == 2


def test_the_exported_totals_of_a_whole_term(school):
    school.write({"extra.yaml": SUM.replace("id: sum", "id: extra")})
    term = Term(school)
    for week in range(1, 13):
        term.week(week)
    term.abe.adjust_mark("maths", term.ids["Di"], term.homework[8], excused=True, reason="Ill.")
    term.go_to(13, 0, 12)

    totals = {name: expected(name) for name in HOMEWORK}
    assert len(set(totals.values())) == 4
    for layout, name_at, skip in (("full", 0, 1), ("canvas", 0, 2), ("moodle", 3, 1)):
        rows = sheet(term.tess, layout=layout)[skip:]
        assert {row[name_at]: float(row[-1]) for row in rows} == totals
    assert [row[0] for row in sheet(term.abe, section=term.late)[1:]] == ["Bo", "Cy"]
    for name, learner in term.learners.items():
        assert round(100 * learner.my_marks("maths").row.total, 2) == totals[name]
