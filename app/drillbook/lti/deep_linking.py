"""Deep Linking: an instructor chooses what the platform's course links to."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from drillbook.accounts import Caller, access
from drillbook.accounts.service import Service
from drillbook.errors import BadInput, Conflict
from drillbook.lti import arrival, course_links, launches, resources, signing
from drillbook.lti.claims import CORE, DEEP_LINKING, RESOURCE_PARAMETER, DeepLinking
from drillbook.lti.launches import Launch
from drillbook.lti.resources import Resource
from drillbook.store import Db
from drillbook.store.tables.platforms import course_link

_MOODLE_MOST = 100
_SAVED_WITHIN = 120
"""Seconds after which to look for the line items that the platform has made."""


class Answer(NamedTuple):
    """The signed Deep Linking response, which the browser posts to the platform."""

    address: str
    token: str


def choices(db: Db, caller: Caller, course_id: str, launched: Launch) -> dict[str, Resource]:
    """Each with the points that its column will have on the platform, which scales our scores."""
    access.instructor(db, caller, course_id)
    found = resources.of_course(db, course_id, caller.now)
    if launched.claims.product != "moodle":
        return found
    return {id: _for_moodle(resource) for id, resource in found.items()}


def _for_moodle(resource: Resource) -> Resource:
    """Given a fraction, or more than its usual limit, Moodle makes a column that shows no marks."""
    if not resource.points:
        return resource
    return resource._replace(points=min(max(round(resource.points), 1), _MOODLE_MOST))


async def answer(
    service: Service, caller: Caller, id: str, secret: str, chosen: Sequence[str], site: str
) -> Answer:
    """With nothing chosen, it tells the platform that the instructor gave up."""
    launched, asked, picked = await service.database.write(_choose, caller, id, secret, chosen)
    claims = {
        "iss": launched.platform.client_id,
        "aud": launched.platform.issuer,
        "nonce": secrets.token_hex(16),
        f"{CORE}deployment_id": launched.claims.deployment,
        f"{CORE}message_type": "LtiDeepLinkingResponse",
        f"{CORE}version": "1.3.0",
        f"{DEEP_LINKING}content_items": [_content_item(each, asked, site) for each in picked],
    }
    if asked.data is not None:
        claims[f"{DEEP_LINKING}data"] = asked.data
    return Answer(asked.return_url, await signing.signed(service.database, claims, caller.now))


def _choose(
    db: Db, caller: Caller, id: str, secret: str, chosen: Sequence[str]
) -> tuple[Launch, DeepLinking, list[Resource]]:
    launched = arrival.own_launch(db, caller, id, secret)
    asked, course_id = launched.claims.deep_linking, course_links.course_of(db, launched)
    if asked is None or course_id is None:
        raise Conflict(f"The platform has not asked for links. {launches.AGAIN}")
    offered = choices(db, caller, course_id, launched)
    if not offered.keys() >= set(chosen):
        raise BadInput("Something that you chose is no longer in the course. Choose again.")
    if len(chosen) > 1 and not asked.accept_multiple:
        raise BadInput("The platform takes one link at a time here.")
    launches.finish(db, launched)
    db.update(course_link, {"course_id": course_id}, due_at=caller.now + _SAVED_WITHIN)
    return launched, asked, [each for each in offered.values() if each.id in chosen]


def _content_item(resource: Resource, asked: DeepLinking, site: str) -> dict[str, Any]:
    item: dict[str, Any] = {
        "type": "ltiResourceLink",
        "title": resource.title,
        "url": f"{site}/lti/launch",
        "custom": {RESOURCE_PARAMETER: resource.id},
    }
    if resource.points and asked.accept_lineitem is not False:
        item["lineItem"] = resource.line_item()
    return item
