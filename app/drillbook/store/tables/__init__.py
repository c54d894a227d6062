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
    "metadata",
    "outbox",
    "people",
    "platforms",
    "schedule",
]

metadata = SQLModel.metadata
