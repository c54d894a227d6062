import pytest

from tests.school import ESSAY


@pytest.fixture
def tess(school):
    school.write({"essay.yaml": ESSAY})
    return school.person("Tess", "instructor")


@pytest.fixture
def ada(school):
    return school.person("Ada")
