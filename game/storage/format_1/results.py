"""The old log of results and the partidas' files, with what the first release left out of them."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.logic.bots.regulars import REGULARS, level_of
from game.logic.guinote.board import pair_of
from game.logic.guinote.match import Tally
from game.storage.format_1.files import LeftAlone, OldFiles, converted, fields_in, written_at
from game.storage.matches import MatchFields, SeatFields, from_fields, replayed
from game.storage.results import Result, result_of
from game.storage.store import Store

_ONE_SITTING = 6 * 3600
_MOST_BAD_LINES = 1000  # After these, only lines that begin as a result does are worth the time.


class OldResults:
    def __init__(self, files: OldFiles) -> None:
        self.results: dict[str, Result] = {}  # In the order played.
        self.partidas: dict[str, MatchFields] = {}
        self.last_unnamed = ""  # The id given to the last match that had none.
        self._cleared: set[str] = set()
        with suppress(LeftAlone):  # Without the log, its partidas wait too.
            for log in files.matching("results.jsonl"):
                self._read_log(files, log)
            for path in files.matching("partidas/guinote-*.json"):
                with files.unless_damaged(path):
                    self._read_partida(converted(files.fields(path), MatchFields), path)
        self._name_matches()

    def store_in(self, store: Store, known: set[str], first: tuple[int, int] | None) -> None:
        """`first` is the number and time of the first stored result. Older ones go before it."""
        new = [result for result in self.results.values() if result.id not in known]
        start = first[0] - len(new) if first and all(r.time < first[1] for r in new) else None
        for place, result in enumerate(new):
            number = None if start is None else start + place
            store.results.add(result, counted=result.id not in self._cleared, number=number)
        for id, fields in self.partidas.items():
            result = self.results[id]
            store.results.keep_partida(replace(fields, match=result.match), result.time)

    def _read_log(self, files: OldFiles, path: Path) -> None:
        tried = 0
        for line in files.lines(path):
            if tried - len(self.results) > _MOST_BAD_LINES and not line.startswith('{"id"'):
                continue
            tried += 1
            with files.unless_damaged(path):
                fields = fields_in(line)
                if "cleared" in fields:
                    self._cleared = set(self.results)
                elif "format" not in fields:
                    result = converted(fields, Result)
                    self.results.setdefault(result.id, result)

    def _read_partida(self, fields: MatchFields, path: Path) -> None:
        if fields.id not in self.results:  # The log has lost it.
            match = from_fields(with_seats(fields))
            if match.winner is None:
                raise ValueError("the partida is not finished")
            found = replace(result_of(match), time=written_at(path), match=fields.match)
            self.results[fields.id] = found
        self.partidas[fields.id] = fields

    def _name_matches(self) -> None:
        """The first release gave no match an id, and kept the score only in the partida's file."""
        before = None
        for result in [each for each in self.results.values() if not each.match]:
            if not any(result.partidas) and (fields := self.partidas.get(result.id)):
                tally = Tally(fields.coto_length, fields.partidas, fields.cotos)
                tally = tally.after_partida(0 if result.won else 1)
                result = replace(result, partidas=tally.partidas, cotos=tally.cotos)
            if before is None or _begins_a_match(result, before):
                self.last_unnamed, before = result.id, None
            if not any(result.partidas):
                result = _scored_after(before, result)
            self.results[result.id] = before = replace(result, match=self.last_unnamed)


def with_seats(fields: MatchFields) -> MatchFields:
    """A save that names only levels goes on at those levels, with regulars' faces."""
    if fields.seats:
        return fields
    seats = []
    for seat in range(replayed(fields.deals)[0].board.seats):
        level = fields.partner_level if pair_of(seat) == pair_of(fields.viewer) else fields.level
        face = [name for name in REGULARS if level_of(name) is level][seat]
        person = seat == fields.viewer
        seats.append(SeatFields("", "", "") if person else SeatFields("", face, level.value))
    return replace(fields, seats=tuple(seats))


def _begins_a_match(result: Result, before: Result) -> bool:
    """Failing a score, the cotos of one sitting on the same terms are taken as a match."""
    if any(result.partidas):
        return sum(result.partidas) == 1 and sum(result.cotos) == result.ends_coto
    changed = (result.level, result.seats) != (before.level, before.seats)
    return before.ends_coto and (changed or result.time - before.time > _ONE_SITTING)


def _scored_after(before: Result | None, result: Result) -> Result:
    ours, theirs = before.partidas if before and not before.ends_coto else (0, 0)
    our_cotos, their_cotos = before.cotos if before else (0, 0)
    won, lost, ends = result.won, not result.won, result.ends_coto
    cotos = our_cotos + (won and ends), their_cotos + (lost and ends)
    return replace(result, partidas=(ours + won, theirs + lost), cotos=cotos)
