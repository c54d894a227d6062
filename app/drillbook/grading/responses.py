"""Checks that a response, which may be any JSON, has the type that its part expects."""

import json
import re

from drillbook.errors import BadInput, TooLarge
from drillbook.grading.result import Response

MAX_TYPED = 20_000  # characters; the maths parser has tighter limits of its own

_MARKUP = re.compile(r"[!-/:-@\[-`{-~]")


def typed(response: Response, limit: int = MAX_TYPED) -> str:
    """The text of a response that is typed into a box. A JSON number counts as its numeral."""
    if isinstance(response, str):
        text = response
    elif isinstance(response, float):
        text = repr(response)
    elif isinstance(response, int) and not isinstance(response, bool):
        if response.bit_length() > 1024:
            raise TooLarge("That number is too large.")
        text = str(response)
    elif response is None:
        text = ""
    else:
        raise BadInput("Give this answer as text.")
    if len(text) > limit:
        raise TooLarge(f"That is too long: the limit is {limit:,} characters.")
    if not text or text.isspace():
        raise BadInput("Type an answer first.")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise BadInput("That holds a broken character. Type it again.") from None
    return text


def literal(response: Response) -> str:
    """Markdown that shows a response as it was typed, with no markup taking effect."""
    if response is None:
        return ""
    text = response if isinstance(response, str) else json.dumps(response, ensure_ascii=False)
    lines = text[:MAX_TYPED].encode(errors="replace").decode().splitlines()
    return "  \n".join(_MARKUP.sub(r"\\\g<0>", line.strip()) for line in lines).strip()
