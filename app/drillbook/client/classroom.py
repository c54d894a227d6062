"""An instructor's class: its people, and what their answers say."""

from collections.abc import Sequence

from drillbook.client.transport import Transport, path
from drillbook.contracts import classroom as wire
from drillbook.contracts.accounts import Role
from drillbook.contracts.insight import ItemAnalysis, ItemList, LearnersByTopic, Overview


class Classroom(Transport):
    def members(
        self, course: str, *, page: int = 1, search: str = "", section: int | None = None
    ) -> wire.Members:
        route = path("courses", course, "members")
        return self._call(wire.Members, "GET", route, page=page, search=search, section=section)

    def member(self, course: str, member: int) -> wire.MemberReport:
        return self._call(wire.MemberReport, "GET", path("courses", course, "members", member))

    def enrol(
        self,
        course: str,
        roster: bytes,
        role: Role = "learner",
        *,
        columns: Sequence[str] = (),
        leave_out: Sequence[int] = (),
        namesakes: Sequence[int] = (),
    ) -> list[wire.Enrolled]:
        """`roster` is a file's content. `columns` says what each holds; the others list lines."""
        route = path("courses", course, "roster")
        choices = {
            "columns": list(columns),
            "leave_out": list(leave_out),
            "namesakes": list(namesakes),
        }
        return self._call(list[wire.Enrolled], "POST", route, roster, role=role, **choices)

    def renew_invitations(self, course: str) -> list[wire.Invitation]:
        return self._call(list[wire.Invitation], "POST", path("courses", course, "invitations"))

    def set_role(self, course: str, member: int, role: Role) -> wire.Person:
        return self.change_member(course, member, role=role)

    def change_member(self, course: str, member: int, **changes: str | int | None) -> wire.Person:
        """Takes `role`, `name`, `email`, `student_number` and `section_id`."""
        route = path("courses", course, "members", member)
        return self._call(wire.Person, "PATCH", route, wire.MemberChange.model_validate(changes))

    def remove_member(self, course: str, member: int) -> None:
        self._send("DELETE", path("courses", course, "members", member))

    def sections(self, course: str) -> list[wire.Section]:
        return self._call(list[wire.Section], "GET", path("courses", course, "sections"))

    def add_section(self, course: str, name: str) -> wire.Section:
        route = path("courses", course, "sections")
        return self._call(wire.Section, "POST", route, wire.SectionName(name=name))

    def rename_section(self, course: str, section: int, name: str) -> wire.Section:
        route = path("courses", course, "sections", section)
        return self._call(wire.Section, "PATCH", route, wire.SectionName(name=name))

    def delete_section(self, course: str, section: int) -> None:
        self._send("DELETE", path("courses", course, "sections", section))

    def reset_link(self, course: str, member: int) -> str:
        route = path("courses", course, "members", member, "link")
        return self._call(wire.PasswordLink, "POST", route).link

    def replace_join_code(self, course: str) -> str:
        return self._call(wire.JoinCode, "POST", path("courses", course, "join-code")).join_code

    def set_join_open(self, course: str, is_open: bool) -> wire.JoinCode:
        route = path("courses", course, "join-code")
        return self._call(wire.JoinCode, "PATCH", route, wire.JoinCodeChange(join_open=is_open))

    def overview(self, course: str, *, section: int | None = None) -> Overview:
        return self._call(Overview, "GET", path("courses", course, "overview"), section=section)

    def learners_by_topic(
        self, course: str, *, page: int = 1, search: str = "", section: int | None = None
    ) -> LearnersByTopic:
        route = path("courses", course, "learners")
        return self._call(LearnersByTopic, "GET", route, page=page, search=search, section=section)

    def item_figures(self, course: str, *, page: int = 1, section: int | None = None) -> ItemList:
        return self._call(
            ItemList, "GET", path("courses", course, "analysis"), page=page, section=section
        )

    def item_analysis(self, course: str, item: str, *, section: int | None = None) -> ItemAnalysis:
        return self._call(
            ItemAnalysis, "GET", path("courses", course, "analysis", item), section=section
        )

    def resolve_report(self, course: str, attempt: int) -> None:
        self._send("POST", path("courses", course, "reports", attempt, "resolve"))
