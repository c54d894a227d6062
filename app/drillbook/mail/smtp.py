"""Puts a letter into the outbox, and hands it to the SMTP server."""

import re
import secrets
from collections.abc import Callable
from datetime import UTC, datetime
from email.utils import format_datetime, formataddr
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from drillbook.accounts import outbound
from drillbook.accounts.delivery import Refused, Sender, TryLater, Unreachable
from drillbook.accounts.service import Service
from drillbook.errors import NotFound
from drillbook.settings import Settings
from drillbook.store import Db, outbox
from drillbook.store.outbox import Message
from drillbook.workers import in_thread

TIMEOUT = 10
"""Seconds for each step of the conversation."""
_PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@[a-z0-9.-]+", re.ASCII | re.IGNORECASE)


class Letter(NamedTuple):
    to: str
    subject: str
    text: str
    unsubscribe: str = ""
    """The address that stops such letters."""


Writer = Callable[[Db, Message, str, float], Letter | None]
"""Given the site's address and the time. It runs just before each try, so that the outbox holds no
link's secret. None if there is no longer a reason to write."""


def check_available(service: Service) -> None:
    if not service.settings.smtp_url:
        raise NotFound("This server sends no mail. Its operator can set DRILLBOOK_SMTP_URL.")


def post(
    db: Db, kind: str, key: int, now: float, *, seconds: float, about: str = "", **options: Any
) -> None:
    """The letter is tried for so many `seconds`. `key` and `about` are for its writer.

    Each kind has a queue of its own, so that a class's invitations hold up no password reset.
    """
    payload = {"id": secrets.token_hex(16), "about": about}
    options |= {"destination": kind, "expires_at": now + seconds}
    outbox.add(db, kind, str(key), payload, now, **options)


def sender(write: Writer, *, makes_link: bool = True) -> Sender:
    async def send(service: Service, message: Message) -> None:
        settings, database = service.settings, service.database
        if not settings.smtp_url:
            raise TryLater("This server sends no mail.")
        run = database.write if makes_link else database.read
        if letter := await run(write, message, settings.address(), service.clock()):
            to = _envelope_address(letter.to)
            await in_thread(_hand_over, settings, to, _formatted(settings, message, letter, to))

    return send


def _envelope_address(address: str) -> str:
    local, _, domain = address.rpartition("@")
    try:
        plain = f"{local}@{domain.encode('idna').decode()}"
    except UnicodeError:
        plain = ""
    if not _ADDRESS.fullmatch(plain):
        raise Refused("Mail cannot be sent to this address.")
    return plain


def _formatted(settings: Settings, message: Message, letter: Letter, to: str) -> str:
    from email.header import Header
    from email.mime.text import MIMEText

    mail = MIMEText(letter.text, "plain", "utf-8")
    # Always encoded, so that a title which looks like an encoded word or a header stays text.
    mail["Subject"] = Header(" ".join(letter.subject.split()), "utf-8")  # type: ignore[assignment]
    mail["From"], mail["To"] = formataddr(("Drillbook", settings.sender)), to
    mail["Date"] = format_datetime(datetime.fromtimestamp(message.created_at, UTC))
    # The same on every try, so that a mailbox can drop a second copy.
    mail["Message-ID"] = f"<{message.payload['id']}@{settings.sender.rpartition('@')[2]}>"
    mail["Auto-Submitted"] = "auto-generated"
    if letter.unsubscribe:  # RFC 8058
        mail["List-Unsubscribe"] = f"<{letter.unsubscribe}>"
        mail["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return mail.as_string()


def _hand_over(settings: Settings, to: str, mail: str) -> None:
    import smtplib

    server = urlsplit(settings.smtp_url or "")
    where = server.hostname or "", server.port or _PORTS[server.scheme]
    try:
        with (
            smtplib.SMTP_SSL(*where, timeout=TIMEOUT, context=outbound.trust())
            if server.scheme == "smtps"
            else smtplib.SMTP(*where, timeout=TIMEOUT)
        ) as smtp:
            if server.scheme == "smtp":
                smtp.starttls(context=outbound.trust())
            if server.username:
                smtp.login(unquote(server.username), unquote(server.password or ""))
            smtp.sendmail(settings.sender, [to], mail)
    except smtplib.SMTPRecipientsRefused as error:
        raise _refusal(error.recipients[to][0], "the address") from None
    except smtplib.SMTPDataError as error:
        raise _refusal(error.smtp_code, "the letter") from None
    except OSError as error:  # smtplib's errors are among these
        raise Unreachable(
            f"The mail server cannot be used ({type(error).__name__}). The operator should check "
            "DRILLBOOK_SMTP_URL."
        ) from None


def _refusal(code: int, what: str) -> Refused | TryLater:
    """Codes from 500 are final, and those from 400 mean "not now"."""
    return (Refused if code >= 500 else TryLater)(f"The mail server refused {what} ({code}).")
