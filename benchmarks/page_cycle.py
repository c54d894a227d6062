"""A cycle of the bundled course through the pages against one by the API, and what is stored.

    python benchmarks/page_cycle.py

Three classes study on one server, in turns. One uses the API. One sends what the pages' script does
for a learner who answers at once. The third pauses before "Check", so that the script also saves a
draft, and asks how each box of maths is read.
Each learner answers the same number of questions. The time is the server's own processor time,
without its workers', which draw for all. Needs Linux, for /proc.
"""

import argparse
import asyncio
import os
import random
import re
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from html import unescape
from pathlib import Path

import uvloop
from exam import COURSE, Browser, Log, enrol, own_seconds
from load import DRILLBOOK, RIGHT, Connection, drillbook_cycle, from_the_key, serving

ROUNDS = 6
_ATTEMPT = re.compile(r'action="/attempts/(\d+)/answer')
_MATHS_BOX = re.compile(r'name="([^"]+)"[^>]* data-preview="([^"]+)"')


def form_fields(name, response, page):
    if isinstance(response, dict):
        return [(f"{name}.{left}", right) for left, right in response.items()]
    if not isinstance(response, list) or not all(isinstance(each, str) for each in response):
        return [(name, str(response))]
    if f'name="{name}"' in page:
        return [(name, option) for option in response]
    return [(f"{name}.{step}", place) for place, step in enumerate(response, 1)]


async def pause(browser, id, page, fields):
    boxes, typed = _MATHS_BOX.findall(page), dict(fields)
    posts = [("/preview", {"part": unescape(part), "text": typed[box]}) for box, part in boxes]
    for path, body in [*posts, (f"/attempts/{id}/draft", [("draft_version", 0), *fields])]:
        status, _ = await browser.request("POST", path, body)
        if status >= 300:
            raise RuntimeError(f"{path}: {status}")


def browser_cycle(respond, pauses=False):
    async def cycle(browser, learner, right):
        page = await browser.post("Next", f"/courses/{COURSE}/next?ahead=true")
        id = int(_ATTEMPT.search(page)[1])
        responses = respond({"id": id}, right).items()
        fields = [pair for part, r in responses for pair in form_fields(f"r.{part}", r, page)]
        if pauses:
            await pause(browser, id, page, fields)
        fields.append(("draft_version", int(pauses)))
        page = await browser.post("Answer", f"/attempts/{id}/answer?ahead=true", fields)
        if "data-settled" not in page:
            raise RuntimeError(f"This answer was not taken: {fields}")

    return cycle


async def study(process, port, tokens, sessions, respond, cycles):
    """The processor seconds that each way took."""
    streams = [await asyncio.open_connection("127.0.0.1", port) for _ in tokens]
    browsers, half = [Browser(port, each, Log()) for each in sessions], len(tokens)
    ways = [
        ("API", drillbook_cycle(COURSE, respond), [*map(Connection, streams, tokens)]),
        ("pages", browser_cycle(respond), browsers[:half]),
        ("pages, with a pause", browser_cycle(respond, pauses=True), browsers[half:]),
    ]
    seconds, chance = Counter(), random.Random(0)

    async def some(cycle, client):
        for _ in range(cycles // ROUNDS):
            await cycle(client, 0, chance.random() < RIGHT)

    for _ in range(ROUNDS):
        ways.append(ways.pop(0))  # the first to meet an item pays for compiling it
        for way, cycle, clients in ways:
            before = own_seconds(process.pid)
            await asyncio.gather(*(some(cycle, client) for client in clients))
            seconds[way] += own_seconds(process.pid) - before
    return seconds


def size(sql):
    return sql.execute("SELECT * FROM pragma_page_count, pragma_page_size").fetchone()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=32, help="in each class")
    parser.add_argument(
        "--cycles", type=int, default=162, help=f"for each learner; a multiple of {ROUNDS}"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "drillbook.db"
        settings = {"DRILLBOOK_DATABASE_URL": f"sqlite:///{path}", "DRILLBOOK_RATE_LIMIT": "0"}
        environment, each = os.environ | settings, options.learners
        with (
            serving([*DRILLBOOK, "serve", "--port"], environment) as (process, port),
            closing(sqlite3.connect(path)) as sql,
        ):
            tokens, sessions = enrol(environment, [f"l{n}" for n in range(3 * each)], "learner")
            before, _ = size(sql)
            classes = tokens[:each], sessions[each:]
            seconds = uvloop.run(study(process, port, *classes, from_the_key(path), options.cycles))
            pages, page_size = size(sql)
            ((answers,),) = sql.execute("SELECT count(*) FROM answer")
    for way, total in seconds.items():
        took, ratio = 1000 * total * len(seconds) / answers, total / seconds["API"]
        print(f"A cycle by the {way}: {took:.2f} ms of processor time, {ratio:.2f} times the API's")
    print(
        f"Stored for each of {answers:,} answers: {(pages - before) * page_size / answers:,.0f} B"
    )


if __name__ == "__main__":
    main()
