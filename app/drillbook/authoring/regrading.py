"""Regrading an item's attempts by its current revision.

It goes a few learners at a time, so that the others go on studying. Each learner's grades and
schedule change together, so it can be cut off anywhere and run again.
"""

import asyncio
import time
from collections import Counter, deque
from itertools import groupby
from typing import NamedTuple

from drillbook.accounts import Caller, access
from drillbook.accounts.paging import pieces
from drillbook.activities import grading
from drillbook.attempts import grades, lifecycle
from drillbook.authoring.regrade_outcomes import Effect, Judge, Outcome, RegradeCase
from drillbook.contracts.regrading import Change, Regrade, RegradeOptions
from drillbook.errors import Conflict
from drillbook.store import Database, Db, regrading
from drillbook.store.catalogue import Entry, source
from drillbook.store.people import member_by_id, members_by_id
from drillbook.store.tables.people import enrolment
from drillbook.workers import in_thread, in_worker

_BATCH = 250
"""Attempts that are read and judged together."""
_LANES = 2
"""Batches under way, so that one is judged while another is stored."""
_WRITE_SECONDS = 0.01
"""A write takes on no further learner after this long."""


async def regrade(
    database: Database, caller: Caller, course_id: str, name: str, options: RegradeOptions
) -> Regrade:
    def begin(db: Db) -> tuple[_Run, list[int]]:
        item = access.taught_course(db, caller, course_id).entry(name)
        _check_current(item, options.revision or item.revision)
        text = source(db, item.id, item.revision)
        judge = Judge(text, item.revision, options, caller.now, caller.id)
        return _Run(database, caller, course_id, item, judge), regrading.attempt_ids(db, item.id)

    await grading.catch_up(database, caller, course_id)
    run, ids = await database.read(begin)
    batches = deque(pieces(ids, _BATCH))
    effects: list[Effect] = []

    async def lane() -> None:
        try:
            while batches:
                effects.extend(await run.settle(batches.popleft()))
        finally:
            batches.clear()  # after a failure, the other lanes stop too

    await asyncio.gather(*(lane() for _ in range(_LANES)))
    return await in_thread(_report, run.item, options, effects)


def _check_current(item: Entry, revision: int) -> None:
    if item.revision != revision:
        raise Conflict(f"The item is now at revision {item.revision}. Look at the changes again.")


class _Run(NamedTuple):
    database: Database
    caller: Caller
    course_id: str
    item: Entry
    judge: Judge

    async def settle(self, ids: list[int]) -> list[Effect]:
        effects = await in_worker(self.judge.effects, await self.database.read(_cases, ids))
        if not self.judge.options.apply:
            return effects
        due = (effect for effect in effects if effect.grade or effect.variant)
        learners = [
            list(own) for _, own in groupby(due, lambda effect: effect.attempt.enrolment_id)
        ]
        overtaken: list[int] = []
        while learners:
            stored, late = await self.database.write(self.store, learners)
            learners = learners[stored:]
            overtaken += late
        done = [
            e._replace(grade=None, variant=None) for e in effects if e.attempt.id not in overtaken
        ]
        return done + await self.settle(overtaken) if overtaken else done

    def store(self, db: Db, learners: list[list[Effect]]) -> tuple[int, list[int]]:
        """Gives how many learners are done, and their attempts that have changed meanwhile."""
        end = time.perf_counter() + _WRITE_SECONDS
        course = access.taught_course(db, self.caller, self.course_id)
        _check_current(course.by_id[self.item.id], self.item.revision)
        done, overtaken = 0, []
        while done < len(learners) and (not done or time.perf_counter() < end):
            overtaken += self.store_one(db, learners[done])
            done += 1
        return done, overtaken

    def store_one(self, db: Db, effects: list[Effect]) -> list[int]:
        """Stores one learner's, and gives the attempts that have changed since they were read."""
        stored = {
            effect.attempt.id
            for effect in effects
            if effect.variant
            and lifecycle.rekey(db, effect.attempt, self.item.revision, effect.variant)
        }
        member_id = effects[0].attempt.enrolment_id
        if db.get(enrolment, id=member_id):  # unless it was erased meanwhile
            new = [effect.grade for effect in effects if effect.grade]
            stored.update(grades.record(db, member_by_id(db, member_id), *new))
        return [effect.attempt.id for effect in effects if effect.attempt.id not in stored]


def _cases(db: Db, ids: list[int]) -> list[RegradeCase]:
    rows, logs = regrading.attempts(db, ids), regrading.logs(db, ids)
    members = members_by_id(db, list({row.enrolment_id for row in rows}))
    names = regrading.names(db, list(members))
    return [
        RegradeCase(row, logs[row.id], members[id], names[id])
        for row in rows
        for id in [row.enrolment_id]
    ]


def _report(item: Entry, options: RegradeOptions, effects: list[Effect]) -> Regrade:
    def listed(outcome: Outcome) -> list[Change]:
        changes = (found.change for found in effects if found.change and found.outcome == outcome)
        return sorted(changes, key=lambda change: (change.learner.casefold(), change.attempt))

    counts = Counter(found.outcome for found in effects)
    return Regrade(
        item=item.name,
        revision=item.revision,
        applied=options.apply,
        changes=listed("changed"),
        spared=listed("spared"),
        ungradable=listed("ungradable"),
        retyped=sum(found.retyped for found in effects),
        reworded=sum(found.reworded for found in effects),
        falling=sum(found.falls for found in effects),
        refreshed=counts["refreshed"],
        unchanged=counts["unchanged"],
        overridden=counts["overridden"],
        rekeyed=counts["rekeyed"],
        open=counts["open"],
    )
