"""This Tapete at a table with friends, its own or another's. Either way it is a client."""

from collections.abc import Callable, Coroutine
from concurrent.futures import Future, wait
from contextlib import suppress
from random import Random
from typing import Any

from game.basics.worker import Worker
from game.controllers.background_bots import BackgroundBots
from game.logic.guinote.board import seat_count
from game.net.background_loop import BackgroundLoop
from game.net.client import NOT_TAPETE, Client
from game.net.codes import Invitation, digest, port_of
from game.net.denial import Denied
from game.net.home_server import HomeServer, open_home
from game.net.lobby import Lobby
from game.net.remote_link import RemoteLink
from game.net.room import RoomServices
from game.play.messages import Intent, Message, State
from game.play.progress import Position, Progress
from game.play.terms import Decks, Occupant
from game.storage.guinote_save import SavedMatch, house_rules
from game.storage.store import Store
from game.storage.ticket import HOME_TABLES, Ticket, keep_ticket, read_ticket

_PARTING_SECONDS = 2.0
_OVERTAKEN = "not_now", "not_away", "started"  # By somebody else, as the screen now shows.
_SEAT_IS_GONE = "closed", "no_table", "removed", "wrong_token"


class FriendsTable:
    """Nothing here waits. `wake` is called, on another thread, when there is news to `watch`."""

    def __init__(
        self, store: Store, bots: BackgroundBots, decks: Decks, wake: Callable[[], None]
    ) -> None:
        self.link: RemoteLink | None = None
        self.complaint = ""  # Why the last order was turned down, until somebody has read it.
        self._store, self._wake = store, wake
        # A review at this screen would otherwise keep everybody's computer players waiting.
        self._worker = Worker(humble=True)
        computers = BackgroundBots(bots.engine, self._worker, Random(), punctual=True)
        self._house = RoomServices(computers, decks, computers.lots)
        self._background = BackgroundLoop()
        self._home: HomeServer | None = None
        self._client: Client | None = None
        self._arriving: Future[None] | None = None
        self._orders: list[Future[None]] = []
        self._ticket = self._kept = read_ticket(store.folder)
        self._failure = ""

    def invite(self, person: Occupant | None) -> None:
        """With no person, this screen is the board."""
        self._arrive(self._invite(person))

    def join(self, invitation: Invitation, person: Occupant) -> None:
        if self._ticket and self._ticket.code == invitation.code and not self._ticket.owner:
            self._ticket = self._ticket._replace(base=invitation.base)
            self.resume()
        else:
            self._arrive(self._join(invitation, person))

    def resume(self) -> None:
        if self._ticket:
            self._arrive(self._resume(self._ticket))

    @property
    def lobby(self) -> Lobby | None:
        return self.link.lobby if self.link else None

    @property
    def connected(self) -> bool:
        return self.link is not None and self.link.connected

    @property
    def accompanied(self) -> bool:
        """Whether anybody else has a seat."""
        link, places = self.link, self.lobby.seats if self.lobby else ()
        return any(link and place.person and seat != link.seat for seat, place in enumerate(places))

    @property
    def hosting(self) -> bool:
        return self._home is not None

    @property
    def links(self) -> list[str]:
        """For guests, if this is the host: one for each of its addresses, the likeliest first."""
        home, ticket = self._home, self._ticket
        if not (home and ticket and self.link):
            return []
        return [str(Invitation(home.base(address), ticket.code)) for address in home.addresses]

    @property
    def ended(self) -> str:
        """The cause, once there is no table to be at."""
        cause = self._failure or (self.link.ended if self.link else "")
        return "removed" if cause == "wrong_token" else cause

    def watch(self) -> None:
        """Stores what the other thread has learned. Raises whatever has gone wrong there."""
        if self._arriving and self._arriving.done():
            arrived, self._arriving = self._arriving, None
            arrived.result()
        self._count_endings()
        ticket = None if self.link and self.link.ended in _SEAT_IS_GONE else self._ticket
        if ticket != self._kept:
            self._kept = ticket
            keep_ticket(self._store.folder, ticket)

    def order(self, name: str, **fields: object) -> None:
        self._orders = [order for order in self._orders if not order.done()]
        body = {"order": name, "level": self._store.settings.values.level, **fields}
        self._orders.append(self._background.start(self._order(body)))

    def give_up(self) -> None:
        """For good: the host ends the table, and a guest leaves the seat."""
        self.order("close" if self.hosting else "leave")
        wait(self._orders, _PARTING_SECONDS)
        self._ticket = None

    def wake_in(self, seconds: float) -> None:
        self._background.later(seconds, self._wake)

    def send(self, intent: Intent, at: Position) -> None:
        if self.link:
            self.link.send(intent, at)

    def receive(self) -> list[Message]:
        messages = self.link.receive() if self.link else []
        self._count_endings()
        return messages

    def close(self) -> None:
        if self._arriving:
            self._arriving.cancel()
            self._arriving = None
        self.watch()
        wait([self._background.start(self._part())], _PARTING_SECONDS)
        self._background.close()
        self._worker.close()

    def _count_endings(self) -> None:
        """Whether or not the table is there to show them."""
        if self.link:
            for state in self.link.endings():
                self._count(self.link.code, state)

    def _count(self, code: str, state: State) -> None:
        """The ids come from the table and the deck, so a partida that is told twice counts once."""
        seat = state.view.seat
        if state.finished and seat in state.terms.people:
            partida, match = (
                digest(code + part)[:16] for part in (str(state.finished[0].deck), "")
            )
            progress = Progress(state.tally, state.finished, played=state.at.deal // 2)
            self._store.results.count(
                SavedMatch(partida, state.terms, progress, seat, match, kind="friends")
            )

    def _arrive(self, bot: Coroutine[Any, Any, Ticket]) -> None:
        async def arrive() -> None:
            try:
                ticket = self._ticket = await bot
                client = self._client_of(ticket.base)
                self.link = RemoteLink(
                    self._background, client, ticket.code, ticket.token, self._wake
                )
            except Denied as denied:
                self._failure = denied.cause

        self._arriving = self._background.start(arrive())
        self._arriving.add_done_callback(lambda _: self._wake())

    async def _invite(self, person: Occupant | None) -> Ticket:
        settings, earlier = self._store.settings.values, self._ticket
        home = await self._open_home(None)
        client, rules = self._client_of(home.base()), house_rules(settings)
        if earlier and earlier.owner:
            with suppress(Denied):
                await client.ask(f"/{earlier.code}/orders", earlier.owner, {"order": "close"})
        terms = {
            "seats": ["person"] * seat_count(rules),
            "rules": sorted(rules),
            "coto_length": settings.coto_length,
            "cotos": settings.cotos_to_win,
            "wait": True,
        }
        opened = await client.ask("", home.key, terms)
        code, owner = opened["code"], opened["owner"]
        token = await _sit(client, code, person) if person else owner
        return Ticket(home.base(), code, token, owner)

    async def _join(self, invitation: Invitation, person: Occupant) -> Ticket:
        client = self._client_of(invitation.base)
        return Ticket(*invitation, await _sit(client, invitation.code, person))

    async def _resume(self, ticket: Ticket) -> Ticket:
        if not ticket.owner:
            return ticket
        port = None
        with suppress(ValueError):
            port = port_of(ticket.base)
        return ticket._replace(base=(await self._open_home(port)).base())

    async def _open_home(self, port: int | None) -> HomeServer:
        self._home = await open_home(self._store.folder.path / HOME_TABLES, self._house, port)
        return self._home

    def _client_of(self, base: str) -> Client:
        self._client = self._client or Client(base)
        return self._client

    async def _order(self, body: dict[str, object]) -> None:
        ticket = self._ticket
        try:
            if self._client and ticket:
                await self._client.ask(f"/{ticket.code}/orders", ticket.owner or ticket.token, body)
        except Denied as denied:
            if denied.cause not in _OVERTAKEN:
                self.complaint = denied.cause
                self._wake()

    async def _part(self) -> None:
        if self.link:
            self.link.close()
        if self._client:
            await self._client.close()
        if self._home:
            await self._home.server.close()


async def _sit(client: Client, code: str, person: Occupant) -> str:
    seated = await client.ask(f"/{code}/seats", body={"name": person.name, "face": person.face})
    token = seated.get("token")
    if not (isinstance(token, str) and token.isprintable()):
        raise Denied(0, NOT_TAPETE, "no token came")
    return token
