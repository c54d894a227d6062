"""Statements that are built once, compiled once, and run on the driver's own cursor."""

from collections import namedtuple
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, partial
from importlib import import_module
from operator import itemgetter
from typing import Any, Generic, NamedTuple, TypeVar, overload

from sqlalchemy import ColumnElement, Dialect, Table, bindparam, delete, insert, select, update

from drillbook.store.row_cache import RowCache

Row = Any
"""A named tuple with a field for each selected column."""

R = TypeVar("R")

_IDS_A_QUERY = 500

# The subquery makes the whole come first.
_LOCK_PART = """
    WITH whole AS MATERIALIZED (SELECT pg_advisory_xact_lock_shared(hashtextextended(%s, 0)))
    SELECT pg_advisory_xact_lock(hashtextextended(%s, 0)) FROM whole
"""


class _Compiled(NamedTuple):
    sql: str
    constants: dict[str, Any]
    arrange: Callable[[dict[str, Any]], Any]
    """From the parameters by name to what the driver takes."""
    expand: Callable[[dict[str, Any]], Any] | None


def _arranging(order: list[str] | None) -> Callable[[dict[str, Any]], Any]:
    """`order` is that of the parameters, for a driver that takes them by position."""
    if order is None:
        return dict
    if len(order) < 2:  # `itemgetter` would give no tuple
        return lambda params: [*map(params.__getitem__, order)]
    return itemgetter(*order)


def _row_class(names: list[str]) -> Any:
    return namedtuple("Row", names, rename=True)


class Query(Generic[R]):
    """A Core statement whose `bindparam`s are given by name when it runs.

    Rows come back as `row`, a NamedTuple class, or else as tuples named after the columns.
    """

    @overload
    def __init__(self: "Query[Row]", statement: Any) -> None: ...
    @overload
    def __init__(self, statement: Any, row: type[R]) -> None: ...
    def __init__(self, statement: Any, row: Any = None) -> None:
        self._statement = statement
        self._compiled: dict[str, _Compiled] = {}
        if row is None:
            names = [name or "_" for name in statement.exported_columns.keys()]  # noqa: SIM118
            row = _row_class(names)
        self.row: Callable[[Sequence[Any]], R] = partial(tuple.__new__, row)

    def bind(self, dialect: Dialect, params: dict[str, Any]) -> tuple[str, Any]:
        sql, constants, arrange, expand = self._compiled.get(dialect.name) or self._compile(dialect)
        if constants:
            params = constants | params
        if expand:
            expanded = expand(params)
            return expanded.statement, _arranging(expanded.positiontup)(expanded.parameters)
        return sql, arrange(params)

    def _compile(self, dialect: Dialect) -> _Compiled:
        compiled = self._statement.compile(dialect=dialect, column_keys=[])
        constants = {
            name: bound.effective_value
            for bound, name in compiled.bind_names.items()
            if not bound.required
        }
        constants |= {column.key: column.default.arg for column in compiled.insert_prefetch}
        expand = compiled.construct_expanded_state if compiled.post_compile_params else None
        result = _Compiled(compiled.string, constants, _arranging(compiled.positiontup), expand)
        self._compiled[dialect.name] = result
        return result


class Db:
    """A connection inside a transaction: what a use case is given."""

    def __init__(
        self,
        connection: Any,
        dialect: Dialect,
        cache: dict[Hashable, Any],
        *,
        writing: bool,
        row_cache: RowCache | None = None,
    ) -> None:
        self._row_cache = row_cache
        self._connection = connection
        self._cursor = connection.cursor()
        self._dialect = dialect
        self.writing = writing
        self.locks = writing and dialect.name == "postgresql"
        """Whether other writes run beside this one: what was read before a `lock` may be stale."""
        self.cache = cache
        """Outlives the transaction, for values that are checked against the database before use."""

    def all(self, query: Query[R], /, **params: Any) -> list[R]:
        rows = self._cursor.execute(*query.bind(self._dialect, params)).fetchall()
        return list(map(query.row, rows))

    def among(self, query: Query[R], ids: Sequence[int], /, **params: Any) -> list[R]:
        """As `all`, for a query that expands `ids`, which may be too many for one statement."""
        pieces = (ids[start : start + _IDS_A_QUERY] for start in range(0, len(ids), _IDS_A_QUERY))
        return [row for piece in pieces for row in self.all(query, ids=piece, **params)]

    def one(self, query: Query[R], /, **params: Any) -> R | None:
        """The first row, if any. The query should not have more."""
        rows = self._cursor.execute(*query.bind(self._dialect, params)).fetchall()
        return query.row(rows[0]) if rows else None

    def cached(self, query: Query[R], /, **params: Any) -> R | None:
        """As `one`, for a query that reads only `row_cache.TABLES`."""
        if self._row_cache is None:
            return self.one(query, **params)
        row: R | None = self._row_cache.rows.get(key := (query, *params.items()))
        if row is None:
            self._row_cache.keep(key, row := self.one(query, **params))
        return row

    def scalar(self, query: Query[Any], /, **params: Any) -> Any:
        rows = self._cursor.execute(*query.bind(self._dialect, params)).fetchall()
        return rows[0][0] if rows else None

    def stream(self, query: Query[R], /, **params: Any) -> Iterator[R]:
        """Rows that may be too many to hold at once. Other statements may run in between."""
        # PostgreSQL's driver fetches everything, unless the cursor has a name.
        named = [f"stream_{id(params)}"] if self._dialect.name == "postgresql" else []
        cursor = self._connection.cursor(*named)
        try:
            cursor.execute(*query.bind(self._dialect, params))
            while rows := cursor.fetchmany(2000):
                yield from map(query.row, rows)
        finally:
            cursor.close()

    def run(self, query: Query[Any], /, **params: Any) -> int:
        """Runs a statement that changes rows, and counts them."""
        return int(self._cursor.execute(*query.bind(self._dialect, params)).rowcount)

    def many(self, query: Query[Any], rows: Sequence[dict[str, Any]]) -> None:
        bound = [query.bind(self._dialect, row) for row in rows]
        if bound:
            self._cursor.executemany(bound[0][0], [params for _, params in bound])

    def lock(self, name: str) -> None:
        """Until this write ends, no other write gets past a lock of the same name.

        SQLite has one writer, so there is nothing to do.
        """
        if self.locks:
            self._cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])

    def lock_part(self, whole: str, part: str) -> None:
        """Excludes a `lock` on the whole and writes to the same part, but not those to other parts.

        A write that goes on to `lock` the whole can deadlock with another that does so.
        """
        if self.locks:
            self._cursor.execute(_LOCK_PART, [whole, f"{whole}/{part}"])

    def get(self, table: Table, /, **where: Any) -> Row | None:
        return self.one(_select(table, tuple(where)), **where)

    def find(self, table: Table, /, **where: Any) -> list[Row]:
        """The rows with these values, in the order of their primary key."""
        return self.all(_select(table, tuple(where)), **where)

    def insert(self, table: Table, /, **values: Any) -> int:
        """Adds a row. Gives its id, if it is in a table that numbers its rows."""
        query = _insert(table, tuple(values))
        cursor = self._cursor.execute(*query.bind(self._dialect, values))
        if self._dialect.name == "sqlite":
            return int(cursor.lastrowid)
        return int(cursor.fetchone()[0]) if cursor.description else 0

    def insert_many(self, table: Table, rows: Sequence[dict[str, Any]]) -> None:
        if rows:
            self.many(_insert(table, tuple(rows[0])), rows)

    def upsert(self, table: Table, /, **values: Any) -> None:
        """Adds a row, or sets these values in the row that has the same primary key."""
        query = _upsert(self._dialect.name, table, tuple(values))
        self._cursor.execute(*query.bind(self._dialect, values))

    def upsert_many(self, table: Table, rows: Sequence[dict[str, Any]]) -> None:
        if rows:
            self.many(_upsert(self._dialect.name, table, tuple(rows[0])), rows)

    def update(self, table: Table, where: Mapping[str, Any], /, **values: Any) -> int:
        query = _update(table, tuple(where), tuple(values))
        for name, old in where.items():
            values["old_" + name] = old
        return int(self._cursor.execute(*query.bind(self._dialect, values)).rowcount)

    def delete(self, table: Table, /, **where: Any) -> int:
        return self.run(_delete(table, tuple(where)), **where)


Names = tuple[str, ...]


def _matching(table: Table, names: Names, prefix: str = "") -> list[ColumnElement[bool]]:
    return [table.c[name] == bindparam(prefix + name) for name in names]


def _bound(names: Names) -> dict[str, Any]:
    return {name: bindparam(name) for name in names}


@cache
def _select(table: Table, where: Names) -> Query[Row]:
    return Query(select(table).where(*_matching(table, where)).order_by(*table.primary_key))


@cache
def _insert(table: Table, names: Names) -> Query[Row]:
    return Query(insert(table).values(_bound(names)))


@cache
def _upsert(dialect: str, table: Table, names: Names) -> Query[Row]:
    statement = import_module(f"sqlalchemy.dialects.{dialect}").insert(table).values(_bound(names))
    keys = list(table.primary_key)
    changes = {name: statement.excluded[name] for name in names if not table.c[name].primary_key}
    if not changes:
        return Query(statement.on_conflict_do_nothing(index_elements=keys))
    return Query(statement.on_conflict_do_update(index_elements=keys, set_=changes))


@cache
def _update(table: Table, where: Names, names: Names) -> Query[Row]:
    return Query(update(table).where(*_matching(table, where, "old_")).values(_bound(names)))


@cache
def _delete(table: Table, where: Names) -> Query[Row]:
    return Query(delete(table).where(*_matching(table, where)))
