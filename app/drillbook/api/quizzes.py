"""Sitting a quiz, and setting one."""

from drillbook.activities import grading, papers, quizzes
from drillbook.api.routing import Bearer, Id, Listing, Store, api_router
from drillbook.contracts import quizzes as wire
from drillbook.contracts.activities import QuestionPoints, SetItem
from drillbook.reports.quiz_results import results

router = api_router("Quizzes")

_QUIZ = "/courses/{course}/quizzes/{id}"


@router.get("/courses/{course}/quizzes")
async def list_quizzes(caller: Bearer, database: Store, course: str) -> list[wire.MyQuiz]:
    """The course's quizzes, the latest first, each with where your own paper stands."""
    return await papers.listed(database, caller, course)


@router.post(f"{_QUIZ}/start")
async def start_quiz(caller: Bearer, database: Store, course: str, id: Id) -> wire.Paper:
    """Draws your questions and starts your clock. Starting again gives the same paper."""
    await papers.start(database, caller, course, id)
    return await papers.get(database, caller, course, id)


@router.get(f"{_QUIZ}/paper")
async def get_paper(caller: Bearer, database: Store, course: str, id: Id) -> wire.Paper:
    """Your questions and saved answers. Results appear once the quiz is released."""
    return await papers.get(database, caller, course, id)


@router.patch(f"{_QUIZ}/paper")
async def save_answers(
    caller: Bearer, database: Store, course: str, id: Id, body: wire.Answers
) -> wire.Paper:
    """Saves answers, which count even if you never hand in. After your deadline it is 409."""
    await papers.save(database, caller, course, id, body.answers)
    return await papers.get(database, caller, course, id)


@router.post(f"{_QUIZ}/hand-in")
async def hand_in(caller: Bearer, database: Store, course: str, id: Id) -> wire.Paper:
    """Ends your paper with the answers that are saved."""
    await database.write(papers.hand_in, caller, course, id)
    return await papers.get(database, caller, course, id)


@router.post("/courses/{course}/quizzes", status_code=201)
async def set_quiz(caller: Bearer, database: Store, course: str, body: wire.NewQuiz) -> wire.Quiz:
    """Sets a quiz. Its items stay out of practice from its opening until its release."""
    return await quizzes.create(database, caller, course, body)


@router.put(_QUIZ)
async def change_quiz(
    caller: Bearer, database: Store, course: str, id: Id, body: wire.QuizSettings
) -> wire.Quiz:
    """Changes the title and the times, until the release."""
    return await database.write(quizzes.change, caller, course, id, body)


@router.put(f"{_QUIZ}/points")
async def set_quiz_points(
    caller: Bearer, database: Store, course: str, id: Id, body: QuestionPoints
) -> list[SetItem]:
    """Changes what its questions are worth, before the release or after it."""
    return await database.write(quizzes.set_points, caller, course, id, body.points)


@router.delete(_QUIZ, status_code=204)
async def delete_quiz(caller: Bearer, database: Store, course: str, id: Id) -> None:
    """Deletes a quiz that no learner has started."""
    await database.write(quizzes.delete, caller, course, id)


@router.put(_QUIZ + "/extra-time/{member}", status_code=204)
async def grant_time(
    caller: Bearer, database: Store, course: str, id: Id, member: Id, body: wire.ExtraTime
) -> None:
    """Gives one learner more time, on both the time limit and the closing time."""
    await quizzes.grant_time(database, caller, course, id, {member: body.minutes})


@router.post(f"{_QUIZ}/close")
async def close_quiz(caller: Bearer, database: Store, course: str, id: Id) -> wire.Quiz:
    """Closes the quiz now. Extra time runs on from here."""
    return await database.write(quizzes.close, caller, course, id)


@router.post(f"{_QUIZ}/release")
async def release_quiz(caller: Bearer, database: Store, course: str, id: Id) -> wire.Quiz:
    """Shows marks and solutions, and feeds the schedules. Those with more time follow later."""
    return await grading.release(database, caller, course, id)


@router.get(f"{_QUIZ}/results")
async def quiz_results(
    caller: Bearer, database: Store, course: str, id: Id, listing: Listing
) -> wire.QuizResults:
    """Where each learner's paper stands, with its marks, 50 at a time."""
    return await results(database, caller, course, id, listing)
