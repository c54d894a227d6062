"""A course's items: the list, the editor, revisions and regrading."""

import difflib
import secrets
from typing import Annotated, Any

from fastapi import Query, Request, Response
from markupsafe import Markup
from pydantic import BaseModel, Field

from drillbook.accounts import access
from drillbook.authoring import editing, regrading
from drillbook.authoring import preview as previews
from drillbook.content.scaffold import KINDS
from drillbook.contracts import authoring as wire
from drillbook.contracts.authoring import COURSE_FILE
from drillbook.contracts.regrading import RegradeOptions
from drillbook.errors import BadInput, Conflict, InvalidFile
from drillbook.store.revisions import lesson_topic
from drillbook.web.answers import responses
from drillbook.web.course_request import InCourse
from drillbook.web.rendering import fragment, page, refused
from drillbook.web.routing import (
    Fields,
    Posted,
    SignedIn,
    Store,
    page_router,
    see_other,
    url,
    validated,
)
from drillbook.web.wording import plural
from drillbook.workers import in_thread

router = page_router()

_TEACH = "/courses/{course_id}/teach"
_SEEDS = 10_000


class _Number(BaseModel):
    number: int = Field(ge=0, lt=2**31)


@router.get("/new-course")
async def new_course(request: Request, caller: SignedIn, database: Store) -> Response:
    await database.peek(editing.check_may_create, caller)
    return await page(request, "teach/new_course.html")


@router.post("/new-course")
async def create_course(
    request: Request, caller: SignedIn, database: Store, form: Fields
) -> Response:
    try:
        new = validated(wire.NewCourse, title=form.get("title", ""), id=form.get("id", ""))
        made = await database.write(editing.create_course, caller, new)
    except (BadInput, Conflict) as error:
        return await refused(request, "teach/new_course.html", error)
    return see_other(request, url("courses", made.id, "teach", "items"), "The course is ready.")


@router.get(_TEACH + "/items")
async def list_items(here: InCourse, asked: Annotated[wire.Search, Query()]) -> Response:
    listed = await here.read(editing.list_items, asked)
    return await here.page("teach/items.html", listed=listed, asked=asked, kinds=KINDS)


async def _previewed(here: InCourse, name: str, form: Posted) -> dict[str, Any]:
    """The context for the preview and the findings. The form's `do` says which are wanted."""
    text, do = form.get("text", ""), form.get("do")
    seed = secrets.randbelow(_SEEDS) if do == "draw" else form.get("seed") or 0
    asked = validated(wire.Trial, text=text, seed=seed)
    context: dict[str, Any] = {"seed": asked.seed, "files": here.url("teach", "files")}
    if lesson_topic(name) is not None and do != "check":
        context |= await _lesson_preview(text, context["files"])
    elif name != COURSE_FILE and do != "check":
        tried = (lambda parts: responses(form, parts)) if do == "try" else None
        preview = await here.call(previews.trial, asked, tried)
        variant = preview.variant
        context |= {"preview": preview, "problems": preview.problems or None}
        context["responses"] = responses(form, variant.parts) if variant and do == "try" else None
    if do in ("check", "preview"):
        context["problems"] = await here.call(editing.check, name, text)
    return context


async def _lesson_preview(text: str, files: str) -> dict[str, Any]:
    try:
        title, html = await in_thread(previews.lesson, text, files)
    except InvalidFile as error:
        return {"lesson": None, "problems": error.problems}
    return {"lesson": {"title": title, "html": Markup(html)}}


async def _editor(here: InCourse, name: str, form: Posted) -> dict[str, Any]:
    source = await here.read(editing.source, name) if name else None
    if "text" not in form and source:
        form = Posted(text=source.text, base=str(source.revision))
    previewed = await _previewed(here, name, form)
    return previewed | {"name": name, "source": source, "form": form}


@router.get(_TEACH + "/templates")
async def list_templates(here: InCourse) -> Response:
    templates = await here.read(editing.templates)
    return await here.page("teach/templates.html", templates=templates)


@router.get(_TEACH + "/new-item")
async def new_item(here: InCourse, kind: str = KINDS[0], draft: str = "") -> Response:
    """`draft` names the text that the browser keeps, so that each new item has its own."""
    text = await here.read(editing.template, kind)
    form = Posted(text=text, base="0", draft=draft or secrets.token_hex(4))
    context = await _editor(here, "", form)
    return await here.page("teach/editor.html", **context)


@router.get(_TEACH + "/items/{name}")
async def edit_item(here: InCourse, name: str) -> Response:
    context = await _editor(here, name, Posted())
    return await here.page("teach/editor.html", **context)


@router.post(_TEACH + "/new-item")
async def submit_new(here: InCourse, form: Fields) -> Response:
    return await submit(here, "", form)


@router.post(_TEACH + "/items/{name}")
async def submit(here: InCourse, name: str, form: Fields) -> Response:
    """Publishes, or without a script shows the page again with the preview that was asked for."""
    if "do" in form:
        context = await _editor(here, name, form)
        return await here.page("teach/editor.html", **context)
    base = validated(_Number, number=form.get("over") or form.get("base") or 0).number
    try:
        done = await here.call(editing.publish, name, form.get("text", ""), base)
    except (BadInput, Conflict) as error:
        context = await _editor(here, name, form)
        if isinstance(error, InvalidFile):
            context["problems"] = error.problems
            error = BadInput("This was not published. Mend the errors listed under the text.")
        elif isinstance(error, Conflict) and context["source"]:
            context["overtaken"] = await _differences(context["source"].text, form.get("text", ""))
        return await here.refusing(error).page("teach/editor.html", **context)
    return here.see_other(here.url("teach", "items", done.id), _told(done))


@router.post(_TEACH + "/preview")
async def preview_item(here: InCourse, form: Fields) -> Response:
    await here.peek(access.instructor)
    context = await _previewed(here, form.get("name", ""), form)
    return fragment("teach/preview.html", **context)


def _told(done: wire.Published) -> str:
    if not done.changed:
        return f"Revision {done.revision} stays current."
    earlier = plural(done.earlier_attempts, "earlier attempt")
    advice = f" Regrade to see what it changes in {earlier}." if done.earlier_attempts else ""
    return f"Published as revision {done.revision}.{advice}"


async def _differences(old: str, new: str) -> list[str]:
    """The lines of a unified diff, without its heading."""
    lines = difflib.unified_diff(old.splitlines(), new.splitlines(), lineterm="")
    return await in_thread(lambda: list(lines)[2:])


@router.get(_TEACH + "/items/{name}/revisions")
async def show_revisions(
    here: InCourse, name: str, number: Annotated[int | None, Query(ge=1, lt=2**31)] = None
) -> Response:
    source = await here.read(editing.source, name)
    earlier = (r.number for r in source.revisions if r.number != source.revision)
    number = number or source.rival or next(earlier, source.revision)
    text = source.text
    if number != source.revision:
        text = await here.peek(editing.revision_text, name, number)
    differences = await _differences(source.text, text)
    return await here.page(
        "teach/revisions.html", source=source, number=number, text=text, differences=differences
    )


@router.post(_TEACH + "/items/{name}/restore")
async def restore(here: InCourse, name: str, form: Fields) -> Response:
    number = validated(_Number, number=form.get("number")).number
    base = validated(_Number, number=form["base"]).number if "base" in form else None
    try:
        done = await here.call(editing.restore, name, number, base)
    except Conflict:
        told = "Someone has published since you opened this page, so nothing was changed."
        return await show_revisions(here.refusing(Conflict(told)), name, number)
    except InvalidFile as error:
        told = f"Revision {number} was not published, since it has errors:\n{error}"
        return await show_revisions(here.refusing(BadInput(told)), name, number)
    return here.see_other(here.url("teach", "items", name), _told(done))


@router.post(_TEACH + "/items/{name}/retire")
async def retire(here: InCourse, name: str, form: Fields) -> Response:
    retired = "back" not in form
    await here.write(editing.retire, name, retired)
    told = "The item is retired." if retired else "The item is asked again."
    if lesson_topic(name):
        told = "The lesson is retired." if retired else "The lesson is back."
    return here.see_other(here.url("teach", "items", name), told)


@router.get(_TEACH + "/items/{name}/regrade")
async def preview_regrade(here: InCourse, name: str, same_question: bool = False) -> Response:
    options = RegradeOptions(same_question=same_question)
    found = await here.call(regrading.regrade, name, options)
    return await here.page("teach/regrade.html", regrade=found, options=options)


@router.post(_TEACH + "/items/{name}/regrade")
async def apply_regrade(here: InCourse, name: str, form: Fields) -> Response:
    chosen = {
        key: form[key] for key in ("lower", "void", "same_question", "revision") if key in form
    }
    options = validated(RegradeOptions, **{"apply": True, "lower": False} | chosen)
    done = await here.call(regrading.regrade, name, options)
    return await here.page("teach/regrade.html", regrade=done, options=options)
