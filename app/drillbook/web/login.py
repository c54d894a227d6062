"""Signing in and out, one-time links and join codes."""

from fastapi import Request, Response
from pydantic import TypeAdapter, ValidationError

from drillbook.accounts import credentials, enrolling, links, passwords, people
from drillbook.accounts.names import Details
from drillbook.errors import BadInput, Conflict, DrillbookError
from drillbook.web import sessions
from drillbook.web.rendering import page, refused
from drillbook.web.routing import Fields, SignedIn, Store, local, page_router, see_other, url

router = page_router()

_KEPT = TypeAdapter(list[tuple[str, str]])


@router.get("/")
async def home(request: Request, database: Store) -> Response:
    caller = await sessions.visitor(request)
    if caller is None:
        return see_other(request, "/sign-in")
    courses = (await database.peek(people.profile, caller)).courses
    courses = [course for course in courses if not course.archived] or courses
    only = url("courses", courses[0].course) if len(courses) == 1 else None
    return see_other(request, only or "/courses")


@router.get("/courses")
async def list_courses(request: Request, caller: SignedIn) -> Response:
    return await page(request, "courses.html")


@router.get("/sign-in")
async def sign_in_form(request: Request, next: str = "/") -> Response:
    if await sessions.visitor(request):
        return see_other(request, local(next))
    return await page(request, "sign_in.html", next=next)


@router.post("/sign-in")
async def sign_in(request: Request, database: Store, form: Fields) -> Response:
    target, kept = local(form.get("next", "/")), form.get("kept", "")
    if "password" not in form and await sessions.visitor(request):  # signed on in another tab
        return await _resume(request, target, kept)
    try:
        sessions.check_passwords_are_on(request)
        secret = await passwords.sign_in(
            database,
            form.get("name", ""),
            form.get("password", ""),
            sessions.client_address(request),
            sessions.service(request).clock(),
        )
    except DrillbookError as error:
        return await refused(request, "sign_in.html", error, next=target, kept=kept)
    return sessions.begin(request, await _resume(request, target, kept), secret)


async def _resume(request: Request, target: str, kept: str) -> Response:
    try:
        return await page(request, "resume.html", to=target, fields=_KEPT.validate_json(kept))
    except ValidationError:  # Nothing was kept.
        return see_other(request, target)


@router.post("/sign-out")
async def sign_out(request: Request, database: Store) -> Response:
    await database.write(credentials.sign_out, request.cookies.get(sessions.COOKIE, ""))
    return sessions.end(request, see_other(request, "/sign-in", "You are signed out."))


@router.get("/welcome/{secret}")
async def welcome_form(request: Request, database: Store, secret: str) -> Response:
    link = await database.peek(links.look_up, secret, sessions.service(request).clock())
    return await page(request, "welcome.html", link=link)


@router.post("/welcome/{secret}")
async def welcome(request: Request, database: Store, secret: str, form: Fields) -> Response:
    sessions.check_passwords_are_on(request)
    now = sessions.service(request).clock()
    name, username, password, zone = (
        form.get(key, "") for key in ("name", "username", "password", "zone")
    )
    try:
        session = await links.redeem(database, secret, name, password, zone, now, username)
    except (BadInput, Conflict) as error:
        link = await database.peek(links.look_up, secret, now)
        return await refused(request, "welcome.html", error, link=link)
    return sessions.begin(request, see_other(request, "/"), session)


@router.post("/welcome/{secret}/accept")
async def accept_invitation(
    request: Request, caller: SignedIn, database: Store, secret: str
) -> Response:
    joined = await database.write(links.accept, caller, secret)
    return see_other(
        request, url("courses", joined[0].course), "The course is now in your account."
    )


@router.get("/join")
async def join_form(request: Request, code: str = "") -> Response:
    return await page(request, "join.html", code=code)


@router.post("/join")
async def join(request: Request, database: Store, form: Fields) -> Response:
    """Enrols whoever is signed in, or else makes them an account first."""
    code, username, password, zone = (
        form.get(key, "") for key in ("code", "username", "password", "zone")
    )
    details = Details(*(form.get(key, "") for key in Details._fields))
    try:
        if caller := await sessions.visitor(request):
            joined = await enrolling.join(database, caller, code)
            return see_other(request, url("courses", joined.course))
        sessions.check_passwords_are_on(request)
        address, now = sessions.client_address(request), sessions.service(request).clock()
        session = await enrolling.register(
            database, code, details, username, password, zone, address, now
        )
    except DrillbookError as error:
        return await refused(request, "join.html", error, code=code)
    return sessions.begin(request, see_other(request, "/"), session)
