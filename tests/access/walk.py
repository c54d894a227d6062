"""What the route-by-role walk needs to know of a route. The rows are in `routes_*.py`."""

from dataclasses import dataclass, field

ANYONE = frozenset({"stranger", "learner", "classmate", "assistant", "instructor", "outsider"})
SIGNED_IN = ANYONE - {"stranger"}
MEMBERS = SIGNED_IN - {"outsider"}
LEARNER = frozenset({"learner"})
"""The one whose attempt, sitting or token is in the path."""
INSTRUCTOR = frozenset({"instructor"})
STAFF = INSTRUCTOR | {"assistant"}
NOBODY = frozenset()
"""None of the six: it is for the installation's owner, or needs a secret."""


@dataclass(frozen=True)
class Route:
    """`outsider` is an instructor of another course.

    Each `{name}` in `fill` (by default, in `path`) and in the strings of `send` is taken from what
    the module's `prepare(school, people)` returns. `send` holds httpx's keyword arguments, and
    must be well formed, so that a refusal is about permission alone.
    """

    method: str
    path: str
    allowed: frozenset
    send: dict = field(default_factory=dict)
    fill: str = ""
