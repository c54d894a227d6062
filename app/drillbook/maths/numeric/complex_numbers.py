"""Formulas in which `i` and `j` are the imaginary unit, and roots take principal values."""

from collections import ChainMap
from collections.abc import Callable
from functools import lru_cache
from typing import Any, cast

import numpy as np

from drillbook.maths.numeric import operators
from drillbook.maths.numeric.formulas import CompiledFormula, Scope
from drillbook.maths.numeric.operators import numbers, plain_value
from drillbook.maths.syntax.tree import Node, call
from drillbook.maths.syntax.vocabulary import SPELLINGS


def _principal(function: Callable[..., Any]) -> Callable[..., Any]:
    """A function on the complex plane, whose result stays real where it can."""

    def apply(*args: Any) -> Any:
        # Adding 0 turns -0.0 into 0.0, which would lie on the other side of a branch cut.
        result = function(*(numbers(arg) + 0j for arg in args))
        return plain_value(result if np.any(result.imag) else result.real)

    return apply


_complex_power = _principal(np.power)


def _power(base: Any, exponent: Any) -> Any:
    real = not (np.iscomplexobj(base) or np.iscomplexobj(exponent))
    if real and np.all((numbers(base) >= 0) | (numbers(exponent) % 1 == 0)):
        return operators.power(base, exponent)
    operators.check_broadcast(base, exponent)
    return _complex_power(base, exponent)


def _log(x: Any, base: Any = None) -> Any:
    natural = _principal(np.log)
    return natural(x) if base is None else operators.divide(natural(x), natural(base))


_PRINCIPAL: dict[str, Callable[..., Any]] = {
    **{
        name: _principal(getattr(np, name))
        for name in ("sqrt", "log2", "log10", "asin", "acos", "acosh", "atanh")
    },
    "log": _log,
    "power": _power,
    "root": lambda x, degree: _power(x, 1 / degree),
    "cbrt": lambda x: _power(x, 1 / 3),
}
_PRINCIPAL |= {other: _PRINCIPAL[name] for other, name in SPELLINGS.items() if name in _PRINCIPAL}


def complex_scope(scope: Scope) -> Scope:
    """The scope, with functions that take principal values."""
    return Scope(scope.values, ChainMap(_PRINCIPAL, cast("Any", scope.functions)))


def with_principal_powers(node: Node) -> Node:
    """The tree with each power as a call, which a `complex_scope` takes on the complex plane."""
    args = tuple(map(with_principal_powers, node.args))
    return call("power", *args) if node.op in ("^", "**") else node._replace(args=args)


@lru_cache(maxsize=1024)
def complex_formula(tree: Node) -> CompiledFormula:
    """To evaluate in a `complex_scope`."""
    return CompiledFormula(with_principal_powers(tree))
