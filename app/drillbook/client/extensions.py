"""Extensions, sections' own dates, and accommodations."""

from drillbook.client.transport import Transport, path
from drillbook.contracts.activities import (
    Accommodation,
    Extension,
    NewAccommodation,
    OwnDates,
    SectionDates,
)


class Extensions(Transport):
    def assignment_dates(self, course: str, assignment: int) -> list[OwnDates]:
        return self._call(
            list[OwnDates], "GET", path("courses", course, "assignments", assignment, "dates")
        )

    def extend_assignment(self, course: str, assignment: int, extension: Extension) -> OwnDates:
        route = path("courses", course, "assignments", assignment, "extensions")
        return self._call(OwnDates, "PUT", route, extension)

    def set_assignment_dates(
        self, course: str, assignment: int, section: int, dates: SectionDates
    ) -> OwnDates:
        route = path("courses", course, "assignments", assignment, "sections", section)
        return self._call(OwnDates, "PUT", route, dates)

    def clear_assignment_dates(self, course: str, assignment: int, section: int) -> None:
        self._send(
            "DELETE", path("courses", course, "assignments", assignment, "sections", section)
        )

    def quiz_dates(self, course: str, quiz: int) -> list[OwnDates]:
        return self._call(list[OwnDates], "GET", path("courses", course, "quizzes", quiz, "dates"))

    def extend_quiz(self, course: str, quiz: int, extension: Extension) -> OwnDates:
        route = path("courses", course, "quizzes", quiz, "extensions")
        return self._call(OwnDates, "PUT", route, extension)

    def set_quiz_dates(self, course: str, quiz: int, section: int, dates: SectionDates) -> OwnDates:
        route = path("courses", course, "quizzes", quiz, "sections", section)
        return self._call(OwnDates, "PUT", route, dates)

    def clear_quiz_dates(self, course: str, quiz: int, section: int) -> None:
        self._send("DELETE", path("courses", course, "quizzes", quiz, "sections", section))

    def accommodations(self, course: str) -> list[Accommodation]:
        return self._call(list[Accommodation], "GET", path("courses", course, "accommodations"))

    def accommodate(self, course: str, member: int, time_factor: float) -> None:
        route = path("courses", course, "accommodations", member)
        self._send("PUT", route, NewAccommodation(time_factor=time_factor))
