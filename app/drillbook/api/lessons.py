"""Lessons, worked examples and lab notebooks."""

from typing import Annotated

from fastapi import Query, Request, Response

from drillbook.api.routing import Bearer, Id, Store, api_router, takes
from drillbook.attempts import examples, notebook
from drillbook.authoring import editing
from drillbook.contracts.authoring import Published
from drillbook.contracts.lessons import Lesson, Lessons
from drillbook.contracts.study import Example, ExampleOffer
from drillbook.store.revisions import LESSON
from drillbook.study import lessons

router = api_router("Lessons")


class _Notebook(Response):
    media_type = notebook.MEDIA_TYPE


@router.get("/courses/{course}/lessons")
async def list_lessons(
    caller: Bearer,
    database: Store,
    course: str,
    search: Annotated[str, Query(max_length=lessons.MAX_SEARCH)] = "",
) -> Lessons:
    """Each topic with its lesson and, given words to `search` for, the sections that hold them."""
    return await database.read(lessons.listed, caller, course, search)


@router.get("/courses/{course}/topics/{topic}/lesson")
async def get_lesson(caller: Bearer, database: Store, course: str, topic: str) -> Lesson:
    """A topic's lesson. For a learner it is 409 while the topic is shut."""
    return await database.read(lessons.get, caller, course, topic)


@router.put("/courses/{course}/topics/{topic}/lesson", openapi_extra=takes("text/markdown"))
async def publish_lesson(
    request: Request,
    caller: Bearer,
    database: Store,
    course: str,
    topic: str,
    base: int | None = None,
) -> Published:
    """Publishes a lesson as an item is. Its source and revisions are the item `lesson:TOPIC`'s."""
    content = await request.body()
    return await editing.publish(database, caller, course, LESSON + topic, content, base)


@router.get("/attempts/{id}/example")
async def get_example(caller: Bearer, database: Store, id: Id) -> ExampleOffer:
    """Whether a worked example is on offer, and the one that was taken. Asking changes nothing."""
    return await examples.get(database, caller, id)


@router.post("/attempts/{id}/example")
async def take_example(caller: Bearer, database: Store, id: Id) -> Example:
    """Another variant, worked in full. It costs no marks; the item returns sooner."""
    return await examples.take(database, caller, id)


@router.get("/attempts/{id}/notebook", response_class=_Notebook)
async def get_notebook(caller: Bearer, database: Store, id: Id) -> Response:
    """A lab as a Jupyter notebook, with its data and starter code."""
    name, content = await database.read(notebook.of_attempt, caller, id)
    return _Notebook(content, headers={"Content-Disposition": f'attachment; filename="{name}"'})
