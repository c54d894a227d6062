"""Run the LALR tables that lark builds from a grammar.

Lark's own loop takes several times as long, mostly on rules such as `?sum: term` that only pass a
node up. Here each run of those is followed once, and remembered.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

from lark import Lark
from lark.grammar import Rule

from drillbook.maths.syntax.tokens import MathsToken

END = MathsToken("$END", "")


class Misplaced(Exception):
    """No rule of the grammar has this token here."""

    def __init__(self, token: MathsToken) -> None:
        self.token = token


class _Reduction(NamedTuple):
    size: int
    symbol: str
    build: Callable[[list[Any]], Any] | None  # None passes the one child up as it is


class Automaton:
    """A state maps each symbol to the next state, or to the rule that ends before it."""

    def __init__(self, lark: Lark) -> None:
        tables: Any = lark.parse_interactive().parser_state.parse_conf

        def reduction(rule: Rule) -> _Reduction:
            (first, *rest), options = rule.expansion, rule.options
            passes = options.expand1 and not (rule.alias or rest or first.name.startswith("_"))
            build = None if passes else tables.callbacks[rule]
            return _Reduction(1 + len(rest), str(rule.origin.name), build)

        self.start, self.end = tables.start_state, tables.end_state
        self.actions: dict[Any, dict[str, Any]] = {
            state: {
                str(symbol): reduction(target) if isinstance(target, Rule) else target
                for symbol, (_, target) in row.items()
            }
            for state, row in tables.states.items()
        }
        self.after = cache(self._after)

    def _after(self, state: Any, symbol: str, ahead: str) -> tuple[Any, Any]:
        """The state that a finished symbol leads to, and its action on the token ahead."""
        while True:
            target = self.actions[state][symbol]
            action = self.actions[target].get(ahead)
            if not isinstance(action, _Reduction) or action.build:
                return target, action
            symbol = action.symbol

    def run(self, tokens: Iterable[MathsToken]) -> Any:
        """What the rules build from these tokens. Raises Misplaced."""
        actions, after = self.actions, self.after
        state, states = self.start, [self.start]
        values: list[Any] = []
        for token in (*tokens, END):
            ahead = token.type
            action = actions[state].get(ahead)
            while type(action) is _Reduction:
                size, symbol, build = action
                if build:
                    values[-size:] = (build(values[-size:]),)
                state, action = after(states[-size - 1], symbol, ahead)
                states[-size:] = (state,)
            if action is None:
                break
            state = action
            states.append(state)
            values.append(token)
        if token is not END or state != self.end:
            raise Misplaced(token)
        return values[0]
