"""A card among the others that could be played, with what a club player would notice of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

from game.logic.bots.candidate import Candidate
from game.logic.bots.knowledge import Knowledge
from game.logic.guinote.board import TARGET, best_play, pair_of
from game.logic.guinote.cards import REY, SOTA, Card
from game.logic.guinote.legality import playable, seven_refusal
from game.logic.guinote.moves import Seat

Claim = Callable[["Choice"], object]
_ONE_GOOD_CARD = 11  # In points.


class Choice(Candidate):
    def __init__(self, knowledge: Knowledge, card: Card, among: list[Choice]) -> None:
        super().__init__(knowledge, card)
        self.among = among  # Every card allowed, this one included.
        self.seat, self.points = self.view.seat, card.points
        self.kept = tuple(held for held in self.view.hand if held != card)
        self.kept_trumps = [held for held in self.kept if held.suit == self.board.trump]
        self.stake = sum(play.card.points for play in self.board.trick)
        self.blank = not self.trump and not card.points
        self.figure = not self.trump and not self.rich and card.points > 0
        self.trumping = self.trump and self.rivals_winning and self.on_top
        self.partner_to_play = self.board.seats - len(self.board.trick) > 2

    @property
    def sort(self) -> tuple[bool, bool, bool, int]:
        """Cards of one sort are much of a muchness: one reason may do for them all."""
        return self.trump, self.rich, self.points > 0, self.cantes

    def is_lowest(self, claim: Claim) -> bool:
        """Whether it is the lowest card of which that is true. Any trump is above the others."""
        return bool(claim(self)) and all(self._rank <= c._rank for c in self.among if claim(c))

    def is_highest(self, claim: Claim) -> bool:
        return bool(claim(self)) and all(self._rank >= c._rank for c in self.among if claim(c))

    @property
    def _rank(self) -> tuple[bool, int]:
        return self.trump, self.card.strength

    def some(self, claim: Claim) -> bool:
        return any(claim(choice) for choice in self.among)

    @property
    def master(self) -> bool:
        """Whether nobody else can have a higher card of its suit."""
        return self.is_master(self.card)

    def is_master(self, card: Card) -> bool:
        return not any(c.suit == card.suit and c.strength > card.strength for c in self.unseen)

    @property
    def outranks_more(self) -> bool:
        """Whether it beats an unseen card that the lowest card allowed of its suit does not."""
        suit = self.card.suit
        lowest = min(other.card.strength for other in self.among if other.card.suit == suit)
        return any(c.suit == suit and lowest < c.strength < self.card.strength for c in self.unseen)

    @property
    def contends(self) -> bool:
        """Whether it is a real try for the trick, which a small lead is not."""
        return self.on_top and (not self.leads or self.master)

    @property
    def lost(self) -> bool:
        """Whether the rivals take the trick, whatever the partner holds."""
        if self.ours:
            return False
        best = best_play(self.board.trick, self.board.trump).card
        partners = self._may_hold(self._after(2)) if self.partner_to_play else []
        return not any(card.beats(best, self.board.trump) for card in partners)

    @property
    def breaks_cante(self) -> bool:
        return self.some(lambda other: other.cantes > self.cantes)

    @property
    def may_yet_sing(self) -> bool:
        """Whether the pair can win a trick before the hand is too small to hold a cante."""
        cards_to_spare = not self.board.arrastre or len(self.kept) > 2
        return cards_to_spare or self.ours or self.partner_to_play

    @property
    def hopes_to_sing(self) -> bool:
        """Whether it is a rey or a sota whose mate may yet be drawn."""
        mate = _mate_of(self.card)
        return not self.board.arrastre and mate in (*self.unseen, self.board.pinta)

    @property
    def guards(self) -> bool:
        """Whether it is the only card beside an as or a tres of its plain suit."""
        beside = [held.points for held in self.kept if held.suit == self.card.suit]
        return not self.trump and not self.rich and len(beside) == 1 and beside[0] >= 10

    @property
    def voids(self) -> bool:
        return not self.trump and all(held.suit != self.card.suit for held in self.kept)

    @property
    def voids_to_trump(self) -> bool:
        """Whether it throws the last of a suit cheaply, with the arrastre near and a trump kept."""
        near = self.board.stock_size <= 2 * self.board.seats
        cheaply = not self.rich and (self.leads or not self.on_top)
        return near and cheaply and self.voids and bool(self.kept_trumps)

    @property
    def draws_trumps(self) -> bool:
        return self.leads and self.trump and self.board.arrastre and self.rivals_may_trump

    @property
    def reaches_101(self) -> bool:
        ours, gain = self.board.points[pair_of(self.seat)], self.stake + self.points + self.cantes
        return self.board.vueltas and self.secure and ours < TARGET <= ours + gain

    @property
    def wanting(self) -> int:
        """The points that the pair still needs."""
        return TARGET - self.board.points[pair_of(self.seat)]

    @property
    def goes_for_101(self) -> bool:
        """Whether it tries for the trick, when one good card in it would end the partida."""
        near = self.board.vueltas and 0 < self.wanting <= _ONE_GOOD_CARD
        return near and (self.contends or (self.trump and self.on_top))

    @property
    def stops_101(self) -> bool:
        theirs = self.board.points[1 - pair_of(self.seat)]
        would_reach = self.board.vueltas and theirs < TARGET <= theirs + self.stake
        return would_reach and self.rivals_winning and self.on_top

    @property
    def earns_exchange(self) -> bool:
        """Whether only a first trick stands between the seven and the pinta."""
        won = any(pair_of(trick.winner) == pair_of(self.seat) for trick in self.board.tricks)
        return self.contends and not won and not seven_refusal(self.board, self.kept)

    @property
    def ducks_for_pinta(self) -> bool:
        """The pair that loses the last free trick draws last (G10), and so gets the pinta."""
        pinta = self.board.pinta
        worth_it = self.board.last_free_trick and pinta is not None and pinta.points > 0
        return worth_it and not self.ours and self.some(lambda other: other.ours)

    @property
    def ducks_for_forty(self) -> bool:
        board = self.board
        if not (self.ducks_for_pinta and self.last and board.pinta):
            return False
        draws_last = best_play(board.trick, board.trump).seat == self._after(1)
        return draws_last and _mate_of(board.pinta) in self.kept

    @property
    def forty_looms(self) -> bool:
        """Whether a rival could hold the 40 for the arrastre, and has had no trick to sing it."""
        board, forty = self.board, {Card(REY, self.board.trump), Card(SOTA, self.board.trump)}
        if any(cante.suit == board.trump for cante in board.cantes):
            return False
        since_last_draw = board.tricks[40 // board.seats - 7 :]
        if any(pair_of(trick.winner) != pair_of(self.seat) for trick in since_last_draw):
            return False
        late = board.arrastre or board.last_free_trick
        return late and any(forty <= set(cards) for cards in self._rivals_may_hold)

    @property
    def trumps_out(self) -> int:
        return sum(card.suit == self.board.trump for card in self.unseen)

    @property
    def rivals_may_trump(self) -> bool:
        return any(c.suit == self.board.trump for cards in self._rivals_may_hold for c in cards)

    @property
    def a_rival_lacks_suit(self) -> bool:
        return any(all(c.suit != self.card.suit for c in cards) for cards in self._rivals_may_hold)

    @property
    def partner_may_trump_it(self) -> bool:
        """Whether the partner has none of its suit, and may have a trump."""
        suits = {card.suit for card in self._may_hold(self._after(2))}
        return self.partner_to_play and self.card.suit not in suits and self.board.trump in suits

    @cached_property
    def _rivals_may_hold(self) -> list[list[Card]]:
        return [self._may_hold(self._after(step)) for step in range(1, self.board.seats, 2)]

    def _may_hold(self, seat: Seat) -> list[Card]:
        return self.knowledge.coding.cards_in(self.knowledge.position.may_hold(seat, self.seat))

    def _after(self, steps: int) -> Seat:
        return (self.seat + steps) % self.board.seats


def choice_of(knowledge: Knowledge, card: Card) -> Choice:
    view = knowledge.view
    among: list[Choice] = []
    among += [Choice(knowledge, each, among) for each in playable(view.board, view.seat, view.hand)]
    return next(choice for choice in among if choice.card == card)


def _mate_of(card: Card) -> Card | None:
    return Card(REY + SOTA - card.number, card.suit) if card.number in (REY, SOTA) else None
