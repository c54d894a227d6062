"""Every change to an attempt other than a grade. The caller holds the course's lock.

    open -> submitted -> waiting (for marks) -> graded -> void

Practice is graded as it is sent, and so skips `submitted`. While an attempt is held, `reopen` leads
back to `open`. `grades.record` makes the steps to `waiting`, `graded` and `void`.
"""

import json
from dataclasses import replace
from typing import Any

from drillbook.attempts.grades import state_after
from drillbook.attempts.work import load
from drillbook.content import Variant
from drillbook.contracts.study import Responses
from drillbook.errors import Conflict
from drillbook.store import Db
from drillbook.store.attempts import AttemptRow
from drillbook.store.catalogue import Entry
from drillbook.store.people import Member
from drillbook.store.tables.attempts import attempt as table


def open_attempt(
    db: Db,
    member: Member,
    item: Entry,
    variant: str,
    now: float,
    reason: str,
    pooled_id: int | None = None,
    **columns: Any,
) -> AttemptRow:
    """`variant` is as it was dumped, and is not stored again if it comes from a pool.

    `columns` may set any other column, such as `slot`, `early`, `held` or `assessed`.
    """
    columns |= {
        "enrolment_id": member.id,
        "item_id": item.id,
        "revision": item.revision,
        "reason": reason,
        "opened_at": now,
    }
    id = db.insert(table, **columns, variant="" if pooled_id else variant, pooled_id=pooled_id)
    return AttemptRow(id, member.course_id, **columns, variant=variant)


def _change(db: Db, attempt: AttemptRow, **values: Any) -> AttemptRow:
    """A change that a grade still being worked out must not overlook."""
    db.update(table, {"id": attempt.id}, version=attempt.version + 1, **values)
    return attempt._replace(version=attempt.version + 1, **values)


def store_draft(db: Db, attempt: AttemptRow, text: str) -> AttemptRow:
    if text == attempt.draft:
        return attempt
    if attempt.state != "open":
        raise Conflict("This attempt has already been answered.")
    db.update(table, {"id": attempt.id}, draft=text, draft_version=attempt.draft_version + 1)
    return attempt._replace(draft=text, draft_version=attempt.draft_version + 1)


def take_hint(db: Db, attempt: AttemptRow) -> AttemptRow:
    return _change(db, attempt, hints=attempt.hints + 1)


def see_example(db: Db, attempt: AttemptRow) -> AttemptRow:
    return _change(db, attempt, saw_example=True)


def vacate(db: Db, member_id: int, slot: str, **where: Any) -> None:
    """Takes the attempt in a slot out of the learner's way. It can still be answered."""
    db.update(table, {"enrolment_id": member_id, "slot": slot, **where}, slot=None)


def submit(db: Db, attempt: AttemptRow, now: float) -> AttemptRow:
    """Fixes an open attempt's draft, to be graded outside the lock.

    A reopened attempt whose answer and keys are unchanged gets back its grade, with any marks.
    """
    if attempt.state != "open":
        return attempt
    if attempt.submitted_at is not None and (work := load(db, attempt)).log:
        same_answer = json.loads(work.current[0].responses) == drafted(attempt)
        if same_answer and (work.log[-1].revision or attempt.revision) >= attempt.revision:
            return _change(db, attempt, state=state_after(work.log[-1]))
    return _change(db, attempt, state="submitted", submitted_at=now)


def drafted(attempt: AttemptRow) -> Responses:
    return filled(json.loads(attempt.draft or "{}"))


def filled(responses: Responses) -> Responses:
    """Without the parts that were left empty."""
    return {
        part: response
        for part, response in responses.items()
        if (response.strip() if isinstance(response, str) else response not in (None, [], {}))
    }


def reopen(db: Db, attempt: AttemptRow) -> AttemptRow:
    """Lets a held attempt's draft change again. Its log is kept, and a void attempt stays void."""
    if not attempt.held:
        raise Conflict("This result has been released, so the attempt cannot be reopened.")
    if attempt.state in ("open", "void"):
        return attempt
    work = load(db, attempt)
    if attempt.answered and work.log[-1].variant and (fitted := with_keys(work.variant, work.keys)):
        attempt = _change(db, attempt, variant=fitted.dump(), revision=work.log[-1].revision)
    return _change(db, attempt, state="open")


def with_keys(original: Variant, new: Variant) -> Variant | None:
    """The variant in the words that were shown, with the new keys, if those fit its inputs."""
    parts = {part.id: part for part in new.parts}
    for part in original.parts:
        views = (each.key.public() for each in (part, parts[part.id]))
        old, now = (view.model_dump(exclude={"asked"}) for view in views)
        if old != now:
            return None
    rekeyed = [replace(parts[part.id], prompt=part.prompt) for part in original.parts]
    return replace(
        original, params=original.params | new.params, parts=rekeyed, solution=new.solution
    )


def rekey(db: Db, attempt: AttemptRow, revision: int, variant: str) -> bool:
    """Gives an unanswered attempt another revision's keys, unless it has changed meanwhile."""
    where = {"id": attempt.id, "version": attempt.version}
    return bool(
        db.update(table, where, version=attempt.version + 1, revision=revision, variant=variant)
    )


def leave_assignment(db: Db, attempt_id: int) -> None:
    db.update(table, {"id": attempt_id}, assignment_id=None)


def discard(db: Db, attempt: AttemptRow) -> None:
    """Deletes a held attempt with its log. It has not counted, so no schedule changes."""
    db.delete(table, id=attempt.id, held=True)
