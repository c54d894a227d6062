"""What an item's current revision changes in past grades."""

from drillbook.contracts.base import Model, QueryForm
from drillbook.contracts.study import ResultStatus


class RegradeOptions(QueryForm):
    apply: bool = False
    """Record the changes. Without this, they are only shown."""
    lower: bool = True
    """Whether scores may fall."""
    void: bool = False
    """Stop counting the answers that the revision cannot grade. This cannot be undone."""
    same_question: bool = False
    """Numbers typed in the text were corrected, but the question asked is the same."""
    revision: int | None = None
    """The revision that was previewed. If another is current by now, the request is refused."""


class Verdict(Model):
    status: ResultStatus
    score: float
    misconceptions: list[str]


class Change(Model):
    attempt: int
    learner: str
    given: str
    """The learner's answer, as Markdown."""
    before: Verdict
    after: Verdict | None = None
    """None where the revision cannot grade the attempt..."""
    reason: str | None = None
    """...and why not."""


class Regrade(Model):
    item: str
    revision: int
    applied: bool
    changes: list[Change]
    """Grades whose score, status or misconceptions change."""
    spared: list[Change]
    """Grades that would fall, but stay as they are since `lower` is false."""
    ungradable: list[Change]
    """These stay as they are, or with `void` no longer count."""
    retyped: int
    """How many of those differ only in typed numbers, and can be graded with `same_question`."""
    reworded: int
    """How many of the attempts that take the new key show other words than the revision."""
    falling: int
    """How many grades `lower` decides. In one that waits for marks, it is a part's that falls."""
    refreshed: int
    """Grades that stay, but get the revision's feedback or right answer."""
    unchanged: int
    overridden: int
    """Answers whose mark was set by staff. It stays."""
    rekeyed: int
    """Open attempts that take the new key, since it fits what they show."""
    open: int
    """Open attempts that keep their old key. Regrade again once they are answered."""
