"""`drillbook demo`: the bundled course with a simulated class, in a scratch database."""

import asyncio
import signal
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from drillbook.accounts import credentials
from drillbook.server import demo_term, running
from drillbook.server.folders import Say, Served
from drillbook.settings import Settings, bundled
from drillbook.store import open_database

BANNER = "Demo: this class is simulated. Everything here is deleted when the server stops."


def serve(port: int, say: Say) -> None:
    # Even if it is stopped during the simulation, the folder is deleted.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with tempfile.TemporaryDirectory(prefix="drillbook-demo-") as folder:
        url = f"sqlite:///{Path(folder) / 'demo.db'}"
        say(f"Simulating {demo_term.LEARNERS} learners for {demo_term.DAYS} days…")
        with closing(open_database(url)) as database:
            Served(database, bundled("items"), lambda _: None).load()
            now = time.time()
            visitors = asyncio.run(demo_term.run(database, "ml-foundations", now))
            secrets = [database.run(credentials.issue, v.id, "visit", now) for v in visitors]

        def greet(address: str) -> None:
            roles = "the instructor", "a learner", "an assistant"
            for role, secret in zip(roles, secrets, strict=True):
                say(f"Come in as {role}: {address}/visit/{secret}")

        # Unlike the constructor, this reads none of the variables that are meant for a real server.
        settings = Settings.model_construct(database_url=url, banner=BANNER)
        running.serve(settings, bundled("items"), "127.0.0.1", port, say, greet)
