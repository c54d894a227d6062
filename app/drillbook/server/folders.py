"""Keeps the database in step with the folder that is served."""

import hashlib
import logging
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from drillbook.authoring.publishing import Folder, serve_folder
from drillbook.content import LoadedCourse, load_courses
from drillbook.content.loading.loader import FILES
from drillbook.contracts.authoring import Loading
from drillbook.errors import DrillbookError, Unavailable
from drillbook.store import Database, revisions
from drillbook.store.tables.courses import course, item

Say = Callable[[str], None]

SETTLING = 0.8
"""Seconds for which the folder must be still before an item that has left it is retired."""

_SUFFIXES = ".yaml", ".yml", ".md"

log = logging.getLogger("drillbook")


@contextmanager
def following(database: Database, items: Path, say: Say) -> Iterator[None]:
    """Loads the folder now, and again whenever a file in it is saved."""
    served, stop = Served(database, items, say), threading.Event()
    served.load()
    watcher = threading.Thread(target=_watch, args=(served, stop), name="folder", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stop.set()
        watcher.join()


class Served:
    """A course's folder, or a folder of courses."""

    def __init__(self, database: Database, items: Path, say: Say) -> None:
        self.database, self.items, self.say = database, items, say
        self.stamp = ""
        """The state of the files when they were last read."""
        self._folders: list[Folder] = []
        self._clean: set[str] = set()
        self._said: set[str] = set()

    def load(self) -> None:
        """For the start. A folder that is as it was last time is not read."""
        self.stamp = _stamp(self.items)
        with self.database.transaction(writing=False) as db:
            # Another folder may have taken over one of the courses, so their number is kept too.
            same = [r for r in db.find(course) if (r.folder_stamp or "").startswith(self.stamp)]
            if same and same[0].folder_stamp == f"{self.stamp} {len(same)}":
                for row in same:
                    live = db.find(item, course_id=row.id, retired=False)
                    self._tell_size(row.id, len(live))
                return
        self._read(load_courses(self.items, self._known()))
        for folder in self._folders:
            done = self._store(folder)
            self._tell_size(folder.id, len(folder.listing))
            self._tell(folder, Loading(collided=done.collided))

    def reload(self) -> None:
        """Takes in what is new or changed. An editor may be half-way, so nothing is retired."""
        self.stamp, self._folders = _stamp(self.items), []
        courses = load_courses(self.items, self._known())
        self._read(list(filter(self._is_meant, courses)))
        if len(self._folders) < len(courses):
            self._clean = set()
        for folder in self._folders:
            self._tell(folder, self._store(folder._replace(whole=False)))

    def settle(self) -> None:
        """Retires what was missing at the last reload."""
        for folder in self._folders:
            self._tell(folder, Loading(retired=self._store(folder).retired))
        self._folders = []

    def _known(self) -> dict[str, str]:
        with self.database.transaction(writing=False) as db:
            return revisions.known_texts(db)

    def _is_meant(self, loaded: LoadedCourse) -> bool:
        """While `course.yaml` is gone or empty, a folder looks like a new course of its name."""
        if loaded.text:
            return True
        with self.database.transaction(writing=False) as db:
            if db.get(course, id=loaded.course.id):
                return True
        self.say(f"{loaded.folder} is not loaded until it has a sound course.yaml, or a restart.")
        return False

    def _read(self, courses: list[LoadedCourse]) -> None:
        self._folders = [Folder.of(loaded, loaded.files) for loaded in courses]
        problems = [str(problem) for loaded in courses for problem in loaded.problems]
        for problem in problems:
            if problem not in self._said:
                self.say(problem)
        self._said = set(problems)
        self._clean = {c.course.id for c in courses if not (c.problems or c.empty)}

    def _store(self, folder: Folder) -> Loading:
        finished = folder.whole and folder.id in self._clean
        stamp = f"{self.stamp} {len(self._folders)}" if finished else None
        return self.database.run(serve_folder, folder, time.time(), stamp)

    def _tell_size(self, course_id: str, items: int) -> None:
        self.say(f"{course_id}: {items} item{'' if items == 1 else 's'}")

    def _tell(self, folder: Folder, done: Loading) -> None:
        for line in done.told():
            self.say(f"{folder.id}: {line}")


def _watch(served: Served, stop: threading.Event) -> None:
    from watchfiles import watch

    items = served.items.resolve()
    batches = watch(
        # An editor saves by replacing a file, so a single file is watched through its folder.
        items if items.is_dir() else items.parent,
        watch_filter=lambda _, path: _matters(path) or not os.path.isfile(path),  # noqa: PTH113
        debounce=600,
        step=100,
        stop_event=stop,
        rust_timeout=200,
        yield_on_timeout=True,
        recursive=items.is_dir(),
        ignore_permission_denied=True,
    )
    behind = True  # a file may have been saved between the first load and the start of the watch
    settles: float | None = None
    try:
        for changes in batches:
            now = time.monotonic()
            if (changes or behind) and _stamp(served.items) != served.stamp:
                behind, settles = not _attempt(served.reload, served.say), now + SETTLING
                served.stamp = "" if behind else served.stamp
            elif settles and now >= settles:
                behind, settles = False, None if _attempt(served.settle, served.say) else now
            else:
                behind = False
    except (OSError, RuntimeError) as error:
        log.warning("%s cannot be watched, so changes to it need a restart: %s", items, error)


def _attempt(step: Callable[[], None], say: Say) -> bool:
    """False if it is worth trying again though no file changes."""
    try:
        step()
    except Unavailable:
        return False
    except (DrillbookError, OSError) as error:
        say(f"The items were not loaded again: {error}")
    return True


def _matters(path: str) -> bool:
    return path.lower().endswith(_SUFFIXES) or f"{os.sep}{FILES}{os.sep}" in path


def _stamp(items: Path) -> str:
    """Changes with the release, and with the name, size or time of any file that is loaded."""
    root = items.resolve()
    facts = [version("drillbook"), str(root)]
    for parent, folders, names in os.walk(root if root.is_dir() else root.parent):
        folders[:] = sorted(n for n in folders if root.is_dir() and not n.startswith("."))
        for path in filter(_matters, (f"{parent}{os.sep}{name}" for name in sorted(names))):
            try:
                status = os.stat(path)  # noqa: PTH116 (pathlib would double the time)
            except OSError:
                continue
            facts.append(f"{path} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}")
    return hashlib.sha256(os.fsencode("\0".join(facts))).hexdigest()[:32]
