"""Everything that an item file can call: array functions, draws, the engine, and add-ons."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from drillbook import engine
from drillbook.content.variants.add_ons import installed, takes_generator
from drillbook.content.variants.formatting import table
from drillbook.content.variants.random import DRAWS, Sampler
from drillbook.maths import ARRAY_FUNCTIONS
from drillbook.maths.numeric.functions import SCIENTIFIC

Functions = Mapping[str, Callable[..., Any]]


class Library(NamedTuple):
    plain: Functions
    random: Functions
    """These take the variant's `Sampler` first."""
    built_in: Functions
    """The array functions, less any whose name an add-on has taken."""
    models: frozenset[str]
    """The names that come from the engine or an add-on."""
    add_ons: frozenset[str]


def _with_generator(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(sampler: Sampler, /, *arguments: Any, **keywords: Any) -> Any:
        return function(sampler.rng, *arguments, **keywords)

    return call


@cache
def library() -> Library:
    """The functions by name. An add-on may take a scientific function's name, but no other."""
    fixed = {*ARRAY_FUNCTIONS.keys() - SCIENTIFIC.keys(), *DRAWS, "table"}
    add_ons = {n: f for n, f in installed().items() if n not in fixed | engine.FUNCTIONS.keys()}
    added = add_ons | {n: f for n, f in engine.FUNCTIONS.items() if n not in fixed}
    random = {n: _with_generator(f) for n, f in added.items() if takes_generator(f)}
    plain = {n: f for n, f in added.items() if n not in random}
    built_in = {n: f for n, f in ARRAY_FUNCTIONS.items() if n not in added}
    return Library(
        plain | built_in | {"table": table},
        random | DRAWS,
        built_in,
        frozenset(added),
        frozenset(add_ons),
    )
