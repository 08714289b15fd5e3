"""Brings a folder's old files into the database in one transaction, and then puts them away."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.logic.draw.group import Group
from game.logic.draw.names import is_name, joined, printable
from game.logic.prizes.challenge import DEALS, challenge_in
from game.storage import matches
from game.storage.challenges import try_in
from game.storage.collection import Collection, Id, Time, encoded
from game.storage.database import Change
from game.storage.draws import RoundFields
from game.storage.folder import new_id
from game.storage.format_1.files import OldFiles, converted, written_at
from game.storage.format_1.results import OldResults, with_seats
from game.storage.matches import MatchFields, SavedMatch
from game.storage.prizes import Day, Mark, id_of_deck
from game.storage.store import Store
from game.storage.tournaments import TournamentFields

Fields = dict[str, Any]


class _Judged(Struct):
    """Only a deal's clear mistakes, so on another scale than a judgement. It is kept for export."""

    id: Id
    time: Time
    cost: float


def take_in(store: Store) -> None:
    """A database that cannot be asked what it has leaves the files for another start."""
    try:
        importer = _Importer(store)
    except OSError:
        return
    with store.database.transaction():
        importer.run()
    importer.files.tell_of_damage()

    def put_away() -> None:
        if not store.database.all_written:
            raise OSError("the old files are not in the database yet")
        store.database.back_up()
        importer.files.put_away()

    if importer.files.any_read:
        store.folder.later("old files", put_away)


class _Importer:
    def __init__(self, store: Store) -> None:
        self._store, query = store, store.database.query
        self._taken = set(query("SELECT type, id FROM imported"))
        self._taken |= set(query("SELECT type, id FROM archive WHERE type = 'challenge'"))
        self._counted = {id for (id,) in query("SELECT id FROM results")}
        (self._first,) = query("SELECT number, time FROM results ORDER BY number LIMIT 1") or [None]
        self.files = OldFiles(store.folder)
        self._old = OldResults(self.files)

    def run(self) -> None:
        files, store, prizes = self.files, self._store, self._store.prizes
        self._old.store_in(store, self._counted, self._first)
        lists: dict[str, Collection[Any]] = {
            "prizes/tournaments": prizes.tournaments,
            "prizes/feats": prizes.feats,
            "prizes/problems": prizes.problems,
            "prizes/days": prizes.days,
            "prizes/rated": prizes.rated,
            "prizes/judged": Collection(store.database, "judged", _Judged),
            "streaks": store.streaks,
        }
        for name, collection in lists.items():
            self._each(files.matching(f"{name}.json"), partial(self._entries, collection))
        games = {
            **dict.fromkeys(files.matching("challenges/challenge-*.json"), self._challenge),
            **dict.fromkeys(files.numbered("draw"), self._round),
            **dict.fromkeys(files.numbered("circuit"), self._tournament),
            **dict.fromkeys(files.numbered("guinote"), self._match),
        }
        for path in sorted(games, key=written_at):  # «Continuar» leads to the last one stored.
            self._each([path], games[path])
        self._each(files.matching("people.json"), self._people)
        self._each(files.matching("friends.json"), self._ticket)

    def _each(self, paths: list[Path], take: Callable[[Fields, Path], None]) -> None:
        for path in paths:
            with self.files.unless_damaged(path):
                take(self.files.fields(path), path)

    def _first_time(self, type: str, id: str) -> bool:
        """What was taken in and has since been ended or removed does not come back."""
        if (type, id) in self._taken:
            return False
        self._taken.add((type, id))
        change = Change("INSERT OR IGNORE INTO imported VALUES (?, ?)", (type, id))
        self._store.database.change(("imported", type, id), change)
        return True

    def _add(self, collection: Collection[Any], thing: Any, path: Path) -> bool:
        new = thing.id not in collection and self._first_time(collection.type, thing.id)
        if new:
            collection.put(thing, written_at(path))
        return new

    def _entries(self, collection: Collection[Any], fields: Fields, path: Path) -> None:
        for entry in converted(fields.get("entries", fields.get("streaks")), list[Any]):
            with self.files.unless_damaged(path):
                self._add(collection, collection.decode(encoded(entry)), path)

    def _match(self, fields: Fields, path: Path) -> None:
        found = with_seats(converted(fields, MatchFields))
        under_way = any(found.partidas + found.cotos) or found.id in self._old.results
        unnamed = self._old.last_unnamed if under_way else ""
        saved = matches.from_fields(replace(found, match=found.match or unnamed or found.id))
        if saved.id not in self._counted and self._first_time("save", saved.id):
            self._add(self._store.matches, self._agreeing(saved), path)

    def _agreeing(self, saved: SavedMatch) -> SavedMatch:
        """The old files were written one by one, so a save may be behind its result, or ahead."""
        if saved.winner is not None:
            if saved.id not in self._old.results:
                self._store.results.count(saved)
        elif finished := self._old.partidas.get(saved.id):
            return matches.from_fields(replace(with_seats(finished), match=saved.match))
        elif saved.id in self._old.results:
            return saved._replace(id=new_id())
        return saved

    def _tournament(self, fields: Fields, path: Path) -> None:
        store = self._store
        saved = store.tournaments.decode(encoded(converted(fields, TournamentFields)))
        if ("tournament", saved.id) in self._taken:
            return
        if saved.match and saved.tie == saved.sheet.own_tie:
            match = self._agreeing(saved.match)
            sheet = saved.sheet.scored(saved.tie, match.progress.tally_now.partidas)
            saved = saved._replace(sheet=sheet, match=match)
        if self._add(store.tournaments, saved, path) and saved.sheet.won:
            prize = Mark(saved.sheet.tournament.name, written_at(path), announced=False)
            store.prizes.tournaments.add(prize)

    def _round(self, fields: Fields, path: Path) -> None:
        rounds = self._store.rounds
        self._add(rounds, rounds.decode(encoded(converted(fields, RoundFields))), path)

    def _challenge(self, fields: Fields, path: Path) -> None:
        challenge, prizes = challenge_in(path.stem), self._store.prizes
        found = try_in(encoded(fields), challenge)
        if self._first_time("challenge", challenge.code):
            prizes.challenges.save(challenge, found, written_at(path))
            if challenge.day and len(found.experts) == DEALS:
                prizes.days.add(Day(challenge.day.isoformat(), written_at(path), sum(found.leads)))

    def _people(self, fields: Fields, path: Path) -> None:
        names = converted(fields.get("names", ()), tuple[Any, ...])
        typed = (" ".join(printable(name).split()) for name in names if isinstance(name, str))
        good = joined((), filter(is_name, typed))
        if good:
            self._add(self._store.groups, Group(id_of_deck(good), names=good), path)
        if "number" in fields and self._first_time("number", ""):
            self._store.settings.change(group_size=fields["number"])
        if len(good) != len(names):
            raise ValueError("some of the people are not names")

    def _ticket(self, fields: Fields, path: Path) -> None:
        tickets = self._store.tickets
        ticket = tickets.decode(encoded(fields))
        if not len(tickets):  # The way back to a later table stands.
            self._add(tickets, ticket, path)
