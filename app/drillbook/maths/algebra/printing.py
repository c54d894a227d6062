"""Write trees and terms as text that a learner could have typed."""

from drillbook.maths.algebra.terms import PRIMITIVES, MathsTerm
from drillbook.maths.syntax.tree import Node, call, number, operation

_TEST, _SUM, _PRODUCT, _SIGNED, _BESIDE, _POWER, _ATOM = range(7)
_BINDING = (
    dict.fromkeys(["compare", "and", "or"], _TEST)
    | dict.fromkeys(["+", "-"], _SUM)
    | dict.fromkeys(["*", "/", "@", "·"], _PRODUCT)
    | {"neg": _SIGNED, "beside": _BESIDE, "^": _POWER, "**": _POWER}
)


def to_text(node: Node) -> str:
    op, args, text = node
    match op:
        case "number" | "name":
            return text
        case "+" | "-":
            return f"{_tight(args[0], _SUM)} {op} {_tight(args[1], _PRODUCT, signed=False)}"
        case "*" | "/" | "@" | "·":
            right = _tight(args[1], _POWER if op == "/" else _BESIDE)
            return _tight(args[0], _PRODUCT) + op + right
        case "neg":
            return f"-{_tight(args[0], _BESIDE)}"
        case "beside":
            left, right = _tight(args[0], _BESIDE), _tight(args[1], _POWER)
            return (
                f"{left} {right}" if right[0].isalpha() or right[0] == "(" else f"{left} ({right})"
            )
        case "^" | "**":
            return _tight(args[0], _ATOM) + op + _tight(args[1], _ATOM)
        case "T":
            return (
                f"{_tight(args[0], _ATOM)}'"
                if args[0].op == "number"
                else f"{_tight(args[0], _ATOM)}.T"
            )
        case "%":
            return f"({_tight(args[0], _ATOM)}/100)"
        case "list":
            return f"[{_listed(args)}]" if len(args) > 1 else f"({_listed(args)})"
        case "index":
            return f"{_tight(args[0], _ATOM)}[{_listed(args[1:])}]"
        case "keyword":
            return f"{text}={to_text(args[0])}"
        case "compare":
            signs = ["", *(f" {sign} " for sign in text.split(","))]
            return "".join(s + _tight(arg, _SUM) for s, arg in zip(signs, args, strict=True))
        case "if":
            condition, value, *otherwise = map(to_text, args)  # the last of some cases has none
            return "(" + " else ".join([f"{value} if {condition}", *otherwise]) + ")"
        case "and" | "or":
            return f"({to_text(args[0])}) {op} ({to_text(args[1])})"
        case "call" if text == "root" and len(args) == 2 and args[1].text.isdigit():
            return rf"\sqrt[{args[1].text}]{{{to_text(args[0])}}}"
    return f"{text or op}({_listed(args)})"


def _tight(node: Node, binding: int, *, signed: bool = True) -> str:
    text = to_text(node)
    fits = _BINDING.get(node.op, _ATOM) >= binding and (signed or text[0] != "-")
    return text if fits else f"({text})"


def _listed(args: tuple[Node, ...]) -> str:
    return ", ".join(map(to_text, args))


def to_tree(term: MathsTerm) -> Node:
    """A term in NumPy's spelling, where nothing depends on how a vector lies."""
    op, args = term.op, tuple(map(to_tree, term.args))
    sizes = [Node("number" if size.isdigit() else "name", (), size) for size in term.shape]
    match op:
        case "number" | "rough":
            return number(term.text)
        case "name" | "constant":
            return Node("name", (), term.text)
        case "^":
            return Node("**" if len(term.shape) == 2 else "^", args)
        case "sum" | "largest":
            axis = [Node("keyword", (number(term.text),), "axis")] if term.shape else []
            return call("sum" if op == "sum" else "max", *args, *axis)
        case "if":
            return operation("if", Node("compare", (args[0], number(0)), "!="), *args[1:])
        case "stack":
            return Node("list", args)
        case "pick" if args[0].op == "list":
            return args[0].args[int(term.text)]
        case "pick":
            return operation("index", *args, number(term.text))
        case "eye":
            return call("eye", sizes[0])
        case "ones":
            vectors = [call("ones", size) for size in sizes]
            return vectors[0] if len(vectors) == 1 else call("outer", *vectors)
    return call(op, *args) if op in PRIMITIVES or op in ("max", "inv", "outer") else Node(op, args)
