"""Who people are at a sign-on provider or a learning platform."""

from sqlalchemy import Index, UniqueConstraint
from sqlmodel import SQLModel

from drillbook.store.tables.columns import double, reference, serial, table


class IdentityTable(SQLModel, table=True):
    __tablename__ = "identity"

    id: int = serial()
    issuer: str
    subject: str
    account_id: int = reference("account.id")
    created_at: float = double()
    used_at: float | None = double(optional=True)
    """The last sign-in. None for someone whom a platform has listed, and who has not come yet."""

    __table_args__ = (UniqueConstraint("issuer", "subject"), Index(None, "account_id"))


identity = table(IdentityTable)
