"""What every answer type provides.

A spec is what the author wrote. Resolved against one variant's parameters it gives a key, which
is stored with the attempt and grades responses without the item.
"""

import json
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, NamedTuple, Self

import numpy as np
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from drillbook.errors import BadInput
from drillbook.grading.export import Box
from drillbook.grading.responses import literal
from drillbook.grading.result import Grade, Reading, Response, Status
from drillbook.grading.views import View
from drillbook.maths import Scope, Value, formula
from drillbook.maths.syntax.questions import asked_in


def _as_source(value: object) -> object:
    """JSON gives numbers, booleans and lists where YAML gives their text."""
    if isinstance(value, bool | int | float):
        return json.dumps(value)
    if isinstance(value, list):
        return f"[{', '.join(str(_as_source(entry)) for entry in value)}]"
    return value


def _parses(source: str) -> str:
    try:
        formula(source)
    except BadInput as error:
        raise ValueError(str(error)) from None
    return source


Source = Annotated[str, BeforeValidator(_as_source)]
"""Maths as the author typed it."""

Expr = Annotated[Source, AfterValidator(_parses)]
"""An author's expression, known to parse."""


class StrictModel(BaseModel):
    """Frozen, and strict about keys, so that a misspelt one cannot change a grade silently."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False
    )


@dataclass(frozen=True, slots=True)
class Context:
    """One variant, as a spec sees it. Without a seed, the author's order and ids are kept."""

    scope: Scope
    fill: Callable[[str], str] = str
    seed: int | None = None
    prompts: tuple[str, ...] = ()
    """What the question says, before `fill`: the part's own text, then the item's."""
    definitions: Mapping[str, str] = field(default_factory=dict)
    """The formulas of the parameters that are computed, rather than drawn."""
    solution: str = ""
    """The item's worked solution, before `fill`."""
    hints: Sequence[str] = ()

    @property
    def asked(self) -> str:
        """The sentence that asks for this answer, without its placeholders."""
        return asked_in(self.prompts)

    def value(self, source: str) -> Value:
        return formula(source).evaluate(self.scope)

    def number(self, source: str) -> float:
        """The value of an expression that must give one finite number."""
        value = self.value(source)
        if isinstance(value, np.ndarray) and value.size == 1:
            value = value.item()
        if isinstance(value, complex):
            if abs(value.imag) > 1e-14 * abs(value):
                raise BadInput(f"`{source}` is not real. A complex answer needs `complex: true`.")
            value = value.real
        if not isinstance(value, int | float | np.number | np.bool_):
            raise BadInput(f"`{source}` must give one number.")
        try:
            if math.isfinite(value):
                return float(value)
        except OverflowError:
            pass
        raise BadInput(f"`{source}` does not give a finite number.")

    def holds(self, source: str) -> bool:
        """The value of a condition."""
        value = self.value(source)
        if isinstance(value, int | float | np.number | np.bool_) and value in (0, 1):
            return bool(value)
        raise BadInput(f"`{source}` must be true or false.")


class Sample(NamedTuple):
    """A response and the grade it must get, so that every item can test itself."""

    response: Response
    status: Status
    misconception: str | None = None


class Explained(StrictModel):
    """Part of a spec or key that may stand for a known mistake: a trap, an option, a decoy."""

    misconception: str | None = None
    feedback: str = ""


def _named(mistakes: Iterable[Explained]) -> set[str]:
    return {mistake.misconception for mistake in mistakes if mistake.misconception}


class ExportContext(NamedTuple):
    """What a key needs to export itself."""

    why: Callable[[Explained], str]
    """A mistake's feedback, with its misconception's correction."""
    note: Callable[[str], None]
    """Tells the author of something that will work differently on the other platform."""


class Offer(NamedTuple):
    """An option that was on offer, and whether a response chose it."""

    name: str | None
    text: str
    misconception: str | None
    correct: bool
    chosen: bool


class Spec(StrictModel, ABC):
    """An answer as its author describes it."""

    feedback: str = ""
    feedback_wrong: str = ""
    type: str

    numeric: ClassVar[bool] = False
    """Whether the answer is a number or an array, which later parts can use by the part's id."""

    @abstractmethod
    def resolve(self, context: Context) -> "Key":
        """The key for one variant. Raises BadInput if the spec's values cannot be used."""

    def explain(self, context: Context, key: Any, response: Response) -> str:
        """Feedback on a wrong response of which this spec's `key` had nothing to say."""
        return ""

    def expressions(self) -> Iterable[str]:
        """The author's expressions in this spec, placeholders aside."""
        return ()

    def mistakes(self) -> Sequence[Explained]:
        """The spec's traps, options or decoys."""
        return ()

    def names(self) -> set[str]:
        """The names that its expressions use."""
        return {name for source in self.expressions() for name in formula(source).names}

    def own_names(self) -> Iterable[str]:
        """Names that mean something without being parameters, such as `response` and `i`."""
        return ()

    def misconceptions(self) -> set[str]:
        return _named(self.mistakes())

    def remarks(self, context: Context) -> "Remarks":
        """The spec's own feedback, filled in, for the key's `remarks`."""
        if not (self.feedback or self.feedback_wrong):
            return _NO_REMARKS
        return Remarks(right=context.fill(self.feedback), wrong=context.fill(self.feedback_wrong))


class Remarks(StrictModel):
    """The author's general feedback: one text for a right answer, and one for any other."""

    right: str = ""
    wrong: str = ""


_NO_REMARKS = Remarks()


class Key(StrictModel, ABC):
    """The answer to one variant, with all that is needed to grade it."""

    remarks: Remarks = _NO_REMARKS
    type: str

    slow: ClassVar[bool] = False
    """Whether even a short response may take milliseconds to grade."""
    computed: ClassVar[bool] = False
    """Whether the answer is worked out from the parameters, so that each should change it."""
    marked_by_person: ClassVar[bool] = False
    """Whether a response is `pending` until someone marks it, through `with_marks`."""
    sent_as: ClassVar[Any] = object
    """The JSON types that a learner may save as a response, as `isinstance` takes them."""

    @abstractmethod
    def public(self) -> View:
        """What the learner may see before answering."""

    @abstractmethod
    def judge(self, response: Response) -> Grade:
        """The type's own grading. Raises BadInput for a response that is `invalid`.

        Whether it raises must not depend on whether the response is right.
        """

    def judge_final(self, response: Response) -> Grade:
        """`judge` where no retry is possible, for a type that would otherwise ask for one."""
        return self.judge(response)

    @abstractmethod
    def reference(self) -> Response:
        """A response that earns full marks."""

    @abstractmethod
    def samples(self) -> list[Sample]:
        """Right, wrong and invalid responses, with the grade that each must get."""

    def grade(
        self, response: Response, *, final: bool = False, explain: Callable[[], str] = str
    ) -> Grade:
        """Grade any JSON value. What cannot be read is `invalid`, never an exception.

        With `final`, no retry is possible, and only what `problem` points out is `invalid`.
        `explain` is asked about a wrong response that has no other feedback.
        """
        try:
            grade = self.judge_final(response) if final else self.judge(response)
        except BadInput as error:
            return Grade(status="invalid", feedback=str(error))
        if grade.status in ("invalid", "pending"):
            return grade
        remark = self.remarks.right if grade.status == "correct" else self.remarks.wrong
        if grade.status == "incorrect" and not (grade.feedback or grade.misconception):
            remark = paragraphs(explain(), remark)
        if not remark:
            return grade
        return grade.model_copy(update={"feedback": paragraphs(grade.feedback, remark)})

    @classmethod
    def preview(cls, view: Any, text: str) -> Reading:
        """How typed text is read, given only this type's view. May raise BadInput."""
        return Reading()

    @classmethod
    def preview_lines(cls, view: Any, text: str) -> list[Reading] | None:
        """A reading for each line, if this type reads line by line."""
        return None

    def problem(self, response: Response) -> str | None:
        """Why a response would score nothing for its form. It tells nothing of the answer."""
        grade = self.grade(response, final=True)
        return grade.feedback if grade.status == "invalid" else None

    def caution(self, response: Response) -> str | None:
        """Advice on a readable response that may lose marks for its form, right or wrong."""
        return None

    def with_marks(self, response: Response, marks: Sequence[bool]) -> Response:
        """The response with a person's marks on it, in place of any earlier ones."""
        raise BadInput("This answer is not marked by a person.")

    def show(self, response: Response) -> str:
        """A response as Markdown, to stand beside the reference."""
        try:
            return self.as_markdown(response)
        except BadInput:
            return literal(response)

    def show_graded(self, response: Response, grade: Grade) -> str:
        """`show`, for a type that can spare reading the response again."""
        return self.show(response)

    def as_markdown(self, response: Response) -> str:
        """The type's own way to show a response. Raises BadInput if it cannot be read."""
        return literal(response)

    def flaw(self) -> str | None:
        """Why this variant must be drawn again, if it must."""
        return None

    def guess_chance(self) -> float:
        """The chance of full marks for someone who knows nothing."""
        return 0.0

    def mistakes(self) -> Iterable[Explained]:
        """The traps, wrong options or decoys of this variant."""
        return ()

    def reveals(self) -> set[str]:
        """The misconceptions that this variant could show."""
        return _named(self.mistakes())

    def offers(self, response: Response) -> list[Offer]:
        """For item analysis to count, where a response is a pick among options."""
        return []

    def zeros(self) -> Response:
        """What someone would type who guesses 0 throughout; None if nothing is typed."""
        return "0" if self.sent_as is object else None

    def errors(self) -> Iterable[str]:
        """Why no learner could give the answer that was meant, where `samples` cannot show it."""
        return ()

    def warnings(self, prompt: str | None) -> Iterable[str]:
        """What `check` should tell the author. `prompt` is None if the work is done by computer."""
        return ()

    def export(self, to: ExportContext) -> list[Box]:
        """This answer for another platform. Raises BadInput if it would grade otherwise there."""
        raise BadInput(f"the format cannot grade an answer of the type `{self.type}`")

    def replaces(self, old: "Key") -> bool:
        """Whether a regrade may put this key in the place of `old`."""
        return type(old) is type(self)

    def aligned(self, old: Self) -> Self:
        """This key, with its options under the ids and in the places that `old` showed."""
        return self

    def graded_like(self, original: Self) -> Self:
        """This key, worked out again from the item, with the tolerance that `shown` had."""
        return self

    def carry(self, old: "Key", response: Response) -> Response | None:
        """A response to `old` in this key's terms, or None if it has no counterpart here."""
        return response if self.replaces(old) else None

    def expected(self) -> Value | None:
        """The reference as a value for later parts, if this type can be followed through."""
        return None

    def value_of(self, response: Response) -> Value | None:
        """The value that a response stands for in later parts, if it has one."""
        return None

    def degenerate(self, response: Response) -> bool:
        """Whether a response is next to nothing, or vast, beside the reference.

        Such a value makes later parts trivial, so it must not be followed through.
        """
        given, expected = self.value_of(response), self.expected()
        if given is None or expected is None:
            return False
        size, due = (np.abs(np.asarray(v, dtype=complex)).max(initial=0) for v in (given, expected))
        return bool(due > 0 and not due / 1e6 < size < float(due) * 1e6)

    def is_empty_guess(self, response: Response) -> bool:
        """Whether a wrong answer is 0, vast, or all ones: chosen to drop out of later parts."""
        given = np.asarray(self.value_of(response), dtype=complex)
        return self.degenerate(response) or bool(np.all(np.abs(given) == 1))


def paragraphs(*texts: str) -> str:
    """Join pieces of feedback, leaving out the empty and the repeated."""
    return "\n\n".join(dict.fromkeys(text.strip() for text in texts if text))
