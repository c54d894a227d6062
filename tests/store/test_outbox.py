"""Messages leave once, in order, whatever their destination does."""

import asyncio

import pytest

from drillbook.accounts import delivery
from drillbook.accounts.service import Service
from drillbook.settings import Settings
from drillbook.store import Db, outbox
from drillbook.store.tables.outbox import outbox as table


class Post:
    def __init__(self, database, clock):
        self.database, self.clock = database, clock
        self.tried, self.failures = [], {}

    def add(self, key, payload, destination="there", **options):
        now = self.clock()
        self.database.run(outbox.add, "note", key, payload, now, destination=destination, **options)

    async def send(self, service, message):
        self.tried.append(message.payload)
        await asyncio.sleep(0)
        if message.payload in self.failures:
            raise self.failures[message.payload]

    def deliver(self, after=0, servers=1):
        """What was tried."""

        async def run():
            service = Service(self.database, Settings(), self.clock)
            senders = {"note": self.send}
            await asyncio.gather(*(delivery.deliver(service, senders) for _ in range(servers)))

        self.clock.advance(seconds=after)
        self.tried = []
        asyncio.run(run())
        return self.tried

    def take(self):
        return self.database.run(outbox.take, ["note"], [], self.clock())

    def states(self):
        return [(row.state, row.error) for row in self.database.run(Db.find, table)]


@pytest.fixture
def post(database, clock):
    return Post(database, clock)


def test_of_several_servers_one_sends_each_message_in_its_order(post):
    for number in range(12):
        post.add(f"key {number % 3}", number)
    tried = post.deliver(servers=3)
    for key in range(3):
        assert [number for number in tried if number % 3 == key] == list(range(key, 12, 3))


def test_a_failure_holds_up_its_own_key_and_waits_longer_each_time(post):
    post.add("a", 1), post.add("a", 2), post.add("b", 3)
    post.failures[1] = delivery.TryLater("Not now.")
    assert post.deliver() == [1, 3]
    assert [post.deliver(after=5) for _ in range(3)] == [[1], [], [1]]
    post.failures.clear()
    assert post.deliver(after=20) == [1, 2]


def test_retry_after_pauses_the_destination_alone(post):
    post.add("a", 1), post.add("b", 2), post.add("c", 3, "elsewhere")
    post.failures[1] = delivery.Unreachable("Slow down.", retry_after=300)
    assert post.deliver() == [1, 3]
    post.failures.clear()
    assert post.deliver(after=299) == []
    assert sorted(post.deliver(after=1)) == [1, 2]


def test_a_message_outlives_the_server_that_took_it(post):
    post.add("a", 1)
    post.take()
    assert post.deliver() == []
    assert post.deliver(after=outbox.LEASE) == [1]


def test_a_replacement_waits_for_the_message_on_its_way_which_is_not_tried_again(post):
    post.add("a", 1)
    taken = post.take()
    post.add("a", 2, replace=True), post.add("a", 3, replace=True)
    assert post.deliver() == []
    post.database.run(outbox.postpone, taken, "Not now.", post.clock(), pause=False)
    assert post.deliver() == [3]


def test_what_is_refused_or_too_late_fails_with_its_reason(post):
    post.add("a", 1), post.add("a", 2), post.add("b", 3, expires_at=post.clock() + 1)
    post.failures = {1: delivery.Refused("No such box."), 3: ValueError("a secret")}
    post.deliver()
    assert post.deliver(after=1000) == []
    assert post.states() == [
        ("failed", "No such box."),
        ("sent", ""),
        ("failed", "Something went wrong on our side."),
    ]
