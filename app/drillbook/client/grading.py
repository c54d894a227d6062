"""Grading without studying."""

from collections.abc import Iterable
from typing import Any, TypeVar

from drillbook.client.transport import Transport, jsonable
from drillbook.contracts import grading as wire
from drillbook.contracts.base import Form
from drillbook.grading.result import Reading
from drillbook.grading.views import PublicView

F = TypeVar("F", bound=Form)
Values = dict[str, Any]


def _request(kind: type[F], **fields: Any) -> F:
    return kind.model_validate(jsonable(fields))


class Grading(Transport):
    """Any value may be a NumPy array. `options` are the request's other keys, such as `final`."""

    def grade(self, answer: Values, response: Any, **options: Any) -> wire.SpecGrade:
        """`answer` is what stands under `answer:` in an item file."""
        request = _request(wire.SpecRequest, answer=answer, response=response, **options)
        return self._call(wire.SpecGrade, "POST", "/grade", request)

    def grade_parts(
        self, parts: list[Values], responses: Values, **options: Any
    ) -> wire.ItemResult:
        """`parts` is what stands under `parts:` in an item file."""
        request = _request(wire.PartsRequest, parts=parts, responses=responses, **options)
        return self._call(wire.ItemResult, "POST", "/grade", request)

    def grade_batch(self, requests: Iterable[Values]) -> list[wire.Outcome]:
        batch = _request(wire.Batch, requests=list(requests))
        return self._call(wire.BatchResults, "POST", "/grade/batch", batch).results

    def render(self, course: str, item: str, seed: int, **options: Any) -> wire.Rendered:
        request = _request(wire.RenderRequest, course=course, item=item, seed=seed, **options)
        return self._call(wire.Rendered, "POST", "/render", request)

    def render_text(self, course: str, text: str) -> str:
        """Markdown, such as a solution, as HTML for another site."""
        request = wire.TextRequest(course=course, text=text)
        return self._call(wire.RenderedText, "POST", "/render/text", request).html

    def grade_item(
        self, course: str, item: str, seed: int, responses: Values, **options: Any
    ) -> wire.ItemResult:
        """Pass the `revision` that `render` gave, in case the item has been edited since."""
        request = _request(
            wire.ItemRequest, course=course, item=item, seed=seed, responses=responses, **options
        )
        return self._call(wire.ItemResult, "POST", "/grade", request)

    def preview(self, part: PublicView, text: str) -> Reading:
        # Rebuilt, so that `type` counts as set and is sent.
        request = wire.PreviewRequest.model_validate({"part": part.model_dump(), "text": text})
        return self._call(Reading, "POST", "/preview", request)
