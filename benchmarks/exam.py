"""A class sits a quiz through the pages of a real server on loopback. Needs Linux, for /proc.

    python benchmarks/exam.py

Everyone starts within a few seconds, and is then given a right answer to every part, which is not
timed. The script's saves follow, and everyone presses "Hand in" on a new connection in the last
2 s, with one more answer. The marks are released one second after the close. This is done for a
quiz that was set ahead, and for one that the class starts the moment it is set.
"""

import argparse
import asyncio
import json
import os
import random
import re
import resource
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

import httpx
import uvloop
from load import DRILLBOOK, serving

from drillbook.accounts import credentials
from drillbook.activities.drawing import POOL_SIZE
from drillbook.client import Client
from drillbook.content import Variant
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import NewQuiz, QuizSettings
from drillbook.store import open_database
from drillbook.web.sessions import COOKIE

COURSE = "ml-foundations"
LAST_SECONDS = 2
SAVE_EVERY = 5
_QUESTIONS = """
    SELECT attempt.id, coalesce(pooled.variant, attempt.variant) FROM attempt
    LEFT JOIN pooled_variant pooled ON pooled.id = pooled_id WHERE attempt.id = ?"""
_SCRIPT_HEADERS = (
    "User-Agent: Mozilla/5.0\r\nAccept: */*\r\nAccept-Encoding: gzip, br\r\nAccept-Language: en\r\n"
    "Origin: http://localhost\r\nReferer: http://localhost/\r\nSec-Fetch-Site: same-origin\r\n"
    "Sec-Fetch-Mode: cors\r\nSec-Fetch-Dest: empty\r\nPrefer: return=representation\r\n"
    "Content-Type: application/x-www-form-urlencoded\r\n"
)
_ATTEMPT = re.compile(r'id="notes-(\d+)"')
_DEADLINE = re.compile(r'data-deadline="([\d.]+)"')


class Browser:
    """A bare HTTP/1.1 client, so that making the load takes little from the server."""

    def __init__(self, port, session, log):
        self.port, self.session, self.log = port, session, log
        self.streams, self.typed = None, {}

    def hang_up(self):
        if self.streams:
            self.streams[1].close()
        self.streams = None

    async def request(self, method, path, fields=()):
        """Gives the status and the page, after any redirect."""
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        body = urlencode(fields)
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {COOKIE}={self.session}\r\n"
            f"{_SCRIPT_HEADERS}Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"content-length: (\d+)", head)
        page = await reader.readexactly(int(length[1]) if length else 0)
        if onward := re.search(r"\nlocation: (\S+)", head):
            return await self.request("GET", onward[1])
        return int(head.split()[1]), page.decode()

    async def post(self, step, path, fields=()):
        began = time.time()
        status, page = await self.request("POST", path, fields)
        self.log.waits[step].append(time.time() - began)
        self.log.refused[step] += status != 200
        return page

    def type(self, chance):
        """The fields that the script sends for a new answer in one of the boxes."""
        box = chance.choice(self.boxes)
        self.typed[box] = str(chance.randrange(1000))
        return {box: self.typed[box], f"status.{box}": f"edited {time.time()}"}

    async def start(self, paper, limit, delay):
        await asyncio.sleep(delay)
        self.page = await self.post("Start, until the paper is there", f"{paper}/start")
        lost = limit - (float(_DEADLINE.search(self.page)[1]) - time.time())
        self.log.waits["Of that, off the learner's clock"].append(lost)

    def fill_in(self, sql):
        """Gives right answers for the API, and notes the boxes that take any number."""
        answers, self.boxes = {}, []
        for id in _ATTEMPT.findall(self.page):
            _, stored = sql.execute(_QUESTIONS, [id]).fetchone()
            for part in Variant.load(stored).parts:
                key, box = part.key, f"q{id}.{part.id}"
                right = key.reference()["text"] if key.type == "rubric" else key.reference()
                answers.setdefault(id, {})[part.id] = right
                if key.type in ("number", "integer") and not key.problem("123"):
                    self.boxes.append(box)
        return answers

    async def write(self, paper, closes):
        chance = random.Random(self.session)
        hands_in = closes - chance.uniform(0, LAST_SECONDS)
        saves = time.time() + chance.uniform(0, SAVE_EVERY)
        while max(saves, time.time()) < closes - LAST_SECONDS:
            await asyncio.sleep(saves - time.time())
            await self.post("Save", f"{paper}/draft", self.type(chance))
            saves += SAVE_EVERY
        self.hang_up()
        await asyncio.sleep(hands_in - time.time())
        fields = self.type(chance) | {"hand_in": "if-ready"}
        page = await self.post("Hand in", paper, fields)
        over = "Your paper is handed in" in page or '<p class="lede">' in page
        self.log.refused["Hand in"] += not over
        self.hang_up()


class Log:
    def __init__(self):
        self.waits, self.refused = defaultdict(list), Counter()


def own_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def processor_seconds(pid):
    """Of a process and its workers."""
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    children = [child for task in tasks for child in task.read_text().split()]
    return own_seconds(pid) + sum(map(processor_seconds, children))


def lost_answers(sql, browsers, released):
    """Those that were typed and are not what was graded or, without a release, saved."""
    query = "SELECT attempt_id, responses FROM answer ORDER BY number"
    stored = {
        f"q{id}.{part}": response
        for id, responses in sql.execute(query if released else "SELECT id, draft FROM attempt")
        for part, response in json.loads(responses).items()
    }
    return sum(stored.get(box) != text for each in browsers for box, text in each.typed.items())


async def sit(process, sql, teacher, tokens, browsers, new, quiz, options):
    """Gives what each stage took."""
    paper, took = f"/courses/{COURSE}/quizzes/{quiz}", {}

    async def stage(name, work):
        before = processor_seconds(process.pid)
        await asyncio.gather(*work)
        each = (processor_seconds(process.pid) - before) / len(browsers)
        took[name] = f"{1000 * each:.1f} ms of processor time a learner"

    gap = options.start_within / len(browsers)
    await stage(
        "Starting", (b.start(paper, 60 * new.minutes, n * gap) for n, b in enumerate(browsers))
    )
    with httpx.Client(base_url=f"http://127.0.0.1:{browsers[0].port}", trust_env=False) as http:
        for token, browser in zip(tokens, browsers, strict=True):
            body = {"answers": browser.fill_in(sql)}
            headers = {"Authorization": f"Bearer {token}"}
            http.patch(f"/api/v1{paper}/paper", json=body, headers=headers).raise_for_status()
    closes = time.time() + options.seconds
    times = QuizSettings(title=new.title, opens=new.opens, closes=moment(closes))
    teacher.change_quiz(COURSE, quiz, times)

    async def release():
        await asyncio.sleep(closes + 1 - time.time())
        await asyncio.to_thread(teacher.release_quiz, COURSE, quiz)
        took["The release"] = f"{time.time() - closes - 1:.1f} s"

    writing = stage("Saving and handing in", (b.write(paper, closes) for b in browsers))
    await asyncio.gather(writing, *([release()] if options.release else []))
    return took


def enrol(environment, names, role):
    """Their tokens and their sessions."""
    add = [*DRILLBOOK, "user", "add", *names, "--course", COURSE, "--role", role, "--tokens"]
    lines = subprocess.check_output(add, env=environment, text=True).splitlines()
    tokens, now = [line.split("\t")[1] for line in lines], time.time()

    def sign_in(db):
        accounts = (credentials.identify(db, token, "token", now).id for token in tokens)
        return [credentials.issue(db, account, "session", now) for account in accounts]

    with closing(open_database(environment["DRILLBOOK_DATABASE_URL"])) as database:
        return tokens, database.run(sign_in)


def exam(path, ahead, options):
    environment = os.environ | {"DRILLBOOK_DATABASE_URL": f"sqlite:///{path}"}
    with (
        serving([*DRILLBOOK, "serve", "--port"], environment) as (process, port),
        closing(sqlite3.connect(path)) as sql,
    ):
        url, log = f"http://127.0.0.1:{port}", Log()
        names = [f"learner-{number}" for number in range(options.learners)]
        tokens, sessions = enrol(environment, names, "learner")
        (token,), _ = enrol(environment, ["teacher"], "instructor")
        teacher = Client(url, token, http=httpx.Client(base_url=url, timeout=600, trust_env=False))
        bank = [name for (name,) in sql.execute("SELECT name FROM item ORDER BY position")]
        items = options.items or bank[:: len(bank) // options.questions][: options.questions]
        times = {"opens": moment(time.time()), "closes": moment(time.time() + 7200)}
        new = NewQuiz(title="Exam", minutes=60, items=items, **times)
        quiz = teacher.set_quiz(COURSE, new).id
        wanted = len(items) * min(len(names), POOL_SIZE) if ahead else 0
        while sql.execute("SELECT count(*) FROM pooled_variant").fetchone()[0] < wanted:
            time.sleep(0.2)
        browsers = [Browser(port, session, log) for session in sessions]
        took = uvloop.run(sit(process, sql, teacher, tokens, browsers, new, quiz, options))
        lost = lost_answers(sql, browsers, options.release)

    print(f"\nA quiz of {len(items)} questions, {'set ahead' if ahead else 'started at once'}\n")
    print("| Step | Requests | Median s | p99 s | Longest s | Refused |\n|---|---|---|---|---|---|")
    for step, waits in log.waits.items():
        cuts = statistics.quantiles(waits, n=100, method="inclusive")
        figures = f"{cuts[49]:.3f} | {cuts[98]:.3f} | {max(waits):.2f}"
        print(f"| {step} | {len(waits)} | {figures} | {log.refused[step]} |")
    print("", *(f"{stage} took {figure}." for stage, figure in took.items()), sep="\n")
    print(f"Of {sum(len(b.typed) for b in browsers)} answers, {lost} were lost.", flush=True)
    return lost + log.refused.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=1000)
    parser.add_argument("--start-within", type=float, default=5, metavar="SECONDS")
    parser.add_argument("--questions", type=int, default=20, help="spread evenly over the course")
    parser.add_argument("--items", nargs="+", help="these items instead")
    parser.add_argument("--seconds", type=float, default=7, help="of saving, up to the close")
    parser.add_argument("--release", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--only", choices=["ahead", "at-once"])
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))  # a connection for each learner
    faults = 0
    for when in [options.only] if options.only else ["ahead", "at-once"]:
        with tempfile.TemporaryDirectory() as folder:
            faults += exam(Path(folder) / "drillbook.db", when == "ahead", options)
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
