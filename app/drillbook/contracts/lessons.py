"""Lessons. Titles and texts are Markdown."""

from datetime import date

from drillbook.contracts.base import Model


class LessonLink(Model):
    topic: str
    title: str
    """The section's, or else the lesson's."""
    section: str | None
    minutes: int
    """To read the whole lesson."""


class Heading(Model):
    id: str
    title: str


class Lesson(Model):
    topic: str
    topic_title: str
    title: str
    minutes: int
    text: str
    """With its values filled in, and its plots as in a prompt."""
    sections: list[Heading]


class TopicLesson(Model):
    topic: str
    topic_title: str
    title: str | None
    minutes: int | None
    """These two are null without a lesson, and for a learner while the topic is shut."""
    shut_until: date | None
    items: int
    seen: int
    known: bool
    """Whether the caller has passed the topic's placement check."""


class Hit(LessonLink):
    lesson_title: str
    excerpt: str
    """Plain text."""


class Lessons(Model):
    topics: list[TopicLesson]
    hits: list[Hit]
    """The sections that hold every word of the search, the best first."""
