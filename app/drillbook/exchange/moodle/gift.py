"""Moodle's GIFT text format."""

import html
import re
from functools import partial

from drillbook.exchange.bank import answers
from drillbook.exchange.bank.question import Bank, BankEntry, BankPart, BankQuestion, Spec
from drillbook.exchange.html import latex
from drillbook.exchange.html.prose import BLANK, Prose
from drillbook.exchange.moodle.ordering import ordering
from drillbook.exchange.moodle.reader import category_topic
from drillbook.exchange.names import excerpt
from drillbook.exchange.report import CannotCarry
from drillbook.grading.export import Alternative

# While a question is taken apart, each escaped character hides as a Unicode noncharacter.
_HIDE = {character: chr(0xFDE0 + n) for n, character in enumerate("\\:#={}~n")}
_SHOW = {ord(hidden): "\n" if key == "n" else key for key, hidden in _HIDE.items()}
# In a formula, `\neq` is LaTeX, and not a line break followed by "eq".
_N_COMMAND = re.compile(r"(?<!\\)\\(?=n(?:abla|e|eg|eq|i|ot|otin|u)(?![A-Za-z]))")
_FORMATS = {"html": "html", "markdown": "markdown", "plain": "plain", "moodle": "auto"}
_FORMAT = re.compile(r"\A\s*\[(html|markdown|plain|moodle)\]")
_GROUP = re.compile(r"\{([^{}]*)\}")
_ANSWERS = r"\s*(?:[=~#]|>[\w ]{0,99}\n|(?:T|TRUE|F|FALSE)\s*[#}])"
_ORDERING = re.compile(
    r"(?i)> *(?P<count>\d{0,9}) *(?P<selection>(?:ALL|EXACT|RANDOM|REL|CONTIG(?:UOUS)?)\b)?"
    r" *(?:(?:V|VERT|VERTICAL|H|HORI|HORIZONTAL|[01])\b)? *(?P<grading>\w*)[\w ]*\n"
)
_WEIGHT = re.compile(r"\s*%(-?\d+(?:[.,]\d*)?)%")


def looks_like(text: str) -> bool:
    return bool(re.search(r"(?m)^\s{0,9}(?:::|\$CATEGORY:)|(?<![{\\])\{" + _ANSWERS, text))


def read(text: str) -> Bank:
    bank = Bank("GIFT")
    topic = ""
    for block in re.split(r"\n\s*\n", text):
        comments, lines = [], []
        for line in map(str.strip, block.split("\n")):
            if line.startswith("//"):
                comments.append(line)
            elif line.startswith("$CATEGORY:"):
                topic = category_topic(line.removeprefix("$CATEGORY:"))
            else:
                lines.append(line)
        body = latex.LMS.sub(lambda maths: _N_COMMAND.sub(r"\\\\", maths[0]), "\n".join(lines))
        body = re.sub(r"\\([\\:#={}~n])", lambda found: _HIDE[found[1]], body).strip()
        if not body:
            continue
        title = ""
        if named := re.match(r"(?s)::(.*?)::", body):
            title, body = html.unescape(_unescaped(named[1])), body[named.end() :].strip()
        name = title or excerpt(_unescaped(_FORMAT.sub("", body.partition("{")[0]) or body))
        reader = partial(_question, body, title, topic, " ".join(comments))
        bank.entries.append(BankEntry(name, Prose(), reader))
    return bank


def _unescaped(text: str) -> str:
    return text.translate(_SHOW).strip()


class _TextConverter:
    """Converts texts in the question's format, unless they name their own."""

    def __init__(self, prose: Prose, body: str) -> None:
        self.prose = prose
        named = _FORMAT.match(body)
        self._format = named[1] if named else "moodle"

    def __call__(self, text: str, *, asked: bool = False) -> str:
        named = _FORMAT.match(text)
        source = text[named.end() :] if named else text
        convert = self.prose.prompt if asked else self.prose.convert
        return convert(_unescaped(source), _FORMATS[named[1] if named else self._format])


def _question(body: str, title: str, topic: str, comments: str, prose: Prose) -> BankQuestion:
    group = _answer_group(body, prose)
    texts = _TextConverter(prose, body)
    before, after = body[: group.start()], body[group.end() :]
    inside, marked, general = group[1].rpartition("####")
    if not marked:
        inside, general = general, ""
    solution = texts(general)
    label = re.search(r"\[id:((?:\\\]|[^][])+)\]", comments)
    return BankQuestion(
        prompt=texts(before + BLANK + after if after else before, asked=True),
        parts=[BankPart(_answer(inside.strip(), solution, texts))],
        title=title,
        topic=topic,
        solution=solution,
        tags=[
            tag.replace(r"\]", "]") for tag in re.findall(r"\[tag:((?:\\\]|[^][])+)\]", comments)
        ],
        label=label[1].strip() if label else "",
    )


def _answer_group(body: str, prose: Prose) -> re.Match[str]:
    groups = list(_GROUP.finditer(body))
    if body.count("{") != body.count("}"):
        raise CannotCarry("its braces do not pair up; a question may not hold a blank line")
    if not groups:
        raise CannotCarry("it is a description, with no answer to grade")
    if body.count("{") == 1:
        return groups[0]
    likely = [group for group in groups if re.match(_ANSWERS, group[1] + "}")]
    if len(likely) != 1:
        raise CannotCarry(
            r"it has several {…} groups; put a blank line between questions,"
            r" and write other braces as \{ and \}"
        )
    prose.note("braces that were not escaped were read as text")
    return likely[0]


def _answer(inside: str, solution: str, texts: _TextConverter) -> Spec:
    prose = texts.prose
    if not inside:
        return answers.essay(solution, prose)
    if inside.startswith("#"):
        return _numerical(inside[1:], texts)
    if order := _ORDERING.match(inside):
        steps = [texts(line) for line in inside[order.end() :].split("\n")]
        count, selection = int(order["count"] or 0), order["selection"] or ""
        return ordering(steps, order["grading"], selection, count, prose)
    if "~" in inside:
        options = [
            Alternative(texts(value), credit, texts(feedback))
            for value, credit, feedback in _options(inside, prose)
        ]
        return answers.choice(options, prose, multiple="=" not in inside)
    if "=" in inside and "->" in inside:
        return _matching(inside, texts)
    verdict, *feedback = inside.split("#", 2)
    if verdict.strip().upper() in ("T", "TRUE", "F", "FALSE"):
        wrong, right = map(texts, [*feedback, "", ""][:2])
        if verdict[0] in "Tt":
            return answers.true_false(True, prose, right, wrong)
        return answers.true_false(False, prose, wrong, right)
    phrases = [
        Alternative(_unescaped(_FORMAT.sub("", value)), credit, texts(comment))
        for value, credit, comment in (_alternative(raw, 1) for raw in _split(inside))
    ]
    return answers.text(phrases, prose, wildcards=True)


def _split(inside: str) -> list[str]:
    return [piece for piece in inside.split("=") if piece.strip()]


def _alternative(raw: str, credit: float) -> tuple[str, float, str]:
    if weight := _WEIGHT.match(raw):
        raw, credit = raw[weight.end() :], answers.numeral(weight[1]) / 100
    value, _, feedback = raw.partition("#")
    return value, credit, feedback


def _options(inside: str, prose: Prose) -> list[tuple[str, float, str]]:
    pieces = re.split(r"(?=[=~])", inside)
    by_line = re.split(r"(?m)^(?=[=~])", inside)
    one_a_line = re.search(r"(?m)^=", inside) and not re.search(r".~", inside)
    if one_a_line and len(by_line) < len(pieces):
        # Splitting at the sign in "x = 2" would make a right option of "2".
        prose.note("an = inside an option was read as text")
        pieces = by_line
    return [
        _alternative(piece[1:] if piece[0] in "=~" else piece, float(piece[0] == "="))
        for piece in pieces
        if piece.strip()
    ]


def _matching(inside: str, texts: _TextConverter) -> Spec:
    pairs = []
    for piece in _split(inside):
        left, arrow, right = piece.partition("->")
        if not arrow:
            raise CannotCarry(f"the pair {_unescaped(piece)!r} has no ->")
        pairs.append((texts(left), texts.prose.convert(_unescaped(right), "plain")))
    return answers.match([pair for pair in pairs if pair[0]], [right for _, right in pairs])


def _numerical(inside: str, texts: _TextConverter) -> Spec:
    listed, tilde, otherwise = inside.partition("~")
    bands = []
    for piece in _split(listed):
        value, credit, comment = _alternative(piece, 1)
        value, feedback = _unescaped(value), texts(comment)
        if ".." in value:
            low, _, high = value.partition("..")
            bands.append(answers.between(low, high, credit, feedback))
        else:
            bands.append(answers.with_margin(Alternative(value, credit, feedback)))
    if tilde:
        bands.append(Alternative(answers.ANYTHING, 0, texts(otherwise.partition("#")[2])))
    return answers.number(bands, texts.prose)
