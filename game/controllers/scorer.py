"""The feats that the person's partidas earn (P16, P17)."""

from collections.abc import Iterable

from game.logic.bots.levels import Level
from game.logic.bots.regulars import rating_of
from game.logic.prizes import feats
from game.storage.folder import now
from game.storage.matches import COACHED, SavedMatch
from game.storage.prizes import Mark, Prizes, Rated


def score_deal(prizes: Prizes, match: SavedMatch) -> None:
    """Counts what the deal has settled, for a person in seat 0 among computer players.

    Help voids a win, and never a loss (P17).
    """
    if match.kind == COACHED or match.terms.rules or match.terms.people != {0}:
        return
    others, won = [each.bot for each in match.terms.occupants[1:]], match.winner == 0
    if match.winner is not None and not (won and match.aided):
        prizes.rated.add(Rated(match.id, now(), won, others))
        prizes.forget_old_partidas()
    if match.aided:
        return
    found = feats.feats_of_partida(match.deals)
    if won:
        latest = list(prizes.rated)[-feats.WINS_IN_A_ROW :]
        if sum(each.won for each in latest) == feats.WINS_IN_A_ROW:
            found.append("five_in_a_row")
        if max(map(rating_of, others[::2])) >= rating_of(Level.EXPERT):
            found.append("beat_the_best")
    award(prizes, found)


def award(prizes: Prizes, names: Iterable[str]) -> None:
    for name in names:
        prizes.feats.add(Mark(name, now(), announced=False))
