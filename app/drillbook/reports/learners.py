"""Selects the learners who appear in a list of marks."""

from drillbook.accounts import sections
from drillbook.store import Db, activities, classroom
from drillbook.store.activities import ActivityRow
from drillbook.store.classroom import PersonRow


def learners_in(
    db: Db, course_id: str, among: list[ActivityRow], section: int | None
) -> list[PersonRow]:
    """The class, and those who sat one of these activities and have left since."""
    ids = {activity.id for activity in among}

    def sat(person: PersonRow) -> bool:
        sittings = activities.sittings(db, enrolment_id=person.id)
        return any(s.activity_id in ids and s.state != "not-started" for s in sittings)

    everyone = sections.within(db, course_id, section, classroom.everyone(db, course_id))
    return [p for p in everyone if p.role == "learner" and (p.active or sat(p))]
