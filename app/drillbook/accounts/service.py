"""What the API and the pages share: the database, the settings, the clock and the rate limit."""

import math
import time
from collections.abc import Callable

from drillbook.accounts import credentials
from drillbook.accounts.access import Caller
from drillbook.errors import Throttled
from drillbook.settings import Settings
from drillbook.store import Database
from drillbook.workers import in_flight


class Service:
    def __init__(
        self, database: Database, settings: Settings, clock: Callable[[], float] = time.time
    ) -> None:
        self.database = database
        self.settings = settings
        self.clock = clock
        self.traffic = in_flight.Traffic(clock)
        self._minute = 0.0
        self._requests: dict[int, int] = {}

    async def identify(self, secret: str, kind: credentials.Kind) -> Caller:
        """Who holds this token or session. The request counts against their rate limit."""
        request = in_flight.current.get()
        now = request.arrived if request else self.clock()
        caller = await self.database.peek(credentials.identify, secret, kind, now)
        if request:
            request.account = caller.id
        self.charge(caller, 1)
        return caller

    def charge(self, caller: Caller, requests: int) -> None:
        limit = self.settings.rate_limit
        if not limit:
            return
        minute, second = divmod(self.clock(), 60)
        if minute != self._minute:  # a clock can also be set back
            self._minute, self._requests = minute, {}
        used = self._requests.get(caller.id, 0)
        if used >= limit:
            raise Throttled(f"The limit is {limit} requests a minute.", math.ceil(60 - second))
        self._requests[caller.id] = used + requests
