"""`match`: pair each left side with a right side. A right side may be used twice, or not at all."""

from typing import Any, ClassVar, Literal, Self

from pydantic import Field

from drillbook.errors import BadInput
from drillbook.grading.base import Context, ExportContext, Key, Sample, Source, Spec, StrictModel
from drillbook.grading.export import Box
from drillbook.grading.options.option import (
    MAX_OPTIONS,
    Option,
    as_shown,
    counterpart,
    find,
    labels,
    letter,
    listing,
    repeated,
    shuffled,
)
from drillbook.grading.result import Grade, Response, status_of
from drillbook.grading.views import MatchView

_UNFINISHED = "Choose a match for every one."


class MatchKey(Key):
    type: Literal["match"] = "match"
    left: tuple[Option, ...]
    right: tuple[Option, ...]
    pairs: dict[str, str]

    sent_as: ClassVar[Any] = dict

    def public(self) -> MatchView:
        return MatchView(left=labels(self.left), right=labels(self.right))

    def judge(self, response: Response) -> Grade:
        if unfinished := self.caution(response):
            raise BadInput(unfinished)
        return self.judge_final(response)

    def judge_final(self, response: Response) -> Grade:
        chosen = {left.id: right.id for left, right in self._paired(response)}
        marks = [self.pairs[left.id] == chosen.get(left.id) for left in self.left]
        score = sum(marks) / len(marks)
        feedback = "" if all(marks) else f"Right pairs: {sum(marks)} of {len(marks)}."
        return Grade(status=status_of(score), score=score, feedback=feedback, marks=marks)

    def _paired(self, response: Response) -> list[tuple[Option, Option]]:
        if not isinstance(response, dict) or not response.keys() <= self.pairs.keys():
            raise BadInput(f"Map each of {', '.join(self.pairs)} to the id of its match.")
        chosen = [left for left in self.left if response.get(left.id) not in (None, "")]
        if not chosen:
            raise BadInput(_UNFINISHED)
        return [(left, find(self.right, response[left.id])) for left in chosen]

    def caution(self, response: Response) -> str | None:
        return _UNFINISHED if len(self._paired(response)) < len(self.left) else None

    def reference(self) -> dict[str, Response]:
        return dict(self.pairs)

    def as_markdown(self, response: Response) -> str:
        return listing(
            f"{left.text.strip()} → {right.text}" for left, right in self._paired(response)
        )

    def samples(self) -> list[Sample]:
        samples = [Sample(self.reference(), "correct"), Sample({}, "invalid")]
        if len(self.right) > 1:
            first, second = self.right[0].id, self.right[1].id
            wrong: dict[str, Response] = {
                left: second if right == first else first for left, right in self.pairs.items()
            }
            samples.append(Sample(wrong, "incorrect"))
        return samples

    def export(self, to: ExportContext) -> list[Box]:
        rights = {option.id: option.text for option in self.right}
        pairs = [(option.text, rights[self.pairs[option.id]]) for option in self.left]
        decoys = [("", text) for id, text in rights.items() if id not in self.pairs.values()]
        if any("$" in text.replace(r"\$", "") for text in rights.values()):
            to.note("a dropdown list shows its formulas as LaTeX source")
        return [Box("match", pairs=pairs + decoys)]

    def flaw(self) -> str | None:
        if len(self.right) < 2:
            return "there is only one right side to choose"
        distinct = dict.fromkeys((option.text, self.pairs[option.id]) for option in self.left)
        twice = repeated(text for text, _ in distinct)
        return f"two left sides read “{twice}” but have different matches" if twice else None

    def guess_chance(self) -> float:
        return float(len(self.right) ** -len(self.left))

    def aligned(self, old: Self) -> Self:
        left, rows = as_shown(self.left, old.left)
        right, ids = as_shown(self.right, old.right)
        pairs = {rows[row]: ids[id] for row, id in self.pairs.items()}
        return self.model_copy(update={"left": left, "right": right, "pairs": pairs})

    def carry(self, old: Key, response: Response) -> Response | None:
        if not isinstance(old, MatchKey):
            return None
        try:
            paired = old._paired(response)
        except BadInput:
            return None
        moved = {
            left.id if old.left == self.left else counterpart(left, self.left): counterpart(
                to, self.right
            )
            for left, to in paired
        }
        pairs: dict[str, Response] = {left: moved.get(left) for left in self.pairs}
        if len(paired) < len(old.left):  # a quiz keeps an unfinished answer
            pairs = {left: moved[left] for left in self.pairs if left in moved}
        return pairs if pairs and None not in pairs.values() else None


class Pair(StrictModel):
    left: Source
    right: Source


class MatchSpec(Spec):
    type: Literal["match"]
    pairs: tuple[Pair, ...] = Field(min_length=1, max_length=MAX_OPTIONS)
    decoys: tuple[Source, ...] = Field(default=(), max_length=MAX_OPTIONS)

    def resolve(self, context: Context) -> MatchKey:
        """Left sides are numbered and right sides lettered, each in the order shown."""
        lefts = [context.fill(pair.left) for pair in self.pairs]
        due = [context.fill(pair.right).strip() for pair in self.pairs]
        rights = list(dict.fromkeys([*due, *(context.fill(text).strip() for text in self.decoys)]))
        letters = {rights[i]: letter(n) for n, i in enumerate(shuffled(rights, context.seed))}
        rows = {str(n): i for n, i in enumerate(shuffled(lefts, context.seed, salt="left"), 1)}
        return MatchKey(
            left=tuple(Option(id=number, text=lefts[i]) for number, i in rows.items()),
            right=tuple(Option(id=mark, text=text) for text, mark in letters.items()),
            pairs={number: letters[due[i]] for number, i in rows.items()},
            remarks=self.remarks(context),
        )
