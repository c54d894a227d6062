"""Works out how an item's current revision would grade past attempts, without the database."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from drillbook.activities.quiz_answers import final_grade
from drillbook.attempts import grades, lifecycle, overrides
from drillbook.attempts.work import GRADES, Work
from drillbook.content import Graded, Item, Variant, combine, redraw
from drillbook.content.variants.regrading import Retyped, carried, wording
from drillbook.content.variants.scoring import grade_parts
from drillbook.contracts.regrading import Change, RegradeOptions, Verdict
from drillbook.contracts.study import Responses
from drillbook.errors import BadInput
from drillbook.grading import Grade
from drillbook.store.attempts import AttemptRow, Cause, LogEntry
from drillbook.store.catalogue import parsed
from drillbook.store.people import Member

Outcome = Literal[
    "changed", "spared", "ungradable", "refreshed", "unchanged", "overridden", "rekeyed", "open"
]

_ROUNDING = 1e-9


class RegradeCase(NamedTuple):
    attempt: AttemptRow
    log: list[LogEntry]
    member: Member
    learner: str


class Effect(NamedTuple):
    """What the regrade does to one attempt."""

    attempt: AttemptRow
    """As it was read, without its variant and draft."""
    outcome: Outcome
    change: Change | None = None
    reworded: bool = False
    retyped: bool = False
    falls: bool = False
    grade: grades.NewGrade | None = None
    variant: str | None = None
    """For an open attempt, what it shows with the new keys."""


class Judge(NamedTuple):
    text: str
    revision: int
    options: RegradeOptions
    now: float
    author_id: int

    def effects(self, cases: list[RegradeCase]) -> list[Effect]:
        item = parsed(self.text)
        return [self._effect(item, case) for case in cases]

    def _effect(self, item: Item, case: RegradeCase) -> Effect:
        attempt, log = case.attempt, case.log
        found = Effect(attempt._replace(variant="", draft=None), "unchanged")
        if attempt.state == "void" or (not attempt.answered and attempt.revision == self.revision):
            return found
        work = Work(attempt, Variant.load(attempt.variant), log)
        if not attempt.answered:
            return self._open(item, work.variant, found)
        overridden = overrides.in_force(log, "override") is not None
        try:
            found = self._answered(item, case, work, found)
        except BadInput as error:
            if not overridden:
                return self._ungradable(case, work, error, found)
        # The grade beneath an override is kept up to date, in case the override is withdrawn.
        return found._replace(outcome="overridden", falls=False) if overridden else found

    def _open(self, item: Item, old: Variant, found: Effect) -> Effect:
        """Rekeys an open attempt. Its prompt stays, since it may be on the learner's screen."""
        try:
            new = redraw(item, old, self.options.same_question)
        except BadInput:
            return found._replace(outcome="open")
        variant = lifecycle.with_keys(old, new)
        if not variant:
            return found._replace(outcome="open")
        reworded = wording(new) != wording(old)
        return found._replace(outcome="rekeyed", reworded=reworded, variant=variant.dump())

    def _answered(self, item: Item, case: RegradeCase, work: Work, found: Effect) -> Effect:
        last, in_force = work.log[-1], work.keys
        responses, before = json.loads(last.responses), GRADES.validate_json(last.grades)
        keys = in_force
        # With the same revision it is still graded again, since the grader may have improved.
        if (last.revision or case.attempt.revision) != self.revision:
            keys = _new_keys(self.text, case.attempt.variant, self.options.same_question)
            responses = _carried(work, in_force, keys)
        if work.current[0].cause == "gave-up":
            graded = Graded("incorrect", 0.0, before)
        else:
            graded = _grade(item, keys, responses, case.attempt.assessed)
        if graded.parts == before and (keys is in_force or _marking(keys) == _marking(in_force)):
            return found

        old = overrides.underlying(work) if overrides.in_force(work.log, "override") else last
        reworded, falls = wording(keys) != wording(work.variant), _falls(old, before, graded)
        found = found._replace(outcome="refreshed", reworded=reworded, falls=falls)
        was, now = _verdict(old, before), _verdict(graded, graded.parts)
        if falls and not self.options.lower:
            return found._replace(outcome="spared", change=_change(case, work, was, after=now))
        if was != now:
            found = found._replace(outcome="changed", change=_change(case, work, was, after=now))
        if not self.options.apply:
            return found
        regraded = self._prepare(case, work, "regrade", json.dumps(responses), graded, keys)
        return found._replace(grade=regraded._replace(attempt=found.attempt))

    def _prepare(
        self,
        case: RegradeCase,
        work: Work,
        cause: Cause,
        text: str,
        graded: Graded,
        keys: Variant | None,
    ) -> grades.NewGrade:
        by = (self.revision, keys) if keys else None
        return grades.prepare(
            case.member,
            work,
            cause,
            text,
            graded,
            self.now,
            author_id=self.author_id,
            regraded_by=by,
        )

    def _ungradable(self, case: RegradeCase, work: Work, error: BadInput, found: Effect) -> Effect:
        last = work.log[-1]
        before = GRADES.validate_json(last.grades)
        if self.options.void and self.options.apply:
            nothing = Graded("incorrect", 0.0, before)
            voided = self._prepare(case, work, "void", last.responses, nothing, None)
            found = found._replace(grade=voided._replace(attempt=found.attempt))
        return found._replace(
            outcome="ungradable",
            change=_change(case, work, _verdict(last, before), reason=str(error)),
            retyped=isinstance(error, Retyped),
        )


@lru_cache(maxsize=128)
def _new_keys(item_text: str, shown: str, same_question: bool) -> Variant:
    """Worked out once for a variant that many attempts share."""
    return replace(redraw(parsed(item_text), Variant.load(shown), same_question), data={})


def _carried(work: Work, in_force: Variant, keys: Variant) -> Responses:
    """The answer as it was sent, with the marks that its free text has by now."""
    sent, marked = (json.loads(work.current[n].responses) for n in (0, -1))
    written = {p.id: marked[p.id] for p in keys.parts if p.key.marked_by_person and p.id in marked}
    return carried(sent, work.variant, keys) | carried(written, in_force, keys)


def _grade(item: Item, keys: Variant, responses: Responses, assessed: bool) -> Graded:
    if assessed:
        return final_grade(item, keys, responses)
    graded = combine(keys, grade_parts(item, keys, responses))
    if graded.status == "invalid":
        reason = next(iter(graded.parts.values())).feedback
        raise BadInput(f"The new revision would have asked for another try: {reason}")
    return graded


def _marking(keys: Variant) -> object:
    """The parts of a variant that affect a grade or are shown with it, for comparing."""
    return keys.solution, {part.id: (part.weight, part.key) for part in keys.parts}


def _verdict(graded: LogEntry | Graded, parts: Mapping[str, Grade]) -> Verdict:
    shown = sorted({grade.misconception for grade in parts.values() if grade.misconception})
    return Verdict(status=graded.status, score=round(graded.score, 9), misconceptions=shown)


def _falls(last: LogEntry | Graded, before: Mapping[str, Grade], graded: Graded) -> bool:
    if graded.status == "pending":  # there is no total yet
        return any(grade.score < before[id].score - _ROUNDING for id, grade in graded.parts.items())
    return graded.score < last.score - _ROUNDING


def _change(case: RegradeCase, work: Work, before: Verdict, **rest: Any) -> Change:
    sent = json.loads(work.current[0].responses)
    given = [part.key.show(sent[part.id]) for part in work.variant.parts if part.id in sent]
    return Change(
        attempt=case.attempt.id,
        learner=case.learner,
        given="\n\n".join(given),
        before=before,
        **rest,
    )
