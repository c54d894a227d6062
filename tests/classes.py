"""Steps that tests of a class share."""

from drillbook.activities.policy import GRACE
from drillbook.contracts.assignments import NewAssignment
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import NewQuiz
from drillbook.store import Db
from drillbook.store.tables.people import account


def set_quiz(instructor, *items, opens_in=0, open_for=60, title="Quiz", **settings):
    """Gives its id. Times are in minutes."""
    opens = instructor.school.clock() + 60 * opens_in
    times = {"opens": moment(opens), "closes": moment(opens + 60 * open_for)}
    return instructor.set_quiz("maths", NewQuiz(title=title, items=items, **times, **settings)).id


def member_id(instructor, name, course="maths"):
    return next(p.id for p in instructor.members(course, search=name).people if p.name == name)


def make_owner(person):
    person.school.database.run(Db.update, account, {"id": person.caller.id}, owner=True)


def write(learner, quiz, *respond):
    """Starts the quiz and saves an answer to each question in turn. Gives all their attempts."""
    attempts = [question.attempt for question in learner.start_quiz("maths", quiz).questions]
    answers = {
        attempt.id: given(attempt) if callable(given) else {"answer": given}
        for attempt, given in zip(attempts, respond, strict=False)
    }
    learner.save_answers("maths", quiz, answers)
    return attempts


def release(instructor, quiz):
    instructor.close_quiz("maths", quiz)
    instructor.school.clock.advance(seconds=GRACE)  # which the release would wait for
    return instructor.release_quiz("maths", quiz)


def new_assignment(school, *items, days=7, late_days=0, title="Homework", **settings):
    """It opens now, unless `settings` say otherwise."""
    now = school.clock()
    times = {"opens": moment(now), "due": moment(now + 86_400 * days)}
    if late_days:
        times["late_until"] = moment(now + 86_400 * (days + late_days))
    return NewAssignment(title=title, items=items, **times | settings)


def set_assignment(instructor, *items, **settings):
    """Gives its id."""
    new = new_assignment(instructor.school, *items, **settings)
    return instructor.set_assignment("maths", new).id


def try_once(learner, assignment, item, given):
    """Opens a try and answers it. `given` is text, or a function of the attempt."""
    attempt = learner.try_question("maths", assignment, item)
    return learner.answer(attempt.id, given(attempt) if callable(given) else {"answer": given})
