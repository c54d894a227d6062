"""A database with a large class at the end of its term, for the benchmarks that need one.

A few simulated learners live through twelve weeks of practice, assignments and quizzes, by the real
use cases. SQL then copies each of them many times, interleaved in time as a real log is.
"""

import asyncio
import math
import random
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from drillbook.accounts import credentials, operator, people, sections
from drillbook.activities import assignments
from drillbook.attempts import assistance, folding
from drillbook.contracts.assignments import NewAssignment
from drillbook.contracts.base import moment
from drillbook.server import demo_class
from drillbook.server.folders import Served
from drillbook.store import classroom, gradebook, open_database
from drillbook.store.tables.activities import accommodation, activity, extension
from drillbook.store.tables.people import enrolment
from drillbook.study import history
from drillbook.web.sessions import COOKIE

COURSE = "big"
API = f"/api/v1/courses/{COURSE}"
TEACHER = "Setter-0"
ORIGINALS = 20
WEEKS = 12
SECTIONS = 10
DAY = 86_400
_DAYS = 7 * WEEKS
_ASSESSED = 90
"""About so many of each learner's answers are to assignments and quizzes."""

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
tags: [blank-page]
prompt: Say what addition is.
answer: {type: rubric, points: [It joins., The order is free.], model: It joins. In any order.}
"""
_KINDS = [_SUM] * 7 + [_CHOICE] * 2 + [_ESSAY]
_PLAN = "plans: {weekly: {title: Weekly, phases: [{title: All, minutes: 9, choose: [{count: 9}]}]}}"

_LESSON = "".join(f"## Part {n}\n\nAdding $a + b$ joins *two* amounts.\n\n" for n in range(40))

_COPIED = (
    *("account", "enrolment", "attempt", "answer", "review", "report", "card", "learner_state"),
    *("sitting", "sitting_attempt", "schedule_event", "mark_change", "score_change"),
)
_RENUMBERED = ("id", "account_id", "enrolment_id", "attempt_id", "sitting_id", "after_review")


def write_course(folder, items, start):
    """Gives the topics, of which a larger course has more. Each has a lesson and a week."""
    topics = [f"topic-{n}" for n in range(max(math.isqrt(items) // 2, 1))]
    mistakes = [f"mistake-{n}" for n in range(2 * len(topics))]
    (folder / "course.yaml").write_text(
        f"id: {COURSE}\ntitle: A large course\nstart: {moment(start).date()}\n{_PLAN}\ntopics:\n"
        + "".join(
            f"  {id}: {{title: Topic {n}, week: {1 + n * WEEKS // len(topics)}, lesson: {id}.md}}\n"
            for n, id in enumerate(topics)
        )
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
        (folder / f"{topic}.md").write_text(_LESSON)
    return topics


async def simulate(database, topics, originals, practice, start):
    """Each week has two assignments, and every other week a quiz. `practice` is per learner."""
    teacher = await database.write(demo_class.enrol, "Setter", COURSE, "instructor", start)
    learners = []
    for number in range(originals):
        name, chance = f"Learner {number:02}", random.Random(number)
        caller = await database.write(demo_class.enrol, name, COURSE, "learner", start)
        learners.append(
            demo_class.SimulatedLearner(database, COURSE, caller, chance, chance.gauss(1, 1))
        )
    for day in range(_DAYS):
        teacher, (week, weekday) = teacher._replace(now=start + day * DAY), divmod(day, 7)
        index = week * len(topics) // WEEKS
        for learner in learners:
            learner.later(teacher.now - learner.caller.now)
        if weekday in (0, 3):
            items = [f"item-{index + n * len(topics)}" for n in (weekday, weekday + 1)]
            await _set_homework(teacher, learners, f"Homework {day}", items)
        elif weekday == 5 and week % 2:
            last = week == WEEKS - 1  # it stays open, with its written answers unmarked
            about = f"Quiz {week}", [topics[index]], 365 if last else 1
            quiz = await demo_class.hold_quiz(teacher, learners, *about)
            if not last:
                await demo_class.mark_and_release(teacher, learners[0], quiz)
        count = practice * (day + 1) // _DAYS - practice * day // _DAYS
        lesson = [topics[index] if n % 3 == 0 else None for n in range(count)]
        await asyncio.gather(*(learner.study(lesson) for learner in learners))
        await database.write(folding.fold, COURSE)
    caller = learners[0].caller
    for past in (await database.read(history.page, caller, COURSE)).attempts[:1]:
        await database.write(assistance.report_problem, caller, past.id, "Is the key right?")
    return teacher.id


async def _set_homework(teacher, learners, title, items):
    times = {"opens": moment(teacher.now), "due": moment(teacher.now + 2 * DAY)}
    new = NewAssignment(title=title, items=items, **times)
    id = (await assignments.create(learners[0].database, teacher, COURSE, new)).id
    await asyncio.gather(*(learner.do_homework(id, items) for learner in learners))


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
        spare = teacher * copies + 1, (teacher + 1) * copies - 1
        sql.execute("DELETE FROM main.enrolment WHERE account_id BETWEEN ? AND ?", spare)
        sql.execute("DELETE FROM main.account WHERE id BETWEEN ? AND ?", spare)
        sql.executescript("DETACH small; PRAGMA journal_mode=WAL")


def _copied(table, column, copies):
    if column in _RENUMBERED:
        return f"{column} * {copies} + n"
    if column == "author_id":
        return f"{column} * {copies}"
    named = table in ("account", "enrolment") and column in ("name", "username", "username_key")
    return f"{column} || '-' || n" if named else f'"{column}"'


def register(db):
    """Adds details, sections and a long log. One in 20 has an extension, and one more time."""
    ids = [sections.named(db, COURSE, f"Section {n}") for n in range(SECTIONS)]
    set_work = db.find(activity, kind="assignment")
    for n, person in enumerate(classroom.learners(db, COURSE)):
        details = {"student_number": f"S{n}", "email": f"s{n}@example.org"}
        db.update(enrolment, {"id": person.id}, section_id=ids[n % SECTIONS], **details)
        for _ in range(20):
            gradebook.log(db, COURSE, person.account_id, 0, "comment", member_id=person.id)
        if n % 20 == 1:
            work = set_work[n // 20 % len(set_work)]
            later = work.closes_at + DAY
            db.insert(extension, activity_id=work.id, enrolment_id=person.id, closes_at=later)
        elif n % 20 == 2:
            db.insert(accommodation, enrolment_id=person.id, time_factor=1.5)


def sign_in(db, name, role):
    """Headers that open both the API and the pages."""
    ((_, token),) = operator.add(db, [name], COURSE, role, True, time.time())
    session = credentials.issue(db, people.by_username(db, name).id, "session", time.time())
    return {"Authorization": f"Bearer {token}", "Cookie": f"{COOKIE}={session}"}


def fill(folder, learners, items, answers):
    """Writes `course/` and `large.db`. The class is rounded to a multiple of its originals."""
    (folder / "course").mkdir(parents=True, exist_ok=True)
    start, originals = int(time.time()) - _DAYS * DAY, min(ORIGINALS, learners)
    topics = write_course(folder / "course", items, start)
    small, unfinished = folder / "small.db", folder / "unfinished.db"
    small.unlink(missing_ok=True)
    with closing(open_database(f"sqlite:///{small}")) as database:
        Served(database, folder / "course", print).load()
        practice = max(answers // learners - _ASSESSED, 0)
        teacher = asyncio.run(simulate(database, topics, originals, practice, start))
    multiply(small, unfinished, learners // originals, teacher)
    with closing(open_database(f"sqlite:///{unfinished}")) as database:
        database.run(register)
    unfinished.rename(folder / "large.db")
    small.unlink()


@contextmanager
def large_class(keep, learners, items, answers):
    """Gives a scratch folder with `course/` and `large.db`. One in `keep` is built only once."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, began = keep or Path(scratch), time.perf_counter()
        if not (folder / "large.db").exists():
            fill(folder, learners, items, answers)
            print(f"Filled in {time.perf_counter() - began:.0f} s")
        if keep:
            shutil.copytree(keep, scratch, dirs_exist_ok=True)
        yield Path(scratch)
