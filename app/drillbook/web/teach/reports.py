"""The overview, learners by topic, and the analysis of items."""

from typing import Annotated

from fastapi import Query, Response

from drillbook.activities import grading
from drillbook.contracts.insight import ItemFigures
from drillbook.markup import Plot, PlotAxis, PlotSeries
from drillbook.reports import analysis
from drillbook.reports import overview as insight
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Id, page_router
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
async def overview(here: InCourse, section: InSection) -> Response:
    await here.call(grading.catch_up)
    found = await here.read(insight.overview, section)
    return await here.page("teach/overview.html", overview=found)


@router.get("/learners")
async def learners(here: InCourse, listing: Listing) -> Response:
    table = await here.read(insight.learners_by_topic, listing)
    return await here.page("teach/learners.html", table=table, search=listing.search)


@router.get("/analysis")
async def items(
    here: InCourse, section: InSection, number: Annotated[int, Query(alias="page")] = 1
) -> Response:
    listed = await here.read(analysis.items, number, section)
    return await here.page("teach/analysis.html", listed=listed)


@router.get("/analysis/{item}")
async def item(here: InCourse, item: str, section: InSection) -> Response:
    found = await here.read(analysis.item, item, section)
    plot = _by_strength(found.figures)
    return await here.page("teach/item_analysis.html", analysis=found, plot=plot)


@router.post("/reports/{id}/resolve")
async def resolve(here: InCourse, id: Id) -> Response:
    name = await here.write(analysis.resolve, id)
    onward = here.url("teach", "analysis", name)
    return here.see_other(onward, "The report is marked as dealt with.")
