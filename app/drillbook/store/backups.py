"""Creates a backup's file: private to its owner, never over another, and never left partial."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from drillbook.errors import Conflict, NotFound


def dated(like: Path, label: str) -> Path:
    """`drillbook.db` gives `drillbook-LABEL-20260302T100000Z.db`."""
    return like.with_stem(f"{like.stem}-{label}-{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}")


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Gives an empty file to fill, which takes the name once it is complete and on disk."""
    if path.exists():
        raise Conflict(f"{path} exists, and a backup never overwrites. Give another name.")
    if not path.parent.is_dir():
        raise NotFound(f"There is no folder {path.parent}.")
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=path.parent) as folder:
        unfinished = Path(folder) / path.name
        unfinished.touch(mode=0o600)
        yield unfinished
        with unfinished.open("r+b") as file:
            os.fsync(file.fileno())
        unfinished.rename(path)
    if os.name == "posix":  # the new name is on disk only once its folder is
        descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
