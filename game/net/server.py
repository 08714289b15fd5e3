"""Puts a server's parts together, listens, and stops."""

import asyncio
import logging
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from aiohttp import web

from game.net import limits
from game.net.access import AccessControl, household, is_loopback
from game.net.api import Api
from game.net.room import RoomServices
from game.net.stream import named_event
from game.net.table_database import TableDatabase
from game.net.table_registry import TableRegistry

_BACKLOG = 1024
_CLOSING_SECONDS = 1.0

# aiohttp would log each bad request, with whatever bytes its sender chose.
_unheard = logging.Logger("aiohttp", logging.CRITICAL)


class ServerOptions(NamedTuple):
    folder: Path
    addresses: Sequence[str] = ("127.0.0.1",)
    port: int = 0
    key: str = ""
    public_url: str = ""
    letter: str = "a"
    # Inside the game: tables never expire, a damaged database is set aside, guests are told when
    # it stops, and Tailscale Funnel may stand in front under its own name.
    home: bool = False


class Server:
    """It is made and used inside a running event loop."""

    def __init__(self, site: ServerOptions, services: RoomServices) -> None:
        """Raises OSError if the folder cannot be used."""
        self.port = site.port
        self._site = site
        database = TableDatabase(site.folder, replace_damaged=site.home)
        self.set_aside = database.set_aside
        self._registry = TableRegistry(services, database, site.letter, expires=not site.home)
        access = AccessControl(self._registry, site.key, site.public_url, site.home)
        self._http = _ConnectionLimiter(
            Api(self._registry, access, site.public_url).answer,
            handler_cancellation=True,
            keepalive_timeout=limits.SILENT_SECONDS,
            auto_decompress=False,
            read_bufsize=limits.BODY_BYTES,
            access_log=None,
            logger=_unheard,
        )
        self._listeners: dict[str, asyncio.Server] = {}

    def tables_in_memory(self) -> int:
        return self._registry.tables_in_memory()

    async def listen(self) -> None:
        """On one port for every address. Raises OSError."""
        for address in self._site.addresses:
            await self._listen_at(address)

    async def listen_on(self, addresses: Sequence[str]) -> list[str]:
        """On these from now on, and no others. Gives those of them that could be had."""
        for address in self._listeners.keys() - set(addresses):
            self._listeners.pop(address).close()
        for address in addresses:
            if address not in self._listeners:
                with suppress(OSError):
                    await self._listen_at(address)
        return [address for address in addresses if address in self._listeners]

    async def close(self) -> None:
        for listener in self._listeners.values():
            listener.close()
        self._http.pre_shutdown()
        await self._registry.close(named_event("host_left", {}) if self._site.home else b"")
        await self._http.shutdown(_CLOSING_SECONDS)

    async def _listen_at(self, address: str) -> None:
        loop = asyncio.get_running_loop()
        listener = await loop.create_server(self._http, address, self.port, backlog=_BACKLOG)
        self._listeners[address] = listener
        self.port = listener.sockets[0].getsockname()[1]


class _ConnectionLimiter(web.Server):
    """Hangs up on connections past the limits."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._from: dict[web.RequestHandler, str] = {}
        self._count: Counter[str] = Counter()

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        peer = (transport.get_extra_info("peername") or ("",))[0]
        address = self._from[handler] = household(peer)
        self._count[address] += 1
        greedy = self._count[address] > limits.CONNECTIONS_PER_ADDRESS and not is_loopback(peer)
        if greedy or len(self._from) > limits.CONNECTIONS:
            transport.abort()

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        address = self._from.pop(handler)
        self._count[address] -= 1
        if not self._count[address]:
            del self._count[address]
