"""The JSON routes."""

from fastapi import FastAPI

from drillbook.api import (
    account,
    assignments,
    attempts,
    authoring,
    calendar,
    classroom,
    extensions,
    gradebook,
    grading,
    lessons,
    mail,
    marking,
    plans,
    progress,
    quizzes,
    reports,
    reviews,
    sections,
    terms,
)


def install(app: FastAPI) -> None:
    # First, and not through `include_router`, which would give them FastAPI's own handler back.
    app.router.routes[:0] = reviews.router.routes
    for module in (
        attempts,
        progress,
        plans,
        lessons,
        mail,
        grading,
        account,
        authoring,
        calendar,
        classroom,
        quizzes,
        marking,
        gradebook,
        assignments,
        extensions,
        reports,
        sections,
        terms,
    ):
        app.include_router(module.router)
