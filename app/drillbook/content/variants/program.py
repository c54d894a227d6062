"""An item compiled for drawing: its expressions parsed, its names checked, its work ordered."""

import weakref
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import BaseModel

from drillbook.content.schema.fields import ItemFault, Where
from drillbook.content.schema.item import SOLE_PART, Item
from drillbook.content.schema.placeholders import Pieces, Placeholder, split
from drillbook.content.schema.validation import suggestion
from drillbook.content.variants.functions import Functions, library
from drillbook.errors import BadInput
from drillbook.grading import Spec
from drillbook.maths import CONSTANTS, CompiledFormula, formula
from drillbook.maths.numeric.solvers import SOLVERS
from drillbook.maths.syntax.notation import GREEK

MAX_PLACEHOLDERS = 2_000


class Step(NamedTuple):
    """A parameter to compute or, without a name, a condition to test."""

    name: str
    formula: CompiledFormula
    where: Where
    drawn: bool = False


class CompiledPart(NamedTuple):
    """A part, with the earlier parts whose values its answer uses."""

    id: str
    prompt: str
    weight: float
    spec: Spec
    where: Where
    follows: frozenset[str]


@dataclass(slots=True)
class Program:
    steps: list[Step] = field(default_factory=list)
    questions: list[CompiledPart] = field(default_factory=list)
    texts: dict[str, Pieces] = field(default_factory=dict)
    """The pieces of each text that has placeholders."""
    definitions: dict[str, str] = field(default_factory=dict)
    """The formulas of the parameters that are computed, rather than drawn."""
    calls: set[str] = field(default_factory=set)
    random: Functions = field(default_factory=dict)
    plain: Functions = field(default_factory=dict)
    """With `random`, the functions that its parameters and conditions call."""


# By the item's identity: items hold dictionaries, so they cannot be hashed.
_programs: dict[int, Program] = {}


def program_of(item: Item) -> Program:
    """The item, compiled on first use. Raises its first Fault."""
    if id(item) not in _programs and (faults := faults_of(item)):
        raise faults[0]
    return _programs[id(item)]


def faults_of(item: Item) -> list[ItemFault]:
    """What is wrong with the item's expressions and placeholders, whatever is drawn."""
    compiler = _ItemCompiler(item)
    if not compiler.faults:
        _programs[id(item)] = compiler.program
        weakref.finalize(item, _programs.pop, id(item), None).atexit = False
    return compiler.faults


def strings(value: Any, where: Where = ()) -> Iterator[tuple[Where, str]]:
    """Every string in a model, with its place."""
    if isinstance(value, str):
        yield where, value
    elif isinstance(value, BaseModel | dict):
        for key, entry in (value if isinstance(value, dict) else vars(value)).items():
            if entry:
                yield from strings(entry, (*where, key))
    elif isinstance(value, list | tuple):
        for position, entry in enumerate(value):
            yield from strings(entry, (*where, position))


class _ItemCompiler:
    def __init__(self, item: Item) -> None:
        self.item = item
        self.program = Program()
        self.faults: list[ItemFault] = []
        self.parts = {part.id for part in item.parts}
        self.own_names = {name for part in item.all_parts for name in part.answer.own_names()}
        self.placeholders = 0
        self.params()
        known = set(item.params)
        self.figures_and_data(known)
        self.text(item.prompt, ("prompt",), known)
        for position, hint in enumerate(item.hints):
            self.text(hint, ("hints", position), known)
        self.text(item.solution, ("solution",), known | self.questions(known))

    def fault(self, where: Where, message: str, near: str = "") -> None:
        self.faults.append(ItemFault(where, message, near))

    def params(self) -> None:
        item, program = self.item, self.program
        if not (item.params or item.require or item.incidental):
            return
        waiting = []
        for position, source in enumerate(item.require):
            if condition := self.expression(source, ("require", position), item.params):
                waiting.append(Step("", condition, ("require", position)))
        known: set[str] = set()
        for name, source in item.params.items():
            if parsed := self.expression(source, ("params", name), known):
                drawn = not parsed.calls.isdisjoint(library().random)
                program.steps.append(Step(name, parsed, ("params", name), drawn))
                if not drawn:
                    program.definitions[name] = source
            known.add(name)
            # A condition is tested as soon as it can be: it may guard, or save, what follows.
            later = item.params.keys() - known
            ready = [s for s in waiting if later.isdisjoint(s.formula.names | s.formula.bound)]
            program.steps += ready
            waiting = [step for step in waiting if step not in ready]
        program.steps += waiting
        program.random = {n: f for n, f in library().random.items() if n in program.calls}
        program.plain = {n: f for n, f in library().plain.items() if n in program.calls}
        for name in item.incidental:
            if name not in known:
                self.fault(("incidental",), f"`{name}` is no parameter.{suggestion(name, known)}")

    def figures_and_data(self, known: set[str]) -> None:
        for name, figure in self.item.figures.items():
            where: Where = ("figures", name)
            if name in known:
                self.fault(where, f"`{name}` is also a parameter. Give the figure another name.")
            for place, source in figure.expressions():
                self.expression(source, (*where, *place), known)
            for label in figure.texts():
                self.text(label, where, known, figures=False)
        for file, columns in self.item.data.items():
            for column, source in columns.items():
                self.expression(source, ("data", file, column), known)

    def questions(self, params: set[str]) -> set[str]:
        """Returns the parts whose values can be named."""
        item = self.item
        if item.answer:
            self.question(CompiledPart(SOLE_PART, "", 1.0, item.answer, (), frozenset()), params)
        earlier: set[str] = set()
        for position, part in enumerate(item.parts):
            where = ("parts", position)
            self.text(part.prompt, (*where, "prompt"), params)
            follows = frozenset(earlier and earlier & part.answer.names())
            question = CompiledPart(part.id, part.prompt, part.weight, part.answer, where, follows)
            self.question(question, params | earlier)
            # A parameter keeps its name, unless the part asks for that very parameter.
            free = part.id not in params or getattr(part.answer, "value", "") == part.id
            if free and part.answer.numeric:
                earlier.add(part.id)
        return earlier

    def question(self, question: CompiledPart, known: set[str]) -> None:
        self.program.questions.append(question)
        where = (*question.where, "answer")
        sources = set(question.spec.expressions())
        for place, text in strings(question.spec, where):
            if text in sources:
                sources.remove(text)
                self.expression(text, place, known)
            self.text(text, place, known)

    def text(self, text: str, where: Where, known: set[str], *, figures: bool = True) -> None:
        if "<<" not in text:
            return
        self.placeholders += text.count("<<") - text.count("\\<<") + text.count("\\\\<<")
        if self.placeholders > MAX_PLACEHOLDERS:
            self.fault((), f"This item has over {MAX_PLACEHOLDERS:,} placeholders. Use a table.")
            return
        try:
            pieces = self.program.texts[text] = split(text)
        except ItemFault as fault:
            self.fault(where, str(fault), fault.near)
            return
        for piece in pieces:
            if not isinstance(piece, Placeholder):
                continue
            if piece.spec == "formula":
                letters = {name for name in piece.formula.names if self.is_letter(name)}
                self.check(piece.formula, where, {*self.item.params, *letters}, piece.written)
            elif not (figures and piece.source in self.item.figures):
                self.check(piece.formula, where, known, piece.written)
            elif piece.setting != "line":
                message = f"Put the figure `{piece.written}` on a line of its own."
                self.fault(where, message, piece.written)

    def is_letter(self, name: str) -> bool:
        """Whether a name can stand for itself in a formula. Any other is likely a slip."""
        stem = name.partition("_")[0].rstrip("0123456789")
        declared = (getattr(part.answer, "variables", ()) for part in self.item.all_parts)
        return len(stem) == 1 or stem in GREEK.values() or any(name in each for each in declared)

    def expression(
        self, source: str, where: Where, known: Container[str]
    ) -> CompiledFormula | None:
        if not source.strip():
            self.fault(where, "This has no value. Write an expression here.")
            return None
        try:
            parsed = formula(source)
        except BadInput as error:
            self.fault(where, f"`{source[:100]}` cannot be read: {error}")
            return None
        self.check(parsed, where, known)
        return parsed

    def check(
        self, parsed: CompiledFormula, where: Where, known: Container[str], near: str = ""
    ) -> None:
        for name in sorted(parsed.names):
            if name not in known and name not in CONSTANTS and name not in self.own_names:
                self.fault(where, self.unknown(name), near)
        for name in sorted(parsed.calls):
            self.program.calls.add(name)
            plain, random = library().plain, library().random
            if name in random and where[0] != "params":
                self.fault(where, f"`{name}` draws at random. Call it under `params`.", near)
            elif name not in random and name not in plain and name not in SOLVERS:
                hint = suggestion(name, [*plain, *random, *SOLVERS])
                self.fault(where, f"There is no function `{name}`.{hint}", near)

    def unknown(self, name: str) -> str:
        if name in self.item.params:
            return f"`{name}` is used before it is drawn. Move it further up under `params`."
        if name in self.parts:
            return (
                f"`{name}` is the answer to a part. Only the answers of later parts, and the "
                "solution, can use it, and only if it is a number or an array."
            )
        hint = suggestion(name, [*self.item.params, *self.item.figures, *self.parts])
        return f"`{name}` is not defined.{hint or ' Add it under `params`, or quote it as text.'}"
