"""What staff have added to an attempt's log: an override of its score, and a comment."""

import json
from collections.abc import Sequence

from drillbook.attempts.work import GRADES, SUBMISSIONS, Work
from drillbook.content import Graded, combine
from drillbook.store.attempts import Cause, LogEntry


def in_force(log: Sequence[LogEntry], cause: Cause) -> LogEntry | None:
    """The override or the comment that stands. Either lapses if the learner changes the answer."""
    found, sent = None, None
    for entry in log:
        if entry.cause == cause:
            found = entry
        elif entry.cause == "override-withdrawn" and cause == "override":
            found = None
        elif entry.cause in SUBMISSIONS:
            if found and sent and json.loads(entry.responses) != json.loads(sent.responses):
                found = None
            sent = entry
    return found


def underlying(work: Work) -> Graded:
    """The grade that the answer has without an override. Regrades and marks go on changing it."""
    return combine(work.keys, GRADES.validate_json(work.log[-1].grades))
