"""What a server that sends mail offers."""

from pydantic import Field

from drillbook.contracts.base import Form, Model


class MailSettings(Model):
    address: str
    confirmed: bool
    """Only a confirmed address gets reminders, and links that reset the password."""
    reminder_hour: int | None
    """In your own time zone. None if reminders are off."""


class ReminderChange(Form):
    reminder_hour: int | None = Field(ge=0, le=23)


class UnsentInvitation(Model):
    name: str
    address: str
    failed: bool
    """Otherwise it is waiting, and will be tried again."""
    reason: str


class MailedInvitations(Model):
    to_invite: int
    """Members with an address who have not come in."""
    without_address: list[str]
    sent: int
    """In the last 30 days."""
    unsent: list[UnsentInvitation]
