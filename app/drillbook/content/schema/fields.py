"""The building blocks that the item schema and the course schema share."""

import re
import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from drillbook.errors import BadInput

Kind = Literal["exercise", "derivation", "diagnosis", "misconception", "recall"]

Where = tuple[str | int, ...]
"""A place in a document: the keys and list positions that lead to it."""

MAX_ID_LENGTH = 100
_ID = re.compile(rf"[A-Za-z0-9](?:[A-Za-z0-9_.-]{{0,{MAX_ID_LENGTH - 2}}}[A-Za-z0-9_])?")
_RESERVED = frozenset({"and", "or", "not", "if", "else", "true", "false", "True", "False"})


class ItemFault(BadInput):
    """Something in an item that cannot be computed: its place, and the text at fault there."""

    def __init__(self, where: Where, message: str, near: str = "") -> None:
        super().__init__(message)
        self.where, self.near = where, near


class Quoted(str):
    """A YAML scalar written in quotes. In a list that stands for an expression, it is a string."""


class FileModel(BaseModel):
    """A mapping in a file. An unknown key is refused; an optional key left blank is absent."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, given: Any) -> Any:
        if given == "":
            return {}
        if not isinstance(given, dict) or "" not in given.values():
            return given
        optional = {name for name, field in cls.model_fields.items() if not field.is_required()}
        return {key: value for key, value in given.items() if value != "" or key not in optional}


def is_id(text: str) -> bool:
    """Whether the text can stand as it is in a URL and in a file name."""
    return _ID.fullmatch(text) is not None


def as_id(text: str) -> str:
    """The text if it is an id, or else the nearest id; empty if there is none."""
    if is_id(text):
        return text
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9]+", "-", plain)[:MAX_ID_LENGTH].strip("-")


def _check_id(text: str) -> str:
    if is_id(text):
        return text
    raise ValueError(
        f"{text[:MAX_ID_LENGTH]!r} cannot be an id. Use up to {MAX_ID_LENGTH} letters (a to z) "
        f"and digits, joined by - _ or a dot, such as `{as_id(text) or 'my-name'}`."
    )


def _check_name(text: str) -> str:
    if text.isidentifier() and text not in _RESERVED:
        return text
    raise ValueError(
        f"{text!r} cannot be used in expressions. Use letters, digits and _, starting with a "
        "letter, and none of: and, or, not, if, else, true, false."
    )


def _as_expression(given: object) -> object:
    """YAML reads `[1, 2]` as a list of its own; the expression language needs the text back."""
    if not isinstance(given, list):
        return given
    entries = (
        _string(entry) if isinstance(entry, Quoted) else _as_expression(entry) for entry in given
    )
    return f"[{', '.join(map(str, entries))}]"


def _string(text: str) -> str:
    return f"'{text}'" if '"' in text else f'"{text}"'


def _as_list(given: object) -> object:
    return [given] if isinstance(given, str) else given


Id = Annotated[str, AfterValidator(_check_id), Field(json_schema_extra={"pattern": _ID.pattern})]
Name = Annotated[str, AfterValidator(_check_name)]
Expression = Annotated[str, BeforeValidator(_as_expression, json_schema_input_type=str | list[Any])]

ONE_OR_MORE = BeforeValidator(_as_list, json_schema_input_type=str | list[str])
"""Lets a list of one be written without its brackets."""
