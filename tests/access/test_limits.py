"""Sends every route's request with limited tokens, and to an archived course."""

from datetime import timedelta

import pytest
from sqlalchemy import select

from drillbook.accounts import credentials
from drillbook.contracts.base import moment
from drillbook.errors import BadInput, Forbidden, NotSignedIn
from drillbook.store.connection import Query
from drillbook.store.tables import metadata
from drillbook.store.tables.courses import course
from drillbook.web.sessions import COOKIE
from tests.access.test_every_route import LISTS, cast, filled
from tests.school import SUM, Person

API = [r for module in LISTS for r in module.ROUTES if r.path.startswith("/api/")]
GRADING = {"/grade", "/grade/batch", "/render", "/render/text", "/preview"}


class Anything(dict):
    def __missing__(self, name):
        return 1


def send(school, route, names, headers):
    options = filled(route.send, names)
    address = (route.fill or route.path).format_map(names)
    headers = headers | options.pop("headers", {})
    school.http.cookies.clear()
    return school.http.request(
        route.method, address, headers=headers, follow_redirects=False, **options
    )


def admitted(school, token):
    """The routes that do not answer 403."""
    names, headers = Anything(course="maths"), {"Authorization": f"Bearer {token.token}"}
    return {
        (route.method, route.path.removeprefix("/api/v1"))
        for route in API
        if send(school, route, names, headers).status_code != 403
    }


@pytest.fixture
def tess(school):
    school.write({"sum.yaml": SUM}, course="other")
    school.person("Tess", "instructor", "other")
    return school.person("Tess", "instructor")


def test_a_grading_token_grades_and_does_nothing_else(school, tess):
    token = tess.create_token(scope="grading")
    assert admitted(school, token) == {("POST", path) for path in GRADING}


def test_a_reports_token_reads_reports_and_no_item_or_join_code(school, tess):
    token = tess.create_token(scope="reports")
    routes = admitted(school, token)
    assert {method for method, _ in routes} == {"GET"}
    places = {path.split("/")[3] for _, path in routes}
    assert {"overview", "analysis", "learners", "members", "gradebook"} <= places
    assert not places & {"items", "export", "files", "templates", "marking", "calendar"}
    assert Person(school, "Tess", token.token).members("maths").join_code == ""


def test_a_token_for_one_course_reaches_no_other(school, tess):
    attempt = school.person("Ada").next("maths").id
    token = tess.create_token(course="other")
    assert not [path for _, path in admitted(school, token) if "{course}" in path]
    limited = Person(school, "Tess", token.token)
    assert [own.course for own in limited.profile().courses] == ["other"]
    assert limited.next("other").item == "sum"
    assert tess.raw("GET", f"/attempts/{attempt}").status_code == 200
    assert limited.raw("GET", f"/attempts/{attempt}").status_code == 404
    banked = {"item": "sum", "seed": 1, "responses": {"answer": "1"}}
    batch = {"requests": [banked | {"course": "other"}, banked | {"course": "maths"}]}
    results = limited.raw("POST", "/grade/batch", json=batch).json()["results"]
    assert [result["status"] for result in results] == ["incorrect", "error"]


@pytest.mark.parametrize("limit", [{"course": "maths"}, {"expires": "2026-04-01T00:00Z"}])
def test_a_limited_token_makes_no_other_way_in(school, tess, limit):
    routes = admitted(school, tess.create_token(**limit))
    assert ("PUT", "/courses/{course}/items/{id}") in routes
    assert {route for route in routes if route[1].startswith("/me")} == {("GET", "/me")}
    for word in ("roster", "invitations", "link", "join", "copy"):
        assert not [path for _, path in routes if word in path]
    assert not routes & {("POST", "/courses"), ("PATCH", "/courses/{course}/members/{id}")}


def test_a_token_expires(school, tess):
    end = moment(school.clock()) + timedelta(hours=1)
    limited = Person(school, "Tess", tess.create_token("script", expires=end).token)
    assert tess.tokens()[-1].expires == end
    school.clock.advance(minutes=59)
    assert limited.overview("maths").learners == 0
    school.clock.advance(minutes=1)
    with pytest.raises(NotSignedIn, match="expired"):
        limited.overview("maths")
    with pytest.raises(BadInput, match="future"):
        tess.create_token(expires=end)


def test_a_token_gives_no_right_that_its_holder_lacks(school, tess):
    ada = school.person("Ada")
    with pytest.raises(BadInput, match="no course"):
        ada.create_token(course="other")
    with pytest.raises(Forbidden):
        Person(school, "Ada", ada.create_token(scope="reports").token).overview("maths")


NOT_THE_COURSES = {"account", "credential", "throttle", "form_reply", "outbox", "outbox_pause"}
OUTSIDE = ("/me", "/settings", "/sign-", "/join", "/new-course", "/preview", "/grade", "/render")
LEAVE_THE_ARCHIVE = ("/copy", "/archived", "/unarchive", "/api/v1/courses")


def stored(database):
    with database.transaction(writing=False) as db:
        return {
            table.name: db.all(Query(select(table).order_by(*table.primary_key)))
            for table in metadata.sorted_tables
            if table.name not in NOT_THE_COURSES
        }


@pytest.mark.parametrize("module", LISTS, ids=lambda module: module.__name__.rpartition("_")[2])
def test_an_archived_course_can_be_read_and_no_route_changes_it(school, module):
    people = cast(school)
    names = {"course": "maths"} | module.prepare(school, people)
    people["instructor"].overview("maths")  # which grades the papers that were handed in

    def request(route):
        person = people["instructor" if "instructor" in route.allowed else "learner"]
        session = school.database.run(
            credentials.issue, person.caller.id, "session", school.clock()
        )
        headers = {"Cookie": f"{COOKIE}={session}", "Authorization": f"Bearer {person.token}"}
        return send(school, route, names, headers).status_code

    routes = [
        route
        for route in module.ROUTES
        if route.allowed
        and not route.path.removeprefix("/api/v1").startswith(OUTSIDE)
        and not route.path.endswith(LEAVE_THE_ARCHIVE)
    ]
    reads = {route.path: request(route) for route in routes if route.method == "GET"}
    # Directly, so that there is still an open attempt or an unreleased quiz to act on.
    with school.database.transaction() as db:
        db.update(course, {"id": "maths"}, archived_at=school.clock())
    before = stored(school.database)
    for route in routes:
        status = request(route)
        assert status == reads[route.path] if route.method == "GET" else status < 500, route
    assert stored(school.database) == before
