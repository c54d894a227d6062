"""The node that each rule of grammar.lark builds."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from lark import Lark, Transformer
from lark.lexer import Lexer

from drillbook.maths.syntax.automaton import END, Automaton, Misplaced
from drillbook.maths.syntax.latex import to_latex
from drillbook.maths.syntax.tokens import MathsToken
from drillbook.maths.syntax.tree import (
    MathsError,
    Node,
    call,
    check_size,
    number,
    operation,
    quoted,
)

_NOTHING = Node("none")
_UNARY = {"-": "neg", "~": "not"}
_MAX_NODES = 50_000
_MAX_CASES = 20

Children = list[Any]


class _Build(Transformer[MathsToken, Node]):
    def number(self, children: Children) -> Node:
        return Node("number", (), children[0].text)

    def name(self, children: Children) -> Node:
        return Node("name", (), children[0].text)

    def string(self, children: Children) -> Node:
        return Node("string", (), children[0].text)

    def binary(self, children: Children) -> Node:
        left, sign, right = children
        return Node(sign.text, (left, right))

    def unary(self, children: Children) -> Node:
        sign, operand = children
        return operand if sign.text == "+" else Node(_UNARY[sign.text], (operand,))

    def negation(self, children: Children) -> Node:
        return operation("not", *children)

    def conditional(self, children: Children) -> Node:
        value, condition, otherwise = children
        return operation("if", condition, value, otherwise)

    def case(self, children: Children) -> Node:
        """Without `else`, it is finished by the next entry of its list, if there is one."""
        value, condition, *otherwise = children
        if condition.op not in ("compare", "and", "or"):
            raise MathsError("After `if`, write a comparison such as `x > 0`.")
        return operation("if", condition, value, *otherwise)

    def indexed_sum(self, children: Children) -> Node:
        head, body = children
        return Node("sum over", (body, *filter(None, head.scripts)), head.text)

    def comparison(self, children: Children) -> Node:
        signs = ",".join(token.text for token in children[1::2])
        return Node("compare", tuple(children[::2]), signs)

    def beside(self, children: Children) -> Node:
        left, right = children
        if right.text == "frac" and all(_is_whole(node) for node in (left, *right.args)):
            raise _two_readings(operation("+", left, right), operation("·", left, right))
        return Node("beside", (left, right))

    def ambiguous(self, children: Children) -> Node:
        top, _, bottom, rest = children
        raise _two_readings(
            operation("beside", operation("/", top, bottom), rest),
            operation("/", top, operation("beside", bottom, rest)),
        )

    def power(self, children: Children) -> Node:
        base, sign, exponent = children
        return Node(sign.text, (base, exponent))

    def postfix(self, children: Children) -> Node:
        operand, sign = children
        if sign.text == "relu":
            return call("relu", operand)
        if sign.text != "!":
            return Node(sign.text, (operand,))
        if operand.op == "call" and operand.text == "factorial":
            raise MathsError("A double factorial cannot be used here.")
        return call("factorial", operand)

    def fraction(self, children: Children) -> Node:
        command, top, bottom = children
        if command.text == "frac":
            return Node("/", (top, bottom), "frac")
        return call("comb", top, bottom)

    def bars(self, children: Children) -> Node:
        inside, closing = children
        doubled = inside.op == "call" and inside.text == "abs"
        if closing.text == "|":
            return call("norm", *inside.args) if doubled else call("abs", inside)
        vector = inside.args[0] if doubled else inside
        if closing.text == "inf":
            return call("max", call("abs", vector))
        return call("norm", vector, number(1)) if closing.text == "1" else call("norm", vector)

    def call(self, children: Children) -> Node:
        head, *args = children
        base, power = head.scripts
        if base is None:
            node = Node("call", tuple(args), head.text)
        elif head.text == "log":
            node = call("log", *args, base)
        else:
            node = call("root", *args, base)
        return node if power is None else operation("^", node, power)

    def method(self, children: Children) -> Node:
        owner, head, *args = children
        return call(head.text, owner, *args)

    def derivative(self, children: Children) -> Node:
        return call("diff", children[1], Node("name", (), children[0].text))

    def keyword(self, children: Children) -> Node:
        return Node("keyword", (children[1],), children[0].text)

    def field(self, children: Children) -> Node:
        return Node("field", (children[0],), children[1].text)

    def index(self, children: Children) -> Node:
        subscripts = (_NOTHING if each == ("name", (), "None") else each for each in children[1:])
        return operation("index", children[0], *subscripts)

    def slice(self, children: Children) -> Node:
        bounds = [_NOTHING]
        for child in children:
            if isinstance(child, MathsToken):
                bounds.append(_NOTHING)
            else:
                bounds[-1] = child
        return operation("slice", *bounds)

    def list(self, children: Children) -> Node:
        *cases, otherwise = children or [_NOTHING]
        if not cases or any(each.op != "if" or len(each.args) != 2 for each in cases):
            return operation("list", *children)
        if len(cases) > _MAX_CASES:
            raise MathsError(f"A formula may have at most {_MAX_CASES} cases.")
        for each in reversed(cases):
            otherwise = operation("if", *each.args, otherwise)
        return otherwise  # type: ignore[no-any-return]


def _is_whole(node: Node) -> bool:
    return node.op == "number" and node.text.isdigit()


def _two_readings(first: Node, second: Node) -> MathsError:
    check_size(first, _MAX_NODES)
    return MathsError(
        f"This can be read two ways: ${to_latex(first)}$ or ${to_latex(second)}$. "
        "Add brackets or a sign to say which you mean."
    )


class _NoLexer(Lexer):
    """Lark must have one, though the tokens come from our own tokeniser."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: object) -> Iterator[Any]:
        return iter(())


_PARSER = Automaton(
    Lark(
        files("drillbook.maths.syntax").joinpath("grammar.lark").read_text("utf-8"),
        parser="lalr",
        lexer=_NoLexer,
        transformer=_Build(),
        maybe_placeholders=False,
    )
)


def build(tokens: list[MathsToken]) -> Node:
    try:
        tree: Node = _PARSER.run(tokens)
    except Misplaced as error:
        raise _misplaced(error.token, tokens) from None
    if len(tokens) > 70:  # fewer cannot reach the limits
        check_size(tree, _MAX_NODES)
    return tree


def _misplaced(token: MathsToken, tokens: list[MathsToken]) -> MathsError:
    if token is END:
        return MathsError(f"Something is missing after the last {quoted(tokens[-1].text)}.")
    if token.type == "_COMMA":
        return MathsError("A comma cannot stand here. Write decimals with a point, as in `0.5`.")
    if token.type in ("_CLOSE", "_END_LIST", "END_BARS"):
        return MathsError("Something is missing before a closing bracket.")
    return MathsError(f"{quoted(token.text)} is out of place, or something is missing before it.")
