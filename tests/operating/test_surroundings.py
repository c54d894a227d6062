"""Clocks that jump, other systems' disks and code pages, and mistyped addresses."""

import os
import sqlite3
import subprocess
from contextlib import closing

import pytest

from drillbook.accounts import credentials, throttle
from drillbook.store import open_database
from drillbook.web.sessions import COOKIE
from tests.school import SUM
from tests.servers import DRILLBOOK


def test_the_rate_limit_outlives_a_clock_that_jumped_forward(school, clock):
    school.configure(rate_limit=2)
    ada = school.person("ada")
    clock.advance(days=365)
    ada.profile()
    clock.advance(days=-365)
    for _ in range(3):
        assert [ada.raw("GET", "/me").status_code for _ in range(3)] == [200, 200, 429]
        clock.advance(minutes=1)


def test_so_does_the_limit_on_wrong_passwords(school, clock, monkeypatch):
    def guess():
        return school.http.post("/sign-in", data={"name": "ada", "password": "wrong"}).status_code

    monkeypatch.setattr(throttle, "FOR_NAME_AT_ADDRESS", 1)
    clock.advance(days=365)
    assert [guess(), guess()] == [401, 429]
    clock.advance(days=-365)
    assert [guess(), guess()] == [401, 429]


def test_every_connection_asks_macos_for_a_full_sync(sqlite_url, tmp_path, monkeypatch):
    settings = []

    class Watched(sqlite3.Connection):
        def close(self):
            settings.append(self.execute("PRAGMA fullfsync").fetchone())
            super().close()

    connect = sqlite3.connect
    for module in (sqlite3, sqlite3.dbapi2):
        monkeypatch.setattr(module, "connect", lambda *a, **k: connect(*a, **k, factory=Watched))
    with closing(open_database(sqlite_url)) as database:
        database.run(lambda db: None)
        database.back_up(tmp_path / "backup.db")
    assert settings == [(1,)] * 4  # to migrate, to write, and both ends of the backup


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    (tmp_path / "sum.yaml").write_text(SUM.replace("What is", "λ →"), encoding="utf-8")
    done = subprocess.run(
        [*DRILLBOOK, "show", tmp_path / "sum.yaml"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert "λ →" in done.stdout.decode(), done.stderr


@pytest.mark.parametrize(
    ("address", "status", "words"),
    [
        ("/attempts/abc", 404, "There is no page at this address."),
        (f"/attempts/{2**70}", 404, "There is no page at this address."),
        ("/courses/maths/history?before=x", 422, "wrong “before”"),
        ("/sign-out", 405, "belongs to a button"),
    ],
)
def test_a_mistyped_address_gets_plain_words(school, clock, address, status, words):
    session = school.database.run(
        credentials.issue, school.person("ada").caller.id, "session", clock()
    )
    page = school.http.get(address, headers={"Cookie": f"{COOKIE}={session}"})
    assert (page.status_code, words in page.text) == (status, True)
    assert "Input should" not in page.text
