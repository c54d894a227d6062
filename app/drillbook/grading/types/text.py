"""A word or a short phrase."""

import re
import unicodedata
from collections.abc import Sequence
from fnmatch import fnmatchcase
from glob import escape
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from drillbook.errors import BadInput
from drillbook.grading.base import Context, ExportContext, Key, Sample, Source, Spec
from drillbook.grading.export import Alternative, Box
from drillbook.grading.responses import typed
from drillbook.grading.result import Grade, Response
from drillbook.grading.traps import MAX_TRAPS, Trap, TrapOutcome, sprung, trap_flaw
from drillbook.grading.views import TextView

MAX_PHRASE = 1000  # characters
MAX_ACCEPTED = 200

_PLAIN = str.maketrans("‘’“”‐‑–—−", "''\"\"-----", "\u00ad\u200b\ufeff")
_HYPHEN = re.compile(r"(?<=[^\W\d]{2})-(?=[^\W\d])|(?<=[^\W\d])-(?=[^\W\d]{2})")
_QUOTED = re.compile(r"""(["'])(.+)\1""")
_WILDCARD = re.compile(r"(?<!\\)\*")
_THE = re.compile(r"^the\s+", re.I)
_LEAD_IN = re.compile(r"^(?:(?:the )?answer(?: is:?|:)|it is|it's) ", re.I)
_ARTICLE = re.compile(r"^(?:the|an?) ", re.I)
_GLOSSED = re.compile(
    r"(.+?)(?: ?\((?:i\.e\.,? |or |aka )?(.+)\)|(?:,? (?:i\.e\.,?|aka|or|=|/)|[,:]) (.+))"
)
_OPERATOR = re.compile(r" ?([-+*/^=()\[\]]) ?")


def _plain(phrase: str) -> str:
    """A phrase without what keyboards and habit add: spacing, hyphens, quotes, a full stop.

    Signs and symbols stay, since -1 is not 1, `a-b` is not `a b` and C++ is not C.
    """
    phrase = unicodedata.normalize("NFKC", phrase).translate(_PLAIN)
    phrase = " ".join(_HYPHEN.sub(" ", phrase).split())
    if phrase.endswith(".") and phrase.strip("."):
        phrase = phrase[:-1].rstrip()
    quoted = _QUOTED.fullmatch(phrase)
    return quoted[2].strip() if quoted else phrase


def _readings(given: str) -> list[list[tuple[str, str]]]:
    """A response whole, and as a phrase and its gloss: each with its article, and without."""
    given = _LEAD_IN.sub("", _plain(given))
    glossed = _GLOSSED.fullmatch(given)
    readings = [[given], *([list(filter(None, glossed.groups()))] if glossed else [])]
    return [[(each, _ARTICLE.sub("", each)) for each in phrases] for phrases in readings]


def fold_case(phrase: str) -> str:
    """Without capitals, letter for letter: `casefold` would also turn ß into ss."""
    return "".join(
        next((small for small in (c.casefold(), c.lower()) if len(small) == 1), c) for c in phrase
    )


def _without_accents(phrase: str) -> str:
    letters = unicodedata.normalize("NFKD", phrase)
    return "".join(c for c in letters if not unicodedata.category(c).startswith("M"))


class PhraseTrap(TrapOutcome):
    value: str


class TextKey(Key):
    type: Literal["text"] = "text"
    accept: tuple[str, ...]
    case_sensitive: bool = False
    exact: bool = False
    ignore_accents: bool = False
    wildcards: bool = False
    traps: tuple[PhraseTrap, ...] = ()

    def public(self) -> TextView:
        return TextView()

    def judge(self, response: Response) -> Grade:
        given = typed(response, MAX_PHRASE)
        if self._fits(given, *self.accept):
            return Grade(status="correct", score=1.0)
        if trap := sprung(self.traps, lambda trap: self._fits(given, trap.value)):
            return trap.grade()
        for phrases in [] if self.exact else _readings(given):
            accepted = (*self.accept, *(_THE.sub("", phrase) for phrase in self.accept))
            if all(self._fits_any(ways, *accepted) for ways in phrases):
                return Grade(status="correct", score=1.0)
            traps = [t for t in self.traps if all(self._fits_any(w, t.value) for w in phrases)]
            if trap := sprung(traps, bool):
                return trap.grade()
        but_for_case = self._fits(fold_case(given), *map(fold_case, self.accept))
        feedback = "Capital letters matter here." if but_for_case else ""
        return Grade(status="incorrect", feedback=feedback)

    def _fits_any(self, ways: Sequence[str], *phrases: str) -> bool:
        return any(self._fits(way, *phrases) for way in ways)

    def _fits(self, given: str, *phrases: str) -> bool:
        given, *wanted = map(self._comparable, (given, *phrases))
        if not self.wildcards:
            return given in wanted
        # fnmatch, unlike a plain regular expression, does not backtrack without end.
        return any(fnmatchcase(given, "*".join(map(escape, _pieces(one)))) for one in wanted)

    def _comparable(self, phrase: str) -> str:
        phrase = unicodedata.normalize("NFC", phrase).strip() if self.exact else _plain(phrase)
        if not (self.exact or self.wildcards):
            phrase = _OPERATOR.sub(r"\1", phrase)
        if self.ignore_accents:
            phrase = _without_accents(phrase)
        if self.case_sensitive:
            return phrase
        return fold_case(phrase) if self.exact else phrase.casefold()

    def _example(self, phrase: str) -> str:
        """Something that fits a phrase: its wildcards left empty, where that will do."""
        if not self.wildcards:
            return phrase
        bare = "".join(_pieces(phrase))
        return bare if bare.strip() and self._fits(bare, phrase) else "any".join(_pieces(phrase))

    def reference(self) -> str:
        return self._example(self.accept[0])

    def samples(self) -> list[Sample]:
        samples = [Sample(self.reference(), "correct"), Sample(" ", "invalid")]
        earlier = list(self.accept)
        for trap in self.traps:
            example = self._example(trap.value)
            if self._fits(example, trap.value) and not self._fits(example, *earlier):
                samples.append(trap.sample(example))
            earlier.append(trap.value)
        if not self._fits("qzx", *earlier):
            samples.append(Sample("qzx", "incorrect"))
        return samples

    def export(self, to: ExportContext) -> list[Box]:
        def pattern(phrase: str) -> str:
            return phrase if self.wildcards else phrase.replace("*", r"\*")

        if not self.exact:
            to.note("typed words must match exactly there, in hyphens and spacing too")
        phrases = [Alternative(pattern(phrase)) for phrase in self.accept]
        phrases += [Alternative(pattern(t.value), t.score or 0, to.why(t)) for t in self.traps]
        return [Box("text", phrases, strict=self.case_sensitive)]

    def mistakes(self) -> Sequence[PhraseTrap]:
        return self.traps

    def flaw(self) -> str | None:
        return trap_flaw(
            self.traps,
            lambda trap: self._fits(self._example(trap.value), *self.accept),
            lambda one, other: self._fits(self._example(other.value), one.value),
        )


def _pieces(pattern: str) -> list[str]:
    r"""The text between wildcards. `\*` is a plain star."""
    return [piece.replace(r"\*", "*") for piece in _WILDCARD.split(pattern)]


class TextSpec(Spec):
    type: Literal["text"]
    accept: Annotated[
        tuple[Source, ...],
        Field(min_length=1, max_length=MAX_ACCEPTED),
        BeforeValidator(lambda accept: [accept] if isinstance(accept, str) else accept),
    ]
    case_sensitive: bool = False
    exact: bool = False  # true: spacing and punctuation count as well, and ß is not ss
    ignore_accents: bool = False
    wildcards: bool = False
    traps: tuple[Trap, ...] = Field(default=(), max_length=MAX_TRAPS)

    def resolve(self, context: Context) -> TextKey:
        return TextKey(
            accept=tuple(_phrase(context, phrase) for phrase in self.accept),
            case_sensitive=self.case_sensitive,
            exact=self.exact,
            ignore_accents=self.ignore_accents,
            wildcards=self.wildcards,
            traps=tuple(
                PhraseTrap(value=_phrase(context, trap.value), **trap.verdict(context))
                for trap in self.traps
            ),
            remarks=self.remarks(context),
        )

    def mistakes(self) -> Sequence[Trap]:
        return self.traps


def _phrase(context: Context, written: str) -> str:
    phrase = context.fill(written).strip()
    if not 0 < len(phrase) <= MAX_PHRASE:
        raise BadInput(f"A phrase must have from 1 to {MAX_PHRASE:,} characters.")
    return phrase
