"""Parameters as JSON, exactly. Attempts keep this form, so every release must go on reading it.

Booleans, whole numbers, finite floats, strings and lists stand for themselves. Anything else is
an object with one of the keys `float`, `complex`, `array`, `tuple` and `record`.
"""

import base64
import math
import sys
import zlib
from collections import namedtuple
from functools import cache
from typing import Any

import numpy as np

from drillbook.content.variants.functions import library
from drillbook.errors import BadInput
from drillbook.maths import Value

_LARGE = 2048
"""Bytes of an array past which compressing it pays."""


def encode(value: Any) -> Any:
    """A value in a form that JSON can hold."""
    kind = type(value)
    if kind is int or kind is str or kind is bool:
        return value
    if kind is float:
        return value if math.isfinite(value) else {"float": str(value)}
    if kind is complex:
        return {"complex": [value.real, value.imag]}
    if isinstance(value, np.ndarray):
        large = value.nbytes > _LARGE
        content = zlib.compress(value.tobytes(), 1) if large else value.tobytes()
        text = base64.b64encode(content).decode()
        return {"array": text, "zlib": large, "dtype": value.dtype.str, "shape": value.shape}
    if isinstance(value, np.generic):
        return encode(value.item())
    if isinstance(value, list):
        return [encode(entry) for entry in value]
    if hasattr(value, "_fields"):
        fields = dict(zip(value._fields, map(encode, value), strict=True))
        return {"record": f"{kind.__module__}:{kind.__name__}", "fields": fields}
    return {"tuple": [encode(entry) for entry in value]}


def decode(stored: Any) -> Any:
    """The value that `encode` was given."""
    if type(stored) is list:
        return [decode(entry) for entry in stored]
    if type(stored) is not dict:
        return stored
    if "array" in stored:
        content = base64.b64decode(stored["array"])
        content = zlib.decompress(content) if stored.get("zlib") else content
        return np.frombuffer(bytearray(content), stored["dtype"]).reshape(stored["shape"])
    if "record" in stored:
        fields = stored["fields"]
        return _record_type(stored["record"], tuple(fields))(*map(decode, fields.values()))
    if "tuple" in stored:
        return tuple(map(decode, stored["tuple"]))
    return complex(*stored["complex"]) if "complex" in stored else float(stored["float"])


def count(value: Any) -> int:
    """How many numbers and characters a value holds. Raises BadInput if it cannot be stored."""
    if isinstance(value, np.ndarray | np.generic) and value.dtype.kind in "biufcU":
        return int(value.size)
    if isinstance(value, str):
        return len(value)
    if isinstance(value, int | float | complex):
        return 1
    if isinstance(value, list | tuple):
        return 1 + sum(map(count, value))
    raise BadInput("A parameter must be made of numbers, strings, lists and arrays.")


def readable(value: Value) -> Any:
    """A value as people and other programs expect it in JSON: arrays as lists."""
    if isinstance(value, np.ndarray | np.generic):
        return readable(value.tolist())
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return dict(zip(value._fields, map(readable, value), strict=True))
    if isinstance(value, list | tuple):
        return [readable(entry) for entry in value]
    if isinstance(value, complex):
        return str(value).strip("()")
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


@cache
def _record_type(name: str, fields: tuple[str, ...]) -> Any:
    """The function's own result type if it is still the same, or else one with these fields."""
    library()  # loads every module that can have made the record; stored data imports nothing
    module, _, attribute = name.partition(":")
    found = getattr(sys.modules.get(module), attribute, None)
    is_tuple = isinstance(found, type) and issubclass(found, tuple)
    if is_tuple and getattr(found, "_fields", None) == fields:
        return found
    return namedtuple(attribute, fields, module=module)
