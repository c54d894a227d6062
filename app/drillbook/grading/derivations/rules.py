"""What a derivation needs before it is graded. No key is involved, so asking reveals nothing."""

from typing import NamedTuple

from drillbook.errors import BadInput
from drillbook.grading.derivations.closing_words import rival_result
from drillbook.grading.derivations.progress import has_working
from drillbook.grading.derivations.reading import read_working
from drillbook.grading.derivations.restatements import Step, step_of
from drillbook.grading.derivations.working import Formula, Working
from drillbook.grading.formulas.requirements import Requirements
from drillbook.maths.algebra.binding import author_term, author_tree
from drillbook.maths.algebra.outlines import contains, length, outline
from drillbook.maths.syntax.tree import quoted

_NO_WORKING = (
    "Show your working: at least one step between the question and the result, "
    "in the question's own names. Begin with the line that sets the problem up, or applies a rule."
)


class DerivationRules(NamedTuple):
    """`start` has the one side of the starting line, or the two of an equation, or none."""

    final: Requirements
    unknown: str | None
    start: tuple[str, ...]
    needs_working: bool
    may_end_on_start: bool

    @property
    def first_step(self) -> Step:
        return step_of(*(author_tree(side, self.final.space, frozenset()) for side in self.start))

    def read(self, text: str) -> Working:
        space = self.final.space
        return read_working(text, space, self.unknown, [author_term(s, space) for s in self.start])

    def result(self, working: Working) -> Formula:
        """The finished result, in the readings that may count. Raises BadInput if there is none."""
        result = working.result()
        if result is None:
            raise BadInput(self._unfinished(working))
        if result.problem:
            raise BadInput(f"Line {result.line}: {result.problem}")
        if rival := rival_result(working, result):
            raise BadInput(
                f"Line {result.line} gives one result, and {quoted(rival)} gives another. "
                "End on the one that you mean."
            )
        if self._is_start(result):
            raise BadInput("That is no further than the question's starting line. Carry on.")
        result = result._replace(readings=self.final.check(result.readings))
        if self.needs_working and not has_working(working, self.first_step, result):
            raise BadInput(_NO_WORKING)
        return result

    def _unfinished(self, working: Working) -> str:
        unread = [f for chain in working.chains[-1:] for f in chain.formulas if not f.readings]
        if unread:
            return f"Line {unread[-1].line}: {unread[-1].problem}"
        if self.unknown:
            return f"End with an equation, using `=`, that has {quoted(self.unknown)} on its own."
        return "End with a line that gives the result as a formula."

    def _is_start(self, result: Formula) -> bool:
        if len(self.start) != 1 or self.may_end_on_start:
            return False
        (start,), end = self.first_step, outline(result.first.tree)
        return end == start or (length(start) > 1 and contains(end, start))
