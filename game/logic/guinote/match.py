"""What follows a deal: vueltas, the next partida, and the cotos (G6, G22, G23)."""

from random import Random
from typing import NamedTuple

from game.logic.guinote.board import STANDARD, Board, Pair, Rules, pair_of, seat_count
from game.logic.guinote.cards import DECK
from game.logic.guinote.deal import Deal, new_deal
from game.logic.guinote.moves import Seat
from game.logic.shuffle import shuffled


def first_deal(rng: Random, rules: Rules = STANDARD, dealer: Seat | None = None) -> Deal:
    """A partida's first deal. With no dealer given, or one not at this table, lots are drawn."""
    deck = shuffled(DECK, rng)
    if dealer is None or dealer >= seat_count(rules):
        dealer = rng.randrange(seat_count(rules))
    return new_deal(deck, dealer, rules=rules)


def vueltas_after(board: Board, rng: Random) -> Deal:
    """The second deal of a partida that the first did not settle."""
    return new_deal(shuffled(DECK, rng), board.next_dealer, board.points, board.rules)


def match_winner(cotos: tuple[int, int], partidas: tuple[int, int], coto_over: bool) -> Pair | None:
    """The pair with more cotos, or else with more partidas in a coto that is unfinished (G23)."""
    first, second = zip(cotos, (0, 0) if coto_over else partidas, strict=True)
    return None if first == second else int(second > first)


class Tally(NamedTuple):
    coto_length: int
    partidas: tuple[int, int] = (0, 0)
    cotos: tuple[int, int] = (0, 0)

    @property
    def coto_winner(self) -> Pair | None:
        """The pair that has just completed a coto."""
        return next((pair for pair in (0, 1) if self.partidas[pair] >= self.coto_length), None)

    @property
    def ahead(self) -> Pair | None:
        """The pair named the winner on stopping."""
        return match_winner(self.cotos, self.partidas, self.coto_winner is not None)

    def seen_from(self, seat: Seat) -> "Tally":
        """With that seat's pair first."""
        if pair_of(seat) == 0:
            return self
        (partidas, other_partidas), (cotos, other_cotos) = self.partidas, self.cotos
        return Tally(self.coto_length, (other_partidas, partidas), (other_cotos, cotos))

    def after_partida(self, winner: Pair) -> "Tally":
        tally = self._replace(partidas=_one_more(self.partidas, winner))
        if tally.coto_winner is None:
            return tally
        return tally._replace(cotos=_one_more(self.cotos, winner))

    def counting(self, winner: Pair | None) -> "Tally":
        """With the partida in hand, once it has a winner."""
        return self if winner is None else self.after_partida(winner)

    def for_next_partida(self, coto_length: int) -> "Tally":
        """After a coto the partidas return to zero, and only then does a new length apply."""
        return self if self.coto_winner is None else Tally(coto_length, (0, 0), self.cotos)


def _one_more(counts: tuple[int, int], pair: Pair) -> tuple[int, int]:
    return counts[0] + (pair == 0), counts[1] + (pair == 1)
