from contextlib import closing
from functools import cache

import pytest

from drillbook.lti import signing
from tests.lti.campus import Campus
from tests.lti.fake_platform import Platform
from tests.web.conftest import browser, site  # noqa: F401

_one_key = cache(signing._new_key)


@pytest.fixture
def platform(school, monkeypatch):
    monkeypatch.setattr(signing, "_new_key", _one_key)  # making one takes longer than a test
    with closing(Platform(school.clock, lambda: school.http.get("/lti/jwks").json())) as running:
        yield running
    assert running.faults == []


@pytest.fixture
def unregistered(school, platform):
    return Campus(school, platform, school.person("Tess", "instructor"))


@pytest.fixture
def unlinked(unregistered):
    assert unregistered.register().status_code == 200
    return unregistered


@pytest.fixture
def campus(unlinked):
    assert unlinked.link().url.path == "/courses/maths"
    return unlinked
