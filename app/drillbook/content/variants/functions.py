"""Everything that an item file can call: array functions, draws, the engine, and add-ons."""

import inspect
import logging
from collections.abc import Callable, Mapping
from functools import cache, wraps
from importlib.metadata import entry_points
from typing import Any, NamedTuple

from drillbook import engine
from drillbook.content.variants.formatting import table
from drillbook.content.variants.random import DRAWS, Sampler
from drillbook.errors import BadInput
from drillbook.maths import ARRAY_FUNCTIONS

ENTRY_POINTS = "drillbook.functions"
"""Each entry point of this group is a function, callable from items under the entry's name."""

Functions = Mapping[str, Callable[..., Any]]


class Library(NamedTuple):
    plain: Functions
    random: Functions
    """These take the variant's `Sampler` first."""
    models: frozenset[str]
    """The names that come from the engine or an add-on."""


def _with_generator(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(sampler: Sampler, /, *arguments: Any, **keywords: Any) -> Any:
        return function(sampler.rng, *arguments, **keywords)

    return call


def _takes_generator(function: Callable[..., Any]) -> bool:
    try:
        return next(iter(inspect.signature(function).parameters), None) == "rng"
    except (TypeError, ValueError):  # built-in functions may have no signature
        return False


def _guarded(function: Callable[..., Any]) -> Callable[..., Any]:
    """An add-on may fail in any way; that must spoil only the item that calls it."""

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        try:
            return function(*arguments, **keywords)
        except Exception as error:
            raise BadInput(str(error) or type(error).__name__) from error

    return call


def _add_ons() -> Functions:
    found = {}
    for entry in entry_points(group=ENTRY_POINTS):
        try:
            found[entry.name] = _guarded(entry.load())
        except Exception:
            logging.getLogger(__name__).exception("The function %s failed to load", entry.value)
    return found


@cache
def library() -> Library:
    """The functions by name. An add-on cannot replace one of Drillbook's own."""
    own = {*ARRAY_FUNCTIONS, *DRAWS, "table"}
    added = {n: f for n, f in {**_add_ons(), **engine.FUNCTIONS}.items() if n not in own}
    random = {n: _with_generator(f) for n, f in added.items() if _takes_generator(f)}
    plain = {n: f for n, f in added.items() if n not in random}
    return Library({**plain, **ARRAY_FUNCTIONS, "table": table}, random | DRAWS, frozenset(added))
