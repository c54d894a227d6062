"""Short names for texts: to use as ids, or to show."""

import hashlib
import re
import unicodedata


def digest(*texts: str, length: int = 8) -> str:
    return hashlib.sha256(unicodedata.normalize("NFC", "\0".join(texts)).encode()).hexdigest()[
        :length
    ]


def slug(name: str) -> str:
    """A name as an id. A digest stands for whatever is cut off, or is in another script."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c)
    )
    words = "-".join(re.findall(r"[a-z0-9]+", letters.replace("'", "")))
    if 0 < len(words) <= 40 and not any(c.isalnum() and not c.isascii() for c in letters):
        return words
    return f"{words[:32].rstrip('-') or 'x'}-{digest(name, length=6)}"


def excerpt(text: str) -> str:
    """The start of a text on one line, to name a question that has no name."""
    line = " ".join(text.split())
    return line if len(line) <= 60 else line[:59] + "…"
