"""The live preview of typed maths, which the script shows under its box."""

from fastapi import Response
from pydantic import TypeAdapter, ValidationError

from drillbook.errors import BadInput
from drillbook.grading import readings
from drillbook.grading.views import PublicView
from drillbook.web.rendering import fragment
from drillbook.web.routing import Fields, SignedIn, page_router
from drillbook.workers import in_flight, in_thread

router = page_router(busy=True)

_VIEW: TypeAdapter[PublicView] = TypeAdapter(PublicView)


@router.post("/preview")
async def preview_input(caller: SignedIn, form: Fields) -> Response:
    try:
        part = _VIEW.validate_json(form.get("part", ""))
    except ValidationError:
        raise BadInput("`part` must describe a part of a question.") from None
    read = await in_flight.until_hang_up(in_thread(readings, part, form.get("text", "")))
    return fragment("reading.html", part=part, readings=read)
