"""What every computer player thinks with."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from random import Random

from game.logic.bots import search
from game.logic.bots.as_regular import regulars_card
from game.logic.bots.kernel.native import ShortBuffer
from game.logic.bots.kernel.playouts import EXCHANGE_FIRST
from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.levels import Level
from game.logic.bots.loaded_kernel import COMPILED, kernel
from game.logic.bots.networks import Networks
from game.logic.bots.regulars import REGULARS, level_of
from game.logic.guinote.board import HouseRule
from game.logic.guinote.cards import REY, SOTA, Card
from game.logic.guinote.legality import playable, seven_refusal
from game.logic.guinote.moves import Call, Move, Play, Sing, Swap, Tute
from game.logic.guinote.view import View

_NORMAL_PLAYOUTS = 36
_UNLEARNED_PLAYOUTS = 480 if COMPILED else 48  # Expert's, if it has no weights.
_CACHE_LINE = 64


def never() -> bool:
    return False


def declarations(view: View) -> list[Move]:
    """Every seat is asked before every card, so the usual answer must come quickly."""
    if not view.board.window_open(view.seat) and seven_refusal(view.board, view.hand):
        return []
    return [move for move in view.legal_moves() if not isinstance(move, Play | Call)]


class BotEngine:
    """It keeps nothing between moves, so one serves every seat and every thread."""

    def __init__(self, weights: Sequence[array[int]] | None = None) -> None:
        """Raises ValueError if the weights are not those of the three networks."""
        self._weights = None if weights is None else [*map(_aligned, weights)]
        self.networks()

    def networks(self) -> Networks | None:
        """What was learned, for one thread's use, if there are weights."""
        if self._weights is None:
            return None
        policy, critic, reader = self._weights
        return Networks(kernel.Policy(policy), kernel.Critic(critic), kernel.Reader(reader))

    def declaration(self, bot: str, view: View) -> Move | None:
        """A tute, cante or exchange that the seat wants to make now, in or out of turn."""
        moves = declarations(view)
        if not moves:
            return None
        if Swap() in moves and _is_expert(bot) and self._weights and _pinta_can_wait(view):
            moves.remove(Swap())
        # The exchange may make the 40, and under H2 the 40 must come before any 20.
        first = (Tute(), Swap(), Sing(view.board.trump), *moves)
        return next((move for move in first if move in moves), None)

    def choose(self, bot: str, view: View, rng: Random, stop: Stop | None = None) -> Move:
        """The move of the seat whose turn it is: a card, or a declaration to make first.

        It is never the call: see calling.py.
        With no `stop` the work is fixed. Otherwise, once `stop()` is true, it is the best so far.
        """
        if declaration := self.declaration(bot, view):
            return declaration
        cards = playable(view.board, view.seat, view.hand)
        if len(cards) == 1:
            return Play(cards[0])
        knowledge = Knowledge(view)
        move = self._kernel_move(bot, knowledge, rng, stop or never)
        return Swap() if move >= EXCHANGE_FIRST else Play(knowledge.coding.cards[move])

    def card(self, view: View, rng: Random, stop: Stop) -> Card:
        """Expert's card for a seat that declares nothing. If `choose` gives a card, it is this."""
        knowledge = Knowledge(view)
        move = self._kernel_move(Level.EXPERT, knowledge, rng, stop)
        if move >= EXCHANGE_FIRST and (networks := self.networks()):
            move = search.by_policy(knowledge, networks, rng, stop, exchanging=False)
        return knowledge.coding.cards[move]

    def _kernel_move(self, bot: str, knowledge: Knowledge, rng: Random, stop: Stop) -> int:
        level, regular = level_of(bot), REGULARS.get(bot)
        if regular and regular.quirk and (networks := self.networks()):
            return regulars_card(regular, knowledge, networks, rng, stop)
        if level is Level.EASY:
            return kernel.beginners_card(knowledge.position, kernel.Dice(rng.getrandbits(64)))
        if level is Level.NORMAL:
            return search.by_habit(knowledge, _NORMAL_PLAYOUTS, rng, stop)
        if networks := self.networks():
            return search.by_policy(knowledge, networks, rng, stop)
        return search.by_habit(knowledge, _UNLEARNED_PLAYOUTS, rng, stop)


def _is_expert(bot: str) -> bool:
    return not REGULARS[bot].quirk if bot in REGULARS else bot == Level.EXPERT


def _aligned(weights: array[int]) -> ShortBuffer:
    """A copy that starts on a cache line, so that no row straddles more of them than it must."""
    room = array("h", bytes(_CACHE_LINE)) + weights
    first = -room.buffer_info()[0] % _CACHE_LINE // room.itemsize
    copy = memoryview(room)[first : first + len(weights)]
    copy[:] = weights
    return copy


def _pinta_can_wait(view: View) -> bool:
    """Whether the pinta could make the partner's 40, with a turn still to come for deciding."""
    board = view.board
    if board.rules & {HouseRule.TWO_PLAYERS, HouseRule.STRICT_SEVEN, HouseRule.TUTE}:
        return False
    if board.turned_up.number not in (REY, SOTA):
        return False
    mate = Card(REY + SOTA - board.turned_up.number, board.trump)
    tricks = (board.trick, *(trick.plays for trick in board.tricks))
    return mate not in view.hand and all(play.card != mate for plays in tricks for play in plays)
