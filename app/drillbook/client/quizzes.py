"""Quizzes, for those who sit them and those who set them."""

from drillbook.client.transport import Transport, jsonable, path
from drillbook.contracts.activities import QuestionPoints, SetItem
from drillbook.contracts.quizzes import (
    Answers,
    ExtraTime,
    MarkingQueue,
    MyQuiz,
    NewMarks,
    NewQuiz,
    Paper,
    Quiz,
    QuizResults,
    QuizSettings,
)
from drillbook.contracts.study import Responses, Result


def _of(course: str, *steps: object) -> str:
    return path("courses", course, "quizzes", *steps)


class Quizzes(Transport):
    def quizzes(self, course: str) -> list[MyQuiz]:
        return self._call(list[MyQuiz], "GET", _of(course))

    def paper(self, course: str, quiz: int) -> Paper:
        return self._call(Paper, "GET", _of(course, quiz, "paper"))

    def start_quiz(self, course: str, quiz: int) -> Paper:
        return self._call(Paper, "POST", _of(course, quiz, "start"))

    def save_answers(self, course: str, quiz: int, answers: dict[int, Responses]) -> Paper:
        """`answers` are by attempt, then by part."""
        return self._call(
            Paper, "PATCH", _of(course, quiz, "paper"), Answers(answers=jsonable(answers))
        )

    def hand_in(self, course: str, quiz: int) -> Paper:
        return self._call(Paper, "POST", _of(course, quiz, "hand-in"))

    def set_quiz(self, course: str, new: NewQuiz) -> Quiz:
        return self._call(Quiz, "POST", _of(course), new)

    def change_quiz(self, course: str, quiz: int, settings: QuizSettings) -> Quiz:
        return self._call(Quiz, "PUT", _of(course, quiz), settings)

    def set_quiz_points(self, course: str, quiz: int, points: dict[str, float]) -> list[SetItem]:
        """`points` are by item."""
        route = _of(course, quiz, "points")
        return self._call(list[SetItem], "PUT", route, QuestionPoints(points=points))

    def delete_quiz(self, course: str, quiz: int) -> None:
        self._send("DELETE", _of(course, quiz))

    def grant_time(self, course: str, quiz: int, member: int, minutes: int) -> None:
        self._send("PUT", _of(course, quiz, "extra-time", member), ExtraTime(minutes=minutes))

    def close_quiz(self, course: str, quiz: int) -> Quiz:
        return self._call(Quiz, "POST", _of(course, quiz, "close"))

    def release_quiz(self, course: str, quiz: int) -> Quiz:
        return self._call(Quiz, "POST", _of(course, quiz, "release"))

    def quiz_results(
        self, course: str, quiz: int, *, page: int = 1, search: str = "", section: int | None = None
    ) -> QuizResults:
        route = _of(course, quiz, "results")
        return self._call(QuizResults, "GET", route, page=page, search=search, section=section)

    def marking_queue(self, course: str, *, section: int | None = None) -> MarkingQueue:
        return self._call(MarkingQueue, "GET", path("courses", course, "marking"), section=section)

    def mark_quiz_answer(
        self, course: str, attempt: int, marks: dict[str, list[bool]], *, version: int | None = None
    ) -> Result:
        """With the `version` that the queue gave, it replaces no marks that were given since."""
        route = path("courses", course, "marking", attempt)
        return self._call(Result, "PUT", route, NewMarks(marks=marks, version=version))
