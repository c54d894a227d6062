"""The CPU time of choosing an item and of recording its answer, on SQLite.

Run: python -m benchmarks.queue_time
"""

import random
import statistics
import tempfile
import time
from contextlib import closing

from drillbook.accounts import operator
from drillbook.attempts import schedule
from drillbook.content import load_texts
from drillbook.scheduling import day_of
from drillbook.store import open_database
from drillbook.store.attempts import ReviewRow
from drillbook.store.catalogue import catalogue
from drillbook.store.people import members
from drillbook.store.tables import attempts as tables
from drillbook.study import queue
from tests.school import load_folder

START, DAY = 1_790_000_000.0, 86_400
ITEM = "id: q{0}\nkind: exercise\ntopic: t{1}\nprompt: Q{0}\nanswer: {{type: integer, value: 1}}\n"


def study(db, member, course, now, count, dice):
    """Microseconds to choose and to record, for each of so many answers."""
    times = []
    for _ in range(count):
        now += 2
        began = time.thread_time()
        pick = queue.choose(db, member, course, now, ahead=True)
        chosen = time.thread_time()
        mine = {"enrolment_id": member.id, "item_id": pick.entry.id}
        id = db.insert(tables.attempt, **mine, revision=1, reason="", opened_at=now, variant="")
        review = ReviewRow(
            id, member.id, pick.entry.id, now, day_of(now, member.zone), seconds=2,
            score=float(dice.random() < 0.9), guess=0, hints=0, gave_up=False, early=pick.early,
            self_marked=False, shown="", probed="",
        )  # fmt: skip
        db.insert(tables.review, **review._asdict())
        answered = time.thread_time()
        schedule.record(db, member, course, review)
        times.append((1e6 * (chosen - began), 1e6 * (time.thread_time() - answered)))
    return times


def measure(db, items, history):
    """`history` answers, then a break of two months, then 100 timed answers."""
    text = "---\n".join(ITEM.format(n, n * 20 // items) for n in range(items))
    load_folder(db, load_texts("c", {"items.yaml": text}), START)
    operator.add(db, ["ada"], "c", "learner", True, START)
    member = members(db, "c")[0]._replace(daily_minutes=1440)
    course, dice = catalogue(db, "c", member.version), random.Random(0)
    study(db, member, course, START, history, dice)
    choosing, recording = zip(*study(db, member, course, START + 60 * DAY, 100, dice), strict=True)
    print(
        f"{items:6,} items, {history:7,} past answers: choosing takes "
        f"{statistics.median(choosing):3.0f} µs (mean {statistics.fmean(choosing):3.0f}, "
        f"most {max(choosing):4.0f}), recording {statistics.median(recording):3.0f} µs"
    )


if __name__ == "__main__":
    for size in ((100, 100), (100, 100_000), (10_000, 50), (10_000, 11_000)):
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(open_database(f"sqlite:///{folder}/drillbook.db")) as database,
        ):
            database.run(measure, *size)
