"""Extensions, sections' own dates, and accommodations."""

from drillbook.client.transport import Transport, path
from drillbook.contracts import activities as wire


class Extensions(Transport):
    def assignment_dates(self, course: str, assignment: int) -> list[wire.OwnDates]:
        return self._call(
            list[wire.OwnDates], "GET", path("courses", course, "assignments", assignment, "dates")
        )

    def extend_assignment(
        self, course: str, assignment: int, extension: wire.Extension
    ) -> wire.OwnDates:
        route = path("courses", course, "assignments", assignment, "extensions")
        return self._call(wire.OwnDates, "PUT", route, extension)

    def set_assignment_dates(
        self, course: str, assignment: int, section: int, dates: wire.SectionDates
    ) -> wire.OwnDates:
        route = path("courses", course, "assignments", assignment, "sections", section)
        return self._call(wire.OwnDates, "PUT", route, dates)

    def clear_assignment_dates(self, course: str, assignment: int, section: int) -> None:
        self._send(
            "DELETE", path("courses", course, "assignments", assignment, "sections", section)
        )

    def quiz_dates(self, course: str, quiz: int) -> list[wire.OwnDates]:
        return self._call(
            list[wire.OwnDates], "GET", path("courses", course, "quizzes", quiz, "dates")
        )

    def extend_quiz(self, course: str, quiz: int, extension: wire.Extension) -> wire.OwnDates:
        route = path("courses", course, "quizzes", quiz, "extensions")
        return self._call(wire.OwnDates, "PUT", route, extension)

    def set_quiz_dates(
        self, course: str, quiz: int, section: int, dates: wire.SectionDates
    ) -> wire.OwnDates:
        route = path("courses", course, "quizzes", quiz, "sections", section)
        return self._call(wire.OwnDates, "PUT", route, dates)

    def clear_quiz_dates(self, course: str, quiz: int, section: int) -> None:
        self._send("DELETE", path("courses", course, "quizzes", quiz, "sections", section))

    def accommodations(self, course: str) -> list[wire.Accommodation]:
        return self._call(
            list[wire.Accommodation], "GET", path("courses", course, "accommodations")
        )

    def accommodate(self, course: str, member: int, time_factor: float) -> None:
        route = path("courses", course, "accommodations", member)
        self._send("PUT", route, wire.NewAccommodation(time_factor=time_factor))
