from tests.access.walk import ANYONE, INSTRUCTOR, NOBODY, Route


def prepare(school, people):
    return {"course_id": "maths", "id": "0" * 64}


def owners(method, path):
    return Route(method, f"/platforms{path}", NOBODY, fill="/platforms" + path.replace("{id}", "1"))


def instructors(method, path=""):
    return Route(method, "/courses/{course_id}/teach/platform" + path, INSTRUCTOR)


ROUTES = [
    Route("GET", "/lti/jwks", ANYONE),
    *(Route(method, "/lti/login", NOBODY) for method in ("GET", "POST")),
    *(Route(method, "/lti/launch", NOBODY) for method in ("GET", "POST")),
    Route("GET", "/lti/register", NOBODY),
    Route("GET", "/lti/launches/{id}", NOBODY),
    *(
        Route("POST", "/lti/launches/{id}/" + step, NOBODY, {"data": {"resource": "practice"}})
        for step in ("account", "course", "content")
    ),
    *(owners("GET", path) for path in ("", "/new", "/{id}")),
    *(owners("POST", path) for path in ("/link", "/key", "/new", "/{id}", "/{id}/remove")),
    instructors("GET"),
    *(instructors("POST", path) for path in ("/send", "/columns", "/unlink")),
]
