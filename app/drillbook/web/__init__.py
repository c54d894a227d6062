"""The pages: plain forms on the same use cases as the API."""

from fastapi import FastAPI
from starlette.routing import Route

from drillbook.web import (
    account,
    assets,
    assignments,
    course_files,
    demo_login,
    lessons,
    login,
    mail,
    marks,
    papers,
    plans,
    practice,
    previews,
    progress,
    reference,
    sign_on,
)
from drillbook.web.failures import error_page
from drillbook.web.teach import assignments as set_assignments
from drillbook.web.teach import (
    calendar,
    classroom,
    extensions,
    gradebook,
    gradebook_settings,
    items,
    marking,
    quizzes,
    reports,
    roster,
    sections,
    terms,
    transfers,
)

__all__ = ["error_page", "install"]

_STUDYING = (
    lessons,
    assets,
    progress,
    plans,
    account,
    login,
    sign_on,
    mail,
    demo_login,
    reference,
)
_TEACHING = (
    assignments,
    calendar,
    classroom,
    course_files,
    extensions,
    gradebook,
    gradebook_settings,
    reports,
    items,
    marking,
    marks,
    quizzes,
    roster,
    sections,
    set_assignments,
    terms,
    transfers,
)


def install(app: FastAPI) -> None:
    # Routes are tried in order, so the busiest go before all the included routers.
    routes = app.router.routes
    first = next((n for n, route in enumerate(routes) if not isinstance(route, Route)), len(routes))
    routes[first:first] = [*practice.router.routes, *previews.router.routes, *papers.router.routes]
    for module in _STUDYING + _TEACHING:
        app.include_router(module.router)
