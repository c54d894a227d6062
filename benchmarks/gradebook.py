"""The gradebook's pages and exports, with 1,000 learners and 30 activities.

    python -m benchmarks.gradebook

Four simulated learners live through twelve weeks of assignments, quizzes and practice, and SQL
copies them into a class. The exit status is 1 if a page takes 300 ms, or an export a second.
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import httpx

from benchmarks.big_class import COURSE, multiply, write_course
from benchmarks.scale import API, sign_in
from drillbook.accounts import sections
from drillbook.activities import assignments
from drillbook.contracts.assignments import NewAssignment
from drillbook.contracts.base import moment
from drillbook.server import demo_class
from drillbook.server.folders import Served
from drillbook.store import classroom, gradebook, open_database
from drillbook.store.tables.people import enrolment
from tests.servers import server

PAGE_LIMIT, EXPORT_LIMIT = 0.3, 1.0
REPEATS = 5
ORIGINALS = 4
WEEKS = 12
_DAY = 86_400


async def simulate(database, topics, start):
    """Each week has two assignments of five questions, and every other week a quiz."""
    teacher = await database.write(demo_class.enrol, "Setter", COURSE, "instructor", start)
    learners = []
    for number in range(ORIGINALS):
        caller = await database.write(demo_class.enrol, f"L{number}", COURSE, "learner", start)
        learners.append(
            demo_class.SimulatedLearner(database, COURSE, caller, random.Random(number), 1)
        )
    for day in range(7 * WEEKS):
        teacher, (week, weekday) = teacher._replace(now=start + day * _DAY), divmod(day, 7)
        for learner in learners:
            learner.later(teacher.now - learner.caller.now)
        if weekday in (0, 3):
            items = [f"item-{n}" for n in range(5)]
            times = {"opens": moment(teacher.now), "due": moment(teacher.now + 2 * _DAY)}
            new = NewAssignment(title=f"Homework {day}", items=items, **times)
            id = (await assignments.create(database, teacher, COURSE, new)).id
            await asyncio.gather(*(learner.do_homework(id, items) for learner in learners))
        elif weekday == 5 and week % 2:
            quiz = await demo_class.hold_quiz(teacher, learners, f"Quiz {week}", topics[-1:], 1)
            await demo_class.mark_and_release(teacher, learners[0], quiz)
        else:
            await asyncio.gather(*(learner.study([None] * 6) for learner in learners))
    return teacher.id


def prepare(db):
    """Adds sections and a long log. Gives a section, a learner, and the headers of both roles."""
    ids = [sections.named(db, COURSE, f"Section {n}") for n in range(10)]
    learners = classroom.learners(db, COURSE)
    for number, person in enumerate(learners):
        db.update(enrolment, {"id": person.id}, section_id=ids[number % 10])
        for _ in range(20):
            gradebook.log(db, COURSE, person.account_id, 0, "comment", member_id=person.id)
    learner = sign_in(db, learners[0].username, "learner")
    return ids[0], learners[0].id, sign_in(db, "Reader", "instructor"), learner


def set_up(staff, start):
    day = datetime.fromtimestamp(start, UTC).date().isoformat()
    began = time.perf_counter()
    staff.put(f"{API}/gradebook/practice", json={"days": 4, "start": day}).raise_for_status()
    print(f"Counting a whole term's practice, once: {time.perf_counter() - began:.1f} s")
    categories = [
        {"name": kind, "weight": 1, "drop_lowest": 2, "kinds": [kind]}
        for kind in ("assignment", "quiz", "practice")
    ]
    staff.put(f"{API}/gradebook/categories", json={"categories": categories}).raise_for_status()


def measure(http, route):
    times = []
    for _ in range(REPEATS):
        began = time.perf_counter()
        http.get(route).raise_for_status()
        times.append(time.perf_counter() - began)
    median = statistics.median(times)
    print(f"{1000 * median:7.0f} {1000 * max(times):7.0f}  {route}")
    return max(times) < (EXPORT_LIMIT if ".csv" in route else PAGE_LIMIT)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=1000)
    count, start = parser.parse_args().learners, int(time.time()) - 7 * WEEKS * _DAY
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "course").mkdir()
        topics = write_course(folder / "course", 40)
        with closing(open_database(f"sqlite:///{folder / 'small.db'}")) as database:
            Served(database, folder / "course", print).load()
            teacher = asyncio.run(simulate(database, topics, start))
        multiply(folder / "small.db", folder / "large.db", count // ORIGINALS, teacher)
        url = f"sqlite:///{folder / 'large.db'}"
        with closing(open_database(url)) as database:
            section, member, *headers = database.run(prepare)
        with server(url, folder / "course") as running:
            staff, own = (
                httpx.Client(base_url=running.url, headers=h, timeout=300) for h in headers
            )
            set_up(staff, start)
            book = staff.get(f"{API}/gradebook").json()
            print(f"{book['total']:,} learners, {len(book['columns'])} columns")
            print(" median slowest, in ms")
            page = f"/courses/{COURSE}/teach/gradebook"
            tails = ["", "?page=20", f"?section={section}", "?search=L1", f"/members/{member}"]
            tails += ["/log", "/log?page=99", "/settings"]
            tails += [f".csv?layout={layout}" for layout in ("plain", "canvas", "moodle")]
            passed = [measure(staff, page + tail) for tail in tails]
            passed += [measure(staff, f"{API}/gradebook"), measure(own, f"/courses/{COURSE}/marks")]
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main())
