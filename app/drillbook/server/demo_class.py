"""A simulated class, for the demo. Its learners study through the same use cases as real ones.

Each has an ability, each item a difficulty, and the chance of a right answer is logistic in their
difference. A wrong answer is one of the key's own samples, so it may show a misconception.
"""

import asyncio
import math
import random
from collections.abc import Iterable
from dataclasses import dataclass, field

from drillbook.accounts import Caller, access, enrolling, people
from drillbook.activities import grading, marking, papers, quizzes, tries
from drillbook.attempts import answering, assistance
from drillbook.authoring import publishing
from drillbook.content import Variant
from drillbook.contracts.accounts import Role
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import NewMarks, NewQuiz
from drillbook.contracts.study import Attempt, Responses, Result
from drillbook.grading import Key, Response
from drillbook.store import Database, Db, attempts
from drillbook.store.catalogue import Catalogue, touch
from drillbook.study import asking
from drillbook.study.queue import Pick

_DAY = 86_400
_MISKEYED_ID = "precision-miskeyed"
_MISKEYED = f"""\
id: {_MISKEYED_ID}
kind: exercise
topic: thresholds
title: The precision of a spam filter
params:
  tp: randint(30, 80)
  fp: randint(3, 12)
  fn: randint(15, 28)
prompt: |
  A filter flags <<tp>> spam messages and <<fp>> good ones, and lets <<fn>> spam messages
  through. What is its precision?
answer:
  type: number
  # Wrong on purpose: this is the recall. Change fn to fp, publish, and regrade.
  value: tp / (tp + fn)
solution: Precision is the share of flagged messages that are spam.
"""
_REPORTS = {
    "Learner 02": "I divided the flagged spam by all that was flagged. Is the key the recall?",
    "Learner 14": "The solution describes what I did, but I was marked wrong.",
}


@dataclass
class SimulatedLearner:
    database: Database
    course: str
    caller: Caller
    chance: random.Random
    ability: float
    practised: dict[str, int] = field(default_factory=dict)

    def later(self, seconds: float) -> Caller:
        self.caller = self.caller._replace(now=self.caller.now + seconds)
        return self.caller

    def knows(self, item: str) -> bool:
        difficulty = random.Random(item).gauss(0, 0.7) - 0.4 * self.practised.get(item, 0)
        return self.chance.random() < 1 / (1 + math.exp(difficulty - self.ability))

    async def respond(self, attempt: Attempt) -> Responses:
        stored = await self.database.peek(attempts.by_id, attempt.id)
        assert stored is not None
        variant, knows = Variant.load(stored.variant), self.knows(attempt.item)
        self.practised[attempt.item] = self.practised.get(attempt.item, 0) + 1
        if attempt.item == _MISKEYED_ID:  # the weak mix up precision and recall, as the key does
            tp, other = variant.params["tp"], variant.params["fp" if self.ability > 0 else "fn"]
            return {"answer": f"{tp} / ({tp} + {other})"}
        slip = None if knows else self.chance.choice(variant.parts)
        return {part.id: self.response(part.key, part is not slip) for part in variant.parts}

    def response(self, key: Key, right: bool) -> Response:
        reference = key.reference()
        if key.marked_by_person and isinstance(reference, dict):
            model = " ".join(str(reference["text"]).split())
            return model if right else model.partition(". ")[0]
        wrong = [] if right else [s for s in key.samples() if s.status in ("incorrect", "partial")]
        # The same learner prefers the same mistake.
        weights = [
            random.Random(f"{self.caller.id} {sample.misconception}").random() ** 2
            for sample in wrong
        ]
        return self.chance.choices(wrong, weights)[0].response if wrong else reference

    def marks(self, attempt: Attempt) -> dict[str, list[bool]]:
        parts = attempt.result.parts if attempt.result else {}
        return {
            id: [self.knows(attempt.item) for _ in part.points]
            for id, part in parts.items()
            if part.points
        }

    async def answer(self, attempt: Attempt) -> Result:
        caller = self.later(self.chance.lognormvariate(4.2, 0.5))
        result = await answering.answer(
            self.database, caller, attempt.id, await self.respond(attempt)
        )
        if result.status == "pending" and not attempt.assignment:
            marks = self.marks(attempt.model_copy(update={"result": result}))
            await self.database.write(answering.mark, caller, attempt.id, marks)
        elif result.status == "invalid":
            await self.database.write(answering.give_up, caller, attempt.id)
        return result

    async def study(self, topics: Iterable[str | None]) -> None:
        """A question from each of these topics. None leaves the choice to the schedule."""
        for topic in topics:
            asked = await asking.next_attempt(self.database, self.caller, self.course, True, topic)
            if asked.attempt:
                await self.answer(asked.attempt)

    async def meet_the_miskeyed_item(self) -> None:
        def choose(_db: Db, _member: object, course: Catalogue) -> Pick:
            return Pick(course.entry(_MISKEYED_ID), "It is new.", early=False)

        slot = attempts.PRACTICE
        if attempt := await asking.ask(self.database, self.caller, self.course, slot, choose):
            await self.answer(attempt)
            if message := _REPORTS.get(self.caller.name):
                await self.database.write(
                    assistance.report_problem, self.caller, attempt.id, message
                )

    async def do_homework(self, assignment: int, items: list[str]) -> None:
        """A miss gets a second try."""
        for item in items:
            for _ in range(2):
                opened = await tries.open_try(
                    self.database, self.caller, self.course, assignment, item
                )
                if (await self.answer(opened)).status in ("correct", "pending"):
                    break

    async def sit(self, quiz: int) -> None:
        await papers.start(self.database, self.caller, self.course, quiz)
        paper = await papers.get(self.database, self.caller, self.course, quiz)
        answers = {q.attempt.id: await self.respond(q.attempt) for q in paper.questions}
        caller = self.later(self.chance.uniform(400, 1100))
        await papers.save(self.database, caller, self.course, quiz, answers)
        await self.database.write(papers.hand_in, caller, self.course, quiz)


def enrol(db: Db, name: str, course_id: str, role: Role, now: float) -> Caller:
    id = people.create(db, name, now, owner=role == "instructor")
    enrolling.enrol(db, id, course_id, role, now)
    return Caller(id, name, "UTC", role == "instructor", now)


def add_miskeyed(db: Db, teacher: Caller, course_id: str) -> None:
    by = publishing.Signature("browser", teacher.id, teacher.now)
    columns = publishing.columns_of(_MISKEYED_ID, _MISKEYED)
    position = publishing.next_position(db, course_id)
    publishing.add_item(db, course_id, _MISKEYED_ID, _MISKEYED, by, position=position, **columns)
    touch(db, course_id)


async def hold_quiz(
    teacher: Caller, sitters: list[SimulatedLearner], title: str, topics: list[str], days: int
) -> int:
    """Sets four exercises and a written question from these topics, and has them sat."""
    database, course_id = sitters[0].database, sitters[0].course
    live = (await database.read(access.taught_course, teacher, course_id)).live
    pool = [entry for entry in live if entry.topic in topics]
    items = [entry.name for entry in pool if entry.kind == "exercise"][::3][:4]
    items += [entry.name for entry in pool if "blank-page" in entry.tags][:1]
    times = {"opens": moment(teacher.now), "closes": moment(teacher.now + days * _DAY - 3600)}
    new = NewQuiz(title=title, minutes=20, items=items, **times)
    quiz = (await quizzes.create(database, teacher, course_id, new)).id
    await asyncio.gather(*(learner.sit(quiz) for learner in sitters))
    await grading.catch_up(database, teacher, course_id)
    return quiz


async def mark_and_release(teacher: Caller, marker: SimulatedLearner, quiz: int) -> None:
    database, course_id = marker.database, marker.course
    while waiting := (await marking.queue(database, teacher, course_id)).first:
        for attempt in (answer.attempt for answer in waiting):
            marks = NewMarks(marks=marker.marks(attempt))
            await marking.change(database, teacher, course_id, attempt.id, marking.mark, marks)
    await grading.release(database, teacher, course_id, quiz)
