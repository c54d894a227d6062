"""Previews an item's YAML for its author: draws a variant and grades answers, storing nothing."""

from collections.abc import Callable

from drillbook.accounts import Caller, access
from drillbook.attempts.views import public_parts
from drillbook.authoring import editing
from drillbook.authoring.grading_api.items import grade_responses
from drillbook.content import Course, draw, parse_item, readable
from drillbook.content.checks.findings import Finding, located
from drillbook.content.loading.lessons import parse_lesson
from drillbook.content.loading.loader import only_document
from drillbook.content.schema.fields import ItemFault
from drillbook.contracts import authoring as wire
from drillbook.contracts.study import Responses
from drillbook.errors import InvalidFile
from drillbook.grading.views import PublicView
from drillbook.markup.sections import article
from drillbook.store import Database
from drillbook.workers import in_thread
from drillbook.workers.in_flight import until_hang_up

Answering = Callable[[list[PublicView]], Responses | None]
"""Gives the responses to try, once the parts are known."""

_FILE = "item.yaml"


async def trial(
    database: Database,
    caller: Caller,
    course_id: str,
    asked: wire.Trial,
    answering: Answering | None = None,
) -> wire.Preview:
    known = await database.read(access.taught_course, caller, course_id)
    answering = answering or (lambda _: asked.responses)
    preview = await in_thread(_preview, known.course, asked, answering)
    if asked.check and preview.variant:
        problems = await until_hang_up(editing.check(database, caller, course_id, "", asked.text))
        return preview.model_copy(update={"problems": problems})
    return preview


def lesson(text: str, files_url: str) -> tuple[str, str]:
    """A lesson's title, as Markdown, and its HTML. Slow. Raises InvalidFile.

    It has no anchors, since a heading's id could be that of a part of the editor.
    """
    parsed = parse_lesson(text)
    read = article(parsed.draw())
    return read.title or parsed.front.title, read.html(files_url, anchors=False)


def _preview(course: Course, asked: wire.Trial, answering: Answering) -> wire.Preview:
    try:
        item = parse_item(asked.text, _FILE)
        variant = draw(item, asked.seed)
    except InvalidFile as error:
        return wire.Preview(problems=list(error.problems))
    except ItemFault as fault:
        document = only_document(asked.text, _FILE)
        return wire.Preview(problems=located([Finding(fault.where, str(fault))], document))
    parts = public_parts(variant)
    drawn = wire.Drawn(
        params={name: readable(value) for name, value in variant.params.items()},
        prompt=variant.prompt,
        parts=parts,
        expected={part.id: part.key.show(part.key.reference()) for part in variant.parts},
        hints=variant.hints,
        solution=variant.solution,
        data=list(variant.data),
    )
    responses = answering(parts)
    result = None if responses is None else grade_responses(course, item, variant, responses)
    return wire.Preview(problems=[], variant=drawn, result=result)
