"""The table that this Tapete keeps for its guests: opening it, taking it up again, its links."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from game.basics.worker import Worker
from game.controllers.background_bots import BackgroundBots
from game.logic.guinote.board import seat_count
from game.net.client import Client
from game.net.codes import new_token, port_of
from game.net.denial import Denied
from game.net.home_server import HomeServer
from game.net.room import RoomServices
from game.play.terms import Decks, Occupant
from game.storage.matches import house_rules
from game.storage.store import Store
from game.storage.ticket import HOME_TABLES, Ticket

DAMAGED = "home_damaged"


class HomeTable:
    """Its coroutines run on the network's thread, and raise Denied."""

    def __init__(
        self, store: Store, bots: BackgroundBots, decks: Decks, wake: Callable[[], None]
    ) -> None:
        self._store, self._wake = store, wake
        # A review at this screen would otherwise keep everybody's computer players waiting.
        self._worker = Worker(humble=True)
        computers = BackgroundBots(bots.engine, self._worker, Random(), punctual=True)
        self._services = RoomServices(computers, decks, computers.lots)
        self._server: HomeServer | None = None

    @property
    def hosting(self) -> bool:
        return self._server is not None

    @property
    def bases(self) -> list[str]:
        """Where guests can reach it, the likeliest first."""
        server = self._server
        return list(map(server.base, server.addresses)) if server else []

    @property
    def set_aside(self) -> str:
        """Where its damaged database was put."""
        return str(self._server.set_aside or "") if self._server else ""

    async def open(self, person: Occupant | None) -> Ticket:
        """In the place of any earlier table, with `person` seated."""
        settings, token = self._store.settings.values, new_token()
        server, rules = await self._listen(None), house_rules(settings)
        terms = {
            "seats": ["person"] * seat_count(rules),
            "rules": sorted(rules),
            "coto_length": settings.coto_length,
            "cotos": settings.cotos_to_win,
            "one_partida": settings.one_partida,
            "bar": settings.bar,
            "level": settings.level,
            "wait": True,
            "token": token,
        }
        async with Client(server.base()) as client:
            earlier = (await client.ask("", server.key))["tables"]
            code = (await client.ask("", server.key, terms))["code"]
            if person:
                body = {"name": person.name, "face": person.face, "token": token}
                await client.ask(f"/{code}/seats", body=body)
            for path in (f"/{table['code']}" for table in earlier):
                with suppress(Denied):
                    owner = (await client.ask(f"{path}/owner", server.key, {}))["owner"]
                    await client.ask(f"{path}/orders", owner, {"order": "close"})
        return Ticket(server.base(), code, token, token)

    async def resume(self, ticket: Ticket) -> Ticket:
        port = None
        with suppress(ValueError):
            port = port_of(ticket.base)
        server = await self._listen(port)
        if server.set_aside:
            raise Denied(0, DAMAGED, "the table was in the database that was set aside")
        if ticket.token != ticket.owner:  # Stored with one for the seat and one for the controls.
            async with Client(server.base()) as client:
                await client.ask(f"/{ticket.code}/owner", server.key, {"token": ticket.token})
        return replace(ticket, base=server.base(), owner=ticket.token)

    async def stop_serving(self) -> None:
        if self._server:
            await self._server.close()

    def close(self) -> None:
        self._worker.close()

    async def _listen(self, port: int | None) -> HomeServer:
        self._server = HomeServer(self._store.folder.path / HOME_TABLES, self._services, self._wake)
        await self._server.listen(port)
        return self._server
