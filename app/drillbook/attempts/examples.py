"""Worked examples: on first meeting an item, another variant with its answers and solution."""

import asyncio
from functools import lru_cache

from drillbook.accounts import Caller
from drillbook.attempts import daily_quota, lifecycle
from drillbook.attempts.views import public_parts
from drillbook.attempts.work import Work, own_practice
from drillbook.content import Variant
from drillbook.content.variants import examples
from drillbook.contracts import study as wire
from drillbook.errors import Conflict
from drillbook.store import Database, Db
from drillbook.store.catalogue import Catalogue, parsed
from drillbook.store.people import Member
from drillbook.store.tables.lessons import worked_example
from drillbook.workers import in_thread

_NONE = "There is no worked example for this question."


class _Finding:
    """Whether an item has examples. Of those who meet it at once, only the first finds out."""

    def __init__(self) -> None:
        self.has_examples: bool | None = None
        self.turn = asyncio.Lock()


@lru_cache(maxsize=4096)
def _finding(_item_text: str) -> _Finding:
    return _Finding()


async def may_ask(database: Database, caller: Caller, attempt_id: int) -> bool:
    """Cheaper than `get`, since it does not choose one. Very rarely, `take` then finds none."""
    _, _, item_text = await database.peek(_read, caller, attempt_id)
    if item_text is None:
        return False
    finding = _finding(item_text)
    async with finding.turn:
        if finding.has_examples is None:
            finding.has_examples = bool(await in_thread(_candidates, item_text))
        return finding.has_examples


async def get(database: Database, caller: Caller, attempt_id: int) -> wire.ExampleOffer:
    """Whether there is one to take, and the example once it has been taken."""
    example, work, item_text = await database.peek(_read, caller, attempt_id)
    chosen = await in_thread(_choose, item_text, work.variant) if item_text else None
    return wire.ExampleOffer(offered=chosen is not None, example=example)


async def take(database: Database, caller: Caller, attempt_id: int) -> wire.Example:
    """Asking twice gives the same one."""
    example, work, item_text = await database.peek(_read, caller, attempt_id)
    if example:
        return example
    chosen = await in_thread(_choose, item_text, work.variant) if item_text else None
    if chosen is None:
        raise Conflict(_NONE)
    return await database.write(_store, caller, attempt_id, chosen)


def taken(db: Db, attempt_id: int) -> wire.Example | None:
    """For a reader who may see the attempt and its solution."""
    row = db.get(worked_example, attempt_id=attempt_id)
    return _as_example(Variant.load(row.variant)) if row else None


def _read(db: Db, caller: Caller, attempt_id: int) -> tuple[wire.Example | None, Work, str | None]:
    """The example that was taken, the attempt, and its item's YAML if one may still be."""
    member, course, work = own_practice(db, caller, attempt_id)
    attempt = work.attempt
    if attempt.saw_example:
        return taken(db, attempt_id), work, None
    practice = attempt.first_of and not (attempt.answered or attempt.assessed)
    if not practice or _is_set(course, member, attempt.item_id, caller.now):
        return None, work, None
    return None, work, course.source(db, attempt.item_id, attempt.revision)


def _is_set(course: Catalogue, member: Member, item_id: int, now: float) -> bool:
    """Whether an assignment asks the item just now. Unlike a quiz, it may leave it in practice."""
    asking = (each for each in course.timetable.activities.values() if item_id in each.item_ids)
    own = (course.timetable.for_member(each, member.id, member.section_id) for each in asking)
    return any(each.kind == "assignment" and each.opens <= now <= each.ends for each in own)


def _store(db: Db, caller: Caller, attempt_id: int, chosen: Variant) -> wire.Example:
    example, work, item_text = _read(db, caller, attempt_id)
    if example:
        return example
    if item_text is None:
        raise Conflict(_NONE)
    text = chosen.dump()
    daily_quota.charge(db, caller, len(text))
    db.insert(worked_example, attempt_id=attempt_id, variant=text)
    lifecycle.see_example(db, work.attempt)
    return _as_example(chosen)


@lru_cache(maxsize=256)
def _candidates(item_text: str) -> list[Variant]:
    return examples.candidates(parsed(item_text))


def _choose(item_text: str, own: Variant) -> Variant | None:
    return next(
        (each for each in _candidates(item_text) if not examples.gives_away(each, own)), None
    )


def _as_example(variant: Variant) -> wire.Example:
    return wire.Example(
        prompt=variant.prompt,
        parts=public_parts(variant),
        expected={part.id: part.key.show(part.key.reference()) for part in variant.parts},
        solution=variant.solution,
    )
