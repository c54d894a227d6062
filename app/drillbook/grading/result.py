"""What grading gives back. The HTTP client imports this module, so it needs only pydantic."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, JsonValue

Response = JsonValue
Status = Literal["correct", "partial", "incorrect", "invalid", "pending"]
# A line of working is in the derivation, a side calculation, not checked, or the first to fail.
LineRole = Literal["checked", "side", "unchecked", "fails"]


class Reading(BaseModel):
    """How input would be read (LaTeX), or why it cannot be. It says nothing of right or wrong."""

    model_config = ConfigDict(frozen=True)

    read_as: str | None = None
    problem: str | None = None
    role: LineRole | None = None  # of a line of `steps`


class Grade(BaseModel):
    """The judgement of one response. `invalid` and `pending` carry no score worth storing."""

    model_config = ConfigDict(frozen=True)

    status: Status
    score: float = 0.0
    feedback: str = ""  # Markdown
    misconception: str | None = None
    read_as: str | None = None  # LaTeX: how typed maths was understood
    line: int | None = None  # `steps`: the first wrong line, counted from 1
    lines: list[Reading] | None = None  # `steps`: each line. Those after a wrong one have no role
    # Right or wrong for each entry of an array (row by row), each step placed, each left side
    # of a match, or each point of a rubric.
    marks: list[bool] | None = None
    points: list[str] | None = None  # `rubric`: the key points to mark against
    model: str | None = None  # `rubric`: the model answer


class GradeError(BaseModel):
    """Stands in for a grade when the request itself is at fault."""

    model_config = ConfigDict(frozen=True)

    status: Literal["error"] = "error"
    feedback: str


def status_of(score: float) -> Status:
    """The status that a score from 0 to 1 stands for."""
    if score >= 1:
        return "correct"
    return "partial" if score > 0 else "incorrect"
