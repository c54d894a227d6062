"""The class's marks: for one quiz, and for them all."""

from collections import Counter, defaultdict

from drillbook.accounts import Caller, access
from drillbook.accounts.paging import named, paged
from drillbook.activities.quiz_clock import described, item_ids, paper_state
from drillbook.activities.quiz_grading import collect, marks
from drillbook.activities.quizzes import find
from drillbook.contracts import quizzes as wire
from drillbook.exchange.tables.writer import Cell, as_csv
from drillbook.store import Database, Db, classroom, quizzes
from drillbook.store.catalogue import catalogue
from drillbook.store.quizzes import Paper


async def results(
    database: Database,
    caller: Caller,
    course_id: str,
    quiz_id: int,
    page: int = 1,
    search: str = "",
) -> wire.QuizResults:
    await collect(database, caller, course_id)
    return await database.read(_results, caller, course_id, quiz_id, page, search)


def _results(
    db: Db, caller: Caller, course_id: str, quiz_id: int, page: int, search: str
) -> wire.QuizResults:
    teacher = access.instructor(db, caller, course_id)
    quiz, entries = find(db, teacher, quiz_id), catalogue(db, course_id, teacher.version).by_id
    learners, stored = classroom.learners(db, course_id), quizzes.papers(db, quiz_id)
    papers = {person.id: stored.get(person.id) or Paper(quiz_id, person.id) for person in learners}
    states = {id: paper_state(quiz, paper, caller.now) for id, paper in papers.items()}
    shown, position = paged(named(learners, search), page)
    ids = [person.id for person in shown]
    marked, scored = marks(db, quiz, ids), defaultdict(list)
    for row in quizzes.answered(db, quiz_id, ids):
        question = wire.Scored(attempt=row.id, status=row.status, score=row.score)
        scored[row.enrolment_id].append(question)
    return wire.QuizResults(
        quiz=described(quiz, caller.now),
        items=[wire.SetItem(item=entries[i].name, title=entries[i].title) for i in item_ids(quiz)],
        states=Counter(states.values()),
        unmarked=quizzes.count_unmarked(db, quiz_id),
        papers=[
            wire.PaperResult(
                member=person.id,
                name=person.name,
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
    database: Database, caller: Caller, course_id: str, page: int = 1, search: str = ""
) -> wire.Gradebook:
    def read(db: Db) -> wire.Gradebook:
        shown, position = paged(named(classroom.learners(db, course_id), search), page)
        held = quizzes.of_course(db, course_id)
        columns = [marks(db, quiz, [person.id for person in shown]) for quiz in held]
        rows = [
            wire.GradebookRow(member=p.id, name=p.name, marks=[c.get(p.id) for c in columns])
            for p in shown
        ]
        return wire.Gradebook(
            quizzes=[described(quiz, caller.now) for quiz in held], rows=rows, **position
        )

    await collect(database, caller, course_id)
    return await database.read(read)


async def export(database: Database, caller: Caller, course_id: str) -> bytes:
    """A percentage for each quiz. It is empty without a paper, and says so if marks are missing."""

    def read(db: Db) -> bytes:
        learners, held = classroom.learners(db, course_id), quizzes.of_course(db, course_id)
        columns = [marks(db, quiz, [person.id for person in learners]) for quiz in held]
        rows = ([p.name, *(_percentage(column.get(p.id)) for column in columns)] for p in learners)
        return as_csv([["Name", *(f"{quiz.title} (%)" for quiz in held)], *rows])

    await collect(database, caller, course_id)
    return await database.read(read)


def _percentage(mark: wire.Mark | None) -> Cell:
    if mark is None or not mark.out_of:
        return None
    return "to be marked" if mark.unmarked else round(100 * mark.points / mark.out_of, 2)
