"""The functions that an operator's packages add, and what `check` observes of them."""

import copy
import inspect
import logging
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import wraps
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

import numpy as np

from drillbook.errors import BadInput

ENTRY_POINTS = "drillbook.functions"
"""Each entry point of this group is a function, callable from items under the entry's name."""


@dataclass(slots=True)
class Observed:
    """What `check` has observed of add-on functions, by their names."""

    unrepeatable: set[str] = field(default_factory=set)
    """Gave two results for the same arguments and the same state of `rng`."""
    drew: dict[str, bool] = field(default_factory=dict)
    """Whether each that takes `rng` has ever used it."""


_observed: ContextVar[Observed | None] = ContextVar("observed", default=None)


@contextmanager
def observing() -> Iterator[Observed]:
    """Inside, each call of an add-on is made twice, and watched."""
    token = _observed.set(observed := Observed())
    try:
        yield observed
    finally:
        _observed.reset(token)


def installed() -> dict[str, Callable[..., Any]]:
    found = {}
    for entry in entry_points(group=ENTRY_POINTS):
        try:
            found[entry.name] = _guarded(entry)
        except Exception:
            logging.getLogger(__name__).exception("The function %s failed to load", entry.value)
    return found


def takes_generator(function: Callable[..., Any]) -> bool:
    try:
        return next(iter(inspect.signature(function).parameters), None) == "rng"
    except (TypeError, ValueError):  # built-in functions may have no signature
        return False


def _guarded(entry: EntryPoint) -> Callable[..., Any]:
    """An add-on may fail in any way; that must spoil only the item that calls it."""
    function = entry.load()

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        try:
            if observed := _observed.get():
                _observe(observed, entry.name, function, arguments, keywords)
            result = function(*arguments, **keywords)
        except Exception as error:
            reason = ": ".join(filter(None, (type(error).__name__, str(error).rstrip("."))))
            raise BadInput(reason + _place(error, entry.module)) from error
        return _real_if_close(result)

    return call


def _place(error: Exception, module: str) -> str:
    """The last line of the add-on's own package that ran, without the server's folders."""
    package, place = module.partition(".")[0], ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        names = frame.f_globals.get("__name__", "").split(".")
        if names[0] == package:
            path = Path(frame.f_code.co_filename)
            depth = len(names) + (path.stem == "__init__")
            place = f" (`{'/'.join(path.parts[-depth:])}`, line {line})"
    return place


def _real_if_close(result: Any) -> Any:
    """A transform or a root often comes back as complex, with nothing in its imaginary part."""
    if isinstance(result, complex | np.generic | np.ndarray) and np.iscomplexobj(result):
        array = np.asarray(result)
        if (np.abs(array.imag) <= 1e-12 * np.abs(array).max(initial=0)).all():
            return array.real
    return result


def _observe(
    observed: Observed,
    name: str,
    function: Callable[..., Any],
    arguments: tuple[Any, ...],
    keywords: dict[str, Any],
) -> None:
    results = []
    for _ in range(2):
        copies, named = copy.deepcopy((arguments, keywords))
        results.append(function(*copies, **named))
    if not _same(*results):
        observed.unrepeatable.add(name)
    if takes_generator(function):
        observed.drew[name] = observed.drew.get(name) or _state(copies[0]) != _state(arguments[0])


def _state(rng: Any) -> tuple[Any, int]:
    return rng.bit_generator.state, rng.bit_generator.seed_seq.n_children_spawned


def _same(one: Any, other: Any) -> bool:
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(_same, one, other))
    one, other = np.asarray(one), np.asarray(other)
    if one.dtype.kind in "fc" and other.dtype.kind in "fc" and one.shape == other.shape:
        return np.allclose(one, other, rtol=1e-9, atol=0, equal_nan=True)
    return one.dtype.kind == "O" or np.array_equal(one, other)
