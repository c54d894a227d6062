"""The marking queue, and the page on which one answer is marked, overridden or commented on."""

from fastapi import Response

from drillbook.accounts import Caller
from drillbook.activities import marking
from drillbook.activities.grading import catch_up
from drillbook.contracts.gradebook import Comment, Override
from drillbook.contracts.quizzes import NewMarks
from drillbook.contracts.study import Result
from drillbook.errors import BadInput, Conflict
from drillbook.store import Db
from drillbook.web.answers import marks
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Fields, Id, Posted, page_router, share, validated
from drillbook.web.teach.report_filters import InSection

router = page_router("/courses/{course_id}/teach")


@router.get("/marking")
async def queue(here: InCourse, section: InSection) -> Response:
    found = await here.call(marking.queue, section)
    first = next(iter(found.first), None)
    return await here.page("teach/marking.html", waiting=found.waiting, answer=first)


@router.get("/marking/{id}")
async def show_answer(here: InCourse, id: Id) -> Response:
    await here.call(catch_up)
    answer = await here.read(marking.get, id)
    return await here.page("teach/marking.html", answer=answer)


def _save(db: Db, caller: Caller, course_id: str, id: int, form: Posted) -> Result:
    """Stores what the marker changed, so that an old page undoes nothing that came since."""
    about = db, caller, course_id, id
    result = marking.get(*about).attempt.result
    assert result is not None
    given = validated(NewMarks, marks=marks(form, result), version=form.get("version"))
    score, reason, text = (form.get(name, "").strip() for name in ("score", "reason", "comment"))
    if any(map(any, given.marks.values())) or (given.marks and _means_no_points(form, result)):
        result = marking.mark(*about, given)
    if (score, reason) != (form.get("old_score", ""), form.get("old_reason", "")):
        if score:
            if not reason:
                raise BadInput("Give a reason for the override.")
            part = share(score, "The score is a percentage, from 0 to 100.")
            new = validated(Override, score=part, reason=reason, version=given.version)
            result = marking.override(*about, new)
        elif form.get("old_score"):
            result = marking.withdraw_override(*about, given.version)
        else:
            raise BadInput("Give a score with that reason, or clear the reason.")
    if text != form.get("old_comment", ""):
        result = marking.comment(*about, validated(Comment, text=text, version=given.version))
    return result


def _means_no_points(form: Posted, result: Result) -> bool:
    """Whether a form with no ticks gives zero. Sent with an override, it marks nothing."""
    unmarked = any(part.status == "pending" for part in result.parts.values())
    overriding = form.get("score", "").strip() or form.get("old_score")
    return result.status != "void" and not (unmarked and overriding)


@router.post("/marking/{id}")
async def save(here: InCourse, id: Id, form: Fields, section: InSection) -> Response:
    try:
        await here.call(marking.change, id, _save, form)
    except (BadInput, Conflict) as error:
        answer = await here.read(marking.get, id)
        yours, clash = marks(form, answer.attempt.result), isinstance(error, Conflict)
        return await here.refusing(error).page(
            "teach/marking.html", answer=answer, yours=yours, clash=clash
        )
    same = (id,) if "stay" in form else ()
    onward = here.url("teach", "marking", *same, section=section)
    return here.see_other(onward, "The marks are saved.")
