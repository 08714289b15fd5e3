"""The requests that another Tapete makes of a server."""

import asyncio
import json
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import truststore

from game import __version__
from game.net import limits
from game.net.codes import VERSION_HEADER
from game.net.denial import Denied

UNREACHABLE = "unreachable"
NOT_TAPETE = "not_tapete"
_PATIENCE = aiohttp.ClientTimeout(connect=8, sock_read=3 * limits.HEARTBEAT_SECONDS)
_PAUSES = 0.5, 1.5  # Seconds, before asking again.
_POLL_SECONDS = 2.0
_LONGEST_LINE = limits.UNREAD_BYTES


class Client:
    """It is made and used inside a running event loop. Every failure is raised as Denied."""

    def __init__(self, base: str) -> None:
        self._tables = f"{base}/api/v1/tables"
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(
                ssl=_system_trust() if base.startswith("https") else True
            ),
            headers={VERSION_HEADER: __version__},
            timeout=_PATIENCE,
            read_bufsize=_LONGEST_LINE,
        )

    async def __aenter__(self) -> "Client":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def ask(self, path: str, token: str = "", body: object = None) -> dict[str, Any]:
        async with self._answer(path, token, body) as response:
            return await _fields(response)

    async def insist(self, path: str, body: object) -> dict[str, Any]:
        """For a request that happens once however often it is made."""
        for pause in _PAUSES:
            try:
                return await self.ask(path, body=body)
            except Denied as denied:
                if denied.cause != UNREACHABLE:
                    raise
            await asyncio.sleep(pause)
        return await self.ask(path, body=body)

    async def poll(self, path: str) -> AsyncIterator[dict[str, Any] | None]:
        """For whoever has no token to listen with. None is a server that has gone out of reach."""
        yield await self.ask(path)
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            try:
                yield await self.ask(path)
            except Denied as denied:
                if denied.cause != UNREACHABLE:
                    raise
                yield None

    async def events(self, path: str, token: str) -> AsyncIterator[tuple[str, Any]]:
        """Each one's name, which is empty for a state, and its fields."""
        async with self._answer(path, token, None) as response:
            name = ""
            async for line in response.content:
                field, _, value = line.decode().partition(":")
                if field == "event":
                    name = value.strip()
                elif field == "data" and line.endswith(b"\n"):
                    yield name, json.loads(value)
                    name = ""

    async def close(self) -> None:
        await self._session.close()

    @asynccontextmanager
    async def _answer(
        self, path: str, token: str, body: object
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        method, headers = "GET" if body is None else "POST", {"Authorization": f"Bearer {token}"}
        try:
            async with self._session.request(
                method, self._tables + path, json=body, headers=headers, allow_redirects=False
            ) as response:
                if response.status in (502, 504):  # A proxy, whose server is starting again.
                    raise Denied(response.status, UNREACHABLE, "the server is down")
                if response.status >= 300:
                    fields = await _fields(response)
                    cause = str(fields.get("cause", NOT_TAPETE))
                    raise Denied(response.status, cause, str(fields.get("error")))
                yield response
        except aiohttp.ClientConnectorCertificateError as error:
            raise Denied(0, "certificate", str(error)) from None
        except (aiohttp.ClientError, OSError) as error:
            raise Denied(0, UNREACHABLE, str(error)) from None
        except (ValueError, RecursionError, aiohttp.http.HttpProcessingError) as error:
            raise Denied(0, NOT_TAPETE, str(error)) from None


def _system_trust() -> ssl.SSLContext:
    """Windows fetches root certificates only when asked, so Python's own list may lack them."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()  # SSL_CERT_FILE, if it is set.
    return context


async def _fields(response: aiohttp.ClientResponse) -> dict[str, Any]:
    data = b""
    while len(data) <= limits.BODY_BYTES and not response.content.at_eof():
        data += await response.content.readany()
    fields = json.loads(data)
    if not isinstance(fields, dict):
        raise ValueError("the answer is not a JSON object")
    return fields
