"""A class sits a quiz through the pages of a real server on loopback. Needs Linux, for /proc.

    python benchmarks/exam.py

Everyone starts together, the script's saves follow, and everyone hands in on a new connection in
the last 1.5 s, with one more answer. The marks are released one second after the close. This is
done for a quiz that was set ahead, and for one that the class starts the moment it is set.
"""

import argparse
import asyncio
import os
import random
import re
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
from drillbook.client import Client
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import NewQuiz, QuizSettings
from drillbook.store import open_database
from drillbook.web.sessions import COOKIE

COURSE = "ml-foundations"
LAST_SECONDS = 1.5
SAVE_EVERY = 5
_BOX = re.compile(r'<(?:input|textarea)[^>]* name="(q\d+\.[^"]+)"[^>]* data-preview=')
_STATUS = re.compile(r'name="(status\.[^"]+)"')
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
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        page = await reader.readexactly(int(re.search(r"content-length: (\d+)", head)[1]))
        if onward := re.search(r"location: (\S+)", head):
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
        self.typed[box] = f"{chance.random():.4f}"
        return {box: self.typed[box], f"status.{box}": f"edited {time.time()}"}

    async def start(self, paper, limit):
        page = await self.post("Start, until the paper is there", f"{paper}/start")
        self.boxes, self.statuses = _BOX.findall(page), _STATUS.findall(page)
        lost = limit - (float(_DEADLINE.search(page)[1]) - time.time())
        self.log.waits["Of that, off the learner's clock"].append(lost)

    async def write(self, paper, closes):
        chance = random.Random(self.session)
        hands_in = closes - chance.uniform(0.05, LAST_SECONDS)
        saves = time.time() + chance.uniform(0, SAVE_EVERY)
        while max(saves, time.time()) < closes - LAST_SECONDS - 1:
            await asyncio.sleep(saves - time.time())
            await self.post("Save", f"{paper}/draft", self.type(chance))
            saves += SAVE_EVERY
        self.hang_up()
        await asyncio.sleep(hands_in - time.time())
        untouched = dict.fromkeys(self.statuses, "saved")
        fields = untouched | self.typed | self.type(chance) | {"hand_in": "anyway"}
        page = await self.post("Hand in", paper, fields)
        self.log.refused["Hand in"] += (
            "Your paper is handed in" not in page and " points" not in page
        )
        self.hang_up()


class Log:
    def __init__(self):
        self.waits, self.refused = defaultdict(list), Counter()


def processor_seconds(pid):
    """Of a process and its workers."""
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    children = [child for task in tasks for child in task.read_text().split()]
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    own = (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
    return own + sum(map(processor_seconds, children))


def lost_answers(url, tokens, browsers, quiz):
    """Those that were typed and are not what the released paper shows as graded."""
    lost = 0
    with httpx.Client(base_url=url, trust_env=False) as http:
        for token, browser in zip(tokens, browsers, strict=True):
            graded = {
                f"q{question.attempt.id}.{part}": response
                for question in Client(url, token, http=http).paper(COURSE, quiz).questions
                for part, response in question.attempt.result.responses.items()
            }
            lost += sum(graded.get(box) != text for box, text in browser.typed.items())
    return lost


async def sit(process, teacher, browsers, new, quiz, seconds):
    """Gives the processor seconds that the start took, and the seconds that the release took."""
    paper, before = f"/courses/{COURSE}/quizzes/{quiz}", processor_seconds(process.pid)
    await asyncio.gather(*(browser.start(paper, 60 * new.minutes) for browser in browsers))
    starting, closes = processor_seconds(process.pid) - before, time.time() + seconds
    times = QuizSettings(title=new.title, opens=new.opens, closes=moment(closes))
    teacher.change_quiz(COURSE, quiz, times)

    async def release():
        await asyncio.sleep(closes + 1 - time.time())
        await asyncio.to_thread(teacher.release_quiz, COURSE, quiz)
        return time.time() - closes - 1

    releasing, *_ = await asyncio.gather(release(), *(b.write(paper, closes) for b in browsers))
    return starting, releasing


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
        while ahead and sql.execute("SELECT count(*) FROM drawn_paper").fetchone()[0] < len(names):
            time.sleep(0.2)
        browsers = [Browser(port, session, log) for session in sessions]
        starting, releasing = uvloop.run(
            sit(process, teacher, browsers, new, quiz, options.seconds)
        )
        lost = lost_answers(url, tokens, browsers, quiz)

    print(f"\nA quiz of {len(items)} questions, {'set ahead' if ahead else 'started at once'}\n")
    print("| Step | Requests | Median s | Longest s | Refused |\n|---|---|---|---|---|")
    for step, waits in log.waits.items():
        median = statistics.median(waits)
        print(f"| {step} | {len(waits)} | {median:.3f} | {max(waits):.2f} | {log.refused[step]} |")
    print(
        f"\nA start took {1000 * starting / len(names):.0f} ms of processor time, and the release "
        f"{releasing:.1f} s. Of {sum(len(b.typed) for b in browsers)} answers, {lost} were lost.",
        flush=True,
    )
    return lost + log.refused.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=300)
    parser.add_argument("--questions", type=int, default=20, help="spread evenly over the course")
    parser.add_argument("--items", nargs="+", help="these items instead")
    parser.add_argument("--seconds", type=float, default=12, help="from the start to the close")
    parser.add_argument("--only", choices=["ahead", "at-once"])
    options = parser.parse_args()
    faults = 0
    for when in [options.only] if options.only else ["ahead", "at-once"]:
        with tempfile.TemporaryDirectory() as folder:
            faults += exam(Path(folder) / "drillbook.db", when == "ahead", options)
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
