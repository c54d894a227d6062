"""The routes that a limited token may call. All others refuse it.

`access.membership` keeps a token to its course. No list holds a route that makes a token, a link,
a password, a role or a course, since each of those would give access beyond the token's limits.
"""

from fnmatch import fnmatchcase

from drillbook.contracts.accounts import Scope
from drillbook.contracts.base import PREFIX
from drillbook.errors import Forbidden


def _in_course(method: str, paths: str) -> tuple[str, ...]:
    return tuple(f"{method} /courses/{{course}}/{path}" for path in paths.split())


_GRADING = (
    "POST /grade",
    "POST /grade/batch",
    "POST /render",
    "POST /render/text",
    "POST /preview",
)
_REPORTS = _in_course(
    "GET",
    "overview learners analysis analysis/{item} members members/{id} sections"
    " quizzes quizzes/{id}/results gradebook gradebook.csv"
    " assignments assignments/{id}/results"
    " gradebook/members/{member} gradebook/log gradebook/settings",
)
_STUDYING = (
    "* /attempts/*",
    "* /sittings/*",
    *_in_course(
        "*", "next attempts today gaps coming activity settings aside/* plans* lessons topics/*"
    ),
    *_in_course("GET", "marks practice-credit"),
)
_TEACHING = _in_course(
    "*",
    "items* templates* trial files* folder import export* calendar"
    " accommodations* assignments* quizzes* marking* gradebook/* reports/* sections*",
)
_ROUTES: dict[Scope, tuple[str, ...]] = {
    "grading": _GRADING,
    "reports": _REPORTS,
    "all": ("GET /me", *_GRADING, *_REPORTS, *_STUDYING, *_TEACHING),
}
_REFUSALS: dict[Scope, str] = {
    "grading": "This token is for grading only.",
    "reports": "This token is for reading reports only.",
    "all": "A token with a course or an expiry cannot do this. Use the pages, or another token.",
}


def check(scope: Scope, method: str, path: str) -> None:
    """`path` is the route's own, with its `{parameters}` unfilled."""
    route = f"{method} {path.removeprefix(PREFIX)}"
    if not any(fnmatchcase(route, pattern) for pattern in _ROUTES[scope]):
        raise Forbidden(_REFUSALS[scope])
