"""The memory model and the queue. Pure: times are passed in, and chance is seeded."""

from drillbook.scheduling.answers import GradedAnswer
from drillbook.scheduling.days import day_of, start_of
from drillbook.scheduling.in_memory import MemoryCourse, MemoryRecords
from drillbook.scheduling.model.recall import Evidence, recall
from drillbook.scheduling.queue.agenda import Agenda, Goals
from drillbook.scheduling.queue.choice import Queue
from drillbook.scheduling.queue.syllabus import Syllabus, SyllabusItem, SyllabusTopic
from drillbook.scheduling.records import Card

__all__ = [
    "Agenda",
    "Card",
    "Evidence",
    "Goals",
    "GradedAnswer",
    "MemoryCourse",
    "MemoryRecords",
    "Queue",
    "Syllabus",
    "SyllabusItem",
    "SyllabusTopic",
    "day_of",
    "recall",
    "start_of",
]
