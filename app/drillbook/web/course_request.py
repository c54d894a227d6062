"""What the pages of a course start from: who asks, in which course, and how to reply."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Concatenate, ParamSpec, Self, TypeVar

from fastapi import Depends, Request, Response

from drillbook.accounts import Caller
from drillbook.errors import DrillbookError
from drillbook.store import Database, Db
from drillbook.web import rendering
from drillbook.web.routing import SignedIn, Store, see_other, url

P = ParamSpec("P")
T = TypeVar("T")
_UseCase = Callable[Concatenate[Db, Caller, str, P], T]
_OwnTransactions = Callable[Concatenate[Database, Caller, str, P], T]


@dataclass(frozen=True)
class CourseRequest:
    """Hands each use case the caller and the course. It is for the use case to check permission."""

    request: Request
    caller: Caller
    database: Database
    course_id: str
    refusal: DrillbookError | None = None

    async def read(self, use_case: _UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.database.read(use_case, self.caller, self.course_id, *args, **kwargs)

    async def peek(self, use_case: _UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.database.peek(use_case, self.caller, self.course_id, *args, **kwargs)

    async def write(self, use_case: _UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.database.write(use_case, self.caller, self.course_id, *args, **kwargs)

    def call(self, use_case: _OwnTransactions[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """For a use case that runs its own transactions."""
        return use_case(self.database, self.caller, self.course_id, *args, **kwargs)

    def refusing(self, error: DrillbookError) -> Self:
        """The same request, whose page will say why its form was refused."""
        return replace(self, refusal=error)

    async def page(self, template: str, /, **context: Any) -> Response:
        if self.refusal:
            return await rendering.refused(self.request, template, self.refusal, **context)
        return await rendering.page(self.request, template, **context)

    def url(self, /, *segments: object, **query: object) -> str:
        return url("courses", self.course_id, *segments, **query)

    def see_other(self, address: str, notice: str = "") -> Response:
        return see_other(self.request, address, notice)


async def _in_course(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> CourseRequest:
    return CourseRequest(request, caller, database, course_id)


InCourse = Annotated[CourseRequest, Depends(_in_course)]
