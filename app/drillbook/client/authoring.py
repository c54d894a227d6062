"""Writing a course, moving it in and out, and regrading. `course.yaml` goes as an item's id."""

import io
import zipfile
from collections.abc import Mapping

from drillbook.client.transport import Transport, path
from drillbook.contracts import authoring as wire
from drillbook.contracts.regrading import Regrade
from drillbook.contracts.study import Responses


class Authoring(Transport):
    def create_course(self, title: str, id: str = "") -> wire.CreatedCourse:
        body = wire.NewCourse(title=title, id=id)
        return self._call(wire.CreatedCourse, "POST", "/courses", body)

    def items(
        self,
        course: str,
        *,
        search: str = "",
        topic: str = "",
        kind: str = "",
        retired: bool = False,
        page: int = 1,
    ) -> wire.Items:
        asked = wire.Search(search=search, topic=topic, kind=kind, retired=retired, page=page)
        return self._call(wire.Items, "GET", path("courses", course, "items"), **dict(asked))

    def source(self, course: str, item: str) -> wire.Source:
        return self._call(wire.Source, "GET", path("courses", course, "items", item))

    def publish(self, course: str, item: str, text: str, base: int | None = None) -> wire.Published:
        """Raises InvalidFile, or Conflict if `base` is no longer the current revision."""
        route = path("courses", course, "items", item)
        return self._call(wire.Published, "PUT", route, text.encode(), base=base)

    def publish_lesson(
        self, course: str, topic: str, text: str, base: int | None = None
    ) -> wire.Published:
        """Its `source` and revisions are those of the item `lesson:TOPIC`."""
        route = path("courses", course, "topics", topic, "lesson")
        return self._call(wire.Published, "PUT", route, text.encode(), base=base)

    def revision(self, course: str, item: str, number: int) -> str:
        return self._send("GET", path("courses", course, "items", item, "revisions", number)).text

    def restore(
        self, course: str, item: str, number: int, base: int | None = None
    ) -> wire.Published:
        route = path("courses", course, "items", item, "revisions", number, "restore")
        return self._call(wire.Published, "POST", route, base=base)

    def retire(self, course: str, item: str) -> None:
        self._send("PUT", path("courses", course, "items", item, "retired"))

    def reinstate(self, course: str, item: str) -> None:
        self._send("DELETE", path("courses", course, "items", item, "retired"))

    def templates(self, course: str) -> list[wire.Template]:
        return self._call(list[wire.Template], "GET", path("courses", course, "templates"))

    def template(self, course: str, kind: str) -> str:
        return self._send("GET", path("courses", course, "templates", kind)).text

    def trial(
        self,
        course: str,
        text: str,
        seed: int = 0,
        responses: Responses | None = None,
        *,
        check: bool = False,
    ) -> wire.Preview:
        body = wire.Trial(text=text, seed=seed, responses=responses, check=check)
        return self._call(wire.Preview, "POST", path("courses", course, "trial"), body)

    def regrade(
        self,
        course: str,
        item: str,
        *,
        apply: bool = False,
        lower: bool = True,
        void: bool = False,
        same_question: bool = False,
        revision: int | None = None,
    ) -> Regrade:
        """The options are those of `contracts.regrading.RegradeOptions`."""
        return self._call(
            Regrade,
            "POST",
            path("courses", course, "items", item, "regrade"),
            apply=apply,
            lower=lower,
            void=void,
            same_question=same_question,
            revision=revision,
        )

    def course_files(self, course: str) -> list[wire.File]:
        return self._call(list[wire.File], "GET", path("courses", course, "files"))

    def course_file(self, course: str, name: str) -> bytes:
        return self._send("GET", path("courses", course, "files", name)).content

    def upload(self, course: str, name: str, content: bytes) -> wire.File:
        return self._call(wire.File, "PUT", path("courses", course, "files", name), content)

    def delete_file(self, course: str, name: str) -> None:
        self._send("DELETE", path("courses", course, "files", name))

    def push(self, course: str, files: Mapping[str, bytes | str]) -> wire.Loading:
        """`files` are the whole folder's, by relative path. Raises InvalidFile on any error."""
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        route = path("courses", course, "folder")
        return self._call(wire.Loading, "PUT", route, content.getvalue())

    def import_bank(
        self, course: str, name: str, content: bytes, *, apply: bool = False
    ) -> wire.Import:
        route = path("courses", course, "import")
        return self._call(wire.Import, "POST", route, content, name=name, apply=apply)

    def export_course(
        self, course: str, format: wire.ExportFormat = "folder", variants: int = 5
    ) -> bytes:
        """A folder comes as a zip file."""
        route = path("courses", course, "export")
        return self._send("GET", route, format=format, variants=variants).content

    def export_report(
        self, course: str, format: wire.ExportFormat, variants: int = 5
    ) -> wire.Export:
        route = path("courses", course, "export", "report")
        return self._call(wire.Export, "GET", route, format=format, variants=variants)
