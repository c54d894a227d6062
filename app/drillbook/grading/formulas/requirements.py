"""Checks a final formula against the item's rules for how it is written, whatever its value."""

from functools import lru_cache
from typing import NamedTuple

from drillbook.errors import BadInput
from drillbook.grading.formulas.forms import Form, form_problem
from drillbook.grading.formulas.forms.written import as_quoted, beyond_arithmetic
from drillbook.grading.formulas.typed import Readings, check_allowed, read
from drillbook.maths.algebra.binding import author_term
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.outlines import length
from drillbook.maths.algebra.printing import to_text, to_tree
from drillbook.maths.syntax.tree import Node


class Requirements(NamedTuple):
    space: Space
    forbid: tuple[str, ...] = ()
    form: Form = "any"
    max_length: int | None = None
    rational: bool = False  # else `sqrt((x^2-1)^2)` would pass for one factor

    def check(self, readings: Readings) -> Readings:
        """The readings that meet them. Raises BadInput if none does."""
        problems = [self.problem(reading.tree) for reading in readings]
        if all(problems):
            raise BadInput(problems[0] or "")
        return tuple(each for each, problem in zip(readings, problems, strict=True) if not problem)

    def problem(self, tree: Node) -> str | None:
        try:
            check_allowed(tree, self.forbid)
        except BadInput as error:
            return str(error)
        if self.max_length is not None and length(tree) > self.max_length:
            return (
                f"Simplify the result: it may have at most {self.max_length} numbers, names and "
                f"functions, and has {length(tree)}."
            )
        if self.rational and (piece := beyond_arithmetic(tree, self.space)):
            return f"Write the answer without {as_quoted(piece)}: only whole powers are needed."
        return form_problem(self.form, tree, self.space)

    def typeable(self, value: str) -> str | None:
        """An author's formula as a learner may give it: worked out, and tidied if it must be."""
        return _typeable(self, value)

    def _rewrite(self, value: str) -> str | None:
        if self._accepts(value):
            return value
        written_out = to_text(to_tree(author_term(value, self.space)))
        if self._accepts(written_out):
            return written_out
        if self.form == "any":
            return None
        from drillbook.maths.algebra.tidying import in_form, tidied

        for text in filter(Requirements(self.space, self.forbid)._accepts, (value, written_out)):
            tree = read(text, self.space)[0].tree
            if self.form == "simplified":
                trees = tidied(tree, self.space.arrays)
            else:
                trees = in_form(tree, self.form, next(iter(self.space.domains), None))
            if found := next(filter(self._accepts, map(to_text, trees)), None):
                return found
        return None

    def _accepts(self, text: str) -> bool:
        try:
            return not self.problem(read(text, self.space)[0].tree)
        except BadInput:
            return False


_typeable = lru_cache(maxsize=1024)(Requirements._rewrite)
