"""Starting points for authors: templates that work as they are, and JSON Schemas for editors."""

import json
import re
from importlib.resources import files
from pathlib import Path
from typing import Any, get_args

from pydantic.json_schema import GenerateJsonSchema

from drillbook.content.cookbook import recipes
from drillbook.content.loading.loader import COURSE_FILES, course_around, load_courses
from drillbook.content.schema.course import Course
from drillbook.content.schema.fields import Kind, as_id, is_id
from drillbook.content.schema.item import Item
from drillbook.content.schema.validation import suggestion
from drillbook.errors import BadInput

KINDS: tuple[str, ...] = get_args(Kind)

_SCALAR = ["string", "number", "boolean"]
_MAY_BE_LISTS = {"value", "rtol", "atol"}
_SHORT_FORMS = {
    "accept": _SCALAR,
    "misconceptions": ["null"],
    "Topic": ["string", "null"],
    "Misconception": ["string", "null"],
}


def template(name: str, id: str | None = None, topic: str | None = None) -> str:
    """The YAML of a sound item. `name` is a kind of item, or an item of the cookbook."""
    if name in KINDS:
        return _template(name, id=id, topic=topic)
    if name not in recipes():
        raise BadInput(
            f"There is no template `{name}`.{suggestion(name, [*KINDS, *recipes()])} "
            f"Name a kind ({', '.join(KINDS)}) or an item of the cookbook."
        )
    return _with_ids(recipes()[name].text, id=id, topic=topic)


def lesson(title: str) -> str:
    """A sound lesson to start from."""
    text = files("drillbook.content").joinpath("templates/lesson.md").read_text("utf-8")
    return text.replace("# Title", f"# {' '.join(title.split())}".replace("<<", "\\<<"), 1)


def outline(id: str, title: str) -> str:
    """A `course.yaml` that lists nothing yet, so that its items may name any topic."""
    return _template("outline", id=id).replace("title: New course", f"title: {_quoted(title)}")


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def new_item(path: Path, template_name: str, topic: str | None = None) -> Path:
    """Write a template, whose id is the file's name. Its topic is one that the course has."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = path.with_name(f"{path.name}.yaml")
    if path.name.lower() in COURSE_FILES:
        raise BadInput(f"{path.name} is the name of a course's own file. Choose another.")
    name = as_id(path.stem) or f"new-{template_name}"
    if root := course_around(path.parent):
        loaded = load_courses(root)[0]
        if any(source.item.id.lower() == name.lower() for source in loaded.items):
            raise BadInput(f"The course already has an item `{name}`. Choose another name.")
        topics = loaded.course.topics
        topic = topic or (
            path.parent.name if path.parent.name in topics else next(iter(topics), None)
        )
    _create(path, template(template_name, name, topic))
    return path


def new_course(folder: Path) -> list[Path]:
    """Write a course with one item of each kind, and the schemas that editors complete from."""
    name = folder.resolve().name
    course = _template("course", id=as_id(name) or None).replace(
        "title: New course", f"title: {_quoted(name[:1].upper() + name[1:])}"
    )
    texts = {"course.yaml": _with_schema(".schemas/course.json", course)}
    for kind in KINDS:
        item = template(kind, f"first-{kind}")
        texts[f"first-topic/first-{kind}.yaml"] = _with_schema("../.schemas/item.json", item)
    for what in ("course", "item"):
        texts[f".schemas/{what}.json"] = json.dumps(json_schema(what), indent=2) + "\n"
    for file in texts:
        if (folder / file).exists():
            raise BadInput(f"{folder / file} is already there. Choose another folder.")
    for file, text in texts.items():
        _create(folder / file, text)
    return [folder / file for file in texts]


class _CourseSchemaGenerator(GenerateJsonSchema):
    """Names a definition as the docs do: `Plan`, where the class is `PlanSpec`."""

    def normalize_name(self, name: str) -> str:
        return super().normalize_name(name).removesuffix("Spec")


def json_schema(what: str) -> dict[str, Any]:
    """The JSON Schema of an `item` file or of a `course` file, as an editor reads YAML."""
    if what not in ("item", "course"):
        raise BadInput("There is a schema for `item` and one for `course`.")
    if what == "item":
        schema = Item.model_json_schema()
    else:
        schema = Course.model_json_schema(schema_generator=_CourseSchemaGenerator)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **_as_written(schema)}


def _as_written(schema: Any, key: str = "") -> Any:
    """Widen a schema to the forms that the loader takes and pydantic cannot see.

    To an editor `0.5` is a number and `[1, 2]` a list, where the loader takes both as text.
    """
    if isinstance(schema, list):
        return [_as_written(entry, key) for entry in schema]
    if not isinstance(schema, dict):
        return schema
    written = {
        name: _as_written(entry, key if name == "anyOf" else name)
        for name, entry in schema.items()
        if name != "discriminator"
    }
    kind = written.get("type")
    if kind == "string" and not written.keys() & {"enum", "const", "format"}:
        written["type"] = [*_SCALAR, "array"] if key in _MAY_BE_LISTS else _SCALAR
    elif key in _SHORT_FORMS and isinstance(kind, str):
        written["type"] = [kind, *_SHORT_FORMS[key]]
    elif kind == "object" and written.get("required") == ["text"]:
        written["type"] = [kind, *_SCALAR]
    return written


def _template(name: str, **values: str | None) -> str:
    text = (files(__package__) / "templates" / f"{name}.yaml").read_text(encoding="utf-8")
    return _with_ids(text, **values)


def _with_ids(text: str, **values: str | None) -> str:
    for key, value in values.items():
        if value and not is_id(value):
            raise BadInput(f"{value!r} cannot be an id. Try `{as_id(value) or 'my-name'}`.")
        if value:
            text = re.sub(rf"^{key}: .*", f"{key}: {value}", text, count=1, flags=re.MULTILINE)
    return text


def _with_schema(schema: str, text: str) -> str:
    return f"# yaml-language-server: $schema={schema}\n{text}"


def _create(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise BadInput(f"{path} is already there. Choose another name.") from None
