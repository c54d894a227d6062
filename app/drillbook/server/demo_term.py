"""The demo's first weeks of term: what its staff set, and when its simulated class does it."""

import asyncio
import random

from drillbook.accounts import Caller, access, sections
from drillbook.activities import assignments, extensions, marking, scores
from drillbook.authoring import calendar
from drillbook.contracts.activities import Extension, ItemPoints
from drillbook.contracts.assignments import NewAssignment
from drillbook.contracts.base import moment
from drillbook.contracts.calendar import CalendarChange, TopicDate
from drillbook.contracts.gradebook import (
    Adjustment,
    Categories,
    Category,
    Comment,
    Override,
    PracticeGoal,
)
from drillbook.reports.gradebook import changes, settings
from drillbook.server.demo_class import (
    SimulatedLearner,
    add_miskeyed,
    enrol,
    hold_quiz,
    mark_and_release,
)
from drillbook.store import Database, Db, activities, classroom
from drillbook.store.tables.people import enrolment

LEARNERS = 20
DAYS = 24
_DAY = 86_400
_LEAVERS = {5: 9, 12: 13, 19: 15}
"""The days on which these learners stop coming."""
_WEEKS = (1, 1, 2, 2, 3, 3, 4, 5)
"""Of each topic. The last has yet to open."""
_SECTIONS = ("Monday group", "Thursday group")
_CATEGORIES = Categories(
    categories=[
        Category(name="Homework", weight=30, drop_lowest=1, kinds=["assignment"]),
        Category(name="Quizzes", weight=55, kinds=["quiz"]),
        Category(name="Practice", weight=15, kinds=["practice"]),
    ]
)


async def run(database: Database, course_id: str, now: float) -> tuple[Caller, Caller, Caller]:
    """Teaches the course for the days up to now. Gives its instructor, a learner, its assistant."""
    start = now - DAYS * _DAY
    teacher = await database.write(enrol, "Demo instructor", course_id, "instructor", start)
    assistant = await database.write(enrol, "Demo assistant", course_id, "assistant", start)
    weeks = await _plan(database, teacher, course_id)
    learners = {}
    for number in range(1, LEARNERS + 1):
        caller = await database.write(enrol, f"Learner {number:02}", course_id, "learner", start)
        chance = random.Random(number)
        learners[number] = SimulatedLearner(
            database, course_id, caller, chance, chance.gauss(0.5, 1.0)
        )
    members = await database.write(_register, course_id)

    for day in range(DAYS):
        teacher, assistant = (s._replace(now=start + day * _DAY) for s in (teacher, assistant))
        present = [learner for n, learner in learners.items() if day < _LEAVERS.get(n, DAYS)]
        for learner in present:
            learner.later(teacher.now + learner.chance.uniform(0, _DAY / 3) - learner.caller.now)
        taught = [topic for topic, week in weeks.items() if week <= day // 7 + 1]
        studying = [learner for learner in present if learner.chance.random() < 0.7]
        lesson = [None] * 2 + taught[-2:]
        await asyncio.gather(*(learner.study(lesson) for learner in studying))
        if day % 7 == 1:
            # The last one is not due yet, and the visitor has yet to do it.
            doing = present[1::2] if day + 7 > DAYS else present
            await _set_homework(teacher, doing, f"Homework {day // 7 + 1}", taught[-1])
        if day == DAYS - 1:
            await database.write(add_miskeyed, teacher, course_id)
            await asyncio.gather(*(learner.meet_the_miskeyed_item() for learner in present))
        if day % 8 == 7:
            title, last = f"Quiz {day // 8 + 1}", day == DAYS - 1
            sitters, days = (present[1::2], 4) if last else (present, 1)
            quiz = await hold_quiz(teacher, sitters, title, taught[-3:], days)
            if not last:
                await mark_and_release(teacher._replace(now=teacher.now + _DAY), present[0], quiz)

    await _make_exceptions(database, assistant._replace(now=now), course_id, members)
    await settings.set_goal(
        database, teacher, course_id, PracticeGoal(days=4, questions=2, minutes=2)
    )
    return teacher, learners[1].caller, assistant


async def _plan(database: Database, teacher: Caller, course_id: str) -> dict[str, int]:
    """Sets the calendar and the categories. Gives each topic's week."""
    topics = (await database.read(access.taught_course, teacher, course_id)).course.topics
    weeks = dict(zip(topics, _WEEKS, strict=True))
    dates = {topic: TopicDate(week=week) for topic, week in weeks.items()}
    change = CalendarChange(start=moment(teacher.now).date(), topics=dates)
    await calendar.change(database, teacher, course_id, change)
    await database.write(settings.set_categories, teacher, course_id, _CATEGORIES)
    return weeks


def _register(db: Db, course_id: str) -> dict[int, int]:
    """Gives each learner a section and a student number. Gives their ids, by their numbers."""
    members = {n: person.id for n, person in enumerate(classroom.learners(db, course_id), 1)}
    for number, id in members.items():
        section = sections.named(db, course_id, _SECTIONS[number > LEARNERS // 2])
        db.update(enrolment, {"id": id}, section_id=section, student_number=f"S10{number:02}")
    return members


async def _set_homework(
    teacher: Caller, doing: list[SimulatedLearner], title: str, topic: str
) -> None:
    database, course_id = doing[0].database, doing[0].course
    live = (await database.read(access.taught_course, teacher, course_id)).live
    exercises = (entry for entry in live if entry.topic == topic and entry.kind == "exercise")
    items = [entry.name for entry in sorted(exercises, key=lambda entry: entry.minutes)[:2]]
    new = NewAssignment(
        title=title,
        opens=moment(teacher.now),
        due=moment(teacher.now + 5 * _DAY),
        late_until=moment(teacher.now + 6 * _DAY - 3600),
        items=[ItemPoints(item=item, points=2 + n) for n, item in enumerate(items)],
    )
    id = (await assignments.create(database, teacher, course_id, new)).id
    await asyncio.gather(*(learner.do_homework(id, items) for learner in doing))


async def _make_exceptions(
    database: Database, assistant: Caller, course_id: str, members: dict[int, int]
) -> None:
    """An extension, an accommodation, an excusal, an override and a comment."""
    homework = await database.read(activities.of_course, course_id, "assignment")
    first, about = homework[0], (assistant, course_id)
    extension = Extension(member=members[3], days=2)
    await database.write(extensions.extend, *about, "assignment", homework[-1].id, extension)
    await database.write(extensions.accommodate, *about, members[7], 1.5)
    excusal = Adjustment(excused=True, reason="Ill that week.")
    await changes.adjust(database, *about, members[12], str(homework[2].id), excusal)
    questions = (await database.read(scores.questions, first, [members[1]]))[members[1]]
    attempt = min(questions, key=lambda question: question.points).tries[0].attempt_id
    override = Override(score=1, reason="The working on paper was right.")
    await database.write(marking.override, *about, attempt, override)
    await database.write(marking.comment, *about, attempt, Comment(text="Your method is sound."))
