from tests.access.routes_classroom import call, teach


def prepare(school, people):
    return {}


ROUTES = [
    call("GET", "/term"),
    call("POST", "/copy", body={"title": "Again"}),
    call("PUT", "/archived"),
    call("DELETE", "/archived"),
    teach("GET", "/term"),
    teach("POST", "/term/copy", {"title": "Again"}),
    teach("POST", "/term/archive"),
    teach("POST", "/term/unarchive"),
]
