"""Further processes that answer requests on the same socket, so that a server can use its cores.

The first process starts them, and starts another for any that dies. They share with it how far
each has got with its requests, since a quiz's release must wait for the answers in all of them.
"""

import asyncio
import logging
import math
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, MutableSequence
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from drillbook.workers.in_flight import Traffic

_SPAWN = multiprocessing.get_context("spawn")
_SHARE_SECONDS = 0.05
_CHECK_SECONDS = 1.0

log = logging.getLogger("drillbook")


class Place(NamedTuple):
    """One process's index among a server's processes, and the state that they share."""

    number: int
    settled: MutableSequence[float]
    """Each one's `Traffic.settled`, in shared memory. Infinite while it takes no requests."""

    def join(self, traffic: Traffic) -> None:
        """Call it before taking any request."""
        self.settled[self.number] = traffic.settled()
        traffic.settled_elsewhere = lambda: min(
            (time for number, time in enumerate(self.settled) if number != self.number),
            default=math.inf,
        )

    async def keep_sharing(self, traffic: Traffic) -> None:
        while True:
            self.settled[self.number] = traffic.settled()
            await asyncio.sleep(_SHARE_SECONDS)


@contextmanager
def running(count: int, serve: Callable[[Place], None]) -> Iterator[Place]:
    """Runs `serve`, which must pickle, in `count` more processes. Gives this one's own place."""
    settled: MutableSequence[float] = _SPAWN.RawArray("d", [math.inf] * (count + 1))
    stop = threading.Event()

    def start(number: int) -> BaseProcess:
        settled[number] = math.inf
        process = _SPAWN.Process(target=_run, args=(serve, Place(number, settled)))
        process.start()
        return process

    def replace_the_dead() -> None:
        while not stop.wait(_CHECK_SECONDS):
            for number, process in processes.items():
                if not process.is_alive():
                    log.error("A server process ended with code %s", process.exitcode)
                    processes[number] = start(number)

    processes = {number: start(number) for number in range(1, count + 1)}
    watcher = threading.Thread(target=replace_the_dead, name="siblings", daemon=True)
    watcher.start()
    try:
        yield Place(0, settled)
    finally:
        stop.set()
        watcher.join()
        for process in processes.values():
            process.terminate()
        for process in processes.values():
            process.join()


def _run(serve: Callable[[Place], None], place: Place) -> None:
    if sys.platform != "win32":
        os.setpgrp()  # Ctrl-C is for the first process, which then ends the others
    threading.Thread(target=_end_with_parent, daemon=True).start()
    serve(place)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
