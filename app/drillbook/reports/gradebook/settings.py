"""The instructor's categories and goal for practice."""

import json

from drillbook.accounts import Caller, access
from drillbook.contracts import gradebook as wire
from drillbook.errors import BadInput
from drillbook.reports.gradebook import tallies
from drillbook.reports.gradebook.book import Book
from drillbook.store import Database, Db, classroom, gradebook, practice
from drillbook.store.tables.gradebook import category, placement, practice_goal, practice_tally


def get(db: Db, caller: Caller, course_id: str) -> wire.GradebookSettings:
    course = access.staffed_course(db, caller, course_id).course
    book = Book(db, course_id, caller.now)
    return wire.GradebookSettings(
        columns=book.columns,
        categories=book.categories,
        practice=book.goal,
        zone=course.zone,
        start=course.start,
    )


def set_categories(
    db: Db, caller: Caller, course_id: str, given: wire.Categories
) -> wire.GradebookSettings:
    access.instructor(db, caller, course_id)
    before = get(db, caller, course_id)
    titles = {column.id: column.title for column in before.columns}
    db.delete(category, course_id=course_id)
    for each in given.categories:
        columns = each.model_dump(include={"name", "weight", "drop_lowest"})
        id = db.insert(category, course_id=course_id, kinds=" ".join(each.kinds), **columns)
        for activity_id in each.activities:
            if str(activity_id) not in titles:
                raise BadInput(f"The course has no quiz or assignment with the id {activity_id}.")
            db.insert(placement, activity_id=activity_id, category_id=id)
    after = get(db, caller, course_id)
    if after.categories != before.categories:
        note = "\n".join(_category_in_words(each, titles) for each in after.categories)
        gradebook.log(
            db,
            course_id,
            caller.id,
            caller.now,
            "settings",
            title="Categories",
            note=note or "None",
        )
    return after


def _category_in_words(of: wire.Category, titles: dict[str, str]) -> str:
    holds = [f"every {kind} column" for kind in of.kinds] + [titles[str(i)] for i in of.activities]
    drops = f", dropping the lowest {of.drop_lowest}" if of.drop_lowest else ""
    return f"{of.name}, weight {of.weight:g}{drops}: {', '.join(holds) or 'nothing'}"


async def set_goal(
    database: Database, caller: Caller, course_id: str, goal: wire.PracticeGoal | None
) -> wire.GradebookSettings:
    """Days earned under the old goal are counted first, and stay earned. None ends the credit."""
    await database.peek(access.instructor, caller, course_id)
    if await database.peek(tallies.goal_of, course_id):
        await tallies.catch_up(database, course_id, caller.now)
    settings = await database.write(_set_goal, caller, course_id, goal)
    if goal:
        await tallies.catch_up(database, course_id, caller.now)
    return settings


def _set_goal(
    db: Db, caller: Caller, course_id: str, goal: wire.PracticeGoal | None
) -> wire.GradebookSettings:
    course, old = access.taught_course(db, caller, course_id).course, tallies.goal_of(db, course_id)
    if goal:
        if not (start := goal.start or course.start):
            raise BadInput("Give the first day of week 1, since the course has no start.")
        goal = goal.model_copy(update={"start": start, "breaks": sorted(set(goal.breaks))})
        columns = goal.model_dump(mode="json") | {"breaks": json.dumps(goal.breaks)}
        db.upsert(practice_goal, course_id=course_id, **columns)
        if not old or goal.questions < old.questions or goal.minutes < old.minutes:
            for tally in practice.tallies(db, course_id):  # days that fell short may count now
                db.update(practice_tally, {"enrolment_id": tally.member_id}, counted_to=0.0)
    else:
        db.delete(practice_goal, course_id=course_id)
    if goal != old:
        note = _goal_in_words(goal) if goal else "No credit"
        gradebook.log(db, course_id, caller.id, caller.now, "settings", title="Practice", note=note)
        gradebook.note_change(db, gradebook.PRACTICE, classroom.learner_sections(db, course_id))
    return get(db, caller, course_id)


def _goal_in_words(goal: wire.PracticeGoal) -> str:
    breaks = ", ".join(map(str, goal.breaks)) or "none"
    return (
        f"Days a week: {goal.days}; questions a day: {goal.questions}; minutes: {goal.minutes}; "
        f"weeks: {goal.weeks}, from {goal.start}; breaks: {breaks}; points: {goal.points:g}"
    )
