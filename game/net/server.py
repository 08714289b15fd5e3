"""Puts a server's parts together, listens, and stops."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.net.api import Api
from game.net.club import Club
from game.net.doorway import Doorway
from game.net.gate import Gate
from game.net.ledger import Ledger
from game.net.room import House

_BACKLOG = 1024


class Site(NamedTuple):
    folder: Path
    addresses: Sequence[str] = ("127.0.0.1",)
    port: int = 0
    key: str = ""
    public_url: str = ""
    letter: str = "a"
    funnel: bool = False  # Whether Tailscale Funnel may stand in front, under its own name.


class Server:
    """It is made and used inside a running event loop."""

    def __init__(self, site: Site, house: House) -> None:
        """Raises OSError if the folder cannot be used."""
        self.port = site.port
        self._site = site
        self._club = Club(house, Ledger(site.folder), site.letter)
        gate = Gate(self._club, site.key, site.public_url, site.funnel)
        self._doorway = Doorway(Api(self._club, gate, site.public_url).answer)
        self._listeners: list[asyncio.Server] = []

    async def listen(self) -> None:
        """On one port for every address. Raises OSError."""
        loop, accept = asyncio.get_running_loop(), self._doorway.new_connection
        for address in self._site.addresses:
            listener = await loop.create_server(accept, address, self.port, backlog=_BACKLOG)
            self._listeners.append(listener)
            self.port = listener.sockets[0].getsockname()[1]

    async def close(self) -> None:
        for listener in self._listeners:
            listener.close()
        self._doorway.shut()
        await self._club.close()
        await self._doorway.empty()
