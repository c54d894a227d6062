"""Paging and searching long lists of people or items."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict, TypeVar

from drillbook.accounts.names import name_key
from drillbook.store.classroom import PersonRow

T = TypeVar("T")

PAGE = 50


class Position(TypedDict):
    page: int
    pages: int
    total: int


def paged(rows: Sequence[T], page: int) -> tuple[Sequence[T], Position]:
    """A page past the end is the last one."""
    pages = max(-(-len(rows) // PAGE), 1)
    page = min(max(page, 1), pages)
    return rows[(page - 1) * PAGE : page * PAGE], Position(page=page, pages=pages, total=len(rows))


class ClassFilter(NamedTuple):
    """Which part of a class a list shows."""

    page: int = 1
    search: str = ""
    section: int | None = None


def pieces(rows: list[T], size: int) -> Iterator[list[T]]:
    return (rows[start : start + size] for start in range(0, len(rows), size))


def named(people: list[PersonRow], search: str) -> list[PersonRow]:
    """Those whose name, sign-in name, email or student number holds the text, in any case."""
    if not (wanted := name_key(search)):
        return people
    return [
        p
        for p in people
        if wanted in name_key(f"{p.name} {p.username} {p.email} {p.student_number}")
    ]
