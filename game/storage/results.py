"""Every partida finished: a log of short lines for the statistics, and a file each for review."""

import json
import os
import re
import time
from functools import lru_cache, partial
from typing import Any, NamedTuple

from game.logic.bots.levels import Level
from game.logic.guinote.board import pair_of
from game.logic.guinote.deal import Deal
from game.logic.guinote.luck import dealt_to
from game.storage import disk
from game.storage.folder import Folder, is_id
from game.storage.guinote_format import MATCH
from game.storage.guinote_save import SavedMatch, from_document, to_fields
from game.storage.kinds import FileKind
from game.storage.lenient_json import as_text, tidy, whole_if_it_can_be
from game.storage.settings import Settings

LOG = FileKind("results")
FILE = "results.jsonl"
_HEADER = json.dumps({"format": LOG.format})
_MAX_BYTES = 25_000_000  # Over 125,000 partidas.
_MAX_LINES = 300_000  # Blank ones too.
_LONGEST_LINE = 800
_N, _LEVELS = "[0-9]{1,3}", "|".join(Level)
_RESULT = re.compile(
    r'\{"id":"([0-9a-f]{16})","time":([0-9]{1,10}),'
    rf'"level":"({_LEVELS})","seats":([24]),"deals":([12]),'
    r'"won":(true|false),"abandoned":(true|false),"ends_coto":(true|false),'
    rf'"points":\[({_N},{_N})\],"cantes":\[({_N},{_N},{_N},{_N})\],'
    rf'"dealt":\[({_N},{_N},{_N},{_N},{_N},{_N})\]\}}'
)


class Result(NamedTuple):
    id: str
    time: int
    level: str
    seats: int
    deals: int
    won: bool
    abandoned: bool
    ends_coto: bool
    points: tuple[int, ...]  # Ours, theirs.
    cantes: tuple[int, ...]  # Our twenties and forties, then theirs.
    dealt: tuple[int, ...]  # Our trumps, ases and treses, then theirs.


class Cleared(NamedTuple):
    """From here the counts start again. The partidas before it stay in the history."""

    id: str


Entry = Result | Cleared


def result_of(match: SavedMatch) -> Result:
    cantes = [cante for deal in match.deals for cante in deal.board.cantes]
    dealt = [(*dealt_to(deal, 0), *dealt_to(deal, 1)) for deal in match.deals]
    board = match.deals[-1].board
    return Result(
        match.id,
        int(time.time()),
        match.level.value,
        board.seats,
        len(match.deals),
        won=match.winner == 0,
        abandoned=match.abandoned,
        ends_coto=match.progress.tally_now.coto_winner is not None,
        points=board.points,
        cantes=tuple(
            sum(pair_of(cante.seat) == pair and cante.points == points for cante in cantes)
            for pair in (0, 1)
            for points in (20, 40)
        ),
        dealt=tuple(map(sum, zip(*dealt, strict=True))),
    )


class Results:
    """Adding never reads the log, so its length costs nothing until the history is opened."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        # What is not on the disk yet, or cannot be put there, still counts in this run.
        self._unwritten: dict[str, tuple[Entry, SavedMatch | None]] = {}

    def count(self, match: SavedMatch) -> None:
        """Safe to repeat: a partida's file is written last, and readers take each id once."""
        name = _partida_file(match.id)
        if match.id not in self._unwritten and not os.path.exists(self._folder.path / name):
            self._add(result_of(match), match)

    def clear_counts(self, marker_id: str) -> None:
        self._add(Cleared(marker_id), None)

    def read(self) -> list[Entry]:
        """Oldest first."""
        unwritten = [entry for entry, _ in list(self._unwritten.values())]
        try:
            entries, damaged = self._read_log()
        except OSError:
            entries, damaged = [], False
        if damaged:
            self._folder.tell("damaged", FILE)
            self._folder.later(FILE, self._mend)
        once: dict[str, Entry] = {}
        for entry in (*entries, *unwritten):
            once.setdefault(entry.id, entry)
        return list(once.values())

    def deals_of(self, partida: str) -> tuple[Deal, ...]:
        """As much of a past partida as can be replayed."""
        _, match = self._unwritten.get(partida, (None, None))
        if match:
            return match.deals
        name = _partida_file(partida)
        try:
            document = self._folder.read(name, MATCH)
        except OSError:
            return ()
        if document is None:
            return ()
        if document.newer:
            self._folder.tell("newer", name)
            return ()
        match, whole = from_document(document, Settings())
        if not whole:
            self._folder.repair(name)
            self._folder.later(name, partial(self._keep, match._replace(id=partida)))
        return match.deals

    def _keep(self, match: SavedMatch) -> None:
        name = _partida_file(match.id)
        with self._folder.exclusive():
            if match.deals:
                self._folder.write(name, to_fields(match), MATCH)
            else:
                disk.remove(self._folder.path / name)

    def _add(self, entry: Entry, match: SavedMatch | None) -> None:
        logged = False

        def write() -> None:
            nonlocal logged
            logged = logged or self._append(entry)
            if logged:
                if match:
                    self._keep(match)
                del self._unwritten[entry.id]

        self._unwritten[entry.id] = entry, match
        self._folder.later(entry.id, write)

    def _append(self, entry: Entry) -> bool:
        """False if the log belongs to a newer version."""
        with self._folder.exclusive():
            if not self._ends_cleanly():
                if self._is_newer(self._text(1000)):
                    return False
                self._rewrite()
            disk.append(self._folder.path / FILE, _line(entry))
        return True

    def _ends_cleanly(self) -> bool:
        """Whether the log is as we write it. An editor may have changed even its encoding."""
        try:
            with (self._folder.path / FILE).open("rb") as file:
                start = file.read(len(_HEADER))
                file.seek(-1, os.SEEK_END)
                return start == _HEADER.encode() and file.read() == b"\n"
        except OSError:
            return False

    def _mend(self) -> None:
        with self._folder.exclusive():
            if not self._is_newer(self._text(1000)):
                self._rewrite()

    def _rewrite(self) -> None:
        entries, damaged = self._read_log()
        if damaged:
            self._folder.set_aside(FILE)
        disk.replace(self._folder.path / FILE, _HEADER + "\n" + "".join(map(_line, entries)))

    def _text(self, limit: int) -> str | None:
        data = self._folder.read_bytes(FILE, limit)
        return None if data is None else tidy(str(as_text(data))).lower()

    def _is_newer(self, text: str | None) -> bool:
        header = _json((text or "").lstrip().partition("\n")[0])
        newer = isinstance(header, dict) and LOG.opened(header).newer
        if newer:
            self._folder.tell("newer", FILE)
        return newer

    def _read_log(self) -> tuple[list[Entry], bool]:
        """The good entries, and whether there was anything else."""
        text = self._text(_MAX_BYTES)
        if text is None or self._is_newer(text[:1000]):
            return [], False
        lines = list(filter(str.strip, text.replace("\r", "\n").split("\n", _MAX_LINES)))
        headed = bool(lines) and _json(lines[0]) == {"format": LOG.format}
        entries = [entry for line in lines[headed:] if (entry := _result(line) or _loose(line))]
        return entries, not headed or len(entries) != len(lines) - 1


def _partida_file(partida: str) -> str:
    return f"partidas/guinote-{partida}.json"


def _line(entry: Entry) -> str:
    fields = {"cleared": entry.id} if isinstance(entry, Cleared) else entry._asdict()
    return json.dumps(fields, separators=(",", ":")) + "\n"


def _json(text: str) -> Any:
    try:
        return _LINE_DECODER.decode(text)
    except (ValueError, RecursionError):
        return None


def _stripped(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key.strip(): value.strip() if isinstance(value, str) else value for key, value in pairs}


# Made once: `json.loads` with these options would make one for every line.
_LINE_DECODER = json.JSONDecoder(object_pairs_hook=_stripped, parse_float=whole_if_it_can_be)


def _result(line: str) -> Result | None:
    """A line exactly as we write it. A pattern reads and checks it far faster than `json` can."""
    found = _RESULT.fullmatch(line)
    if found is None:
        return None
    partida, when, level, seats, deals, won, abandoned, coto, points, cantes, dealt = found.groups()
    return Result(
        partida,
        int(when),
        level,
        int(seats),
        int(deals),
        won == "true",
        abandoned == "true",
        coto == "true",
        _numbers(points),
        _numbers(cantes),
        _numbers(dealt),
    )


@lru_cache(maxsize=10_000)
def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(",")))


def _loose(line: str) -> Entry | None:
    """Any other line: a marker, or a result with other spacing, order or further fields."""
    fields = _json(line) if "}" in line and len(line) < _LONGEST_LINE else None
    if not isinstance(fields, dict):
        return None
    if is_id(fields.get("cleared")):
        return Cleared(fields["cleared"])
    return _result(_line(Result._make(map(fields.get, Result._fields))).strip())
