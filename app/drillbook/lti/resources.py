"""What a link on a platform can lead to: daily practice, an assignment or a quiz."""

import re
from typing import Any, NamedTuple

from drillbook.contracts.gradebook import Column
from drillbook.reports.gradebook.book import Book
from drillbook.store import Db, activities
from drillbook.store.gradebook import PRACTICE


class Resource(NamedTuple):
    id: str
    """That of its column in the gradebook."""
    kind: str
    title: str
    points: float | None
    """None for practice that earns no credit."""

    @classmethod
    def of(cls, column: Column) -> "Resource":
        return cls(column.id, column.kind, column.title, column.points)

    def line_item(self) -> dict[str, Any]:
        return {"label": self.title, "scoreMaximum": self.points, "resourceId": self.id}


def of_course(db: Db, course_id: str, now: float) -> dict[str, Resource]:
    """By id, practice first."""
    found = {column.id: Resource.of(column) for column in Book(db, course_id, now).columns}
    credit = found.pop(PRACTICE, None)
    practice = Resource(PRACTICE, "practice", "Daily practice", credit.points if credit else None)
    return {PRACTICE: practice} | found


def named(db: Db, resources: dict[str, Resource], id: str) -> Resource | None:
    """The one of a course's resources that a platform's link or line item names.

    A platform's copy of last year's course still names last year's activities. Our copy of that
    course has them under the same titles.
    """
    if id in resources or not re.fullmatch(r"[0-9]{1,18}", id):
        return resources.get(id)
    old = activities.by_id(db, int(id))
    same = [r for r in resources.values() if old and (r.kind, r.title) == (old.kind, old.title)]
    return same[0] if len(same) == 1 else None
