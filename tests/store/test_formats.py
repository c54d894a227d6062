"""Every release opens the databases of those before it. Never edit a released format's files."""

import json
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command
from fastapi.testclient import TestClient

from drillbook.accounts.service import Service
from drillbook.client import Client
from drillbook.server import create_app
from drillbook.settings import Settings
from drillbook.store import Db, migrate, open_database
from drillbook.store.copying import copy_database
from drillbook.store.tables import metadata
from tests.installation import FORMATS, PASSWORD, PICTURE, replies, token_of
from tests.replies import holds
from tests.school import right

KEPT = sorted(path.stem for path in FORMATS.glob("*.sql"))


def load(format, path):
    """Makes the database as that release left it, and counts the rows of its tables."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((FORMATS / f"{format}.sql").read_text("utf-8"))
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {
            name: connection.execute(f'SELECT count(*) FROM "{name}"').fetchone()[0]
            for (name,) in tables.fetchall()
        }


def without_model_working(reply):
    """The working in a derivation's `reference` is made when it is asked for, and never stored."""
    return {k: v for k, v in reply.items() if not (k == "reference" and "\n" in str(v))}


def migrate_on_postgres(format, kept_url, url):
    """Fills an empty PostgreSQL database as that release would have, and migrates it there."""
    driver_url = sa.make_url(url).set(drivername="postgresql+psycopg")
    old, new = (sa.create_engine(each, poolclass=sa.NullPool) for each in (kept_url, driver_url))
    with old.connect() as source, new.begin() as target:
        command.upgrade(migrate.alembic_config(target), format)
        tables = sa.MetaData()
        tables.reflect(target, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            if rows := source.execute(table.select()).mappings().all():
                target.execute(table.insert(), rows)
                if (id := table.autoincrement_column) is not None:
                    sequence = sa.func.pg_get_serial_sequence(table.name, id.name)
                    target.execute(sa.select(sa.func.setval(sequence, sa.func.max(id))))
    with new.begin() as target:
        command.upgrade(migrate.alembic_config(target), "head")


@pytest.fixture
def empty_postgres_url(postgres):
    with postgres.database("template0") as url:
        yield url


def test_this_format_is_kept_with_rows_in_every_table(tmp_path):
    rows = load(migrate.HEAD, tmp_path / "kept.db")
    assert {name for name in rows if rows[name]} - {"sqlite_sequence"} == {
        *metadata.tables,
        "alembic_version",
    }


@pytest.mark.parametrize("where", ["on SQLite", "on PostgreSQL", "moved to PostgreSQL"])
@pytest.mark.parametrize("format", KEPT)
def test_a_kept_database_opens_whole(format, where, tmp_path, request):
    rows, url = load(format, tmp_path / "kept.db"), f"sqlite:///{tmp_path / 'kept.db'}"
    record = json.loads((FORMATS / f"{format}.json").read_text(), object_hook=without_model_working)
    if where == "on PostgreSQL":
        kept_url, url = url, request.getfixturevalue("empty_postgres_url")
        migrate_on_postgres(format, kept_url, url)
    elif where == "moved to PostgreSQL":
        with closing(open_database(url)) as source:
            url = request.getfixturevalue("postgres_url")
            copy_database(source, url, lambda *_: None)
    with (
        closing(open_database(url)) as database,
        TestClient(create_app(Service(database, Settings(), lambda: record["now"]))) as http,
    ):
        for table in metadata.sorted_tables:
            assert len(database.run(Db.find, table)) >= rows.get(table.name, 0), table.name
        for route, reply in replies(http).items():
            assert holds(reply, record["replies"][route]), route

        tess, zoe = (Client("", token_of(name), http=http) for name in ("Tess", "Zoë O'Brien"))
        assert tess.course_file("maths", "dot.svg") == PICTURE
        regraded = next(past for past in zoe.history("maths").attempts if past.item == "integer")
        assert (regraded.status, zoe.attempt(regraded.id).result.regraded) == ("correct", True)
        (mark,) = [mine.mark for mine in zoe.quizzes("maths") if mine.mark]
        assert (mark.points, mark.out_of) == (1.5, 2)

        still_open = zoe.next("maths")
        assert still_open.draft == {"answer": "12"}
        assert zoe.answer(still_open.id, right(still_open)).status == "correct"
        assert zoe.next("maths", ahead=True).id > still_open.id
        form = {"name": "zoë o'brien", "password": PASSWORD}
        assert "Small sums" in http.post("/sign-in", data=form).text
