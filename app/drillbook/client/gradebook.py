"""The gradebook, changes to marks, and credit for practice."""

from typing import Any

from drillbook.client.transport import Transport, path
from drillbook.contracts import gradebook as wire
from drillbook.contracts.quizzes import ToMark
from drillbook.contracts.study import Result


def _of(course: str, *steps: object) -> str:
    return path("courses", course, "gradebook", *steps)


def _answer(course: str, attempt: int, *steps: object) -> str:
    return path("courses", course, "marking", attempt, *steps)


class Gradebooks(Transport):
    def my_marks(self, course: str) -> wire.LearnerMarks:
        return self._call(wire.LearnerMarks, "GET", path("courses", course, "marks"))

    def my_practice_credit(self, course: str) -> wire.PracticeCredit | None:
        """None if the course has no goal."""
        found = self._send("GET", path("courses", course, "practice-credit")).json()
        return None if found is None else wire.PracticeCredit.model_validate(found)

    def gradebook(
        self, course: str, *, page: int = 1, search: str = "", section: int | None = None
    ) -> wire.Gradebook:
        route = _of(course)
        return self._call(wire.Gradebook, "GET", route, page=page, search=search, section=section)

    def gradebook_csv(
        self, course: str, *, layout: wire.Layout = "plain", section: int | None = None
    ) -> bytes:
        return self._send("GET", _of(course) + ".csv", layout=layout, section=section).content

    def member_marks(self, course: str, member: int) -> wire.LearnerMarks:
        return self._call(wire.LearnerMarks, "GET", _of(course, "members", member))

    def adjust_mark(self, course: str, member: int, column: int | str, **changes: Any) -> wire.Cell:
        """Takes `excused`, `points` (None withdraws an override), `reason` and `comment`."""
        route = _of(course, "members", member, column)
        return self._call(wire.Cell, "PATCH", route, wire.Adjustment(**changes))

    def mark_log(
        self, course: str, *, page: int = 1, member: int | None = None, section: int | None = None
    ) -> wire.MarkLog:
        route = _of(course, "log")
        return self._call(wire.MarkLog, "GET", route, page=page, member=member, section=section)

    def gradebook_settings(self, course: str) -> wire.GradebookSettings:
        return self._call(wire.GradebookSettings, "GET", _of(course, "settings"))

    def set_categories(self, course: str, *categories: wire.Category) -> wire.GradebookSettings:
        body = wire.Categories(categories=list(categories))
        return self._call(wire.GradebookSettings, "PUT", _of(course, "categories"), body)

    def set_practice_goal(self, course: str, goal: wire.PracticeGoal) -> wire.GradebookSettings:
        return self._call(wire.GradebookSettings, "PUT", _of(course, "practice"), goal)

    def remove_practice_goal(self, course: str) -> wire.GradebookSettings:
        return self._call(wire.GradebookSettings, "DELETE", _of(course, "practice"))

    def answer_to_mark(self, course: str, attempt: int) -> ToMark:
        return self._call(ToMark, "GET", _answer(course, attempt))

    def override_mark(
        self, course: str, attempt: int, score: float, reason: str, *, version: int | None = None
    ) -> Result:
        body = wire.Override(score=score, reason=reason, version=version)
        return self._call(Result, "PUT", _answer(course, attempt, "override"), body)

    def withdraw_override(self, course: str, attempt: int) -> Result:
        return self._call(Result, "DELETE", _answer(course, attempt, "override"))

    def comment_on_answer(
        self, course: str, attempt: int, text: str, *, version: int | None = None
    ) -> Result:
        body = wire.Comment(text=text, version=version)
        return self._call(Result, "PUT", _answer(course, attempt, "comment"), body)
