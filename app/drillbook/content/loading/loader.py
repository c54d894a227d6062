"""Loads items and courses. A broken file or document is reported, and the rest go on."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from drillbook.content.loading.documents import Document, ParsedDocument, parse, split
from drillbook.content.loading.lessons import LoadedLesson, parse_lesson
from drillbook.content.schema.course import Course
from drillbook.content.schema.fields import as_id
from drillbook.content.schema.item import Item
from drillbook.content.schema.lesson import is_lesson_file
from drillbook.content.schema.validation import MAX_PROBLEMS, validate
from drillbook.content.variants.program import faults_of
from drillbook.errors import BadInput, InvalidFile, Problem

MAX_FILE_BYTES = 50_000_000
FILES = "files"
"""The folder, at the top of a course, for its images and attachments."""

COURSE_FILES = ("course.yaml", "course.yml")
_LEVELS_UP = 3

Known = Mapping[str, str]
"""The ids of items by their YAML, for texts that have loaded before and need no parsing."""
_NONE: Known = {}


@dataclass(frozen=True, slots=True)
class ItemSource:
    """An item with its own YAML, its file within the course, and the line where that starts."""

    item: Item
    text: str
    file: str = ""
    line: int = 1


class ListedItem(NamedTuple):
    id: str
    text: str
    file: str
    line: int


@dataclass(slots=True)
class LoadedCourse:
    """All that could be read of a course, and the problems with the rest."""

    course: Course
    """Includes the topics and misconceptions that only its items name."""
    text: str = ""
    """That of `course.yaml`; empty if there is none, or it is broken."""
    items: list[ItemSource] = field(default_factory=list)
    listing: list[ListedItem] = field(default_factory=list)
    """The `items` in order, and among them those that were known and not parsed."""
    files: dict[str, Path] = field(default_factory=dict)
    """Images and attachments, by their path within `files/`."""
    lessons: dict[str, LoadedLesson] = field(default_factory=dict)
    """By topic. One that is missing or broken is left out."""
    problems: list[Problem] = field(default_factory=list)
    broken: set[str] = field(default_factory=set)
    """The ids, where known, of the items that failed to load."""
    empty: set[str] = field(default_factory=set)
    """Files with nothing in them, as an editor leaves one while it saves."""
    folder: Path | None = None
    course_file: str = ""
    """The name of `course.yaml`, if there is one, broken or not."""
    part: str = ""
    """The file or subfolder that was asked for, if not the whole course."""

    def with_paths(self, problems: Iterable[Problem]) -> list[Problem]:
        """The problems, with each file named from where the course's folder was."""
        folder = self.folder or Path()
        return [replace(problem, file=str(folder / problem.file)) for problem in problems]


def parse_item(text: str, file: str = "") -> Item:
    """The one item in this text. Raises InvalidFile with every problem in it."""
    return _item(parse(only_document(text, file)))


def parse_course(text: str, file: str = "") -> Course:
    """The course in the text of a `course.yaml`. Raises InvalidFile with every problem in it."""
    return validate(Course, parse(only_document(text, file)))


def load_texts(name: str, texts: Mapping[str, str | bytes], known: Known = _NONE) -> LoadedCourse:
    """A course from its files' texts, by relative path. `name` is its folder's name."""
    loaded = _load(name, {file: texts[file] for file in sorted(texts) if is_source(file)}, known)
    _add_lessons(loaded, texts.get)
    return loaded


def load_courses(path: Path | str, known: Known = _NONE) -> list[LoadedCourse]:
    """The courses in a folder, or the part of a course that a file or subfolder holds."""
    path = Path(path)
    if not path.exists():
        raise BadInput(f"There is no file or folder {path}.")
    start = path if path.is_dir() else path.parent
    if path.name.lower() in COURSE_FILES:
        path = start
    root = course_around(start)
    if path.is_dir() and root in (None, start):
        return list(_courses_in(path, known))
    root = root or start
    prefix = Path(os.path.relpath(start, root))
    found = _walk(path) if path.is_dir() else {path.name: path}
    sources = {file.name: file for file in _course_files(root)} | {
        (prefix / name).as_posix(): file
        for name, file in found.items()
        if (file == path and not is_lesson_file(name)) or is_source(name)
    }
    loaded = _load_folder(root, sources, known)
    loaded.part = Path(os.path.relpath(path, root)).as_posix()
    return [loaded]


def is_source(file: str) -> bool:
    """Whether a path within a course is its `course.yaml` or a file of items."""
    steps = PurePosixPath(file).parts
    if not steps or steps[0] == FILES or any(map(is_ignored, steps)):
        return False
    return file.lower().endswith((".yaml", ".yml"))


def is_ignored(name: str) -> bool:
    """Hidden files, and what editors and archivers leave behind."""
    return name.startswith((".", "#", "~")) or name.endswith("~") or name == "__MACOSX"


def _walk(folder: Path) -> dict[str, Path]:
    """The files at any depth, by relative path, in order."""
    found = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_ignored(name)]
        within = Path(parent).relative_to(folder).as_posix()
        for name in names:
            if not is_ignored(name):
                found[name if within == "." else f"{within}/{name}"] = Path(parent, name)
    return dict(sorted(found.items()))


def _course_files(folder: Path) -> list[Path]:
    try:
        names = [entry.name for entry in os.scandir(folder)]
    except OSError:
        return []
    return [folder / name for name in sorted(names) if name.lower() in COURSE_FILES]


def course_around(folder: Path) -> Path | None:
    """The folder, this one or one a little above it, that has a `course.yaml`."""
    for levels in range(_LEVELS_UP + 1):
        candidate = Path(os.path.normpath(folder.joinpath(*[".."] * levels)))
        if _course_files(candidate):
            return candidate
    return None


def _courses_in(folder: Path, known: Known) -> Iterator[LoadedCourse]:
    """A file belongs to the nearest `course.yaml` above it.

    Without one it belongs to the folder, or, in a folder of courses, to its subfolder.
    """
    sources = {PurePosixPath(name): file for name, file in _walk(folder).items() if is_source(name)}
    roots = {name.parent for name in sources if name.name.lower() in COURSE_FILES}
    attachments = {root / FILES for root in roots}
    roots = {root for root in roots if attachments.isdisjoint([root, *root.parents])}
    courses: dict[PurePosixPath, dict[str, Path]] = {}
    for name, file in sources.items():
        parents = name.parents
        unlisted = parents[-2] if roots and len(parents) > 1 else parents[-1]
        root = next((parent for parent in parents if parent in roots), unlisted)
        if is_source(within := str(name.relative_to(root))):
            courses.setdefault(root, {})[within] = file
    taken: dict[str, LoadedCourse] = {}
    for root, files in (courses or {PurePosixPath(): {}}).items():
        loaded = _load_folder(folder / root, files, known)
        first = taken.setdefault(loaded.course.id, loaded)
        if first is not loaded:
            message = (
                f"The course id `{loaded.course.id}` is also that of {loaded.folder}, which was "
                "left out. Give each course its own."
            )
            first.problems.append(Problem(first.course_file, 1, "error", message))
    yield from taken.values()


def _load_folder(folder: Path, sources: Mapping[str, Path], known: Known) -> LoadedCourse:
    home = folder.resolve()
    loaded = _load(home.name, sources, known)
    loaded.folder = folder
    # Learners can fetch these, so a link must not lead out of the folder.
    loaded.files = {
        name: file
        for name, file in _walk(folder / FILES).items()
        if file.is_file() and file.resolve().is_relative_to(home / FILES)
    }

    def inside(name: str) -> Path | None:
        file = folder / name
        return file if file.is_file() and file.resolve().is_relative_to(home) else None

    _add_lessons(loaded, inside)
    return loaded


def only_document(text: str, file: str) -> Document:
    """Raises InvalidFile unless the text holds exactly one."""
    documents = split(text, file)
    first, second = next(documents, None), next(documents, None)
    if first is None:
        raise InvalidFile([Problem(file, 1, "error", "This is empty. Start with `id:`.")])
    if second:
        message = "Only one document can stand here. Remove the `---` and what follows it."
        raise InvalidFile([Problem(file, second.line, "error", message)])
    return first


def _item(tree: ParsedDocument) -> Item:
    item = validate(Item, tree)
    if faults := faults_of(item)[:MAX_PROBLEMS]:
        found = {tree.problem(f.where, str(f), near=f.near): None for f in faults}
        raise InvalidFile(sorted(found, key=lambda problem: problem.line))
    return item


def read_text(source: str | bytes | Path, file: str) -> str:
    """The text of a file. Raises InvalidFile if it cannot be had."""
    if isinstance(source, str):
        return source
    line = 1
    try:
        if (source.stat().st_size if isinstance(source, Path) else len(source)) <= MAX_FILE_BYTES:
            content = source.read_bytes() if isinstance(source, Path) else source
            # YAML tells its encodings apart as JSON does.
            return content.decode(json.detect_encoding(content))
        message = f"This file is over {MAX_FILE_BYTES // 10**6} MB. Split it into several."
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}."
    except UnicodeDecodeError as error:
        line += error.object.count(b"\n", 0, error.start)
        message = "This file is not in UTF-8 or UTF-16. Save it again as UTF-8."
    raise InvalidFile([Problem(file, line, "error", message)])


def _load(name: str, sources: Mapping[str, str | bytes | Path], known: Known) -> LoadedCourse:
    loaded = LoadedCourse(Course(id=as_id(name) or "course"))
    seen: dict[str, Document] = {}
    for file, source in sources.items():
        try:
            if file.lower() in COURSE_FILES:
                _add_course(loaded, source, file)
            else:
                text = read_text(source, file)
                if not text.strip():
                    loaded.empty.add(file)
                for document in split(text, file):
                    _add_item(loaded, document, seen, known)
        except InvalidFile as error:
            loaded.problems += error.problems
    items = [source.item for source in loaded.items]
    loaded.broken -= {listed.id for listed in loaded.listing}
    loaded.course = loaded.course.including(
        (item.topic for item in items),
        (name for item in items for name in sorted(item.misconceptions)),
    )
    return loaded


def _add_course(loaded: LoadedCourse, source: str | bytes | Path, file: str) -> None:
    if loaded.course_file:
        message = f"This course is already described by {loaded.course_file}. Keep one of the two."
        raise InvalidFile([Problem(file, 1, "error", message)])
    loaded.course_file = file
    text = read_text(source, file)
    # Even a broken file must not move its items to a course of another name.
    loaded.course = Course(id=as_id(Document(text, file, 1).stated_id() or "") or loaded.course.id)
    loaded.course = parse_course(text, file)
    loaded.text = text.removeprefix("\ufeff").replace("\r\n", "\n")


def _add_lessons(loaded: LoadedCourse, find: Callable[[str], str | bytes | Path | None]) -> None:
    for id, topic in loaded.course.topics.items():
        if not topic.lesson:
            continue
        if (source := find(topic.lesson)) is None:
            tree = parse(only_document(loaded.text, loaded.course_file))
            message = f"There is no file {topic.lesson} in the course's folder."
            loaded.problems.append(tree.problem(("topics", id, "lesson"), message))
            continue
        try:
            loaded.lessons[id] = parse_lesson(read_text(source, topic.lesson), topic.lesson)
        except InvalidFile as error:
            loaded.problems += error.problems


def _add_item(
    loaded: LoadedCourse, document: Document, seen: dict[str, Document], known: Known
) -> None:
    item, id = None, known.get(document.text)
    if id is None:
        try:
            item = _item(parse(document))
        except InvalidFile as error:
            loaded.problems += error.problems
            if name := document.stated_id():
                loaded.broken.add(name)
            return
        id = item.id
    # Ids become file names, and some file systems ignore case.
    if first := seen.get(id.lower()):
        line = parse(first).problem(("id",), "").line
        message = f"The id `{id}` is repeated: it is also in {first.file}, line {line}."
        problem = parse(document).problem(("id",), f"{message} Give each item its own.")
        loaded.problems.append(problem)
        return
    seen[id.lower()] = document
    loaded.listing.append(ListedItem(id, document.text, document.file, document.line))
    if item:
        loaded.items.append(ItemSource(item, document.text, document.file, document.line))
