"""The pages of `drillbook.lti`: launches, the owner's platforms, and a course's link."""

from fastapi import FastAPI

from drillbook.web.lti import arrival, course, endpoints, framing, platforms


def install(app: FastAPI) -> None:
    for module in (endpoints, arrival, platforms, course):
        app.include_router(module.router)
    app.add_middleware(framing.Framing)
