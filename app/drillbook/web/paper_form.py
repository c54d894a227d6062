"""Which parts of a paper's form were edited on the page that sent it.

That page may be an old one, while newer answers were saved from another. So each part has a hidden
field, `status.qATTEMPT.PART`, and is saved only if that field shows an edit. It holds one of:

- the `fingerprint` of the response that the page was given, as the server wrote it;
- `saved`, from the script, for a part that it has nothing to save of;
- `edited TIME`, from the script, with the time of the edit on the server's clock.

The script leaves out the parts that are saved. A part with no fields at all is not edited.
"""

import hashlib
import json
import re
from collections.abc import Iterable

from drillbook.attempts.lifecycle import filled
from drillbook.contracts.study import Attempt, Responses
from drillbook.grading.result import Response
from drillbook.web.answers import responses
from drillbook.web.routing import Posted

_FIELD = re.compile(r"(?:status\.)?q([0-9]{1,18})\.")
_EDITED = re.compile(r"edited ([0-9]{1,12}(?:\.[0-9]+)?)")


def fingerprint(response: Response) -> str:
    """The same for a response and for what a form sends back of it. Empty for a blank."""
    if not filled({"": response}):
        return ""
    if isinstance(response, list) and len(response) == 1:
        response = response[0]
    text = json.dumps(response, sort_keys=True) if isinstance(response, list | dict) else response
    return hashlib.sha256(str(text).encode(errors="replace")).hexdigest()[:16]


def attempt_ids(form: Posted) -> set[int]:
    return {int(found[1]) for name in form if (found := _FIELD.match(name))}


def edited_ids(form: Posted) -> set[int]:
    """Without the attempts of which the script says that every part is saved."""
    statuses = [
        (int(found[1]), value)
        for name, value in form.multi_items()
        if name.startswith("status.") and (found := _FIELD.match(name))
    ]
    if not statuses:
        return attempt_ids(form)
    return {id for id, status in statuses if status != "saved"}


def edits(
    form: Posted, attempts: Iterable[Attempt]
) -> tuple[dict[int, Responses], dict[tuple[int, str], float]]:
    """The edited responses that differ from those saved, and the times of those that have one."""
    changes: dict[int, Responses] = {}
    times = {}
    for attempt in attempts:
        for part, given in responses(form, attempt.parts, f"q{attempt.id}").items():
            status = form.get(f"status.q{attempt.id}.{part}", "")
            saved = fingerprint((attempt.draft or {}).get(part))
            if status != "saved" and fingerprint(given) not in (status, saved):
                changes.setdefault(attempt.id, {})[part] = given
                if edited := _EDITED.fullmatch(status):
                    times[attempt.id, part] = float(edited[1])
    return changes, times
