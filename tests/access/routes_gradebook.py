from tests.access import routes_classroom
from tests.access.routes_classroom import assist, call, teach
from tests.access.routes_pages import page
from tests.access.walk import MEMBERS, STAFF

prepare = routes_classroom.prepare
CELL = {"member": "{member}", "column": "{quiz}"}
GOAL = {"days": 4, "start": "2026-03-02"}

ROUTES = [
    call("GET", "/marks", MEMBERS),
    call("GET", "/practice-credit", MEMBERS),
    call("GET", "/marking/{id}", STAFF, id="{attempt}"),
    call("PUT", "/marking/{id}/override", STAFF, {"score": 1, "reason": "Fair."}, id="{attempt}"),
    call("DELETE", "/marking/{id}/override", STAFF, id="{attempt}"),
    call("PUT", "/marking/{id}/comment", STAFF, {"text": "Good."}, id="{attempt}"),
    call("GET", "/gradebook/members/{member}", STAFF, member="{member}"),
    call("PATCH", "/gradebook/members/{member}/{column}", STAFF, {"comment": "Good."}, **CELL),
    call("GET", "/gradebook/log", STAFF),
    call("GET", "/gradebook/settings", STAFF),
    call("PUT", "/gradebook/categories", body={"categories": []}),
    call("PUT", "/gradebook/practice", body=GOAL),
    call("DELETE", "/gradebook/practice"),
    page("GET", "/courses/{course_id}/marks", MEMBERS),
    assist("GET", "/gradebook/log"),
    assist("GET", "/gradebook/members/{id}", id="{member}"),
    assist("POST", "/gradebook/members/{id}/{column}", {}, id="{member}", column="{quiz}"),
    assist("GET", "/gradebook/settings"),
    teach("POST", "/gradebook/categories", {}),
    teach("POST", "/gradebook/practice", GOAL),
    teach("POST", "/gradebook/practice/remove"),
]
