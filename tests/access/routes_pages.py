from tests.access import routes_study
from tests.access.walk import ANYONE, LEARNER, MEMBERS, NOBODY, SIGNED_IN, STAFF, Route

prepare = routes_study.prepare


def page(method, path, allowed, form=None, **fill):
    filled = path.replace(":path", "").format(course_id="maths", **fill)
    return Route(method, path, allowed, {"data": form} if form else {}, filled)


def on_attempt(method, path, allowed=LEARNER, form=None, **fill):
    return page(method, "/attempts/{id}" + path, allowed, form, id="{attempt}", **fill)


ANSWER = {"r.answer": "1"}

ROUTES = [
    page("GET", "/", ANYONE),
    page("GET", "/docs", ANYONE),
    page("GET", "/static/{name:path}", ANYONE, name="drillbook.css"),
    page("GET", "/sign-in", ANYONE),
    page("POST", "/sign-in", NOBODY, {"name": "learner", "password": "a guess"}),
    page("POST", "/sign-out", ANYONE),
    page("GET", "/welcome/{secret}", NOBODY, secret="a-guess"),
    page("POST", "/welcome/{secret}", NOBODY, {"password": "long enough"}, secret="a-guess"),
    page("GET", "/join", ANYONE),
    page("POST", "/join", ANYONE, {"code": "{code}", "name": "new", "password": "long enough"}),
    page("GET", "/courses", SIGNED_IN),
    page("GET", "/courses/{course_id}", MEMBERS),
    page("GET", "/courses/{course_id}/progress", MEMBERS),
    page("GET", "/courses/{course_id}/history", MEMBERS),
    page("POST", "/courses/{course_id}/next", MEMBERS),
    page("POST", "/courses/{course_id}/settings", MEMBERS, {"daily_minutes": "5"}),
    page("POST", "/courses/{course_id}/resume", MEMBERS),
    page("POST", "/courses/{course_id}/plans/{plan}/start", MEMBERS, plan="weekly"),
    page("POST", "/courses/{course_id}/items/{item}/aside", MEMBERS, item="sum"),
    page("POST", "/courses/{course_id}/items/{item}/bring-back", MEMBERS, item="sum"),
    page("GET", "/sittings/{id}", LEARNER, id="{sitting}"),
    page("POST", "/sittings/{id}/next", LEARNER, id="{sitting}"),
    page("POST", "/sittings/{id}/phases/{phase}/skip", LEARNER, id="{sitting}", phase=0),
    on_attempt("GET", "", LEARNER | STAFF),
    on_attempt("GET", "/files/{name:path}", LEARNER | STAFF, name="terms.csv"),
    on_attempt("POST", "/answer", form=ANSWER),
    on_attempt("POST", "/draft", form=ANSWER),
    on_attempt("POST", "/hints/{number}", form=ANSWER, number=1),
    on_attempt("POST", "/give-up"),
    on_attempt("POST", "/marks"),
    on_attempt("POST", "/another"),
    on_attempt("POST", "/report", form={"message": "A typo."}),
    page("POST", "/preview", SIGNED_IN, {"part": "none"}),
    page("GET", "/settings", SIGNED_IN),
    page("GET", "/settings/data", SIGNED_IN),
    page("POST", "/settings/zone", SIGNED_IN, {"zone": "UTC"}),
    page("POST", "/settings/password", SIGNED_IN, {"new_password": "long enough"}),
    page("POST", "/settings/tokens", SIGNED_IN),
    page("POST", "/settings/tokens/{id}/revoke", LEARNER, id="{token}"),
    page("POST", "/settings/delete", SIGNED_IN),
]
