"""Assignment and Grade Services: sends each learner's score, as they themselves may see it.

A message names only a line item and a member. The score is read when it is sent, so that a message
which has waited for days can carry neither an old mark nor one that is not released.
"""

import json
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from drillbook.accounts import access
from drillbook.accounts.delivery import Refused, TryLater
from drillbook.accounts.service import Service
from drillbook.contracts.gradebook import Cell
from drillbook.lti import course_links, services
from drillbook.lti.claims import SCORES_SCOPE
from drillbook.lti.course_links import SCORE, Linked
from drillbook.reports.gradebook.book import Book, as_released, visible_cell
from drillbook.store import Db, Row, classroom, outbox, platforms
from drillbook.store.tables.gradebook import score_change
from drillbook.store.tables.people import enrolment
from drillbook.store.tables.platforms import line_item, platform_member, sent_score

A_WRITE = 100
"""Scores that are queued in one transaction."""
NO_SCORE = {"activityProgress": "Initialized", "gradingProgress": "NotReady"}

_MEDIA_TYPE = "application/vnd.ims.lis.v1.score+json"
# Otherwise Canvas takes a regrade for a new submission, which may be late, or one too many.
_NO_SUBMISSION = {"https://canvas.instructure.com/lti/submission": {"new_submission": False}}
_CONFLICT_TRIES = 6
_LIKELY_CAUSES = {
    401: "Its administrator should check that Drillbook may send grades.",
    403: "Its administrator should check that Drillbook may send grades.",
    404: "Its column may have been deleted there.",
    409: "It holds a later mark, or the two servers' clocks differ.",
}
_OTHER_CAUSES = "They may not be a student there, or its assignment may not be published."


class _Owed(NamedTuple):
    linked: Linked
    item: Row
    subject: str
    score: dict[str, Any]
    timestamp: float


def _score(cell: Cell) -> dict[str, Any]:
    if cell.points is None or not cell.out_of:
        return NO_SCORE
    progress = {"not-due": "InProgress", "missing": "Initialized"}.get(cell.state, "Completed")
    return {
        "scoreGiven": round(cell.points, 5),
        "scoreMaximum": round(cell.out_of, 5),
        "activityProgress": progress,
        "gradingProgress": "PendingManual" if cell.state == "unmarked" else "FullyGraded",
    }


def _differs(score: dict[str, Any], sent: Row | None) -> bool:
    if sent is None:
        return score != NO_SCORE
    return sent.score is None or json.loads(sent.score) != score


def queue(db: Db, linked: Linked, owed: list[tuple[int, int]], now: float) -> None:
    """`owed` holds the ids of a line item and of a member."""
    for item_id, member_id in owed if course_links.still_holds(db, linked) else ():
        if db.get(enrolment, id=member_id):
            outbox.add(
                db,
                SCORE,
                f"{item_id} {member_id}",
                {"line_item": item_id},
                now,
                destination=services.destination(linked.platform),
                course_id=linked.course_id,
                enrolment_id=member_id,
                replace=True,
            )


def queue_changes(db: Db, course_id: str, now: float) -> None:
    """Moves some of the changes that the gradebook has noted into the outbox."""
    access.lock_course(db, course_id)
    linked = course_links.of_course(db, course_id)
    if linked is None:
        return
    items, owed = db.find(line_item, course_id=course_id), []
    for change in platforms.score_changes(db, course_id, A_WRITE):
        db.delete(score_change, enrolment_id=change.enrolment_id, column=change.column)
        if _subject(db, linked, change.enrolment_id):
            owed += [(i.id, change.enrolment_id) for i in items if i.column == change.column]
    queue(db, linked, owed, now)


def outdated(db: Db, linked: Linked, now: float) -> list[tuple[int, int]]:
    """Compares every score with what was sent. The clock alone changes some, at a due date."""
    course_id, book = linked.course_id, Book(db, linked.course_id, now)
    theirs = {row.id for row in platforms.members(db, course_id, linked.platform.issuer)}
    people = [person for person in classroom.learners(db, course_id) if person.id in theirs]
    found = []
    for item in db.find(line_item, course_id=course_id) if people else ():
        if column := book.column(item.column):
            sent = {row.enrolment_id: row for row in db.find(sent_score, line_item_id=item.id)}
            for person, (cell,) in zip(people, book.cells(people, [column]), strict=True):
                if _differs(_score(as_released(column, cell)), sent.get(person.id)):
                    found.append((item.id, person.id))
    return found


async def send(service: Service, message: outbox.Message) -> None:
    database = service.database
    owed = await database.read(_owed, message, service.clock())
    if owed is None:
        return
    # If the reply is lost, we must not go on believing that the platform holds the old score.
    await database.write(_note, owed, message, None)
    body = owed.score | _NO_SUBMISSION
    moment = datetime.fromtimestamp(owed.timestamp, UTC).isoformat(timespec="milliseconds")
    body |= {"userId": owed.subject, "timestamp": moment}
    parts = urlsplit(owed.item.url)
    address = parts._replace(path=f"{parts.path.rstrip('/')}/scores").geturl()
    reply = await services.call(
        service, owed.linked.platform, SCORES_SCOPE, address, _MEDIA_TYPE, body
    )
    if not 200 <= reply.status < 300:
        why = f"The platform answered {reply.status}. "
        why += _LIKELY_CAUSES.get(reply.status, _OTHER_CAUSES)
        soon = reply.status == 409 and message.tries < _CONFLICT_TRIES  # our clock catches up
        raise TryLater(why) if soon else Refused(why)
    await database.write(_note, owed, message, json.dumps(owed.score))


def _subject(db: Db, linked: Linked, member_id: int) -> str | None:
    """Of a learner who is in the course, and whom the platform knows."""
    known = db.get(platform_member, enrolment_id=member_id, issuer=linked.platform.issuer)
    learner = db.get(enrolment, id=member_id, course_id=linked.course_id, role="learner")
    return known.subject if known and learner and learner.active else None


def _owed(db: Db, message: outbox.Message, now: float) -> _Owed | None:
    item, member_id = db.get(line_item, id=message.payload["line_item"]), message.enrolment_id
    linked = course_links.of_course(db, item.course_id) if item else None
    if item is None or linked is None or member_id is None:
        return None
    subject = _subject(db, linked, member_id)
    cell = visible_cell(db, item.course_id, member_id, item.column, now)
    sent = db.get(sent_score, line_item_id=item.id, enrolment_id=member_id)
    if subject is None or cell is None or not _differs(_score(cell), sent):
        return None
    # A platform ignores a score that is no later than its last, and Moodle counts whole seconds.
    return _Owed(linked, item, subject, _score(cell), max(now, sent.at + 1) if sent else now)


def _note(db: Db, owed: _Owed, message: outbox.Message, score: str | None) -> None:
    access.lock_course(db, owed.linked.course_id)
    if db.get(line_item, id=owed.item.id) and db.get(enrolment, id=message.enrolment_id):
        ids = {"line_item_id": owed.item.id, "enrolment_id": message.enrolment_id}
        db.upsert(sent_score, score=score, at=owed.timestamp, **ids)
