"""The schema. Importing this package registers every table in `metadata`."""

from sqlmodel import SQLModel

from drillbook.store.tables import activities, attempts, courses, forms, people, schedule

__all__ = ["activities", "attempts", "courses", "forms", "metadata", "people", "schedule"]

metadata = SQLModel.metadata
