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
from drillbook.attempts import schedule
from drillbook.authoring.regrade_outcomes import Case, Finding, Judge, Outcome
from drillbook.contracts.regrading import Change, Regrade, RegradeOptions
from drillbook.errors import Conflict
from drillbook.store import Database, Db, regrading
from drillbook.store.catalogue import Catalogue, Entry, source
from drillbook.store.people import member_by_id
from drillbook.store.tables.attempts import answer, attempt, review
from drillbook.store.tables.quizzes import quiz_question
from drillbook.workers import in_worker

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
        judge = Judge(source(db, item.id, item.revision), item.revision, options, caller.now)
        return _Run(database, caller, course_id, item, judge), regrading.attempt_ids(db, item.id)

    run, ids = await database.read(begin)
    batches = deque(pieces(ids, _BATCH))
    findings: list[Finding] = []

    async def lane() -> None:
        try:
            while batches:
                findings.extend(await run.settle(batches.popleft()))
        finally:
            batches.clear()  # after a failure, the other lanes stop too

    await asyncio.gather(*(lane() for _ in range(_LANES)))
    return await asyncio.to_thread(_report, run.item, options, findings)


def _check_current(item: Entry, revision: int) -> None:
    if item.revision != revision:
        raise Conflict(f"The item is now at revision {item.revision}. Look at the changes again.")


class _Run(NamedTuple):
    database: Database
    caller: Caller
    course_id: str
    item: Entry
    judge: Judge

    async def settle(self, ids: list[int]) -> list[Finding]:
        findings = await in_worker(self.judge.findings, await self.database.read(_cases, ids))
        if not self.judge.options.apply:
            return findings
        due = (finding for finding in findings if finding.entry or finding.variant)
        learners = [list(own) for _, own in groupby(due, lambda finding: finding.member)]
        overtaken: list[int] = []
        while learners:
            stored, late = await self.database.write(self.store, learners)
            learners = learners[stored:]
            overtaken += late
        done = [
            f._replace(entry=None, variant=None) for f in findings if f.attempt not in overtaken
        ]
        return done + await self.settle(overtaken) if overtaken else done

    def store(self, db: Db, learners: list[list[Finding]]) -> tuple[int, list[int]]:
        """Gives how many learners are done, and their attempts that have changed meanwhile."""
        end = time.perf_counter() + _WRITE_SECONDS
        course = access.taught_course(db, self.caller, self.course_id)
        _check_current(course.by_id[self.item.id], self.item.revision)
        done, overtaken = 0, []
        while done < len(learners) and (not done or time.perf_counter() < end):
            own = learners[done]
            late = [f.attempt for f in own if regrading.state(db, f.attempt) != f.state]
            self.store_one(db, course, [f for f in own if f.attempt not in late])
            overtaken += late
            done += 1
        return done, overtaken

    def store_one(self, db: Db, course: Catalogue, findings: list[Finding]) -> None:
        """An answer that is held or waits for marks has no review, and moves no schedule."""
        counted = set()
        for found in findings:
            if found.variant:
                changes = {"variant": found.variant, "revision": self.item.revision}
                db.update(attempt, {"id": found.attempt}, **changes)
            elif found.outcome == "ungradable":
                db.update(attempt, {"id": found.attempt}, slot=None)
                db.update(quiz_question, {"attempt_id": found.attempt}, unmarked=False)
                if db.delete(review, attempt_id=found.attempt):
                    counted.add(found.attempt)
            elif found.review and db.update(review, {"attempt_id": found.attempt}, **found.review):
                counted.add(found.attempt)
        due = None
        if counted:
            member = member_by_id(db, findings[0].member)
            due = schedule.repair(db, member, course, [self.item.id]).get(self.item.id)
        entries = [
            entry._replace(due_at=due)
            if entry.attempt_id in counted and entry.cause != "void"
            else entry
            for entry in (found.entry for found in findings)
            if entry
        ]
        db.insert_many(answer, [entry._asdict() for entry in entries])


def _cases(db: Db, ids: list[int]) -> list[Case]:
    rows, logs = regrading.attempts(db, ids), regrading.logs(db, ids)
    in_quizzes = regrading.in_quizzes(db, ids)
    members = {id: member_by_id(db, id) for id in {row.enrolment_id for row in rows}}
    names = regrading.names(db, list(members))
    return [
        Case(row, logs[row.id], members[id], names[id], row.id in in_quizzes)
        for row in rows
        for id in [row.enrolment_id]
    ]


def _report(item: Entry, options: RegradeOptions, findings: list[Finding]) -> Regrade:
    def listed(outcome: Outcome) -> list[Change]:
        changes = (found.change for found in findings if found.change and found.outcome == outcome)
        return sorted(changes, key=lambda change: (change.learner.casefold(), change.attempt))

    counts = Counter(found.outcome for found in findings)
    return Regrade(
        item=item.name,
        revision=item.revision,
        applied=options.apply,
        changes=listed("changed"),
        spared=listed("spared"),
        ungradable=listed("ungradable"),
        retyped=sum(found.retyped for found in findings),
        reworded=sum(found.reworded for found in findings),
        refreshed=counts["refreshed"],
        unchanged=counts["unchanged"],
        rekeyed=counts["rekeyed"],
        open=counts["open"],
    )
