"""The schema. Importing this package registers every table in `metadata`."""

from sqlmodel import SQLModel

from drillbook.store.tables import attempts, courses, forms, people, quizzes, schedule

__all__ = ["attempts", "courses", "forms", "metadata", "people", "quizzes", "schedule"]

metadata = SQLModel.metadata
