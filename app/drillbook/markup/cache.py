"""Rendered HTML, kept within a bound on its size."""

from collections.abc import Callable

Key = tuple[str | bytes, ...]

_OVERHEAD = 200
"""About what an entry takes beside its texts."""


class HtmlCache:
    """Holds about `limit` characters, in two generations.

    When the newer is full, the older is dropped, but for what has been used meanwhile. Threads may
    share it: at worst, something is rendered twice.
    """

    def __init__(self, limit: int) -> None:
        self._limit, self._size = limit, 0
        self._newer: dict[Key, str] = {}
        self._older: dict[Key, str] = {}

    def get(self, key: Key, render: Callable[[], str]) -> str:
        """`key` must hold all that the HTML shows, so that only who has that already can get it."""
        if (html := self._newer.get(key)) is not None:
            return html
        html = self._older.get(key) or render()
        size = len(html) + sum(map(len, key)) + _OVERHEAD
        if size <= self._limit // 20:  # one long text must not push out many short ones
            if self._size + size > self._limit // 2:
                self._older, self._newer, self._size = self._newer, {}, 0
            self._newer[key] = html
            self._size += size
        return html
