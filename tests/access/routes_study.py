from drillbook.store import Db
from drillbook.store.tables.courses import course
from tests.access.walk import ANYONE, INSTRUCTOR, LEARNER, MEMBERS, SIGNED_IN, STAFF, Route
from tests.school import COURSE, SUM

PLAN = "plans: {weekly: {title: Weekly, phases: [{title: All, minutes: 5, choose: [{count: 1}]}]}}"


def prepare(school, people):
    data = "data: {terms.csv: {term: '[a, b]'}}"
    school.write({"course.yaml": COURSE + PLAN, "sum.yaml": SUM + data})
    learner = people["learner"]
    return {
        "attempt": learner.next("maths").id,
        "sitting": learner.start_plan("maths", "weekly").id,
        "token": learner.create_token().id,
        "code": school.database.run(Db.get, course, id="maths").join_code,
    }


def api(method, path, allowed, body=None, **fill):
    path = f"/api/v1{path}"
    filled = path.replace("{name:path}", "terms.csv").format(course="maths", **fill)
    return Route(method, path, allowed, {"json": body} if body is not None else {}, filled)


def on_attempt(method, path, allowed=LEARNER, body=None):
    return api(method, "/attempts/{id}" + path, allowed, body, id="{attempt}")


BANKED = {"course": "maths", "item": "sum", "seed": 1}
ANSWER = {"responses": {"answer": "1"}}

ROUTES = [
    Route("GET", "/healthz", ANYONE),
    Route("GET", "/openapi.json", ANYONE),
    api("POST", "/courses/{course}/next", MEMBERS),
    api("GET", "/courses/{course}/attempts", MEMBERS),
    api("PATCH", "/courses/{course}/settings", MEMBERS, {"paused": True}),
    api("GET", "/courses/{course}/plans", MEMBERS),
    api("POST", "/courses/{course}/plans/{plan}/start", MEMBERS, plan="weekly"),
    api("GET", "/sittings/{id}", LEARNER, id="{sitting}"),
    api("POST", "/sittings/{id}/next", LEARNER, id="{sitting}"),
    api("POST", "/sittings/{id}/phases/{phase}/skip", LEARNER, id="{sitting}", phase=0),
    on_attempt("GET", "", LEARNER | STAFF),
    on_attempt("GET", "/files/{name:path}", LEARNER | STAFF),
    on_attempt("POST", "/answer", body=ANSWER),
    on_attempt("PUT", "/draft", body=ANSWER),
    on_attempt("POST", "/marks", body={"marks": {}}),
    on_attempt("POST", "/give-up"),
    on_attempt("POST", "/hint"),
    on_attempt("POST", "/another"),
    on_attempt("POST", "/report", body={"message": "A typo."}),
    api("POST", "/grade", INSTRUCTOR, BANKED | ANSWER),
    api("POST", "/render", INSTRUCTOR, BANKED),
    api("POST", "/render/text", INSTRUCTOR, {"course": "{course}", "text": "Words"}),
    api("POST", "/grade/batch", SIGNED_IN, {"requests": []}),
    api("POST", "/preview", SIGNED_IN, {"part": {"type": "number"}, "text": "1"}),
    api("GET", "/me", SIGNED_IN),
    api("PATCH", "/me", SIGNED_IN, {"zone": "UTC"}),
    api("PUT", "/me/password", SIGNED_IN, {"new": "long enough"}),
    api("GET", "/me/data", SIGNED_IN),
    api("POST", "/me/delete", SIGNED_IN, {}),
    api("GET", "/me/tokens", SIGNED_IN),
    api("POST", "/me/tokens", SIGNED_IN, {}),
    api("DELETE", "/me/tokens/{id}", LEARNER, id="{token}"),
    api("POST", "/join", SIGNED_IN, {"code": "{code}"}),
]
