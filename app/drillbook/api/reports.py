"""Reports on a class and on its items."""

from drillbook.activities import grading
from drillbook.api.routing import Bearer, Id, InSection, Listing, Store, api_router
from drillbook.contracts import insight as wire
from drillbook.reports import analysis, overview

router = api_router("Insight")


@router.get("/courses/{course}/overview")
async def class_overview(
    caller: Bearer, database: Store, course: str, section: InSection = None
) -> wire.Overview:
    """Scores by topic, common misconceptions, flagged items, and who has stopped coming."""
    await grading.catch_up(database, caller, course)
    return await database.read(overview.overview, caller, course, section)


@router.get("/courses/{course}/learners")
async def learners_by_topic(
    caller: Bearer, database: Store, course: str, listing: Listing
) -> wire.LearnersByTopic:
    """Each learner's mean score in each topic, 50 learners at a time."""
    return await database.read(overview.learners_by_topic, caller, course, listing)


@router.get("/courses/{course}/analysis")
async def item_figures(
    caller: Bearer, database: Store, course: str, page: int = 1, section: InSection = None
) -> wire.ItemList:
    """Every item's difficulty, discrimination, time and flags, 50 at a time."""
    return await database.read(analysis.items, caller, course, page, section)


@router.get("/courses/{course}/analysis/{item}")
async def item_analysis(
    caller: Bearer, database: Store, course: str, item: str, section: InSection = None
) -> wire.ItemAnalysis:
    """One item's figures, options chosen, harder values, frequent wrong answers and reports."""
    return await database.read(analysis.item, caller, course, item, section)


@router.post("/courses/{course}/reports/{id}/resolve", status_code=204)
async def resolve_report(caller: Bearer, database: Store, course: str, id: Id) -> None:
    """Marks the report on this attempt as dealt with."""
    await database.write(analysis.resolve, caller, course, id)
