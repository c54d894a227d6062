"""A learner who studies through the pure scheduler, with a clock of their own."""

from datetime import date

from drillbook.scheduling import (
    Agenda,
    Evidence,
    Goals,
    GradedAnswer,
    MemoryCourse,
    MemoryRecords,
    Queue,
    Syllabus,
    SyllabusItem,
    SyllabusTopic,
    answers,
    day_of,
    start_of,
)

FIRST_DAY = date(2026, 3, 2).toordinal()


def syllabus(sizes, needs=None, reveals=None, weeks=None):
    """Topics of so many items, numbered from 0. Each item takes a minute."""
    topics = [topic for topic, size in sizes.items() for _ in range(size)]
    questions = [
        SyllabusItem(id, f"q{id}x", topic, 1, tuple((reveals or {}).get(id, ())))
        for id, topic in enumerate(topics)
    ]
    days = {topic: FIRST_DAY + 7 * (week - 1) for topic, week in (weeks or {}).items()}
    dates = {topic: (day, start_of(day, "UTC")) for topic, day in days.items()}
    return Syllabus(
        questions,
        {t: SyllabusTopic(t.title(), (needs or {}).get(t, ()), *dates.get(t, ())) for t in sizes},
    )


class Pupil:
    def __init__(self, course, shared=None, **goals):
        self.syllabus, self.goals = course, Goals(**{"minutes": 600} | goals)
        topics = {question.id: question.topic for question in course.questions}
        self.records = MemoryRecords(shared or MemoryCourse(), topics)
        self.go_to(0)

    @property
    def day(self):
        return day_of(self.now, self.goals.zone)

    @property
    def open(self):
        return set(self.records.own(Agenda).retests)

    def go_to(self, day):
        self.now = start_of(FIRST_DAY + day, self.goals.zone) + 6 * 3600

    def queue(self, **options):
        return Queue(self.records, self.syllabus, self.goals, self.now, **options)

    def next(self, ahead=False, **options):
        return self.queue(**options).choose(ahead=ahead)

    def answer(self, item, score=1, *, hints=0, guess=0, shown=()):
        """Takes a minute. Gives the days until the item is due."""
        self.now += 60
        question, evidence = self.syllabus.by_id[item], Evidence.of_score(score, hints, guess)
        answer = GradedAnswer(
            question, self.now, self.day, 60, evidence, shown, question.misconceptions
        )
        self.due = answers.record(self.records, self.syllabus, self.goals, answer)
        self.records.save()
        return day_of(self.due, self.goals.zone) - self.day

    def study(self, score=lambda item: 1):
        """Does the day's work, and gives its items in order."""
        items = []
        while choice := self.next():
            items.append(choice.item)
            self.answer(choice.item, score(choice.item))
            assert len(items) < 2000
        return items
