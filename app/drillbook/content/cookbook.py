"""The items of docs/cookbook, which authors can start from. Read when first asked for."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from drillbook.content.loading.loader import load_courses
from drillbook.settings import bundled


class Recipe(NamedTuple):
    name: str
    subject: str
    title: str
    shows: str
    """The feature that it is an example of, in Markdown: the comment on its first line."""
    text: str


@cache
def recipes() -> Mapping[str, Recipe]:
    """By name, in the order of the cookbook's topics."""
    (loaded,) = load_courses(bundled("docs/cookbook"))
    return {
        source.item.id: Recipe(
            name=source.item.id,
            subject=topic.title,
            title=source.item.title,
            shows=source.text.partition("\n")[0].removeprefix("# "),
            text=source.text,
        )
        for id, topic in loaded.course.topics.items()
        for source in loaded.items
        if source.item.topic == id
    }
