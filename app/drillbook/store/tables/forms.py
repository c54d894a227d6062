"""The reply to each form, stored so that sending it again does nothing more."""

from sqlalchemy import BigInteger, Column, Index
from sqlmodel import Field, SQLModel

from drillbook.store.tables.columns import double, table


class FormReplyTable(SQLModel, table=True):
    __tablename__ = "form_reply"

    form: str = Field(primary_key=True)
    """A hash of the form's id and of the session that sent it."""
    sender: int = Field(sa_column=Column(BigInteger, nullable=False))
    """An account's id, or 0. It is no foreign key: deleting an account is a form too."""
    content: str
    """A keyed hash of the address and the fields."""
    at: float = double()
    reply: bytes | None = None
    """Encrypted, with a key that only the sender has. None while the work goes on."""

    __table_args__ = (Index(None, "sender", "at"), Index(None, "at"))


form_reply = table(FormReplyTable)
