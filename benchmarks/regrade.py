"""Regrading 10,000 attempts on a running server, while a learner goes on studying.

    python -m benchmarks.regrade [LEARNERS [ANSWERS]]

Each of LEARNERS (1,000) has given ANSWERS (30) answers. In all, 10,000 of these are to an item
whose key was wrong, and every one of those changes its grade.
"""

import random
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.neighbours import beside
from drillbook.accounts import operator
from drillbook.attempts import folding, grades
from drillbook.attempts.answering import encoded
from drillbook.attempts.lifecycle import open_attempt
from drillbook.attempts.work import Work
from drillbook.client import Client
from drillbook.content import draw, grade_variant, load_courses
from drillbook.store import open_database
from drillbook.store.catalogue import catalogue, parsed, source
from drillbook.store.people import members
from tests.school import load_folder
from tests.servers import add_users, server

ATTEMPTS = 10_000
OTHER_ITEMS = 100
DAY = 86_400
ITEM = """\
id: {id}
kind: exercise
topic: topic-{topic}
params:
  tp: randint(20, 40)
  fp: randint(2, 9)
  fn: randint(50, 90)
prompt: With <<tp>> true positives, <<fp>> false ones and <<fn>> misses, what is the precision?
answer:
  type: number
  value: tp / (tp + {key})
  traps: [{{value: tp / (tp + {trap}), misconception: confuses-precision-and-recall}}]
"""


def study(db, items, learners, answers):
    """The answers of a term, ten a day."""
    start = time.time() - DAY * (answers // 10 + 2)
    load_folder(db, load_courses(items)[0], start)
    operator.add(db, [f"learner {n}" for n in range(learners)], "metrics", "learner", False, start)
    everyone, dice = members(db, "metrics"), random.Random(0)
    course = catalogue(db, "metrics", everyone[0].version)
    keyed, *others = course.live
    variants = {}
    for member in everyone:
        wrongly_keyed = set(dice.sample(range(answers), ATTEMPTS // learners))
        for number in range(answers):
            entry = keyed if number in wrongly_keyed else dice.choice(others)
            item = parsed(source(db, entry.id, entry.revision))
            # The other items' variants are reused, only to fill the database sooner.
            seed = dice.randrange(2**31 if entry is keyed else 50)
            if (entry.id, seed) not in variants:
                variants[entry.id, seed] = draw(item, seed)
            variant, now = variants[entry.id, seed], start + DAY * number / 10
            tp, other = variant.params["tp"], variant.params["fp" if dice.random() < 0.8 else "fn"]
            given = {"answer": f"{tp}/{tp + other}"}
            work = Work(open_attempt(db, member, entry, variant.dump(), now, ""), variant, [])
            graded = grade_variant(item, variant, given)
            new = grades.prepare(member, work, "answer", encoded(given), graded, now + 30)
            grades.record(db, member, new)
        folding.fold(db, "metrics")


def main(learners=1000, answers=30):
    with tempfile.TemporaryDirectory() as folder:
        url, items = f"sqlite:///{folder}/regrade.db", Path(folder, "metrics")
        texts = [ITEM.format(id="precision", topic=0, key="fn", trap="fp")]
        texts += [
            ITEM.format(id=n, topic=1 + n % 9, key="fp", trap="fn") for n in range(OTHER_ITEMS)
        ]
        items.mkdir()
        (items / "items.yaml").write_text("---\n".join(texts))
        with closing(open_database(url)) as database:
            database.run(study, items, learners, answers)
        (teaching,) = add_users(url, ["tess"], "metrics", "instructor")
        (studying,) = add_users(url, ["ada"], "metrics")
        with (
            server(url, items) as running,
            Client(running.url, teaching) as tess,
            Client(running.url, studying) as ada,
        ):
            fixed = ITEM.format(id="precision", topic=0, key="fp", trap="fn")
            tess.publish("metrics", "precision", fixed)
            print(f"{learners:,} learners with {learners * answers:,} answers")

            def cycle():
                ada.answer(ada.next("metrics", ahead=True, topic="topic-1").id, {"answer": "1"})

            for name, apply in (("Preview", False), ("Apply", True), ("Apply again", True)):
                done, times = beside(
                    cycle, partial(tess.regrade, "metrics", "precision", apply=apply)
                )
                print(f"{name}: {len(done.changes):,} changes in {times}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
