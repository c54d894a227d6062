"""Attempts and revision plans."""

from drillbook.client.transport import Transport, jsonable, path
from drillbook.contracts import study as wire
from drillbook.contracts.plans import GapNote, Plan, Sitting


class Studying(Transport):
    def next(
        self, course: str, *, ahead: bool = False, topic: str | None = None
    ) -> wire.Attempt | None:
        """The open attempt, a new one, or None when nothing is due."""
        route = path("courses", course, "next")
        return self._call(wire.Next, "POST", route, ahead=ahead, topic=topic).attempt

    def answer(self, attempt: int, responses: wire.Responses) -> wire.Result:
        """Safe to repeat: the same answer counts once."""
        route = path("attempts", attempt, "answer")
        return self._call(
            wire.Result, "POST", route, wire.Submission(responses=jsonable(responses))
        )

    def attempt(self, attempt: int) -> wire.Attempt:
        return self._call(wire.Attempt, "GET", path("attempts", attempt))

    def mark(self, attempt: int, marks: dict[str, list[bool]]) -> wire.Result:
        return self._call(
            wire.Result, "POST", path("attempts", attempt, "marks"), wire.Marks(marks=marks)
        )

    def give_up(self, attempt: int) -> wire.Result:
        return self._call(wire.Result, "POST", path("attempts", attempt, "give-up"))

    def hint(self, attempt: int, number: int | None = None) -> wire.Attempt:
        """Given the hint's `number`, from 1, it is safe to repeat."""
        return self._call(wire.Attempt, "POST", path("attempts", attempt, "hint"), number=number)

    def save_draft(
        self, attempt: int, responses: wire.Responses, version: int | None = None
    ) -> int:
        """Gives the new `draft_version`. Given the one before, it replaces no newer draft."""
        draft = wire.Draft(responses=jsonable(responses), version=version)
        reply = self._send("PUT", path("attempts", attempt, "draft"), draft)
        return int(reply.headers["Draft-Version"])

    def another(self, attempt: int) -> wire.Attempt:
        return self._call(wire.Attempt, "POST", path("attempts", attempt, "another"))

    def report(self, attempt: int, message: str) -> None:
        self._send("POST", path("attempts", attempt, "report"), wire.Complaint(message=message))

    def download(self, attempt: int, name: str) -> bytes:
        """One of the attempt's `files`, such as a lab's data."""
        return self._send("GET", path("attempts", attempt, "files", name)).content

    def history(self, course: str, before: int | None = None) -> wire.History:
        return self._call(wire.History, "GET", path("courses", course, "attempts"), before=before)

    def plans(self, course: str) -> list[Plan]:
        return self._call(list[Plan], "GET", path("courses", course, "plans"))

    def start_plan(self, course: str, plan: str) -> Sitting:
        return self._call(Sitting, "POST", path("courses", course, "plans", plan, "start"))

    def start_placement(self, course: str, topic: str) -> Sitting:
        return self._call(Sitting, "POST", path("courses", course, "topics", topic, "placement"))

    def classify_gap(
        self, sitting: int, attempt: int, category: str = "", note: str = ""
    ) -> Sitting:
        route = path("sittings", sitting, "gaps", attempt)
        return self._call(Sitting, "PUT", route, GapNote(category=category, note=note))

    def sitting(self, sitting: int) -> Sitting:
        return self._call(Sitting, "GET", path("sittings", sitting))

    def advance(self, sitting: int) -> Sitting:
        return self._call(Sitting, "POST", path("sittings", sitting, "next"))

    def skip_phase(self, sitting: int, phase: int) -> Sitting:
        return self._call(Sitting, "POST", path("sittings", sitting, "phases", phase, "skip"))
