"""A request counts from when it reached the machine, however busy the server is."""

import socket
import sys
import threading
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from drillbook.accounts import operator
from drillbook.accounts.service import Service
from drillbook.api.routing import Bearer
from drillbook.server import connections
from drillbook.server.running import Server
from drillbook.settings import Settings
from drillbook.workers import in_flight, in_thread

STALL = 0.6


@pytest.fixture
def live(school):
    """A real server with routes that stall its loop, note their time, and drain."""
    ((_, token),) = school.database.run(operator.add, ["ada"], "maths", "learner", True, 0)
    stalled, noted = threading.Event(), []

    async def stall():
        stalled.set()
        time.sleep(STALL)

    async def note(caller: Bearer):
        await in_thread(time.sleep, 0.01)
        noted.append(caller.now)

    async def drain(caller: Bearer):
        await in_flight.drain(time.time())
        return len(noted)

    with socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as lines:
        server = Server(Service(school.database, Settings()), listener)
        for route in (stall, note, drain):
            server.config.app.post(f"/{route.__name__}")(route)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()

        def post(path, length=0, line=None):
            line = line or lines.enter_context(socket.create_connection(listener.getsockname(), 20))
            head = f"Host: a\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}"
            line.sendall(f"POST {path} HTTP/1.1\r\n{head}\r\n\r\n".encode())
            return line

        try:
            yield SimpleNamespace(post=post, stalled=stalled, noted=noted)
        finally:
            lines.close()
            server.should_exit = True
            thread.join()


def reply(line):
    with line.makefile("rb") as stream:
        head = b"".join(iter(stream.readline, b"\r\n"))
        assert head.startswith(b"HTTP/1.1 200")
        return stream.read(int(head.partition(b"content-length: ")[2].split()[0]))


@pytest.mark.parametrize("platform", [sys.platform, "darwin"])
def test_waiting_to_be_accepted_costs_no_time_and_a_drain_waits_for_it(live, monkeypatch, platform):
    open_already = live.post("/drain")
    reply(open_already)
    monkeypatch.setattr(connections, "sys", SimpleNamespace(platform=platform))
    live.post("/stall")
    live.stalled.wait()
    began = time.time()
    for _ in range(20):
        live.post("/note")
    sent = time.time()
    time.sleep(0.05)
    assert reply(live.post("/drain", line=open_already)) == b"20"
    assert max(live.noted) < sent + STALL / 2
    if platform == "linux":
        assert min(live.noted) > began - 0.02


def test_a_body_that_is_sent_late_is_late(live):
    line = live.post("/note", length=2)
    line.sendall(b"{")
    time.sleep(0.1)
    assert reply(live.post("/drain")) == b"0"
    finished = time.time()
    line.sendall(b"}")
    reply(line)
    assert live.noted[0] > finished - 0.02
