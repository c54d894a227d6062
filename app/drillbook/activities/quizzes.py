"""Setting a quiz, and changing its times."""

import random
from collections.abc import Mapping

from drillbook.accounts import Caller, access, classroom
from drillbook.activities import drawing, questions, shut_topics, sittings, times
from drillbook.activities.policy import activity_state
from drillbook.attempts import lifecycle
from drillbook.contracts import quizzes as wire
from drillbook.contracts.activities import MAX_QUESTIONS, SetItem
from drillbook.contracts.base import moment
from drillbook.errors import BadInput, Conflict, some_of
from drillbook.store import Database, Db, activities
from drillbook.store.activities import ActivityRow
from drillbook.store.catalogue import Catalogue, touch
from drillbook.store.people import member_by_id
from drillbook.store.tables import activities as tables
from drillbook.workers import in_worker


def described(quiz: ActivityRow, now: float) -> wire.Quiz:
    return wire.Quiz(
        id=quiz.id,
        title=quiz.title,
        opens=moment(quiz.opens),
        closes=moment(quiz.closes),
        minutes=quiz.minutes,
        questions=len(quiz.item_ids),
        state=activity_state(quiz, now),
    )


def taught_quiz(db: Db, caller: Caller, course_id: str, quiz_id: int) -> ActivityRow:
    return sittings.find(db, access.instructor(db, caller, course_id), "quiz", quiz_id)


def staffed_quiz(db: Db, caller: Caller, course_id: str, quiz_id: int) -> ActivityRow:
    return sittings.find(db, access.staff(db, caller, course_id), "quiz", quiz_id)


def _changeable(db: Db, caller: Caller, course_id: str, quiz_id: int) -> ActivityRow:
    return _unreleased(taught_quiz(db, caller, course_id, quiz_id))


def _unreleased(quiz: ActivityRow) -> ActivityRow:
    if quiz.state != "set":
        raise Conflict("This quiz has been released, so it can no longer change.")
    return quiz


async def create(
    database: Database, caller: Caller, course_id: str, new: wire.NewQuiz
) -> wire.Quiz:
    def choose(db: Db) -> tuple[questions.Points, list[drawing.Order]]:
        course = access.taught_course(db, caller, course_id)
        points = _chosen(course, new)
        shut_topics.check_opening(course, "quiz", points, new.opens.timestamp(), caller.now)
        return points, drawing.orders(db, access.member(db, caller, course_id), [*points])

    def store(db: Db) -> wire.Quiz:
        access.instructor(db, caller, course_id)
        fixed = {"course_id": course_id, "kind": "quiz", "state": "set"}
        id = db.insert(tables.activity, **fixed, **questions.columns(points), **_columns(new))
        touch(db, course_id)
        return described(taught_quiz(db, caller, course_id, id), caller.now)

    points, orders = await database.read(choose)
    times.check_ahead(new.closes.timestamp(), caller.now, "closing time")
    await in_worker(drawing.draw_orders, orders)  # so that the class meets no broken item
    return await database.write(store)


def _chosen(course: Catalogue, new: wire.NewQuiz) -> questions.Points:
    """An item that is picked at random is worth one point."""
    points = questions.chosen(course, new.items)
    for topic, count in new.topics.items():
        if topic not in course.course.topics:
            raise BadInput(f"The course has no topic {topic[:100]!r}.")
        left = [
            entry.id for entry in course.live if entry.topic == topic and entry.id not in points
        ]
        if count > len(left):
            title = course.course.topics[topic].title
            raise BadInput(f"Too few items in {title}: {count} asked for, {len(left)} left.")
        picked = sorted(random.SystemRandom().sample(left, count), key=left.index)
        points |= dict.fromkeys(picked, 1.0)
    if not 0 < len(points) <= MAX_QUESTIONS:
        raise BadInput(f"Choose from 1 to {MAX_QUESTIONS} items for the quiz.")
    return points


def _columns(settings: wire.QuizSettings) -> dict[str, object]:
    return {
        "title": settings.title,
        "opens_at": settings.opens.timestamp(),
        "closes_at": settings.closes.timestamp(),
        "planned_closes_at": settings.closes.timestamp(),
        "minutes": settings.minutes,
    }


def change(
    db: Db, caller: Caller, course_id: str, quiz_id: int, settings: wire.QuizSettings
) -> wire.Quiz:
    """Later times let those whose time ran out go on."""
    quiz = _changeable(db, caller, course_id, quiz_id)
    begun = any(paper.started_at for paper in activities.sittings(db, activity_id=quiz_id))
    if begun and settings.opens.timestamp() > max(caller.now, quiz.opens):
        raise Conflict("Someone has started this quiz, so it cannot open later.")
    if (opens := settings.opens.timestamp()) != quiz.opens:
        course = access.taught_course(db, caller, course_id)
        shut_topics.check_opening(course, "quiz", quiz.item_ids, opens, caller.now)
    with sittings.changing(db, quiz, caller.now):
        db.update(tables.activity, {"id": quiz_id}, **_columns(settings))
    return described(taught_quiz(db, caller, course_id, quiz_id), caller.now)


def set_points(
    db: Db, caller: Caller, course_id: str, quiz_id: int, by_item: Mapping[str, float]
) -> list[SetItem]:
    """Before the release or after it. The marks are worked out again."""
    quiz = taught_quiz(db, caller, course_id, quiz_id)
    course, points = access.taught_course(db, caller, course_id), quiz.points_by_item
    ids = {course.by_id[id].name: id for id in points}
    if unknown := [name for name in by_item if name not in ids]:
        raise BadInput(f"The quiz has no question {unknown[0][:100]!r}.")
    points |= {ids[name]: item_points for name, item_points in by_item.items()}
    with sittings.changing(db, quiz, caller.now):
        db.update(tables.activity, {"id": quiz_id}, **questions.columns(points))
    questions.log_changes(db, caller, quiz)
    return questions.described(course, taught_quiz(db, caller, course_id, quiz_id))


def close(db: Db, caller: Caller, course_id: str, quiz_id: int) -> wire.Quiz:
    """Brings the closing time forward to now. Extra time runs on, and other dates stay."""
    quiz = _changeable(db, caller, course_id, quiz_id)
    if caller.now < quiz.opens:
        raise Conflict("This quiz has not opened yet. Delete it, or change its times.")
    quiz = quiz._replace(closes_at=min(quiz.closes, caller.now))
    db.update(tables.activity, {"id": quiz_id}, closes_at=quiz.closes_at)
    touch(db, course_id)
    return described(quiz, caller.now)


async def grant_time(
    database: Database, caller: Caller, course_id: str, quiz_id: int, minutes: Mapping[int, int]
) -> None:
    """By member. Someone who has handed in is refused, once the others have their time."""
    if names := await database.write(_grant_time, caller, course_id, quiz_id, minutes):
        raise Conflict(f"Already handed in, so given no extra time: {some_of(names)}.")


def _grant_time(
    db: Db, caller: Caller, course_id: str, quiz_id: int, minutes: Mapping[int, int]
) -> list[str]:
    quiz, handed_in = staffed_quiz(db, caller, course_id, quiz_id), []
    with sittings.changing(db, quiz, caller.now, minutes):
        for member_id, extra in minutes.items():
            person = classroom.find_member(db, course_id, member_id)
            paper = activities.latest_sitting(db, quiz_id, member_id)
            if not paper.deferred:
                _unreleased(quiz)
            if paper.state == "finished":
                handed_in.append(person.name)
            else:
                activities.update(db, paper, extra_minutes=extra)
    return handed_in


def delete(db: Db, caller: Caller, course_id: str, quiz_id: int) -> None:
    """Only while no learner's work would go with it."""
    _changeable(db, caller, course_id, quiz_id)
    for paper in activities.sittings(db, activity_id=quiz_id):
        if paper.started_at and member_by_id(db, paper.enrolment_id).role == "learner":
            raise Conflict("A learner has started this quiz. Close and release it instead.")
        for attempt in activities.attempts_of(db, paper.id):
            lifecycle.discard(db, attempt)
    db.delete(tables.activity, id=quiz_id)
    touch(db, course_id)
