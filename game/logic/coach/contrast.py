"""What is wrong with one card, beside a better one. Only what is true of the two is said.

The catalogues word each drawback as `drawback.<key>`, and must say no more than its claim here.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.logic.coach.choice import Choice
    from game.logic.coach.foresight import Foresight

# Smaller differences could be the luck of the playouts.
_MORE_OFTEN = 0.15
_MORE_POINTS = 4
_MOSTLY = 0.6


class Drawback(StrEnum):
    MISSES_101 = auto()
    ALLOWS_101 = auto()
    FORGETS_101 = auto()
    BREAKS_CANTE = auto()
    GIVES_POINTS = auto()
    THROWS_POINTS = auto()
    RISKS_POINTS = auto()
    PUTS_OFF_CANTE = auto()
    DELAYS_CANTE = auto()
    LOSES_PINTA = auto()
    LETS_POINTS_GO = auto()
    TRUMPS_PARTNER = auto()
    NEEDLESS_TRUMP = auto()
    FAILS_TO_LOAD = auto()
    LEAVES_POINTS = auto()
    TRUMP_FOR_LITTLE = auto()
    SPENDS_TRUMP = auto()
    LETS_TRICK_GO = auto()
    LOSES_TRICK = auto()
    SPENDS_HIGHER_TRUMP = auto()
    STRANDS_POINTS = auto()
    ALLOWS_CANTE = auto()
    BREAKS_HOPE = auto()
    SPARES_TRUMPS = auto()
    LOSES_ULTIMAS = auto()
    UNGUARDS = auto()
    KEEPS_SUIT = auto()
    COULD_WAIT = auto()
    SPENDS_HIGHER = auto()
    TAKES_POOR_TRICK = auto()
    WORSE_LATER = auto()


class Contrast(NamedTuple):
    card: Choice
    better: Choice
    after: Foresight  # The card.
    after_better: Foresight

    @property
    def more_points(self) -> bool:
        """An as beside a tres, or one figure beside another, is not worth the words."""
        card, better = self.card, self.better
        return card.points > better.points and (card.rich != better.rich or not better.points)

    @property
    def fewer_points(self) -> bool:
        """Whether the better card has more, and is no trump, whose points can wait."""
        return not self.better.trump and self._reversed.more_points

    @property
    def wins_less(self) -> bool:
        return self.after_better.trick - self.after.trick >= _MORE_OFTEN

    @property
    def wins_more(self) -> bool:
        return self._reversed.wins_less

    @property
    def spends_trump(self) -> bool:
        return self.card.trump and not self.better.trump

    @property
    def higher(self) -> bool:
        card, better = self.card, self.better
        return card.trump == better.trump and card.card.strength > better.card.strength

    @property
    def _reversed(self) -> Contrast:
        return Contrast(self.better, self.card, self.after_better, self.after)


def _gives(c: Contrast) -> bool:
    return c.more_points and c.card.lost


def _throws(c: Contrast) -> bool:
    return c.more_points and c.after.trick <= 1 - _MOSTLY


def _risks(c: Contrast) -> bool:
    return c.more_points and not c.card.trump and c.after.trick <= 1 - _MORE_OFTEN


def _forgoes_points(c: Contrast) -> bool:
    return c.fewer_points and c.after_better.trick >= _MOSTLY


def _safer_now(c: Contrast) -> bool:
    """Even a trump's points may be lost by waiting."""
    now, later = c.after_better.trick, c.after.kept_card
    return c.better.points > c.card.points and now >= max(_MOSTLY, later + _MORE_OFTEN)


def _lets_go(c: Contrast) -> bool:
    return c.wins_less and not c.card.ours


_Claim = Callable[[Contrast], object]

# The most telling first. Ases and treses come before the same is said of a figure.
_CLAIMS: list[tuple[Drawback, _Claim]] = [
    (Drawback.MISSES_101, lambda c: c.better.reaches_101 and not c.card.reaches_101),
    (Drawback.ALLOWS_101, lambda c: c.better.stops_101 and not c.card.stops_101),
    (Drawback.FORGETS_101, lambda c: c.better.goes_for_101 and not c.card.goes_for_101),
    (Drawback.BREAKS_CANTE, lambda c: c.card.cantes < c.better.cantes and c.better.may_yet_sing),
    (Drawback.GIVES_POINTS, lambda c: c.card.rich and _gives(c)),
    (Drawback.THROWS_POINTS, lambda c: c.card.rich and _throws(c)),
    (Drawback.RISKS_POINTS, lambda c: c.card.rich and _risks(c)),
    (Drawback.PUTS_OFF_CANTE, lambda c: c.card.cantes and c.better.cantes and _lets_go(c)),
    (Drawback.DELAYS_CANTE, lambda c: c.card.cantes and c.better.cantes and c.wins_less),
    (Drawback.LOSES_PINTA, lambda c: c.better.ducks_for_pinta and c.card.ours and c.wins_more),
    (Drawback.LETS_POINTS_GO, lambda c: _lets_go(c) and c.card.rich_trick),
    (Drawback.TRUMPS_PARTNER, lambda c: c.spends_trump and c.card.partner_winning),
    (Drawback.NEEDLESS_TRUMP, lambda c: c.spends_trump and c.better.secure),
    (Drawback.FAILS_TO_LOAD, lambda c: _forgoes_points(c) and c.card.partner_winning),
    (
        Drawback.TRUMP_FOR_LITTLE,
        lambda c: c.spends_trump and c.card.trumping and not c.card.rich_trick,
    ),
    (Drawback.LEAVES_POINTS, _forgoes_points),
    (Drawback.SPENDS_TRUMP, lambda c: c.spends_trump),
    (Drawback.GIVES_POINTS, _gives),
    (Drawback.LETS_POINTS_GO, lambda c: _lets_go(c) and c.card.stake),
    (Drawback.SPARES_TRUMPS, lambda c: c.better.draws_trumps and not c.card.trump),
    (Drawback.LETS_TRICK_GO, lambda c: _lets_go(c) and c.better.on_top),
    (Drawback.LOSES_TRICK, lambda c: c.wins_less and c.better.on_top),
    (Drawback.SPENDS_HIGHER_TRUMP, lambda c: c.higher and c.card.trump),
    (Drawback.THROWS_POINTS, _throws),
    (
        Drawback.STRANDS_POINTS,
        lambda c: c.fewer_points and c.after.kept_card <= min(1 - _MOSTLY, c.after_better.trick),
    ),
    (
        Drawback.ALLOWS_CANTE,
        lambda c: c.after.their_cantes - c.after_better.their_cantes >= _MORE_POINTS,
    ),
    (Drawback.BREAKS_HOPE, lambda c: c.card.hopes_to_sing and not c.better.hopes_to_sing),
    (Drawback.LOSES_ULTIMAS, lambda c: c.after_better.ultimas - c.after.ultimas >= _MORE_OFTEN),
    (Drawback.UNGUARDS, lambda c: c.card.guards and not c.better.guards),
    (Drawback.KEEPS_SUIT, lambda c: c.better.voids_to_trump and not c.card.voids),
    (Drawback.RISKS_POINTS, _risks),
    (Drawback.TAKES_POOR_TRICK, lambda c: c.wins_more and c.card.on_top and not c.card.rich_trick),
    (Drawback.COULD_WAIT, lambda c: c.more_points and c.after_better.kept_card >= _MOSTLY),
    (Drawback.LEAVES_POINTS, _safer_now),
    (Drawback.SPENDS_HIGHER, lambda c: c.higher and c.card.points),
]
_OF_TOTALS = {Drawback.MISSES_101, Drawback.ALLOWS_101, Drawback.FORGETS_101}


def drawback_of(contrast: Contrast, tell_totals: bool = True) -> Drawback:
    true = (drawback for drawback, claim in _CLAIMS if claim(contrast))
    return next((d for d in true if tell_totals or d not in _OF_TOTALS), Drawback.WORSE_LATER)
