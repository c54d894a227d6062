"""What can go wrong, in the domain's words. Each message is written for the user."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal


class DrillbookError(Exception):
    """A failure that the user can understand and act on."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles without `__init__`, whose arguments a subclass may change."""
        return _restore, (type(self), self.args), vars(self)


def _restore(kind: type[DrillbookError], args: tuple[Any, ...]) -> DrillbookError:
    return kind.__new__(kind, *args)


class BadInput(DrillbookError):
    """The request is well formed, but its content cannot be used."""


class TooLarge(BadInput):
    """The input is past a stated limit."""


class TooSlow(TooLarge):
    """The work was stopped at its limit of processor time."""


class NotSignedIn(DrillbookError):
    """There are no credentials, or they are wrong or have expired."""


class Forbidden(DrillbookError):
    """The caller may not do this."""


class NotFound(DrillbookError):
    """It does not exist, or the caller may not know that it does."""


class Conflict(DrillbookError):
    """The request contradicts what is already stored."""


class Throttled(DrillbookError):
    """Too many requests; `retry_after` is in seconds."""

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unavailable(DrillbookError):
    """The database cannot be used just now. Nothing was acknowledged."""


@dataclass(frozen=True, slots=True)
class Problem:
    """A finding in a user's file. The message includes the remedy."""

    file: str
    line: int
    severity: Literal["error", "warning"]
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.message}"


class InvalidFile(BadInput):
    """A file has errors, each with its line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


def some_of(names: Sequence[str], most: int = 10) -> str:
    """Names for a message: "a, b and c", or the first few and how many more."""
    *others, last = [*names[:most], f"{len(names) - most} more"] if len(names) > most else names
    return f"{', '.join(others)} and {last}" if others else last
