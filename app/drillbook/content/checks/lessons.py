"""Checks lessons, and the references to them."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from urllib.parse import unquote, urlsplit

from drillbook.content.checks.findings import Finding
from drillbook.content.loading.lessons import LoadedLesson
from drillbook.content.schema.fields import Where
from drillbook.content.schema.lesson import split_reference
from drillbook.content.schema.validation import suggestion
from drillbook.errors import Problem

Sections = Mapping[str, Collection[str] | None]
"""The ids of the sections of each topic that has a lesson; None if its lesson is broken."""

_FILE = re.compile(r"\]\(<?(?:\./)?files/([^)\s>]+)")


def section_ids(markdown: str) -> list[str]:
    from drillbook.markup.sections import article  # slow to import

    return [heading.id for heading in article(markdown).headings]


def check_lesson(
    topic: str, lesson: LoadedLesson, drawn: str, sections: Sections, files: Collection[str] | None
) -> Iterator[Problem]:
    """Maths that would not show, and links that lead nowhere. `drawn` is `lesson.draw()`."""
    from drillbook import markup
    from drillbook.markup.sections import article

    for message in markup.problems(drawn):
        yield lesson.problem(message, _first_block_with(message, lesson.body))
    for link in dict.fromkeys(map(unquote, article(drawn).links)):
        if not (link.startswith(("/", "files/", "./files/")) or urlsplit(link).scheme):
            reference = topic + link if link.startswith("#") else link
            if reason := _dead_end(reference, sections):
                yield replace(lesson.problem(reason, f"({link}"), severity="warning")
    for name in dict.fromkeys(_FILE.findall(drawn)):
        if files is not None and unquote(name) not in files:
            message = f"There is no file files/{unquote(name)} in the course."
            yield replace(lesson.problem(message, name), severity="warning")


def _first_block_with(message: str, body: str) -> str:
    from drillbook import markup

    return next((block for block in body.split("\n\n") if message in markup.problems(block)), "")


def pointer(reference: str | None, where: Where, sections: Sections) -> Iterator[Finding]:
    """An item's or a misconception's `lesson`."""
    if reference and (reason := _dead_end(reference, sections)):
        yield Finding(where, reason, "warning")


def _dead_end(reference: str, sections: Sections) -> str | None:
    topic, section = split_reference(reference)
    if topic not in sections:
        hint = suggestion(topic, sections)
        return f"`{reference}` leads nowhere: no topic `{topic}` has a lesson.{hint}"
    known = sections[topic]
    if not section or known is None or section in known:
        return None
    remedy = suggestion(section, known) or f" It has: {', '.join(list(known)[:30]) or 'none'}."
    return f"The lesson of `{topic}` has no section `{section}`.{remedy}"
