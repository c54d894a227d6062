"""The HTML of questions and results, made once for all the attempts that show the same."""

import secrets
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from drillbook.contracts.quizzes import PaperQuestion
from drillbook.contracts.study import Attempt, Result
from drillbook.markup.cache import HtmlCache, Key
from drillbook.web.paper_form import fingerprint
from drillbook.web.rendering import templates
from drillbook.web.routing import url

_ID = secrets.token_hex(16)
"""Stands for the attempt's id. No author or learner can know it, so no text holds it."""
_FILES = url("attempts", _ID, "files")
_NOT_IN_OUTCOME = {"due", "answered", "lessons"}

_questions, _outcomes = HtmlCache(16_000_000), HtmlCache(8_000_000)


def _macros(template: str) -> Any:
    """They have no context, so they can show nothing but their arguments."""
    return templates().get_template(template).module


def _shared(cache: HtmlCache, attempt: Attempt, key: Key, render: Callable[[], str]) -> Markup:
    parts = [part.__pydantic_serializer__.to_json(part) for part in attempt.parts]
    html = cache.get((*key, attempt.course, *parts), render)
    return Markup(str.replace(html, _ID, str(attempt.id)))


def blank_question(question: PaperQuestion) -> Markup:
    """A paper's unanswered question."""
    attempt = question.attempt

    def render() -> Any:
        return _macros("quizzes/question.html").to_write(question, _ID, {}, True, fingerprint)

    return _shared(_questions, attempt, ("paper", attempt.prompt, *attempt.files), render)


def blank_inputs(attempt: Attempt) -> Markup:
    def render() -> Any:
        return _macros("question.html").inputs(attempt.parts, None, None, _FILES)

    return _shared(_questions, attempt, ("inputs",), render)


def own_outcome(attempt: Attempt, result: Result) -> Markup:
    """It is shared only with those who gave the same answer, and got the same result."""

    def render() -> Any:
        return _macros("result.html").outcome(attempt.parts, result, _FILES)

    shown = result.__pydantic_serializer__.to_json(result, exclude=_NOT_IN_OUTCOME)
    return _shared(_outcomes, attempt, (shown,), render)
