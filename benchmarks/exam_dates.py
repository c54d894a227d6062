"""What setting an exam date does to recall on that day, over distances and daily minutes.

Run: python -m benchmarks.exam_dates

The learners are made up. Each cell is the change in true recall over a course of 220 items, in
points: for a beginner, and then for someone who knew most of it beforehand.
"""

from drillbook.scheduling import Goals
from tests.scheduling.pupil import FIRST_DAY
from tests.scheduling.terms import ActR, HalfLife, PowerLaw, course_of, recall_after

COURSE, SEEDS = course_of(220), range(3)
DAYS, MINUTES = (3, 7, 14, 21, 42, 84), (10, 20, 45, 90)


def change(forgetting, days, minutes):
    without, with_date = (
        recall_after(days, COURSE, Goals(minutes=minutes, exam_day=exam), forgetting, SEEDS)
        for exam in (None, FIRST_DAY + days)
    )
    pairs = zip(without, with_date, strict=True)
    return "".join(f"{100 * (after - before):+6.1f}" for before, after in pairs)


if __name__ == "__main__":
    for forgetting in (HalfLife, ActR, PowerLaw):
        print(f"{forgetting.__name__:9}", *(f"{minutes:8} min" for minutes in MINUTES), sep=" |")
        for days in DAYS:
            print(f"{days:4} days", *(change(forgetting, days, m) for m in MINUTES), sep=" |")
