"""A topic's lesson as its author writes it, and the references that point into one."""

from pathlib import PurePosixPath
from typing import Annotated

from pydantic import AfterValidator

from drillbook.content.schema.fields import is_id

MAX_LESSON_CHARACTERS = 200_000
"""Ten minutes' reading is about 12,000."""
_NOT_IN_PATHS = set('\\<>:"|?*')


def split_reference(reference: str) -> tuple[str, str]:
    """The topic and the section of `TOPIC#SECTION`. Either may be empty."""
    topic, _, section = reference.partition("#")
    return topic, section


def _check_reference(reference: str) -> str:
    topic, section = split_reference(reference)
    if is_id(topic) and not any(map(str.isspace, section)):
        return reference
    raise ValueError(
        f"{reference[:100]!r} names no lesson. Write the topic's id, # and the section's id, "
        "as in `bagging#out-of-bag-error`."
    )


def is_lesson_file(path: str) -> bool:
    return path.lower().endswith(".md")


def _check_path(path: str) -> str:
    steps = PurePosixPath(path).parts
    portable = path.isprintable() and len(path.encode()) <= 200 and not set(path) & _NOT_IN_PATHS
    inside = not any(step.startswith(("/", ".", "#", "~")) for step in steps)
    if is_lesson_file(path) and portable and inside and steps[0] != "files":
        return "/".join(steps)
    raise ValueError(
        f"{path[:100]!r} cannot be a lesson's file. Give the path of a .md file from course.yaml's "
        "folder, and outside files/, as in `lessons/bagging.md`."
    )


LessonReference = Annotated[str, AfterValidator(_check_reference)]
LessonPath = Annotated[str, AfterValidator(_check_path)]
