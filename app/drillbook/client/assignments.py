"""Assignments, for those who work on them and those who set them."""

from drillbook.client.transport import Transport, path
from drillbook.contracts import assignments as wire
from drillbook.contracts.study import Attempt


def _of(course: str, *steps: object) -> str:
    return path("courses", course, "assignments", *steps)


class Assignments(Transport):
    def set_assignment(self, course: str, new: wire.NewAssignment) -> wire.SetAssignment:
        return self._call(wire.SetAssignment, "POST", _of(course), new)

    def change_assignment(
        self, course: str, assignment: int, new: wire.NewAssignment
    ) -> wire.SetAssignment:
        return self._call(wire.SetAssignment, "PUT", _of(course, assignment), new)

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
    ) -> wire.AssignmentResults:
        route = _of(course, assignment, "results")
        return self._call(
            wire.AssignmentResults, "GET", route, page=page, search=search, section=section
        )

    def assignments(self, course: str) -> list[wire.MyAssignment]:
        return self._call(list[wire.MyAssignment], "GET", _of(course))

    def assignment(self, course: str, assignment: int) -> wire.Sheet:
        return self._call(wire.Sheet, "GET", _of(course, assignment))

    def try_question(self, course: str, assignment: int, item: str) -> Attempt:
        """The open try, or a new one. Send its responses with `answer`."""
        route = _of(course, assignment, "questions", item, "attempt")
        return self._call(wire.NextTry, "POST", route).attempt
