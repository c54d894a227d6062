"""Checks a parsed document against a schema, and words what is wrong for its author."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from drillbook.content.loading.documents import ParsedDocument
from drillbook.content.schema.fields import Where
from drillbook.errors import InvalidFile, Problem

MAX_PROBLEMS = 50
"""Reported for one document."""

M = TypeVar("M", bound=BaseModel)

_WANTED = {
    "string_type": "text. If it starts with `[` or `{`, or holds `: `, put it in single quotes",
    "list_type": "a list, with `- ` before each entry",
    "tuple_type": "a list, with `- ` before each entry",
    "dict_type": "`key: value` lines, indented below it",
    "model_type": "`key: value` lines, indented below it",
    "model_attributes_type": "`key: value` lines, indented below it",
    "float_parsing": "a number, such as 0.5",
    "float_type": "a number, such as 0.5",
    "int_parsing": "a whole number",
    "bool_parsing": "true or false",
    "date_from_datetime_parsing": "a date, such as 2030-06-01",
}


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that names the known word most like this one, or nothing."""
    by_lower = {name.lower(): name for name in known}
    close = get_close_matches(word.lower()[:100], by_lower, n=1, cutoff=0.7)
    return f" Did you mean `{by_lower[close[0]]}`?" if close else ""


def validate(model: type[M], tree: ParsedDocument) -> M:
    """The document as this model. Raises InvalidFile with every problem in it."""
    try:
        value = model.model_validate(tree.value)
    except ValidationError as error:
        found = tree.problems + list(_problems(model, tree, error.errors()[:MAX_PROBLEMS]))
        raise InvalidFile(sorted(dict.fromkeys(found), key=lambda p: p.line)) from None
    if tree.problems:
        raise InvalidFile(tree.problems[:MAX_PROBLEMS])
    return value


def _problems(
    model: type[BaseModel], tree: ParsedDocument, errors: list[ErrorDetails]
) -> Iterator[Problem]:
    # A misspelt key also makes the right one missing; one message covers both.
    unknown = {
        error["loc"]: _unknown_key(str(error["loc"][-1]), _keys(model, error["loc"][:-1]))
        for error in errors
        if error["type"] == "extra_forbidden"
    }
    for error in errors:
        location = error["loc"]
        where = _written(location, tree.value)
        if location in unknown:
            yield tree.problem(where, unknown[location])
        elif error["type"] != "missing":
            tagged = error["type"] == "union_tag_invalid"
            yield tree.problem((*where, "type") if tagged else where, _message(error, where))
        elif not any(
            other[:-1] == location[:-1] and f"mean `{location[-1]}`" in message
            for other, message in unknown.items()
        ):
            owner = f"{_label(where)} has" if where else "There is"
            yield tree.problem(where, f"{owner} no `{location[-1]}`. Add it.")


def _written(location: Where, value: Any) -> Where:
    """Pydantic's location, without the steps that it adds for unions and for dictionary keys."""
    where: list[str | int] = []
    for position, step in enumerate(location):
        if isinstance(value, dict) and step in value:
            if step == value.get("type") and position + 1 < len(location):
                continue
        elif not (isinstance(value, list) and isinstance(step, int) and step < len(value)):
            continue
        where.append(step)
        value = value[step]
    return tuple(where)


def _label(where: Where) -> str:
    if not where:
        return "The document"
    if isinstance(where[-1], int):
        owner = next((step for step in reversed(where) if isinstance(step, str)), "the list")
        return f"Entry {where[-1] + 1} of `{owner}`"
    return f"`{where[-1]}`"


def _message(error: ErrorDetails, where: Where) -> str:
    kind, context, label = error["type"], error.get("ctx", {}), _label(where)
    if kind == "value_error":
        return str(context["error"])
    if kind == "union_tag_not_found":
        return f"{label} has no `type`. Add one, such as `type: number`."
    if kind in ("union_tag_invalid", "literal_error"):
        given = str(context.get("tag", error["input"]))[:100]
        listed = context.get("expected_tags") or context["expected"]
        known = listed.replace(" or ", ", ").replace("'", "").split(", ")
        name = "`type`" if "tag" in context else label
        return f"{name} cannot be `{given}`.{suggestion(given, known)} Use: {', '.join(known)}."
    if not where and kind in _WANTED:
        return "Expected `key: value` lines, starting with `id:`. Separate items with `---`."
    if kind in _WANTED:
        return f"{label} must be {_WANTED[kind]}."
    return f"{label}: {error['msg'].replace('Input should', 'it should')}."


def _unknown_key(key: str, known: list[str]) -> str:
    if " " in key or not key.replace("-", "_").isidentifier():
        return (
            f"Unknown key `{key[:100]}`. If it is part of a value, put that value in single "
            "quotes: YAML reads `: ` as the end of a key, and a comma inside `{}` as a new one."
        )
    remedy = suggestion(key, known) or f" The keys here are: {', '.join(known)}."
    return f"Unknown key `{key[:100]}`.{remedy}"


def _keys(model: type[BaseModel], location: Where) -> list[str]:
    """The keys that are allowed at one of pydantic's locations."""
    models = [model]
    for step in location:
        tagged = [m for m in models if "type" in m.model_fields and _tag(m) == (step,)]
        inner = [m.model_fields[str(step)] for m in models if step in m.model_fields]
        if tagged:
            models = tagged
        elif inner:
            models = [found for field in inner for found in _models(field.annotation)]
    fields = {name: field for m in models for name, field in m.model_fields.items()}
    return [name for name, field in fields.items() if not field.exclude]


@cache
def _tag(model: type[BaseModel]) -> tuple[Any, ...]:
    return get_args(model.model_fields["type"].annotation)


def _models(annotation: Any) -> Iterator[type[BaseModel]]:
    """The models that a type is made of."""
    if arguments := get_args(annotation):
        for argument in arguments:
            yield from _models(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
