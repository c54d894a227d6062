"""Whether an author's text shows one of the course's files, as `files/NAME`."""

import re
from urllib.parse import quote, unquote

_COMPUTED = re.compile(r"files/((?:[^\s()<>]*<<.+?>>)+[^\s()<>]*)")


def links_to(text: str, name: str) -> bool:
    """`text` is Markdown, or YAML or JSON that holds some."""
    spellings = "|".join(map(re.escape, (name, quote(name))))
    return re.search(rf"""files/(?:{spellings})(?![^\s)>"'\\])""", text) is not None


def may_link_to(text: str, name: str) -> bool:
    """Also if a link has placeholders, such as `files/plot-<<n>>.png`, that could give the name."""
    patterns = (
        ".+".join(map(re.escape, re.split("<<.+?>>", unquote(link))))
        for link in _COMPUTED.findall(text)
    )
    return links_to(text, name) or any(re.fullmatch(pattern, name) for pattern in patterns)
