"""Invitations by mail, and the token's own address and reminder."""

from drillbook.client.transport import Transport, path
from drillbook.contracts.accounts import Confirmation
from drillbook.contracts.mail import MailedInvitations, MailSettings, ReminderChange


class Mail(Transport):
    def mail_settings(self) -> MailSettings:
        return self._call(MailSettings, "GET", "/me/mail")

    def set_reminder(self, hour: int | None) -> MailSettings:
        return self._call(MailSettings, "PUT", "/me/mail", ReminderChange(reminder_hour=hour))

    def confirm_address(self, password: str = "") -> None:
        self._send("POST", "/me/mail/confirmation", Confirmation(password=password))

    def mailed_invitations(self, course: str) -> MailedInvitations:
        return self._call(MailedInvitations, "GET", path("courses", course, "invitations", "mail"))

    def mail_invitations(self, course: str) -> MailedInvitations:
        return self._call(MailedInvitations, "POST", path("courses", course, "invitations", "mail"))
