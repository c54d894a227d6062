"""An answer type is one module and its templates, and nothing else needs to know of it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import drillbook
from drillbook.grading.registry import TYPES

ADD_ON = Path(__file__).parent / "add_on"
SOURCE = Path(drillbook.__file__).parent
NAMES = "|".join(each.key.model_fields["type"].default for each in TYPES)
CLASSES = "|".join(model.__name__ for each in TYPES for model in (each.spec, each.key, each.view))
ASKING = re.compile(
    rf"""\b(?:{CLASSES})\b|\.type\b[^\n]{{0,12}}["'](?:{NAMES})["']"""
    rf"""|["'](?:{NAMES})["'] [=!]= \S+\.type\b"""
    r"|\b(?:key|part|view|spec|answer|public\(\))\.type (?:not )?in\b"
)


def test_a_type_from_another_package_works_everywhere(tmp_path):
    """In a process of its own, since add-ons are found at the start, and by its workers too."""
    installed = tmp_path / "weekday-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: weekday\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[drillbook.answer_types]\nday = weekday:WEEKDAY\n")
    path = os.pathsep.join(map(str, (tmp_path, ADD_ON, SOURCE.parent)))
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-pno:cacheprovider", ADD_ON / "walkthrough.py"],
        env=os.environ | {"PYTHONPATH": path},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=False,
    )
    assert "2 passed" in done.stdout, done.stdout + done.stderr


def test_nothing_outside_a_type_asks_for_its_name_or_class():
    own = re.compile(
        r"grading/(types/|formulas/|derivations/|numeric/|(registry|views)\.py)|markup/"
    )
    asking = [
        f"{name}: {found[0]}"
        for file in [*SOURCE.rglob("*.py"), *SOURCE.rglob("*.html")]
        if not own.match(name := file.relative_to(SOURCE).as_posix())
        for found in ASKING.finditer(file.read_text("utf-8"))
    ]
    assert asking == []
