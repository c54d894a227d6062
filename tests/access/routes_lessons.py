from tests.access.routes_study import api, on_attempt
from tests.access.walk import INSTRUCTOR, LEARNER, MEMBERS, STAFF, Route
from tests.study.lessons import COURSE, SUM


def prepare(school, people):
    data = "data: {terms.csv: {term: '[a, b]'}}"
    school.write({"course.yaml": COURSE, "lessons/sums.md": "Add.", "sum.yaml": SUM + data})
    learner = people["learner"]
    sitting = learner.start_plan("maths", "weekly")
    learner.give_up(sitting.attempt.id)
    learner.advance(sitting.id)
    return {"attempt": sitting.attempt.id, "sitting": sitting.id}


LESSON = "/courses/{course}/topics/{topic}/lesson"
GAP = "/sittings/{id}/gaps/{attempt}"

ROUTES = [
    api("GET", "/courses/{course}/lessons", MEMBERS),
    api("GET", LESSON, MEMBERS, topic="sums"),
    api("PUT", LESSON, INSTRUCTOR, topic="sums"),
    api("POST", "/courses/{course}/topics/{topic}/placement", MEMBERS, topic="sums"),
    api("PUT", GAP, LEARNER, {}, id="{sitting}", attempt="{attempt}"),
    on_attempt("GET", "/example"),
    on_attempt("POST", "/example"),
    on_attempt("GET", "/notebook", LEARNER | STAFF),
    Route("GET", "/courses/{course_id}/lessons", MEMBERS, fill="/courses/maths/lessons"),
    Route(
        "GET",
        "/courses/{course_id}/lessons/{lesson_topic}",
        MEMBERS,
        fill="/courses/maths/lessons/sums",
    ),
    Route(
        "POST",
        "/courses/{course_id}/topics/{topic}/placement",
        MEMBERS,
        fill="/courses/maths/topics/sums/placement",
    ),
    Route("POST", "/sittings/{id}/gaps", LEARNER, fill="/sittings/{sitting}/gaps"),
    Route("POST", "/attempts/{id}/example", LEARNER, fill="/attempts/{attempt}/example"),
    Route("GET", "/attempts/{id}/notebook", LEARNER | STAFF, fill="/attempts/{attempt}/notebook"),
]
