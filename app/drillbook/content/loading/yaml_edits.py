"""Setting keys in the text of a `course.yaml`, and leaving its comments and layout as they are."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from drillbook.errors import Conflict

Keys = Mapping[str, str | None]
"""YAML scalars, as written, by key. None removes the key."""
Edit = tuple[int, int, str]
"""The start and end of some text, and what replaces it."""


def with_keys(text: str, of_course: Keys, of_topics: Mapping[str, Keys]) -> str:
    """Each of the topics must be listed in the file."""
    before = yaml.load(text, yaml.CBaseLoader)
    wanted = _merged(before, of_course)
    edited = text.removesuffix("\n") + "\n"
    if of_topics:
        edited = _applied(edited, _topics_as_mapping(edited))
        topics = _pairs(_topics_node(edited))
        edits = (_set(edited, topics[id][1], keys) for id, keys in of_topics.items())
        edited = _applied(edited, (edit for each in edits for edit in each))
        entries = _entries(before["topics"])
        wanted["topics"] = {id: _merged(e, of_topics.get(id, {})) for id, e in entries.items()}
    try:
        edited = _applied(edited, _set(edited, _root(edited), of_course))
        after = yaml.load(edited, yaml.CBaseLoader)
        if (after | ({"topics": _entries(after["topics"])} if of_topics else {})) == wanted:
            return edited
    except yaml.YAMLError:
        pass
    raise Conflict(
        "course.yaml is laid out in a way that cannot be changed from here, such as with aliases. "
        "Write the dates in the course file itself."
    )


def _entries(topics: Any) -> dict[str, dict[str, Any]]:
    """Topics may be a list of ids, and an entry may be just its title."""
    listed = dict.fromkeys(topics, "") if isinstance(topics, list) else topics
    return {id: e if isinstance(e, dict) else {"title": e} if e else {} for id, e in listed.items()}


def _merged(entry: dict[str, Any], keys: Keys) -> dict[str, Any]:
    read = {key: text and yaml.load(text, yaml.CBaseLoader) for key, text in keys.items()}
    return {key: value for key, value in (entry | read).items() if value is not None}


def _root(text: str) -> Any:
    return yaml.compose(text, yaml.BaseLoader)


def _pairs(mapping: Any) -> dict[str, tuple[Any, Any]]:
    return {key.value: (key, value) for key, value in mapping.value}


def _topics_node(text: str) -> Any:
    return _pairs(_root(text))["topics"][1]


def _applied(text: str, edits: Iterator[Edit]) -> str:
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _topics_as_mapping(text: str) -> Iterator[Edit]:
    topics = _topics_node(text)
    if not isinstance(topics, yaml.SequenceNode):
        return
    if topics.flow_style:
        entries = ", ".join(f"{id.value}: {{}}" for id in topics.value)
        yield topics.start_mark.index, topics.end_mark.index, f"{{{entries}}}"
    else:
        for id in topics.value:
            yield text.rindex("-", 0, id.start_mark.index), id.end_mark.index, f"  {id.value}:"


def _set(text: str, node: Any, keys: Keys) -> Iterator[Edit]:
    start, end = node.start_mark.index, node.end_mark.index
    new = {key: f"{key}: {value}" for key, value in keys.items() if value is not None}
    if isinstance(node, yaml.ScalarNode):
        title = [f"title: {json.dumps(node.value, ensure_ascii=False)}"] if node.value else []
        flow = f"{{{', '.join([*title, *new.values()])}}}"
        yield start, start + len(text[start:end].rstrip()), flow if end > start else f" {flow}"
    elif node.flow_style and keys:
        kept = [
            text[key.start_mark.index : value.end_mark.index]
            for key, value in node.value
            if key.value not in keys
        ]
        yield start, end, f"{{{', '.join([*kept, *new.values()])}}}"
    else:
        yield from _set_in_block(text, node, keys, new)


def _set_in_block(text: str, node: Any, keys: Keys, new: dict[str, str]) -> Iterator[Edit]:
    pairs = _pairs(node)
    for name in keys.keys() & pairs.keys():
        key, value = pairs[name]
        start, end = key.start_mark.index, value.end_mark.index
        if name not in new and text[end] == "\n":  # nothing else is on its line
            start, end = start - key.start_mark.column, end + 1
        yield start, end, new.get(name, "")
    # New keys go before the first that holds more than a line, or else last.
    first = node.value[0][0].start_mark
    place = first.index - first.column
    for key, value in node.value:
        if value.end_mark.line > key.start_mark.line:
            break
        place = text.index("\n", value.end_mark.index) + 1
    lines = [" " * first.column + line + "\n" for name, line in new.items() if name not in pairs]
    yield place, place, "".join(lines)
