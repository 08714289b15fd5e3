"""This Tapete at a table with friends, its own or another's. Either way it is a client."""

from collections.abc import Callable, Coroutine
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from game.controllers.background_bots import BackgroundBots
from game.controllers.home_table import DAMAGED, HomeTable
from game.logic.guinote.moves import Seat
from game.net.background_loop import BackgroundLoop
from game.net.client import NOT_TAPETE, UNREACHABLE, Client
from game.net.codes import Invitation, digest, new_token
from game.net.denial import Denied
from game.net.lobby import Claim, Lobby, lobby_from
from game.net.remote_link import RemoteLink
from game.play.messages import ONLOOKER, Intent, Message, State
from game.play.progress import Position, Progress
from game.play.terms import Decks, Occupant
from game.storage.matches import FRIENDS, SavedMatch
from game.storage.store import Store
from game.storage.ticket import Ticket

_PARTING_SECONDS = 2.0
# By somebody else, as the screen now shows.
_OVERTAKEN = "not_now", "not_away", "started", "gone"
_TABLE_IS_GONE = "closed", "no_table", "removed", DAMAGED
_TOKEN_IS_VOID = "refused", "wrong_token"  # But another may be asked for.


class FriendsTable:
    """Nothing here waits. `wake` is called, on another thread, when there is news to `watch`."""

    def __init__(
        self, store: Store, bots: BackgroundBots, decks: Decks, wake: Callable[[], None]
    ) -> None:
        self.link: RemoteLink | None = None
        self.complaint = ""  # Why the last request was turned down, until somebody has read it.
        self.seat_shown: Seat | None = None  # Whose states `receive` gives.
        self._store, self._wake = store, wake
        self._home = HomeTable(store, bots, decks, wake)
        self._background = BackgroundLoop()
        self._client: Client | None = None
        self._work: list[Future[None]] = []
        self._looking: Future[None] | None = None
        self._from_outside: Lobby | None = None
        self._in_sight = False
        self._ticket = self._kept = store.tickets.latest
        self._other_ticket: Ticket | None = None  # To another table, should this one say no.
        self._visit: Ticket | None = None  # This table's, whether or not its token is known there.
        self._claim_id = ""
        self._claim_seen: Claim | None = None
        self._answered: set[str] = set()
        self._first_state: list[Message] = []
        self._failure = ""

    def invite(self, person: Occupant | None) -> None:
        """With no person, this screen is the board."""
        self._arrive(self._invite(person))

    def join(self, invitation: Invitation) -> None:
        """Only looks: no name is sent, and no ticket is lost, until the player chooses a seat."""
        ticket = self._ticket
        # Only a table at home moves. A club's token is never sent to another address.
        if (
            ticket
            and ticket.code == invitation.code
            and (ticket.base == invitation.base or ticket.base.startswith("http:"))
        ):
            self._ticket = ticket if ticket.owner else replace(ticket, base=invitation.base)
            self.resume()
        else:
            self._other_ticket = ticket
            self._look_in(invitation)

    def resume(self) -> None:
        if self._ticket:
            self._kept = None  # Stored afresh, it is what was last in progress.
            self._arrive(self._resume(self._ticket))

    def sit(self, seat: Seat, person: Occupant) -> None:
        self._ask_in("seats", {"seat": seat, "name": person.name, "face": person.face})

    def claim(self, seat: Seat | None, person: Occupant | None = None) -> None:
        """Asks for a seat that is not free or, with none, to watch. With no `person`, this is
        whoever has the seat."""
        named = {"name": person.name, "face": person.face} if person else {}
        self._ask_in("claims", {**named, **({} if seat is None else {"seat": seat})})

    def answer(self, claim: Claim, admit: bool) -> None:
        self._answered.add(claim.id)
        self.order("admit" if admit else "refuse", id=claim.id)

    @property
    def lobby(self) -> Lobby | None:
        return (self.link and self.link.lobby) or self._from_outside

    @property
    def seat(self) -> Seat | None:
        return None if self.link is None or self.link.seat == ONLOOKER else self.link.seat

    @property
    def outside(self) -> bool:
        """Whether it has yet to sit, or to ask for anything."""
        return self.link is None and self._from_outside is not None

    @property
    def own_claim(self) -> Claim | None:
        """A watcher's has another id than the watcher."""
        ids = (self.link.you.id, self._claim_id) if self.link else ()
        return next((each for each in self._claims if each.id in ids), None)

    @property
    def next_claim(self) -> Claim | None:
        """The first that this person may answer, of somebody who is still waiting."""
        you = self.link.you if self.link and self.connected else None
        open_ids = set(you.may_admit if you else ()) - self._answered
        return next((each for each in self._claims if each.id in open_ids and not each.away), None)

    @property
    def long_away(self) -> list[Seat]:
        """The seats that a regular may be offered for."""
        link, lobby = self.link, self.lobby
        if not (link and lobby and lobby.started):
            return []
        places = enumerate(lobby.seats)
        return [seat for seat, place in places if link.long_away(place) and not place.regular]

    @property
    def drops_other_table(self) -> bool:
        """Whether asking to come in here loses the way back to another."""
        return self._other_ticket is not None and self._ticket == self._other_ticket

    @property
    def connected(self) -> bool:
        return self.link.connected if self.link else self._in_sight

    @property
    def host_left(self) -> bool:
        return self.link is not None and self.link.host_left

    @property
    def accompanied(self) -> bool:
        """Whether anybody else has a seat, or is watching."""
        lobby = self.lobby
        if lobby is None:
            return False
        others = [place for seat, place in enumerate(lobby.seats) if seat != self.seat]
        return bool(lobby.watchers) or any(place.person for place in others)

    @property
    def hosting(self) -> bool:
        return self._home.hosting

    @property
    def links(self) -> list[str]:
        """For guests, if this is the host: one for each of its addresses, the likeliest first."""
        visit = self._visit if self.lobby else None  # Not until the table is known to be there.
        return [str(Invitation(base, visit.code)) for base in self._home.bases] if visit else []

    @property
    def set_aside(self) -> str:
        return self._home.set_aside

    @property
    def ended(self) -> str:
        """The cause, once there is no table to be at."""
        cause = self._failure or (self.link.ended if self.link else "")
        return "" if cause in _TOKEN_IS_VOID and not self.hosting else cause

    @property
    def seat_in_play(self) -> Seat | None:
        """From where this person sees the cards, once there are any to see."""
        state = self.link.latest if self.link else None
        return state.view.seat if state else None

    def watch(self) -> None:
        """Stores what the other thread has learned. Raises whatever has gone wrong there."""
        for done in [each for each in self._work if each.done()]:
            self._work.remove(done)
            if not done.cancelled():
                done.result()
        self._count_endings()
        link, visit = self.link, self._visit
        if link and link.ended in _TOKEN_IS_VOID and not self.hosting:
            self.complaint = link.ended
            self._step_outside()
        elif self.ended in _TABLE_IS_GONE and visit and self._ticket == visit:
            self._ticket = None
        asked, self._claim_seen = self._claim_seen, self.own_claim
        unanswered = self._claim_seen or not self.link
        if asked and asked.seat is not None and self.seat is None and not unanswered:
            self.complaint = "refused"  # A watcher's stream goes on, and so does not say.
        self._keep_ticket()

    def take_new_link(self) -> bool:
        """Whether the link that guests came by has died, now or since the table was last open.

        A network that drops and returns is no news.
        """
        ticket, bases = self._ticket, self._home.bases
        if not (ticket and self.link and bases) or ticket.shared in bases:
            return False
        self._ticket = self._visit = replace(ticket, shared=bases[0])
        return bool(ticket.shared)

    def order(self, name: str, **fields: object) -> None:
        body = {"order": name, "level": self._store.settings.values.level, **fields}
        self._start(self._order(body))

    def withdraw_claim(self) -> None:
        if self.link and self._visit:
            self._start(self._leave_quietly(self._visit))
            self._step_outside()

    def give_up(self) -> None:
        """For good: the host ends the table, and a guest leaves the seat."""
        if self.link:
            self.order("close" if self.hosting else "leave")
            wait(self._work[-1:], _PARTING_SECONDS)
            self._ticket = None

    def wake_in(self, seconds: float) -> None:
        self._background.later(seconds, self._wake)

    def show_table(self) -> None:
        """Makes this the link of a new table scene, which must begin with a state."""
        state = self.link.latest if self.link else None
        if state:
            self.seat_shown, self._first_state = state.view.seat, [state]

    def send(self, intent: Intent, at: Position) -> None:
        if self.link:
            self.link.send(intent, at)

    def receive(self) -> list[Message]:
        """A table scene is made for one seat. Whoever changes seats is given another."""
        messages, self._first_state = self._first_state, []
        for message in self.link.receive() if self.link else ():
            if not isinstance(message, State) or message.view.seat == self.seat_shown:
                messages.append(message)
        self._count_endings()
        return messages

    def close(self) -> None:
        for work in self._work:
            work.cancel()
        self.watch()
        wait([self._background.start(self._part())], _PARTING_SECONDS)
        self._background.close()
        self._home.close()

    @property
    def _claims(self) -> tuple[Claim, ...]:
        lobby = self.lobby
        return lobby.claims if lobby else ()

    def _keep_ticket(self) -> None:
        if (ticket := self._ticket) != self._kept:
            self._kept = ticket
            self._store.tickets.keep(ticket)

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
                SavedMatch(partida, state.terms, progress, seat, match, kind=FRIENDS)
            )

    def _start(self, work: Coroutine[Any, Any, None]) -> Future[None]:
        started = self._background.start(work)
        started.add_done_callback(lambda _: self._wake())
        self._work.append(started)
        return started

    def _arrive(self, getting: Coroutine[Any, Any, Ticket]) -> None:
        async def arrive() -> None:
            try:
                self._connect(await getting)
            except Denied as denied:
                self._failure = denied.cause

        self._start(arrive())

    def _connect(self, ticket: Ticket) -> None:
        self._ticket = self._visit = ticket
        if self.link is None:
            client = self._client_of(ticket.base)
            self.link = RemoteLink(self._background, client, ticket.code, ticket.token, self._wake)
        if self._looking:
            self._looking.cancel()

    def _look_in(self, invitation: Invitation) -> None:
        # The token is made here, once, so that asking twice is asking once.
        self._visit = Ticket(*invitation, new_token())
        self._looking = self._start(self._keep_looking(invitation))

    async def _keep_looking(self, invitation: Invitation) -> None:
        try:
            async for table in self._client_of(invitation.base).poll(f"/{invitation.code}"):
                self._from_outside = self._from_outside if table is None else lobby_from(table)
                self._in_sight = table is not None
                self._wake()
        except ValueError:
            self._failure = NOT_TAPETE
        except Denied as denied:
            self._failure = denied.cause

    def _step_outside(self) -> None:
        if self.link and self._visit:
            self.link.close()
            self._from_outside, self._in_sight = self.lobby, True
            self.link, self._ticket = None, self._other_ticket
            self._look_in(Invitation(self._visit.base, self._visit.code))

    def _ask_in(self, path: str, body: dict[str, object]) -> None:
        """The ticket is kept first, so that a lost answer loses no seat."""

        async def ask(visit: Ticket) -> None:
            try:
                answer = await self._client_of(visit.base).insist(
                    f"/{visit.code}/{path}", body={**body, "token": visit.token}
                )
                self._claim_id = str(answer.get("id"))
            except Denied as denied:
                if denied.cause != "seated":  # By an earlier try, whose answer was lost.
                    self.complaint = denied.cause
                    if self.link is None and denied.cause != UNREACHABLE:
                        self._ticket = self._other_ticket
                    return
            self._connect(visit)

        if self._visit:
            self._ticket = self._visit
            self._keep_ticket()
            self._start(ask(self._visit))

    async def _invite(self, person: Occupant | None) -> Ticket:
        ticket = await self._home.open(person)
        if self._home.set_aside:
            self.complaint = DAMAGED
        return ticket

    async def _resume(self, ticket: Ticket) -> Ticket:
        self._visit = ticket
        return await self._home.resume(ticket) if ticket.owner else ticket

    def _client_of(self, base: str) -> Client:
        self._client = self._client or Client(base)
        return self._client

    async def _order(self, body: dict[str, object]) -> None:
        try:
            if visit := self._visit:
                await self._client_of(visit.base).ask(f"/{visit.code}/orders", visit.token, body)
        except Denied as denied:
            if denied.cause not in _OVERTAKEN:
                self._answered.clear()
                self.complaint = denied.cause

    async def _leave_quietly(self, visit: Ticket) -> None:
        with suppress(Denied):
            client = self._client_of(visit.base)
            await client.ask(f"/{visit.code}/orders", visit.token, {"order": "leave"})

    async def _part(self) -> None:
        if self.link:
            self.link.close()
        if self._client:
            await self._client.close()
        await self._home.stop_serving()
