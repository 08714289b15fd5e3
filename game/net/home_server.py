"""The server inside a Tapete that has invited people. It follows the computer's addresses."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.net.addresses import home_addresses
from game.net.codes import PORT, new_token
from game.net.denial import Denied
from game.net.room import RoomServices
from game.net.server import Server, ServerOptions
from game.net.table_file import DatabaseInUse, DatabaseTooNew

_LOOPBACK = "127.0.0.1"
_PORTS = range(PORT, PORT + 10)
_LOOK_EVERY = 2.0  # Seconds.
_CAUSES: dict[type, str] = {DatabaseInUse: "home_in_use", DatabaseTooNew: "home_too_new"}


class HomeServer:
    """It is made and used inside a running event loop. `changed` is told of new addresses."""

    def __init__(self, folder: Path, services: RoomServices, changed: Callable[[], None]) -> None:
        """Raises Denied."""
        self.key = new_token()  # Known only to this program, so that no guest can open a table.
        self.addresses: list[str] = []  # For guests, the likeliest first.
        self._changed = changed
        self._following: asyncio.Task[None] | None = None
        try:
            self._server = Server(ServerOptions(folder, key=self.key, home=True), services)
        except OSError as error:
            raise Denied(0, _CAUSES.get(type(error), "home_folder"), str(error)) from None
        self.set_aside = self._server.set_aside  # Where a damaged database was put.

    def base(self, address: str = _LOOPBACK) -> str:
        return f"http://{address}:{self._server.port}"

    async def listen(self, last_port: int | None) -> None:
        """On the last port if it can be had, so that the links still work. Raises Denied."""
        for port in (last_port or PORT, *_PORTS, 0):
            self._server.port = port
            if await self._server.listen_on([_LOOPBACK]):
                await self._look()
                self._following = asyncio.create_task(self._follow())
                return
        raise Denied(0, "home_no_port", "the system lets nothing listen")

    async def close(self) -> None:
        if self._following:
            self._following.cancel()
        await self._server.close()

    async def _follow(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            await self._look()

    async def _look(self) -> None:
        with suppress(OSError):  # The adapters were changing, and will be read again.
            wanted = await asyncio.to_thread(home_addresses)
            listening = await self._server.listen_on(list(dict.fromkeys([_LOOPBACK, *wanted])))
            addresses = [each for each in wanted if each in listening]
            if addresses != self.addresses:
                self.addresses = addresses
                self._changed()
