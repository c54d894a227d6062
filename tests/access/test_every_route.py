"""Walks every route as a stranger, two learners, their staff and another course's instructor."""

from importlib import import_module
from pathlib import Path

import pytest
from fastapi.routing import iter_route_contexts

from drillbook.accounts import credentials
from drillbook.web.sessions import COOKIE
from tests.access.walk import ANYONE
from tests.school import SUM

LISTS = [
    import_module(f"tests.access.{p.stem}")
    for p in sorted(Path(__file__).parent.glob("routes_*.py"))
]
ROWS = [
    pytest.param(module.prepare, route, id=f"{route.method} {route.path}")
    for module in LISTS
    for route in module.ROUTES
]


def test_every_route_is_listed(school):
    served = {
        (method, route.path)
        for route in iter_route_contexts(school.app.routes)
        for method in (route.methods or {"GET"}) - {"HEAD"}
    }
    assert served == {(route.method, route.path) for module in LISTS for route in module.ROUTES}


def filled(value, names):
    if isinstance(value, dict):
        return {key: filled(entry, names) for key, entry in value.items()}
    if isinstance(value, list):
        return [filled(entry, names) for entry in value]
    return value.format_map(names) if isinstance(value, str) else value


def refused(reply):
    to_sign_in = reply.is_redirect and reply.headers["location"].startswith("/sign-in?")
    return to_sign_in or reply.status_code in (401, 403, 404)


def cast(school):
    school.write({"sum.yaml": SUM}, course="other")
    return {
        "learner": school.person("learner"),
        "classmate": school.person("classmate"),
        "instructor": school.person("instructor", "instructor"),
        "assistant": school.person("assistant", "assistant"),
        "outsider": school.person("outsider", "instructor", "other"),
    }


@pytest.mark.parametrize(("prepare", "route"), ROWS)
def test_a_route_admits_exactly_those_it_is_for(school, prepare, route):
    people = cast(school)
    names = {"course": "maths"} | prepare(school, people)
    address = (route.fill or route.path).format(**names)

    def send(role):
        headers = {}
        if person := people.get(role):
            session = school.database.run(
                credentials.issue, person.caller.id, "session", school.clock()
            )
            headers = {"Cookie": f"{COOKIE}={session}"}
            if route.path.startswith(("/api/", "/metrics")):
                headers = {"Authorization": f"Bearer {person.token}"}
        school.http.cookies.clear()
        options = filled(route.send, names)
        headers |= options.pop("headers", {})
        return school.http.request(
            route.method, address, headers=headers, follow_redirects=False, **options
        )

    # Those who should be refused go first, while there is still something to take.
    replies = {role: send(role) for role in sorted(ANYONE, key=lambda r: (r in route.allowed, r))}
    assert {role for role, reply in replies.items() if not refused(reply)} == route.allowed
    assert max(reply.status_code for reply in replies.values()) < 500
