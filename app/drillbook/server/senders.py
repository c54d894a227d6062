"""Who sends each kind of message in the outbox."""

from drillbook.accounts.delivery import Sender
from drillbook.lti import upkeep

SENDERS: dict[str, Sender] = {**upkeep.SENDERS}
