"""The referee of a match: the deal, the tally, who waits for whom, and the pace."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from game.logic.bots.calling import call_by
from game.logic.guinote.board import Pair, pair_of
from game.logic.guinote.deal import Deal, Step, steps
from game.logic.guinote.moves import Call, Move, Play, Refusal, Seat, Swap
from game.logic.guinote.view import View, view_of
from game.play import pace
from game.play.declarations import expiring
from game.play.derived_state import DerivedState, view_from
from game.play.messages import (
    ONLOOKER,
    Happening,
    Intent,
    Message,
    Objection,
    Said,
    Say,
    Signal,
    State,
)
from game.play.progress import Position, Progress
from game.play.terms import Decks, Occupant, Terms

Listener = Callable[[Message], None]


class PendingMove(Protocol):
    @property
    def done(self) -> bool: ...
    def result(self) -> Move: ...
    def cancel(self) -> None: ...


class _Decided(NamedTuple):
    """A move that took no thought."""

    move: Move
    done: bool = True

    def result(self) -> Move:
        return self.move

    def cancel(self) -> None:
        """There is no work to stop."""


class Computers(Protocol):
    """They are handed views, and nothing else (G5)."""

    def declaration(self, bot: str, view: View) -> Move | None: ...
    def think(self, bot: str, view: View) -> PendingMove: ...


class Host:
    """`keep` is given each new progress before any seat hears of it.

    With a person `alone`, the computer players wait for the screen and for «Paso» (G15). In
    company nobody is waited for but to play a card or leave the count, and G24 holds.
    """

    def __init__(
        self,
        terms: Terms,
        progress: Progress,
        decks: Decks,
        computers: Computers,
        keep: Callable[[Progress], None] = lambda progress: None,
        *,
        alone: bool = False,
    ) -> None:
        self.terms = terms
        self.progress = progress
        self._decks, self._computers, self._keep, self._alone = decks, computers, keep, alone
        self._listeners: dict[Seat, Listener] = {}
        self._told = [0] * (ONLOOKER + 1)
        self._last_deal: dict[int, Deal] = {}  # For a move that is sent again after the next deal.
        self._thought: PendingMove | None = None
        self._seen = self._passed = False
        self._pause_left = 0.0
        self._to_declare = pace.TO_DECLARE
        self._known = DerivedState(terms, progress)
        self._commit(progress)  # A deal taken up midway may have cantes pending.

    def connect(self, seat: Seat, listener: Listener) -> None:
        """Opening, resuming and reconnecting are all this. It replaces any earlier listener."""
        was_away = seat in self._derived.people and seat not in self._listeners
        self._listeners[seat] = listener
        self._tell(list(self._listeners) if was_away else [seat])

    def take(self, seat: Seat, intent: Intent, at: Position) -> Refusal | Objection | None:
        """Does what a person asks, or gives the reason why not. Asking twice does it once."""
        if seat not in self._derived.people:
            return Objection.NOT_SEATED
        if isinstance(intent, Say):
            for listener in list(self._listeners.values()):
                listener(Said(seat, intent.phrase))
            return None
        if isinstance(intent, Signal):
            return self._take_signal(seat, intent, at)
        return self._take_move(seat, intent, at)

    def regroup(self, occupants: tuple[Occupant, ...], listeners: dict[Seat, Listener]) -> None:
        """People have come or gone, or a regular stands in for one. Everybody is told, once."""
        self._listeners = listeners
        if occupants == self.terms.occupants:
            self._tell(list(listeners))
        else:
            self.terms = self.terms._replace(occupants=occupants)
            self._commit(self.progress)

    def concede(self, pair: Pair) -> None:
        """Gives the partida to the other pair, unless it is already decided."""
        if self.progress.winner is None:
            self._commit(self.progress._replace(conceded=pair))

    @property
    def due_in(self) -> float | None:
        """The seconds until `advance` has something to do; None while only a person can act."""
        derived = self._derived
        if derived.between_deals:
            return None if derived.awaited or derived.match_over else 0.0
        if self._holders():
            return None if self._alone else self._to_declare
        return self._pause_left if self._thought and (self._seen or not self._alone) else None

    def advance(self, seconds: float) -> None:
        """Time has passed."""
        if self.due_in is None:
            return
        if self.progress.between_deals:
            self._deal_again()
        elif self._holders():
            self._to_declare = max(0.0, self._to_declare - seconds)
            while not self._to_declare and (holders := self._holders()):
                self._make(holders[0], expiring(self._view(holders[0]))[0])
        else:
            self._pause_left = max(0.0, self._pause_left - seconds)
            turn = self.progress.deal.board.turn
            if turn is not None and not self._pause_left and self._thought and self._thought.done:
                self._make(turn, self._thought.result())

    def close(self) -> None:
        self._forget_thought()
        self._listeners.clear()

    def _take_signal(self, seat: Seat, signal: Signal, at: Position) -> Objection | None:
        now = self.progress.position
        if signal is Signal.SEEN:
            self._seen = self._seen or at == now
            return None
        if signal is Signal.READY and (at.deal < now.deal or seat in self.progress.ready):
            return None
        if at != now:
            return Objection.STALE
        if signal not in self._legal(seat):
            return Objection.NOT_NOW
        if signal is Signal.PASS:
            self._passed = True
            self._tell([seat])
        elif self._derived.awaited == {seat}:
            self._deal_again()
        else:
            self._commit(self.progress._replace(ready=self.progress.ready | {seat}))
        return None

    def _take_move(self, seat: Seat, move: Move, at: Position) -> Refusal | Objection | None:
        now = self.progress.position
        deal = self.progress.deal if at.deal == now.deal else self._last_deal.get(at.deal)
        if deal is None or not 0 <= at.moves <= len(deal.board.moves):
            return Objection.STALE
        since = deal.board.moves[at.moves :]
        cards = [place for place, (_, made) in enumerate(since) if isinstance(made, Play)]
        # Declarations overtake nothing, and nothing overtakes the exchange or the call.
        any_moment = isinstance(move, Swap | Call)
        in_time = since if any_moment or not cards else since[: cards[0] + 1]
        if (seat, move) in in_time:
            return None
        if at.deal != now.deal or (cards and not any_moment):
            return Objection.STALE
        if self.progress.conceded is not None:
            return Refusal.DEAL_OVER
        if move not in self._legal(seat):
            return self._view(seat).refusal(move) or Objection.LEAD_HELD
        self._make(seat, move)
        return None

    def _make(self, seat: Seat, move: Move) -> None:
        self._commit(self.progress, steps(self.progress.deal, seat, move))

    def _deal_again(self) -> None:
        self._last_deal = {self.progress.position.deal: self.progress.deal}
        self._commit(self.progress.following(self.terms, self._decks))

    def _commit(self, progress: Progress, made: Sequence[Step] = ()) -> None:
        """Computer players declare in the same breath, so no lead can get in before them."""
        deal = made[-1].deal if made else progress.deal
        while progress.conceded is None and (declared := self._computer_declaration(deal)):
            made = (*made, *steps(deal, *declared))
            deal = made[-1].deal
        before, self.progress = self.progress, progress.with_deal(deal)
        if self.progress != before:
            self._keep(self.progress)
        self._start_waiting(made)
        self._tell(list(self._listeners), progress.position, made)

    def _computer_declaration(self, deal: Deal) -> tuple[Seat, Move] | None:
        bot_names = [(seat, each.bot) for seat, each in enumerate(self.terms.occupants) if each.bot]
        for seat, bot in bot_names if bot_names and not deal.board.over else ():
            if move := self._computers.declaration(bot, view_of(deal, seat)):
                return seat, move
        return None

    def _start_waiting(self, made: Sequence[Step]) -> None:
        board = self.progress.deal.board
        if board.trick or not board.moves:
            self._passed, self._to_declare = False, pace.TO_DECLARE
        self._seen, self._pause_left = False, pace.BEFORE_A_COMPUTER_MOVE
        if not self._alone:
            events = (type(step.event) for step in made)
            self._pause_left += pace.to_show(events) if board.moves else pace.TO_SHOW_A_DEAL
        self._forget_thought()
        turn = None if self._derived.between_deals else self._derived.turn
        if turn is None or not (bot := self.terms.occupants[turn].bot):
            return
        left_to_a_person = pair_of(turn) in map(pair_of, self._derived.people)
        if not left_to_a_person and (call := call_by(bot, board, turn)):
            self._thought = _Decided(call)
            self._pause_left += pace.BEFORE_A_COMPUTER_CALLS - pace.BEFORE_A_COMPUTER_MOVE
        else:
            self._thought = self._computers.think(bot, self._view(turn))

    def _forget_thought(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = None

    def _holders(self) -> list[Seat]:
        """The people for whom the lead is held. Alone, one's own lead is one's own affair."""
        derived = self._derived
        if self._passed or (self._alone and derived.turn in derived.people):
            return []
        return derived.declarers

    def _legal(self, seat: Seat) -> tuple[Move | Signal, ...]:
        derived = self._derived
        if derived.between_deals:
            return (Signal.READY,) if seat in derived.awaited else ()
        moves = derived.allowed.get(seat, ())
        if moves and self._holders():
            declarations = (move for move in moves if not isinstance(move, Play))
            return (*declarations, Signal.PASS) if self._alone else tuple(declarations)
        return moves

    @property
    def _derived(self) -> DerivedState:
        if self._known.progress is not self.progress or self._known.terms is not self.terms:
            self._known = DerivedState(self.terms, self.progress)
        return self._known

    def _view(self, seat: Seat) -> View:
        return view_of(self.progress.deal, seat)

    def _tell(
        self, seats: list[Seat], since: Position | None = None, made: Sequence[Step] = ()
    ) -> None:
        progress, derived = self.progress, self._derived
        at, away = progress.position, derived.people - self._listeners.keys()
        finished = progress.deals if derived.turn is None else ()
        for seat in seats:
            self._told[seat] += 1
            state = State(
                self._told[seat],
                at,
                since or at,
                tuple([Happening(event, view_from(deal, seat)) for event, deal in made]),
                view_from(progress.deal, seat),
                self._legal(seat),
                self.terms,
                self._alone,
                progress.tally,
                derived.winner,
                finished,
                derived.match_over,
                derived.awaited,
                away,
            )
            self._listeners[seat](state)
