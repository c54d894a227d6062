"""Grading for other programs. Nothing here is stored."""

from drillbook.api.routing import Bearer, Running, Store, api_router
from drillbook.authoring.grading_api import bank, grading
from drillbook.contracts import grading as wire
from drillbook.grading import preview
from drillbook.grading.result import Reading
from drillbook.workers import in_thread
from drillbook.workers.in_flight import until_hang_up

router = api_router("Grading")

_REQUESTS_IN_ONE = 10
"""For the rate limit, this many requests of a batch count as one."""


@router.post("/grade")
async def grade(
    caller: Bearer, database: Store, body: wire.GradeRequest
) -> wire.ItemResult | wire.SpecGrade:
    """Grades responses against the answers in the request, or, for an instructor, a bank item."""
    return await until_hang_up(grading.grade(database, caller, body))


@router.post("/grade/batch")
async def grade_batch(caller: Bearer, service: Running, body: wire.Batch) -> wire.BatchResults:
    """Grades up to 10,000 requests. A bad one gets `{"status": "error"}`, and the rest go on."""
    service.charge(caller, len(body.requests) // _REQUESTS_IN_ONE)
    return await until_hang_up(grading.grade_batch(service.database, caller, body))


@router.post("/render")
async def render(caller: Bearer, database: Store, body: wire.RenderRequest) -> wire.Rendered:
    """For an instructor: the variant of a bank item that `/grade` grades by seed and revision."""
    return await until_hang_up(bank.render(database, caller, body))


@router.post("/render/text")
async def render_text(caller: Bearer, database: Store, body: wire.TextRequest) -> wire.RenderedText:
    """For an instructor: Markdown, such as a solution, as HTML for another site."""
    return await until_hang_up(database.read(bank.render_text, caller, body))


@router.post("/preview")
async def preview_input(caller: Bearer, body: wire.PreviewRequest) -> Reading:
    """Shows how typed maths would be read, without grading it."""
    return await until_hang_up(in_thread(preview, body.part, body.text))
