"""The typed client against the server's own description of its routes."""

import inspect
from datetime import UTC, datetime
from typing import get_origin

import httpx
import pytest
from starlette.routing import compile_path

from drillbook.client import Client
from drillbook.contracts.activities import Extension, SectionDates
from drillbook.contracts.base import PREFIX
from drillbook.contracts.gradebook import PracticeGoal
from drillbook.contracts.quizzes import NewQuiz
from drillbook.errors import NotFound
from drillbook.grading.views import NumberView

QUIZ = NewQuiz(
    title="Week one",
    opens=datetime(2026, 3, 2, tzinfo=UTC),
    closes=datetime(2026, 3, 3, tzinfo=UTC),
)
BY_NAME = {
    "new": QUIZ,
    "goal": PracticeGoal(days=4, start="2026-03-02"),
    "settings": QUIZ,
    "extension": Extension(member=1, days=7),
    "dates": SectionDates(opens=QUIZ.opens, closes=QUIZ.closes),
    "part": NumberView(),
    "role": "learner",
    "requests": [],
    "hour": 8,
    "parts": [{}],
}
BY_TYPE = {str: "x", int: 1, float: 1.0, bool: True, bytes: b"x"}


def argument(parameter):
    kind = get_origin(parameter.annotation) or parameter.annotation
    return BY_TYPE.get(kind, BY_NAME.get(parameter.name, {}))


def requests_of_every_method():
    sent = []

    def refuse(request):
        sent.append(request)
        return httpx.Response(404, json={"title": "Not Found", "status": 404, "detail": "None."})

    http = httpx.Client(transport=httpx.MockTransport(refuse))
    with Client("http://school", "token", http=http) as client:
        for name, method in inspect.getmembers(client, inspect.ismethod):
            if not name.startswith("_") and name != "close":
                parameters = inspect.signature(method).parameters.values()
                named = (p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD))
                needed = [p for p in named if p.default is p.empty]
                with pytest.raises(NotFound):
                    method(*map(argument, needed))
    return sent


def test_the_client_has_a_method_for_every_route_and_for_no_other(school):
    routes = {
        (method.upper(), path)
        for path, methods in school.app.openapi()["paths"].items()
        for method in methods
        if path.startswith(PREFIX)
    }
    called = set()
    for request in requests_of_every_method():
        (route,) = (
            (method, path)
            for method, path in routes
            if method == request.method and compile_path(path)[0].match(request.url.path)
        )
        called.add(route)
    assert called == routes
