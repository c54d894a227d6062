from tests.access.walk import INSTRUCTOR, STAFF, Route
from tests.school import SUM

TEACHERS = INSTRUCTOR | {"outsider"}
BANK = b"::two:: 1 + 1 is {#2}"
EMPTY_ZIP = b"PK\x05\x06" + bytes(18)


def prepare(school, people):
    people["instructor"].upload("maths", "plot.png", b"image")
    return {}


def api(method, path, query="", allowed=INSTRUCTOR, **send):
    path = "/api/v1/courses/{course}" + path
    names = {"course": "maths", "id": "sum", "number": 1, "kind": "recall", "name": "plot.png"}
    return Route(method, path, allowed, send, path.replace(":path", "").format(**names) + query)


def page(method, path, query="", allowed=INSTRUCTOR, **send):
    path = "/courses/{course_id}/teach" + path
    filled = path.replace("{name:path}", "plot.png").format(course_id="maths", name="sum")
    return Route(method, path, allowed, send, filled + query)


TEXT = SUM.replace("{", "{{").replace("}", "}}")

ROUTES = [
    Route("POST", "/api/v1/courses", TEACHERS, {"json": {"title": "New"}}),
    Route(
        "GET",
        "/courses/{course_id}/files/{name:path}",
        STAFF,
        fill="/courses/maths/files/plot.png",
    ),
    api("GET", "/items"),
    api("GET", "/items/{id}"),
    api("PUT", "/items/{id}", content=SUM.encode()),
    api("GET", "/items/{id}/revisions/{number}"),
    api("POST", "/items/{id}/revisions/{number}/restore"),
    api("PUT", "/items/{id}/retired"),
    api("DELETE", "/items/{id}/retired"),
    api("POST", "/items/{id}/regrade", "?apply=true"),
    api("GET", "/templates"),
    api("GET", "/templates/{kind}"),
    api("POST", "/trial", json={"text": TEXT}),
    api("GET", "/files"),
    api("GET", "/files/{name:path}", allowed=STAFF),
    api("PUT", "/files/{name:path}", content=b"image"),
    api("DELETE", "/files/{name:path}"),
    api("PUT", "/folder", content=EMPTY_ZIP),
    api("POST", "/import", "?name=bank.gift&apply=true", content=BANK),
    api("GET", "/export"),
    api("GET", "/export/report"),
    Route("GET", "/new-course", TEACHERS),
    Route("POST", "/new-course", TEACHERS, {"data": {"title": "New"}}),
    page("GET", "/items"),
    page("GET", "/templates"),
    page("GET", "/new-item"),
    page("POST", "/new-item", data={"text": TEXT, "do": "draw"}),
    page("GET", "/items/{name}"),
    page("POST", "/items/{name}", data={"text": TEXT, "base": "1"}),
    page("POST", "/preview", data={"text": TEXT, "name": "sum", "do": "draw"}),
    page("GET", "/items/{name}/revisions"),
    page("POST", "/items/{name}/restore", data={"number": "1"}),
    page("POST", "/items/{name}/retire"),
    page("GET", "/items/{name}/regrade"),
    page("POST", "/items/{name}/regrade"),
    page("GET", "/files"),
    page("POST", "/files", files={"file": ("new.png", b"image")}),
    page("GET", "/files/{name:path}", allowed=STAFF),
    page("POST", "/delete-file", data={"name": "plot.png"}),
    page("GET", "/import"),
    page("POST", "/import", files={"file": ("bank.gift", BANK)}),
    page("GET", "/export", "?format=folder"),
    page("GET", "/export/download"),
]
