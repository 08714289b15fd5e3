"""How far a match has got. With its terms, this is all that a host needs to take it up again."""

from typing import NamedTuple

from game.logic.guinote.board import Pair
from game.logic.guinote.deal import Deal
from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Seat
from game.play.terms import Decks, Terms


class Position(NamedTuple):
    """The moment that a seat is answering. Later positions of a match compare as greater."""

    deal: int
    moves: int

    def __str__(self) -> str:
        return f"{self.deal}.{self.moves}"


class Progress(NamedTuple):
    tally: Tally  # Before this partida, so that counting it can be repeated harmlessly.
    deals: tuple[Deal, ...]  # The first deal, then the vueltas.
    conceded: Pair | None = None  # The pair that has given this partida up.
    played: int = 0  # The match's partidas before this one.
    ready: frozenset[Seat] = frozenset()  # Who has finished looking at the count.

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def position(self) -> Position:
        return Position(2 * self.played + len(self.deals) - 1, len(self.deal.board.moves))

    @property
    def winner(self) -> Pair | None:
        """Of this partida."""
        return self.deal.board.winner if self.conceded is None else 1 - self.conceded

    @property
    def between_deals(self) -> bool:
        return self.conceded is not None or self.deal.board.over

    @property
    def tally_now(self) -> Tally:
        return self.tally.counting(self.winner)

    def ends_match(self, terms: Terms) -> bool:
        if terms.single_deal:
            return self.between_deals
        return 0 < terms.cotos <= max(self.tally_now.cotos)

    def with_deal(self, deal: Deal) -> "Progress":
        return self._replace(deals=(*self.deals[:-1], deal))

    def following(self, terms: Terms, decks: Decks) -> "Progress":
        """The vueltas, or the next partida."""
        board = self.deal.board
        if self.winner is None:
            deals = *self.deals, decks.vueltas_after(board)
            return self._replace(deals=deals, ready=frozenset())
        deal = decks.first_deal(terms.rules, board.next_dealer)
        tally = self.tally_now.for_next_partida(terms.coto_length)
        return Progress(tally, (deal,), played=self.played + 1)


def opening(terms: Terms, decks: Decks) -> Progress:
    return Progress(Tally(terms.coto_length), (decks.first_deal(terms.rules, None),))
