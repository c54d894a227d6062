from base64 import b64encode
from zlib import compress

from tests.access.routes_pages import page
from tests.access.routes_study import api
from tests.access.walk import INSTRUCTOR, MEMBERS, NOBODY, SIGNED_IN, STAFF, Route
from tests.classes import member_id, set_quiz
from tests.school import ESSAY

TIMES = {"title": "Quiz", "opens": "2026-03-02T09:00Z", "closes": "2026-03-09T09:00Z"}
FORM = {name: value.removesuffix("Z") for name, value in TIMES.items()}


def prepare(school, people):
    school.write({"essay.yaml": ESSAY})
    learner, instructor = people["learner"], people["instructor"]
    quiz = set_quiz(instructor, "essay")
    written = learner.start_quiz("maths", quiz).questions[0].attempt.id
    learner.save_answers("maths", quiz, {written: {"answer": "It joins."}})
    learner.hand_in("maths", quiz)
    learner.report(written, "A typo.")
    member, section = member_id(instructor, "classmate"), instructor.add_section("maths", "Lab").id
    return {"quiz": quiz, "attempt": written, "member": member, "section": section}


def call(method, path, allowed=INSTRUCTOR, body=None, **fill):
    return api(method, "/courses/{course}" + path, allowed, body, **fill)


def teach(method, path, form=None, **fill):
    return page(method, "/courses/{course_id}/teach" + path, INSTRUCTOR, form, **fill)


def assist(method, path, form=None, **fill):
    return page(method, "/courses/{course_id}/teach" + path, STAFF, form, **fill)


def sit(method, path):
    return page(method, "/courses/{course_id}/quizzes" + path, MEMBERS, id="{quiz}")


ROUTES = [
    call("GET", "/members", STAFF),
    call("GET", "/members/{id}", STAFF, id="{member}"),
    call("PATCH", "/members/{id}", body={"role": "instructor"}, id="{member}"),
    call("DELETE", "/members/{id}", id="{member}"),
    call("POST", "/members/{id}/link", id="{member}"),
    call("GET", "/sections", STAFF),
    call("POST", "/sections", body={"name": "New"}),
    call("PATCH", "/sections/{id}", body={"name": "New"}, id="{section}"),
    call("DELETE", "/sections/{id}", id="{section}"),
    assist("GET", "/sections"),
    teach("POST", "/sections", {"name": "New"}),
    teach("POST", "/sections/{id}/rename", {"name": "New"}, id="{section}"),
    teach("POST", "/sections/{id}/delete", id="{section}"),
    teach("POST", "/sections/move", {"member": "{member}", "to": "{section}"}),
    call("POST", "/join-code"),
    call("PATCH", "/join-code", body={"join_open": False}),
    call("POST", "/invitations"),
    api("GET", "/me/delete", SIGNED_IN),
    api("POST", "/me/invitations", NOBODY, {"link": "a-guess"}),
    page("POST", "/welcome/{secret}/accept", NOBODY, secret="a-guess"),
    page("POST", "/settings/details", SIGNED_IN, {"email": "a@example.org"}),
    Route("POST", "/api/v1/courses/{course}/roster", INSTRUCTOR, {"content": "name\nAda"}),
    call("GET", "/overview", STAFF),
    call("GET", "/learners", STAFF),
    call("GET", "/analysis", STAFF),
    call("GET", "/analysis/{item}", STAFF, item="essay"),
    call("POST", "/reports/{id}/resolve", id="{attempt}"),
    call("GET", "/quizzes", MEMBERS),
    call("POST", "/quizzes/{id}/start", MEMBERS, id="{quiz}"),
    call("GET", "/quizzes/{id}/paper", MEMBERS, id="{quiz}"),
    call("PATCH", "/quizzes/{id}/paper", MEMBERS, {"answers": {}}, id="{quiz}"),
    call("POST", "/quizzes/{id}/hand-in", MEMBERS, id="{quiz}"),
    call("POST", "/quizzes", body=TIMES | {"items": ["sum"]}),
    call("PUT", "/quizzes/{id}", body=TIMES, id="{quiz}"),
    call("DELETE", "/quizzes/{id}", id="{quiz}"),
    call(
        "PUT",
        "/quizzes/{id}/extra-time/{member}",
        STAFF,
        body={"minutes": 5},
        id="{quiz}",
        member="{member}",
    ),
    call("POST", "/quizzes/{id}/close", id="{quiz}"),
    call("POST", "/quizzes/{id}/release", id="{quiz}"),
    call("GET", "/quizzes/{id}/results", STAFF, id="{quiz}"),
    call("GET", "/marking", STAFF),
    call("PUT", "/marking/{id}", STAFF, body={"marks": {"answer": [True, False]}}, id="{attempt}"),
    call("GET", "/gradebook", STAFF),
    call("GET", "/gradebook.csv", STAFF),
    assist("GET", ""),
    assist("GET", "/class"),
    teach("POST", "/class/code"),
    teach("POST", "/class/roster", {"names": "Ada"}),
    teach("POST", "/class/roster/enrol", {"roster": b64encode(compress(b"Ada")).decode()}),
    teach("POST", "/class/invitations"),
    teach("POST", "/class/code/open", {"join_open": "False"}),
    teach("POST", "/class/{id}/details", {"name": "Ada"}, id="{member}"),
    assist("GET", "/class/{id}", id="{member}"),
    teach("POST", "/class/{id}/link", id="{member}"),
    teach("POST", "/class/{id}/role", {"role": "instructor"}, id="{member}"),
    teach("POST", "/class/{id}/remove", id="{member}"),
    assist("GET", "/learners"),
    assist("GET", "/analysis"),
    assist("GET", "/analysis/{item}", item="essay"),
    teach("POST", "/reports/{id}/resolve", id="{attempt}"),
    assist("GET", "/quizzes"),
    teach("GET", "/quizzes/new"),
    teach("POST", "/quizzes/new", FORM | {"items": "sum"}),
    assist("GET", "/quizzes/{id}", id="{quiz}"),
    teach("POST", "/quizzes/{id}/settings", FORM, id="{quiz}"),
    assist("POST", "/quizzes/{id}/extra-time", {}, id="{quiz}"),
    teach("POST", "/quizzes/{id}/close", id="{quiz}"),
    teach("POST", "/quizzes/{id}/release", id="{quiz}"),
    teach("POST", "/quizzes/{id}/delete", id="{quiz}"),
    assist("GET", "/marking"),
    assist("GET", "/marking/{id}", id="{attempt}"),
    assist("POST", "/marking/{id}", {"marks.answer": "0"}, id="{attempt}"),
    assist("GET", "/gradebook"),
    assist("GET", "/gradebook.csv"),
    page("GET", "/visit/{secret}", NOBODY, secret="a-guess"),
    sit("GET", ""),
    sit("GET", "/{id}"),
    sit("POST", "/{id}"),
    sit("POST", "/{id}/start"),
    sit("POST", "/{id}/draft"),
]
