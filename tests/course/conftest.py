from pathlib import Path

import pytest

from drillbook.content import draw, load_courses


@pytest.fixture(scope="session")
def bundled():
    (course,) = load_courses(Path(__file__).parents[2] / "items")
    return course


@pytest.fixture(scope="session")
def items(bundled):
    return {source.item.id: source.item for source in bundled.items}


@pytest.fixture
def download(items, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def download(item_id, seed):
        variant = draw(items[item_id], seed)
        for name, text in variant.data.items():
            Path(name).write_text(text)
        return variant

    return download
