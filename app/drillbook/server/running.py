"""`drillbook serve`: migrate, load the items, listen."""

import asyncio
import gc
import signal
import socket
import sys
import time
from collections.abc import Coroutine
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

import uvicorn

from drillbook.accounts import links
from drillbook.accounts.delivery import keep_delivering
from drillbook.accounts.service import Service
from drillbook.activities.upkeep import keep_up
from drillbook.attempts.folding import keep_folding
from drillbook.errors import BadInput, Conflict
from drillbook.lti.upkeep import keep_in_step
from drillbook.mail.reminders import keep_reminding
from drillbook.reports.gradebook.tallies import keep_counting
from drillbook.server import logs, metrics, subprocesses
from drillbook.server.app import create_app
from drillbook.server.connections import Backlog, Connection
from drillbook.server.folders import Say, following
from drillbook.server.senders import SENDERS
from drillbook.settings import Settings
from drillbook.store import open_database
from drillbook.study.pools import keep_growing


class Server(uvicorn.Server):
    """The app on uvicorn, for one listening socket."""

    def __init__(
        self, service: Service, listener: socket.socket, place: subprocesses.Place | None = None
    ) -> None:
        self._service, self._backlog, self._place = service, Backlog(listener), place
        service.traffic.read_delay = self._backlog.read_delay
        if place:
            place.join(service.traffic)
        config = uvicorn.Config(
            create_app(service),
            http=partial(Connection, backlog=self._backlog),  # type: ignore[arg-type]
            log_config=None,
            log_level="warning",
            access_log=False,  # the path of a one-time link is a secret
            server_header=False,
            ws="none",
            proxy_headers=bool(service.settings.trusted_proxies),
            forwarded_allow_ips=service.settings.trusted_proxies,
            timeout_keep_alive=75,  # longer than proxies and clients keep an idle connection
            timeout_graceful_shutdown=30,
        )
        super().__init__(config)

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        work = [self._backlog.watch(), keep_growing(self._service.database)]
        if self._place:
            work.append(self._place.keep_sharing(self._service.traffic))
        if not self._place or self._place.number == 0:
            work += _upkeep(self._service)
        background = list(map(asyncio.create_task, work))
        try:
            await super().serve(sockets)
        finally:
            for task in background:
                task.cancel()


def _upkeep(service: Service) -> list[Coroutine[Any, Any, None]]:
    """The work between requests. Of a server's processes, only the first does it."""
    return [
        keep_folding(service.database),
        keep_up(service.database, service.clock),
        keep_counting(service.database, service.clock),
        keep_in_step(service),
        keep_reminding(service),
        keep_delivering(service, SENDERS),
    ]


def serve(
    settings: Settings,
    items: Path,
    host: str,
    port: int,
    say: Say,
    greet: Say | None = None,
    processes: int = 1,
) -> None:
    """`greet` is given the server's address."""
    if processes > 1 and settings.database_url.startswith("sqlite"):
        raise BadInput(
            "SQLite has one writer, so more processes would only wait for each other. "
            "Leave out --processes, or move to PostgreSQL with `drillbook copy-database`."
        )
    _begin()
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        database = stack.enter_context(closing(open_database(settings.database_url)))
        stack.enter_context(following(database, items, say))
        place = None
        if processes > 1:
            stack.enter_context(metrics.shared_among_processes())
            beside = partial(_serve_beside, settings, listener)
            place = stack.enter_context(subprocesses.running(processes - 1, beside))
        server = Server(Service(database, settings), listener, place)
        address = settings.address(_address(host, listener.getsockname()[1]))
        say(f"Drillbook is at {address}")
        if greet:
            greet(address)
        if secret := database.run(links.for_first_account, time.time()):
            say(f"Make the first account with this one-time link:\n{links.url(address, secret)}")
        _tune()
        server.run([listener])


def _serve_beside(settings: Settings, listener: socket.socket, place: subprocesses.Place) -> None:
    _begin()
    with listener, closing(open_database(settings.database_url, migrate=False)) as database:
        server = Server(Service(database, settings), listener, place)
        _tune()
        server.run([listener])


def _begin() -> None:
    logs.configure()
    # uvicorn finishes what is in flight and then signals again: leave by closing the database.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise Conflict(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port."
        ) from None


def _address(host: str, port: int) -> str:
    name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def _tune() -> None:
    # The event loop gives up the interpreter at every SQL statement. With a busy thread beside
    # it, it would wait the default 5 ms to get it back each time.
    sys.setswitchinterval(0.0002)
    # What is loaded by now stays, so the collector need not walk it again.
    gc.freeze()
    # The requests in flight hold thousands of objects, nearly all freed without the collector.
    gc.set_threshold(20_000)
