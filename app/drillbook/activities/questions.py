"""The questions that an instructor sets: which items, and for how many points."""

import json
from collections.abc import Mapping, Sequence

from drillbook.accounts import Caller
from drillbook.contracts import activities as wire
from drillbook.errors import BadInput
from drillbook.store import Db, activities, gradebook
from drillbook.store.activities import ActivityRow
from drillbook.store.catalogue import Catalogue

Points = dict[int, float]
"""By item id, in the order of the questions."""


def chosen(
    course: Catalogue, items: Sequence[str | wire.ItemPoints], already_set: Sequence[int] = ()
) -> Points:
    """A retired item will do only if it is `already_set`."""
    points: Points = {}
    for given in items:
        named = wire.ItemPoints(item=given) if isinstance(given, str) else given
        entry = course.by_name.get(named.item)
        if entry is None or (entry.retired and entry.id not in already_set):
            raise BadInput(f"The course has no item {named.item[:100]!r}, or it is retired.")
        if points.setdefault(entry.id, named.points) != named.points:
            raise BadInput(f"The item {entry.name} is listed twice, with different points.")
    return points


def columns(points: Mapping[int, float]) -> dict[str, str]:
    return {"items": json.dumps([*points]), "points": json.dumps([*points.values()])}


def log_changes(db: Db, caller: Caller, old: ActivityRow) -> None:
    """Tells the gradebook's log which of the settings that bear on marks have changed."""
    new = activities.by_id(db, old.id) or old
    changed = {
        "the questions or their points": old.points_by_item != new.points_by_item,
        "the due date": old.closes != new.closes,
        "the late period": (old.late_until, old.late_credit) != (new.late_until, new.late_credit),
        "the number of tries": old.tries != new.tries,
    }
    if note := ", ".join(name for name, differs in changed.items() if differs):
        gradebook.log(
            db, old.course_id, caller.id, caller.now, "settings", title=new.title, note=note
        )


def described(course: Catalogue, activity: ActivityRow) -> list[wire.SetItem]:
    return [
        wire.SetItem(item=course.by_id[id].name, title=course.by_id[id].title, points=points)
        for id, points in activity.points_by_item.items()
    ]
