"""Commands for authors: check, show, new, cookbook and schema."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()

_Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.command()
def check(
    path: Annotated[
        Path | None,
        typer.Argument(
            help="A file, a course or a folder of courses. "
            "Default: the course that you are in, or else the bundled one."
        ),
    ] = None,
    as_json: _Json = False,
    draws: Annotated[int, typer.Option(min=1, help="Variants to draw of each item.")] = 200,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    variety: Annotated[
        bool, typer.Option("--variety", help="List the items that can be passed from memory.")
    ] = False,
) -> None:
    """Prove items by drawing and grading them. Exits with 1 on any error."""
    from drillbook.content import check_course, load_courses
    from drillbook.content.checks import cues
    from drillbook.errors import Problem

    path = path or _default_course()
    courses = load_courses(path)
    items, problems = [], []
    total = sum(len(loaded.items) for loaded in courses)
    with typer.progressbar(
        length=total,
        label="Checking",
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
        update_min_steps=1 + total // 500,
    ) as bar:
        for loaded in courses:
            report = check_course(
                loaded, draws, processes=os.cpu_count() or 1, progress=lambda _: bar.update(1)
            )
            items += report.items
            problems += loaded.with_paths(report.problems)
    if not items and not problems and not any(loaded.lessons for loaded in courses):
        message = "There are no items here. They are .yaml files; `drillbook new` writes one."
        problems.append(Problem(str(path), 1, "warning" if courses[0].text else "error", message))
    errors = sum(problem.severity == "error" for problem in problems)
    if as_json:
        listed = {
            "items": [
                _fields(item, "id", "kind", "topic", "variants")
                | ({"in_substance": item.variety.variants} if variety else {})
                for item in items
            ],
            "problems": [_fields(p, "file", "line", "severity", "message") for p in problems],
        }
        print(json.dumps(listed, indent=2))
    else:
        counts = {"item": len(items), "error": errors, "warning": len(problems) - errors}
        summary = ", ".join(f"{n:,} {word}{'s' * (n != 1)}" for word, n in counts.items())
        counted = {item.id: item.variety.variants for item in items}
        print(*problems, *(cues.summary(counted) if variety else ()), f"{summary}.", sep="\n")
    if errors or (strict and problems):
        raise typer.Exit(1)


@app.command()
def show(
    file: Annotated[Path, typer.Argument(help="An item's file.")],
    seed: Annotated[int | None, typer.Option(help="Which variant. Default: any.")] = None,
    as_json: _Json = False,
    item_id: Annotated[
        str | None, typer.Option("--id", help="Which item, of several. Default: the first.")
    ] = None,
    answers: Annotated[bool, typer.Option(help="Print the answers and the solution.")] = True,
) -> None:
    """Print one variant of an item, with its answers."""
    import secrets

    from drillbook.content import load_courses
    from drillbook.content.variants.printing import as_data, as_text, variant_of

    seed = secrets.randbelow(10_000) if seed is None else seed
    item, variant, remarks = variant_of(load_courses(file), item_id, seed)
    for remark in remarks:
        print(remark, file=sys.stderr)
    if as_json:
        print(json.dumps(as_data(item, variant, answers), indent=2))
    else:
        print(as_text(item, variant, answers))


@app.command()
def new(
    what: Annotated[
        str,
        typer.Argument(
            help="course, or item, or an item's kind: exercise, derivation, diagnosis, "
            "misconception, recall."
        ),
    ],
    path: Annotated[Path, typer.Argument(help="The course's folder, or the item's file.")],
    kind: Annotated[
        str,
        typer.Option(
            "--kind",
            "--template",
            help="With `item`: its kind, or a name that `drillbook cookbook` lists.",
        ),
    ] = "exercise",
    topic: Annotated[str | None, typer.Option(help="The item's topic.")] = None,
) -> None:
    """Start a course or an item from a template that works as it is."""
    from drillbook.content.scaffold import new_course, new_item

    if what == "course":
        written = new_course(path)
    else:
        written = [path := new_item(path, kind if what == "item" else what, topic)]
    print(*(f"Wrote {file}" for file in written), f"Next: drillbook check {path}", sep="\n")


@app.command()
def cookbook() -> None:
    """List the example items that `drillbook new item FILE --template NAME` copies."""
    from drillbook.content.cookbook import recipes

    width = max(map(len, recipes()))
    print(*(f"{name:{width}}  {recipe.shows}" for name, recipe in recipes().items()), sep="\n")


@app.command()
def schema(what: Annotated[str, typer.Argument(help="item or course.")] = "item") -> None:
    """Print the JSON Schema of an item file or of course.yaml, for an editor's completion."""
    from drillbook.content.scaffold import json_schema

    print(json.dumps(json_schema(what), indent=2))


def _default_course() -> Path:
    from drillbook.content.loading.loader import course_around
    from drillbook.settings import bundled

    return Path() if course_around(Path()) else bundled("items")


def _fields(record: object, *names: str) -> dict[str, object]:
    return {name: getattr(record, name) for name in names}
