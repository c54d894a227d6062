"""The overview, learners by topic, and the analysis of items."""

from typing import Annotated

from fastapi import Query, Request, Response

from drillbook.activities import grading
from drillbook.contracts.insight import ItemFigures
from drillbook.markup import Plot, PlotAxis, PlotSeries
from drillbook.reports import analysis
from drillbook.reports import overview as insight
from drillbook.web.rendering import page
from drillbook.web.routing import Id, SignedIn, Store, page_router, see_other, url
from drillbook.web.teach.report_filters import InSection, Listing

router = page_router("/courses/{course_id}/teach")

_THIRDS = ("Weakest", "Middle", "Strongest")


def _by_strength(figures: ItemFigures) -> str:
    if not any(third.score for third in figures.thirds):
        return ""
    names = [f"{name} {t.learners}" for name, t in zip(_THIRDS, figures.thirds, strict=True)]
    bars = PlotSeries(type="bars", x=names, y=[round(100 * t.score) for t in figures.thirds])
    x, y = (
        PlotAxis(label="Learners, by how they do on other items"),
        PlotAxis(label="Mean score, %"),
    )
    return Plot(x=x, y=y, series=[bars]).markdown()


@router.get("")
async def overview(
    request: Request, caller: SignedIn, database: Store, course_id: str, section: InSection
) -> Response:
    await grading.catch_up(database, caller, course_id)
    found = await database.read(insight.overview, caller, course_id, section)
    return await page(request, "teach/overview.html", overview=found)


@router.get("/learners")
async def learners(
    request: Request, caller: SignedIn, database: Store, course_id: str, listing: Listing
) -> Response:
    table = await database.read(insight.learners_by_topic, caller, course_id, *listing)
    return await page(request, "teach/learners.html", table=table, search=listing.search)


@router.get("/analysis")
async def items(
    request: Request,
    caller: SignedIn,
    database: Store,
    course_id: str,
    section: InSection,
    number: Annotated[int, Query(alias="page")] = 1,
) -> Response:
    listed = await database.read(analysis.items, caller, course_id, number, section)
    return await page(request, "teach/analysis.html", listed=listed)


@router.get("/analysis/{item}")
async def item(
    request: Request,
    caller: SignedIn,
    database: Store,
    course_id: str,
    item: str,
    section: InSection,
) -> Response:
    found = await database.read(analysis.item, caller, course_id, item, section)
    plot = _by_strength(found.figures)
    return await page(request, "teach/item_analysis.html", analysis=found, plot=plot)


@router.post("/reports/{id}/resolve")
async def resolve(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    name = await database.write(analysis.resolve, caller, course_id, id)
    onward = url("courses", course_id, "teach", "analysis", name)
    return see_other(request, onward, "The report is marked as dealt with.")
