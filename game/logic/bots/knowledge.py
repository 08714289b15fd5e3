"""All that a view says about the hidden cards, in the kernel's terms."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.logic.bots.coding import coding_for, opening_position
from game.logic.bots.kernel.masks import ALL_CARDS, SEVEN
from game.logic.bots.loaded_kernel import COMPILED, kernel
from game.logic.bots.networks import Networks
from game.logic.guinote.board import pair_of
from game.logic.guinote.moves import Play, Seat, Sing, Swap
from game.logic.guinote.view import View

Stop = Callable[[], bool]

# Others do not play as the policy would. This share of their choices is taken as random.
_RANDOM_SHARE = 0.3
# G18 would have taken the seven from this hand. Not zero, so that some world always survives.
_UNEXCHANGED_SEVEN_WEIGHT = 1e-3


class _Played(NamedTuple):
    seat: Seat
    card: int
    before: kernel.Position


class _Drawing(NamedTuple):
    before: kernel.Position


class _Drew(NamedTuple):
    seat: Seat
    among: int


class _Exchanged(NamedTuple):
    seat: Seat
    taken: int


class _LackedSeven(NamedTuple):
    seat: Seat


class Knowledge:
    """Made from a view alone, by replaying its public moves with every hand unknown."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.coding = coding_for(view.board.trump)
        self.position = opening_position(view.board)
        self._history: list[_Played | _Drawing | _Drew | _Exchanged | _LackedSeven] = []
        self._tricks = 0
        self._card_odds: kernel.CardOdds | None = None
        for seat, move in view.board.moves:
            match move:
                case Play(card):
                    self._replay_card(seat, self.coding.codes[card])
                case Sing(suit):
                    self.position.sing(seat, self.coding.suits[suit])
                case Swap():
                    self._replay_exchange(seat)
        self.position.set_hand(view.seat, self.coding.mask(view.hand))
        if view.board.calling:
            self.position.expect_calls()

    def _replay_card(self, seat: Seat, card: int) -> None:
        self._history.append(_Played(seat, card, self.position.copy()))
        self.position.put_down(card)
        if self.position.draw_is_due():
            self._tricks += 1
            self._replay_draw()

    def _replay_draw(self) -> None:
        board, position = self.view.board, self.position
        exchange, seats = board.exchange, range(board.seats)
        if exchange and exchange.automatic and exchange.after_tricks == self._tricks:
            self._replay_exchange(exchange.seat)
        known = [position.known(seat) for seat in seats]
        self._history.append(_Drawing(position.copy()))
        position.draw_round()
        face_up = [position.known(seat) & ~known[seat] for seat in seats]
        if max(face_up) > 1 << SEVEN:
            winner = board.tricks[self._tricks - 1].winner
            self._history += [_LackedSeven(s) for s in seats if pair_of(s) == pair_of(winner)]
        self._history += [_Drew(seat, face_up[seat] or ALL_CARDS & ~known[seat]) for seat in seats]

    def _replay_exchange(self, seat: Seat) -> None:
        self.position.exchange(seat)
        self._history.append(_Exchanged(seat, self.coding.codes[self.view.board.turned_up]))

    def worlds(
        self, count: int, networks: Networks | None, rng: Random, stop: Stop
    ) -> kernel.Worlds:
        """Worlds that allow for what others did not declare and, given networks, what they played.

        The latest evidence comes first, so a stop loses only the oldest.
        """
        viewer = self.view.seat
        card_odds = self.card_odds(networks.reader) if networks and COMPILED else None
        worlds = kernel.Worlds(self.position, viewer, count, rng.getrandbits(64), card_odds)
        if self.view.board.turn == viewer:
            worlds.weigh_silence(self.position)
        for event in reversed(self._history):
            if isinstance(event, _Played):
                if stop():
                    break
                if event.seat != viewer:
                    worlds.undo_loss(event.seat, event.card)
                worlds.weigh_silence(event.before)
                if networks and event.seat != viewer and event.before.arrastre():
                    worlds.weigh_play(event.before, event.card, networks.policy, _RANDOM_SHARE)
            elif not isinstance(event, _Drawing) and event.seat != viewer:
                _undo(worlds, event)
        return worlds

    def card_odds(self, reader: kernel.Reader) -> kernel.CardOdds:
        """What the others' cards have said of their hands, while there was a stock."""
        if self._card_odds is None:
            self._card_odds = kernel.CardOdds()
            for event in self._history:
                match event:
                    case _Played(seat, card, at) if seat != self.view.seat and not at.arrastre():
                        reader.note_choice(self._card_odds, at, card)
                    case _Drawing(at):
                        self._card_odds.note_draw(at)
        return self._card_odds


def _undo(worlds: kernel.Worlds, event: _Drew | _Exchanged | _LackedSeven) -> None:
    match event:
        case _Drew(seat, among):
            worlds.undo_gain(seat, among)
        case _Exchanged(seat, taken):
            worlds.undo_gain(seat, 1 << taken)
            worlds.undo_loss(seat, SEVEN)
        case _LackedSeven(seat):
            worlds.weigh_holding(seat, SEVEN, _UNEXCHANGED_SEVEN_WEIGHT)
