"""Grades requests in worker processes, where their time is bounded and accounts take turns."""

import asyncio
from typing import Any

from drillbook.accounts import Caller
from drillbook.authoring.grading_api import bank, requests
from drillbook.authoring.grading_api.requests import BankJob
from drillbook.contracts import grading as wire
from drillbook.errors import DrillbookError, TooSlow
from drillbook.store import Database, Db
from drillbook.workers import in_worker

REQUEST_SECONDS = 10
"""Processor time for one request, with all its traps and parts, and a new worker's imports."""
BATCH_SECONDS = 90
_TURN_SECONDS = 0.25
"""A batch gives its worker up this often."""
_TURN_REQUESTS = 500
_MIN_JOBS_TO_SPLIT = 20
"""From this many requests, a batch uses both of the workers that one account may have."""


async def grade(
    database: Database, caller: Caller, request: wire.GradeRequest
) -> wire.SpecGrade | wire.ItemResult:
    job: requests.Job
    if isinstance(request, wire.ItemRequest):
        job = BankJob(request, *await database.peek(bank.find, caller, request))
    else:
        job = request
    return await in_worker(requests.grade, job, seconds=REQUEST_SECONDS)


async def grade_batch(database: Database, caller: Caller, batch: wire.Batch) -> wire.BatchResults:
    """One bad request gets an error in its place, and the rest go on."""
    jobs: list[Any] = batch.requests
    if any(map(_names_an_item, jobs)):
        jobs = await database.read(_with_bank_items, caller, jobs)
    ways = 2 if len(jobs) >= _MIN_JOBS_TO_SPLIT else 1
    results = jobs.copy()

    # Slow requests tend to come in a run, so the workers take every other one rather than a half.
    async def grade_share(first: int) -> None:
        results[first::ways] = await _grade_in_turns(jobs[first::ways], BATCH_SECONDS / ways)

    await asyncio.gather(*map(grade_share, range(ways)))
    return wire.BatchResults.model_construct(results=results)


async def _grade_in_turns(jobs: list[Any], seconds: float) -> list[wire.Outcome]:
    outcomes: list[wire.Outcome] = []
    spent, at_once = 0.0, _TURN_REQUESTS
    while len(outcomes) < len(jobs) and spent < seconds:
        turn = jobs[len(outcomes) : len(outcomes) + at_once]
        try:
            graded, used = await in_worker(
                requests.grade_for, _TURN_SECONDS, turn, seconds=REQUEST_SECONDS
            )
        except TooSlow as error:
            # The turn's results are lost with its worker. One at a time finds the slow request.
            graded = [requests.refusal(turn[0], error)] if len(turn) == 1 else []
            used, at_once = REQUEST_SECONDS, _TURN_REQUESTS if graded else 1
        outcomes += graded
        spent += used
    reason = "Not graded: the batch has run out of time. Send this one again."
    for job in jobs[len(outcomes) :]:
        outcomes.append(job if isinstance(job, wire.Refusal) else requests.refusal(job, reason))
    return outcomes


def _names_an_item(request: object) -> bool:
    return isinstance(request, dict) and wire.kind_of(request) is wire.ItemRequest


def _with_bank_items(db: Db, caller: Caller, batch: list[Any]) -> list[Any]:
    """Each request for a bank item becomes a `BankJob` or a `Refusal`."""

    def job(request: Any) -> Any:
        try:
            asked = requests.parse(request)
            assert isinstance(asked, wire.ItemRequest)
            return BankJob(asked, *bank.find(db, caller, asked))
        except DrillbookError as error:
            return requests.refusal(request, error)

    return [job(request) if _names_an_item(request) else request for request in batch]
