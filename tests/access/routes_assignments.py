"""Assignments, extensions and accommodations."""

from tests.access.walk import INSTRUCTOR, MEMBERS, STAFF, Route
from tests.classes import member_id, set_assignment, set_quiz

DATES = {"opens": "2026-03-02T09:00Z", "due": "2026-03-09T09:00Z"}
NEW = DATES | {"title": "Week 1", "items": ["sum"]}
FORM = {"title": "Week 1", "opens": "2026-03-02T09:00", "due": "2026-03-09T09:00"}
FORM |= {"items": "sum", "tries": "3", "closes": FORM["due"], "section": "{section}"}


def prepare(school, people):
    instructor = people["instructor"]
    return {
        "course_id": "maths",
        "assignments": set_assignment(instructor, "sum"),
        "quizzes": set_quiz(instructor, "sum", opens_in=60),
        "item": "sum",
        "member": member_id(instructor, "classmate"),
        "section": instructor.add_section("maths", "Monday").id,
    }


def route(method, path, allowed, send):
    id = "{quizzes}" if "/quizzes" in path else "{assignments}"
    return Route(method, path, allowed, send, path.replace("{id}", id))


def call(method, path, allowed=INSTRUCTOR, body=None):
    return route(method, "/api/v1/courses/{course}" + path, allowed, {"json": body} if body else {})


def page(method, path, allowed=INSTRUCTOR, form=None):
    return route(method, "/courses/{course_id}" + path, allowed, {"data": form} if form else {})


def of_dates(one):
    return [
        call("GET", one + "/dates", STAFF),
        call("PUT", one + "/extensions", STAFF, {"member": "{member}", "days": 7}),
        call("PUT", one + "/sections/{section}", body=DATES),
        call("DELETE", one + "/sections/{section}"),
        page("GET", f"/teach{one}/dates", STAFF),
        page("POST", f"/teach{one}/extensions", STAFF, {"to": "member:{member}", "days": "7"}),
        page("POST", f"/teach{one}/sections", form=FORM),
    ]


ROUTES = [
    call("POST", "/assignments", body=NEW),
    call("PUT", "/assignments/{id}", body=NEW),
    call("DELETE", "/assignments/{id}"),
    call("GET", "/assignments/{id}/results", STAFF),
    call("GET", "/assignments", MEMBERS),
    call("GET", "/assignments/{id}", MEMBERS),
    call("POST", "/assignments/{id}/questions/{item}/attempt", MEMBERS),
    call("PUT", "/quizzes/{id}/points", body={"points": {"sum": 2}}),
    call("GET", "/accommodations", STAFF),
    call("PUT", "/accommodations/{member}", STAFF, {"time_factor": 1.5}),
    *of_dates("/assignments/{id}"),
    *of_dates("/quizzes/{id}"),
    page("GET", "/assignments", MEMBERS),
    page("GET", "/assignments/{id}", MEMBERS),
    page("POST", "/assignments/{id}/questions/{item}/attempt", MEMBERS),
    page("GET", "/teach/assignments", STAFF),
    page("GET", "/teach/assignments/new"),
    page("POST", "/teach/assignments/new", form=FORM),
    page("GET", "/teach/assignments/{id}", STAFF),
    page("GET", "/teach/assignments/{id}/edit"),
    page("POST", "/teach/assignments/{id}/edit", form=FORM),
    page("POST", "/teach/assignments/{id}/delete"),
    page("POST", "/teach/quizzes/{id}/points", form={"points.sum": "2"}),
    page("GET", "/teach/accommodations", STAFF),
    page("POST", "/teach/accommodations", STAFF, {"member": "{member}", "time_factor": "1.5"}),
]
