"""A database with a large class, for `scale.py`.

A few simulated learners study through the real use cases. SQL then copies each of them many times,
with their answers, schedules and quiz papers, interleaved in the order of time as a real log is.
"""

import asyncio
import math
import random
import shutil
import sqlite3
import time
from contextlib import closing

from drillbook.attempts import assistance
from drillbook.server import demo_class
from drillbook.server.folders import Served
from drillbook.store import open_database
from drillbook.study import history

COURSE = "big"
ORIGINALS = 20
DAYS = 60
QUIZZES = 6
_DAY = 86_400

_SUM = """\
kind: exercise
params: {a: "randint(10, 99)", b: "randint(10, 99)"}
prompt: What is <<a>> + <<b>>?
answer:
  type: number
  value: a + b
  traps: [{value: a * b, misconception: MISTAKE}]
solution: It is <<a + b>>.
"""
_CHOICE = """\
kind: misconception
prompt: Which is prime?
answer:
  type: choice
  options: [{text: Seven, correct: true}, {text: Nine, misconception: MISTAKE}, {text: Ten}]
"""
_ESSAY = """\
kind: recall
prompt: Say what addition is.
answer: {type: rubric, points: [It joins., The order is free.], model: It joins. In any order.}
"""
_KINDS = [_SUM] * 7 + [_CHOICE] * 2 + [_ESSAY]
_PLAN = "plans: {weekly: {title: Weekly, phases: [{title: All, minutes: 9, choose: [{count: 9}]}]}}"

_COPIED = (
    *("account", "enrolment", "attempt", "answer", "review", "report"),
    *("card", "learner_state", "sitting", "sitting_attempt"),
)
_RENUMBERED = ("id", "account_id", "enrolment_id", "attempt_id", "sitting_id")


def write_course(folder, items):
    """Gives the topics, of which a larger course has more."""
    topics = [f"topic-{n}" for n in range(max(math.isqrt(items) // 2, 1))]
    mistakes = [f"mistake-{n}" for n in range(2 * len(topics))]
    (folder / "course.yaml").write_text(
        f"id: {COURSE}\ntitle: A large course\n{_PLAN}\ntopics:\n"
        + "".join(f"  {id}: {{title: Topic {n}}}\n" for n, id in enumerate(topics))
        + "misconceptions:\n"
        + "".join(f"  {id}: {{title: The {id}, correction: Not so.}}\n" for id in mistakes)
    )
    for index, topic in enumerate(topics):
        texts = (
            f"id: item-{n}\ntitle: Item {n}\ntopic: {topic}\n"
            + _KINDS[n // len(topics) % len(_KINDS)].replace("MISTAKE", mistakes[n % len(mistakes)])
            for n in range(index, items, len(topics))
        )
        (folder / f"{topic}.yaml").write_text("---\n".join(texts))
    return topics


async def simulate(database, topics, originals, answers_each):
    start = time.time() - DAYS * _DAY
    teacher = await database.write(demo_class.enrol, "Setter", COURSE, "instructor", start)
    learners = []
    for number in range(originals):
        name, chance = f"Learner {number:02}", random.Random(number)
        caller = await database.write(demo_class.enrol, name, COURSE, "learner", start)
        learners.append(
            demo_class.SimulatedLearner(database, COURSE, caller, chance, chance.gauss(1, 1))
        )
    for day in range(DAYS):
        teacher = teacher._replace(now=start + day * _DAY)
        topic = topics[day * len(topics) // DAYS]
        count = answers_each * (day + 1) // DAYS - answers_each * day // DAYS
        for learner in learners:
            learner.later(teacher.now - learner.caller.now)
        if (day + 1) % (DAYS // QUIZZES) == 0:
            last = day == DAYS - 1  # it stays open, with its written answers unmarked
            days = 365 if last else 1
            quiz = await demo_class.hold_quiz(teacher, learners, f"Day {day}", [topic], days)
            if not last:
                await demo_class.mark_and_release(teacher, learners[0], quiz)
        lesson = [topic if n % 3 == 0 else None for n in range(count)]
        await asyncio.gather(*(learner.study(lesson) for learner in learners))
    caller = learners[0].caller
    for past in (await database.read(history.page, caller, COURSE)).attempts[:1]:
        await database.write(assistance.report_problem, caller, past.id, "Is the key right?")
    return teacher.id


def multiply(small, large, copies, teacher):
    shutil.copy(small, large)
    with closing(sqlite3.connect(large, isolation_level=None)) as sql:
        sql.executescript(
            "PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-400000"
        )
        sql.execute("ATTACH ? AS small", [str(small)])
        sql.execute("CREATE TEMP TABLE copy (n INTEGER PRIMARY KEY)")
        sql.executemany("INSERT INTO copy VALUES (?)", [(n,) for n in range(copies)])
        for table in _COPIED:
            query = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = ?"
            indexes = [(name, text) for name, text in sql.execute(query, [table]) if text]
            for name, _ in indexes:
                sql.execute(f"DROP INDEX {name}")
            columns = [row[1] for row in sql.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(_copied(table, column, copies) for column in columns)
            sql.execute(f"DELETE FROM main.{table}")
            sql.execute(
                f"INSERT INTO main.{table} SELECT {values} FROM small.{table} CROSS JOIN copy"
            )
            for _, text in indexes:
                sql.execute(text)
        sql.execute("DELETE FROM main.enrolment WHERE role = 'instructor'")
        sql.execute("DELETE FROM main.account WHERE id / ? = ?", [copies, teacher])
        sql.executescript("DETACH small; PRAGMA journal_mode=WAL")


def _copied(table, column, copies):
    if column in _RENUMBERED:
        return f"{column} * {copies} + n"
    return f"{column} || '-' || n" if table == "account" and "name" in column else f'"{column}"'


def fill(folder, learners, items, answers):
    """Writes `course/` and `large.db`. The class is rounded to a multiple of its originals."""
    (folder / "course").mkdir(parents=True, exist_ok=True)
    topics, originals = write_course(folder / "course", items), min(ORIGINALS, learners)
    small, unfinished = folder / "small.db", folder / "unfinished.db"
    small.unlink(missing_ok=True)
    with closing(open_database(f"sqlite:///{small}")) as database:
        Served(database, folder / "course", print).load()
        teacher = asyncio.run(simulate(database, topics, originals, answers // learners))
    multiply(small, unfinished, learners // originals, teacher)
    unfinished.rename(folder / "large.db")
    small.unlink()
