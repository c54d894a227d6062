"""Assignments, for those who work on them and those who set them."""

from drillbook.client.transport import Transport, path
from drillbook.contracts.assignments import NewAssignment, SetAssignment


def _of(course: str, *steps: object) -> str:
    return path("courses", course, "assignments", *steps)


class Assignments(Transport):
    def set_assignment(self, course: str, new: NewAssignment) -> SetAssignment:
        return self._call(SetAssignment, "POST", _of(course), new)
