"""Activities, each learner's sittings of them, and the attempts that a sitting opens."""

from sqlalchemy import Double, Index
from sqlmodel import Field, SQLModel

from drillbook.store.tables.columns import double, reference, serial, table


class ActivityTable(SQLModel, table=True):
    """A set of questions and a policy. A revision plan gets its row when it is first begun."""

    __tablename__ = "activity"

    id: int = serial()
    course_id: str = Field(foreign_key="course.id", index=True)
    kind: str
    """`quiz`, `assignment` or `plan`: the name of its policy."""
    name: str | None = None
    """The id that `course.yaml` gives it, if it is defined there."""
    title: str
    items: str
    """A JSON list of the item ids that everyone is asked, in order."""
    opens_at: float | None = double(optional=True)
    closes_at: float | None = double(optional=True)
    """For an assignment, the due date."""
    minutes: int | None = None
    state: str
    """`set`, `releasing` (nobody can write any more) or `released`."""
    points: str | None = None
    """A JSON list: what each of the items is worth. Without it, each is worth one point."""
    tries: int = 1
    late_until: float | None = double(optional=True)
    late_credit: float = Field(default=1.0, sa_type=Double)
    variety: str = "{}"
    """JSON, by item id: a revision, and how many variants it has, or null for a great many."""
    planned_closes_at: float | None = double(optional=True)
    """A quiz's closing time as it was set, which a copy gets. Closing it early leaves this."""


class SittingTable(SQLModel, table=True):
    """One learner's go at an activity. Extra time may be granted before it starts."""

    __tablename__ = "sitting"

    id: int = serial()
    activity_id: int = reference("activity.id")
    enrolment_id: int = reference("enrolment.id")
    state: str
    """`not-started`, `started` or `finished`. One whose time ran out stays `started`."""
    extra_minutes: int
    started_at: float | None = double(optional=True)
    saved_at: float | None = double(optional=True)
    """When an answer was last saved on its paper."""
    finished_at: float | None = double(optional=True)
    graded: bool
    """Whether its saved answers are those that were last graded."""
    phases: str | None = None
    """JSON, where each learner has items of their own: the phases, with the items chosen."""
    points: float = Field(default=0.0, sa_type=Double)
    out_of: float | None = double(optional=True)
    """None until something is graded. `attempts.scoring` keeps this, `points` and `unmarked`."""
    unmarked: int = 0
    deferred: bool = False
    """The quiz was released while this learner still had time, so their paper follows later."""

    __table_args__ = (
        Index(None, "activity_id", "enrolment_id"),
        Index(None, "enrolment_id"),
        Index(None, "deferred"),
    )


class SittingAttemptTable(SQLModel, table=True):
    """An attempt of a sitting. Those at the same item in one phase are tries at one question."""

    __tablename__ = "sitting_attempt"

    attempt_id: int = reference("attempt.id", key=True)
    sitting_id: int = reference("sitting.id")
    phase: int
    resumed_at: float | None = double(optional=True)
    """When the learner came back to it, having left it open."""
    edits: str | None = None
    """JSON: for each part of a paper's question, when its saved response was written."""
    late: bool | None = None
    """Whether a try at an assignment was answered after its due date."""

    __table_args__ = (Index(None, "sitting_id"),)


class SectionDatesTable(SQLModel, table=True):
    """A section's own times for an activity, and any extension of them."""

    __tablename__ = "section_dates"

    activity_id: int = reference("activity.id", key=True)
    section_id: int = reference("section.id", key=True)
    opens_at: float | None = double(optional=True)
    closes_at: float | None = double(optional=True)
    extended_to: float | None = double(optional=True)

    __table_args__ = (Index(None, "section_id"),)


class ExtensionTable(SQLModel, table=True):
    """One learner's later closing time or due date."""

    __tablename__ = "extension"

    activity_id: int = reference("activity.id", key=True)
    enrolment_id: int = reference("enrolment.id", key=True)
    closes_at: float = double()

    __table_args__ = (Index(None, "enrolment_id"),)


class AccommodationTable(SQLModel, table=True):
    """More time in every quiz of a course."""

    __tablename__ = "accommodation"

    enrolment_id: int = reference("enrolment.id", key=True)
    time_factor: float = double()


activity = table(ActivityTable)
section_dates = table(SectionDatesTable)
extension = table(ExtensionTable)
accommodation = table(AccommodationTable)
sitting = table(SittingTable)
sitting_attempt = table(SittingAttemptTable)
