"""From a question's form fields to responses, and from those back to what a page shows.

A part's field is `PREFIX.PART`, and its view knows of any further ones.
"""

from collections.abc import Iterable

from drillbook.contracts.study import Responses, Result
from drillbook.grading.result import Response
from drillbook.grading.views import Label, View
from drillbook.web.routing import Posted


def responses(fields: Posted, parts: Iterable[View], prefix: str = "r") -> Responses:
    """`prefix` is the one that the `inputs` macro was given."""
    return {part.id: part.from_form(fields, f"{prefix}.{part.id}") for part in parts}


def marks(fields: Posted, result: Result | None) -> dict[str, list[bool]]:
    """For each part with free text, which of its key points were ticked."""
    return {
        part: [str(n) in fields.getlist(f"marks.{part}") for n in range(len(grade.points))]
        for part, grade in (result.parts.items() if result else ())
        if grade.points
    }


def picked(labels: Iterable[Label], response: Response) -> list[Label] | None:
    """The labels that a response names, unless it spells an id in a way that only grading knows."""
    by_id = {label.id: label for label in labels}
    ids = response if isinstance(response, list) else [] if response is None else [response]
    found = [by_id[id] for id in ids if isinstance(id, str) and id in by_id]
    return found if len(found) == len(ids) else None
