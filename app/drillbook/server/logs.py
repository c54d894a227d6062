"""The server's log. It says where a failure arose, and never what the request held."""

import logging
import traceback
from collections.abc import Iterator


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("python_multipart").setLevel(logging.CRITICAL)  # it quotes broken forms


class RedactingFormatter(logging.Formatter):
    """Leaves out exceptions' messages: libraries put the value at fault in them."""

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if error is None:
            return super().format(record)
        # After its first line, asyncio's message quotes the exception.
        first_line = record.getMessage().partition("\n")[0]
        bare = {"msg": first_line, "args": (), "exc_info": None, "exc_text": None}
        heading = super().format(logging.makeLogRecord(vars(record) | bare))
        return "\n".join([heading, *_traced(error, set())])


def _traced(error: BaseException, seen: set[int]) -> Iterator[str]:
    """The error's traceback, after those of the errors that led to it."""
    seen.add(id(error))
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for earlier in (error.__cause__ or error.__context__, *members):
        if earlier is not None and id(earlier) not in seen:
            yield from _traced(earlier, seen)
    yield "Traceback (most recent call last):"
    yield from (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
    yield f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
