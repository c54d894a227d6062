"""The HTTP protocol under the app: when each request arrived, and the limit on its head.

A busy event loop reads a request long after it came, and later still if its connection has yet to
be accepted. A deadline must not count that wait against the learner.

`Connection` extends uvicorn's protocol class, which is no public interface, so pyproject.toml
bounds uvicorn's version.
"""

import asyncio
import selectors
import socket
import struct
import sys
import time
from collections import deque
from dataclasses import dataclass
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD = 64 * 1024
ARRIVAL = "drillbook.arrival"
"""The key of an `ArrivalTime` in the ASGI scope."""

_BEAT_SECONDS = 0.05
_BEATS_TO_READ = 4
"""Turns of the loop from accepting a connection to starting its request, and one to spare."""
_FULL_BUFFER = 32 * 1024
"""With so many bytes unread, the sender may have had to wait before it could send more."""
_LAST_DATA_RECEIVED = struct.Struct("52xI")
"""`tcpi_last_data_recv` in Linux's `struct tcp_info`: milliseconds ago."""
_KERNEL_TICK = 0.01
"""The longest step of the clock that counts those milliseconds."""


class Backlog:
    """Tracks how far behind the event loop is with accepting connections and reading from them."""

    def __init__(self, listener: socket.socket) -> None:
        self._listener = listener
        self._read_until = time.monotonic()

    def read_delay(self) -> float:
        """Whatever reached the machine more than so many seconds ago has been read."""
        return time.monotonic() - self._read_until

    async def watch(self) -> None:
        none_waiting = deque([self._read_until], maxlen=_BEATS_TO_READ)
        with selectors.DefaultSelector() as selector:
            selector.register(self._listener, selectors.EVENT_READ)
            while self._listener.fileno() != -1:
                now = time.monotonic()
                none_waiting.append(none_waiting[-1] if selector.select(0) else now)
                self._read_until = none_waiting[0]
                await asyncio.sleep(_BEAT_SECONDS)


@dataclass(slots=True)
class ArrivalTime:
    monotonic: float
    """When the latest bytes of the request reached the machine."""


class _Corked:
    """A transport that sends a response's head with its body, which saves a packet."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self.is_closing = transport, transport.is_closing
        self._head: bytes | None = None

    def write(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
        else:
            self._transport.writelines((self._head, data))
            self._head = b""

    def close(self) -> None:
        if self._head and not self.is_closing():
            self.write(b"")
        self._transport.close()


class Connection(HttpToolsProtocol):
    def __init__(self, *args: Any, backlog: Backlog, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._backlog = backlog
        self._head_bytes = 0
        self._received_at = 0.0
        self._held_up = 0.0
        """Seconds for which this request's sender may have waited for the server to read."""

    def data_received(self, data: bytes | memoryview) -> None:
        unread_for = self._unread_for()
        self._received_at = time.monotonic() - unread_for
        self._head_bytes += len(data)
        super().data_received(data)
        if len(data) >= _FULL_BUFFER:
            self._held_up += unread_for
        # By itself, uvicorn would collect headers without end.
        if self._head_bytes > MAX_HEAD and not self.transport.is_closing():
            self.send_400_response(f"The headers may hold at most {MAX_HEAD // 1024} KiB.")

    def _unread_for(self) -> float:
        """Seconds since the latest bytes came. Where the system cannot say, the most possible."""
        at_most = self._backlog.read_delay() - _BEATS_TO_READ * _BEAT_SECONDS
        if at_most <= _BEAT_SECONDS:  # the loop is keeping up
            return 0.0
        if sys.platform != "linux":
            return at_most
        info = self.transport.get_extra_info("socket").getsockopt(
            socket.IPPROTO_TCP, socket.TCP_INFO, _LAST_DATA_RECEIVED.size
        )
        milliseconds: int = _LAST_DATA_RECEIVED.unpack(info)[0]
        return max(milliseconds / 1000 - _KERNEL_TICK, 0.0)

    def on_headers_complete(self) -> None:
        self._head_bytes, self._held_up = 0, 0.0
        self._arrival = self.scope[ARRIVAL] = ArrivalTime(self._received_at)  # type: ignore[literal-required]
        super().on_headers_complete()
        # These two have a head that no body follows.
        if self.cycle and not (self.expect_100_continue or self.scope["method"] == "HEAD"):
            self.cycle.transport = _Corked(self.transport)  # type: ignore[assignment]

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._arrival.monotonic = self._received_at - self._held_up
        super().on_message_complete()
