"""Imports into a course folder. Nothing is deleted, and nobody's edits are overwritten."""

import os
from collections.abc import Callable
from pathlib import Path

from drillbook.content import is_source, load_texts
from drillbook.errors import BadInput, TooLarge
from drillbook.exchange.containers import MAX_FILE, MB
from drillbook.exchange.course import item_yaml, outline
from drillbook.exchange.course.outline import COURSE_FILE
from drillbook.exchange.importer import Imported, ItemFile, import_bank
from drillbook.exchange.names import slug
from drillbook.exchange.report import Note, Skipped


def import_file(
    file: Path, out: Path, progress: Callable[[int, int], object] = lambda done, total: None
) -> Imported:
    """Write a bank's items under `out`; the result says where each one went."""
    if file.stat().st_size > MAX_FILE:
        raise TooLarge(f"Cannot import {file.name}: it is larger than {MAX_FILE // MB} MB.")
    present = {
        path.relative_to(out).as_posix(): path.read_text("utf-8-sig", "replace")
        for path in sorted(out.rglob("*"))
        if is_source(path.relative_to(out).as_posix()) and path.is_file()
    }
    course = present.pop(COURSE_FILE, None)
    if course is None and any(path.endswith(f"/{COURSE_FILE}") for path in present):
        raise BadInput(f"{out} is a folder of courses; give the folder of one course.")
    result = import_bank(file.name, file.read_bytes(), present.values(), progress)
    _place(result, present)

    writes = {
        path: text.encode() for path, text in result.texts.items() if present.get(path) != text
    }
    writes |= {path: data for path, data in result.media.items() if not (out / path).exists()}
    if result.items:
        name = out.resolve().name
        loaded = load_texts(
            name, present | ({} if course is None else {COURSE_FILE: course})
        ).course
        # Items that were here without a course file keep the course's id, and so their progress.
        start = (
            {"id": loaded.id, "title": loaded.title}
            if present
            else {"id": slug(name), "title": name}
        )
        text = item_yaml.dump(start) if course is None else course
        declared, notes = outline.extend(text, loaded, result.sections)
        result.notes += notes if course is not None or present else []
        if declared != course:
            writes[COURSE_FILE] = declared.encode()
    write_folder(out, writes)
    return result


def write_folder(out: Path, writes: dict[str, bytes]) -> None:
    """Write files by their relative paths, unless one would land outside the folder."""
    folders = {(out / path).parent for path in writes}
    for folder in folders:
        if not folder.resolve().is_relative_to(out.resolve()):
            raise BadInput(f"{folder} is a link that leads out of {out}; nothing was written.")
    for folder in (out, *folders):
        folder.mkdir(parents=True, exist_ok=True)
    for path, data in writes.items():
        write_whole(out / path, data)


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that an interruption leaves the old one."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    with draft.open("xb") as file:
        file.write(data)
    draft.replace(path)


def _place(result: Imported, present: dict[str, str]) -> None:
    """Send each item to the file that it has already, unless someone has edited that."""
    homes = {id: path for path, text in present.items() for id in item_yaml.item_ids(text)}
    items, texts = result.items, result.texts
    result.items, result.texts = [], {}
    for item in items:
        text, path = texts[item.path], homes.pop(item.id, None)
        if path is None:
            path = item.path
            while path in present:
                path = path.removesuffix(".yaml") + "-imported.yaml"
        else:
            old, new = item_yaml.read_stamp(present[path]), item_yaml.read_stamp(text)
            if old and new and old.edited and old.checksum == new.checksum:
                result.notes.append(Note(item.name, f"the edits in {path} are kept"))
                text = present[path]
            elif not old or old.edited:
                reason = f"{path} has been edited here; delete it to take the bank's version"
                if old and new:
                    reason += f", or set the checksum in line 1 to {new.checksum} to keep yours"
                result.skipped.append(Skipped(item.name, reason))
                continue
        result.items.append(ItemFile(item.id, item.name, path))
        result.texts[path] = text
    for path in homes.values():
        if (stamp := item_yaml.read_stamp(present[path])) and stamp.source == result.source:
            result.notes.append(Note(path, "it is no longer in the bank; delete it to retire it"))
