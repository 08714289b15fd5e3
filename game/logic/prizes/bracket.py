"""A tournament's draw sheet: who meets whom, and how far it has got (P2, P3)."""

from random import Random
from typing import NamedTuple

from game.logic.bots.regulars import REGULARS
from game.logic.guinote.board import Pair
from game.logic.guinote.match import Tally
from game.logic.prizes.circuit import Duo, Tournament
from game.logic.shuffle import shuffled

PERSON = ""  # In the place of a regular's name.
Score = tuple[int, int]  # In partidas.


class Tie(NamedTuple):
    """Each side is a place on the sheet. The pairs come first, then each tie's winner in turn."""

    round: int
    sides: tuple[int, int]


# By the number of pairs. The person's pair has place 0, and so is the first side of all its ties.
TIES = {
    3: (Tie(0, (1, 2)), Tie(1, (0, 3))),
    4: (Tie(0, (0, 1)), Tie(0, (2, 3)), Tie(1, (4, 5))),
    6: (Tie(0, (0, 1)), Tie(0, (2, 3)), Tie(1, (6, 4)), Tie(1, (7, 5)), Tie(2, (8, 9))),
}
_BY_LOT = 3  # The most pairs that are drawn by lot. Any others wait for the second round.


class Bracket(NamedTuple):
    tournament: Tournament
    pairs: tuple[Duo, ...]
    scores: tuple[Score, ...]  # One for each tie.

    @property
    def ties(self) -> tuple[Tie, ...]:
        return TIES[len(self.pairs)]

    @property
    def partner(self) -> str:
        return self.pairs[0][1]

    @property
    def champions(self) -> Duo | None:
        return self.winner(len(self.ties) - 1)

    @property
    def won(self) -> bool:
        return self.champions == self.pairs[0]

    @property
    def own_tie(self) -> int | None:
        """The person's next or unfinished tie. None once they have won the final, or lost."""
        return next((tie for tie in self._undecided if self.sides(tie)[0] == self.pairs[0]), None)

    @property
    def other_table(self) -> int | None:
        """A tie that is due without the person. None runs ahead of theirs, to spoil its round."""
        own = self.own_tie
        for tie in self._undecided:
            if own is None or self.ties[tie].round < self.ties[own].round:
                return tie
        return None

    def rounds_after(self, tie: int) -> int:
        return self.ties[-1].round - self.ties[tie].round

    def length(self, tie: int) -> int:
        """The partidas that win it."""
        return self.tournament.coto_length if tie == len(self.ties) - 1 else 1

    def sides(self, tie: int) -> tuple[Duo | None, Duo | None]:
        first, second = self.ties[tie].sides
        return self._at(first), self._at(second)

    def winner(self, tie: int) -> Duo | None:
        for side, partidas in zip(self.sides(tie), self.scores[tie], strict=True):
            if partidas >= self.length(tie):
                return side
        return None

    def seats(self, tie: int) -> tuple[str, str, str, str]:
        """Who sits where. Raises ValueError while a side is still to be decided."""
        first, second = self.sides(tie)
        if first is None or second is None:
            raise ValueError("the tie is waiting for an earlier one")
        return first[0], second[0], first[1], second[1]

    def scored(self, tie: int, score: Score) -> "Bracket":
        return self._replace(scores=(*self.scores[:tie], score, *self.scores[tie + 1 :]))

    def after_partida(self, tie: int, winner: Pair) -> "Bracket":
        tally = Tally(self.length(tie), self.scores[tie])
        return self.scored(tie, tally.after_partida(winner).partidas)

    @property
    def _undecided(self) -> list[int]:
        return [tie for tie in range(len(self.ties)) if self.winner(tie) is None]

    def _at(self, place: int) -> Duo | None:
        pairs = self.pairs
        return pairs[place] if place < len(pairs) else self.winner(place - len(pairs))


def blank_sheet(tournament: Tournament, pairs: tuple[Duo, ...]) -> Bracket:
    return Bracket(tournament, pairs, ((0, 0),) * len(TIES[len(pairs)]))


def drawn_sheet(tournament: Tournament, partner: str, rng: Random) -> Bracket:
    """The favourites are kept for the final, and the first round is drawn by lot."""
    *others, favourites = entrants(tournament, partner)
    by_lot, seeded = others[:_BY_LOT], others[_BY_LOT:]
    return blank_sheet(tournament, ((PERSON, partner), *shuffled(by_lot, rng), *seeded, favourites))


def entrants(tournament: Tournament, partner: str) -> list[Duo]:
    """If the partner was to play there, the free regular nearest in strength takes that place."""
    order = list(REGULARS)
    busy = {name for pair in tournament.pairs for name in pair}
    free = [name for name in reversed(order) if name not in busy]
    reserve = min(free, key=lambda name: abs(order.index(name) - order.index(partner)))
    return [
        (reserve if first == partner else first, reserve if second == partner else second)
        for first, second in tournament.pairs
    ]
