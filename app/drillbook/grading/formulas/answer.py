"""What `expression` and `steps` share: a formula in declared variables, with its traps."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, Self

import numpy as np
from pydantic import Field, field_validator, model_validator

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Explained, Key, Sample, Source, Spec
from drillbook.grading.formulas.forms import IN_A_VARIABLE, OF_POLYNOMIALS, Form
from drillbook.grading.formulas.forms.simplified import longest_allowed
from drillbook.grading.formulas.forms.written import beyond_arithmetic
from drillbook.grading.formulas.requirements import Requirements
from drillbook.grading.formulas.typed import read
from drillbook.grading.traps import MAX_TRAPS, Trap, TrapOutcome, trap_flaw
from drillbook.maths import MathsError
from drillbook.maths.algebra import shapes
from drillbook.maths.algebra.binding import author_term, author_tree, bind
from drillbook.maths.algebra.budget import Budget
from drillbook.maths.algebra.domains import Space, bounds_source, read_domain, space_of
from drillbook.maths.algebra.equivalence import compare, plainly_different, try_out
from drillbook.maths.algebra.points import sample
from drillbook.maths.algebra.printing import to_tree
from drillbook.maths.algebra.terms import MathsTerm
from drillbook.maths.syntax.tree import quoted, texts

_NAME = re.compile(r"[^\W\d_]\w{0,29}")


def space_for(variables: dict[str, str], define: dict[str, str], complex: bool = False) -> Space:
    return space_of(tuple(variables.items()), tuple(define.items()), complex)


def check_names(named: dict[str, str]) -> dict[str, str]:
    for name in named:
        if not _NAME.fullmatch(name):
            raise ValueError(f"{quoted(name)} cannot name a variable: use letters and digits.")
    return named


def undrawn(variables: dict[str, str]) -> dict[str, str]:
    """The domains as far as they are known before parameters are drawn."""
    return {name: "real" if bounds_source(d) else d for name, d in variables.items()}


class FormulaSpec(Spec, ABC):
    """`define` names formulas that both the author and the learner may use as variables."""

    value: Source
    variables: dict[str, str] = Field(default_factory=dict)
    define: dict[str, Source] = Field(default_factory=dict)
    forbid: list[str] = Field(default_factory=list, max_length=100)
    form: Form = "any"
    traps: list[Trap] = Field(default_factory=list, max_length=MAX_TRAPS)

    @field_validator("variables", "define")
    @classmethod
    def _names_are_plain(cls, named: dict[str, str]) -> dict[str, str]:
        return check_names(named)

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        try:
            space = self._outline()
            for source in self.sources():
                author_tree(source, space, frozenset())
        except BadInput as error:
            raise ValueError(str(error)) from None
        if self.form in IN_A_VARIABLE and not self.variables:
            raise ValueError(f"`form: {self.form}` needs a variable: list it first in `variables`.")
        if self.form in OF_POLYNOMIALS and space.arrays:
            raise ValueError(f"`form: {self.form}` cannot be asked of vectors or matrices.")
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
        return self.space_with(undrawn(self.declared()), self.define)

    def space_with(self, variables: dict[str, str], define: dict[str, str]) -> Space:
        return space_for(variables, define)

    def typed_space(self, variables: dict[str, str], define: dict[str, str]) -> Space:
        """The space of responses. A parameter hides the names that only this one has."""
        return self.space_with(variables, define)

    def mistakes(self) -> Sequence[Explained]:
        return self.traps

    def names(self) -> set[str]:
        space = self._outline()
        sources = [*self.sources(), *filter(None, map(bounds_source, self.variables.values()))]
        trees = [author_tree(source, space, frozenset()) for source in sources]
        paper = {"I", "T"} if space.arrays else set()
        return {name for tree in trees for name in texts(tree, "name")} - space.names - paper

    def key_fields(self, context: Context) -> dict[str, Any]:
        """The fields of a `FormulaKey`. Raises BadInput unless every formula makes sense."""
        variables = {
            name: drawn_domain(domain, context) for name, domain in self.declared().items()
        }
        define = self.define
        if define:
            outline = self._outline()
            define = {name: bind(text, outline, context.scope) for name, text in define.items()}
        declared, space = self.space_with(variables, define), self.typed_space(variables, define)
        value = bind(self.value, declared, context.scope)
        shape = author_term(value, space).shape
        traps = []
        for trap in self.traps:
            traps.append(
                FormulaVerdict(
                    value=bind(trap.value, declared, context.scope), **trap.verdict(context)
                )
            )
            if author_term(traps[-1].value, space).shape != shape:
                raise BadInput(f"The trap {quoted(trap.value)} must be {shapes.describe(shape)}.")
        return {
            "value": value,
            "variables": variables,
            "define": define,
            "forbid": self.forbid,
            **self._form_fields(value, space),
            "traps": traps,
            "remarks": self.remarks(context),
        }

    def _form_fields(self, value: str, space: Space) -> dict[str, Any]:
        if self.form in OF_POLYNOMIALS:
            written_out = to_tree(author_term(value, space))
            pieces = (beyond_arithmetic(t, space) for t in (written_out, *space.meanings.values()))
            return {"form": self.form, "rational": not any(pieces)}
        if self.form != "simplified":
            return {"form": self.form}
        answer = Requirements(space, tuple(self.forbid), self.form).typeable(value)
        if answer is None:
            if "form" in self.model_fields_set:
                raise BadInput("No simplified form of `value` can be found. Write it in one.")
            return {"form": "any"}
        return {"form": self.form, "max_length": longest_allowed(read(answer, space)[0].tree)}


def drawn_domain(domain: str, context: Context) -> str:
    """A domain with numbers for the parameters in `between(a, b)`."""
    if (source := bounds_source(domain)) is None:
        return domain.strip()
    ends = context.value(source)
    if not isinstance(ends, np.ndarray) or ends.shape != (2,):
        raise BadInput("`between(a, b)` needs two numbers.")
    drawn = f"between({ends[0]:.15g}, {ends[1]:.15g})"
    read_domain(drawn)
    return drawn


class FormulaVerdict(TrapOutcome):
    value: str


class FormulaKey(Key, ABC):
    """Its formulas hold numbers in place of parameters."""

    value: str
    variables: dict[str, str]
    define: dict[str, str] = Field(default_factory=dict)
    forbid: list[str] = Field(default_factory=list)
    form: Form = "any"
    max_length: int | None = None
    rational: bool = False  # whether a response must be a ratio of polynomials
    traps: list[FormulaVerdict] = Field(default_factory=list)

    @property
    def space(self) -> Space:
        return space_for(self.variables, self.define)

    def mistakes(self) -> Sequence[Explained]:
        return self.traps

    @property
    def requirements(self) -> Requirements:
        return Requirements(
            self.space, tuple(self.forbid), self.form, self.max_length, self.rational
        )

    @abstractmethod
    def response_giving(self, value: str) -> str | None:
        """A response that can be graded and comes to an author's formula, if one can be made."""

    def reference(self) -> str:
        return self.response_giving(self.value) or self.value

    def wrong_value(self) -> str | None:
        """A formula that is surely wrong, if there is one."""
        return f"({self.value}) + sin(1)"

    def samples(self) -> list[Sample]:
        samples = [
            Sample(self.reference(), "correct"),
            Sample(f"{self.reference()} + (", "invalid"),
        ]
        if (value := self.wrong_value()) and (wrong := self.response_giving(value)):
            samples.append(Sample(wrong, "incorrect"))
        for trap in self.traps:
            if response := self.response_giving(trap.value):
                samples.append(trap.sample(response))
        return samples

    def errors(self) -> list[str]:
        """Typed back, `x <= 3` is read as a label and the value 3."""
        tree = author_tree(self.value, self.space, frozenset())
        if tree.op not in ("compare", "and", "or", "not", "&", "|"):
            return []
        return [
            f"No response can be right: {quoted(self.value)} is a condition, not a formula. Use "
            "`type: condition` or, for a function that is 1 or 0, write `1 if … else 0`."
        ]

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
            try_out(space, first)
    return frozenset(
        (one, other)
        for one, other in combinations(values, 2)
        if not plainly_different(floats, terms[one], terms[other])
        and is_same(space, terms[one], terms[other], Budget())
    )


def is_same(space: Space, expected: MathsTerm, given: MathsTerm, budget: Budget) -> bool:
    """Whether two terms agree, isolated points aside. What cannot be settled is not the same."""
    try:
        return compare(space, expected, given, budget).kind in ("same", "hole")
    except MathsError:
        return False
