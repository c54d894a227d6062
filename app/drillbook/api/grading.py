"""Grading for other programs. Nothing here is stored."""

import asyncio

from drillbook.api.routing import Bearer, Running, Store, api_router
from drillbook.authoring import bank
from drillbook.contracts import grading as wire
from drillbook.contracts.study import Result
from drillbook.grading import preview
from drillbook.grading.result import Grade, Reading

router = api_router("Grading")

_REQUESTS_IN_ONE = 10
"""For the rate limit, this many requests of a batch count as one."""


@router.post("/grade")
async def grade(
    caller: Bearer, database: Store, body: wire.SpecRequest | wire.ItemRequest
) -> Result | Grade:
    """Grades a response against the answer in the request, or, for an instructor, a bank item."""
    return await bank.grade(database, caller, body)


@router.post("/grade/batch")
async def grade_batch(caller: Bearer, service: Running, body: wire.Batch) -> wire.BatchResults:
    """Grades up to 10,000 requests. A bad one gets `{"status": "error"}`, and the rest go on."""
    service.charge(caller, len(body.requests) // _REQUESTS_IN_ONE)
    return await bank.grade_batch(service.database, caller, body)


@router.post("/render")
async def render(caller: Bearer, database: Store, body: wire.RenderRequest) -> wire.Rendered:
    """For an instructor: the variant of a bank item that `/grade` grades with the same seed."""
    return await bank.render(database, caller, body)


@router.post("/preview")
async def preview_input(caller: Bearer, body: wire.PreviewRequest) -> Reading:
    """Shows how typed maths would be read, without grading it."""
    return await asyncio.to_thread(preview, body.part, body.text)
