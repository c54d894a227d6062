"""What was shown, what was answered, and how it counts."""

from sqlalchemy import BigInteger, Index, text
from sqlmodel import Field, SQLModel

from drillbook.store.tables.columns import double, loose_reference, reference, serial, table


def _index_where(
    condition: str, *columns: str, name: str | None = None, unique: bool = False
) -> Index:
    where = text(condition)
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


class AttemptTable(SQLModel, table=True):
    __tablename__ = "attempt"

    id: int = serial()
    enrolment_id: int = reference("enrolment.id")
    item_id: int = reference("item.id")
    revision: int
    state: str = "open"
    """`open`, `submitted`, `waiting` (for marks), `graded` or `void`."""
    version: int = 0
    """Goes up with every change that bears on the grade, so that a stale grade is refused."""
    slot: str | None = None
    """Where the attempt waits for its learner, who has at most one in each slot."""
    reason: str
    early: bool = False
    """Asked for by the learner, rather than due."""
    held: bool = False
    """Its result may not be seen yet, and does not count."""
    assessed: bool = False
    """Set by an instructor, who marks its free text. An unreadable answer gets no second try."""
    assignment_id: int | None = loose_reference()
    """The activity, if this is a try at an assignment."""
    opened_at: float = double()
    opened_together: int = 1
    """The number of attempts, such as a paper's, that share the time until they are submitted."""
    submitted_at: float | None = double(optional=True)
    first_of: str | None = None
    """`topic` or `item`, if practice asked it of a learner who had met none of that yet."""
    hints: int = 0
    saw_example: bool = False
    draft_version: int = 0
    """Goes up whenever the draft changes."""
    draft: str | None = None
    """JSON: the responses as last saved."""
    variant: str
    """Everything that was drawn, with its keys, or nothing if the pooled variant stands."""
    pooled_id: int | None = loose_reference()

    __table_args__ = (
        Index(None, "enrolment_id", "submitted_at"),
        Index(None, "item_id", "enrolment_id"),
        _index_where("slot IS NOT NULL", "enrolment_id", "slot", unique=True),
        _index_where("state = 'waiting'", "enrolment_id", name="ix_attempt_waiting"),
    )


class PooledVariantTable(SQLModel, table=True):
    """A variant that is stored once for all its attempts. It goes only with its item."""

    __tablename__ = "pooled_variant"

    id: int = serial()
    item_id: int = reference("item.id")
    revision: int
    pool: str
    """Who may be given it: practice, or those who sit one quiz at the same times."""
    wording: str
    exhausted: bool
    """The item seemed to have no wording that was new to the learner for whom this was drawn."""
    dealt: bool
    """Whether it is on a paper."""
    variant: str

    __table_args__ = (
        Index(
            "ix_pooled_variant_by_pool",
            *("item_id", "revision", "pool", "dealt", "wording", "exhausted"),
        ),
    )


class LogEntryTable(SQLModel, table=True):
    """The append-only log. An answer as sent comes first; each later entry grades it anew."""

    __tablename__ = "answer"

    attempt_id: int = reference("attempt.id", key=True)
    number: int = Field(primary_key=True)
    cause: str
    """One of `store.attempts.Cause`."""
    at: float = double()
    responses: str
    """JSON, by part."""
    status: str
    score: float = double()
    grades: str
    """JSON, by part."""
    due_at: float | None = double(optional=True)
    revision: int | None = None
    """The revision that graded. None stands for the attempt's."""
    variant: str | None = None
    """In a regrade and after it, that revision's keys for the numbers that were shown."""
    author_id: int | None = reference("account.id", optional=True)
    """The member of staff who made the entry. None for the learner's own."""
    note: str | None = None
    """The reason for an override, or the text of a comment."""

    __table_args__ = (
        _index_where("author_id IS NOT NULL", "author_id"),
        {"sqlite_with_rowid": False},
    )


class ReviewTable(SQLModel, table=True):
    """A graded answer as it counts now, derived from the log for the schedule and the reports.

    Ids give the order in which the schedule learnt of them. An answer that is pending, held or
    void has no review.
    """

    __tablename__ = "review"

    id: int = serial()
    attempt_id: int = reference("attempt.id")
    enrolment_id: int = reference("enrolment.id")
    item_id: int = reference("item.id")
    at: float = double()
    day: int
    """The learner's day at that time, as a date ordinal."""
    seconds: float = double()
    score: float = double()
    guess: float = double()
    """The chance of full marks by luck."""
    hints: int
    gave_up: bool
    early: bool
    self_marked: bool
    shown: str
    """The misconceptions that the answer showed, separated by spaces."""
    probed: str
    """Those that the variant could have shown."""
    saw_example: bool = False
    snapshot: int | None = Field(default=None, sa_type=BigInteger)
    """The course's snapshot that it saw. None, from before snapshots, saw every earlier review."""

    __table_args__ = (
        Index(None, "attempt_id", unique=True),
        # With all that class reports read, so that they never visit the scattered rows.
        Index(
            "ix_review_by_learner",
            *("enrolment_id", "at", "item_id", "score", "seconds", "self_marked", "shown"),
        ),
        Index(None, "item_id"),
    )


class ReportTable(SQLModel, table=True):
    """A learner's report that something is wrong with an item."""

    __tablename__ = "report"

    attempt_id: int = reference("attempt.id", key=True)
    item_id: int = reference("item.id")
    message: str
    at: float = double()
    resolved: bool = False

    __table_args__ = (Index(None, "item_id"),)


attempt = table(AttemptTable)
pooled_variant = table(PooledVariantTable)
answer = table(LogEntryTable)
review = table(ReviewTable)
report = table(ReportTable)
