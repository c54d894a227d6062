"""Assignments, extensions and accommodations."""

from tests.access.walk import INSTRUCTOR, MEMBERS, STAFF, Route
from tests.classes import set_assignment

NEW = {
    "title": "Week 1",
    "opens": "2026-03-02T09:00Z",
    "due": "2026-03-09T09:00Z",
    "items": ["sum"],
}


def prepare(school, people):
    return {"id": set_assignment(people["instructor"], "sum"), "item": "sum"}


def call(method, path, allowed=INSTRUCTOR, body=None):
    return Route(method, "/api/v1/courses/{course}" + path, allowed, {"json": body} if body else {})


ROUTES = [
    call("POST", "/assignments", body=NEW),
    call("PUT", "/assignments/{id}", body=NEW),
    call("DELETE", "/assignments/{id}"),
    call("GET", "/assignments/{id}/results", STAFF),
    call("GET", "/assignments", MEMBERS),
    call("GET", "/assignments/{id}", MEMBERS),
    call("POST", "/assignments/{id}/questions/{item}/attempt", MEMBERS),
]
