"""The class's work on one assignment."""

from drillbook.accounts import Caller, access
from drillbook.accounts.paging import ClassFilter, named, paged
from drillbook.activities import assignments, marking, scores, sittings, tries
from drillbook.attempts import adjustments
from drillbook.contracts import assignments as wire
from drillbook.contracts.base import moment
from drillbook.reports.learners import learners_in
from drillbook.store import Db, activities


def results(
    db: Db, caller: Caller, course_id: str, assignment_id: int, shown: ClassFilter
) -> wire.AssignmentResults:
    described = assignments.get(db, caller, course_id, assignment_id)
    timetable = access.staffed_course(db, caller, course_id).timetable
    assignment = timetable.activities[assignment_id]
    stored = activities.sittings(db, activity_id=assignment_id)
    started = {sitting.enrolment_id for sitting in stored if sitting.started_at}
    learners = learners_in(db, course_id, [assignment], shown.section)
    on_page, position = paged(named(learners, shown.search), shown.page)
    ids = [person.id for person in on_page]
    marks, questions = sittings.marks(db, assignment, ids), scores.questions(db, assignment, ids)
    waiting = marking.unmarked(db, course_id, shown.section)
    return wire.AssignmentResults(
        assignment=described,
        started=sum(person.id in started for person in learners),
        unmarked=sum(row.activity_id == assignment_id for row in waiting),
        learners=[
            wire.LearnerResult(
                member=person.id,
                name=person.name,
                student_number=person.student_number,
                left=not person.active,
                due=moment(timetable.for_member(assignment, person.id, person.section_id).closes),
                mark=marks.get(person.id),
                adjusted=adjustments.for_staff(db, assignment, person.id),
                questions=[
                    wire.QuestionResult(earned=each.points, tries=tries.described_tries(each))
                    for each in questions[person.id]
                ],
            )
            for person in on_page
        ],
        **position,
    )
