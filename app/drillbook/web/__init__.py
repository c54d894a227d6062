"""The pages: plain forms on the same use cases as the API."""

from importlib import import_module
from pkgutil import iter_modules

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
    teach,
)
from drillbook.web.failures import error_page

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
    assignments,
    course_files,
    marks,
)


def install(app: FastAPI) -> None:
    # Routes are tried in order, so the busiest go before all the included routers.
    routes = app.router.routes
    first = next((n for n, route in enumerate(routes) if not isinstance(route, Route)), len(routes))
    routes[first:first] = [*practice.router.routes, *previews.router.routes, *papers.router.routes]
    teaching = (import_module(f"{teach.__name__}.{m.name}") for m in iter_modules(teach.__path__))
    for module in *_STUDYING, *teaching:
        if hasattr(module, "router"):
            app.include_router(module.router)
