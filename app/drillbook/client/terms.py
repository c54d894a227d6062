"""Copying a course for the next term, and archiving it."""

from datetime import date

from drillbook.client.transport import Transport, path
from drillbook.contracts.authoring import CreatedCourse
from drillbook.contracts.terms import NewCopy, Term


class CourseTerms(Transport):
    def term(self, course: str) -> Term:
        return self._call(Term, "GET", path("courses", course, "term"))

    def copy_course(
        self, course: str, title: str, start: date | None = None, *, id: str = ""
    ) -> CreatedCourse:
        new = NewCopy(title=title, id=id, start=start)
        return self._call(CreatedCourse, "POST", path("courses", course, "copy"), new)

    def archive_course(self, course: str) -> Term:
        return self._call(Term, "PUT", path("courses", course, "archived"))

    def unarchive_course(self, course: str) -> Term:
        return self._call(Term, "DELETE", path("courses", course, "archived"))
