"""Past partidas, gathered into the cotos and matches that they were played in."""

from collections.abc import Iterable
from typing import NamedTuple

from game.logic.guinote.board import Pair
from game.storage import guinote_save
from game.storage.result import Entry, Result
from game.storage.results_log import MOST_BYTES
from game.storage.store import Store

_FIRST_BYTES = 400_000  # About a thousand partidas, so that opening takes the same time for all.
_MOST_FILES = 300
_ONE_SITTING = 6 * 3600

Score = tuple[int, ...]  # Ours, theirs.


class Coto(NamedTuple):
    number: int
    partidas: Score
    won: bool | None  # None if it was not played out.


class PastMatch(NamedTuple):
    last: Result
    cotos: Score
    outcome: str  # "won", "lost", "tied", "unfinished" or "playing"


class Line(NamedTuple):
    match: PastMatch
    coto: Coto
    result: Result


class History:
    """`lines` has the match last played first, and in each the latest partida first."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._bytes = _FIRST_BYTES
        self.lines = self._read()

    @property
    def goes_further(self) -> bool:
        return self._bytes < min(self._store.results.log.size, MOST_BYTES)

    def go_further(self) -> None:
        self._bytes = min(4 * self._bytes, MOST_BYTES)
        self.lines.clear()
        self.lines = self._read()

    def _read(self) -> list[Line]:
        store = self._store
        results = _slimmed(store.results.entries(self._bytes))
        bare = [place for place, result in enumerate(results) if not result.partidas]
        for place in bare[-_MOST_FILES:]:
            results[place] = self._with_score(results[place])
        saved = [save.document.fields.get("match", "") for save in store.guinote.saves()]
        lines: list[Line] = []
        for match in _matches(results):
            lines += _lines(match, playing=match[0].match in saved)
            saved = [name for name in saved if name != match[0].match]
        return lines

    def _with_score(self, result: Result) -> Result:
        """The first release kept the score only in the partida's own file."""
        document = self._store.results.file_of(result.id)
        tally = guinote_save.tally_in(document.fields) if document else None
        if tally is None:
            return result
        winner: Pair = 0 if result.won else 1
        tally = tally.after_partida(winner)
        return result._replace(partidas=tally.partidas, cotos=tally.cotos)


def _slimmed(entries: Iterable[Entry]) -> list[Result]:
    """Without the cards, and with equal scores held once: there may be a lifetime of them."""
    shared: dict[Score, Score] = {}
    results = []
    for each in entries:
        if isinstance(each, Result):
            scores = each.points, each.partidas, each.cotos
            points, partidas, cotos = (shared.setdefault(score, score) for score in scores)
            slim = each._replace(points=points, partidas=partidas, cotos=cotos, cantes=(), dealt=())
            results.append(slim)
    return results


def _matches(results: Iterable[Result]) -> list[list[Result]]:
    """The one last played first, each with its partidas in the order played."""
    matches: dict[str, list[Result]] = {}
    unnamed, before = "", None
    for result in results:
        if not result.match:
            if before is None or _begins_a_match(result, before):
                unnamed = result.id
            before = result
        name = result.match or unnamed
        matches[name] = matches.pop(name, [])
        matches[name].append(result)
        if result.ends_match:  # Every match at one table of friends has the same id.
            matches[result.id] = matches.pop(name)
    return list(reversed(matches.values()))


def _begins_a_match(result: Result, before: Result) -> bool:
    """For results with no match id. Failing their score, a sitting's cotos are taken as a match."""
    if result.partidas:
        return sum(result.partidas) == 1 and sum(result.cotos) == result.ends_coto
    changed = (result.level, result.seats) != (before.level, before.seats)
    return before.ends_coto and (changed or result.time - before.time > _ONE_SITTING)


def _lines(results: list[Result], playing: bool) -> list[Line]:
    cotos: Score = (0, 0)
    found: list[tuple[Coto, Result]] = []
    run: list[Result] = []
    for result in results:
        run.append(result)
        if result.ends_coto or result is results[-1]:
            won = result.won if result.ends_coto else None
            cotos = result.cotos or (cotos[0] + (won is True), cotos[1] + (won is False))
            wins = sum(each.won for each in run)
            coto = Coto(sum(cotos) + (won is None), result.partidas or (wins, len(run) - wins), won)
            found += [(coto, each) for each in run]
            run = []
    match = PastMatch(results[-1], cotos, _outcome(results[-1], cotos, playing))
    return [Line(match, coto, result) for coto, result in reversed(found)]


def _outcome(last: Result, cotos: Score, playing: bool) -> str:
    """A match with no limit goes to whoever had more cotos when it was stopped."""
    if not last.ends_match:
        if playing:
            return "playing"
        if last.cotos_to_win or not any(cotos):
            return "unfinished"
    return "won" if cotos[0] > cotos[1] else "lost" if cotos[0] < cotos[1] else "tied"
