"""Times other than the class's: extensions, a section's own dates, and accommodations."""

from contextlib import ExitStack
from datetime import timedelta

from drillbook.accounts import Caller, access, classroom, sections
from drillbook.activities import shut_topics, sittings, times
from drillbook.contracts import activities as wire
from drillbook.contracts.base import moment
from drillbook.errors import BadInput, Conflict
from drillbook.store import Db, activities, gradebook
from drillbook.store.activities import ActivityRow, Kind
from drillbook.store.catalogue import current_catalogue, touch
from drillbook.store.classroom import PersonRow, everyone
from drillbook.store.tables import activities as tables
from drillbook.store.timetable import SectionDatesRow, Timetable, later_by, on_the_clock


def _timetable(db: Db, course_id: str) -> Timetable:
    return current_catalogue(db, course_id).timetable


def listed(db: Db, caller: Caller, course_id: str, kind: Kind, id: int) -> list[wire.OwnDates]:
    """The sections, and then the learners, that have times of their own."""
    activity = sittings.find(db, access.staff(db, caller, course_id), kind, id)
    timetable, names = _timetable(db, course_id), sections.names(db, course_id)
    return [
        _of_section(timetable, activity, section_id, name)
        for section_id, name in names.items()
        if any(timetable.sections.get((id, section_id), ()))
    ] + [
        _of_learner(timetable, activity, person)
        for person in everyone(db, course_id)
        if (id, person.id) in timetable.extensions
    ]


def _of_section(timetable: Timetable, activity: ActivityRow, id: int, name: str) -> wire.OwnDates:
    stored = timetable.sections.get((activity.id, id), SectionDatesRow())
    return _described(timetable.for_section(activity, id), name).model_copy(
        update={
            "section": id,
            "extended": stored.extended_to is not None,
            "own_dates": stored.closes_at is not None,
        }
    )


def _of_learner(timetable: Timetable, activity: ActivityRow, person: PersonRow) -> wire.OwnDates:
    own = timetable.for_member(activity, person.id, person.section_id)
    extended = (activity.id, person.id) in timetable.extensions
    return _described(own, person.name).model_copy(
        update={"member": person.id, "extended": extended}
    )


def _described(own: ActivityRow, name: str) -> wire.OwnDates:
    late_until = moment(own.late_until) if own.late_until else None
    return wire.OwnDates(
        name=name, opens=moment(own.opens), closes=moment(own.closes), late_until=late_until
    )


def extend(
    db: Db, caller: Caller, course_id: str, kind: Kind, id: int, extension: wire.Extension
) -> wire.OwnDates:
    activity = sittings.find(db, access.staff(db, caller, course_id), kind, id)
    if extension.member is not None:
        person = classroom.find_member(db, course_id, extension.member)
        _extend_learner(db, caller, activity, person, extension)
        return _logged(
            db, caller, activity, _of_learner(_timetable(db, course_id), activity, person)
        )
    section_id = extension.section or 0
    name = sections.name_of(db, course_id, section_id)
    stored = _timetable(db, course_id).sections.get((id, section_id), SectionDatesRow())
    closes = _new_closing(db, caller, activity, stored.closes_at or activity.closes, extension)
    if closes is not None:
        times.check_ahead(closes, caller.now, "new date")
    _store_section(db, activity, section_id, stored._replace(extended_to=closes), caller.now)
    own = _of_section(_timetable(db, course_id), activity, section_id, name)
    return _logged(db, caller, activity, own)


def _logged(db: Db, caller: Caller, activity: ActivityRow, own: wire.OwnDates) -> wire.OwnDates:
    """Dates bear on marks, so the gradebook's log says who changed them."""
    closes = on_the_clock(own.closes.timestamp(), _timetable(db, activity.course_id).zone)
    note = f"until {closes:%d %b %Y, %H:%M %Z}" + (f", for {own.name}" if own.section else "")
    gradebook.log(
        *(db, activity.course_id, caller.id, caller.now, "extension"),
        member_id=own.member,
        title=activity.title,
        note=note,
    )
    return own


def _extend_learner(
    db: Db, caller: Caller, activity: ActivityRow, person: PersonRow, extension: wire.Extension
) -> None:
    timetable = _timetable(db, activity.course_id)
    base = timetable.for_section(activity, person.section_id).closes
    closes = _new_closing(db, caller, activity, base, extension)
    key = {"activity_id": activity.id, "enrolment_id": person.id}
    with sittings.changing(db, activity, caller.now, [person.id]):
        if closes is None:
            db.delete(tables.extension, **key)
            return
        # A date in the past is of use only to forgive an answer that came late.
        if not any(each.late for each in activities.tries(db, activity.id, [person.id])):
            times.check_ahead(closes, caller.now, "new date")
        if activity.kind == "quiz":
            _check_paper(db, timetable.for_member(activity, person.id, person.section_id), person)
            sittings.defer_unstarted(db, activity, [person.id])
        db.upsert(tables.extension, **key, closes_at=closes)


def _check_paper(db: Db, own: ActivityRow, person: PersonRow) -> None:
    paper = activities.latest_sitting(db, own.id, person.id)
    if paper.state == "finished":
        raise Conflict(f"{person.name} has already handed in.")
    if paper.state == "started" and own.state != "set":
        raise Conflict(f"The paper of {person.name} has been released, with its solutions.")


def _new_closing(
    db: Db, caller: Caller, activity: ActivityRow, base: float, extension: wire.Extension
) -> float | None:
    """None takes the extension back."""
    if extension.until is not None:
        if extension.until.timestamp() <= base:
            raise BadInput("An extension must end after the date that holds without it.")
        return extension.until.timestamp()
    if not extension.days:
        return None
    course = current_catalogue(db, activity.course_id).course
    zone = course.zone if "zone" in course.model_fields_set else caller.zone
    return later_by(base, timedelta(days=extension.days), zone)


def set_section_dates(
    db: Db,
    caller: Caller,
    course_id: str,
    kind: Kind,
    id: int,
    section_id: int,
    dates: wire.SectionDates | None,
) -> wire.OwnDates:
    """Without `dates`, the section has the class's again."""
    activity = sittings.find(db, access.instructor(db, caller, course_id), kind, id)
    name = sections.name_of(db, course_id, section_id)
    timetable = _timetable(db, course_id)
    stored = timetable.sections.get((id, section_id), SectionDatesRow())
    opens = closes = None
    if dates:
        opens, closes = dates.opens.timestamp(), dates.closes.timestamp()
        times.check_order(opens, closes, times.CLOSING[kind])
        if closes != stored.closes_at:
            times.check_ahead(closes, caller.now, times.CLOSING[kind])
    if opens != stored.opens_at:
        course = current_catalogue(db, course_id)
        shut_topics.check_opening(
            course, kind, activity.item_ids, opens or activity.opens, caller.now
        )
    if (opens or activity.opens) > max(caller.now, stored.opens_at or activity.opens):
        members = _members(db, course_id, section_id)
        if activities.tries(db, id, members):
            raise Conflict(f"Someone in {name} has started this {kind}, so it cannot open later.")
    new = stored._replace(opens_at=opens, closes_at=closes)
    _store_section(db, activity, section_id, new, caller.now)
    own = _of_section(_timetable(db, course_id), activity, section_id, name)
    return _logged(db, caller, activity, own)


def _members(db: Db, course_id: str, section_id: int) -> list[int]:
    return [id for id, own in activities.sections_of(db, course_id).items() if own == section_id]


def _store_section(
    db: Db, activity: ActivityRow, section_id: int, dates: SectionDatesRow, now: float
) -> None:
    members = _members(db, activity.course_id, section_id)
    key = {"activity_id": activity.id, "section_id": section_id}
    with sittings.changing(db, activity, now, members):
        if any(dates):
            db.upsert(tables.section_dates, **key, **dates._asdict())
            sittings.defer_unstarted(db, activity, members)
        else:
            db.delete(tables.section_dates, **key)


def accommodations(db: Db, caller: Caller, course_id: str) -> list[wire.Accommodation]:
    factors = access.staffed_course(db, caller, course_id).timetable.time_factors
    return [
        wire.Accommodation(member=person.id, name=person.name, time_factor=factors[person.id])
        for person in everyone(db, course_id)
        if person.id in factors
    ]


def accommodate(db: Db, caller: Caller, course_id: str, member_id: int, time_factor: float) -> None:
    """It holds for every quiz whose paper is not released, even one that is being written."""
    assessed = access.staffed_course(db, caller, course_id).timetable.activities.values()
    classroom.find_member(db, course_id, member_id)
    with ExitStack() as changes:
        for quiz in (activity for activity in assessed if activity.kind == "quiz"):
            changes.enter_context(sittings.changing(db, quiz, caller.now, [member_id]))
        if time_factor == 1:
            db.delete(tables.accommodation, enrolment_id=member_id)
        else:
            db.upsert(tables.accommodation, enrolment_id=member_id, time_factor=time_factor)
        touch(db, course_id)
