"""Run the LALR table that lark builds from a grammar.

Most steps of a parse only pass one value up a level of precedence. lark's own loop treats these
as full reductions; skipping them makes parsing several times faster.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from lark import Lark, Transformer
from lark.grammar import Rule
from lark.lexer import Lexer

from drillbook.maths.syntax.tokens import Token

_END = Token("$END", "")


class Misplaced(Exception):
    """The grammar has no place for this token."""

    def __init__(self, token: Token) -> None:
        self.token = token


class _Reduction(NamedTuple):
    size: int
    symbol: str
    build: Callable[[list[Any]], Any] | None  # None passes the one value up as it is


class _NoLexer(Lexer):
    """The tokens come ready cut."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: object) -> Iterator[Any]:
        return iter(())


class Table:
    def __init__(self, grammar: str, transformer: "Transformer[Token, Any]") -> None:
        parser = Lark(
            grammar,
            parser="lalr",
            lexer=_NoLexer,
            transformer=transformer,
            maybe_placeholders=False,
        )
        table = parser.parse_interactive().parser_state.parse_conf
        callbacks: dict[Any, Any] = table.callbacks  # keyed by rule, though lark's types say str

        def reduction(rule: Rule) -> _Reduction:
            passes = len(rule.expansion) == 1 and rule.options.expand1 and not rule.alias
            build = None if passes else callbacks[rule]
            return _Reduction(len(rule.expansion), str(rule.origin.name), build)

        reductions = {rule: reduction(rule) for rule in parser.rules}
        self.start, self.end = table.start_state, table.end_state
        # For each state and symbol: the state to shift to, or a reduction.
        self.steps: dict[Any, dict[str, Any]] = {
            state: {str(symbol): reductions.get(step, step) for symbol, (_, step) in row.items()}
            for state, row in table.states.items()
        }

    def parse(self, tokens: list[Token]) -> Any:
        steps, states = self.steps, [self.start]
        values: list[Any] = []
        for token in (*tokens, _END):
            kind = token.type
            while type(step := steps[states[-1]].get(kind)) is _Reduction:
                size, symbol, build = step
                if build is None:
                    states[-1] = steps[states[-2]][symbol]
                else:
                    values[-size:] = (build(values[-size:]),)
                    states[-size:] = (steps[states[-size - 1]][symbol],)
            if token is _END and states[-1] == self.end:
                break
            if step is None:
                raise Misplaced(token)
            states.append(step)
            values.append(token)
        return values[-1]
