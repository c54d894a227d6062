"""Grading for other programs."""

import json
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue

from drillbook.contracts.base import Form, Model
from drillbook.contracts.study import Responses, Result
from drillbook.grading.result import Grade, GradeError
from drillbook.grading.views import PublicView

MAX_BATCH = 10_000

Seed = Annotated[int, Field(ge=0, lt=2**63)]


def _sendable(value: Any) -> Any:
    """JSON can hold half of a surrogate pair, which a reply in UTF-8 cannot."""
    if value is None or isinstance(value, int):
        return value
    return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


_EchoedId = Annotated[Any, AfterValidator(_sendable), Field(exclude_if=lambda id: id is None)]


class _Graded(Form):
    id: Any = None
    """Any JSON value, for the caller's own use. The reply repeats it."""
    final: bool = False
    """For a single submission: nothing is `invalid`, and each part gets what it has earned."""
    params: dict[str, JsonValue] = {}
    """Numbers, lists or expressions, as under `params:` in an item file."""


class _GradedByPart(_Graded):
    responses: Responses
    part: str | None = None
    """Grades this part alone."""


class SpecRequest(_Graded):
    """Grades a response against an answer that the request itself describes."""

    answer: dict[str, JsonValue]
    """As under `answer:` in an item file."""
    response: Any
    """Any JSON value."""


class PartsRequest(_GradedByPart):
    """Grades responses against several answers that the request itself describes."""

    parts: list[dict[str, JsonValue]] = Field(min_length=1)
    """As under `parts:` in an item file."""


class RenderRequest(Form):
    """One variant of a bank item. For the course's instructors."""

    course: str
    item: str
    seed: Seed
    revision: Annotated[int, Field(ge=1)] | None = None
    """As `/render` gave it. By default, the latest."""
    params: dict[str, JsonValue] = {}
    """Values in place of some of the item's own `params`."""


class ItemRequest(RenderRequest, _GradedByPart):
    """Grades responses to one variant of a bank item. For the course's instructors."""


def kind_of(request: dict[str, Any]) -> type[SpecRequest | PartsRequest | ItemRequest]:
    """The kind of request that was meant, even if it has a fault."""
    if "answer" in request:
        return SpecRequest
    if "parts" in request:
        return PartsRequest
    if not request.keys().isdisjoint(("course", "item", "seed", "revision")):
        return ItemRequest
    return PartsRequest if "responses" in request else SpecRequest


def _as_meant(request: Any) -> Any:
    """Left to itself, a union would report the faults of every kind of request."""
    return (kind_of(request) if isinstance(request, dict) else SpecRequest).model_validate(request)


GradeRequest = Annotated[SpecRequest | PartsRequest | ItemRequest, BeforeValidator(_as_meant)]


class SpecGrade(Grade):
    id: _EchoedId = None


class ItemResult(Result):
    id: _EchoedId = None
    revision: int | None = None
    """Of the bank item that was graded."""


class Refusal(GradeError):
    id: _EchoedId = None


Outcome = ItemResult | SpecGrade | Refusal


class Batch(Form):
    requests: list[JsonValue] = Field(max_length=MAX_BATCH)
    """Each is a body for `POST /grade`. A bad one gets an error in its place."""


class BatchResults(Model):
    results: list[Outcome]


class PreviewRequest(Form):
    part: PublicView
    """A part of an attempt, or just its `type` and `variables`."""
    text: str


class Rendered(Model):
    """A variant as a learner would see it."""

    revision: int
    """Send it to `/grade`, or an edit of the item would have another question graded."""
    prompt: str
    html: str
    """The prompt, with its maths, plots, images and styles. It needs nothing from this server."""
    parts: list[PublicView]
    parts_html: list[PublicView]
    """The same, with each prompt and each option's text as such HTML."""
    data: dict[str, str]
    """CSV text, by file name."""


class TextRequest(Form):
    course: str
    """Whose files the text may show."""
    text: str = Field(max_length=200_000)
    """Markdown, such as a result's solution or feedback."""


class RenderedText(Model):
    html: str
