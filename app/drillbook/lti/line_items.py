"""Assignment and Grade Services: which of a platform's columns take which of ours.

We add one only when an instructor asks, since a second column for the same work would count twice.
"""

from typing import Any

from pydantic import Field, RootModel

from drillbook.accounts import Caller, access
from drillbook.accounts.service import Service
from drillbook.errors import Conflict, NotFound
from drillbook.lti import course_links, resources, services
from drillbook.lti.claims import LINE_ITEMS_SCOPE, Received, Text
from drillbook.lti.course_links import LINE_ITEMS, Linked
from drillbook.lti.resources import Resource
from drillbook.store import Db, outbox
from drillbook.store.tables.platforms import course_link, line_item

_ONE = "application/vnd.ims.lis.v2.lineitem+json"
_MANY = "application/vnd.ims.lis.v2.lineitemcontainer+json"


class _LineItem(Received):
    url: str = Field(validation_alias="id", max_length=2000)
    resource: Text = Field("", validation_alias="resourceId")


class _LineItemPage(RootModel[Any], defer_build=True):
    root: list[_LineItem]


def note(db: Db, course_id: str, column: str, url: str, now: float) -> None:
    """If this is news, every score is compared at once, and so sent."""
    known = db.get(line_item, course_id=course_id, url=url)
    if known is None:
        db.insert(line_item, course_id=course_id, column=column, url=url)
    elif known.column != column:
        db.update(line_item, {"id": known.id}, column=column)
    else:
        return
    db.update(course_link, {"course_id": course_id}, due_at=now)


def queue(db: Db, linked: Linked, now: float, wanted: str = "") -> None:
    """Has the platform's line items fetched, and one made for the column `wanted` if need be."""
    outbox.add(
        db,
        LINE_ITEMS,
        f"{linked.course_id} {wanted}",
        {"course": linked.course_id, "wanted": wanted},
        now,
        destination=services.destination(linked.platform),
        course_id=linked.course_id,
        replace=True,
    )


def ask_for(db: Db, caller: Caller, course_id: str, column: str) -> None:
    access.instructor(db, caller, course_id)
    linked = course_links.of_course(db, course_id)
    if not (linked and linked.link.line_items_url):
        raise Conflict("The platform does not let Drillbook add columns to its gradebook.")
    resource = resources.of_course(db, course_id, caller.now).get(column)
    if not (resource and resource.points):
        raise NotFound("The gradebook has no such column.")
    queue(db, linked, caller.now, column)


async def fetch(service: Service, message: outbox.Message) -> None:
    database, course_id = service.database, message.payload["course"]
    linked = await database.peek(course_links.of_course, course_id)
    if linked is None:
        return
    before = {row.url for row in await database.peek(Db.find, line_item, course_id=course_id)}
    where = service, linked.platform, LINE_ITEMS_SCOPE, linked.link.line_items_url
    listed = []
    async for reply in services.pages(*where, _MANY):
        listed += reply.parsed(_LineItemPage, "its gradebook's columns").root
    gone = before - {each.url for each in listed}
    lacking = await database.write(_take_in, linked, listed, gone, service.clock())
    if wanted := lacking.get(message.payload["wanted"]):
        reply = await services.call(*where, _ONE, wanted.line_item())
        made = reply.parsed(_LineItem, "a new column").model_copy(update={"resource": wanted.id})
        await database.write(_take_in, linked, [made], set(), service.clock())


def _take_in(
    db: Db, linked: Linked, listed: list[_LineItem], gone: set[str], now: float
) -> dict[str, Resource]:
    """Gives the resources that have no line item."""
    if not course_links.still_holds(db, linked):
        return {}
    course_id = linked.course_id
    ours = resources.of_course(db, course_id, now)
    for url in gone:
        db.delete(line_item, course_id=course_id, url=url)
    for each in listed:
        # A launch knows better, if an instructor has pointed its link at something else.
        known = db.get(line_item, course_id=course_id, url=each.url)
        if not known and (resource := resources.named(db, ours, each.resource)):
            note(db, course_id, resource.id, each.url, now)
    served = {row.column for row in db.find(line_item, course_id=course_id)}
    return {id: resource for id, resource in ours.items() if id not in served}
