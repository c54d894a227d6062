"""`rubric`: free text, which a person marks against key points. It is never auto-graded."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal

from pydantic import Field

from drillbook.errors import BadInput
from drillbook.grading.base import Context, ExportContext, Key, Sample, Spec, paragraphs
from drillbook.grading.export import Box
from drillbook.grading.options.option import MAX_OPTIONS, Worded
from drillbook.grading.responses import MAX_TYPED, literal, typed
from drillbook.grading.result import Grade, Response, status_of
from drillbook.grading.views import RubricView


class Point(Worded):
    weight: float = Field(default=1.0, ge=0.001, le=1000)


class RubricKey(Key):
    type: Literal["rubric"] = "rubric"
    points: tuple[Point, ...]
    model: str = ""

    marked_by_person: ClassVar[bool] = True
    sent_as: ClassVar[Any] = str  # a dictionary would hold the learner's own marks

    def public(self) -> RubricView:
        return RubricView()

    def judge(self, response: Response) -> Grade:
        _, marks = self._read(response)
        points = [point.text for point in self.points]
        if marks is None:
            feedback = "Mark each point that the answer makes."
            return Grade(status="pending", feedback=feedback, points=points, model=self.model)
        earned = sum(point.weight for point, made in zip(self.points, marks, strict=True) if made)
        score = earned / sum(point.weight for point in self.points)
        return Grade(
            status=status_of(score),
            score=score,
            feedback=f"Points made: {sum(marks)} of {len(marks)}.",
            marks=marks,
            points=points,
            model=self.model,
        )

    def _read(self, response: Response) -> tuple[str, list[bool] | None]:
        if not isinstance(response, dict):
            return typed(response), None
        if not response.keys() <= {"text", "marks"}:
            raise BadInput("Send `text` and `marks` only.")
        text, marks = typed(response.get("text")), response.get("marks")
        if marks is None:
            return text, None
        if (
            not isinstance(marks, list)
            or len(marks) != len(self.points)
            or any(mark not in (True, False) for mark in marks)
        ):
            raise BadInput("`marks` must be a list with true or false for each point.")
        return text, [bool(mark) for mark in marks]

    def with_marks(self, response: Response, marks: Sequence[bool]) -> Response:
        text = response["text"] if isinstance(response, dict) else response
        return {"text": text, "marks": [*marks]}

    def _marked(self, made: bool) -> Response:
        text = self.model or "\n\n".join(point.text for point in self.points)
        return {"text": text[:MAX_TYPED].strip() or "…", "marks": [made] * len(self.points)}

    def reference(self) -> Response:
        return self._marked(True)

    def as_markdown(self, response: Response) -> str:
        text, _ = self._read(response)
        # The model answer is the author's Markdown; a learner's words stay as typed.
        return text if response == self.reference() else literal(text)

    def samples(self) -> list[Sample]:
        return [
            Sample(self.reference(), "correct"),
            Sample(self._marked(False), "incorrect"),
            Sample("An answer in my own words.", "pending"),
            Sample("", "invalid"),
        ]

    def export(self, to: ExportContext) -> list[Box]:
        to.note("free text becomes an essay question, which a teacher marks")
        points = "\n".join(f"- {' '.join(point.text.split())}" for point in self.points)
        return [Box("essay", model=paragraphs(self.model, points))]

    def carry(self, old: Key, response: Response) -> Response | None:
        """Marks follow their points. Nobody has marked a new point, so it cannot be carried."""
        if not isinstance(old, RubricKey):
            return None
        try:
            text, marks = old._read(response)
        except BadInput:
            return None
        if marks is None or [p.text for p in old.points] == [p.text for p in self.points]:
            return response
        made = {point.text: mark for point, mark in zip(old.points, marks, strict=True)}
        moved: list[Response] = [made.get(point.text) for point in self.points]
        return None if None in moved else {"text": text, "marks": moved}


class RubricSpec(Spec):
    type: Literal["rubric"]
    points: tuple[Point, ...] = Field(min_length=1, max_length=MAX_OPTIONS)
    model: str = ""

    def resolve(self, context: Context) -> RubricKey:
        return RubricKey(
            points=tuple(Point(text=context.fill(p.text), weight=p.weight) for p in self.points),
            model=context.fill(self.model),
            remarks=self.remarks(context),
        )
