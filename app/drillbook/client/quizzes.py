"""Quizzes, for those who sit them and those who set them."""

from drillbook.client.transport import Transport, jsonable, path
from drillbook.contracts import quizzes as wire
from drillbook.contracts.activities import QuestionPoints, SetItem
from drillbook.contracts.study import Responses, Result


def _of(course: str, *steps: object) -> str:
    return path("courses", course, "quizzes", *steps)


class Quizzes(Transport):
    def quizzes(self, course: str) -> list[wire.MyQuiz]:
        return self._call(list[wire.MyQuiz], "GET", _of(course))

    def paper(self, course: str, quiz: int) -> wire.Paper:
        return self._call(wire.Paper, "GET", _of(course, quiz, "paper"))

    def start_quiz(self, course: str, quiz: int) -> wire.Paper:
        return self._call(wire.Paper, "POST", _of(course, quiz, "start"))

    def save_answers(self, course: str, quiz: int, answers: dict[int, Responses]) -> wire.Paper:
        """`answers` are by attempt, then by part."""
        return self._call(
            wire.Paper, "PATCH", _of(course, quiz, "paper"), wire.Answers(answers=jsonable(answers))
        )

    def hand_in(self, course: str, quiz: int) -> wire.Paper:
        return self._call(wire.Paper, "POST", _of(course, quiz, "hand-in"))

    def set_quiz(self, course: str, new: wire.NewQuiz) -> wire.Quiz:
        return self._call(wire.Quiz, "POST", _of(course), new)

    def change_quiz(self, course: str, quiz: int, settings: wire.QuizSettings) -> wire.Quiz:
        return self._call(wire.Quiz, "PUT", _of(course, quiz), settings)

    def set_quiz_points(self, course: str, quiz: int, points: dict[str, float]) -> list[SetItem]:
        """`points` are by item."""
        route = _of(course, quiz, "points")
        return self._call(list[SetItem], "PUT", route, QuestionPoints(points=points))

    def delete_quiz(self, course: str, quiz: int) -> None:
        self._send("DELETE", _of(course, quiz))

    def grant_time(self, course: str, quiz: int, member: int, minutes: int) -> None:
        self._send("PUT", _of(course, quiz, "extra-time", member), wire.ExtraTime(minutes=minutes))

    def close_quiz(self, course: str, quiz: int) -> wire.Quiz:
        return self._call(wire.Quiz, "POST", _of(course, quiz, "close"))

    def release_quiz(self, course: str, quiz: int) -> wire.Quiz:
        return self._call(wire.Quiz, "POST", _of(course, quiz, "release"))

    def quiz_results(
        self, course: str, quiz: int, *, page: int = 1, search: str = "", section: int | None = None
    ) -> wire.QuizResults:
        route = _of(course, quiz, "results")
        return self._call(wire.QuizResults, "GET", route, page=page, search=search, section=section)

    def marking_queue(self, course: str, *, section: int | None = None) -> wire.MarkingQueue:
        return self._call(
            wire.MarkingQueue, "GET", path("courses", course, "marking"), section=section
        )

    def mark_quiz_answer(
        self, course: str, attempt: int, marks: dict[str, list[bool]], *, version: int | None = None
    ) -> Result:
        """With the `version` that the queue gave, it replaces no marks that were given since."""
        route = path("courses", course, "marking", attempt)
        return self._call(Result, "PUT", route, wire.NewMarks(marks=marks, version=version))
