"""Which elements CSS hides. Markdown has no styles, so their text would be shown."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import soupsieve
import tinycss2
from bs4 import Tag

MAX_RULES = 500
"""Of one stylesheet's rules that bear on visibility, the first so many are applied."""

_HIDING = {
    "display": "none",
    "visibility": "hidden|collapse",
    "color": r"transparent|rgba\(.*,\s*0\s*\)",
    "filter": r"blur\(.*",
    **dict.fromkeys(("opacity", "font-size", "max-height"), r"0(\.0*)?([a-z]*|%)"),
}


class _Declaration(NamedTuple):
    """Sorts as the cascade does: the last one wins."""

    important: bool
    specificity: tuple[int, ...]
    position: int
    name: str
    value: str


class _Rule(NamedTuple):
    selector: soupsieve.SoupSieve
    declarations: list[_Declaration]


def hidden_elements(root: Tag, stylesheet: str) -> list[Tag]:
    """The elements under `root` that the stylesheet, or their own `style`, hides."""
    declared: dict[int, list[_Declaration]] = defaultdict(list)
    for rule in _rules(stylesheet):
        for element in rule.selector.select(root):
            declared[id(element)] += rule.declarations
    hidden = []
    for element in root.find_all():
        own = _declarations(str(element["style"]), (1,), 0) if element.has_attr("style") else []
        style = {"display": "none"} if element.has_attr("hidden") else {}
        style |= {d.name: d.value for d in sorted([*declared[id(element)], *own])}
        if _hides(style):
            hidden.append(element)
    return hidden


def can_hide(stylesheet: str) -> bool:
    return bool(_rules(stylesheet))


def _hides(style: Mapping[str, str]) -> bool:
    ink = style.get("color", "inherit")
    spoiler = ink not in ("inherit", "initial", "unset") and ink == style.get("background")
    return spoiler or any(re.fullmatch(how, style.get(name, "")) for name, how in _HIDING.items())


@lru_cache(maxsize=64)
def _rules(stylesheet: str) -> list[_Rule]:
    """None at all if no rule hides anything, which spares most decks the matching."""
    rules = []
    for position, rule in enumerate(_for_screens(tinycss2.parse_stylesheet(stylesheet))):
        for selector in re.split(r",(?![^()]*\))", tinycss2.serialize(rule.prelude)):
            if declarations := _declarations(rule.content, _specificity(selector), position):
                try:
                    rules.append(_Rule(soupsieve.compile(selector), declarations))
                except (soupsieve.SelectorSyntaxError, NotImplementedError, ValueError):
                    continue  # such as `::before`, which holds none of the text
    hiding = any(_hides({d.name: d.value for d in rule.declarations}) for rule in rules)
    return rules[:MAX_RULES] if hiding else []


def _for_screens(nodes: list[Any]) -> Iterator[Any]:
    """The rules that hold on every screen."""
    for node in nodes:
        if node.type == "qualified-rule":
            yield node
        elif node.type == "at-rule" and node.content:
            condition = tinycss2.serialize(node.prelude).strip()
            if node.lower_at_keyword == "media" and condition in ("screen", "all"):
                yield from _for_screens(tinycss2.parse_rule_list(node.content))


def _declarations(
    block: str | list[Any], specificity: tuple[int, ...], position: int
) -> list[_Declaration]:
    last = {
        (found.important, found.lower_name.removesuffix("-color")): found.value
        for found in tinycss2.parse_blocks_contents(block, skip_comments=True)
        if found.type == "declaration"
    }
    return [
        _Declaration(
            important, specificity, position, name, tinycss2.serialize(value).strip().lower()
        )
        for (important, name), value in last.items()
        if name in _HIDING or name == "background"
    ]


def _specificity(selector: str) -> tuple[int, ...]:
    """Ids, classes and tags, after a 0 that ranks it below an element's own `style`."""
    kinds = (r"#[\w-]", r"\.[\w-]|\[|:(?!not\()\w", r"(?:^|[\s>+~(])[a-zA-Z]")
    return (0, *(len(re.findall(kind, selector)) for kind in kinds))
