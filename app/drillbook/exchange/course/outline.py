"""Adds what an import needs to a `course.yaml`, keeping the lines that it has."""

from collections.abc import Mapping
from typing import Any

import yaml

from drillbook.content import Course
from drillbook.exchange.course import item_yaml
from drillbook.exchange.report import Note

COURSE_FILE = "course.yaml"
SECTIONS = ("topics", "misconceptions", "plans")

Sections = Mapping[str, Mapping[str, Any]]
"""Entries by their id, under some of `SECTIONS`."""


def with_settings(text: str, settings: Mapping[str, Any]) -> str:
    """The file's text with those of the settings that it does not state."""
    stated = yaml.load(text, yaml.CBaseLoader)
    new = {key: value for key, value in settings.items() if key not in stated}
    return text.removesuffix("\n") + "\n" + item_yaml.dump(new) if new else text


def extend(text: str, course: Course, additions: Sections) -> tuple[str, list[Note]]:
    """The file's text with the entries that it lacks. `course` is as loaded with its items.

    Once it lists a topic, items may name only the topics and misconceptions that it lists. So a
    file without topics also gets the entries that the course's items imply.
    """
    notes = []
    had_topics = any(not topic.implied for topic in course.topics.values())
    for section in SECTIONS:
        known = getattr(course, section)
        implied = {id: {"title": e.title} for id, e in known.items() if getattr(e, "implied", 0)}
        listed = known.keys() - implied.keys()
        new = {id: entry for id, entry in additions.get(section, {}).items() if id not in listed}
        if not (new := new if had_topics else implied | new):
            continue
        extended = _with_entries(text, section, new)
        verb = "gains" if extended else "must declare"
        notes.append(Note(COURSE_FILE, f"it {verb} these {section}: {', '.join(new)}"))
        text = extended or text
    return text, notes


def _with_entries(text: str, section: str, new: dict[str, Any]) -> str | None:
    """None if the file is damaged, or the result would not say just what it should."""
    try:
        before = yaml.load(text, yaml.CBaseLoader)
        old = before.get(section) or {}
        old = dict.fromkeys(old, "") if isinstance(old, list) else old
        extended = _spliced(text.removesuffix("\n") + "\n", section, old, new)
        wanted = before | {section: old | yaml.load(item_yaml.dump(new), yaml.CBaseLoader)}
        as_wanted = yaml.load(extended, yaml.CBaseLoader) == wanted
    except (yaml.YAMLError, AttributeError, TypeError):
        return None
    return extended if as_wanted and "\ufffd" not in text else None


def _spliced(text: str, section: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    root: Any = yaml.compose(text, yaml.CBaseLoader)
    key, value = next((pair for pair in root.value if pair[0].value == section), (None, None))
    if key is None or value is None:
        return text + item_yaml.dump({section: new})
    lines = text.splitlines(keepends=True)
    block = isinstance(value, yaml.CollectionNode) and not value.flow_style
    end = min(value.end_mark.line + (not block), len(lines))
    while not lines[end - 1].strip() or lines[end - 1].startswith("#"):
        end -= 1
    if block and isinstance(value, yaml.MappingNode):
        added = item_yaml.dump(new).splitlines(keepends=True)
        lines[end:end] = [" " * value.start_mark.column + line for line in added]
    else:
        lines[key.start_mark.line : end] = [item_yaml.dump({section: old | new})]
    return "".join(lines)
