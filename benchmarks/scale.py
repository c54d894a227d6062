"""The time of every page and route in a large class, while some of its learners go on studying.

    python -m benchmarks.scale
    python -m benchmarks.scale --learners 10000 --keep DIR

A million answers take about 1 GB of disk. Each GET route is fetched as a learner, or else as the
instructor, who then makes the changes in `staff_work.py`. Routes that were not timed are listed.
The exit status is 1 if a request fails, or if a page's median is 500 ms.
"""

import argparse
import asyncio
import os
import re
import socket
import sqlite3
import statistics
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import httpx
import numpy as np
from fastapi.routing import iter_route_contexts

from benchmarks import staff_work
from benchmarks.big_class import API, COURSE, TEACHER, large_class, sign_in
from drillbook.server import create_app
from drillbook.store import open_database
from tests.servers import server

LIMIT = 0.5
PAUSE = 0.1
"""Seconds between one studying learner's cycles."""


def look_into(path, studying):
    """The learners to sign in, and the busiest things to ask for, by the word before their id."""
    with closing(sqlite3.connect(path)) as sql:

        def one(query, *values):
            return sql.execute(query, values).fetchone()[0]

        learners = sql.execute(
            "SELECT e.id, a.username FROM enrolment e JOIN account a ON a.id = account_id"
            " WHERE role = 'learner' ORDER BY e.id"
        ).fetchall()
        member = learners[0][0]
        busiest, answers = sql.execute(
            "SELECT item_id, count(*) FROM review GROUP BY item_id ORDER BY 2 DESC"
        ).fetchone()
        item = one("SELECT name FROM item WHERE id = ?", busiest)
        print(
            f"{len(learners):,} learners, {one('SELECT count(*) FROM item'):,} items, "
            f"{one('SELECT count(*) FROM review'):,} answers ({answers:,} to {item}), "
            f"{path.stat().st_size / 1e9:.1f} GB"
        )
        ids = {
            "courses": COURSE,
            "attempts": one("SELECT min(attempt_id) FROM review WHERE enrolment_id = ?", member),
            "marking": one("SELECT max(id) FROM attempt WHERE state = 'waiting' AND assessed"),
            "quizzes": one("SELECT max(id) FROM activity WHERE kind = 'quiz'"),
            "assignments": one("SELECT max(id) FROM activity WHERE kind = 'assignment'"),
            "sections": one("SELECT min(id) FROM section"),
            "revisions": 1,
            "static": "drillbook.css",
            "templates": "exercise",
            "files": "notes.txt",
            "learners": [id for id, _ in learners],
        }
    ids |= dict.fromkeys(("members", "class"), member) | dict.fromkeys(("items", "analysis"), item)
    ids |= dict.fromkeys(("topics", "lessons"), "topic-0")
    step = max(len(learners) // (studying + 1), 1)
    return [name for _, name in learners[::step][: studying + 1]], ids


def processor_seconds(pid):
    """Of a process and its workers. Linux only."""
    seconds = 0.0
    for task in Path(f"/proc/{pid}/task").iterdir():
        with suppress(OSError):  # it has ended meanwhile
            seconds += sum(map(processor_seconds, (task / "children").read_text().split()))
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return seconds + sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


async def study(http, headers, cycles):
    """Adds the start and the end of each cycle to `cycles`."""
    while True:
        start = time.perf_counter()
        asked = await http.post(f"{API}/next?ahead=true", headers=headers)
        attempt = asked.raise_for_status().json()["attempt"]
        part = attempt["parts"][0]
        total = sum(map(int, re.findall(r"\d+", attempt["prompt"])))
        response = part["options"][0]["id"] if part["type"] == "choice" else str(total)
        body, route = {"responses": {"answer": response}}, f"/api/v1/attempts/{attempt['id']}"
        verb = "give-up" if part["type"] == "rubric" else "answer"
        (await http.post(f"{route}/{verb}", json=body, headers=headers)).raise_for_status()
        cycles.append((start, time.perf_counter()))
        await asyncio.sleep(PAUSE)


class Timing(NamedTuple):
    median: float
    slowest: float
    processor: float
    """The server's, for each request, with that of the learners meanwhile."""
    began: float
    ended: float
    name: str
    reply: httpx.Response

    @property
    def passed(self):
        is_page = "html" in self.reply.headers.get("content-type", "")
        too_slow = is_page and self.name.startswith("GET") and self.median >= LIMIT
        return not (too_slow or self.reply.is_error)

    def row(self, cycles):
        beside = (end - start for start, end in cycles if start < self.ended and end > self.began)
        seconds = self.median, self.slowest, self.processor, max(beside, default=0)
        return (
            f"| `{self.name}`{'' if self.passed else ' FAILED'} | "
            + "".join(f"{1e3 * each:.0f} | " for each in seconds)
            + f"{len(self.reply.content) / 1e3:.0f} |"
        )


class Stopwatch:
    """Sends requests to routes, and keeps their times."""

    def __init__(self, http, pid, readers, ids, options):
        self.http, self.pid, self.readers, self.ids, self.options = http, pid, readers, ids, options
        self.timings = []

    def path(self, route):
        """A parameter that has no id of its own is that of the word before it."""
        return re.sub(r"([\w-]+)/\{.*?\}", lambda m: f"{m[1]}/{self.ids.get(m[1], 0)}", route)

    async def _time(self, method, path, note, who, repeats, **sent):
        seconds, used, began = [], processor_seconds(self.pid), time.perf_counter()
        while len(seconds) < repeats:
            start = time.perf_counter()
            reply = await self.http.request(method, path, headers=self.readers[who], **sent)
            seconds.append(time.perf_counter() - start)
            if reply.is_error:
                break
        used = (processor_seconds(self.pid) - used) / len(seconds)
        name = f"{method} {path.replace(f'/courses/{COURSE}', '/…')}{note and f', {note}'}"
        times = statistics.median(seconds), max(seconds), used, began, time.perf_counter()
        return Timing(*times, name, reply)

    async def send(self, method, path, note="", who="instructor", repeats=1, **sent):
        self.timings.append(timing := await self._time(method, path, note, who, repeats, **sent))
        if timing.reply.is_error:
            print(f"{timing.name}: {timing.reply.status_code} {timing.reply.text[:200]}")
        return timing.reply

    async def fetch(self, path):
        """As the first of the readers who is let in, if any is."""
        for who in self.readers if re.search(self.options.only, path) else ():
            timing = await self._time("GET", path, "", who, self.options.repeats)
            reply = timing.reply
            if not (reply.is_client_error or "/sign-in" in reply.headers.get("location", "")):
                self.timings.append(timing)
                return

    async def read(self, path):
        """Untimed."""
        return (await self.http.get(path, headers=self.readers["instructor"])).raise_for_status()

    def left_out(self, routes):
        sent = [(t.reply.request.method, t.reply.url.path) for t in self.timings]
        return [
            f"{method} {route.path}"
            for route in routes
            for method in sorted(route.methods - {"HEAD"})
            if not any(m == method and route.path_regex.match(path) for m, path in sent)
        ]


def latency(cycles):
    seconds = [end - start for start, end in cycles]
    median, slow = np.percentile(seconds, [50, 99])
    return (
        f"{len(cycles):,} cycles, median {1e3 * median:.0f} ms, "
        f"p99 {1e3 * slow:.0f} ms, slowest {1e3 * max(seconds):.0f} ms"
    )


async def measure(running, database, readers, others, ids, options):
    routes = [route for route in iter_route_contexts(create_app(None).routes) if route.methods]
    cycles = []
    async with httpx.AsyncClient(base_url=running.url, timeout=600, trust_env=False) as http:
        watch = Stopwatch(http, running.pid, readers, ids, options)
        async with asyncio.TaskGroup() as group:
            studying = [group.create_task(study(http, headers, cycles)) for headers in others]
            await asyncio.sleep(3)
            warm = len(cycles)
            await asyncio.sleep(2)
            alone = len(cycles)
            await staff_work.prepare(watch)
            for route in routes:
                if "GET" in route.methods:
                    await watch.fetch(watch.path(route.path))
            for step in staff_work.STEPS:
                if re.search(options.steps, step.__name__):
                    await step(watch, database)
            await asyncio.sleep(2 * PAUSE)
            for task in studying:
                task.cancel()
        if re.search(options.steps, "archive"):
            await staff_work.archive(watch, database)
    print("| Request | Median ms | Slowest ms | Processor ms | A learner's longest cycle | kB |")
    print("|---" * 6 + "|")
    print(*(timing.row(cycles) for timing in sorted(watch.timings, reverse=True)), sep="\n")
    left_out = watch.left_out(routes)
    print(f"Nothing to fetch in this class: {', '.join(r for r in left_out if 'GET ' in r)}")
    print(f"Other routes not timed: {', '.join(r for r in left_out if 'GET ' not in r)}")
    print(f"{len(others)} learners studying, alone: {latency(cycles[warm:alone])}")
    print(f"Beside these requests: {latency(cycles[alone:])}")
    return all(timing.passed for timing in watch.timings)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def main(arguments=None):
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--learners", type=int, default=1000)
    parser.add_argument("--items", type=int, default=500)
    parser.add_argument("--answers", type=int, default=1_000_000)
    parser.add_argument("--studying", type=int, default=8, help="learners who study meanwhile")
    parser.add_argument("--repeats", type=int, default=3, help="of each GET")
    parser.add_argument("--only", default="", metavar="REGEX", help="just the GETs that match")
    parser.add_argument("--steps", default="", metavar="REGEX", help="just the changes that match")
    parser.add_argument("--keep", type=Path, help="a folder to keep the class in, or to reuse")
    options = parser.parse_args(arguments)
    with (
        large_class(options.keep, options.learners, options.items, options.answers) as folder,
        closing(open_database(url := f"sqlite:///{folder / 'large.db'}")) as database,
        socket.socket() as away,
    ):
        names, ids = look_into(folder / "large.db", options.studying)
        learner, *others = [database.run(sign_in, name, "learner") for name in names]
        readers = {"learner": learner, "instructor": database.run(sign_in, TEACHER, "instructor")}
        # The mail server and the platform are a port of ours that does not listen, so all waits.
        away.bind(("127.0.0.1", 0))
        ids["away"] = f"127.0.0.1:{away.getsockname()[1]}"
        port = free_port()  # mail needs the server's address beforehand
        mail = {"SMTP_URL": f"smtp+plain://{ids['away']}", "PUBLIC_URL": f"http://127.0.0.1:{port}"}
        start = time.perf_counter()
        with server(url, folder / "course", options=["--port", str(port)], **mail) as running:
            print(f"The server started in {time.perf_counter() - start:.1f} s")
            passed = asyncio.run(measure(running, database, readers, others, ids, options))
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
