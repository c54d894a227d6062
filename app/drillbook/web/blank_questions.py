"""The HTML of a paper's unanswered questions, made once for all who are dealt the same variant."""

import secrets
from collections import OrderedDict
from typing import Any

from markupsafe import Markup

from drillbook.contracts.quizzes import PaperQuestion
from drillbook.web.paper_form import fingerprint
from drillbook.web.rendering import templates

_ID = secrets.token_hex(16)
"""Stands for the attempt's id. No author can know it, so no question's text holds it."""
_MAX_KEPT = 3000
_MAX_LENGTH = 50_000

_kept: OrderedDict[tuple[str | bytes, ...], str] = OrderedDict()
"""By everything that the HTML shows."""


def blank_question(course_id: str, question: PaperQuestion) -> Markup:
    attempt = question.attempt
    parts = (part.__pydantic_serializer__.to_json(part) for part in attempt.parts)
    key: tuple[str | bytes, ...] = (course_id, attempt.prompt, *attempt.files, *parts)
    if (html := _kept.get(key)) is None:
        macros: Any = templates().get_template("quizzes/question.html").module
        html = str(macros.to_write(question, _ID, {}, True, fingerprint))
        if len(html) <= _MAX_LENGTH:
            _kept[key] = html
        if len(_kept) > _MAX_KEPT:
            _kept.popitem(last=False)
    return Markup(str.replace(html, _ID, str(attempt.id)))
