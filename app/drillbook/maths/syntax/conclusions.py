"""Find the statement that gives the answer, among the working and the reasons around it.

    at x = 4, F = -0.4, so p = 0.401 (rounded), since the leaf is small
    aside     working      result    remark     aside

The result is the last thing stated, unless the question's wording names an earlier one. Only that
one statement is graded, so a list of guesses gains nothing.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from drillbook.maths.syntax import words
from drillbook.maths.syntax.questions import Question, terms
from drillbook.maths.syntax.statements import (
    ARROW,
    Side,
    masked,
    prose,
    side,
    side_of_number,
    statement,
    without_remark,
)
from drillbook.maths.syntax.tree import MathsError, quoted
from drillbook.maths.syntax.vocabulary import Vocabulary

_WHICH_ONE = "It is not clear which of these is your answer. Give it alone, or last, after `so`."
_MAX_BREAKS = 40
_UNKNOWNS = ("xyz", "abc", "pq", "uv", "mn")  # letters that are solved for together

_ROUGHLY = r"(?:(?:about|approx\w*+\.?|roughly|around|just|only|still|exactly|at (?:lea|mo)st) )?"
_VALUE_NEXT = rf"(?={_ROUGHLY}[-+~≈]? ?(?:[0-9.(\[]|\\frac|(?:sqrt|ln|log|exp)\b|e ?\^))"
_BREAKS = {
    "follows": (
        rf"{ARROW}|\b(?:(?<!or )so|hence|thus|therefore|then|giving|leaving|meaning"
        r"|which (?:gives|becomes|means|makes)|round(?:s|ed|ing)?(?: up| down)? to(?= [0-9]))\b"
    ),
    "restates": rf"\b(?:i\.e\b\.?,?|that is,?|which is) {_VALUE_NEXT}|\bi\.e\b\.?",
    "reason": r"\b(?:because|since|where|as|assuming|provided|(?:of )?which|given)\b(?! ?[=≈:(])",
    "qualifier": (
        r"\b(?:at(?! least| most)|for|with(?:out)?|using|after|before|under|on|when(?:ever)?|if"
        r"|once|not|whatever|regardless|via|vs|versus|compared|including|achieved|attained|same as"
        r"|(?:instead|independent) of|(?<=, )(?:\w+er|less|more) than|rather than|(?:up|down) from"
        r"|(?:from|by)(?= [^\W\d]\w* ?[\w=])|in(?= (?:the|this|each|all|both|total)\b)"
        r"|of(?= the [0-9]++ [a-z]| the(?:m|se)?\b[^0-9]*+$))\b"
        r"(?! ?[=≈:]|\(|[^=,;]* [0-9.]++ ?=)"  # but not inside a sum that is then worked out
    ),
    "colon": (
        r":(?![=0-9])|(?<![0-9]):(?!=)"
        r"|\s-\s++(?=[A-Za-z']++ \w++ [A-Za-z]|all )|(?<=\]) - (?=[a-z]{3})"
    ),
    "stop": r"\.\s++(?=[^\W\d])|\n",
    "comma": r";|,(?![0-9])|(?<![0-9]),",
    "joins": r"\b(?:and|but|while|else|otherwise|(?:gives?|has)(?= [a-z]{3}))\b",
}
_BREAK = re.compile("|".join(f"(?P<{kind}>{each})" for kind, each in _BREAKS.items()), re.I)
_ASIDES = ("reason", "qualifier")
_CLAUSE_END = re.compile(rf"[,;\n]|{_BREAKS['follows']}|{_BREAKS['reason']}|\b(?:if|when)\b")
_COPULA = re.compile(
    r"(?:\b(?:is|are|was|were|be|equals?|becomes?|(?:comes?|tends?) to)|'s"
    r"|\b(?P<follows>gives?|yields?|gets?|got))\s++" + _VALUE_NEXT
)
_NUMBER = re.compile(
    r"(?<![\w^.])(?<!\^\{)\.?[0-9][0-9.]*+|\bpi\b|\be ?\^|\b(?:sqrt|ln|log)[0-9]|(?:^|=)\s*e\s*$"
)
_NUMERAL = re.compile(r"[-+]?[0-9.]++ ?%?(?:/[0-9]++)?")
_COMPLEMENT = re.compile(r"1 ?- ?[^\W\d]\w*+")
_LIST = re.compile(
    r"\[|[0-9)}][^\s,;]{0,12}+(?:\s*+[,;\n]|\s++and\b|\s(?=\s*+[-+]?\.?[0-9]))[^0-9]*+[0-9]"
)
_BRACKETED_END = re.compile(r"(?<=[\w%)\]]) ++[(\[]\0*+[)\]]$")
_CASES = re.compile(r"\b(?:if|else|otherwise)\b|\b(?:for|when)\b[^,;<>]*+[<>].*(?:[,;]|\band\b)")
_WORKED_CASES = re.compile(r"\bif [^A-Za-z]++else\b")


class _Clause(NamedTuple):
    opening: str  # the kind of break before it: a key of `_BREAKS`
    text: str
    subject: str = ""  # words that name it, before a colon or `is`


class AnswerBox(NamedTuple):
    """What is known of a box without its key."""

    vocabulary: Vocabulary
    question: Question
    listed: bool = False  # whether its value is a list, whose commas do not end a clause

    def side(self, text: str) -> Side:
        return side(text, self.vocabulary) if self.vocabulary.variables else side_of_number(text)

    def is_stated(self, text: str) -> bool:
        """Whether this holds a value of the box's kind, and not only words."""
        if self.vocabulary.variables:
            return bool(statement(text).links or self.side(text.strip()).maths)
        return bool((_LIST if self.listed else _NUMBER).search(text))


def conclusion(text: str, box: AnswerBox) -> str:
    """The statement to grade. Raises MathsError if that is in doubt."""
    whole = re.sub(r"\n *+(?=[=≈])|(?<=[=≈]) *+\n", " ", text)
    text = _unremarked(whole, box)
    stated: list[_Clause] = []
    qualifiers: list[_Clause] = []
    heading = link = aside = ""
    clauses = _clauses(text, box)
    for place, (opening, written, _) in enumerate(clauses):
        written = _unremarked(written, box)
        if opening == "reason" and stated and _is_bare(stated[-1], box):
            _check_reason(stated[-1], clauses[place:])
            break
        if opening in _ASIDES:
            aside = "reason" if aside == "reason" else opening
        elif opening in ("follows", "stop") or aside == "qualifier" or not stated:
            aside = ""
        link = link if link == "follows" else opening
        explains = box.listed and stated and opening == "colon" and not heading
        if aside or explains or not box.is_stated(written):
            if stated:
                words.check_aside(written, concludes=not aside)
            heading = "" if aside else written or heading
            qualifiers += [_Clause(opening, written)] if aside == "qualifier" else []
            continue
        words.check_lead_in(heading)
        stated.append(_named(_Clause(link, written, heading)))
        heading = link = ""
    if not stated:
        return text or whole
    for clause in stated[:-1]:
        words.check_aside(clause.text)
    result = _result(stated, box)
    # "Which threshold?" is answered by the `t` of "cost 5 at t = 0.2".
    if box.question.is_choice and _is_quantity(_label(result, box), box):
        where = (each.text for each in qualifiers if re.match("(?:at|when) .*[0-9]", each.text))
        return next(where, result.text)
    if box.question.excludes(label := _label(result, box)) and not _is_restated(result, box):
        raise MathsError(f"The question does not ask for {quoted(label)}. Give what it asks for.")
    return result.text


def _is_restated(clause: _Clause, box: AnswerBox) -> bool:
    """Whether a later link names what is asked for, as in `q = p = 0.5`."""
    return any(box.question.fit(each) == 2 for each in statement(clause.text).sides[1:])


def _clauses(text: str, box: AnswerBox) -> list[_Clause]:
    outside = masked(text)
    case = (_CASES if box.vocabulary.variables else _WORKED_CASES).search(outside)
    if case and box.is_stated(re.split("[,:]", text[: case.start()])[-1]):
        outside = outside[: case.start()]  # a formula's cases are part of it
    breaks = [each for each in _BREAK.finditer(outside) if not (box.listed and _in_list(each))]
    if len(breaks) > _MAX_BREAKS:
        raise MathsError("That is too long for this box. Give the answer alone.")
    clauses: list[_Clause] = []
    opening, start = "", 0
    for match in breaks:
        kind, before = str(match.lastgroup), _Clause(opening, text[start : match.start()])
        if _leads_in(kind, [*clauses, before], outside[match.end() :], box):
            continue
        if before.text.strip() or not opening or kind not in ("comma", "joins"):
            clauses.append(before)
            opening = "comma" if kind == "joins" else kind
        start = match.start() if kind in _ASIDES else match.end()
    return [*clauses, _Clause(opening, text[start:])]


def _leads_in(kind: str, before: list[_Clause], after: str, box: AnswerBox) -> bool:
    """Whether a word such as `at` breaks nothing, since the value is still to come."""
    opening, text, _ = before[-1]
    if kind not in (*_ASIDES, "joins"):
        return False
    if box.is_stated(text):  # as "the error of tree 1" is, before "at x = 4 is 3"
        awaited = kind == "qualifier" and _COPULA.search(_CLAUSE_END.split(after)[0])
        return bool(awaited) and not (statement(text).links or _is_bare(_Clause("", text), box))
    if text.strip():
        return opening not in _ASIDES or kind != "joins"
    alone = not (re.search("[,:;]", after) or any(box.is_stated(each.text) for each in before))
    return kind in _ASIDES and alone  # as in "after 44 rounds"


def _in_list(match: re.Match[str]) -> bool:
    """Whether a break only stands between two entries of a list."""
    if match.lastgroup not in ("comma", "joins") and match[0] != "\n":
        return False
    before = match.string[max(match.start() - 40, 0) : match.start()].rstrip()
    after, *further = _CLAUSE_END.split(match.string[match.end() : match.end() + 100], 2)
    worded = re.match(r"\s*+(?!and\b|sqrt|ln|log|exp|pi\b|e\b)[^\W\d]", after)
    if re.search(r"\0{3}[])]$", before) or re.search(r"(?:^|[=\s])[\[(]\0{3}", after):
        return not (worded or "=" in before)
    if not re.search(r"[0-9\0]|\b(?:pi|e|[ij])\b|^\W*$|^ and\b", after):
        return False
    # In "split at 1.5, residuals 0, 4", a word starts the list.
    starts = worded and further and _NUMERAL.fullmatch(further[0].strip())
    return not (starts and re.fullmatch(r"[^\W\d][^,;\n]*+", before))


def _check_reason(answer: _Clause, reason: list[_Clause]) -> None:
    """All that follows a bare answer and `because` is skipped, unless it ends in another."""
    words.check_aside(" ".join(each.text for each in reason))
    concluded = [each.text for each in reason if each.opening == "follows"]
    numbers = _NUMBER.findall(" ".join(concluded[-1:]))
    if numbers and numbers[-1].rstrip(".") not in _NUMBER.findall(answer.text):
        raise MathsError(_WHICH_ONE)


def _named(clause: _Clause) -> _Clause:
    """`the error at x = 4 is 3` as its subject and its value."""
    copula = _COPULA.search(masked(clause.text))
    subject = clause.text[: copula.start()] if copula else ""
    if not copula or _NUMERAL.fullmatch(subject.strip()):
        return clause
    words.check_subject(subject)
    opening = "follows" if copula["follows"] and _NUMBER.search(subject) else clause.opening
    return _Clause(opening, clause.text[copula.end() :], f"{clause.subject} {subject}".strip())


def _label(clause: _Clause, box: AnswerBox) -> str:
    first, *rest = statement(clause.text).sides
    if rest and (_COMPLEMENT.fullmatch(first) or not _NUMERAL.match(first)):
        return first
    lead_in, _, noun = box.side([first, *rest][-1])
    return clause.subject or f"{lead_in} {noun}".strip()


def _is_bare(clause: _Clause, box: AnswerBox) -> bool:
    """Whether this is a numeral with no name before it: an answer, rather than working."""
    lead_in, maths, _ = box.side(clause.text.strip())
    return bool(_NUMERAL.fullmatch(maths)) and not terms(f"{clause.subject} {lead_in}")


def _is_quantity(label: str, box: AnswerBox) -> bool:
    """Whether a label names a measure that the question does not ask for."""
    last = label.lower().strip().rpartition(" ")[2]
    return last in words.QUANTITIES - {"threshold", "value"} and not box.question.fit(label)


def _describes(clause: _Clause, box: AnswerBox) -> bool:
    """Whether this only tells something of the answer before it: "cost 5", "so class 1"."""
    if statement(clause.text).links or clause.subject:
        return box.question.is_choice and _is_quantity(_label(clause, box), box)
    lead_in = box.side(clause.text).lead_in
    return lead_in.endswith("class") or (clause.opening != "follows" and _is_quantity(lead_in, box))


def _result(stated: list[_Clause], box: AnswerBox) -> _Clause:
    first, last, question = stated[0], stated[-1], box.question
    if len(stated) == 1:
        return first
    labels = [_label(clause, box) for clause in stated]
    for (one, name), (other, same) in pairwise(zip(stated, labels, strict=True)):
        equations = all(statement(each.text).links == ("=",) for each in (one, other))
        if other.opening == "comma" and name == same and equations:
            raise MathsError(words.ONE_ANSWER)
    if sum(bool(words.DOUBT.search(each.subject)) for each in stated) > 1:
        raise MathsError(words.ONE_ANSWER)
    if not (terms(labels[-1]) or statement(last.text).links or last.subject):
        return _unnamed(stated[-2], last, box)
    fits = [question.fit(label) for label in labels]
    if fits[-1]:
        return last
    if 2 not in fits and _are_coordinates(stated[-2], last, box):
        raise MathsError(_WHICH_ONE)
    concluded = any(each.opening == "follows" for each in stated[1:])
    if 2 in fits:
        place = max(n for n, fit in enumerate(fits) if fit == 2)
        if all(_is_beside(each, box) for each in stated[place + 1 :]):
            return stated[place]
    elif (bare := _is_bare(first, box)) or statement(first.text).links or question.is_choice:
        if all(_describes(each, box) for each in stated[1:]):
            if bare or concluded or fits[0] or question.is_choice or not question.subject:
                return first
            raise MathsError(_WHICH_ONE)
        if bare and not (terms(labels[0]) or concluded):
            if _explains(stated[1:], box):
                return first
            raise MathsError(_WHICH_ONE)
    # A choice often comes first, with its merits after it: "t = 0.2, J = 5".
    chosen = question.is_choice and not box.listed and re.fullmatch(r"[\w* ]+", labels[0])
    # In "income = 0.7, age = 0.3", only the first may be in the question.
    mentioned = question.mentions(labels[-2]) and _is_beside(last, box)
    if 2 not in fits and (last.opening == "follows" or not (max(fits) or chosen or mentioned)):
        return last
    raise MathsError(_WHICH_ONE)


def _are_coordinates(one: _Clause, other: _Clause, box: AnswerBox) -> bool:
    """Whether two unknowns are solved for side by side, as in `x = 4 and y = 3`."""
    names = {_label(each, box).strip() for each in (one, other)}
    values = (
        statement(each.text.strip()).sides[0 if each.subject else 1 :] for each in (one, other)
    )
    plain = all(len(each) == 1 and _NUMERAL.fullmatch(each[0]) for each in values)
    alike = any(names <= set(letters) for letters in _UNKNOWNS)
    given = re.search(rf"\b{re.escape(_label(one, box).strip())} ?=", box.question.text)
    return other.opening == "comma" and plain and alike and not given


def _is_beside(clause: _Clause, box: AnswerBox) -> bool:
    """Whether a statement is plainly of something else than is asked, and not a further step."""
    numeral = _NUMERAL.fullmatch(box.side(statement(clause.text).sides[-1]).maths)
    plain = len(statement(clause.text).links) < 2 and numeral and clause.opening != "follows"
    return _describes(clause, box) or bool(plain and not box.question.mentions(_label(clause, box)))


def _explains(clauses: list[_Clause], box: AnswerBox) -> bool:
    """Whether these explain a number before them, as in "8: two misses and 4 false alarms"."""
    if any(each.subject or statement(each.text).links for each in clauses):
        return False
    counts = all(box.side(each.text).noun for each in clauses)
    return clauses[0].opening == "colon" or (clauses[0].opening == "stop" and counts)


def _unnamed(previous: _Clause, last: _Clause, box: AnswerBox) -> _Clause:
    """A value with no name is the result if it follows from the one before, or says it again."""
    if last.opening == "restates" or (last.opening == "comma" and box.side(last.text).lead_in):
        return previous._replace(text=f"{previous.text} ≈ {last.text}")
    counted = last.opening == "colon" and box.side(previous.text).noun
    rival = last.opening == "comma" or (_is_bare(previous, box) and not counted)
    if rival and last.opening != "follows":
        raise MathsError(words.ONE_ANSWER)
    return last


def _unremarked(text: str, box: AnswerBox) -> str:
    """Without its remark. After a number, a bracket with a word or an equation in it is one."""
    text, remark = without_remark(text.strip(), box.vocabulary)
    ending = None if remark else _BRACKETED_END.search(masked(text))
    if ending and _NUMBER.search(before := text[: ending.start()]):
        inside = text[ending.start() : -1].strip()[1:]
        worded = not box.vocabulary.variables and prose(inside, box.vocabulary)
        more_maths = re.search(r"^\s*=|^1 ?- ?[^\W\d]|\b(?:if|else|otherwise)\b", inside)
        if (worded or statement(inside).links[:1] == ("=",)) and not more_maths:
            text, remark = before, inside
    if not box.question.counts_in(remark.strip("()").partition(" ")[0]):
        words.check_aside(remark)
    return text
