"""Limits on guessing a password or a join code, shared by all servers.

A try is counted before it is checked, so that parallel guesses gain nothing, and is given back
if it was right, so that a whole class can sign in from one address.
"""

import math
from collections.abc import Mapping

from drillbook.errors import Throttled
from drillbook.store import Db, people
from drillbook.store.tables.people import throttle

WINDOW = 15 * 60
FOR_NAME_AT_ADDRESS = 10
FOR_NAME = 100
FOR_ADDRESS = 2000

Limits = Mapping[str, int]


def on_guesses(name: str, address: str) -> Limits:
    """The tightest limit is per network address, so a stranger cannot easily lock anyone out."""
    return {
        f"both {address} {name}": FOR_NAME_AT_ADDRESS,
        f"name {name}": FOR_NAME,
        **on_address(address),
    }


def on_address(address: str) -> Limits:
    return {f"address {address}": FOR_ADDRESS}


def count(db: Db, limits: Limits, now: float) -> None:
    db.lock("throttle")
    people.forget_old_throttles(db, now)
    for key, limit in limits.items():
        row = db.get(throttle, key=key)
        # A window that ends further ahead was opened before the clock was set back.
        if row and row.until > now + 2 * WINDOW:
            row = None
        tries, until = (row.tries, row.until) if row else (0, now + WINDOW)
        if tries >= limit:
            wait = math.ceil(until - now)
            raise Throttled(f"Too many tries. Try again in {math.ceil(wait / 60)} min.", wait)
        db.upsert(throttle, key=key, tries=tries + 1, until=until)


def give_back(db: Db, limits: Limits) -> None:
    db.lock("throttle")
    for key in limits:
        if row := db.get(throttle, key=key):
            db.update(throttle, {"key": key}, tries=max(row.tries - 1, 0))
