"""Refuses a quiz or assignment that would open before the calendar opens one of its topics."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from drillbook.errors import BadInput, Conflict
from drillbook.store import Db
from drillbook.store.activities import ActivityRow, Kind
from drillbook.store.catalogue import Catalogue, current_catalogue


def _last_shut(course: Catalogue, item_ids: Iterable[int], at: float) -> str | None:
    """Says which of these items' topics is shut longest, if any is shut at that time."""
    outline = course.course
    topic = max((course.by_id[id].topic for id in item_ids), key=outline.opens_at, default=None)
    if topic is None or not outline.is_shut(topic, at):
        return None
    day = f"{outline.first_day(topic):%A, %d %B %Y}".replace(" 0", " ")
    return f"{outline.topics[topic].title} is shut until {day} begins ({outline.zone})"


def check_opening(
    course: Catalogue, kind: Kind, item_ids: Iterable[int], opens: float, now: float
) -> None:
    if shut := _last_shut(course, item_ids, max(opens, now)):
        raise BadInput(
            f"{shut}, and this {kind} would ask about it before then. Open the {kind} later, or "
            "open the topic earlier in the calendar."
        )


def check_start(course: Catalogue, activity: ActivityRow, now: float) -> None:
    """A served folder may have shut a topic since the activity was set."""
    if shut := _last_shut(course, activity.item_ids, now):
        raise Conflict(f"{shut}, so this {activity.kind} cannot start. Tell your instructor.")


def clashes(course: Catalogue, now: float) -> dict[int, str]:
    """What is wrong, by activity, with those that someone may yet start while a topic is shut."""
    timetable, found = course.timetable, {}
    for id, activity in timetable.activities.items():
        opens = max(timetable.first_opening(activity), now)
        if now < timetable.last_end(activity) and (
            shut := _last_shut(course, activity.item_ids, opens)
        ):
            found[id] = f"{shut}, and the {activity.kind} “{activity.title}” asks about it sooner."
    return found


@contextmanager
def refusing_clashes(db: Db, course_id: str, now: float) -> Iterator[None]:
    """Goes around a change of the calendar or of items' topics. Older clashes hold nothing up."""
    before = clashes(current_catalogue(db, course_id), now)
    yield
    after = clashes(current_catalogue(db, course_id), now)
    if new := [clash for id, clash in after.items() if id not in before]:
        raise BadInput(" ".join(["With this change,", *new[:5], "Move such work first."]))
