"""What a learner is told of a saved answer, and what it scores once the paper has ended.

Practice asks for more digits only when the rounded value is right. A quiz answer can be changed
freely, so that would let anyone find the key by trial: here every remark rests on what is public.
"""

from typing import NamedTuple

from drillbook.attempts.lifecycle import drafted
from drillbook.content import Graded, Item, Variant, combine
from drillbook.content.variants.scoring import grade_parts
from drillbook.contracts.study import Responses
from drillbook.errors import BadInput
from drillbook.grading import Grade
from drillbook.grading.base import paragraphs
from drillbook.store.attempts import AttemptRow
from drillbook.workers import in_thread

_SHORT = 100
"""Characters of a draft that can be read without keeping the event loop from others."""
_BLANK = Grade(status="incorrect", feedback="This was not answered.")
_UNREADABLE = "This could not be marked, so it scores nothing."


def check_shapes(variant: Variant, responses: Responses) -> None:
    """Anything that a form can send is kept, readable or not. Marks for one's own text are not."""
    for part in variant.parts:
        response = responses.get(part.id)
        if response is not None and not isinstance(response, part.key.sent_as):
            raise BadInput(f"That is not a response to the {part.key.type} part {part.id!r}.")


class DraftCheck(NamedTuple):
    answered: bool
    problems: dict[str, str]
    cautions: dict[str, str]

    @property
    def ready(self) -> bool:
        return self.answered and not self.problems


_known: dict[int, DraftCheck] = {}
"""By a hash of the variant and the draft, so that handing in does not read every answer again."""
_MAX_KNOWN = 100_000


def known_remarks(attempt: AttemptRow) -> DraftCheck | None:
    """Those that take no time to give."""
    if attempt.draft is None:
        return DraftCheck(False, {}, {})
    return _known.get(hash((attempt.variant, attempt.draft)))


def remarks(attempt: AttemptRow) -> DraftCheck:
    """On the saved answer. It may be slow."""
    if known := known_remarks(attempt):
        return known
    variant, given = Variant.load(attempt.variant), drafted(attempt)
    problems, cautions = {}, {}
    for part in variant.parts:
        if part.id in given:
            if problem := part.key.problem(given[part.id]):
                problems[part.id] = problem
            elif caution := part.key.caution(given[part.id]):
                cautions[part.id] = caution
    if len(_known) >= _MAX_KNOWN:
        _known.clear()
    found = DraftCheck(len(given) == len(variant.parts), problems, cautions)
    _known[hash((attempt.variant, attempt.draft))] = found
    return found


def _is_quick(attempt: AttemptRow) -> bool:
    parts = Variant.load(attempt.variant).parts
    return len(attempt.draft or "") <= _SHORT and not any(part.key.slow for part in parts)


async def remarks_on(attempts: list[AttemptRow], *, exam: bool) -> list[DraftCheck]:
    """In a thread, unless at most one short answer is still to be read."""
    known = [known_remarks(attempt) for attempt in attempts]
    unread = [attempt for attempt, found in zip(attempts, known, strict=True) if not found]

    def complete() -> list[DraftCheck]:
        return [found or remarks(attempt) for attempt, found in zip(attempts, known, strict=True)]

    if len(unread) <= 1 and all(map(_is_quick, unread)):
        return complete()
    return await in_thread(complete, exam=exam)


def final_grade(item: Item, variant: Variant, responses: Responses) -> Graded:
    """A part that is blank or unreadable scores nothing, and costs the other parts nothing."""
    grades = grade_parts(item, variant, responses, final=True)
    for id, grade in grades.items():
        if id not in responses:
            grades[id] = _BLANK
        elif grade.status == "invalid":
            grades[id] = Grade(status="incorrect", feedback=paragraphs(_UNREADABLE, grade.feedback))
    return combine(variant, grades)
