"""The time on the clock of each command: on the bundled course, or on the class of `scale.py`.

python -m benchmarks.commands
python -m benchmarks.commands --learners 1000 --keep DIR
"""

import argparse
import json
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

import httpx

from benchmarks.big_class import COURSE, large_class
from drillbook.settings import bundled
from tests.servers import add_users, command, server


def timed(name, call, runs=5):
    seconds = []
    for number in range(runs):
        began = time.perf_counter()
        call(number)
        seconds.append(time.perf_counter() - began)
    print(f"| {name} | {statistics.median(seconds):.2f} |", flush=True)


def time_command(url, folder, name, words, runs=5):
    def call(number):
        done = command(url, *(word.format(number, here=folder) for word in words))
        assert done.returncode == 0, done.stderr

    timed(name, call, runs)


def authoring(url, folder):
    run, requests = partial(time_command, url, folder), Path(folder, "requests.jsonl")
    sums = ({"answer": {"type": "number", "value": n}, "response": "7/2"} for n in range(10_000))
    requests.write_text("\n".join(map(json.dumps, sums)))

    def start(_):
        with server(url) as running:
            httpx.get(f"{running.url}/healthz", trust_env=False).raise_for_status()
            running.kill()

    run("`--help`", ["--help"])
    timed("`serve`, the first start", start, runs=1)
    timed("`serve`, a warm start", start)
    run("`cookbook`", ["cookbook"])
    run("`schema`", ["schema"])
    run("`new course`", ["new", "course", "{here}/new-{0}"])
    run("`check`, that new course", ["check", "{here}/new-{0}"])
    run("`show`, a lab", ["show", str(bundled("items") / "bagging" / "6-lab.yaml")])
    run("`check`, the bundled course", ["check"], runs=1)
    run("`grade`, 10,000 numbers", ["grade", str(requests)])


def operating(url, folder, course, items, leaver):
    """`leaver` is erased, with all that they have answered."""
    run = partial(time_command, url, folder, runs=3)
    run("`user add`", ["user", "add", "learner-{0}", "--course", course, "--tokens"])
    run("`user list`", ["user", "list"])
    run("`user revoke`", ["user", "revoke", "learner-{0}"])
    run("`user erase`", ["user", "erase", leaver, "--yes"], runs=1)
    run("`export`, as a folder", ["export", course, "--out", "{here}/copy-{0}"])
    run("`backup`", ["backup", "{here}/backup-{0}.db"])
    run("`migrate`, with nothing to do", ["migrate"])
    (token,) = add_users(url, ["pusher"], course, "instructor")
    with server(url, items) as running:
        run("`push`", ["push", "{here}/copy-0", "--url", running.url, f"--token={token}"])
    run("`rebuild`", ["rebuild"], runs=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, help="in a class with a million answers")
    parser.add_argument("--keep", type=Path, help="a folder to keep the class in, or to reuse")
    options = parser.parse_args()
    print("| Command | Seconds |\n|---|---|")
    if options.learners:
        with large_class(options.keep, options.learners, 500, 1_000_000) as folder:
            url = f"sqlite:///{folder}/large.db"
            operating(url, folder, COURSE, folder / "course", "Learner 00-1")
    else:
        with tempfile.TemporaryDirectory() as folder:
            url = f"sqlite:///{folder}/commands.db"
            authoring(url, folder)
            operating(url, folder, "ml-foundations", None, "learner-0")


if __name__ == "__main__":
    main()
