"""The notes of an import or export on the questions that it skipped or changed."""

from typing import NamedTuple

from drillbook.errors import BadInput


class CannotCarry(BadInput):
    """One question cannot be converted so that it grades the same. It alone is skipped."""


class Skipped(NamedTuple):
    name: str
    reason: str


class Note(NamedTuple):
    """Something that changed on the way; `name` is the question's, or the file's."""

    name: str
    message: str
