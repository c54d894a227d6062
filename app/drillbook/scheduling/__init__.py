"""The memory model and the queue. Pure: times are passed in, and chance is seeded."""

from drillbook.scheduling.answers import Answer
from drillbook.scheduling.days import day_of, start_of
from drillbook.scheduling.model.recall import Evidence, recall
from drillbook.scheduling.queue.agenda import Agenda, Goals
from drillbook.scheduling.queue.choice import Choice, Queue
from drillbook.scheduling.queue.syllabus import Question, Syllabus, Topic
from drillbook.scheduling.records import Card, MemoryShelf, Shelf

__all__ = [
    "Agenda",
    "Answer",
    "Card",
    "Choice",
    "Evidence",
    "Goals",
    "MemoryShelf",
    "Question",
    "Queue",
    "Shelf",
    "Syllabus",
    "Topic",
    "day_of",
    "recall",
    "start_of",
]
