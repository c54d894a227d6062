"""Where an account's mail may go, and when it wants a reminder."""

from sqlmodel import Field, SQLModel

from drillbook.store.tables.columns import reference, table


class MailboxTable(SQLModel, table=True):
    """There is one only once the holder has confirmed an address."""

    __tablename__ = "mailbox"

    account_id: int = reference("account.id", key=True)
    address: str | None
    """It counts while it is the account's `email`."""
    unsubscribe: str = Field(unique=True)
    """The secret in a reminder's link. It can only turn reminders off, so it is kept as it is."""
    reminder_hour: int | None = None
    reminded_day: int = 0
    """The holder's last calendar day whose hour has come, as a date ordinal."""


mailbox = table(MailboxTable)
