"""Whether an author's text shows one of the course's files, as `files/NAME`."""

import re
from collections.abc import Mapping
from urllib.parse import quote, unquote

_COMPUTED = re.compile(r"files/((?:[^\s()<>]*<<.+?>>)+[^\s()<>]*)")


def links_to(text: str, name: str) -> bool:
    """`text` is Markdown, or YAML or JSON that holds some."""
    return re.search(_link(name), text) is not None


def relinked(text: str, new_names: Mapping[str, str]) -> str:
    """The text with its links to each of these files leading to the new name."""
    for name, new in new_names.items():
        text = re.sub(_link(name), f"files/{quote(new)}", text)
    return text


def _link(name: str) -> str:
    spellings = "|".join(map(re.escape, (name, quote(name))))
    return rf"""files/(?:{spellings})(?![^\s)>"'\\])"""


def may_link_to(text: str, name: str) -> bool:
    """Also if a link has placeholders, such as `files/plot-<<n>>.png`, that could give the name."""
    patterns = (
        ".+".join(map(re.escape, re.split("<<.+?>>", unquote(link))))
        for link in _COMPUTED.findall(text)
    )
    return links_to(text, name) or any(re.fullmatch(pattern, name) for pattern in patterns)
