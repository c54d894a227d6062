import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import bindparam, select

from drillbook.errors import BadInput, Conflict
from drillbook.store import Db, Query, migrate, open_database, people
from drillbook.store.tables import metadata
from drillbook.store.tables.people import account, credential, throttle


def put(db, key, tries=1):
    db.upsert(throttle, key=key, tries=tries, until=0.0)
    return key


def keys(database):
    return [row.key for row in database.run(Db.find, throttle)]


def test_the_migrations_build_the_tables_as_they_are_declared(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        scripts = ScriptDirectory.from_config(migrate.alembic_config(connection))
    assert scripts.get_heads() == [migrate.HEAD]


def test_a_write_that_fails_takes_back_only_its_own_changes(database):
    def fail(db):
        put(db, "b")
        raise Conflict("no")

    async def together():
        writes = database.write(put, "a"), database.write(fail), database.write(put, "c")
        return await asyncio.gather(*writes, return_exceptions=True)

    first, second, third = asyncio.run(together())
    assert (first, type(second), third) == ("a", Conflict, "c")
    assert keys(database) == ["a", "c"]


def test_a_result_is_returned_only_once_others_can_read_the_write(database):
    async def write_then_look():
        await database.write(put, "a")
        return keys(database)

    assert asyncio.run(write_then_look()) == ["a"]


def test_locked_writes_do_not_lose_each_others_changes(database):
    def add_one(db):
        db.lock("counter")
        put(db, "n", db.get(throttle, key="n").tries + 1)

    async def race():
        await asyncio.gather(*(database.write(add_one) for _ in range(50)))

    database.run(put, "n", 0)
    asyncio.run(race())
    assert database.run(Db.get, throttle, key="n").tries == 50


def test_a_query_takes_lists_and_keeps_text_as_text(database):
    awkward = "'; DROP TABLE throttle; -- %s :key %(key)s"
    for key in ("a", "b", awkward):
        database.run(put, key)
    query = Query(
        select(throttle.c.key).where(throttle.c.key.in_(bindparam("keys", expanding=True)))
    )
    assert {row.key for row in database.run(Db.all, query, keys=["b", awkward])} == {"b", awkward}
    assert database.run(Db.all, query, keys=[]) == []


@pytest.mark.parametrize("values", [{"key": "\ud800"}, {"key": "a", "tries": 10**30}])
def test_what_cannot_be_stored_is_bad_input(database, values):
    with pytest.raises(BadInput):
        asyncio.run(database.write(put, **values))


def test_sqlite_is_durable_and_checks_references(tmp_path):
    database = open_database(f"sqlite:///{tmp_path}/new folder/a.db")
    pragmas = ("journal_mode", "synchronous", "foreign_keys")
    read = asyncio.run(
        database.write(
            lambda db: [db._cursor.execute(f"PRAGMA {p}").fetchone()[0] for p in pragmas]
        )
    )
    database.close()
    assert read == ["wal", 2, 1]


@pytest.mark.parametrize("url", ["drillbook.db", "sqlite://", "mysql://localhost/x"])
def test_an_unusable_url_is_explained(url):
    with pytest.raises(BadInput):
        open_database(url)


def owner_of(db, digest="d"):
    found = people.holder(db, digest, "token")
    return found and found.name


def rename(db, name):
    db.update(account, {"id": 1}, name=name)
    return owner_of(db)


def test_a_cached_row_follows_every_change_and_none_that_was_taken_back(school):
    database = school.database
    school.person("Ada")
    database.run(Db.insert, credential, digest="d", kind="token", account_id=1, created_at=0.0)

    def rename_and_fail(db):
        rename(db, "Never")
        raise Conflict("no")

    async def names():
        seen = [await database.write(rename, "First"), await database.peek(owner_of)]
        with pytest.raises(Conflict):
            await database.write(rename_and_fail)
        seen.append(await database.peek(owner_of))
        database.run(rename, "By another connection")
        seen.append(await database.peek(owner_of))
        await database.write(Db.delete, credential, digest="d")
        return [*seen, await database.peek(owner_of)]

    assert asyncio.run(names()) == ["First", "First", "First", "By another connection", None]
