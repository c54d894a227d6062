"""What `expression` and `steps` share: a formula in declared variables, and how to read one."""

import re
from abc import ABC
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple, Self

import numpy as np
from pydantic import Field, field_validator, model_validator

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Key, Sample, Source, Spec
from drillbook.grading.traps import MAX_TRAPS, Trap, Verdict, trap_flaw
from drillbook.maths import MathsError
from drillbook.maths.algebra import shapes
from drillbook.maths.algebra.binding import author_term, author_tree, bind
from drillbook.maths.algebra.domains import Space, bounds_source, read_domain, space_of
from drillbook.maths.algebra.equivalence import Budget, compare, plainly_different
from drillbook.maths.algebra.lowering import lower
from drillbook.maths.algebra.points import sample
from drillbook.maths.algebra.printing import to_text, to_tree
from drillbook.maths.algebra.terms import Term, whole_value
from drillbook.maths.syntax.parser import parse
from drillbook.maths.syntax.tree import Node, quoted, texts, walk
from drillbook.maths.syntax.vocabulary import CALCULUS, SPELLINGS

_NAME = re.compile(r"[^\W\d_]\w{0,29}")
_DERIVATIVE_SIGNS = re.compile("[d∂∇]")  # every way to write a derivative has one
# Forbidding a function forbids what is only another way to write it.
_FAMILIES = (
    {"log", "log2", "log10", "log1p"},
    {"exp", "expm1"},
    {"max", "maximum"},
    {"min", "minimum"},
    {"inv", "solve"},
)


class Typed(NamedTuple):
    """A formula as it was typed, and what it means."""

    text: str
    tree: Node
    term: Term


def read(text: str, space: Space, *, loosely: bool = False) -> Typed:
    tree = parse(text, space.vocabulary, loosely=loosely)
    return Typed(text, tree, lower(tree, space))


def space_for(variables: dict[str, str], define: dict[str, str]) -> Space:
    return space_of(tuple(variables.items()), tuple(define.items()))


def check_final(typed: Typed, forbid: Sequence[str]) -> None:
    """Refuse what may stand in the working, but not in the answer."""
    if not (forbid or _DERIVATIVE_SIGNS.search(typed.text)):
        return
    used = {node.text for node in walk(typed.tree) if node.op in ("call", "name")}
    if used & CALCULUS & texts(typed.tree, "call"):
        raise BadInput("Work the derivative out: the answer itself may not hold `diff` or `grad`.")
    for name in forbid:
        canonical = name if name in used else SPELLINGS.get(name, name)
        family = next((each for each in _FAMILIES if canonical in each), {canonical})
        if used & family:
            raise BadInput(f"Write the answer without {quoted(name)}.")


def shaped_like(given: Term, expected: Term) -> Term:
    """`given`, if it has the shape that is asked for. On paper, `0` and `I` fit any size."""
    if expected.shape and whole_value(given) == 0:
        return shapes.entrywise("*", given, shapes.ones(expected.shape))
    given = shapes.fitted(given, expected.shape)
    if given.shape != expected.shape:
        hint = " `*` multiplies entry by entry, and `@` as matrices." if given.shape else ""
        raise BadInput(
            f"This is {shapes.describe(given.shape)}, where "
            f"{shapes.describe(expected.shape)} is needed.{hint}"
        )
    return given


class FormulaSpec(Spec, ABC):
    """`define` names formulas that both the author and the learner may use as variables."""

    value: Source
    variables: dict[str, str] = Field(default_factory=dict)
    define: dict[str, Source] = Field(default_factory=dict)
    forbid: list[str] = Field(default_factory=list, max_length=100)
    traps: list[Trap] = Field(default_factory=list, max_length=MAX_TRAPS)

    @field_validator("variables", "define")
    @classmethod
    def _names_are_plain(cls, named: dict[str, str]) -> dict[str, str]:
        for name in named:
            if not _NAME.fullmatch(name):
                raise ValueError(f"{quoted(name)} cannot name a variable: use letters and digits.")
        return named

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        try:
            space = self._outline()
            for source in self.sources():
                author_tree(source, space, frozenset())
        except BadInput as error:
            raise ValueError(str(error)) from None
        known = space.names | space.vocabulary.functions.keys() | {"e", "pi"} if self.forbid else ()
        for name in self.forbid:
            if name not in known:
                raise ValueError(f"`forbid` names {quoted(name)}: no variable or function.")
        return self

    def declared(self) -> dict[str, str]:
        return self.variables

    def sources(self) -> list[str]:
        """The author's formulas, in which variables and parameters may both appear."""
        return [self.value, *self.define.values(), *(trap.value for trap in self.traps)]

    def _outline(self) -> Space:
        """The variables as far as they are known before parameters are drawn."""
        domains = {n: "real" if bounds_source(d) else d for n, d in self.declared().items()}
        return space_for(domains, self.define)

    def mistakes(self) -> Sequence[Trap]:
        return self.traps

    def names(self) -> set[str]:
        space = self._outline()
        sources = [*self.sources(), *filter(None, map(bounds_source, self.variables.values()))]
        trees = [author_tree(source, space, frozenset()) for source in sources]
        paper = {"I", "T"} if space.arrays else set()
        return {name for tree in trees for name in texts(tree, "name")} - space.names - paper

    def key_fields(self, context: Context) -> dict[str, Any]:
        """The fields of a `FormulaKey`. Raises BadInput unless every formula makes sense."""
        variables = {name: _drawn(domain, context) for name, domain in self.declared().items()}
        define = self.define
        if define:
            outline = self._outline()
            define = {name: bind(text, outline, context.scope) for name, text in define.items()}
        space = space_for(variables, define)
        value = bind(self.value, space, context.scope)
        shape = author_term(value, space).shape
        traps = []
        for trap in self.traps:
            traps.append(
                FormulaVerdict(
                    value=bind(trap.value, space, context.scope), **trap.verdict(context)
                )
            )
            if author_term(traps[-1].value, space).shape != shape:
                raise BadInput(f"The trap {quoted(trap.value)} must be {shapes.describe(shape)}.")
        return {
            "value": value,
            "variables": variables,
            "define": define,
            "forbid": self.forbid,
            "traps": traps,
            "remarks": self.remarks(context),
        }


def _drawn(domain: str, context: Context) -> str:
    """A domain with numbers for the parameters in `between(a, b)`."""
    if (source := bounds_source(domain)) is None:
        return domain.strip()
    ends = context.value(source)
    if not isinstance(ends, np.ndarray) or ends.shape != (2,):
        raise BadInput("`between(a, b)` needs two numbers.")
    drawn = f"between({ends[0]:.15g}, {ends[1]:.15g})"
    read_domain(drawn)
    return drawn


class FormulaVerdict(Verdict):
    value: str


class FormulaKey(Key, ABC):
    """Its formulas hold numbers in place of parameters."""

    value: str
    variables: dict[str, str]
    define: dict[str, str] = Field(default_factory=dict)
    forbid: list[str] = Field(default_factory=list)
    traps: list[FormulaVerdict] = Field(default_factory=list)

    @property
    def space(self) -> Space:
        return space_for(self.variables, self.define)

    def mistakes(self) -> Sequence[FormulaVerdict]:
        return self.traps

    def as_typed(self, value: str) -> str:
        """An author's formula as a learner may give it, with its derivatives worked out."""
        space = self.space
        try:
            typed = read(value, space)
            check_final(typed, self.forbid)
        except BadInput:
            return to_text(to_tree(author_term(value, space)))
        return value

    def samples_after(self, lead: str) -> list[Sample]:
        """Sample responses, each a formula with `lead` before it."""
        right = self.as_typed(self.value)
        samples = [
            Sample(lead + right, "correct"),
            Sample(f"{lead}0.731 + {right}", "incorrect"),
            Sample(f"{lead}({right}", "invalid"),
        ]
        for trap in self.traps:
            text = self.as_typed(trap.value)
            try:
                check_final(read(text, self.space), self.forbid)
            except BadInput:
                continue
            samples.append(trap.sample(lead + text))
        return samples

    def flaw(self) -> str | None:
        values = (self.value, *(trap.value for trap in self.traps))
        try:
            equal = _equal_pairs(self.space, values)
        except MathsError:
            return "the answer has no value anywhere in its domain"
        return trap_flaw(
            self.traps,
            lambda trap: (self.value, trap.value) in equal,
            lambda one, other: (one.value, other.value) in equal,
        )


@lru_cache(maxsize=1024)
def _equal_pairs(space: Space, values: tuple[str, ...]) -> frozenset[tuple[str, str]]:
    """Which of these formulas are the same function. The first must have a value somewhere."""
    terms = {value: author_term(value, space) for value in values}
    floats = sample(space, space.sizings()[0])
    first = terms[values[0]]
    with np.errstate(all="ignore"):
        if not np.isfinite(floats.value(first)).any():
            compare(space, first, first, Budget())
    return frozenset(
        (one, other)
        for one, other in combinations(values, 2)
        if not plainly_different(floats, terms[one], terms[other])
        and is_same(space, terms[one], terms[other], Budget())
    )


def is_same(space: Space, expected: Term, given: Term, budget: Budget) -> bool:
    """Whether two terms agree, isolated holes aside. What cannot be settled is not the same."""
    try:
        return compare(space, expected, given, budget).kind in ("same", "hole")
    except MathsError:
        return False
