"""On PostgreSQL, learners write side by side, and a server may have several processes."""

import os
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest

from drillbook.accounts import access, operator
from drillbook.attempts import folding
from drillbook.attempts.rebuild import rebuild
from drillbook.client import Client
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import NewQuiz
from drillbook.store import Db, open_database
from drillbook.store.tables.people import account
from tests.operating.crowd import Crowd, contents, eventually
from tests.school import SUM, right
from tests.servers import command, server

METRICS = "m" * 32
STUCK = 0.4
"""Seconds after which a request that should be waiting is taken to be."""


@pytest.fixture
def database_url(postgres_url):
    return postgres_url


@contextmanager
def held_open(school, use_case):
    """A write that has run, and not yet been committed."""
    with school.database.transaction() as db:
        use_case(db)
        yield


def caller_of(school, name):
    (row,) = school.database.run(Db.find, account, name=name)
    return access.Caller(row.id, name, row.zone, False, school.clock())


def test_a_learners_write_holds_up_their_own_and_the_staffs_but_no_classmates(school):
    ada, bob = school.person("ada"), school.person("bob")
    tess, writer = school.person("tess", "instructor"), caller_of(school, "ada")
    with ThreadPoolExecutor(2) as threads:
        with held_open(school, lambda db: access.member(db, writer, "maths")):
            asked = bob.next("maths")
            assert bob.answer(asked.id, right(asked)).status == "correct"
            waiting = [
                threads.submit(ada.next, "maths"),
                threads.submit(tess.publish, "maths", "sum", f"{SUM}\ntitle: Edited"),
            ]
            assert not wait(waiting, STUCK).done
        assert all(each.result() for each in waiting)


def test_a_write_of_the_staff_holds_up_every_learner(school):
    school.person("tess", "instructor")
    bob, tess = school.person("bob"), caller_of(school, "tess")
    with ThreadPoolExecutor(1) as threads:
        with held_open(school, lambda db: access.instructor(db, tess, "maths")):
            asking = threads.submit(bob.next, "maths")
            assert not wait([asking], STUCK).done
        assert asking.result().item == "sum"


def test_several_processes_are_refused_on_sqlite(sqlite_url):
    done = command(sqlite_url, "serve", "--port", "0", "--processes", "2")
    assert done.returncode == 1 and "SQLite has one writer" in done.stderr


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    """A server of two processes, with six items."""
    folder = tmp_path_factory.mktemp("courses") / "maths"
    folder.mkdir()
    for number in range(6):
        (folder / f"{number}.yaml").write_text(SUM.replace("id: sum", f"id: sum-{number}"))
    with postgres.database() as url:
        with server(url, folder, options=["--processes", "2"], METRICS_TOKEN=METRICS) as running:
            running.database_url = url
            yield running
            other = sibling(running)
        assert not Path(f"/proc/{other}").exists()


def sibling(running):
    """The id of the server's other process: its child that holds a socket of the first's."""

    def sockets(pid):
        links = (os.path.realpath(fd) for fd in Path(f"/proc/{pid}/fd").iterdir())
        return {link.rpartition("/")[2] for link in links if "socket:" in link}

    def find():
        tasks = Path(f"/proc/{running.pid}/task").iterdir()
        children = [pid for task in tasks for pid in (task / "children").read_text().split()]
        return next((int(pid) for pid in children if sockets(pid) & sockets(running.pid)), None)

    return eventually(find)


@contextmanager
def stopped(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_a_release_waits_for_an_answer_that_reached_another_process(pair):
    with closing(open_database(pair.database_url)) as database:
        ((_, learner),) = database.run(operator.add, ["Ada"], "maths", "learner", True, 0)
        ((_, teacher),) = database.run(operator.add, ["Tess"], "maths", "instructor", True, 0)
    other, now = sibling(pair), time.time()
    with Client(pair.url, learner) as ada, Client(pair.url, teacher) as tess:
        new = NewQuiz(title="Quiz", items=["sum-0"], opens=moment(now), closes=moment(now + 600))
        quiz = tess.set_quiz("maths", new).id
        asked = ada.start_quiz("maths", quiz).questions[0].attempt
    with (
        Client(pair.url, learner) as ada_there,
        Client(pair.url, learner) as ada,
        Client(pair.url, teacher) as tess,
        ThreadPoolExecutor(2) as threads,
    ):
        with stopped(pair.pid):
            ada_there.profile()  # so this connection belongs to the other process
        with stopped(other):
            saving = threads.submit(ada_there.save_answers, "maths", quiz, {asked.id: right(asked)})
            assert not wait([saving], STUCK).done
            ada.hand_in("maths", quiz)
            releasing = threads.submit(tess.release_quiz, "maths", quiz)
            assert not wait([releasing], 2 * STUCK).done
        saving.result(), releasing.result()
        assert ada.quizzes("maths")[0].mark.points == 1


def test_a_rebuild_equals_what_a_class_left_in_several_processes(pair):
    def schedules():
        stored = contents(pair.database_url)
        return stored["card"], stored["course_record"]

    crowd = Crowd(pair.database_url, 6)
    with crowd.studying(pair.url):
        crowd.wait_for(12)
        os.kill(sibling(pair), signal.SIGKILL)
        eventually(lambda: schedules()[1])  # the server has folded
        crowd.wait_for(30)
    crowd.check()
    with closing(open_database(pair.database_url)) as database:
        database.run(folding.fold, "maths")  # so that the server has no fold left to make
        live = schedules()
        database.run(rebuild, "maths")
        assert schedules() == live


def test_every_process_shows_the_counts_of_all(pair):
    def count(not_to):
        with stopped(not_to):
            httpx.get(f"{pair.url}/healthz", timeout=60)
            shown = httpx.get(f"{pair.url}/metrics", headers={"Authorization": f"Bearer {METRICS}"})
        return float(re.search(r'seconds_count{[^}]*"/healthz"[^}]*} (.*)', shown.text)[1])

    other = sibling(pair)  # the first process must have started it before it is stopped
    assert [count(not_to=pair.pid), count(not_to=other)] == [1, 2]
