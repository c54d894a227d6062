"""Sends the outbox's messages. Every server does this; a lease gives each message to one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from drillbook.accounts.service import Service
from drillbook.errors import DrillbookError
from drillbook.store import outbox
from drillbook.store.outbox import Message

Sender = Callable[[Service, Message], Awaitable[None]]
"""Returns once the message has been taken, or raises `Refused` or `TryLater`."""

TIMEOUT = outbox.LEASE / 2
"""A try is stopped well before another server may begin one."""
FIRST_WAIT, LONGEST_WAIT = 5, 900
LONGEST_RETRY_AFTER = 86_400
_PAUSE = 1

log = logging.getLogger("drillbook")


class Refused(DrillbookError):
    """A delivery failed for good. Pages show the message, so keep secrets out of it."""


class TryLater(DrillbookError):
    """Another try may work. `retry_after` is the wait in seconds, if the other side named one."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unreachable(TryLater):
    """The destination is down or busy, so its other messages wait too."""


async def keep_delivering(service: Service, senders: Mapping[str, Sender]) -> None:
    """Runs until it is cancelled."""
    while True:
        with suppress(DrillbookError):  # the database is away, which it has logged
            await deliver(service, senders)
        await asyncio.sleep(_PAUSE)


async def deliver(service: Service, senders: Mapping[str, Sender]) -> None:
    """Sends until nothing is due: one message at a time to each destination, so that one which
    hangs holds up no other."""
    database, kinds = service.database, list(senders)
    sending: dict[asyncio.Task[None], str] = {}
    try:
        while True:
            asked = kinds, list(sending.values()), service.clock()
            due = await database.peek(outbox.next_due, *asked)
            if due and (message := await database.write(outbox.take, *asked)):
                task = asyncio.create_task(_try(service, senders[message.kind], message))
                sending[task] = message.destination
            elif sending:
                done, _ = await asyncio.wait(sending, timeout=_PAUSE, return_when="FIRST_COMPLETED")
                for task in done:
                    del sending[task]
            else:
                return
    finally:
        for task in sending:
            task.cancel()


async def _try(service: Service, send: Sender, message: Message) -> None:
    failure = await _failure_of(service, send, message)
    database, now = service.database, service.clock()
    with suppress(DrillbookError):  # the lease will end, and the message be tried again
        if failure is None:
            await database.write(outbox.sent, message, now)
        elif isinstance(failure, Refused):
            await database.write(outbox.failed, message, str(failure), now)
        else:
            until = now + _wait(message.tries, failure.retry_after)
            pause = isinstance(failure, Unreachable)
            await database.write(outbox.postpone, message, str(failure), until, pause=pause)


async def _failure_of(
    service: Service, send: Sender, message: Message
) -> Refused | TryLater | None:
    try:
        async with asyncio.timeout(TIMEOUT):
            await send(service, message)
    except (Refused, TryLater) as failure:
        return failure
    except TimeoutError:
        return Unreachable("There was no reply in time.")
    except Exception as error:  # its text could quote the message, so only its class is logged
        log.warning("Sending %s %d failed: %s", message.kind, message.id, type(error).__name__)
        return TryLater("Something went wrong on our side.")
    return None


def _wait(tries: int, retry_after: float | None) -> float:
    backed_off = min(FIRST_WAIT * 2.0 ** min(tries - 1, 20), LONGEST_WAIT)
    return max(backed_off, min(retry_after or 0, LONGEST_RETRY_AFTER))
