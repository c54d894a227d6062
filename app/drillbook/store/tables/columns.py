"""The kinds of column in use.

Statements run on the driver's cursor, so a column holds only what both drivers pass as it is:
text, whole numbers, floats, booleans and bytes. Times are Unix seconds, and JSON is text.
"""

from typing import Any, cast

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, Table
from sqlmodel import Field, SQLModel

# Later migrations can only alter a constraint that has a name.
SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}

# SQLite numbers rows by itself only in a column declared INTEGER.
_ID = BigInteger().with_variant(Integer, "sqlite")


def serial() -> Any:
    """A primary key that the database numbers."""
    return Field(sa_column=Column(_ID, primary_key=True))


def reference(target: str, *, key: bool = False, optional: bool = False) -> Any:
    """A row's `serial` id. The row goes with its target, or, if optional, forgets it."""
    foreign = ForeignKey(target, ondelete="SET NULL" if optional else "CASCADE")
    return Field(sa_column=Column(_ID, foreign, primary_key=key, nullable=optional))


def loose_reference() -> Any:
    """An optional id without a foreign key, which SQLite could add only by copying the table."""
    return Field(sa_column=Column(_ID, nullable=True))


def double(*, optional: bool = False) -> Any:
    """A time or another 64-bit float."""
    return Field(sa_column=Column(Double, nullable=optional))


def table(model: type[SQLModel]) -> Table:
    """The model's Core table, on which statements are built."""
    return cast(Table, cast(Any, model).__table__)
