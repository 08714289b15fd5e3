"""Past partidas, each with the coto and the match that it was played in, and past challenges."""

from typing import NamedTuple

from game.logic.guinote.match import match_winner
from game.logic.prizes.challenge import Challenge, challenge_in
from game.storage.results import PlayedChallenge, Result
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


class PastChallenge(NamedTuple):
    challenge: Challenge
    time: int
    leads: list[int]  # Over expert, in each deal that both have played.


def history_length(store: Store) -> int:
    """Raises OSError."""
    return store.results.total() + len(store.prizes.challenges.begun)


def history(store: Store, first: int, length: int) -> list[Line | PastChallenge]:
    """What was last played comes first, and in a match the latest partida. Raises OSError."""
    # A coto's score is in its last partida, which may be on the page before.
    before = min(first, _LONGEST_COTO)
    rows = store.results.page(first - before, length + before)
    ties = (each.match for each in store.tournaments if each.tie == each.sheet.own_tie)
    playing = {saved.match for saved in (*store.matches, *filter(None, ties))}
    lines: list[Line | PastChallenge] = []
    match = coto = None
    for place, row in enumerate(rows):
        if isinstance(row, PlayedChallenge):
            lines += _past_challenge(store, row) if place >= before else []
            continue
        result, last = row
        if match is None or match.last != last:
            match, coto = PastMatch(last, last.cotos, _outcome(last, last.match in playing)), None
        if coto is None or result.ends_coto:
            won = result.won if result.ends_coto else None
            coto = Coto(sum(result.cotos) + (won is None), result.partidas, won)
        lines += [Line(match, coto, result)] * (place >= before)
    return lines


def _past_challenge(store: Store, row: PlayedChallenge) -> list[PastChallenge]:
    """One that cannot be read is left out, and does not hide the rest of its page."""
    try:
        challenge = challenge_in(row.code)
        return [PastChallenge(challenge, row.time, store.prizes.challenges.read(challenge).leads)]
    except (OSError, ValueError):
        return []


def _outcome(last: Result, playing: bool) -> str:
    """A match that was stopped goes to whoever was ahead, as its ending said (G23)."""
    if playing and not last.ends_match:
        return "playing"
    winner = match_winner(last.cotos, last.partidas, last.ends_coto)
    return "tied" if winner is None else ("won", "lost")[winner]
