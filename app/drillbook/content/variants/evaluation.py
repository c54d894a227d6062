"""Works an item out for one set of parameters: its text, figures, downloads and keys."""

from collections.abc import Mapping
from time import thread_time

import numpy as np

from drillbook.content.schema import placeholders as texts
from drillbook.content.schema.fields import ItemFault, Where
from drillbook.content.schema.figures import Figure
from drillbook.content.schema.item import Item
from drillbook.content.variants.brackets import bracketed, bracketed_in_text
from drillbook.content.variants.formatting import is_list, show, to_csv
from drillbook.content.variants.functions import library
from drillbook.content.variants.program import CompiledPart, Program
from drillbook.content.variants.tidy import exact_fraction, tidy_latex
from drillbook.content.variants.variant import Variant, VariantPart
from drillbook.errors import BadInput, TooLarge
from drillbook.grading import AnswerKey, Context
from drillbook.maths import Scope, Value, formula

MAX_SECONDS = 5
"""Processor time for one variant, with all its tries. A sound item needs a thirtieth of it."""
MAX_CHARACTERS = 5_000_000
"""Filled into one variant's text and downloads."""


class OverBudget(ItemFault):
    """A variant is past a limit on size or work. Another try would not help."""


class DrawBudget:
    """Bounds the sum of the work, where each operation has only its own limit.

    It counts this thread's processor time, which does not grow when the machine is busy.
    """

    __slots__ = ("_end", "_steps")

    def __init__(self) -> None:
        self._steps, self._end = 0, 0.0

    def spend(self, where: Where) -> None:
        """Call before each expression that may take long."""
        if not self._steps:
            self._end = thread_time() + MAX_SECONDS
        elif thread_time() > self._end:
            raise OverBudget(
                where,
                f"One variant takes over {MAX_SECONDS} seconds to draw. Use less data, fewer "
                "steps, or conditions that hold more often.",
            )
        self._steps += 1


class Evaluation:
    """An item with its parameters filled in. `where` is the place being worked on."""

    __slots__ = ("budget", "characters", "item", "program", "scope", "seed", "values", "where")

    def __init__(
        self,
        item: Item,
        program: Program,
        params: Mapping[str, Value],
        seed: int | None,
        budget: DrawBudget,
    ) -> None:
        self.item, self.program, self.seed, self.budget = item, program, seed, budget
        self.values = dict(params)
        self.scope = Scope(self.values, library().plain)
        self.where: Where = ()
        self.characters = 0

    def variant(self) -> Variant:
        """The whole variant. Raises a Fault if any of it is undefined."""
        item, params = self.item, self.values.copy()
        try:
            prompt = self.fill_at(("prompt",), item.prompt)
            hints = [self.fill_at(("hints", n), hint) for n, hint in enumerate(item.hints)]
            data = {file: self.download(file) for file in item.data}
            prompts = [self.fill_at((*q.where, "prompt"), q.prompt) for q in self.program.questions]
            parts = list(map(self.part, self.program.questions, prompts))
            solution = self.fill_at(("solution",), item.solution)
        except ItemFault:
            raise
        except BadInput as error:
            raise ItemFault(self.where, str(error)) from None
        return Variant(self.seed, params, prompt, parts, hints, solution, data)

    def part(self, question: CompiledPart, prompt: str) -> VariantPart:
        key = self.key(question)
        if self.item.parts and question.id not in self.values:
            expected = key.expected()
            if expected is not None:
                self.values[question.id] = expected
        return VariantPart(question.id, prompt, question.weight, key)

    def key(self, question: CompiledPart) -> AnswerKey:
        self.where = (*question.where, "answer")
        self.budget.spend(self.where)
        item, definitions = self.item, self.program.definitions
        prompts = (question.prompt, item.prompt)
        context = Context(
            self.scope, self.fill, self.seed, prompts, definitions, item.solution, item.hints
        )
        return question.spec.resolve(context)

    def fill_at(self, where: Where, text: str) -> str:
        self.where = where
        return self.fill(text)

    def fill(self, text: str) -> str:
        if "<<" not in text:
            return text
        pieces = self.program.texts.get(text) or texts.split(text)
        filled: list[str] = []
        for position, piece in enumerate(pieces, 1):
            if isinstance(piece, str):
                filled.append(piece)
            else:
                after = pieces[position] if position < len(pieces) else ""
                filled.append(
                    self.insertion(piece, filled, after if isinstance(after, str) else "")
                )
        return "".join(filled)

    def insertion(self, placeholder: texts.Placeholder, before: list[str], after: str) -> str:
        source, parsed, spec, setting, written = placeholder
        try:
            value: Value
            if spec == "formula":
                value = self.tidied(source) if setting == "maths" else f"${self.tidied(source)}$"
            elif spec == "fraction":
                self.budget.spend(self.where)
                value = exact_fraction(source, self.scope, self.program.definitions)
            elif source in self.values:
                value = self.values[source]
            elif source in self.item.figures:
                value = self.figure(self.item.figures[source])
            else:
                self.budget.spend(self.where)
                value = parsed.evaluate(self.scope)
            text = show(value, spec, setting)
        except ItemFault:
            raise
        except BadInput as error:
            raise ItemFault(self.where, f"`{written}` cannot be shown: {error}") from None
        self.count(text)
        # With the format `+`, the author has made the sign an operator.
        if not (spec.startswith("+") or isinstance(value, str) or is_list(value)):
            if setting == "maths":
                return bracketed(text, "".join(before[-3:]), after)
            text = bracketed_in_text(text, after)
        # A table or a plot is a block: it must not run into the lines around it.
        return f"\n{text}\n" if setting == "line" and "\n" in text else text

    def count(self, text: str) -> None:
        self.characters += len(text)
        if self.characters > MAX_CHARACTERS:
            message = f"One variant holds over {MAX_CHARACTERS:,} characters. Use less data."
            raise OverBudget(self.where, message)

    def value(self, source: str) -> Value:
        self.budget.spend(self.where)
        return formula(source).evaluate(self.scope)

    def download(self, file: str) -> str:
        self.where = ("data", file)
        columns = {name: self.value(source) for name, source in self.item.data[file].items()}
        try:
            if sum(map(np.size, columns.values())) > MAX_CHARACTERS // 10:
                raise TooLarge(f"A download holds at most {MAX_CHARACTERS // 10:,} numbers.")
            text = to_csv(columns)
        except ValueError:
            raise BadInput("The rows of a matrix must be equally long.") from None
        self.count(text)
        return text

    def figure(self, figure: Figure) -> str:
        from drillbook.content.variants.figures import figure_markdown

        return figure_markdown(figure, self.fill, self.value)

    def tidied(self, source: str) -> str:
        """Only parameters are filled in: a part's id may well be the unknown's letter."""
        self.budget.spend(self.where)
        params = {name: self.values[name] for name in self.item.params}
        return tidy_latex(source, Scope(params, self.scope.functions))
