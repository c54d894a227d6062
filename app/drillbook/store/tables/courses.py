"""Courses, their items, and every revision of both."""

from sqlalchemy import BigInteger, UniqueConstraint
from sqlmodel import Field, SQLModel

from drillbook.store.tables.columns import double, reference, serial, table


class CourseTable(SQLModel, table=True):
    __tablename__ = "course"

    id: str = Field(primary_key=True)
    title: str
    source: str = ""
    """The text of `course.yaml`; empty where there is none."""
    revision: int = 0
    """The number of that text among the `outline_revision`s."""
    rival: int | None = None
    """As for an item."""
    folder_stamp: str | None = None
    """The state of the served folder when it was last loaded without a problem."""
    version: str
    """A random stamp, replaced by any change to the course or its items: caches go by it."""
    join_code: str = Field(unique=True)
    join_open: bool = True
    created_at: float = double()
    creator_id: int | None = reference("account.id", optional=True)
    """None if the operator made the course, or if its creator has deleted their account."""
    archived_at: float | None = double(optional=True)
    snapshot: int = Field(default=0, sa_type=BigInteger)
    """The id of the snapshot that `course_record` holds."""
    folds: int = 0
    """How many snapshots came before it."""


class ItemTable(SQLModel, table=True):
    """An item's identity, and what the queue needs to know of its current revision."""

    __tablename__ = "item"

    id: int = serial()
    course_id: str = Field(foreign_key="course.id")
    name: str
    """The author's `id`."""
    revision: int
    """The number of the current revision."""
    rival: int | None = None
    """A revision that collided with the current one, until an instructor chooses between them."""
    retired: bool = False
    file: str | None = None
    """Where the course's folder has it, if it does."""
    position: int
    kind: str
    topic: str
    title: str
    minutes: float = double()
    tags: str
    """A JSON list."""
    misconceptions: str
    """A JSON list of those that the item can reveal."""
    builds_on: str = "[]"
    """A JSON list of items' names."""
    lesson: str | None = None
    """`TOPIC#SECTION`: where the item is explained."""

    __table_args__ = (UniqueConstraint("course_id", "name"),)


class RevisionTable(SQLModel, table=True):
    __tablename__ = "revision"

    item_id: int = reference("item.id", key=True)
    number: int = Field(primary_key=True)
    source: str
    origin: str
    """`folder`, `push`, `import`, or `browser`, which stands for the API too."""
    author_id: int | None = reference("account.id", optional=True)
    created_at: float = double()


class OutlineRevisionTable(SQLModel, table=True):
    """A text that the course's `course.yaml` has had."""

    __tablename__ = "outline_revision"

    course_id: str = Field(foreign_key="course.id", primary_key=True)
    number: int = Field(primary_key=True)
    source: str
    origin: str
    author_id: int | None = reference("account.id", optional=True)
    created_at: float = double()


class FilingTable(SQLModel, table=True):
    """What a folder held when it was last loaded, to tell its edits from the browser's."""

    __tablename__ = "filing"

    course_id: str = Field(foreign_key="course.id", primary_key=True)
    origin: str = Field(primary_key=True)
    """`folder` or `push`."""
    name: str = Field(primary_key=True)
    """An item's id, `lesson:TOPIC`, `files/NAME`, or nothing for `course.yaml`."""
    digest: str


class CourseFileTable(SQLModel, table=True):
    """An image or attachment from the course's `files/`."""

    __tablename__ = "course_file"

    course_id: str = Field(foreign_key="course.id", primary_key=True)
    name: str = Field(primary_key=True)
    content: bytes


course = table(CourseTable)
item = table(ItemTable)
revision = table(RevisionTable)
outline_revision = table(OutlineRevisionTable)
filing = table(FilingTable)
course_file = table(CourseFileTable)
