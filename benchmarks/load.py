"""Next-and-answer cycles a second on loopback, beside Anki's core. Needs Linux, for /proc.

    python benchmarks/load.py --peer PYTHON

PYTHON belongs to an environment with anki, fastapi and uvicorn[standard]. Every learner answers
85% of the questions rightly, and starts the next cycle as soon as the last is acknowledged.
"""

import argparse
import asyncio
import json
import os
import random
import re
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import uvloop

from drillbook.content import Variant

RIGHT = 0.85
DRILLBOOK = [sys.executable, "-m", "drillbook"]
EXERCISE = """\
id: sum-{number}
kind: exercise
topic: topic-{topic}
params:
  a: randint(10, 99)
  b: randint(10, 99)
prompt: What is <<a>> + <<b>>?
answer:
  type: number
  value: a + b
  traps:
    - {{value: a * b, misconception: multiplies}}
solution: It is <<a + b>>.
"""


class Connection:
    """A bare HTTP/1.1 client, so that making the load takes little from the servers."""

    def __init__(self, streams, token=""):
        self.reader, self.writer = streams
        self.headers = (
            f"Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Type: application/json"
        )

    async def post(self, path, body=None):
        content = "" if body is None else json.dumps(body)
        head = f"POST {path} HTTP/1.1\r\n{self.headers}\r\nContent-Length: {len(content)}"
        self.writer.write(f"{head}\r\n\r\n{content}".encode())
        head = await self.reader.readuntil(b"\r\n\r\n")
        reply = await self.reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path}: {head.splitlines()[0]} {reply}")
        return json.loads(reply)


async def anki_cycle(connection, learner, right):
    await connection.post(f"/{learner}/next")
    await connection.post(f"/{learner}/answer", {"good": right})


def drillbook_cycle(course, respond):
    async def cycle(connection, learner, right):
        attempt = (await connection.post(f"/api/v1/courses/{course}/next?ahead=true"))["attempt"]
        body = {"responses": respond(attempt, right)}
        result = await connection.post(f"/api/v1/attempts/{attempt['id']}/answer", body)
        if result["status"] == "invalid":
            raise RuntimeError(f"{attempt['item']}: {result}")

    return cycle


def add_up(attempt, right):
    total = sum(map(int, re.findall(r"\d+", attempt["prompt"])))
    return {"answer": str(total if right else total + 7)}


def from_the_key(path):
    """Answers any item, by reading its key from the database."""
    database = sqlite3.connect(path)

    def respond(attempt, right):
        query = (
            "SELECT coalesce(pooled.variant, attempt.variant) FROM attempt "
            "LEFT JOIN pooled_variant pooled ON pooled.id = pooled_id WHERE attempt.id = ?"
        )
        ((stored,),) = database.execute(query, [attempt["id"]]).fetchall()
        responses = {}
        for part in Variant.load(stored).parts:
            wrong = [] if right else [s for s in part.key.samples() if s.status == "incorrect"]
            responses[part.id] = wrong[0].response if wrong else part.key.reference()
            if part.key.type == "rubric":
                responses[part.id] = responses[part.id]["text"]
        return responses

    return respond


async def drive(port, tokens, cycle, seconds):
    """The time that each cycle took, after a warm-up of a fifth as long."""
    start = time.perf_counter() + seconds / 5
    times = []

    async def study(learner, token):
        connection = Connection(await asyncio.open_connection("127.0.0.1", port), token)
        chance = random.Random(learner)
        while (began := time.perf_counter()) < start + seconds:
            await cycle(connection, learner, chance.random() < RIGHT)
            if start <= (ended := time.perf_counter()) < start + seconds:
                times.append(ended - began)
        connection.writer.close()

    await asyncio.gather(*(study(*each) for each in enumerate(tokens)))
    return times


@contextmanager
def serving(command, environment=None):
    """Starts a server, whose command ends with its port."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(
        [*command, str(port)], env=environment, stdout=subprocess.DEVNULL
    ) as process:
        try:
            for _ in range(3000):
                try:
                    httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False)
                    break
                except httpx.TransportError:
                    if process.poll() is not None:
                        sys.exit("The server did not start.")
                    time.sleep(0.1)
            yield process, port
        finally:
            process.terminate()


def measure(name, process, port, tokens, cycle, seconds):
    times = uvloop.run(drive(port, tokens, cycle, seconds))
    peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]
    cuts = statistics.quantiles(times, n=100)
    print(
        f"| {name} | {len(times) / seconds:,.0f} | {cuts[49] * 1000:.0f} "
        f"| {cuts[98] * 1000:.0f} | {int(peak) / 1024:.0f} |",
        flush=True,
    )


def run_anki(folder, options):
    peer = [options.peer, Path(__file__).with_name("anki_peer.py"), folder, str(options.learners)]
    with serving(peer) as (process, port):
        measure("Anki's core", process, port, [""] * options.learners, anki_cycle, options.seconds)


def run_drillbook(name, folder, course, items, responder, options):
    path = folder / "drillbook.db"
    settings = {"DRILLBOOK_DATABASE_URL": f"sqlite:///{path}", "DRILLBOOK_RATE_LIMIT": "0"}
    environment = os.environ | settings
    with serving([*DRILLBOOK, "serve", *items, "--port"], environment) as (process, port):
        names = [f"learner-{number}" for number in range(options.learners)]
        add = [*DRILLBOOK, "user", "add", *names, "--course", course, "--tokens"]
        tokens = subprocess.check_output(add, env=environment, text=True).split()[1::2]
        cycle = drillbook_cycle(course, responder(path))
        measure(name, process, port, tokens, cycle, options.seconds)


def write_sums(course, count):
    course.mkdir()
    items = (EXERCISE.format(number=number, topic=number % 10) for number in range(count))
    (course / "sums.yaml").write_text("---\n".join(items))


def run_simple(folder, options):
    course = folder / "simple"
    write_sums(course, 200)
    name = "Drillbook, 200 simple exercises"
    run_drillbook(name, folder, "simple", ["--items", course], lambda _: add_up, options)


def run_bundled(folder, options):
    name = "Drillbook, the bundled course"
    run_drillbook(name, folder, "ml-foundations", [], from_the_key, options)


def main():
    runs = {"anki": run_anki, "simple": run_simple, "bundled": run_bundled}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", default=sys.executable, metavar="PYTHON")
    parser.add_argument("--learners", type=int, default=64)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--only", nargs="+", choices=runs, default=list(runs))
    options = parser.parse_args()
    print("| Server | Cycles/s | Median ms | p99 ms | Peak MB |\n|---|---|---|---|---|", flush=True)
    for name in options.only:
        with tempfile.TemporaryDirectory() as folder:
            runs[name](Path(folder), options)


if __name__ == "__main__":
    main()
