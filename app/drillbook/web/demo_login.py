"""Sign-in links for the demo. Only the demo makes them, so on any other server none is valid."""

from fastapi import Request, Response

from drillbook.accounts import credentials, people
from drillbook.errors import NotFound, NotSignedIn
from drillbook.web import sessions
from drillbook.web.routing import Store, page_router, see_other, url

router = page_router()


@router.get("/visit/{secret}")
async def visit(request: Request, database: Store, secret: str) -> Response:
    try:
        caller = await sessions.service(request).identify(secret, "visit")
    except NotSignedIn:  # signing in would only lead back here
        raise NotFound("This link belongs to a demo that has ended.") from None
    onward = "/"
    for course in (await database.peek(people.profile, caller)).courses:
        if course.role != "learner":
            onward = url("courses", course.course, "teach")
    session = await database.write(credentials.issue, caller.id, "session", caller.now)
    return sessions.begin(request, see_other(request, onward), session)
