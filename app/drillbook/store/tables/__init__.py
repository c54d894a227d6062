"""The schema. Importing this package registers every table in `metadata`."""

from sqlmodel import SQLModel

from drillbook.store.tables import (  # noqa: F401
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

metadata = SQLModel.metadata
