"""The class's papers in one quiz."""

from collections import Counter, defaultdict

from drillbook.accounts import Caller, access
from drillbook.accounts.paging import ClassFilter, named, paged
from drillbook.activities import questions
from drillbook.activities.grading import catch_up
from drillbook.activities.marking import unmarked
from drillbook.activities.policy import sitting_state
from drillbook.activities.quizzes import described, staffed_quiz
from drillbook.activities.sittings import marks
from drillbook.attempts import adjustments
from drillbook.contracts import quizzes as wire
from drillbook.contracts.base import moment
from drillbook.reports.learners import learners_in
from drillbook.store import Database, Db, activities
from drillbook.store.activities import SittingRow


async def results(
    database: Database, caller: Caller, course_id: str, quiz_id: int, shown: ClassFilter
) -> wire.QuizResults:
    await catch_up(database, caller, course_id)
    return await database.read(_results, caller, course_id, quiz_id, shown)


def _results(
    db: Db, caller: Caller, course_id: str, quiz_id: int, shown: ClassFilter
) -> wire.QuizResults:
    quiz = staffed_quiz(db, caller, course_id, quiz_id)
    course = access.staffed_course(db, caller, course_id)
    learners = learners_in(db, course_id, [quiz], shown.section)
    stored = {paper.enrolment_id: paper for paper in activities.sittings(db, activity_id=quiz_id)}
    papers = {p.id: stored.get(p.id) or SittingRow(0, quiz_id, p.id) for p in learners}
    own = {p.id: course.timetable.for_member(quiz, p.id, p.section_id) for p in learners}
    states = {id: sitting_state(own[id], paper, caller.now) for id, paper in papers.items()}
    late = {
        p.id: moment(p.joined_at)
        for p in learners
        if p.joined_at > own[p.id].opens and papers[p.id].started_at
    }
    on_page, position = paged(named(learners, shown.search), shown.page)
    ids = [person.id for person in on_page]
    marked, scored = marks(db, quiz, ids), defaultdict(list)
    for row in activities.tries(db, quiz_id, [id for id in ids if id in marked]):
        if row.status:
            question = wire.Scored(attempt=row.attempt_id, status=row.status, score=row.score or 0)
            scored[row.enrolment_id].append(question)
    return wire.QuizResults(
        quiz=described(quiz, caller.now),
        items=questions.described(course, quiz),
        states=Counter(states.values()),
        unmarked=sum(row.activity_id == quiz_id for row in unmarked(db, course_id, shown.section)),
        deferred=sum(paper.deferred for paper in papers.values()),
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
                closes=moment(own[person.id].closes),
                deferred=papers[person.id].deferred,
                mark=marked.get(person.id),
                adjusted=adjustments.for_staff(db, quiz, person.id),
                questions=scored[person.id],
            )
            for person in on_page
        ],
        **position,
    )
