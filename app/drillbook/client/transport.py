"""The connection under the client: one typed call, with the server's errors raised as ours."""

from functools import cache
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from drillbook.contracts.base import PREFIX
from drillbook.contracts.problem import ProblemDocument

T = TypeVar("T")


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def path(*steps: object) -> str:
    """Joins the steps of a route, so that a name can never reach another route."""
    return "".join("/" + quote(str(step), safe="").replace(".", "%2E") for step in steps)


def jsonable(value: Any) -> Any:
    """The value with NumPy's arrays and scalars as lists and numbers, without importing NumPy."""
    return to_jsonable_python(value, fallback=_as_list)


def _as_list(value: Any) -> Any:
    if not hasattr(value, "tolist"):
        raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")
    return value.tolist()


class Transport:
    def __init__(self, url: str, token: str, *, http: httpx.Client | None = None) -> None:
        """`url` is the server's address. Pass `http` for your own time-outs, proxy or TLS."""
        self._http = http or httpx.Client(timeout=120)
        self._base = url.rstrip("/") + PREFIX
        self._headers = {"Authorization": f"Bearer {token}"}

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _send(
        self, method: str, route: str, body: BaseModel | bytes | None = None, **query: Any
    ) -> httpx.Response:
        """Query parameters that are None are left out. Raises a `DrillbookError` if refused."""
        headers = self._headers
        if isinstance(body, BaseModel):
            body = body.model_dump_json(exclude_unset=True).encode()
            headers = headers | {"Content-Type": "application/json"}
        params = {name: value for name, value in query.items() if value is not None}
        response = self._http.request(
            method, self._base + route, content=body, params=params, headers=headers
        )
        if not response.is_success:
            try:
                document = ProblemDocument.model_validate_json(response.content)
            except ValidationError:  # a proxy's page, for instance
                response.raise_for_status()
            raise document.error(int(response.headers.get("Retry-After", 0)))
        return response

    def _call(
        self,
        returns: type[T],
        method: str,
        route: str,
        body: BaseModel | bytes | None = None,
        **query: Any,
    ) -> T:
        content = self._send(method, route, body, **query).content
        return _adapter(returns).validate_json(content)  # type: ignore[arg-type, no-any-return]
