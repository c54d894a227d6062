"""The part of a form in which an instructor picks items and gives them points."""

from collections.abc import Mapping
from typing import Any

from drillbook.accounts import Caller, access
from drillbook.contracts.activities import ItemPoints
from drillbook.store import Db
from drillbook.store.catalogue import Entry
from drillbook.web.routing import Posted, validated


def context(db: Db, caller: Caller, course_id: str, chosen: Mapping[str, float]) -> dict[str, Any]:
    """`chosen` has the points of the items that are already set, which may be retired."""
    bank = access.taught_course(db, caller, course_id)
    by_topic: dict[str, list[Entry]] = {topic: [] for topic in bank.course.topics}
    for entry in bank.by_id.values():
        if not entry.retired or entry.name in chosen:
            by_topic.setdefault(entry.topic, []).append(entry)
    titles = {topic: bank.topic_title(entries[0]) for topic, entries in by_topic.items() if entries}
    return {"topic_titles": titles, "by_topic": by_topic, "chosen": chosen}


def picked(form: Posted) -> list[ItemPoints]:
    return [
        validated(ItemPoints, item=name, points=form.get(f"points.{name}") or 1)
        for name in form.getlist("items")
    ]
