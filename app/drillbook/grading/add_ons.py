"""What makes up an answer type, and the types that other packages add."""

import operator
from collections.abc import Iterable
from functools import cache, reduce
from importlib.metadata import entry_points
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field

ENTRY_POINTS = "drillbook.answer_types"
"""Each entry point of this group is an `AnswerType`."""


class AnswerType(NamedTuple):
    """Subclasses of `Spec`, `Key` and `View` whose `type` is the same literal."""

    spec: type[Any]
    key: type[Any]
    view: type[Any]
    templates: Path | None = None
    """An add-on's folder, which holds `inputs/TYPE.html`."""


@cache
def add_ons() -> list[AnswerType]:
    """One that fails to load stops the program: stored attempts may need it to be read."""
    return [entry.load() for entry in entry_points(group=ENTRY_POINTS)]


def tagged_union(models: Iterable[type[Any]]) -> Any:
    """The annotation for any one of these models, told apart by `type`."""
    return Annotated[reduce(operator.or_, models), Field(discriminator="type")]
