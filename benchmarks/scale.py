"""The time of every GET route in a large class, while some of its learners go on studying.

    python -m benchmarks.scale
    python -m benchmarks.scale --learners 10000 --items 10000 --answers 10000000 --keep DIR

A million answers take about 1 GB of disk. Each route is fetched as a learner, or else as the
instructor. The exit status is 1 if any fails, or if an instructor's page ever takes 500 ms.
The preview of a regrade, of the item with the most answers, is allowed 10 s.
"""

import argparse
import asyncio
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import httpx
import numpy as np
from fastapi.routing import iter_route_contexts

from benchmarks.big_class import COURSE, fill
from drillbook.accounts import credentials, operator, people
from drillbook.server import create_app
from drillbook.store import open_database
from drillbook.web.sessions import COOKIE
from tests.servers import server

LIMIT = 0.5
REGRADE_LIMIT = 10
REPEATS = 5
PAUSE = 0.1
"""Seconds between one studying learner's cycles."""
API = f"/api/v1/courses/{COURSE}"


def sign_in(db, name, role):
    """Headers that open both the API and the pages."""
    ((_, token),) = operator.add(db, [name], COURSE, role, True, time.time())
    session = credentials.issue(db, people.by_username(db, name).id, "session", time.time())
    return {"Authorization": f"Bearer {token}", "Cookie": f"{COOKIE}={session}"}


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
        busiest = one("SELECT item_id FROM review GROUP BY item_id ORDER BY count(*) DESC")
        item = one("SELECT name FROM item WHERE id = ?", busiest)
        print(
            f"{len(learners):,} learners, {one('SELECT count(*) FROM item'):,} items, "
            f"{one('SELECT count(*) FROM review'):,} answers, {path.stat().st_size / 1e9:.1f} GB"
        )
        ids = {
            "courses": COURSE,
            "attempts": one("SELECT min(attempt_id) FROM review WHERE enrolment_id = ?", member),
            "marking": one("SELECT max(id) FROM attempt WHERE state = 'waiting' AND assessed"),
            "quizzes": one("SELECT max(id) FROM activity WHERE kind = 'quiz'"),
            "revisions": 1,
            "static": "drillbook.css",
            "templates": "exercise",
        }
    ids |= dict.fromkeys(("members", "class"), member) | dict.fromkeys(("items", "analysis"), item)
    step = max(len(learners) // (studying + 1), 1)
    return [name for _, name in learners[::step][: studying + 1]], ids


async def study(http, headers, cycles):
    while True:
        start = time.perf_counter()
        asked = await http.post(f"{API}/next?ahead=true", headers=headers)
        attempt = asked.raise_for_status().json()["attempt"]
        part = attempt["parts"][0]
        total = sum(map(int, re.findall(r"\d+", attempt["prompt"])))
        response = part["options"][0]["id"] if part["type"] == "choice" else str(total)
        body, route = {"responses": {"answer": response}}, f"/api/v1/attempts/{attempt['id']}"
        (await http.post(f"{route}/answer", json=body, headers=headers)).raise_for_status()
        cycles.append(time.perf_counter() - start)
        await asyncio.sleep(PAUSE)


class Timing(NamedTuple):
    median: float
    slowest: float
    route: str
    who: str
    reply: httpx.Response

    @property
    def passed(self):
        is_page = "html" in self.reply.headers.get("content-type", "")
        limit = REGRADE_LIMIT if self.route.endswith("/regrade") else LIMIT
        too_slow = is_page and self.who == "instructor" and self.slowest >= limit
        return not (too_slow or self.reply.is_server_error)

    def __str__(self):
        return (
            f"| `{self.route}`{'' if self.passed else ' FAILED'} | {self.who} "
            f"| {1e3 * self.median:.0f} | {1e3 * self.slowest:.0f} "
            f"| {len(self.reply.content) / 1e3:.0f} |"
        )


async def timed(http, route, ids, readers):
    """As the first of the readers who is let in, if any is."""
    path = re.sub(r"([\w-]+)/\{.*?\}", lambda m: f"{m[1]}/{ids.get(m[1], 0)}", route)
    for who, headers in readers.items():
        seconds = []
        for _ in range(REPEATS):
            start = time.perf_counter()
            reply = await http.get(path, headers=headers)
            seconds.append(time.perf_counter() - start)
            if reply.is_client_error or reply.headers.get("location", "").startswith("/sign-in"):
                break
        else:
            return Timing(statistics.median(seconds), max(seconds), route, who, reply)
    return None


def latency(cycles):
    median, slow = np.percentile(cycles, [50, 99])
    return (
        f"{len(cycles):,} cycles, median {1e3 * median:.0f} ms, "
        f"p99 {1e3 * slow:.0f} ms, slowest {1e3 * max(cycles):.0f} ms"
    )


async def measure(url, readers, others, ids, only):
    routes = iter_route_contexts(create_app(None).routes)
    paths = [r.path for r in routes if "GET" in (r.methods or ()) and re.search(only, r.path)]
    rows, left_out, cycles = [], [], []
    async with httpx.AsyncClient(base_url=url, timeout=600, trust_env=False) as http:
        plan = await http.post(f"{API}/plans/weekly/start", headers=readers["learner"])
        ids["sittings"] = plan.raise_for_status().json()["id"]
        async with asyncio.TaskGroup() as group:
            studying = [group.create_task(study(http, headers, cycles)) for headers in others]
            await asyncio.sleep(2)
            cycles.clear()  # the server has warmed up
            await asyncio.sleep(3)
            alone = len(cycles)
            for path in paths:
                if timing := await timed(http, path, ids, readers):
                    rows.append(timing)
                else:
                    left_out.append(path)
            await asyncio.sleep(2 * PAUSE)
            for task in studying:
                task.cancel()
    print("| Route | As | Median ms | Slowest ms | kB |\n|---|---|---|---|---|")
    print(*sorted(rows, reverse=True), sep="\n")
    print(f"Nothing to fetch in this class: {', '.join(left_out)}")
    print(f"{len(others)} learners studying, alone: {latency(cycles[:alone])}")
    print(f"Beside these requests: {latency(cycles[alone:])}")
    return all(row.passed for row in rows)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--learners", type=int, default=1000)
    parser.add_argument("--items", type=int, default=500)
    parser.add_argument("--answers", type=int, default=1_000_000)
    parser.add_argument("--studying", type=int, default=8, help="learners who study meanwhile")
    parser.add_argument("--only", default="", metavar="REGEX", help="just the routes that match")
    parser.add_argument("--keep", type=Path, help="a folder to keep the class in, or to reuse")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        path, start = folder / "large.db", time.perf_counter()
        if not path.exists():
            fill(folder, options.learners, options.items, options.answers)
            print(f"Filled in {time.perf_counter() - start:.0f} s")
        names, ids = look_into(path, options.studying)
        with closing(open_database(f"sqlite:///{path}")) as database:
            learner, *others = [database.run(sign_in, name, "learner") for name in names]
            instructor = database.run(sign_in, "Instructor", "instructor")
        start = time.perf_counter()
        with server(f"sqlite:///{path}", folder / "course") as running:
            print(f"The server started in {time.perf_counter() - start:.1f} s")
            readers = {"learner": learner, "instructor": instructor}
            passed = asyncio.run(measure(running.url, readers, others, ids, options.only))
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
