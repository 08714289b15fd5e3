"""Past partidas, each with the coto and the match that it was played in."""

from itertools import groupby
from typing import NamedTuple

from game.logic.guinote.match import match_winner
from game.storage.results import Result
from game.storage.store import Store

_LONGEST_COTO = 19  # Partidas, at ten to win.

Score = tuple[int, int]  # Ours, theirs.


class Coto(NamedTuple):
    number: int
    partidas: Score
    won: bool | None  # None if it was not played out.


class PastMatch(NamedTuple):
    last: Result
    cotos: Score
    outcome: str  # "won", "lost", "tied" or "playing"


class Line(NamedTuple):
    match: PastMatch
    coto: Coto
    result: Result


def history(store: Store, first: int, length: int) -> list[Line]:
    """The match last played comes first, and in each the latest partida. Raises OSError."""
    # A coto's score is in its last partida, which may be on the page before.
    before = min(first, _LONGEST_COTO)
    rows = store.results.page(first - before, length + before)
    ties = (each.match for each in store.tournaments if each.tie == each.sheet.own_tie)
    playing = {saved.match for saved in (*store.matches, *filter(None, ties))}
    lines = []
    for last, of_match in groupby(rows, key=lambda row: row[1]):
        match = PastMatch(last, last.cotos, _outcome(last, last.match in playing))
        coto = None
        for result, _ in of_match:
            if coto is None or result.ends_coto:
                won = result.won if result.ends_coto else None
                coto = Coto(sum(result.cotos) + (won is None), result.partidas, won)
            lines.append(Line(match, coto, result))
    return lines[before:]


def _outcome(last: Result, playing: bool) -> str:
    """A match that was stopped goes to whoever was ahead, as its ending said (G23)."""
    if playing and not last.ends_match:
        return "playing"
    winner = match_winner(last.cotos, last.partidas, last.ends_coto)
    return "tied" if winner is None else ("won", "lost")[winner]
