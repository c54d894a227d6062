"""The schema. Importing this package registers every table in `metadata`."""

from sqlmodel import SQLModel

from drillbook.store.tables import (
    activities,
    attempts,
    courses,
    forms,
    gradebook,
    identities,
    lessons,
    mailboxes,
    outbox,
    people,
    platforms,
    schedule,
)

__all__ = [
    "activities",
    "attempts",
    "courses",
    "forms",
    "gradebook",
    "identities",
    "lessons",
    "mailboxes",
    "metadata",
    "outbox",
    "people",
    "platforms",
    "schedule",
]

metadata = SQLModel.metadata
