"""When a course's topics open."""

from typing import Any

from drillbook.client.transport import Transport, path
from drillbook.contracts.calendar import Calendar, CalendarChange


class Calendars(Transport):
    def calendar(self, course: str) -> Calendar:
        return self._call(Calendar, "GET", path("courses", course, "calendar"))

    def change_calendar(self, course: str, **changes: Any) -> Calendar:
        """Takes `start`, `zone`, `exam`, `revision`, and `topics` as in `{"a": {"week": 2}}`."""
        route = path("courses", course, "calendar")
        return self._call(Calendar, "PATCH", route, CalendarChange(**changes))
