"""Learners who study on a real server, and remember what it acknowledged."""

import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import httpx

from drillbook.accounts import operator
from drillbook.store import Db, open_database
from drillbook.store.tables import metadata

NEXT = "/courses/maths/next?ahead=true"


def enrol(database_url, count, role="learner"):
    """Their tokens."""
    names = [f"{role} {n}" for n in range(count)]
    with closing(open_database(database_url)) as database:
        added = database.run(operator.add, names, "maths", role, True, time.time())
    return [token for _, token in added]


def connect(url, token):
    headers = {"Authorization": f"Bearer {token}"}
    # `verify` spares each client the loading of certificates, which plain HTTP never uses.
    return httpx.Client(base_url=f"{url}/api/v1", headers=headers, timeout=60, verify=False)


def solved(attempt):
    """The route and the body of the right answer to a `sum` question."""
    total = sum(map(int, re.findall(r"\d{4}", attempt["prompt"])))
    return f"/attempts/{attempt['id']}/answer", {"responses": {"answer": str(total)}}


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "It did not happen within a minute."
        time.sleep(0.02)
    return result


def contents(database_url):
    """Every row, by table."""
    with closing(open_database(database_url)) as database:
        return {t.name: database.run(Db.find, t) for t in metadata.sorted_tables}


class Crowd:
    """Each learner sends an answer again until it is acknowledged, as a client should."""

    def __init__(self, database_url, size):
        self.database_url = database_url
        self.tokens = enrol(database_url, size)
        self.acknowledged = {}
        """By attempt: what was answered."""
        self.refusals = []
        self._unsettled = {}
        self._stop = False

    @contextmanager
    def studying(self, *urls):
        self._stop = False
        with ThreadPoolExecutor(len(self.tokens)) as threads:
            learners = [
                threads.submit(self._study, urls[n % len(urls)], token)
                for n, token in enumerate(self.tokens)
            ]
            try:
                yield
            finally:
                self._stop = True
            for learner in learners:
                learner.result()

    def wait_for(self, answers):
        goal = len(self.acknowledged) + answers
        eventually(lambda: len(self.acknowledged) >= goal)

    def wait_for_refusal(self):
        before = len(self.refusals)
        eventually(lambda: len(self.refusals) > before)

    def check(self, database_url=None):
        """Every acknowledged answer is stored once and counts once; every refusal was a 503."""
        stored = contents(database_url or self.database_url)
        # A quiz in the same database may rightly have been graded again, after a late save.
        practice = {row.id for row in stored["attempt"] if not row.assessed}
        logged, counted = (
            Counter(row.attempt_id for row in stored[table] if row.attempt_id in practice)
            for table in ("answer", "review")
        )
        assert logged == counted
        assert set(logged.values()) == {1}
        responses = {row.attempt_id: row.responses for row in stored["answer"]}
        lost = [id for id, sent in self.acknowledged.items() if sent not in responses.get(id, "")]
        assert not lost
        for reply in self.refusals:
            assert (reply.status_code, reply.headers["Retry-After"]) == (503, "5")
            assert "try again" in reply.json()["detail"]

    def _study(self, url, token):
        with connect(url, token) as http:
            while not self._stop:
                try:
                    self._review(http, token)
                except httpx.HTTPStatusError as error:
                    self.refusals.append(error.response)
                    time.sleep(0.05)
                except httpx.TransportError:
                    time.sleep(0.05)

    def _review(self, http, token):
        if token not in self._unsettled:
            self._unsettled[token] = http.post(NEXT).raise_for_status().json()["attempt"]
        attempt = self._unsettled[token]
        route, body = solved(attempt)
        assert http.post(route, json=body).raise_for_status().json()["status"] == "correct"
        assert attempt["id"] not in self.acknowledged, "An answered attempt was given again."
        self.acknowledged[attempt["id"]] = body["responses"]["answer"]
        del self._unsettled[token]
