"""The run in progress, each night's ten best scores and the album, as they are stored."""

from functools import reduce
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.logic.arcade.amulets import AMULETS, Held
from game.logic.arcade.night import NIGHTS, TABLES
from game.logic.arcade.run import (
    BONUS_DECK,
    HITS_FOR_A_LIFE,
    LIVES,
    OFFERED,
    RULES,
    SLOTS,
    Phase,
    Run,
)
from game.logic.draw.cards import Card
from game.logic.draw.names import as_initials
from game.logic.draw.round import Action, Round, apply
from game.logic.guinote.record import from_record, to_record
from game.storage.collection import Collection, Count, Id, Time, encoded
from game.storage.database import Database
from game.storage.folder import new_id, now

BEST = 10
Night = Annotated[int, Meta(ge=0, lt=len(NIGHTS))]
Points = Annotated[int, Meta(ge=0)]
Table = Annotated[int, Meta(ge=0, le=1000)]  # Targets have outrun any score long before.


class SavedRun(NamedTuple):
    id: str
    run: Run


class BonusFields(Struct):
    order: tuple[Card, ...]
    actions: Annotated[tuple[Action, ...], Meta(max_length=len(BONUS_DECK.cards))]


class RunFields(Struct):
    id: Id
    night: Night
    seed: int
    deal: dict[str, Any]
    phase: Phase
    table: Table
    lives: Annotated[int, Meta(ge=0, le=LIVES)]
    score: Points
    best_payment: Points
    held: Annotated[tuple[tuple[str, Count], ...], Meta(max_length=SLOTS)]
    rival: str
    offer: Annotated[tuple[str, ...], Meta(max_length=2 * OFFERED)]
    earned: tuple[Points, ...]
    bonus: BonusFields | None
    head_start: Points


class Score(Struct, frozen=True):
    id: Id  # Of its run.
    night: Night
    points: Points
    tables: Table  # How many were passed.
    time: Time
    amulets: tuple[str, ...] = ()
    initials: str = ""


class Mark(Struct, frozen=True):
    """An amulet that has been held, or the number of a night that has been won."""

    id: Id


class Runs(Collection[SavedRun]):
    def encode(self, thing: SavedRun) -> str:
        run = thing.run
        deal, bonus = (
            to_record(run.deal),
            run.bonus and BonusFields(run.bonus.order, run.bonus.actions),
        )
        fields: dict[str, Any] = run._asdict() | {"deal": deal, "bonus": bonus}
        return encoded(RunFields(thing.id, **fields))

    def decode(self, body: str) -> SavedRun:
        fields = msgspec.structs.asdict(found := msgspec.json.decode(body, type=RunFields))
        del fields["id"]
        fields["deal"] = from_record(found.deal)
        fields["held"] = tuple(Held(*each) for each in found.held)
        fields["bonus"] = _bonus(found.bonus) if found.bonus else None
        if not _is_playable(run := Run(**fields)):
            raise ValueError("the rules lead to no such run")
        return SavedRun(found.id, run)


class ArcadeStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._runs = Runs(database, "run", SavedRun)
        self.scores = Collection(database, "run_score", Score)
        self.amulets = Collection(database, "amulet", Mark)
        self.nights = Collection(database, "night_won", Mark)

    def resume(self) -> SavedRun | None:
        return self._runs.latest

    def begin(self, run: Run) -> SavedRun:
        saved = SavedRun(new_id(), run)
        with self._database.transaction():
            self.clear()
            self.save(saved)
        return saved

    def save(self, saved: SavedRun) -> None:
        """With all that the run has earned so far, in one transaction."""
        run = saved.run
        with self._database.transaction():
            self._runs.put(saved)
            for held in run.held:
                self.amulets.add(Mark(held.name))
            if run.won:
                self.nights.add(Mark(str(run.night)))
            if run.phase in (Phase.WON, Phase.OVER) and run.score:
                names = tuple(held.name for held in run.held)
                self.scores.put(Score(saved.id, run.night, run.score, run.table, now(), names))
                for beaten in self._ranked(run.night)[BEST:]:
                    self.scores.remove(beaten.id)

    def clear(self) -> None:
        for id in list(self._database.current[self._runs.type]):
            self._runs.remove(id)

    def best(self, night: int) -> list[Score]:
        ranked = self._ranked(night)[:BEST]
        return [msgspec.structs.replace(s, initials=as_initials(s.initials)) for s in ranked]

    def sign(self, id: str, initials: str) -> None:
        if score := self.scores.get(id):
            self.scores.put(msgspec.structs.replace(score, initials=initials))

    def last_initials(self) -> str:
        return as_initials(next((s.initials for s in reversed([*self.scores]) if s.initials), ""))

    def found(self) -> frozenset[str]:
        return frozenset(name for name in AMULETS if name in self.amulets)

    def nights_won(self) -> list[int]:
        return [night for night in range(len(NIGHTS)) if str(night) in self.nights]

    def _ranked(self, night: int) -> list[Score]:
        """Of equals, the one that got there first."""
        scores = (score for score in self.scores if score.night == night)
        return sorted(scores, key=lambda score: (-score.points, score.time))


def _bonus(fields: BonusFields) -> Round:
    if sorted(fields.order) != sorted(BONUS_DECK.cards):
        raise ValueError("the bonus stage's order is not a whole deck")
    return reduce(apply, fields.actions, Round(BONUS_DECK, fields.order))


def _is_under_way(bonus: Round) -> bool:
    """Ties come three in a row at most, so a stage ends well before its deck does."""
    return 0 < len(bonus.verdicts) <= 4 * HITS_FOR_A_LIFE and bonus.streak < HITS_FOR_A_LIFE


def _is_playable(run: Run) -> bool:
    names, board, bonus = [*(each.name for each in run.held), *run.offer], run.deal.board, run.bonus
    needs = {
        Phase.TABLE: run.rival in run.rivals,
        Phase.WON: run.table == TABLES and bool(run.offer),
        Phase.AMULET: bool(run.offer),
        Phase.BONUS: bonus is not None,
    }
    bonus_to_come = run.phase in (Phase.WON, Phase.AMULET, Phase.BONUS)
    return (
        needs.get(run.phase, True)
        and (not run.offer or len(run.earned) == len(run.held))
        and (run.lives > 0 or run.phase is Phase.OVER)
        and len(AMULETS.keys() & names) == len(names)
        and (board.rules, board.vueltas, board.over) == (RULES, False, False)
        and (not (bonus and bonus_to_come) or _is_under_way(bonus))
    )
