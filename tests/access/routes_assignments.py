"""Assignments, extensions and accommodations."""

from tests.access.walk import INSTRUCTOR, Route

NEW = {
    "title": "Week 1",
    "opens": "2026-03-02T09:00Z",
    "due": "2026-03-09T09:00Z",
    "items": ["sum"],
}


def prepare(school, people):
    return {}


ROUTES = [Route("POST", "/api/v1/courses/{course}/assignments", INSTRUCTOR, {"json": NEW})]
