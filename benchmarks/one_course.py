"""Whether learners of one course wait for each other on a PostgreSQL that is some way off.

    python -m benchmarks.one_course postgresql://USER@127.0.0.1:5432/postgres

The same learners study in one course, and then each in a course of their own. Every exchange with
the database is delayed by a proxy on loopback. The user must be able to create databases.
"""

import argparse
import asyncio
import multiprocessing
import os
import socket
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import uvloop
from sqlalchemy import make_url

from benchmarks import load
from drillbook.accounts import operator
from drillbook.server.folders import Served
from drillbook.store import open_database
from tests.postgres import Server

ITEMS = 50
AIM = 0.8


async def relay(reader, writer, delay):
    with closing(writer):
        while data := await reader.read(2**16):
            await asyncio.sleep(delay)
            writer.write(data)


def run_proxy(listener, url, delay):
    async def connect(reader, writer):
        if folder := url.query.get("host"):
            port = url.port or url.query.get("port", 5432)
            far = await asyncio.open_unix_connection(f"{folder}/.s.PGSQL.{port}")
        else:
            far = await asyncio.open_connection(url.host, url.port or 5432)
        directions = relay(reader, far[1], delay), relay(far[0], writer, 0)
        await asyncio.gather(*directions, return_exceptions=True)

    async def serve():
        await (await asyncio.start_server(connect, sock=listener)).serve_forever()

    uvloop.run(serve())


@contextmanager
def delayed(address, delay):
    """The address of the same database, with so many seconds added to each round trip."""
    url = make_url(address)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        proxy = multiprocessing.Process(target=run_proxy, args=(listener, url, delay))
        proxy.start()
        try:
            near = url.difference_update_query(["host", "port"])
            yield near.set(host="127.0.0.1", port=listener.getsockname()[1]).render_as_string(False)
        finally:
            proxy.terminate()
            proxy.join()


def cycles(postgres, courses, options):
    """A second."""
    with (
        tempfile.TemporaryDirectory() as folder,
        postgres.database() as url,
        delayed(url, options.delay / 1000) as far,
    ):
        ids = [f"course-{number}" for number in range(courses)]
        for id in ids:
            load.write_sums(Path(folder, id), ITEMS)
            Path(folder, id, "course.yaml").write_text(f"id: {id}\ntitle: Sums\n")
        with closing(open_database(url)) as database:
            Served(database, Path(folder), lambda _: None).load()  # without the delay
            enrolled = [ids[number % courses] for number in range(options.learners)]
            tokens = [
                database.run(operator.add, [f"learner-{n}"], id, "learner", True, time.time())[0][1]
                for n, id in enumerate(enrolled)
            ]
        own_cycles = [load.drillbook_cycle(id, load.add_up) for id in enrolled]

        def cycle(connection, learner, right):
            return own_cycles[learner](connection, learner, right)

        serve = [*load.DRILLBOOK, "serve", "--items", folder, "--processes", str(options.processes)]
        settings = {"DRILLBOOK_DATABASE_URL": far, "DRILLBOOK_RATE_LIMIT": "0"}
        with load.serving([*serve, "--port"], os.environ | settings) as (_, port):
            uvloop.run(load.drive(port, tokens, cycle, 2))  # fills caches, starts every process
            times = uvloop.run(load.drive(port, tokens, cycle, options.seconds))
    return len(times) / options.seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("--learners", type=int, default=64)
    parser.add_argument("--delay", type=float, default=2, metavar="MS")
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=10)
    options = parser.parse_args()
    with closing(Server(options.url)) as postgres:
        together, apart = (cycles(postgres, count, options) for count in (1, options.learners))
    print(f"In one course: {together:.0f} cycles a second. In {options.learners}: {apart:.0f}.")
    print(f"That is {together / apart:.0%}, and the aim is {AIM:.0%}.")
    sys.exit(together < AIM * apart)


if __name__ == "__main__":
    main()
