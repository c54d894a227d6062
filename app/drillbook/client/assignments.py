"""Assignments, for those who work on them and those who set them."""

from drillbook.client.transport import Transport, path
from drillbook.contracts.assignments import (
    AssignmentResults,
    MyAssignment,
    NewAssignment,
    NextTry,
    SetAssignment,
    Sheet,
)
from drillbook.contracts.study import Attempt


def _of(course: str, *steps: object) -> str:
    return path("courses", course, "assignments", *steps)


class Assignments(Transport):
    def set_assignment(self, course: str, new: NewAssignment) -> SetAssignment:
        return self._call(SetAssignment, "POST", _of(course), new)

    def change_assignment(self, course: str, assignment: int, new: NewAssignment) -> SetAssignment:
        return self._call(SetAssignment, "PUT", _of(course, assignment), new)

    def delete_assignment(self, course: str, assignment: int) -> None:
        self._send("DELETE", _of(course, assignment))

    def assignment_results(
        self,
        course: str,
        assignment: int,
        *,
        page: int = 1,
        search: str = "",
        section: int | None = None,
    ) -> AssignmentResults:
        route = _of(course, assignment, "results")
        return self._call(
            AssignmentResults, "GET", route, page=page, search=search, section=section
        )

    def assignments(self, course: str) -> list[MyAssignment]:
        return self._call(list[MyAssignment], "GET", _of(course))

    def assignment(self, course: str, assignment: int) -> Sheet:
        return self._call(Sheet, "GET", _of(course, assignment))

    def try_question(self, course: str, assignment: int, item: str) -> Attempt:
        """The open try, or a new one. Send its responses with `answer`."""
        route = _of(course, assignment, "questions", item, "attempt")
        return self._call(NextTry, "POST", route).attempt
