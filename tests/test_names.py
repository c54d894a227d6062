"""A name means one thing across the package."""

import re
from collections import defaultdict
from pathlib import Path

from drillbook.store.tables import metadata

PACKAGE = Path(__file__).parents[1] / "app" / "drillbook"


def test_no_two_classes_share_a_name():
    files = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        for name in re.findall(r"^ *class (\w+)[(:]", path.read_text(encoding="utf-8"), re.M):
            files[name].append(path.relative_to(PACKAGE).as_posix())
    assert files["Client"] == ["client/__init__.py"]
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == {}


def test_no_table_takes_its_name_from_its_class():
    sources = [path.read_text(encoding="utf-8") for path in PACKAGE.glob("store/tables/*.py")]
    named = re.findall(r'__tablename__ = "(\w+)"', "\n".join(sources))
    assert sorted(named) == sorted(metadata.tables)
