"""Maps each kind of letter to the function that sends it."""

from drillbook.mail import invitations, recovery, reminders
from drillbook.mail.smtp import sender

SENDERS = {
    invitations.KIND: sender(invitations.write),
    recovery.CONFIRMATION: sender(recovery.write_confirmation),
    recovery.RESET: sender(recovery.write_reset),
    reminders.KIND: sender(reminders.write, makes_link=False),
}
