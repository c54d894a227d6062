"""The people of a database that the first release made."""

import sqlite3
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from drillbook.accounts import credentials
from drillbook.accounts.service import Service
from drillbook.client import Client
from drillbook.server import create_app
from drillbook.settings import Settings
from drillbook.store import open_database
from tests.installation import NAMES, token_of
from tests.store.test_formats import load


@pytest.mark.parametrize("removed_before", [False, True])
def test_names_are_kept_and_links_end_with_an_instructor(tmp_path, clock, removed_before):
    path = tmp_path / "kept.db"
    load("0001", path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(
            "UPDATE enrolment SET role = 'instructor', active = ? WHERE id = 3",
            [not removed_before],
        )
        connection.execute(
            "INSERT INTO credential (digest, kind, account_id, label, created_at, expires_at)"
            " VALUES (?, 'link', 2, '', 0, 1e10)",
            [credentials.digest("old")],
        )
    with (
        closing(open_database(f"sqlite:///{path}")) as database,
        TestClient(create_app(Service(database, Settings(), clock))) as http,
    ):
        tess = Client("", token_of("Tess"), http=http)
        people = tess.members("maths").people
        assert {(p.name, p.username) for p in people} == {(name, name) for name in NAMES}
        assert http.get("/welcome/old").status_code == (404 if removed_before else 200)
        tess.remove_member("maths", 3)
        assert http.get("/welcome/old").status_code == 404
