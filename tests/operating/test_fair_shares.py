"""No account can take the threads or the workers from the rest, or keep them after it has left."""

import asyncio
import json
import socket
import sys
import threading
import time
from pathlib import Path

import httpx
import pytest

from drillbook.authoring.grading_api import grading
from drillbook.errors import BadInput, Throttled, TooLarge
from drillbook.workers import in_flight, pool
from tests.operating.crowd import NEXT, connect, enrol
from tests.servers import server

HEAVY = "+".join(["det(inv(eye(316)))"] * 100)
HALF = {"answer": {"type": "number", "value": "1/2"}, "response": "0.5"}
ENDLESS = {
    "params": {"A": "eye(316)", **{f"d{n}": HEAVY.replace("eye(316)", "A") for n in range(50)}},
    "answer": {"type": "number", "value": 1},
    "response": "1",
}


def start(threads, account, job, exam=False):
    in_flight.current.set(in_flight.Request(in_flight.Traffic(time.time), 0, None, account))
    return asyncio.create_task(threads.run(job, exam=exam))


def test_accounts_take_turns_and_an_exam_waits_for_nobody():
    async def scenario():
        threads, order, go_on = pool.FairPool(1, "test"), [], threading.Event()
        jobs = [start(threads, 1, go_on.wait)]
        for account in (1, 1, 1, 2, 2, 3):
            jobs.append(start(threads, account, lambda account=account: order.append(account)))
        dropped = start(threads, 4, lambda: order.append(4))
        await start(threads, 5, lambda: order.append("exam"), exam=True)
        dropped.cancel()
        await asyncio.sleep(0.01)
        go_on.set()
        await asyncio.gather(*jobs)
        threads.shutdown()
        return order

    assert asyncio.run(scenario()) == ["exam", 2, 3, 1, 2, 1, 1]


def test_one_account_leaves_a_thread_free_and_cannot_queue_without_end(monkeypatch):
    async def scenario():
        threads, go_on = pool.FairPool(3, "test"), threading.Event()
        greedy = [start(threads, 1, go_on.wait) for _ in range(6)]
        assert await start(threads, 2, lambda: "served") == "served"
        go_on.set()
        outcomes = await asyncio.gather(*greedy, return_exceptions=True)
        threads.shutdown()
        return list(map(type, outcomes))

    monkeypatch.setattr(pool, "MAX_WAITING", 3)
    assert asyncio.run(scenario()) == [bool] * 5 + [Throttled]


def test_the_traps_of_an_answer_share_one_allowance(school):
    answer = {"type": "number", "value": 1, "traps": [{"value": "det(inv(eye(316)))"}] * 50}
    with pytest.raises(BadInput, match="5,000,000 numbers in all"):
        school.person("ada").grade(answer, "2")


def test_a_request_and_a_batch_have_only_so_much_time(school, monkeypatch):
    ada = school.person("ada")
    monkeypatch.setattr(grading, "REQUEST_SECONDS", 0.3)
    with pytest.raises(TooLarge, match=r"more than 0\.3 seconds"):
        ada.grade(**ENDLESS)
    monkeypatch.setattr(grading, "BATCH_SECONDS", 0.6)
    first, slow, late = ada.grade_batch([HALF, ENDLESS, HALF | {"id": "late"}])
    assert first.status == "correct" and "more than 0.3 seconds" in slow.feedback
    assert (late.id, late.status, "Send this one again" in late.feedback) == ("late", "error", True)


def workers_of(process):
    children = (task / "children" for task in Path(f"/proc/{process.pid}/task").iterdir())
    pids = [pid for listed in children for pid in listed.read_text().split()]
    return [pid for pid in pids if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def wait_until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_work_stops_when_its_caller_hangs_up(sqlite_url, items):
    (token,) = enrol(sqlite_url, 1)
    body = json.dumps({"requests": [ENDLESS] * 10})
    head = f"Host: a\r\nAuthorization: Bearer {token}\r\nContent-Length: {len(body)}"
    with server(sqlite_url, items) as running, connect(running.url, token) as http:
        with socket.create_connection(("127.0.0.1", httpx.URL(running.url).port)) as line:
            line.sendall(f"POST /api/v1/grade/batch HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
            wait_until(lambda: workers_of(running))
            assert http.post(NEXT).status_code == 200
        wait_until(lambda: not workers_of(running), grading.REQUEST_SECONDS - 1)
