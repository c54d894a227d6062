"""One option, or several, from a list that may depend on the variant."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from drillbook.errors import BadInput
from drillbook.grading.base import (
    Context,
    ExportContext,
    Expr,
    Key,
    Offer,
    Sample,
    Spec,
    paragraphs,
)
from drillbook.grading.export import Alternative, Box
from drillbook.grading.options.option import (
    MAX_OPTIONS,
    Option,
    OptionSpec,
    as_shown,
    authored_ids,
    carried,
    labels,
    letter,
    listing,
    picked,
    repeated,
    shuffled,
)
from drillbook.grading.result import Grade, Response, status_of
from drillbook.grading.views import ChoiceView

_TRUTHS = {"true": "true", "yes": "true", "false": "false", "no": "false"}

Condition = Annotated[
    Expr, BeforeValidator(lambda v: _TRUTHS.get(v.lower(), v) if isinstance(v, str) else v)
]


class ChoiceOption(Option):
    correct: bool
    score: float | None = None


class ChoiceKey(Key):
    type: Literal["choice"] = "choice"
    options: tuple[ChoiceOption, ...]
    multiple: bool = False

    sent_as: ClassVar[Any] = (str, list)

    def public(self) -> ChoiceView:
        return ChoiceView(options=labels(self.options), multiple=self.multiple)

    def judge(self, response: Response) -> Grade:
        chosen = self._chosen(response)
        score = self._score(chosen)
        wrong = [option for option in chosen if not option.correct]
        tally = ""
        if self.multiple and score < 1:
            due = sum(option.correct for option in self.options)
            tally = f"Right options chosen: {len(chosen) - len(wrong)} of {due}."
            tally += f" Wrong ones: {len(wrong)}." if wrong else ""
        return Grade(
            status=status_of(score),
            score=score,
            feedback=paragraphs(tally, *(option.feedback for option in chosen)),
            misconception=next(filter(None, (option.misconception for option in wrong)), None),
        )

    def _chosen(self, response: Response) -> list[ChoiceOption]:
        ids = {option.id for option in picked(self.options, response)}
        if len(ids) > 1 and not self.multiple:
            raise BadInput("Choose one option only.")
        return [option for option in self.options if option.id in ids]

    def _score(self, chosen: list[ChoiceOption]) -> float:
        right = [option for option in self.options if option.correct]
        if chosen == right or (chosen[0].correct and not self.multiple):
            return 1.0
        if not self.multiple:
            return max(0.0, chosen[0].score or 0.0)
        # Ticking everything earns nothing, unless the author has priced every option.
        if len(chosen) == len(self.options) and any(option.score is None for option in chosen):
            return 0.0
        return min(1.0, max(0.0, round(sum(map(self._share, chosen)), 12)))

    def _share(self, option: ChoiceOption) -> float:
        """Of several, the right options share one mark, and the wrong ones the loss of one."""
        if option.score is not None:
            return option.score
        alike = sum(other.correct == option.correct for other in self.options)
        return (1 if option.correct else -1) / alike

    def reference(self) -> Response:
        right: list[Response] = [option.id for option in self.options if option.correct]
        return right if self.multiple else next(iter(right), None)

    def as_markdown(self, response: Response) -> str:
        texts = [option.text for option in self._chosen(response)]
        return listing(texts) if self.multiple else texts[0]

    def samples(self) -> list[Sample]:
        samples = [Sample(self.reference(), "correct"), Sample([], "invalid")]
        for option in self.options:
            if not option.correct:
                status = status_of(option.score or 0.0)
                samples.append(Sample([option.id], status, option.misconception))
        return samples

    def export(self, to: ExportContext) -> list[Box]:
        answers = []
        for option in self.options:
            credit = self._share(option) if self.multiple else self._score([option])
            if option.correct and credit <= 0:
                raise BadInput("the format gives every right option a share of the mark")
            feedback = option.feedback if option.correct else to.why(option)
            answers.append(Alternative(option.text, credit, feedback))
        return [Box("multiple" if self.multiple else "choice", answers)]

    def offers(self, response: Response) -> list[Offer]:
        chosen = picked(self.options, response)
        return [
            Offer(o.name, o.text, o.misconception, o.correct, o in chosen) for o in self.options
        ]

    def mistakes(self) -> Sequence[ChoiceOption]:
        return [option for option in self.options if not option.correct]

    def flaw(self) -> str | None:
        if len(self.options) < 2:
            return "fewer than two options are shown"
        if not any(option.correct for option in self.options):
            return "no option is right"
        if twice := repeated(option.text for option in self.options):
            return f"two options read “{twice}”"
        return None

    def guess_chance(self) -> float:
        if self.multiple:
            return 1 / max(1, (1 << len(self.options)) - 1)
        return sum(option.correct for option in self.options) / max(1, len(self.options))

    def aligned(self, old: Self) -> Self:
        return self.model_copy(update={"options": as_shown(self.options, old.options)[0]})

    def carry(self, old: Key, response: Response) -> Response | None:
        ids = carried(old.options, self.options, response) if isinstance(old, ChoiceKey) else None
        return ids[0] if ids and len(ids) == 1 and not self.multiple else ids


class ChoiceOptionSpec(OptionSpec):
    correct: Condition | None = None
    when: Condition | None = None
    score: float | None = Field(default=None, ge=-1, le=1)


class ChoiceSpec(Spec):
    type: Literal["choice"]
    options: tuple[ChoiceOptionSpec, ...] = Field(min_length=2, max_length=MAX_OPTIONS)
    multiple: bool = False
    shuffle: bool = True

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        authored_ids(self.options)
        if all(self._condition(option) == "false" for option in self.options):
            raise ValueError("no option is right: give one `correct: true`")
        return self

    def _condition(self, option: ChoiceOptionSpec) -> str:
        """When an option is right. Its score tells, if the author has not."""
        score = option.score or 0.0
        return option.correct or (
            "true" if (score > 0 if self.multiple else score == 1) else "false"
        )

    def resolve(self, context: Context) -> ChoiceKey:
        offered = [
            (option, own_id, option.filled(context))
            for option, own_id in zip(self.options, authored_ids(self.options), strict=True)
            if option.when is None or context.holds(option.when)
        ]
        order = shuffled(
            [face["text"] for *_, face in offered], context.seed if self.shuffle else None
        )
        key = ChoiceKey(
            options=tuple(
                ChoiceOption(
                    id=own_id if context.seed is None else letter(position),
                    correct=context.holds(self._condition(option)),
                    score=option.score,
                    **face,
                )
                for position, (option, own_id, face) in enumerate(offered[i] for i in order)
            ),
            multiple=self.multiple,
            remarks=self.remarks(context),
        )
        # With a seed this is a flaw, and the variant is drawn again. Without, there is no other.
        if context.seed is None and not key.reference():
            raise BadInput("No option is right.")
        return key

    def expressions(self) -> Iterable[str]:
        return [source for o in self.options for source in (o.correct, o.when) if source]

    def mistakes(self) -> Sequence[ChoiceOptionSpec]:
        return self.options
