"""Expert's move for a person's own view, with a reason that is true of the position."""

from collections.abc import Iterator
from enum import Enum
from random import Random
from typing import NamedTuple

from game.logic.bots.brain import Brain
from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.levels import Level
from game.logic.bots.loaded_kernel import kernel
from game.logic.guinote.board import TARGET, Played, best_play, pair_of
from game.logic.guinote.cards import AS, TRES, Card
from game.logic.guinote.legality import playable
from game.logic.guinote.moves import Move, Play, Sing, Swap
from game.logic.guinote.view import View


class Reason(Enum):
    TUTE = "Declare the tute: it wins the partida."
    SING = "Sing now, before the next lead."
    EXCHANGE = "Exchange the seven: the pinta is a better trump."
    ONLY_CARD = "It is the only card that you may play."
    SURE_101 = "This trick is sure to bring you to 101."
    LOAD_PARTNER = "Your partner's trick is safe: load it."
    WIN_TO_SING = "Go for this trick: if you win it, you can sing."
    TRUMP_POINTS = "Trump it: there is an as or a tres in the trick."
    SURE_TRICK = "No rival can beat this card: the trick is yours."
    TAKE_LEAD = "It beats the rivals' best card so far."
    LEAD_MASTER = "Nobody else has a higher card of this suit."
    DRAW_TRUMPS = "Lead a trump: whoever has one must play it."
    KEEP_CANTE = "It keeps your rey and sota together, to sing later."
    KEEP_MASTER_TRUMP = "It keeps your best trump, which nobody can beat, for the últimas."
    LEAVE_TO_PARTNER = "Your partner is winning so far: there is no need to beat that card."
    CANNOT_WIN = "You cannot beat that card: give away as little as you can."
    LET_IT_GO = "There is little in this trick: save your winning cards."
    LEAD_LOW = "Lead a card worth nothing, and let the others risk theirs."
    BEST_CHANCE = "Of your cards, expert judges that this gives the best chance."


class Hint(NamedTuple):
    move: Move
    reason: Reason


def hint(brain: Brain, view: View, rng: Random, stop: Stop | None = None) -> Hint:
    """For the seat whose turn it is."""
    move = brain.choose(Level.EXPERT, view, rng, stop)
    return Hint(move, reason_for(view, move))


def reason_for(view: View, move: Move) -> Reason:
    """The most telling thing that is true of a legal move."""
    match move:
        case Play(card):
            return next(_CardInPlay(view, card).reasons(), Reason.BEST_CHANCE)
        case Sing():
            return Reason.SING
        case Swap():
            return Reason.EXCHANGE
    return Reason.TUTE


class _CardInPlay:
    def __init__(self, view: View, card: Card) -> None:
        knowledge = Knowledge(view)
        board, position, coding = view.board, knowledge.position, knowledge.coding
        self.view, self.board, self.card = view, board, card
        self.allowed = playable(board, view.seat, view.hand)
        self.unseen = coding.cards_in(position.unseen_by(view.seat))
        self.secure = kernel.secures(position, coding.codes[card])
        self.on_top = best_play((*board.trick, Played(view.seat, card)), board.trump).card == card
        self.stake = sum(play.card.points for play in board.trick)
        self.cantes = {
            left_out: position.cante_points(coding.mask(set(view.hand) - {left_out}))
            for left_out in self.allowed
        }

    def reasons(self) -> Iterator[Reason]:
        """Those that hold, the most telling first."""
        board, card = self.board, self.card
        if len(self.allowed) == 1:
            yield Reason.ONLY_CARD
        in_sight = board.points[pair_of(self.view.seat)] + self.stake + card.points
        if board.vueltas and self.secure and in_sight + self.cantes[card] >= TARGET:
            yield Reason.SURE_101
        if not board.trick:
            yield from self._for_leading()
        elif pair_of(best_play(board.trick, board.trump).seat) == pair_of(self.view.seat):
            yield from self._for_following_partner()
        else:
            yield from self._for_following_rival()

    def _for_leading(self) -> Iterator[Reason]:
        card, board = self.card, self.board
        master = self._is_master(card)
        if self.cantes[card] and master and card.points:
            yield Reason.WIN_TO_SING
        if self.secure:
            yield Reason.SURE_TRICK
        trumps_out = any(other.suit == board.trump for other in self.unseen)
        if board.arrastre and card.suit == board.trump and trumps_out:
            yield Reason.DRAW_TRUMPS
        if master and card.points:
            yield Reason.LEAD_MASTER
        yield from self._for_keeping()
        if not card.points:
            yield Reason.LEAD_LOW

    def _for_following_partner(self) -> Iterator[Reason]:
        if self.on_top:
            if self.cantes[self.card]:
                yield Reason.WIN_TO_SING
            if self.secure:
                yield Reason.SURE_TRICK
        else:
            if self.secure and self.card.points > min(card.points for card in self.allowed):
                yield Reason.LOAD_PARTNER
            yield from self._for_keeping()
            yield Reason.LEAVE_TO_PARTNER

    def _for_following_rival(self) -> Iterator[Reason]:
        card, board = self.card, self.board
        if self.on_top:
            if self.cantes[card]:
                yield Reason.WIN_TO_SING
            trumping = card.suit == board.trump != board.trick[0].card.suit
            if trumping and any(play.card.number in (AS, TRES) for play in board.trick):
                yield Reason.TRUMP_POINTS
            yield Reason.SURE_TRICK if self.secure else Reason.TAKE_LEAD
            return
        best = best_play(board.trick, board.trump).card
        could_win = any(other.beats(best, board.trump) for other in self.allowed)
        if not could_win and card.points == min(other.points for other in self.allowed):
            yield Reason.CANNOT_WIN
        yield from self._for_keeping()
        if could_win and self.stake + card.points < 10:
            yield Reason.LET_IT_GO

    def _for_keeping(self) -> Iterator[Reason]:
        """What another card that was allowed would have given up."""
        if self.cantes[self.card] > min(self.cantes.values()):
            yield Reason.KEEP_CANTE
        trumps = [card for card in self.view.hand if card.suit == self.board.trump]
        if self.board.arrastre and trumps:
            best = max(trumps, key=lambda card: card.strength)
            if best != self.card and best in self.allowed and self._is_master(best):
                yield Reason.KEEP_MASTER_TRUMP

    def _is_master(self, card: Card) -> bool:
        return not any(
            other.suit == card.suit and other.strength > card.strength for other in self.unseen
        )
