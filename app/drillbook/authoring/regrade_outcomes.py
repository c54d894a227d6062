"""What an item's current revision makes of past attempts. Nothing here touches the database."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal, NamedTuple, cast

from drillbook.activities.quiz_answers import final_grade
from drillbook.attempts.answering import entry, review_of
from drillbook.attempts.views import GRADES, Shown
from drillbook.content import Graded, Item, Variant, combine, redraw
from drillbook.content.variants.regrading import Retyped, carried, wording
from drillbook.content.variants.scoring import grade_parts
from drillbook.contracts.regrading import Change, RegradeOptions, Verdict
from drillbook.contracts.study import Responses
from drillbook.errors import BadInput
from drillbook.grading import Grade
from drillbook.store.attempts import Answer, Attempt
from drillbook.store.catalogue import Catalogue, parsed
from drillbook.store.people import Member

Outcome = Literal["changed", "spared", "ungradable", "refreshed", "unchanged", "rekeyed", "open"]

_FROM_THE_GRADE = ("score", "guess", "shown", "probed")
_ROUNDING = 1e-9


class Case(NamedTuple):
    attempt: Attempt
    log: list[Answer]
    member: Member
    learner: str
    in_quiz: bool


class Finding(NamedTuple):
    attempt: int
    member: int
    state: tuple[int, int]
    """The attempt's revision and the length of its log, which must still hold when it is stored."""
    outcome: Outcome
    change: Change | None = None
    reworded: bool = False
    retyped: bool = False
    entry: Answer | None = None
    """To add to the log."""
    review: dict[str, Any] | None = None
    """The new values for its review, if any differ."""
    variant: str | None = None
    """For an open attempt, what it shows with the new keys."""


class Judge(NamedTuple):
    text: str
    revision: int
    options: RegradeOptions
    now: float

    def findings(self, cases: list[Case]) -> list[Finding]:
        item = parsed(self.text)
        return [self._finding(item, case) for case in cases]

    def _finding(self, item: Item, case: Case) -> Finding:
        attempt, log = case.attempt, case.log
        found = Finding(attempt.id, case.member.id, (attempt.revision, len(log)), "unchanged")
        if log[-1].status == "void" if log else attempt.revision == self.revision:
            return found
        # Grading and logging do not look at the catalogue.
        shown = Shown(attempt, Variant.load(attempt.variant), log, cast("Catalogue", None))
        if not log:
            return self._open(item, shown.variant, found)
        try:
            return self._answered(item, case, shown, found)
        except BadInput as error:
            return self._ungradable(case, shown, error, found)

    def _open(self, item: Item, old: Variant, found: Finding) -> Finding:
        """It keeps its words, since they may be on the learner's screen."""
        try:
            new = redraw(item, old, self.options.same_question)
        except BadInput:
            return found._replace(outcome="open")
        parts = {part.id: part for part in new.parts}
        same_boxes = all(parts[part.id].key.public() == part.key.public() for part in old.parts)
        if not same_boxes or (wording(new) != wording(old) and not self.options.lower):
            return found._replace(outcome="open")
        rekeyed = [replace(parts[part.id], prompt=part.prompt) for part in old.parts]
        params = old.params | new.params
        variant = replace(old, params=params, parts=rekeyed, solution=new.solution)
        return found._replace(outcome="rekeyed", variant=variant.dump())

    def _answered(self, item: Item, case: Case, shown: Shown, found: Finding) -> Finding:
        last, standing = shown.log[-1], shown.keys
        responses, before = json.loads(last.responses), GRADES.validate_json(last.grades)
        keys = standing
        # With the same revision it is still graded again: it may have been given its new keys
        # while the old ones were grading it.
        if (last.revision or case.attempt.revision) != self.revision:
            keys = replace(redraw(item, shown.variant, self.options.same_question), data={})
            responses = _carried(shown, standing, keys)
        if shown.log[0].cause == "gave-up":
            graded = Graded("incorrect", 0.0, before)
        else:
            graded = _grade(item, keys, responses, case.in_quiz)
        if graded.parts == before and _marking(keys) == _marking(standing):
            return found

        found = found._replace(
            outcome="refreshed", reworded=wording(keys) != wording(shown.variant)
        )
        was, now = _verdict(last, before), _verdict(graded, graded.parts)
        if not self.options.lower and _falls(last, before, graded):
            return found._replace(outcome="spared", change=_change(case, shown, was, after=now))
        if was != now:
            found = found._replace(outcome="changed", change=_change(case, shown, was, after=now))
        if not self.options.apply:
            return found
        added = entry(shown, "regrade", json.dumps(responses), graded, self.now)._replace(
            revision=self.revision, variant=keys.dump(), due_at=last.due_at
        )
        old = review_of(case.member, shown, before)
        new = review_of(case.member, shown._replace(log=[*shown.log, added]), graded.parts)
        review = {name: getattr(new, name) for name in _FROM_THE_GRADE} if new != old else None
        return found._replace(entry=added, review=review)

    def _ungradable(self, case: Case, shown: Shown, error: BadInput, found: Finding) -> Finding:
        last = shown.log[-1]
        grades = GRADES.validate_json(last.grades)
        voided = entry(shown, "void", last.responses, Graded("incorrect", 0.0, grades), self.now)
        return found._replace(
            outcome="ungradable",
            change=_change(case, shown, _verdict(last, grades), reason=str(error)),
            retyped=isinstance(error, Retyped),
            entry=voided._replace(status="void") if self.options.void else None,
        )


def _carried(shown: Shown, standing: Variant, keys: Variant) -> Responses:
    """The answer as it was sent, with the marks that its free text has by now."""
    sent, marked = (json.loads(shown.log[n].responses) for n in (0, -1))
    written = {p.id: marked[p.id] for p in keys.parts if p.key.type == "rubric" and p.id in marked}
    return carried(sent, shown.variant, keys) | carried(written, standing, keys)


def _grade(item: Item, keys: Variant, responses: Responses, in_quiz: bool) -> Graded:
    if in_quiz:
        return final_grade(item, keys, responses)
    graded = combine(keys, grade_parts(item, keys, responses))
    if graded.status == "invalid":
        reason = next(iter(graded.parts.values())).feedback
        raise BadInput(f"The new revision would have asked for another try: {reason}")
    return graded


def _marking(keys: Variant) -> object:
    """All that a result shows of a variant, or rests on."""
    return keys.solution, {part.id: (part.weight, part.key) for part in keys.parts}


def _verdict(graded: Answer | Graded, grades: Mapping[str, Grade]) -> Verdict:
    shown = sorted({grade.misconception for grade in grades.values() if grade.misconception})
    return Verdict(status=graded.status, score=round(graded.score, 9), misconceptions=shown)


def _falls(last: Answer, before: Mapping[str, Grade], graded: Graded) -> bool:
    if graded.status == "pending":  # there is no total yet
        return any(grade.score < before[id].score - _ROUNDING for id, grade in graded.parts.items())
    return graded.score < last.score - _ROUNDING


def _change(case: Case, shown: Shown, before: Verdict, **rest: Any) -> Change:
    sent = json.loads(shown.log[0].responses)
    given = [part.key.show(sent[part.id]) for part in shown.variant.parts if part.id in sent]
    return Change(
        attempt=case.attempt.id,
        learner=case.learner,
        given="\n\n".join(given),
        before=before,
        **rest,
    )
