"""HTTP calls to a learning platform or a sign-on provider, limited in address, time and size.

Failures are those of `delivery`, whose text names no secret.
"""

import asyncio
import re
import ssl
import time
from collections.abc import Collection
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar
from urllib.parse import urljoin

from pydantic import BaseModel, ValidationError

from drillbook.accounts.delivery import Refused, TryLater, Unreachable
from drillbook.errors import BadInput

if TYPE_CHECKING:
    import httpx

TIMEOUT = 10.0
"""Seconds for a whole call, so that a reply which trickles in is stopped too."""
MAX_REPLY = 20 * 2**20
MAX_REDIRECTS = 3
MAX_ADDRESS = 2000

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_DEFAULT_PORTS = {"http": "80", "https": "443"}
# Stricter than any parser of addresses, so that all of them read the same host.
_ADDRESS = re.compile(
    r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?(?:[/?#][!-~]*)?", re.I | re.A
)

M = TypeVar("M", bound=BaseModel)


class Reply(NamedTuple):
    status: int
    body: bytes
    next_page: str | None

    def parsed(self, model: type[M], what: str) -> M:
        """`what` was asked for, such as "its class list"."""
        if not 200 <= self.status < 300:
            raise Refused(f"Asked for {what}, the other server answered {self.status}.")
        try:
            return model.model_validate_json(self.body)
        except ValidationError:  # often a page about maintenance
            raise TryLater(f"Asked for {what}, the other server sent something else.") from None


def origin(address: str) -> str:
    """Scheme, host and port. Tokens and marks travel there, so it must be HTTPS or this machine."""
    found = _ADDRESS.fullmatch(address) if len(address) <= MAX_ADDRESS else None
    if not found or int(found[3] or 0) > 65_535:
        raise BadInput(f"{address[:100]!r} is not a web address such as https://example.edu.")
    scheme, host, port = found[1].lower(), found[2].lower(), found[3]
    if scheme == "http" and host not in _LOOPBACK:
        raise BadInput(f"{scheme}://{host} must be reached by HTTPS.")
    return f"{scheme}://{host}" + ("" if port in (None, _DEFAULT_PORTS[scheme]) else f":{port}")


def is_loopback(address: str) -> bool:
    return re.sub(r"^\w+://|:\d+$", "", origin(address)) in _LOOPBACK


def check_within(address: str, origins: Collection[str]) -> None:
    try:
        found = origin(address)
    except BadInput as error:
        raise Refused(str(error)) from None
    if found not in origins:
        raise Refused(f"{found} is not among the registered addresses.")


async def call(method: str, address: str, origins: Collection[str], **options: Any) -> Reply:
    """`options` are httpx's. A reply that says the server is busy or broken is raised."""
    import httpx

    check_within(address, origins)
    where = origin(address)
    try:
        async with asyncio.timeout(TIMEOUT), httpx.AsyncClient(verify=trust()) as client:
            for _ in range(MAX_REDIRECTS + 1):
                async with client.stream(method, address, timeout=None, **options) as response:
                    keeps_method = method == "GET" or response.status_code in (307, 308)
                    if not (response.has_redirect_location and keeps_method):
                        return await _read(response, where)
                    address = urljoin(address, response.headers["location"])
                    check_within(address, origins)
    except TimeoutError:
        raise Unreachable(f"{where} did not answer within {TIMEOUT:g} seconds.") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise Unreachable(f"{where} could not be reached ({type(error).__name__}).") from None
    raise Refused(f"{where} redirects too often.")


@cache
def trust() -> ssl.SSLContext:
    """The system's certificates. Reading them takes longer than a call."""
    return ssl.create_default_context()


async def _read(response: "httpx.Response", where: str) -> Reply:
    status, wait = response.status_code, _retry_after(response.headers.get("retry-after", ""))
    if status in (429, 502, 503, 504):
        raise Unreachable(f"{where} is busy or down: it answered {status}.", wait)
    if status >= 500 or status == 408:
        raise TryLater(f"{where} failed: it answered {status}.", wait)
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_REPLY:
            raise Refused(f"{where} sent more than {MAX_REPLY // 2**20} MiB.")
    following = response.links.get("next")
    next_page = urljoin(str(response.url), following["url"]) if following else None
    return Reply(status, bytes(body), next_page)


def _retry_after(header: str) -> float | None:
    """The header holds seconds, or a date."""
    if header.isdecimal():
        return float(header)
    with suppress(ValueError):
        return parsedate_to_datetime(header).timestamp() - time.time()
    return None
