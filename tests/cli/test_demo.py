"""`drillbook demo`, as a visitor meets it."""

import os
import re
import subprocess

import httpx

from tests.servers import DRILLBOOK
from tests.web.browsing import text


def test_the_demo_shows_a_simulated_class_and_leaves_nothing_behind(tmp_path):
    real = {
        "DRILLBOOK_DATABASE_URL": f"sqlite:///{tmp_path / 'real.db'}",
        "DRILLBOOK_PUBLIC_URL": "http://127.0.0.1:1",
    }
    environment = os.environ | real | dict.fromkeys(("TMPDIR", "XDG_DATA_HOME"), str(tmp_path))
    with subprocess.Popen(
        [*DRILLBOOK, "demo"], env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            links = (
                found[0] for line in process.stdout if (found := re.search(r"\S+/visit/\w+", line))
            )
            with httpx.Client(follow_redirects=True, trust_env=False, timeout=60) as browser:
                overview, today = (text(browser.get(next(links))) for _ in range(2))
                assistants = browser.get(next(links)).url
                book, log = (
                    text(browser.get(f"{assistants}/{page}"))
                    for page in ("gradebook", "gradebook/log")
                )
        finally:
            process.terminate()
    for words in (
        "The precision of a spam filter",
        "Strong learners miss it",
        "Still held by",
        "Learner 05 Last on",
        "wait for your marks",
        "of the last seven days",
    ):
        assert words in overview
    for words in ("Quiz 3", "Homework 4", "Practice this week", "The next topic opens"):
        assert words in today
    for words in ("Monday group", "Homework weight 30", "Excused", "Dropped", "Missing"):
        assert words in book
    assert "Overridden" in log and "Demo assistant" in log
    assert all("this class is simulated" in page for page in (overview, today))
    assert list(tmp_path.iterdir()) == []
