"""Who sends each kind of message in the outbox."""

from drillbook.accounts.delivery import Sender

SENDERS: dict[str, Sender] = {}
