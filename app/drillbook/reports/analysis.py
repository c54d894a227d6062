"""How each item does: its figures, what learners answer, and what they report."""

import json
import math
import re
from collections import Counter, defaultdict
from contextlib import suppress
from typing import NamedTuple

from drillbook.accounts import Caller, access, sections
from drillbook.accounts.paging import paged
from drillbook.attempts.work import GRADES
from drillbook.content import Variant
from drillbook.contracts import insight as wire
from drillbook.contracts.base import moment
from drillbook.contracts.study import Responses
from drillbook.errors import BadInput, NotFound
from drillbook.grading import Grade, Key, Response
from drillbook.grading.base import Offer
from drillbook.reports import sample
from drillbook.stats import WrongResponse, harder_values, wrong_answer_patterns
from drillbook.store import Db, classroom
from drillbook.store.tables.attempts import report

MAX_EXAMINED = 1000
_MAX_CHARACTERS = 10_000_000
"""Of variants read for one report. A lab's data makes each of its variants large."""
_AT_ONCE = 100
_MAX_OPTIONS = 20
_MAX_REPORTS = 50
_NUMERAL = re.compile(r"-?\d+(\.\d+)?")


class _Given(NamedTuple):
    learner: int
    score: float
    variant: Variant
    responses: Responses
    grades: dict[str, Grade]


class _Part(NamedTuple):
    of: _Given
    key: Key
    response: Response
    grade: Grade


def items(
    db: Db, caller: Caller, course_id: str, page: int = 1, section: int | None = None
) -> wire.ItemList:
    course = access.staffed_course(db, caller, course_id)
    taken = sample.take(db, sections.learners(db, course_id, section))
    on_page, position = paged(sample.findings(db, course_id, section, taken, course.live), page)
    listed = [finding.figures(course) for finding in on_page]
    return wire.ItemList(basis=taken.basis, items=listed, **position)


def item(
    db: Db, caller: Caller, course_id: str, name: str, section: int | None = None
) -> wire.ItemAnalysis:
    course = access.staffed_course(db, caller, course_id)
    entry = course.entry(name)
    taken = sample.take(db, sections.learners(db, course_id, section))
    latest = _latest(db, entry.id, section)
    parts = defaultdict(list)
    for given in latest:
        for part in given.variant.parts:
            if part.id in given.responses and part.id in given.grades:
                answer = given.responses[part.id], given.grades[part.id]
                parts[part.id].append(_Part(given, part.key, *answer))
    return wire.ItemAnalysis(
        basis=taken.basis,
        figures=sample.findings(db, course_id, section, taken, [entry])[0].figures(course),
        examined=len(latest),
        parts=[_part(id, answers) for id, answers in parts.items()],
        parameters=_parameters(latest),
        reports=[
            wire.Report(attempt=row.attempt_id, **row._asdict() | {"at": moment(row.at)})
            for row in classroom.reports(db, entry.id, section, _MAX_REPORTS)
        ],
    )


def _latest(db: Db, item_id: int, section: int | None) -> list[_Given]:
    found: list[_Given] = []
    before, characters = 2**63 - 1, 0
    while len(found) < MAX_EXAMINED and characters < _MAX_CHARACTERS:
        rows = classroom.answers_to(db, item_id, section, before, _AT_ONCE)
        for row in rows:
            responses, grades = json.loads(row.responses), GRADES.validate_json(row.grades)
            variant = Variant.load(row.keys)
            found.append(_Given(row.enrolment_id, row.score, variant, responses, grades))
            before, characters = row.id, characters + len(row.keys)
        if len(rows) < _AT_ONCE:
            break
    return found


def _parameters(latest: list[_Given]) -> dict[str, list[wire.Band]]:
    drawn = defaultdict(list)
    for given in latest:
        for name, value in given.variant.params.items():
            if isinstance(value, int | float | str) and value == value:
                drawn[name].append((value, given.score))
    return {
        name: [wire.Band(**band._asdict()) for band in bands]
        for name, pairs in drawn.items()
        if (bands := harder_values([v for v, _ in pairs], [score for _, score in pairs]))
    }


def _part(id: str, answers: list[_Part]) -> wire.PartAnalysis:
    slips = [_slip(answer) for answer in answers if _is_unexplained(answer)]
    return wire.PartAnalysis(
        id=id,
        options=_options(answers),
        unexplained=len(slips),
        frequent=[wire.WrongAnswer(**found._asdict()) for found in wrong_answer_patterns(slips)],
    )


def _is_unexplained(answer: _Part) -> bool:
    _, key, _, grade = answer
    if grade.status != "incorrect" or key.marked_by_person or key.offers(key.reference()):
        return False
    told = any(trap.feedback and trap.feedback in grade.feedback for trap in key.mistakes())
    return not (grade.misconception or told)


def _slip(answer: _Part) -> WrongResponse:
    given, key, response, _ = answer
    params = {n: v for n, v in given.variant.params.items() if type(v) in (int, float)}
    numbers = key.value_of(response), key.expected()
    value, right = (float(n) if isinstance(n, int | float) else math.nan for n in numbers)
    return WrongResponse(given.learner, key.show(response), value, right, params)


def _options(answers: list[_Part]) -> list[wire.OptionCount]:
    """Where options hold drawn numbers, those that differ in nothing else are counted together."""
    offers: list[Offer] = []
    for _, key, response, _ in answers:
        with suppress(BadInput):  # a quiz keeps an answer that could not be read
            offers += key.offers(response)
    varies = len({offer.text for offer in offers}) > _MAX_OPTIONS
    groups = defaultdict(list)
    for offer in offers:
        shape = (_NUMERAL.sub("#", offer.text), offer.misconception, offer.correct)
        groups[offer.name or (shape if varies else offer.text)].append(offer)
    counts = [_count(group) for group in groups.values()]
    return sorted(counts, key=lambda count: -count.chosen)[:_MAX_OPTIONS]


def _count(offers: list[Offer]) -> wire.OptionCount:
    return wire.OptionCount(
        text=Counter(offer.text for offer in offers).most_common(1)[0][0],
        misconception=next((offer.misconception for offer in offers if not offer.correct), None),
        shown=len(offers),
        right=sum(offer.correct for offer in offers),
        chosen=sum(offer.chosen for offer in offers),
    )


def resolve(db: Db, caller: Caller, course_id: str, attempt_id: int) -> str:
    """Marks a learner's report as dealt with, and gives its item's name."""
    course = access.taught_course(db, caller, course_id)
    sent = db.get(report, attempt_id=attempt_id)
    if sent is None or sent.item_id not in course.by_id:
        raise NotFound("The course has no such report.")
    db.update(report, {"attempt_id": attempt_id}, resolved=True)
    return course.by_id[sent.item_id].name
