"""Steps that the gradebook's tests share."""

import csv
import io

from tests.school import right, terms


def product(attempt):
    """The answer of one who multiplies instead."""
    a, b = terms(attempt)
    return {"answer": str(a * b)}


def sheet(instructor, **options):
    text = instructor.gradebook_csv("maths", **options).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text)))


def practise(learner, answers=2, seconds=60, respond=right):
    """On the item `sum`, however little is due."""
    for _ in range(answers):
        attempt = learner.next("maths", ahead=True, topic="sums")
        learner.school.clock.advance(seconds=seconds)
        if respond is None:
            learner.give_up(attempt.id)
        else:
            learner.answer(attempt.id, respond(attempt))
