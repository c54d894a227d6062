"""Real `drillbook` processes, on loopback."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

DRILLBOOK = [sys.executable, "-m", "drillbook"]


def _environment(database_url, settings):
    own = {"DATABASE_URL": database_url, "RATE_LIMIT": "0", **settings}
    return os.environ | {f"DRILLBOOK_{name}": value for name, value in own.items()}


def command(database_url, *words, **settings):
    environment = _environment(database_url, settings)
    return subprocess.run([*DRILLBOOK, *words], env=environment, capture_output=True, text=True)


def add_users(database_url, names, course="maths", role="learner"):
    """Their tokens."""
    done = command(
        database_url, "user", "add", *names, "--role", role, "--course", course, "--tokens"
    )
    assert done.returncode == 0, done.stderr
    return [line.split("\t")[1] for line in done.stdout.splitlines()]


def peak_memory(process):
    """In bytes. Linux only."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024


@contextmanager
def server(database_url, items=None, log=None, options=(), **settings):
    """Gives the process, with its `url` and what it `said` until it listened.

    `log` is an open file for its standard error.
    """
    words = ["serve", "--port", "0", *options, *(["--items", str(items)] if items else [])]
    environment = _environment(database_url, settings)
    with subprocess.Popen(
        [*DRILLBOOK, *words], env=environment, stdout=subprocess.PIPE, stderr=log, text=True
    ) as process:
        try:
            process.said = ""
            while not (found := re.search(r"Drillbook is at (\S+)", process.said)):
                line = process.stdout.readline()
                assert line, f"The server ended: {process.said}"
                process.said += line
            process.url = found[1]
            yield process
        finally:
            process.terminate()
