"""docs/operating.md agrees with the code."""

import re
from pathlib import Path

from drillbook.accounts import credentials, passwords, throttle
from drillbook.attempts import assistance, daily_quota
from drillbook.attempts.answering import MAX_RESPONSES
from drillbook.authoring.course_zip import MAX_FOLDER
from drillbook.authoring.grading_api import grading
from drillbook.content.loading import documents
from drillbook.contracts.grading import MAX_BATCH
from drillbook.exchange.tables import roster, workbook
from drillbook.grading.derivations import working
from drillbook.grading.numeric import entries
from drillbook.grading.stateless import MAX_HANDLED
from drillbook.maths.algebra.budget import MAX_WORK
from drillbook.maths.numeric import operators
from drillbook.maths.syntax import tree
from drillbook.server import body_limits, connections
from drillbook.settings import Settings
from drillbook.web.routing import MAX_FIELDS
from drillbook.workers import pool, processes

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "operating.md").read_text()


def rows(heading):
    """The table under a heading, by its first column."""
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return dict(re.findall(r"^\| (.+?) \| (.+) \|$", section, re.MULTILINE)[1:])


def test_every_setting_is_documented():
    fields = {f"DRILLBOOK_{name.upper()}" for name in Settings.model_fields}
    source = "".join(path.read_text() for path in (ROOT / "app").rglob("*.py"))
    named = set(re.findall(r"DRILLBOOK_[A-Z_]+", source))
    assert set(rows("Settings")) == {f"`{name}`" for name in fields | named}


def test_the_stated_limits_are_those_in_force():
    batch, file, bank = sorted(
        {size // body_limits.MIB for size in body_limits.UPLOAD_LIMITS.values()}
    )
    stated = {
        what: [int(number.replace(",", "")) for number in re.findall(r"\d+(?:,\d{3})*", most)]
        for what, most in rows("Limits").items()
    }
    minutes = throttle.WINDOW // 60
    assert stated == {
        "A request's headers": [connections.MAX_HEAD // 1024, 400],
        "A request's body": [body_limits.MAX_BODY // body_limits.MIB],
        "A batch to grade": [batch, MAX_BATCH],
        "An uploaded file": [file],
        "A pushed folder or an imported bank": [bank, MAX_FOLDER // body_limits.MIB],
        "Commas and opening brackets in JSON": [body_limits.VALUES_PER_MIB * n for n in (1, batch)],
        "Fields in a form": [MAX_FIELDS],
        "A roster": [roster.MAX_PEOPLE, roster.MAX_COLUMNS, roster.MAX_TEXT >> 20],
        "A workbook": [workbook.MAX_TEXT >> 20, workbook.MAX_SECONDS, workbook.MAX_MEMORY >> 30],
        "One attempt's responses": [MAX_RESPONSES],
        "The reports on one attempt": [assistance.MAX_REPORTED],
        "What one account's practice stores": [daily_quota.MAX_DAILY],
        "A YAML document": [documents.MAX_DEPTH, documents.MAX_VALUES],
        "A typed formula or number": [tree.MAX_TYPED, tree.MAX_NESTING],
        "A typed array": [entries.MAX_ENTRIES],
        "A typed derivation": [working.MAX_WORKING, working.MAX_FORMULAS],
        "A computed value": [operators.MAX_ENTRIES, operators.MAX_BITS],
        "Comparing two formulas": [MAX_WORK],
        "Numbers that the functions of an `answer` in a grading request handle": [MAX_HANDLED],
        "Processor time": [grading.REQUEST_SECONDS, grading.BATCH_SECONDS, processes.MAX_SECONDS],
        "One account's slow jobs that wait for their turn": [pool.MAX_WAITING],
        "Requests by one account": [Settings().rate_limit],
        f"Wrong passwords in {minutes} minutes": [throttle.FOR_NAME_AT_ADDRESS, throttle.FOR_NAME],
        "Wrong passwords and join codes from one address": [throttle.FOR_ADDRESS, minutes],
        "Passwords waiting to be checked": [passwords.MAX_WAITING],
        "A password": [passwords.MAX_LENGTH, passwords.MIN_LENGTH],
        "An account's API tokens": [credentials.MAX_TOKENS],
    }
