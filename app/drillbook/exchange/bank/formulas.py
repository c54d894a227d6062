"""Calculated questions: their data sets as parameters, their formulas as author expressions."""

import ast
import keyword
import re
from collections.abc import Iterable, Mapping, Sequence

from drillbook.exchange.report import CannotCarry
from drillbook.maths import ARRAY_FUNCTIONS, MathsError, Scope, Value, formula

MAX_FORMULA = 2000
Spellings = Mapping[tuple[str, int], str]
"""How a foreign function, by name and number of arguments, is written here."""

MOODLE: Spellings = {
    ("pi", 0): "pi",
    ("pow", 2): "A ** B",
    ("deg2rad", 1): "A * pi / 180",
    ("rad2deg", 1): "A * 180 / pi",
    ("fmod", 2): "sign(A) * (abs(A) % abs(B))",
    ("%", 2): "sign(A) * (floor(abs(A)) % floor(abs(B)))",
    ("atan2", 2): "pi if A == 0 and B < 0 else 2 * atan(A / (sqrt(A ** 2 + B ** 2) + B))",
}
CANVAS: Spellings = {
    ("pi", 0): "pi",
    ("e", 0): "e",
    ("log", 1): "log10(A)",
    ("deg_to_rad", 1): "A * pi / 180",
    ("rad_to_deg", 1): "A * 180 / pi",
    ("fact", 1): "factorial(A)",
}
_ALLOWED = (
    *(ast.BinOp, ast.UnaryOp, ast.Constant, ast.Name, ast.Load, ast.Call, ast.Expression),
    *(ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Pow, ast.Mod, ast.USub, ast.UAdd),
)


def parameter_names(foreign: Iterable[str]) -> dict[str, str]:
    """A usable, distinct parameter name for each foreign variable."""
    names: dict[str, str] = {}
    for original in foreign:
        name = re.sub(r"\W", "_", original, flags=re.A)
        name = name if name[:1].isalpha() else f"v{name}"
        reserved = {"row", "pi", "answer", "true", "false", *ARRAY_FUNCTIONS, *names.values()}
        while name in reserved or keyword.iskeyword(name):
            name += "_"
        names[original] = name
    return names


def table_parameters(columns: Mapping[str, Sequence[float]]) -> dict[str, str]:
    """Parameters that pick one row of a data set, since its values were made to go together."""
    if not columns:
        return {}
    count = min(map(len, columns.values()))
    if count == 1:
        return {name: f"{values[0]:.15g}" for name, values in columns.items()}
    params = {"row": f"randint(0, {count - 1})"}
    for name, values in columns.items():
        params[name] = "[" + ", ".join(f"{value:.15g}" for value in values[:count]) + "][row]"
    return params


def in_full(name: str, values: Sequence[float]) -> str:
    """A placeholder's inside that shows every digit. Without a format, ten is the most."""
    return name if all(float(f"{value:.10g}") == value for value in values) else f"{name}:.15g"


def translate(source: str, spellings: Spellings) -> str:
    """An author expression for a formula whose variables already have their new names."""
    refusal = CannotCarry(f"its formula {source.strip()[:80]!r} cannot be translated")
    if len(source) > MAX_FORMULA:
        raise refusal
    try:
        tree = ast.parse(" ".join(source.split()), mode="eval")
    except (SyntaxError, ValueError, MemoryError):
        raise refusal from None
    if not all(isinstance(node, _ALLOWED) for node in ast.walk(tree)):
        raise refusal
    return _Respell(spellings).text(tree.body).replace(" ** ", "^")


def evaluate(expression: str, values: Mapping[str, float]) -> Value | None:
    """The value of an author expression, or None where it has none."""
    try:
        return formula(expression).evaluate(Scope(values, ARRAY_FUNCTIONS))
    except MathsError:
        return None


class _Respell(ast.NodeTransformer):
    def __init__(self, spellings: Spellings) -> None:
        self._spellings = spellings

    def text(self, node: ast.expr) -> str:
        text = ast.unparse(self.visit(node))
        # Spellings repeat their arguments, so nested calls grow exponentially.
        if len(text) > 5 * MAX_FORMULA:
            raise CannotCarry("its formula is too long")
        return text

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        if isinstance(node.op, ast.Mod) and ("%", 2) in self._spellings:
            return self._spelt("%", [node.left, node.right])
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        return self._spelt(ast.unparse(node.func).lower(), node.args)

    def _spelt(self, name: str, arguments: Sequence[ast.expr]) -> ast.AST:
        texts = [f"({self.text(argument)})" for argument in arguments]
        if spelling := self._spellings.get((name, len(texts))):
            text = re.sub(r"[AB]", lambda slot: texts["AB".index(slot[0])], spelling)
        elif name in ("min", "max") and len(texts) > 2:
            text = f"{name}([{', '.join(texts)}])"
        elif name in ARRAY_FUNCTIONS:
            text = f"{name}({', '.join(texts)})"
        else:
            raise CannotCarry(f"its formula uses {name}(), which has no counterpart here")
        return ast.parse(text, mode="eval").body
