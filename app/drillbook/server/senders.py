"""Maps each kind of message in the outbox to the function that sends it."""

from drillbook.accounts.delivery import Sender
from drillbook.lti import upkeep
from drillbook.mail import senders

SENDERS: dict[str, Sender] = {**upkeep.SENDERS, **senders.SENDERS}
