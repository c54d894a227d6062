"""Read typed working: sort its statements into the main chain, side calculations and words."""

import re
from collections.abc import Sequence

from drillbook.errors import BadInput
from drillbook.grading.derivations.working import MAX_FORMULAS, Chain, Formula, Working
from drillbook.grading.formulas.typed import read
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.outlines import contains, outline
from drillbook.maths.algebra.terms import Term
from drillbook.maths.syntax import words
from drillbook.maths.syntax.answers import is_name
from drillbook.maths.syntax.latex import RELATIONS, name_latex, text_latex
from drillbook.maths.syntax.lines import Clause, clauses, lines
from drillbook.maths.syntax.statements import ARROW, presents, side, statement
from drillbook.maths.syntax.tree import MathsError, Node
from drillbook.maths.syntax.vocabulary import Vocabulary

MAX_LINES = 200
MAX_CLAUSES = 400

_PLAIN_NAME = re.compile(r"[A-Za-z]\w{0,19}")
_PRIMED = re.compile(r"(?<![A-Za-z]{2})(?<=[A-Za-z])'(?!['(A-Za-z])")
_SUBJECT = re.compile(r"(?i)(?!(?:this|that|it|which) \w+$).+ (?:is|are|be|equals)")
_LINKS = RELATIONS | {"=": "=", "≈": r"\approx"}


def read_working(
    text: str, space: Space, unknown: str | None, start: Sequence[Term] = ()
) -> Working:
    typed = lines(text)
    if not typed:
        raise BadInput("Type your working, one step on each line.")
    if len(typed) > MAX_LINES:
        raise BadInput(f"The working may have at most {MAX_LINES} lines.")
    reader = _Reader(Working(space, unknown))
    for line in typed:
        reader.read_line(_respelt(line, space, unknown))
    reader.find_main_chains(start)
    return reader.working


def _respelt(line: str, space: Space, unknown: str | None) -> str:
    """`F'` becomes a name of its own, and `w*` or `w_hat` the unknown `w`."""
    if unknown and (unknown in line):
        stars = r"\^\*|\^\{ ?\* ?\}|\*(?= ?(?:[-+=/),]|$))(?!-\S)"
        names = [n for n in ("hat", "star", "opt", "min") if f"{unknown}_{n}" not in space.names]
        marked = rf"(?<![A-Za-z_])({unknown}) ?(?:{stars}|_(?:{'|'.join(names)})\b)"
        line = re.sub(marked, r"\1 ", line)
    return line if space.arrays else _PRIMED.sub("_prime ", line)


class _Reader:
    def __init__(self, working: Working) -> None:
        self.working, self.space = working, working.space
        self.named: dict[str, Chain] = {}  # by label
        self.remarked: list[Chain] = []  # each began as a lone formula with a remark
        self.current: Chain | None = None
        self.formulas = self.clauses = 0
        self.carried = False  # the last line ended in `=`
        self.heading = ""  # words before a colon, which name what follows
        self.in_case = False  # this line has begun with a condition

    @property
    def names(self) -> dict[str, Node]:
        """The learner's own names, each with the latest formula that was given for it."""
        return {
            label: chain.readable[-1].first.tree
            for label, chain in self.named.items()
            if chain.readable and self._is_new_name(label)
        }

    @property
    def vocabulary(self) -> Vocabulary:
        return self.space.vocabulary.with_names({name: name for name in self.names})

    def _is_new_name(self, text: str) -> bool:
        return bool(_PLAIN_NAME.fullmatch(text)) and not self.space.vocabulary.first_piece(text)

    def read_line(self, line: str) -> None:
        found, remark = clauses(f"= {line.lstrip('=')}" if self.carried else line, self.vocabulary)
        self.clauses += len(found)
        if self.clauses > MAX_CLAUSES:
            raise BadInput("The working has too many parts. Write it more briefly.")
        self.working.rows.append([])
        self.carried = found[-1].text.endswith("=") and not found[-1].text.endswith(">=")
        self.in_case = False
        shown: dict[int, list[str | Formula]] = {}
        # What follows "where" defines names for the formula before it.
        for place in sorted(range(len(found)), key=lambda place: found[place].role != "aside"):
            clause = found[place]
            heads = place + 1 < len(found) and found[place + 1].opening.startswith(":")
            shown[place] = self._read_clause(clause, heads=heads, remarked=bool(remark))
        for place, clause in enumerate(found):
            arrow = re.search(ARROW, clause.opening)
            self.working.rows[-1] += [r"\implies" if arrow else text_latex(clause.opening)]
            self.working.rows[-1] += shown[place]
        self.working.rows[-1].append(text_latex(remark))

    def _read_clause(self, clause: Clause, *, heads: bool, remarked: bool) -> list[str | Formula]:
        (first, *rest), links = statement(clause.text)
        if not (first or rest):
            return []
        heading, self.heading = self.heading, ""
        if clause.role == "alternative" and first and not (rest and self.working.unknown):
            first, rest, links = "", [first, *rest], ("", *links)
        lead_in, maths, noun = side(first, self.vocabulary)
        if not rest and not self.carried:
            stands = clause.role in ("first", "follows") or lead_in or not self._line_has_maths()
            if (
                heads
                or not (maths and stands and presents(lead_in))
                or clause.role in ("aside", "condition")
            ):
                self.heading = first if heads and not presents(first) else ""
                return [text_latex(first)]
        if clause.role == "condition" or (heads and maths in self.space.names):
            self.in_case = not self._line_has_maths()
            return [text_latex(clause.text)]
        if clause.role == "aside" and not self._is_new_name(maths):
            return [text_latex(clause.text)]
        label = self._label(first, lead_in, maths, noun) if rest or self.carried else ""
        shown: list[str | Formula] = [self._label_latex(first)] if label else []
        sides = list(zip(links, rest, strict=True))
        if first and not label:
            sides.insert(0, ("", first))
        formulas = self._formulas(sides, shown)
        if first and not (label or rest) and (noun or _SUBJECT.fullmatch(lead_in)):
            heading = heading or f"{lead_in}{noun}"
        chain = self._chain_for(formulas, label, heading, continues=not first)
        if remarked and not (rest or chain.formulas):
            self.remarked.append(chain)
        chain.formulas += formulas
        if clause.role != "aside":
            self.current = chain
            if formulas and not self._is_comment(chain):
                self.working.last = chain
        return shown

    def _line_has_maths(self) -> bool:
        line = len(self.working.rows)
        return bool(
            self.current and self.current.formulas and self.current.formulas[-1].line == line
        )

    def _label(self, first: str, lead_in: str, maths: str, noun: str) -> str:
        """The name that a statement's first side gives to the rest, or "" if it is a formula."""
        solving = self.working.unknown is not None
        if not first:
            return ""
        if maths in self.names or self._is_new_name(maths):
            return maths if presents(lead_in) or len(maths) == 1 else first
        if not maths or noun or not presents(lead_in):
            return first.rpartition(" ")[2] if presents(first.rpartition(" ")[0]) else first
        if not solving and (is_name(maths, self.vocabulary) or (lead_in and maths.isdigit())):
            return maths
        try:
            read(maths, self.space, self.names, unspaced=True)
        except MathsError:
            return maths
        return ""

    def _label_latex(self, text: str) -> str:
        return name_latex(text) if _PLAIN_NAME.fullmatch(text) else text_latex(text)

    def _formulas(self, sides: list[tuple[str, str]], shown: list[str | Formula]) -> list[Formula]:
        """The sides up to the first link that is not `=`. All of them are added to `shown`."""
        formulas: list[Formula] = []
        checked = True
        for link, text in sides:
            self.formulas += 1
            if self.formulas > MAX_FORMULAS:
                raise BadInput(f"The working may hold at most {MAX_FORMULAS} formulas.")
            checked = checked and link in ("", "=")
            shown.append(_LINKS.get(link, ""))
            if not checked:
                shown.append(text_latex(text))
                if link != "≈" and len(formulas) < 2 and self.working.unknown is None:
                    formulas = [Formula(len(self.working.rows), text, (), _INEQUALITY)]
                continue
            lead_in, maths, noun = side(text, self.vocabulary)
            if not (maths and presents(lead_in)) or words.may_be_factor(noun, self.vocabulary):
                lead_in, maths, noun = "", text, ""
            formulas.append(self._formula(maths))
            shown += [text_latex(lead_in), formulas[-1], text_latex(noun)]
        return formulas

    def _formula(self, text: str) -> Formula:
        line = len(self.working.rows)
        try:
            return Formula(line, text, read(text, self.space, self.names))
        except MathsError as error:
            problem = str(error)
        try:  # `1/2x` will do on the way, though not in the result
            return Formula(line, text, read(text, self.space, self.names, unspaced=True), problem)
        except MathsError:
            return Formula(line, text, (), problem)

    def _chain_for(
        self, formulas: list[Formula], label: str, heading: str, *, continues: bool
    ) -> Chain:
        """The chain that a statement adds to, which may be a new one."""
        working, current = self.working, self.current
        head = next((formula for formula in formulas if formula.readings), None)

        def leads_on(chain: Chain) -> bool:
            return bool(head and chain.readable and working.same(chain.readable[-1], head))

        key = label.replace(" ", "")
        if continues and current:
            # After a side calculation, `= …` may take the earlier chain up again.
            resumed = filter(leads_on, [current, *working.chains[::-1]])
            return current if current.main or working.unknown else next(resumed, current)
        if (
            key in self.named
            and not self.in_case
            and (
                working.unknown
                or key not in self.space.names
                or leads_on(self.named[key])
                or self.named[key] is current
            )
        ):
            return self.named[key]
        lone = not (label or heading) and (len(formulas) == 1 or continues)
        if lone and current and leads_on(current) and not self.in_case:
            return current
        main = lone and head is not None and working.unknown is None and not self.in_case
        chain = Chain(label or heading, main=main, aside=self.in_case)
        working.chains.append(chain)
        if label and not self.in_case:
            self.named[key] = chain
        return chain

    def _is_comment(self, chain: Chain) -> bool:
        """A closing "this is largest at p = 1/2" is not the result."""
        variable = chain.label.rpartition(" ")[2] in self.space.domains
        constant = all(not formula.first.term.free for formula in chain.readable)
        return self.working.last is not None and (
            chain.aside or (variable and constant and len(chain.formulas) == 1)
        )

    def find_main_chains(self, start: Sequence[Term]) -> None:
        working = self.working
        if working.unknown:
            equations = {id(equation.left) for equation in working.equations()}
            for chain in working.chains:
                chain.main = any(id(formula) in equations for formula in chain.formulas)
            return
        for chain in working.chains:
            if chain.main and chain is not working.last and chain in self.remarked:
                chain.main = not self._is_part_of_later(chain)
            if chain.main:
                break
        if working.last:
            working.last.main = True
        known = [*start, *(f.first.term for c in working.chains if c.main for f in c.readable)]
        for chain in working.chains:
            # A named formula on its own is true of its name, even if a wrong result equals it.
            if len(chain.readable) > 1 or not chain.label:
                terms = [formula.first.term for formula in chain.readable]
                chain.main |= any(working.agree(one, other) for one in terms for other in known)

    def _is_part_of_later(self, chain: Chain) -> bool:
        """As `p^3  (all three)` is, if `p^3 + 3p^2(1-p)` follows."""
        part = chain.readable[-1]
        later = (f for c in self.working.chains for f in c.readable if f.line > part.line)
        return any(
            contains(outline(whole.first.tree), outline(part.first.tree))
            and not self.working.same(whole, part)
            for whole in later
        )


_INEQUALITY = "Inequalities cannot be checked. Work with the boundary, using `=`."
