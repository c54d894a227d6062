"""Setting a quiz, and changing its times."""

import asyncio
import json
import random
from collections.abc import Container

from drillbook.accounts import Caller, access, classroom
from drillbook.activities.quiz_clock import described, item_ids
from drillbook.attempts import lifecycle
from drillbook.content import Variant, draw
from drillbook.contracts import quizzes as wire
from drillbook.errors import BadInput, Conflict, NotFound
from drillbook.store import Database, Db, quizzes
from drillbook.store.catalogue import Catalogue, Entry, parsed, source, touch
from drillbook.store.people import Member
from drillbook.store.quizzes import Quiz
from drillbook.store.tables import quizzes as tables
from drillbook.store.tables.courses import item
from drillbook.study.asking import new_seed

_DRAWS = 20


def find(db: Db, member: Member, quiz_id: int) -> Quiz:
    quiz = quizzes.by_id(db, member.course_id, quiz_id)
    if quiz is None:
        raise NotFound("The course has no such quiz.")
    return quiz


def taught_quiz(db: Db, caller: Caller, course_id: str, quiz_id: int) -> Quiz:
    return find(db, access.instructor(db, caller, course_id), quiz_id)


def _changeable(db: Db, caller: Caller, course_id: str, quiz_id: int) -> Quiz:
    quiz = taught_quiz(db, caller, course_id, quiz_id)
    if quiz.locked:
        raise Conflict("This quiz has been released, so it can no longer change.")
    return quiz


def fresh_variant(text: str, met: Container[str] = ()) -> Variant:
    """A variant whose `wording` is not among those met, if the item has one."""
    variant, failure = None, None
    for _ in range(_DRAWS):
        try:
            variant = draw(parsed(text), new_seed())
        except BadInput as error:
            failure = error
            continue
        if wording(variant) not in met:
            break
    if variant is None:
        raise BadInput(f"The item {parsed(text).id} cannot be drawn: {failure}")
    return variant


def wording(variant: Variant) -> str:
    parts = (part.prompt for part in variant.parts)
    return "\n".join([variant.prompt, *parts, *variant.data.values()])


async def create(
    database: Database, caller: Caller, course_id: str, new: wire.NewQuiz
) -> wire.Quiz:
    def choose(db: Db) -> dict[int, str]:
        chosen = _chosen(access.taught_course(db, caller, course_id), new)
        return {entry.id: source(db, entry.id, entry.revision) for entry in chosen}

    def store(db: Db) -> wire.Quiz:
        member = access.instructor(db, caller, course_id)
        ids = json.dumps(list(texts))
        id = db.insert(tables.quiz, course_id=course_id, items=ids, **_columns(new))
        reserve(db, course_id, list(texts))
        return described(find(db, member, id), caller.now)

    texts = await database.read(choose)
    if new.closes.timestamp() <= caller.now:
        raise BadInput("The closing time has already passed.")
    for text in texts.values():  # a broken item is better found now than by the class
        await asyncio.to_thread(fresh_variant, text)
    return await database.write(store)


def _chosen(course: Catalogue, new: wire.NewQuiz) -> list[Entry]:
    live = {entry.name: entry for entry in course.live}
    if unknown := [name for name in new.items if name not in live]:
        raise BadInput(f"The course has no item {unknown[0][:100]!r}, or it is retired.")
    chosen = [live[name] for name in dict.fromkeys(new.items)]
    for topic, count in new.topics.items():
        if topic not in course.course.topics:
            raise BadInput(f"The course has no topic {topic[:100]!r}.")
        left = [entry for entry in course.live if entry.topic == topic and entry not in chosen]
        if count > len(left):
            title = course.course.topics[topic].title
            raise BadInput(f"Too few items in {title}: {count} asked for, {len(left)} left.")
        chosen += sorted(random.SystemRandom().sample(left, count), key=left.index)
    if not 0 < len(chosen) <= wire.MAX_QUESTIONS:
        raise BadInput(f"Choose from 1 to {wire.MAX_QUESTIONS} items for the quiz.")
    return chosen


def _columns(settings: wire.QuizSettings) -> dict[str, object]:
    return {
        "title": settings.title,
        "opens_at": settings.opens.timestamp(),
        "closes_at": settings.closes.timestamp(),
        "minutes": settings.minutes,
    }


def reserve(db: Db, course_id: str, items: list[int]) -> None:
    """Keeps each item out of practice from the opening of its first quiz that is not released."""
    pending = [
        (q.opens_at, item_ids(q)) for q in quizzes.of_course(db, course_id) if not q.released
    ]
    for id in items:
        start = min((opens for opens, ids in pending if id in ids), default=None)
        db.update(item, {"id": id}, reserved_from=start)
    touch(db, course_id)


def change(
    db: Db, caller: Caller, course_id: str, quiz_id: int, settings: wire.QuizSettings
) -> wire.Quiz:
    quiz = _changeable(db, caller, course_id, quiz_id)
    begun = any(paper.started_at for paper in quizzes.papers(db, quiz_id).values())
    if begun and settings.opens.timestamp() > max(caller.now, quiz.opens_at):
        raise Conflict("Someone has started this quiz, so it cannot open later.")
    db.update(tables.quiz, {"id": quiz_id}, **_columns(settings))
    reserve(db, course_id, item_ids(quiz))
    return described(taught_quiz(db, caller, course_id, quiz_id), caller.now)


def close(db: Db, caller: Caller, course_id: str, quiz_id: int) -> wire.Quiz:
    """Brings the closing time forward to now. Extra time runs on from there."""
    quiz = _changeable(db, caller, course_id, quiz_id)
    if caller.now < quiz.opens_at:
        raise Conflict("This quiz has not opened yet. Delete it, or change its times.")
    quiz = quiz._replace(closes_at=min(quiz.closes_at, caller.now))
    db.update(tables.quiz, {"id": quiz_id}, closes_at=quiz.closes_at)
    return described(quiz, caller.now)


def grant_time(
    db: Db, caller: Caller, course_id: str, quiz_id: int, member_id: int, minutes: int
) -> None:
    """It also lets someone whose time ran out go on, until their paper is graded."""
    _changeable(db, caller, course_id, quiz_id)
    person = classroom.taught_member(db, caller, course_id, member_id)
    if quizzes.paper_of(db, quiz_id, member_id).ended_at is not None:
        raise Conflict(f"The paper of {person.name} has already been graded.")
    db.upsert(tables.paper, quiz_id=quiz_id, enrolment_id=member_id, extra_minutes=minutes)


def delete(db: Db, caller: Caller, course_id: str, quiz_id: int) -> None:
    """Only while no learner's work would go with it."""
    quiz = _changeable(db, caller, course_id, quiz_id)
    for paper in quizzes.papers(db, quiz_id).values():
        starter = classroom.taught_member(db, caller, course_id, paper.enrolment_id)
        if paper.started_at and starter.role == "learner":
            raise Conflict("A learner has started this quiz. Close and release it instead.")
        for question in quizzes.questions(db, paper):
            lifecycle.discard(db, question)
    db.delete(tables.quiz, id=quiz_id)
    reserve(db, course_id, item_ids(quiz))
