"""Storing revisions, and merging a folder into its course. Nothing here deletes history."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from drillbook.accounts import access, enrolling
from drillbook.authoring import lesson_files
from drillbook.content import Item, LoadedCourse, parse_course, parse_item, scaffold
from drillbook.content.loading.loader import FILES, ListedItem
from drillbook.contracts.authoring import Loading
from drillbook.store import Db, revisions
from drillbook.store.catalogue import touch
from drillbook.store.revisions import LESSON, OUTLINE, Current
from drillbook.store.tables.courses import course, course_file, filing
from drillbook.store.tables.people import account

RIVAL_FILES = "from-folder/"
"""Where a folder's attachment is kept if it collides with an upload."""
_AFTER_THE_FOLDER = 1_000_000
"""Items written here come after those of a folder, however many that gains."""

Columns = dict[str, Any]


class Signature(NamedTuple):
    """The origin, author and time that are recorded with a new revision."""

    origin: str
    author_id: int | None
    created_at: float


class Folder(NamedTuple):
    """A course's folder, read and parsed, so that storing it is quick."""

    id: str
    title: str
    outline: str | None
    """Empty if there is no `course.yaml`, and None if it is broken."""
    listing: list[ListedItem]
    lessons: list[ListedItem]
    columns: dict[str, Columns]
    """For the lessons, and the items that were parsed."""
    files: Mapping[str, Path | bytes]
    digests: dict[str, str]
    """Of the files."""
    broken: set[str]
    unreadable: set[str]
    """Files that are empty or have errors. Their items may still be there."""
    whole: bool
    """If not, an item that is missing is not retired."""

    @classmethod
    def of(cls, loaded: LoadedCourse, files: Mapping[str, Path | bytes]) -> "Folder":
        """Slow, as it draws the lessons. One that fails is added to `loaded.problems`."""
        drawn = lesson_files.draw_all(loaded)
        sound = {topic: loaded.lessons[topic] for topic in drawn}
        named = {id for id, topic in loaded.course.topics.items() if topic.lesson}
        return cls(
            loaded.course.id,
            loaded.course.title,
            None if loaded.course_file and not loaded.text else loaded.text,
            loaded.listing,
            [
                ListedItem(LESSON + topic, each.source, each.file, 1)
                for topic, each in sound.items()
            ],
            {source.item.id: summary(source.item) for source in loaded.items}
            | {LESSON + topic: columns for topic, columns in drawn.items()},
            files,
            {name: _digest(_content(file)) for name, file in files.items()},
            loaded.broken | {LESSON + topic for topic in named - drawn.keys()},
            loaded.empty | {p.file for p in loaded.problems if p.severity == "error"},
            not loaded.part,
        )


def summary(parsed: Item) -> Columns:
    """The columns of `item` that follow its current revision."""
    return {
        "kind": parsed.kind,
        "topic": parsed.topic,
        "title": parsed.title or parsed.id,
        "minutes": parsed.minutes,
        "tags": json.dumps(list(parsed.tags)),
        "misconceptions": json.dumps(sorted(parsed.misconceptions)),
        "builds_on": json.dumps(parsed.builds_on),
        "lesson": parsed.lesson,
    }


def columns_of(name: str, text: str) -> Columns:
    """The columns that follow a text, of an item, a lesson or `course.yaml`."""
    if name.startswith(LESSON):
        return lesson_files.columns(text)
    if name != OUTLINE:
        return summary(parse_item(text))
    return {"source": text} | ({"title": parse_course(text).title} if text else {})


def outline_text(db: Db, course_id: str) -> str:
    """The course's `course.yaml`, or one to start from if it has none."""
    (row,) = db.find(course, id=course_id)
    return str(row.source) or scaffold.outline(course_id, row.title)


def same_text(one: str, other: str) -> bool:
    return one.rstrip() == other.rstrip()


def next_position(db: Db, course_id: str) -> int:
    return 1 + max(revisions.last_position(db, course_id), _AFTER_THE_FOLDER)


def add_item(
    db: Db, course_id: str, name: str, text: str, by: Signature, /, **columns: Any
) -> None:
    """Adds an item or a lesson at revision 1. A lesson ignores `position` in `columns`."""
    id = revisions.add(db, course_id, name, **columns)
    revisions.append(db, Current(id, name, 1, None, text, by.origin), source=text, **by._asdict())


def revise(db: Db, current: Current, text: str, by: Signature, columns: Columns) -> int:
    """Puts a text in force as the next revision, and gives its number."""
    number = revisions.append(db, current, source=text, **by._asdict())
    revisions.update(db, current, revision=number, **columns)
    return number


def add_rival(db: Db, current: Current, text: str, by: Signature) -> None:
    """Keeps a text beside the one in force, for an instructor to choose between them."""
    revisions.update(db, current, rival=revisions.append(db, current, source=text, **by._asdict()))


def serve_folder(db: Db, folder: Folder, now: float, stamp: str | None = None) -> Loading:
    """Merges a folder of the operator's. The installation's owner teaches a new course.

    An archived course is left as it is.
    """
    access.lock_course(db, folder.id)
    if access.is_archived(db, folder.id):
        return Loading()
    if db.get(course, id=folder.id) is None:
        enrolling.create_course(db, folder.id, folder.title, now)
        for owner in db.find(account, owner=True):
            enrolling.enrol(db, owner.id, folder.id, "instructor", now)
    db.update(course, {"id": folder.id}, folder_stamp=stamp)
    return merge(db, folder, Signature("folder", None, now))


def merge(db: Db, folder: Folder, by: Signature) -> Loading:
    """Takes in what has changed in a folder since it last came, and retires what has left it."""
    return _Merge(db, folder, by).run()


class _Merge:
    def __init__(self, db: Db, folder: Folder, by: Signature) -> None:
        self.db, self.folder, self.by = db, folder, by
        filings = db.find(filing, course_id=folder.id)
        self.filed = {row.name: row.digest for row in filings if row.origin == by.origin}
        self.ever_filed = {(row.name, row.digest) for row in filings}
        self.done = Loading()
        self.moved = False

    def run(self) -> Loading:
        db, folder, done = self.db, self.folder, self.done
        if folder.outline is not None and (folder.outline or OUTLINE in self.filed):
            self._text(revisions.outline(db, folder.id), folder.outline)
        for name, digest in folder.digests.items():
            self._file(name, digest)
        stored = revisions.items(db, folder.id)
        for position, listed in enumerate(folder.listing):
            self._item(stored.pop(listed.id, None), listed, position)
        if folder.outline is not None:  # a broken one does not say which lessons there are
            stored |= revisions.lessons(db, folder.id)
        for listed in folder.lessons:
            self._item(stored.pop(listed.id, None), listed, 0)
        for name, gone in stored.items() if folder.whole else ():
            if name in self.filed and gone.file not in folder.unreadable:
                self._leave(gone)
        if self.moved or done.added or done.changed or done.retired:
            touch(db, folder.id)
        return done

    def _item(self, current: Current | None, listed: ListedItem, position: int) -> None:
        name, text, file, _ = listed
        if current is None:
            place = {"file": file, "position": position} | self._columns(name, text)
            add_item(self.db, self.folder.id, name, text, self.by, **place)
            self._record(name, _text_digest(text))
            self.done.added.append(name)
            return
        # One that was retired in the browser stays so; one that had left the folder is back.
        retired = bool(current.retired) and current.file is not None
        if (current.file, current.position, current.retired) != (file, position, retired):
            moved = {"position": position} if position != current.position else {}
            revisions.update(self.db, current, file=file, retired=retired, **moved)
            self.moved = True
            if current.retired and not retired and same_text(current.source, text):
                self.done.added.append(name)
        self._text(current, text)

    def _text(self, current: Current, text: str) -> None:
        digest, same = _text_digest(text), same_text(current.source, text)
        if digest == self.filed.get(current.name):
            if not same:
                (self.done.collided if current.rival else self.done.kept).append(current.label)
            return
        if not same and self._edited(current):
            add_rival(self.db, current, text, self.by)
            self.done.collided.append(current.label)
        else:
            if not same:
                revise(self.db, current, text, self.by, self._columns(current.name, text))
                if current.name or current.revision:
                    self.done.changed.append(current.label)
                else:
                    self.done.added.append(current.label)
            if current.rival:
                revisions.update(self.db, current, rival=None)
        self._record(current.name, digest)

    def _edited(self, current: Current) -> bool:
        """A push may replace what the served folder brought, but not the other way round."""
        elsewhere = current.origin not in ("folder", self.by.origin)
        return elsewhere and _text_digest(current.source) != self.filed.get(current.name)

    def _leave(self, gone: Current) -> None:
        if gone.name in self.folder.broken:
            return
        edited = self._edited(gone)
        revisions.update(self.db, gone, file=None, retired=bool(gone.retired) or not edited)
        self.db.delete(filing, course_id=self.folder.id, origin=self.by.origin, name=gone.name)
        if not gone.retired:
            (self.done.kept if edited else self.done.retired).append(gone.name)

    def _file(self, name: str, digest: str) -> None:
        """A file that leaves the folder stays here, since past attempts may show it."""
        path = f"{FILES}/{name}"
        if digest == self.filed.get(path):
            return
        stored = self.db.get(course_file, course_id=self.folder.id, name=name)
        before = _digest(bytes(stored.content)) if stored else None
        if before != digest:
            uploaded = before is not None and (path, before) not in self.ever_filed
            content = _content(self.folder.files[name])
            name = RIVAL_FILES * uploaded + name
            self.db.upsert(course_file, course_id=self.folder.id, name=name, content=content)
            done = self.done
            (done.collided if uploaded else done.changed if stored else done.added).append(path)
        self._record(path, digest)

    def _columns(self, name: str, text: str) -> Columns:
        return self.folder.columns.get(name) or columns_of(name, text)

    def _record(self, name: str, digest: str) -> None:
        origin = self.by.origin
        self.db.upsert(filing, course_id=self.folder.id, origin=origin, name=name, digest=digest)


def _content(file: Path | bytes) -> bytes:
    return file.read_bytes() if isinstance(file, Path) else file


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def _text_digest(text: str) -> str:
    return _digest(text.rstrip().encode())
