"""Write a tree as LaTeX, to show learners how their input was read."""

import re

from drillbook.maths.syntax.notation import ACCENTS, GREEK
from drillbook.maths.syntax.tree import Node

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_BINDING = (
    dict.fromkeys(["+", "-", "neg", "sum over"], _SUM)
    | dict.fromkeys(["*", "·", "@", "beside"], _PRODUCT)
    | dict.fromkeys(["^", "**", "T", "/", "%"], _POWER)
)
_SIGNS = {"*": r" \cdot ", "·": r" \cdot ", "@": r"\,", "beside": r"\,"}
_GREEK_NAMES = frozenset(GREEK.values())
_OPERATORS = (
    {name: "\\" + name for name in ("sin", "cos", "tan", "sec", "csc", "cot", "sinh", "cosh")}
    | {name: "\\" + name for name in ("tanh", "coth", "exp", "min", "max")}
    | {"asin": r"\arcsin", "acos": r"\arccos", "atan": r"\arctan", "log": r"\ln"}
    | {"log2": r"\log_{2}", "log10": r"\log_{10}", "minimum": r"\min", "maximum": r"\max"}
)
_FENCES = {
    "sqrt": (r"\sqrt{", "}"),
    "cbrt": (r"\sqrt[3]{", "}"),
    "abs": (r"\left|", r"\right|"),
    "norm": (r"\left\|", r"\right\|"),
    "floor": (r"\left\lfloor ", r"\right\rfloor"),
    "ceil": (r"\left\lceil ", r"\right\rceil"),
}
RELATIONS = {"<": "<", ">": ">", "<=": r"\le", ">=": r"\ge", "==": "=", "!=": r"\ne"}
# Look-alikes for the characters that LaTeX or Markdown would act on.
_IN_TEXT = dict(zip("\\{}$&#%_^~`", "⧵❴❵＄＆＃％ˍˆ∼ˋ", strict=True))
_SUBSCRIPTED = re.compile(r"([A-Za-z]+)(?:_|(?=[0-9]))(\w+)")


def to_latex(node: Node) -> str:
    op, args, text = node
    match op:
        case "number":
            return numeral_latex(text)
        case "name":
            return name_latex(text)
        case "+" | "-":
            return f"{to_latex(args[0])} {op} {_tight(args[1], _PRODUCT)}"
        case "neg":
            return f"-{_tight(args[0], _PRODUCT)}"
        case "*" | "·" | "@" | "beside":
            return _product(op, *args)
        case "/":
            return rf"\frac{{{to_latex(args[0])}}}{{{to_latex(args[1])}}}"
        case "^" | "**":
            exponent = r"\top" if args[1] == ("name", (), "T") else to_latex(args[1])
            return f"{_tight(args[0], _ATOM)}^{{{exponent}}}"
        case "T":
            return rf"{_tight(args[0], _ATOM)}^{{\top}}"
        case "%":
            return rf"{_tight(args[0], _ATOM)}\%"
        case "list":
            return _tight(args[0], _ATOM) if len(args) == 1 else rf"\left[{_listed(args)}\right]"
        case "index":
            return f"{_tight(args[0], _ATOM)}[{_listed(args[1:])}]"
        case "keyword":
            return f"{name_latex(text)}={to_latex(args[0])}"
        case "call":
            return _call(text, args)
        case "compare" if RELATIONS.keys() >= set(text.split(",")):
            return f"[{_condition(node)}]"
        case "if":
            return rf"\begin{{cases}}{_cases(node)}\end{{cases}}"
        case "sum over":
            low, high = [*map(to_latex, args[1:]), "", ""][:2]
            scripts = f"_{{{text}{low and '='}{low}}}" * bool(text) + f"^{{{high}}}" * bool(high)
            return rf"\sum{scripts} {_tight(args[0], _PRODUCT)}"
    return _call(op if op.isalpha() else "op", args)


def _condition(node: Node) -> str:
    if node.op in ("and", "or"):
        return rf" \text{{ {node.op} }} ".join(map(_condition, node.args))
    if node.op != "compare":
        return to_latex(node)
    signs = ["", *(RELATIONS.get(sign, sign) for sign in node.text.split(","))]
    return " ".join(f"{s} {to_latex(arg)}" for s, arg in zip(signs, node.args, strict=True)).strip()


def _cases(node: Node) -> str:
    if node.op != "if":
        return rf"{to_latex(node)} & \text{{otherwise}}"
    condition, value, *otherwise = node.args
    rows = [rf"{to_latex(value)} & \text{{if }} {_condition(condition)}", *map(_cases, otherwise)]
    return r" \\ ".join(rows)


def numeral_latex(numeral: str) -> str:
    digits, _, exponent = numeral.lower().partition("e")
    digits = digits.rstrip(".")
    digits = "0" + digits if digits.startswith(".") else digits
    if not exponent:
        return digits
    sign = "-" if exponent.startswith("-") else ""
    return rf"{digits} \times 10^{{{sign}{exponent.lstrip('+-0') or 0}}}"


def text_latex(text: str) -> str:
    """Words, or maths that was not read, much as they were typed."""
    escaped = "".join(_IN_TEXT.get(c, c) for c in " ".join(text.split())[:200] if c.isprintable())
    return rf"\;\text{{{escaped}}}\;" if escaped else ""


def name_latex(name: str) -> str:
    if len(name) == 1:
        return name
    if name.endswith("]"):  # an entry, as in `X[ij]`
        array, _, subscript = name[:-1].partition("[")
        return f"{{{name_latex(array)}}}_{{{subscript}}}"
    if name in _GREEK_NAMES:
        return f"\\{name}"
    if match := _SUBSCRIPTED.fullmatch(name):
        stem, subscript = name_latex(match[1]), match[2]
        if subscript == "prime":
            return f"{stem}'"
        if subscript in ACCENTS.values():
            return rf"\{subscript}{{{stem}}}"
        return f"{{{stem}}}_{{{subscript if subscript.isdigit() else name_latex(subscript)}}}"
    return r"\mathrm{" + name.replace("_", r"\_") + "}"


def _tight(node: Node, binding: int) -> str:
    """The node, in brackets unless it binds at least as tightly as `binding`."""
    scientific = node.op == "number" and "e" in node.text.lower()
    own = _PRODUCT if scientific else _BINDING.get(node.op, _ATOM)
    return to_latex(node) if own >= binding else rf"\left({to_latex(node)}\right)"


def _product(op: str, left: Node, right: Node) -> str:
    first = to_latex(left) if left.op == "neg" else _tight(left, _PRODUCT)
    second = to_latex(right) if right.op == "sum over" else _tight(right, _PRODUCT)
    numeric = second[0].isdigit() or (left.op == "number" and second.startswith(r"\frac"))
    return first + _SIGNS["·" if numeric else op] + second


def _listed(args: tuple[Node, ...]) -> str:
    return ", ".join(map(to_latex, args))


def _call(name: str, args: tuple[Node, ...]) -> str:
    if len(args) == 1 and name in _FENCES:
        opening, closing = _FENCES[name]
        return opening + to_latex(args[0]) + closing
    if len(args) == 1 and name == "factorial":
        return f"{_tight(args[0], _ATOM)}!"
    if len(args) == 2 and name in ("comb", "log", "root", "norm", "diff", "grad"):
        inside, script = map(to_latex, args)
        return {
            "comb": rf"\binom{{{inside}}}{{{script}}}",
            "log": rf"\log_{{{script}}}\left({inside}\right)",
            "root": rf"\sqrt[{script}]{{{inside}}}",
            "norm": rf"\left\|{inside}\right\|_{{{script}}}",
            "diff": rf"\frac{{\partial}}{{\partial {script}}}\left({inside}\right)",
            "grad": rf"\nabla_{{{script}}}\left({inside}\right)",
        }[name]
    operator = _OPERATORS.get(name) or r"\operatorname{" + name.replace("_", r"\_") + "}"
    return rf"{operator}\left({_listed(args)}\right)"
