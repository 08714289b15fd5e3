"""What a request is answered, and its bytes."""

import time
from collections.abc import Mapping
from email.utils import formatdate
from functools import lru_cache
from http import HTTPStatus

from game.net.denial import Denied
from game.net.telling import compact

_JSON = {"Content-Type": "application/json", "Cache-Control": "no-store"}
_ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "2"}}


class Response:
    """One that never changes can be made once. No header may hold anything that a client sent."""

    def __init__(self, status: int, headers: Mapping[str, str], body: bytes | None = None) -> None:
        """With no body it states no length."""
        self.body = body or b""
        fields = headers if body is None else {**headers, "Content-Length": str(len(body))}
        lines = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        self._head = f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\n{lines}".encode()

    def head(self, last: bool) -> bytes:
        """`last` says that the connection ends with it."""
        farewell = b"Connection: close\r\n" if last else b""
        return b"%bDate: %b\r\n%b\r\n" % (self._head, _date(int(time.time())), farewell)


def as_json(status: int, fields: object) -> Response:
    return Response(status, _JSON | _ADVICE.get(status, {}), compact(fields).encode())


def refusal(denied: Denied) -> Response:
    return as_json(denied.status, {"error": str(denied), "cause": denied.cause})


@lru_cache(1)
def _date(second: int) -> bytes:
    return formatdate(second, usegmt=True).encode()
