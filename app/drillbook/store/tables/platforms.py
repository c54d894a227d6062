"""Learning platforms, their launches, and their links to courses."""

from sqlalchemy import Index, UniqueConstraint
from sqlmodel import Field, SQLModel

from drillbook.store.tables.columns import double, reference, serial, table


class PlatformTable(SQLModel, table=True):
    """A learning platform that the owner has registered."""

    __tablename__ = "platform"

    id: int = serial()
    name: str
    issuer: str
    client_id: str
    deployments: str
    """Their ids, one on a line."""
    login_url: str
    token_url: str
    keys_url: str
    token_audience: str = ""
    """Where it is not `token_url`."""
    other_origins: str = ""
    """Its addresses beyond those above, one on a line."""
    verifies_email: bool = False
    """Whether the owner vouches that its users cannot give an address which is not theirs."""

    __table_args__ = (UniqueConstraint("issuer", "client_id"),)


class RegistrationLinkTable(SQLModel, table=True):
    __tablename__ = "registration_link"

    digest: str = Field(primary_key=True)
    verifies_email: bool
    expires_at: float = double()
    used: bool = False


class ToolKeyTable(SQLModel, table=True):
    """The key with which we sign what we send to platforms."""

    __tablename__ = "tool_key"

    id: str = Field(primary_key=True)
    private: str
    """A JSON Web Key."""


class LaunchTable(SQLModel, table=True):
    """A launch whose token was accepted. It is kept so that the token cannot be used again."""

    __tablename__ = "launch"

    nonce: str = Field(primary_key=True)
    platform_id: int = reference("platform.id")
    state: str
    claims: str | None
    """JSON. None once the launch is over."""
    at: float = double()

    __table_args__ = (Index(None, "at"),)


class CourseLinkTable(SQLModel, table=True):
    """A course, and the platform's course (its context) that it serves."""

    __tablename__ = "course_link"

    course_id: str = Field(foreign_key="course.id", primary_key=True)
    platform_id: int = reference("platform.id")
    deployment: str
    context: str
    title: str
    members_url: str = ""
    line_items_url: str = ""
    due_at: float = double()
    """When to fetch the class list and the line items, and to compare every score, next."""
    listed_at: float | None = double(optional=True)
    """When the class list was last taken in."""
    unmatched: str = "[]"
    """JSON: the names on that list that were left out, since they may be members already."""

    __table_args__ = (UniqueConstraint("platform_id", "deployment", "context"),)


class PlatformMemberTable(SQLModel, table=True):
    """Who a member is on a platform.

    It outlives their account and the course's link, so that nobody comes back as someone new.
    """

    __tablename__ = "platform_member"

    enrolment_id: int = reference("enrolment.id", key=True)
    issuer: str
    subject: str
    role: str
    """As the platform last gave it. An instructor may have chosen another since."""
    seen_at: float = double()
    dropped_at: float | None = double(optional=True)
    """When they were removed because the platform no longer listed them."""

    __table_args__ = (Index(None, "issuer", "subject"),)


class LineItemTable(SQLModel, table=True):
    """A column of the platform's gradebook, which takes the scores of one of ours."""

    __tablename__ = "line_item"

    id: int = serial()
    course_id: str = Field(foreign_key="course.id")
    column: str
    url: str

    __table_args__ = (UniqueConstraint("course_id", "url"),)


class SentScoreTable(SQLModel, table=True):
    __tablename__ = "sent_score"

    line_item_id: int = reference("line_item.id", key=True)
    enrolment_id: int = reference("enrolment.id", key=True)
    score: str | None
    """JSON. None while we do not know what the platform holds."""
    at: float = double()
    """The timestamp that it was given."""

    __table_args__ = (Index(None, "enrolment_id"),)


platform = table(PlatformTable)
registration_link = table(RegistrationLinkTable)
tool_key = table(ToolKeyTable)
launch = table(LaunchTable)
course_link = table(CourseLinkTable)
platform_member = table(PlatformMemberTable)
line_item = table(LineItemTable)
sent_score = table(SentScoreTable)
