"""The class's marks: for one quiz, and for them all."""

from collections import Counter, defaultdict

from drillbook.accounts import Caller, access, sections
from drillbook.accounts.paging import named, paged
from drillbook.activities import questions
from drillbook.activities.grading import catch_up
from drillbook.activities.marking import unmarked
from drillbook.activities.policy import ASSESSED, opening, sitting_state
from drillbook.activities.quizzes import described, staffed_quiz
from drillbook.activities.sittings import marks
from drillbook.contracts import quizzes as wire
from drillbook.contracts.base import moment
from drillbook.exchange.tables.writer import Cell, as_csv
from drillbook.store import Database, Db, activities, classroom
from drillbook.store.activities import Activity, Sitting
from drillbook.store.classroom import Person


def _learners(db: Db, course_id: str, among: list[Activity], section: int | None) -> list[Person]:
    """The class, and those who sat one of these activities and have left since."""
    ids = {activity.id for activity in among}

    def sat(person: Person) -> bool:
        sittings = activities.sittings(db, enrolment_id=person.id)
        return any(s.activity_id in ids and s.state != "not-started" for s in sittings)

    everyone = sections.within(db, course_id, section, classroom.everyone(db, course_id))
    return [p for p in everyone if p.role == "learner" and (p.active or sat(p))]


async def results(
    database: Database,
    caller: Caller,
    course_id: str,
    quiz_id: int,
    page: int = 1,
    search: str = "",
    section: int | None = None,
) -> wire.QuizResults:
    await catch_up(database, caller, course_id)
    return await database.read(_results, caller, course_id, quiz_id, page, search, section)


def _results(
    db: Db,
    caller: Caller,
    course_id: str,
    quiz_id: int,
    page: int,
    search: str,
    section: int | None,
) -> wire.QuizResults:
    quiz = staffed_quiz(db, caller, course_id, quiz_id)
    course = access.staffed_course(db, caller, course_id)
    learners = _learners(db, course_id, [quiz], section)
    stored = {paper.enrolment_id: paper for paper in activities.sittings(db, activity_id=quiz_id)}
    papers = {p.id: stored.get(p.id) or Sitting(0, quiz_id, p.id) for p in learners}
    states = {id: sitting_state(quiz, paper, caller.now) for id, paper in papers.items()}
    late = {
        p.id: moment(p.joined_at)
        for p in learners
        if p.joined_at > opening(quiz) and papers[p.id].started_at
    }
    shown, position = paged(named(learners, search), page)
    ids = [person.id for person in shown]
    marked, scored = marks(db, quiz, ids), defaultdict(list)
    for row in activities.tries(db, quiz_id, [id for id in ids if id in marked]):
        if row.status:
            question = wire.Scored(attempt=row.attempt_id, status=row.status, score=row.score or 0)
            scored[row.enrolment_id].append(question)
    return wire.QuizResults(
        quiz=described(quiz, caller.now),
        items=questions.described(course, quiz),
        states=Counter(states.values()),
        unmarked=sum(row.activity_id == quiz_id for row in unmarked(db, course_id, section)),
        joined_late=len(late),
        papers=[
            wire.PaperResult(
                member=person.id,
                name=person.name,
                student_number=person.student_number,
                left=not person.active,
                joined_late=late.get(person.id),
                state=states[person.id],
                extra_minutes=papers[person.id].extra_minutes,
                mark=marked.get(person.id),
                questions=scored[person.id],
            )
            for person in shown
        ],
        **position,
    )


async def gradebook(
    database: Database,
    caller: Caller,
    course_id: str,
    page: int = 1,
    search: str = "",
    section: int | None = None,
) -> wire.Gradebook:
    def read(db: Db) -> wire.Gradebook:
        assessed = activities.of_course(db, course_id, *ASSESSED)
        shown, position = paged(named(_learners(db, course_id, assessed, section), search), page)
        columns = [marks(db, quiz, [person.id for person in shown]) for quiz in assessed]
        rows = [
            wire.GradebookRow(
                member=p.id,
                name=p.name,
                student_number=p.student_number,
                left=not p.active,
                marks=[c.get(p.id) for c in columns],
            )
            for p in shown
        ]
        return wire.Gradebook(
            quizzes=[described(quiz, caller.now) for quiz in assessed], rows=rows, **position
        )

    await catch_up(database, caller, course_id)
    return await database.read(read)


async def export(
    database: Database, caller: Caller, course_id: str, section: int | None = None
) -> bytes:
    """A percentage for each quiz. It is empty without a paper, and says so if marks are missing."""

    def read(db: Db) -> bytes:
        assessed = activities.of_course(db, course_id, *ASSESSED)
        learners = _learners(db, course_id, assessed, section)
        columns = [marks(db, quiz, [person.id for person in learners]) for quiz in assessed]
        rows = (
            [_name(p), *(_percentage(column.get(p.id)) for column in columns)] for p in learners
        )
        return as_csv([["Name", *(f"{quiz.title} (%)" for quiz in assessed)], *rows])

    await catch_up(database, caller, course_id)
    return await database.read(read)


def _name(person: Person) -> str:
    return person.name if person.active else f"{person.name} (left)"


def _percentage(mark: wire.Mark | None) -> Cell:
    if mark is None or not mark.out_of:
        return None
    return "to be marked" if mark.unmarked else round(100 * mark.points / mark.out_of, 2)
