"""Every request takes the same way in."""

from fastapi.testclient import TestClient

from drillbook.client import Client
from drillbook.server import create_app
from tests.school import right


def test_middleware_added_to_the_app_sees_the_calls_of_a_review_too(school):
    app, seen = create_app(school.app.state.service), []

    @app.middleware("http")
    async def note(request, call_next):
        response = await call_next(request)
        seen.append((request.url.path.rpartition("/")[2], response.status_code))
        return response

    with TestClient(app) as http:
        ada = Client("http://testserver", school.person("ada").token, http=http)
        ada.profile()
        attempt = ada.next("maths")
        assert ada.answer(attempt.id, right(attempt)).status == "correct"
        http.post("/api/v1/courses/maths/next")
    assert seen == [("me", 200), ("next", 200), ("answer", 200), ("next", 401)]
