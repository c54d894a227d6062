"""Read typed working: sort its statements into the main chain, side calculations and words."""

import re
from collections.abc import Sequence

from drillbook.errors import BadInput
from drillbook.grading.derivations.cases import check_cases_in_use
from drillbook.grading.derivations.main_chains import mark_main_chains
from drillbook.grading.derivations.rereading import fill_in_labels, read_powers_inside_logs
from drillbook.grading.derivations.working import MAX_FORMULAS, Case, Chain, Formula, Working
from drillbook.grading.formulas.typed import read
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.terms import MathsTerm
from drillbook.maths.syntax import words
from drillbook.maths.syntax.answers import is_name
from drillbook.maths.syntax.latex import RELATIONS, name_latex, text_latex
from drillbook.maths.syntax.lines import Clause, clauses, lines
from drillbook.maths.syntax.statements import ARROW, BRACKET, Side, presents, prose, side, statement
from drillbook.maths.syntax.tree import MathsError, Node
from drillbook.maths.syntax.vocabulary import Vocabulary

MAX_LINES = 200
MAX_CLAUSES = 400

_PLAIN_NAME = re.compile(r"[A-Za-z]\w{0,19}")
_PRIMED = re.compile(r"(?<![A-Za-z]{3})(?<=[A-Za-z])'(?!['(]|[stmd]\b|ll|ve|re)")
_MANNER = re.compile(r"\w+ing\b")  # "expanding" tells how a line follows, not what it is
_COUNTED = re.compile(r"[0-9] [a-z]{2}[a-z ]*+")
_ANSWER = re.compile("(?i)answer|result|final")
_CONSEQUENCE = re.compile(rf"[, ]*(?:{ARROW}|giv|yields)")  # of a case, as in "y = 1 gives"
_CHANGED = re.compile(r"(?i)\b(?:new|updated|next)$")  # "new L" is another quantity than `L`
_TOTAL = re.compile(r"(?i)(?:in |the )?(?:total|sum|product|together)\b")
_INEQUALITY = "Inequalities cannot be checked. Work with the boundary, using `=`."
_BOUNDS = {("<",), ("<=",), (">",), (">=",)}
_LINKS = RELATIONS | {"=": "=", "≈": r"\approx"}


def read_working(
    text: str, space: Space, unknown: str | None, start: Sequence[MathsTerm] = ()
) -> Working:
    typed = lines(text)
    if not typed:
        raise BadInput("Type your working, one step on each line.")
    if len(typed) > MAX_LINES:
        raise BadInput(f"The working may have at most {MAX_LINES} lines.")
    reader = _Reader(Working(space, unknown))
    for place, line in enumerate(typed, 1):
        reader.read_line(_respelt(line, space, unknown), last=place == len(typed))
    read_powers_inside_logs(reader.working, reader.names)
    fill_in_labels(reader.working, reader.names)
    mark_main_chains(reader.working, start)
    check_cases_in_use(reader.working)
    return reader.working


def _respelt(line: str, space: Space, unknown: str | None) -> str:
    """`F'` becomes a name of its own, and `w*` or `w_hat` the unknown `w`."""
    if unknown and (unknown in line):
        stars = r"\^\*|\^\{ ?\* ?\}|\*(?= ?(?:[-+=/),]|$))(?!-\S)"
        names = [
            n
            for n in ("hat", "star", "opt", "min", "best", "0")
            if f"{unknown}_{n}" not in space.names
        ]
        marked = rf"(?<![A-Za-z_])({unknown}) ?(?:{stars}|_(?:{'|'.join(names)})\b)"
        line = re.sub(marked, r"\1 ", line)
    return line if space.arrays else _PRIMED.sub("_prime ", line)


class _Reader:
    def __init__(self, working: Working) -> None:
        self.working, self.space = working, working.space
        self.named: dict[str, Chain] = {}  # by label
        self.current: Chain | None = None
        self.formulas = self.clauses = 0
        self.carried = False  # the last line ended in `=`
        self.closing = False  # this line is the last
        self.heading = ""  # words before a colon, which name what follows
        self.in_case = False  # this line has begun with a condition
        self.case: Case | None = None  # that condition, if it gives a variable a value
        self.case_is_heading = False  # it had a line to itself, so it holds for those below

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
        if text == "e":  # an error, on paper
            return "e" not in self.space.names
        return bool(_PLAIN_NAME.fullmatch(text)) and not self.space.vocabulary.first_piece(text)

    def read_line(self, line: str, *, last: bool) -> None:
        found, remark = clauses(f"= {line.lstrip('=')}" if self.carried else line, self.vocabulary)
        self.clauses += len(found)
        if self.clauses > MAX_CLAUSES:
            raise BadInput("The working has too many parts. Write it more briefly.")
        self.working.typed.append(line)
        self.working.rows.append([])
        self.carried = found[-1].text.endswith("=") and not found[-1].text.endswith(">=")
        self.closing = last
        # The result stands outside the cases, as does a line that brings their variable back.
        variable = self.case.variable if self.case else ""
        general = last or re.search(rf"(?<![A-Za-z]){re.escape(variable)}(?![A-Za-z])", line)
        if general or not self.case_is_heading:
            self.in_case, self.case, self.case_is_heading = False, None, False
        shown: dict[int, list[str | Formula]] = {}
        # What follows "where" defines names for the formula before it.
        for place in sorted(range(len(found)), key=lambda place: found[place].role != "aside"):
            following = found[place + 1].opening if place + 1 < len(found) else ""
            shown[place] = self._read_clause(found[place], following, remarked=bool(remark))
        if found[-1].text:  # only "heading:" names the next line
            self.heading = ""
        if self.case and not self._line_has_maths():
            self.case_is_heading = True
        for place, clause in enumerate(found):
            arrow = re.search(ARROW, clause.opening)
            self.working.rows[-1] += [r"\implies" if arrow else text_latex(clause.opening)]
            self.working.rows[-1] += shown[place]
        self.working.rows[-1].append(text_latex(remark))

    def _read_clause(
        self, clause: Clause, following: str, *, remarked: bool
    ) -> list[str | Formula]:
        """`following` is what stands between this clause and the next."""
        (first, *rest), links = statement(clause.text)
        if not (first or rest):
            return []
        heading, self.heading = self.heading, ""
        if clause.role == "alternative" and first and not (rest and self.working.unknown):
            if not rest and self._line_has_maths() and _COUNTED.fullmatch(first):
                return [text_latex(first)]  # "we need 2 or 3 right"
            first, rest, links = "", [first, *rest], ("", *links)
        parts = side(first, self.vocabulary)
        linked = bool(rest or self.carried)
        if not linked and not self._is_formula(clause, parts, following):
            if clause.role in ("first", "follows", "further") and (
                mentioned := self._mentioned(clause, parts)
            ):
                return mentioned
            self.heading = heading if presents(first) else first
            return [text_latex(first)]
        supposed = following.startswith(":") or (
            _CONSEQUENCE.match(following) and self._case(first, rest, links)
        )
        if clause.role == "condition" or (supposed and first in self.space.names):
            self.in_case = not self._line_has_maths() or bool(_CONSEQUENCE.match(following))
            by_cases = self.in_case and not self.working.unknown
            self.case = self._case(parts.maths, rest, links) if by_cases else None
            return [text_latex(clause.text)]
        if clause.role == "aside" and not self._is_new_name(parts.maths):
            return [text_latex(clause.text)]
        label = self._label(first, parts) if linked else ""
        shown: list[str | Formula] = [self._label_latex(first)] if label else []
        sides = list(zip(links, rest, strict=True))
        if first and not label:
            shown.append(text_latex(parts.lead_in))
            sides.insert(0, ("", f"{parts.maths} {parts.noun}".strip()))
        formulas = self._formulas(sides, shown)
        if label and parts.lead_in and formulas and not self._is_new_name(parts.maths):
            # In "they differ with chance 1 - p^2 = …", the words end in a formula of the chain.
            ending = self._formula(parts.maths)
            if not parts.noun and self.working.same(ending, formulas[0]):
                formulas.insert(0, ending)
        described = parts.noun and not _MANNER.match(parts.noun)
        counted = parts.lead_in and parts.maths.isdigit()  # "we need 2"
        subject = words.has_subject(parts.lead_in) and not (linked and self.working.unknown)
        if (subject and not label) or (not linked and (described or counted)):
            heading = heading or f"{parts.lead_in} {parts.noun}"
        chain = self._chain_for(formulas, label, heading, continues=not first)
        chain.remarked |= remarked and not chain.formulas
        chain.formulas += formulas
        if clause.role != "aside":
            self.current = chain
            if formulas and not self._is_comment(chain, links):
                self.working.last = chain
        return shown

    def _case(self, variable: str, rest: list[str], links: tuple[str, ...]) -> Case | None:
        if links != ("=",) or variable not in self.space.domains.keys() - {self.working.unknown}:
            return None
        value = self._formula(side(rest[0], self.vocabulary).maths) if rest else None
        if not (value and value.readings) or value.first.term.free:
            return None
        term = value.first.term
        return Case(variable, term) if term.shape == self.space.domains[variable].shape else None

    def _mentioned(self, clause: Clause, parts: Side) -> list[str | Formula]:
        """A formula in a sentence is a side calculation: it may be used, and costs nothing.

        So are those of "the rest have total weight 1 - r", and "the factors are 2x and 3y".
        """
        lead_in, maths, noun = parts
        listed = clause.opening == "and" and self._line_has_maths() and not lead_in
        if listed and self.current and self.current.label.split()[-1:] == ["are"]:
            lead_in = "another"
        if self.in_case or not (maths and words.mentions(lead_in)):
            return []
        formula = self._formula(maths)
        varies = formula.readings and formula.first.term.free and formula.first.tree.args
        if not varies or words.may_be_factor(noun, self.vocabulary):
            return []
        self.formulas += 1
        chain = self._new(Chain(lead_in, [formula]))
        if self.closing and self._concludes(formula, clause):
            self.current = self.working.last = chain
        return [text_latex(parts.lead_in), formula, text_latex(noun)]

    def _concludes(self, formula: Formula, clause: Clause) -> bool:
        """Whether a formula in the last line's words is the result, rather than a comment on it."""
        last = self.working.last
        if last is None or last.aside or self._leads_on(last, formula):
            return True
        follows = clause.role == "follows" or bool(_TOTAL.match(clause.text))
        return follows and not last.main and len(last.formulas) == 1

    def _is_formula(self, clause: Clause, parts: Side, following: str) -> bool:
        """Whether a clause with no `=` states a formula, unlike "multiply by 1-p" or a heading."""
        lead_in, maths, noun = parts
        if not (maths and presents(lead_in)) or clause.role in ("aside", "condition"):
            return False
        if following.startswith(":") or (
            re.match(ARROW, following)
            and _PLAIN_NAME.fullmatch(maths)
            and not self._is_product(maths)
        ):
            return False
        if words.OPERATION.search(lead_in.lower()):  # "cancel M"
            return False
        if re.search(r"\b(?:not|never) (?:equal|be|exactly|about)$", lead_in):
            return False
        if clause.role == "further" and not lead_in and self._line_has_maths():
            return False
        opened = BRACKET.sub(" ", clause.text)
        sentence = len(prose(opened, self.vocabulary)) + ("=" in opened) > 1
        garbled = words.may_be_factor(noun, self.vocabulary) or not self._formula(maths).readings
        return not (sentence and garbled)

    def _is_product(self, text: str) -> bool:
        return text not in self.vocabulary.names and bool(self.vocabulary.first_piece(text))

    def _line_has_maths(self) -> bool:
        line = len(self.working.rows)
        return bool(
            self.current and self.current.formulas and self.current.formulas[-1].line == line
        )

    def _label(self, first: str, parts: Side) -> str:
        """The name that a statement's first side gives to the rest, or "" if it is a formula."""
        lead_in, maths, noun = parts
        solving = self.working.unknown is not None
        if not first or (maths == self.working.unknown and not noun and words.describes(lead_in)):
            return ""
        if maths in self.names or self._is_new_name(maths):
            same = presents(lead_in) or (len(maths) == 1 and not _CHANGED.search(lead_in))
            return maths if same else first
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
            if not maths and words.is_gloss(lead_in) and any(each.readings for each in formulas):
                shown.append(text_latex(text))
                continue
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
        if continues and current:
            return self._continued(current, head)
        key = label.replace(" ", "")
        if self.in_case:
            return self._new(Chain(label or heading, aside=True, case=self.case))
        if earlier := self.named.get(key):
            # A declared variable, as in `F = F + 1`, may be given a new value.
            renamed = key in self.space.names and working.unknown is None
            if not renamed or earlier is current or self._leads_on(earlier, head):
                return earlier
        lone = not (label or heading) and (len(formulas) == 1 or continues)
        if lone and current and self._leads_on(current, head):
            return current
        main = lone and head is not None and working.unknown is None
        chain = self._new(Chain(label or heading, main=main))
        if label:
            self.named[key] = chain
        return chain

    def _new(self, chain: Chain) -> Chain:
        self.working.chains.append(chain)
        return chain

    def _leads_on(self, chain: Chain, formula: Formula | None) -> bool:
        return bool(formula and chain.readable and self.working.same(chain.readable[-1], formula))

    def _continued(self, current: Chain, head: Formula | None) -> Chain:
        """After a side calculation, `= …` may take an earlier chain up again."""
        if current.main or self.working.unknown or not (head and current.readable):
            return current
        earlier = self.working.chains[::-1]
        equal = (chain for chain in (current, *earlier) if self._leads_on(chain, head))
        waiting = (chain for chain in earlier if not (chain.readable or chain.aside))
        return next(equal, None) or next(waiting, current)

    def _is_comment(self, chain: Chain, links: tuple[str, ...]) -> bool:
        """A closing "the maximum is 1/2", or "which is < 1", is not the result."""
        last = self.working.last
        if last is None or chain is last:
            return False
        if chain.aside or (links[:1] in _BOUNDS and last.formulas[-1].readings):
            return True
        worded = " " in chain.label or chain.label in self.space.domains
        constant = (
            len(chain.formulas) == len(chain.readable) == 1
            and not chain.readable[0].first.term.free
        )
        varies = any(formula.first.term.free for formula in last.readable)
        return worded and constant and varies and not _ANSWER.search(chain.label)
