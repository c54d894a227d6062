"""How much one account's practice may add to the database in a day.

Like the limit on requests, it is counted in each server's memory, so a review pays no query for it.
Assessed work is not counted: an instructor has set how many attempts there are.
"""

import math

from drillbook.accounts import Caller
from drillbook.errors import Throttled
from drillbook.store import Db

MAX_DAILY = 20_000_000
"""Characters. A review of the bundled course takes about 5,000, and its largest lab 120,000."""
_ROW = 200
"""What a row and its index entries take beside their text."""
_DAY = 86_400


def charge(db: Db, caller: Caller, characters: int) -> None:
    """Counts what is about to be stored, or refuses it once the day's allowance is used up."""
    key, today = (charge, caller.id), caller.now // _DAY
    day, used = db.cache.get(key, (today, 0))
    if day != today:
        used = 0
    if used >= MAX_DAILY:
        raise Throttled(
            "Your account has stored all that it may in one day. Go on after midnight UTC.",
            math.ceil(_DAY - caller.now % _DAY),
        )
    db.cache[key] = today, used + _ROW + characters
