"""The two busiest routes: getting the next question, and answering it."""

from drillbook.api.direct_route import DirectRoute
from drillbook.api.routing import Bearer, Id, Store, api_router
from drillbook.attempts import answering
from drillbook.contracts.study import Next, Result, Submission
from drillbook.study import asking

router = api_router("Studying", DirectRoute)


@router.post("/courses/{course}/next")
async def next_attempt(
    caller: Bearer, database: Store, course: str, ahead: bool = False, topic: str | None = None
) -> Next:
    """Gives the open attempt, or opens the next. `attempt` is null when nothing is due.

    `ahead` goes on past the day's work, and `topic` keeps to one topic.
    """
    return await asking.next_attempt(database, caller, course, ahead, topic)


@router.post("/attempts/{id}/answer")
async def answer(caller: Bearer, database: Store, id: Id, body: Submission) -> Result:
    """Grades an answer, and replies once it is on disk.

    Sending it again returns the stored result. A different answer to a finished attempt is 409.
    """
    return await answering.answer(database, caller, id, body.responses)
