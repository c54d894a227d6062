"""The application in this process, with courses and people, reached as a user would reach it."""

import re
from datetime import UTC, datetime
from functools import cache

from fastapi.testclient import TestClient

from drillbook.accounts import credentials, operator
from drillbook.accounts.service import Service
from drillbook.authoring.publishing import Folder, serve_folder
from drillbook.client import Client
from drillbook.content import load_courses
from drillbook.server import create_app
from drillbook.settings import Settings

COURSE = """\
id: maths
title: Small sums
topics:
  sums: {title: Sums}
misconceptions:
  multiplies: {title: Multiplied instead, correction: A sum adds its terms.}
"""

SUM = """\
id: sum
kind: exercise
topic: sums
params:
  a: randint(1000, 9000)
  b: randint(1000, 9000)
prompt: What is <<a>> + <<b>>?
hints: [Start with the units., Carry the tens.]
answer:
  type: integer
  value: a + b
  traps:
    - {value: a * b, misconception: multiplies}
  form: plain
solution: The total is <<a + b>>.
"""

ESSAY = """\
id: essay
kind: recall
topic: sums
prompt: Say what addition is.
answer:
  type: rubric
  points: [It joins amounts., The order is free.]
  model: Adding joins amounts in any order.
"""


def terms(attempt):
    """The two numbers in a `sum` question."""
    return [int(number) for number in re.findall(r"\d{4}", attempt.prompt)]


def right(attempt):
    return {"answer": str(sum(terms(attempt)))}


def load_folder(db, loaded, now):
    return serve_folder(db, Folder.of(loaded, loaded.files), now)


class Clock:
    def __init__(self):
        self.now = datetime(2026, 3, 2, 10, tzinfo=UTC).timestamp()

    def __call__(self):
        return self.now

    def advance(self, *, days=0, minutes=0, seconds=0):
        self.now += days * 86_400 + minutes * 60 + seconds


class Person(Client):
    """The typed client, and `raw` for a look at the HTTP itself."""

    def __init__(self, school, name, token):
        super().__init__("http://testserver", token, http=school.http)
        self.school, self.name, self.token = school, name, token

    def raw(self, method, route, **options):
        headers = {"Authorization": f"Bearer {self.token}"} | options.pop("headers", {})
        return self.school.http.request(method, f"/api/v1{route}", headers=headers, **options)

    @property
    def caller(self):
        """For calling a use case directly."""
        return self.school.database.run(
            credentials.identify, self.token, "token", self.school.clock()
        )


@cache
def _application():
    """Built once, since that takes longer than most tests. All its state is in its service."""
    return create_app(None)


class School:
    """Starts with the course `maths`, which has the one item `sum`."""

    def __init__(self, database, clock, folder):
        self.database, self.clock, self.folder = database, clock, folder
        self.app = _application()
        self.configure(rate_limit=0)
        self.http = TestClient(self.app)
        self.write({"course.yaml": COURSE, "sum.yaml": SUM})

    def __enter__(self):
        self.http.__enter__()
        return self

    def __exit__(self, *failure):
        self.http.__exit__(*failure)

    def configure(self, **settings):
        self.app.state.service = Service(self.database, Settings(**settings), self.clock)

    def write(self, files, course="maths"):
        """Saves files in a course's folder (None deletes one), and loads it."""
        for name, text in files.items():
            path = self.folder / course / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if text is None:
                path.unlink()
            else:
                path.write_bytes(text if isinstance(text, bytes) else text.encode())
        (loaded,) = load_courses(self.folder / course)
        return self.database.run(load_folder, loaded, self.clock())

    def person(self, name, role="learner", course="maths"):
        ((_, token),) = self.database.run(operator.add, [name], course, role, True, self.clock())
        return Person(self, name, token)
