"""Lessons, worked examples and lab notebooks."""

from drillbook.client.transport import Transport, path
from drillbook.contracts.lessons import Lesson, Lessons
from drillbook.contracts.study import Example, ExampleOffer


class Learning(Transport):
    def lessons(self, course: str, search: str | None = None) -> Lessons:
        return self._call(Lessons, "GET", path("courses", course, "lessons"), search=search)

    def lesson(self, course: str, topic: str) -> Lesson:
        return self._call(Lesson, "GET", path("courses", course, "topics", topic, "lesson"))

    def example_offer(self, attempt: int) -> ExampleOffer:
        return self._call(ExampleOffer, "GET", path("attempts", attempt, "example"))

    def take_example(self, attempt: int) -> Example:
        """Safe to repeat."""
        return self._call(Example, "POST", path("attempts", attempt, "example"))

    def notebook(self, attempt: int) -> bytes:
        """The content of a lab's `.ipynb` file."""
        return self._send("GET", path("attempts", attempt, "notebook")).content
