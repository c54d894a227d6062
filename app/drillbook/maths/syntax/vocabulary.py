"""The names that a formula may use, and how joined letters split into them."""

import copy
import difflib
import math
import re
from collections.abc import Iterable, Mapping
from itertools import permutations

from drillbook.maths.syntax.notation import plain
from drillbook.maths.syntax.tree import MathsError, quoted

CONSTANTS: dict[str, float | bool] = {
    "pi": math.pi,
    "e": math.e,
    "true": True,
    "false": False,
    "True": True,
    "False": False,
}

TRIGONOMETRIC = tuple(
    name + kind for name in ("sin", "cos", "tan", "sec", "csc", "cot") for kind in ("", "h")
)
LEARNER_FUNCTIONS = frozenset(
    {*TRIGONOMETRIC, *(f"a{name}" for name in TRIGONOMETRIC)}
    | {"exp", "expm1", "log", "log2", "log10", "log1p", "sqrt", "cbrt", "square", "power"}
    | {"abs", "sign", "min", "max", "floor", "ceil", "factorial", "sigmoid", "minimum", "maximum"}
    | {"sum", "mean", "norm", "inv", "eye", "dot", "outer", "diag", "trace", "transpose", "solve"}
    | {"ones", "logit", "relu", "comb"}
)
CALCULUS = frozenset({"diff", "grad"})

SPELLINGS = (
    {f"arc{name}": f"a{name}" for name in TRIGONOMETRIC}
    | {f"ar{name}": f"a{name}" for name in TRIGONOMETRIC if name.endswith("h")}
    | {"ln": "log", "sgn": "sign", "cosec": "csc", "cosech": "csch", "ceiling": "ceil"}
    | {"expit": "sigmoid", "logistic": "sigmoid", "fabs": "abs", "absolute": "abs", "pow": "power"}
    | {"matmul": "dot", "identity": "eye", "tr": "trace", "Tr": "trace"}
)
_FUNCTIONS = {name: name for name in LEARNER_FUNCTIONS | CALCULUS} | SPELLINGS


class _AnyCase(dict[str, str]):
    """Spellings of functions, found whatever their case."""

    def __contains__(self, spelling: object) -> bool:
        return super().__contains__(str(spelling).lower())

    def __missing__(self, spelling: str) -> str:
        if spelling not in self:
            raise KeyError(spelling)
        return self[spelling.lower()]


_TYPED = _AnyCase(
    _FUNCTIONS | {"fact": "factorial", "binom": "comb", "ncr": "comb", "choose": "comb"}
)
_ON_NUMBERS = _AnyCase({spelling: name for spelling, name in _TYPED.items() if name != "trace"})
_SHORT_NAMES = {"lam": "lambda", "lmbda": "lambda", "lambda_": "lambda", "eps": "epsilon"}
_LONGEST_WORD = 40
_AFTER_FUNCTION = re.compile(r"_.*|[0-9]*")


class Vocabulary:
    """The declared names of one question. Authors may also use names that are not declared."""

    __slots__ = ("arrays", "author", "functions", "indices", "names", "variables")

    def __init__(
        self, names: Iterable[str] = (), arrays: Iterable[str] = (), *, author: bool = False
    ) -> None:
        self.author = author
        self.arrays = frozenset(arrays)
        self.names: dict[str, str] = {"e": "e", "pi": "pi"}  # as typed -> as declared
        declared = {name if name.isascii() else plain(name).strip(): name for name in names}
        for spelling, name in declared.items():
            if not spelling.isalpha():
                self.names[spelling.replace("_", "")] = name
                self.names[re.sub("(?<=[A-Za-z])(?=[0-9])", "_", spelling)] = name
            elif spelling.endswith(("hat", "bar")):
                self.names[f"{spelling[:-3]}_{spelling[-3:]}"] = name
        self.names |= declared
        self.variables = frozenset(declared)
        self.indices: tuple[str, ...] = ()
        self.functions = (
            _FUNCTIONS if author else _TYPED if self.arrays or not declared else _ON_NUMBERS
        )
        for short, name in () if author else _SHORT_NAMES.items():
            if name in declared and not self.first_piece(short):
                self.names[short] = declared[name]

    def with_names(self, names: Mapping[str, str]) -> "Vocabulary":
        """This vocabulary with further names, each as typed and as meant. Declared ones stay."""
        wider = copy.copy(self)
        wider.names = {**names, **self.names}
        return wider

    def indexed(self, indices: tuple[str, ...]) -> "Vocabulary":
        """This vocabulary with `i`, `y_i`, `X_ij`, and `x_i` for a row of `X`."""
        subscripts = [*indices, *map("".join, permutations(indices, 2))]
        arrays = {name.lower(): name for name in self.arrays} | {name: name for name in self.arrays}
        entries = {
            f"{typed}_{subscript}": f"{name}[{subscript}]"
            for typed, name in arrays.items()
            for subscript in subscripts
        }
        wider = self.with_names(entries | {index: index for index in indices})
        wider.indices = indices
        return wider

    def first_piece(self, word: str) -> str | None:
        """The name or function that `word` starts with, if all of it splits into known ones."""
        if word in self.names or word in self.functions:
            return word
        if len(word) > _LONGEST_WORD:
            return None
        pieces = {len(word): ""}  # where a readable rest starts -> its first piece
        for start in reversed(range(len(word))):
            for end in range(len(word), start, -1):
                if self._fits(word, start, end, pieces):
                    pieces[start] = word[start:end]
                    break
        return pieces.get(0)

    def _fits(self, word: str, start: int, end: int, readable: dict[int, str]) -> bool:
        piece = word[start:end]
        if piece in self.names:
            return end in readable
        if piece not in self.functions or (piece != piece.lower() and self.is_product(piece)):
            return False
        tail = _AFTER_FUNCTION.match(word, end)
        return end in readable or (tail is not None and tail.end() in readable)

    def is_product(self, word: str) -> bool:
        """Whether each letter is a declared variable."""
        return set(word) <= self.variables

    def unknown(self, word: str) -> MathsError:
        """The error for a word that is not in the vocabulary, with the likeliest remedy."""
        declared = sorted(self.names[name] for name in self.variables)
        known = [*self.names, *self.functions]
        message = f"{quoted(word)} is not a name that can be used here."
        if same := [name for name in known if name.lower() == word.lower()]:
            return MathsError(f"{message} Names keep their case: did you mean `{same[0]}`?")
        if word[:-1] in self.names and word[-1].isdigit():
            stem, digit = word[:-1], word[-1]
            return MathsError(f"{message} Write `{stem}^{digit}` or `{digit}*{stem}`.")
        # Short names are one letter from many words, as `cot` is from `cost`.
        known = [name for name in known if len(name) > 3]
        if len(word) > 2 and (close := difflib.get_close_matches(word, known, 1, 0.8)):
            return MathsError(f"{message} Did you mean `{close[0]}`?")
        if declared:
            return MathsError(f"{message} Use {', '.join(map(quoted, declared))}.")
        return MathsError(f"{message} Give a number, such as `0.25` or `1/4`.")
