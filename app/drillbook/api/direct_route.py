"""A route that binds its own arguments, since FastAPI's dependency solver costs more than a review.

Its requests pass the same middleware, router and `authenticate` as any other, and its endpoint is
declared in the same way. That may take `caller`, `database`, a JSON `body`, and path and query
parameters, but no other dependency, and it returns a model.
"""

from collections.abc import Callable
from functools import lru_cache
from inspect import signature
from typing import Any
from urllib.parse import parse_qsl

from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from drillbook.api.routing import authenticate


@lru_cache(maxsize=64)
def _query_values(query: bytes) -> dict[str, str]:
    return dict(parse_qsl(query.decode("latin-1")))


def _checked(name: str, validate: Callable[[Any], Any], value: str | bytes) -> Any:
    try:
        return validate(value)
    except ValidationError as error:
        faults = [fault | {"loc": (name, *fault["loc"])} for fault in error.errors()]
        raise RequestValidationError(faults) from None


class DirectRoute(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        self._readers = {
            name: TypeAdapter(parameter.annotation).validator
            for name, parameter in signature(endpoint).parameters.items()
            if name not in ("caller", "database")
        }
        self._body = self._readers.pop("body", None)
        self.app = self._serve

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        caller = await authenticate(request)
        given = scope["path_params"]
        if query := scope["query_string"]:
            given = _query_values(query) | given
        arguments = {
            name: _checked(name, reader.validate_python, given[name])
            for name, reader in self._readers.items()
            if name in given
        }
        if self._body:
            arguments["body"] = _checked("body", self._body.validate_json, await request.body())
        database = request.app.state.service.database
        reply = await self.endpoint(caller=caller, database=database, **arguments)
        content = reply.__pydantic_serializer__.to_json(reply)
        headers = [
            (b"content-type", b"application/json"),
            (b"content-length", b"%d" % len(content)),
        ]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": content})
