import pytest

from tests.school import SUM


@pytest.fixture
def tess(school):
    return school.person("Tess", "instructor")


@pytest.fixture
def otto(school):
    """The instructor of another course."""
    school.write({"sum.yaml": SUM}, course="other")
    return school.person("Otto", "instructor", "other")
