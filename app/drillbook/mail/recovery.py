"""Confirming an address, and using it to reset a forgotten password."""

from drillbook.accounts import Caller, credentials, links, mailbox, passwords, throttle
from drillbook.accounts.names import name_key
from drillbook.errors import BadInput, NotFound
from drillbook.mail import smtp
from drillbook.store import Database, Db, mailboxes
from drillbook.store.outbox import Message
from drillbook.store.tables.outbox import outbox
from drillbook.store.tables.people import account, credential

CONFIRMATION, RESET = "confirmation", "reset"
LETTERS_A_WINDOW = 5
RESET_SECONDS = 3600
_BETWEEN_RESETS = 300


async def ask_to_confirm(database: Database, caller: Caller, password: str) -> str:
    """Gives the address. It will be a way into the account, so the password is asked again."""
    address: str = (await passwords.confirm(database, caller, password)).email
    if not address:
        raise BadInput("Give your email address first.")

    def post(db: Db) -> None:
        throttle.count(db, {f"confirm {caller.id}": LETTERS_A_WINDOW}, caller.now)
        # A reset of the password ends this mark, and with it a letter that has not gone yet.
        mark = credentials.digest(credentials.issue(db, caller.id, "confirm", caller.now, address))
        smtp.post(db, CONFIRMATION, caller.id, caller.now, seconds=86_400, about=mark)

    await database.write(post)
    return address


def write_confirmation(db: Db, message: Message, site: str, now: float) -> smtp.Letter | None:
    """It holds nothing that the asker wrote, since anyone can give a stranger's address."""
    asked = db.get(credential, digest=message.payload["about"])
    if asked is None:
        return None
    secret = credentials.issue(db, asked.account_id, "confirm", now, asked.label)
    text = (
        f"Someone gave this address for their account at {site}. If that was you, confirm it "
        f"within a day:\n\n{site}/confirm-address/{secret}\n\nIf not, ignore this letter.\n"
    )
    return smtp.Letter(asked.label, "Confirm your address for Drillbook", text)


def address_to_confirm(db: Db, secret: str, now: float) -> tuple[int, str]:
    row = db.get(credential, digest=credentials.digest(secret), kind="confirm")
    if not (row and now < row.expires_at and db.get(account, id=row.account_id, email=row.label)):
        raise NotFound("This link has expired or has been used. Ask for another under Settings.")
    return row.account_id, row.label


def confirm(db: Db, secret: str, now: float) -> None:
    account_id, address = address_to_confirm(db, secret, now)
    db.delete(credential, account_id=account_id, kind="confirm")
    mailbox.confirm(db, account_id, address)


def forgot(db: Db, name_or_address: str, client: str, now: float) -> None:
    """Neither its outcome nor its limits depend on whether there is such an account."""
    key = name_key(name_or_address)
    limits = {f"forgot {credentials.digest(key)}": LETTERS_A_WINDOW, **throttle.on_address(client)}
    throttle.count(db, limits, now)
    for row in mailboxes.named(db, key, name_or_address.strip()):
        earlier = db.find(outbox, kind=RESET, key=str(row.account_id))
        if not any(0 <= now - letter.created_at < _BETWEEN_RESETS for letter in earlier):
            smtp.post(db, RESET, row.account_id, now, seconds=RESET_SECONDS, replace=True)


def write_reset(db: Db, message: Message, site: str, now: float) -> smtp.Letter | None:
    """Earlier links are kept: anyone can ask for this, and must not end a link by it."""
    holder = mailboxes.of_account(db, int(message.key))
    if holder is None:
        return None
    secret = credentials.issue(db, holder.account_id, "link", now, holder.address)
    db.update(credential, {"digest": credentials.digest(secret)}, expires_at=now + RESET_SECONDS)
    text = (
        f"Hello {holder.name},\n\nTo choose a new password for the sign-in name {holder.username}, "
        f"open this link within an hour:\n\n{links.url(site, secret)}\n\n"
        "If you did not ask for this, ignore it. Your password stays as it is.\n"
    )
    return smtp.Letter(holder.address, "Your Drillbook password", text)
