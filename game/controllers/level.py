"""The person's judged deals as «Mi nivel» reads them, and their exercises (P14, P19, P20)."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from game.controllers.match_terms import player
from game.controllers.prizes.challenge import EXPERTS
from game.logic.guinote.cards import CARDS_BY_NAME, Card
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Play
from game.logic.guinote.record import positions
from game.logic.level import exercises
from game.logic.level.habits import Habit
from game.logic.level.judged_deal import Departure, JudgedDeal
from game.play.terms import Occupant
from game.storage import judgements
from game.storage.database import Database
from game.storage.judgements import Judgement
from game.storage.store import Store
from game.storage.stored_play import next_exercise, note_next_exercise


class PastMistake(NamedTuple):
    """Checked by replay."""

    judgement: Judgement
    moves_made: int
    deal: Deal  # As it ended.
    position: Deal  # Before the card.
    played: Card
    better: Card
    occupants: tuple[Occupant, ...]


class JudgedPlay:
    def __init__(self, store: Store) -> None:
        self._store, self.unreadable = store, False
        self._judged: dict[str, Judgement] = {}  # The newest first, and only those with a choice.
        try:
            stored = judgements.judgements(store.database)
        except OSError:
            self.unreadable = True
        else:
            self._judged = {each.id: each for each in stored if each.cards.choices}
            self._note_next_exercise()

    @property
    def cards(self) -> list[JudgedDeal]:
        return [each.cards for each in self._judged.values()]

    def todays_exercises(self) -> list[PastMistake]:
        """Those that are coming back go first, and then the costliest."""
        today = date.today()
        due = [
            (judgement, mistake)
            for judgement in self._judged.values()
            for mistake, day in _due_days(judgement)
            if day <= today
        ]
        due.sort(key=lambda each: (each[1].index not in each[0].tries, -each[1].cost))
        return list(islice(self._one_of_each_deal(due), self._left_for(today)))

    def examples(self, habit: Habit, most: int) -> list[PastMistake]:
        """The latest, which the player is likeliest to remember. None gives an exercise away."""
        set_today = {each.judgement.id for each in self.todays_exercises()}
        mistakes = [
            (judgement, mistake)
            for judgement in self._judged.values()
            for mistake in sorted(judgement.cards.mistakes, key=lambda each: -each.cost)
            if habit.shows_in(mistake) and judgement.id not in set_today
        ]
        return list(islice(self._one_of_each_deal(mistakes), most))

    def note_try(self, mistake: PastMistake, solved: bool) -> date | None:
        """The day on which it comes back, unless it has retired."""
        judgement, index = mistake.judgement, mistake.moves_made
        tried = exercises.after_try(judgement.tries.get(index), date.today(), solved)
        self._judged[judgement.id] = replace(judgement, tries=judgement.tries | {index: tried})
        with self._store.database.transaction():
            judgements.keep(self._store.database, self._judged[judgement.id])
            self._note_next_exercise()
        return exercises.due_on(judgement.day, tried)

    def _left_for(self, day: date) -> int:
        tries = (tried for each in self._judged.values() for tried in each.tries.values())
        return max(0, exercises.A_DAY - sum(tried.day == day for tried in tries))

    def _note_next_exercise(self) -> None:
        days = (day for each in self._judged.values() for _, day in _due_days(each))
        first = min(days, default=None)
        if first and not self._left_for(today := date.today()):
            first = max(first, today + timedelta(1))
        note_next_exercise(self._store.database, first)

    def _one_of_each_deal(
        self, mistakes: Iterable[tuple[Judgement, Departure]]
    ) -> Iterator[PastMistake]:
        """A judgement that its deal does not bear out is dropped, and the deal is judged again."""
        seen = set()
        for judgement, departure in mistakes:
            if judgement.id in seen:
                continue
            seen.add(judgement.id)
            try:
                yield self._replay(judgement, departure)
            except (ValueError, LookupError):
                del self._judged[judgement.id]
                judgements.forget(self._store.database, judgement.id)
                self._note_next_exercise()

    def _replay(self, judgement: Judgement, departure: Departure) -> PastMistake:
        deal, better = judgement.deal(), CARDS_BY_NAME[departure.better]
        position, (seat, move) = positions(deal)[departure.index], deal.board.moves[departure.index]
        if not (
            seat == judgement.seat and isinstance(move, Play) and better in position.hands[seat]
        ):
            raise ValueError("that was no choice of the person's")
        occupants = self._occupants(judgement, deal.board.seats)
        return PastMistake(judgement, departure.index, deal, position, move.card, better, occupants)

    def _occupants(self, judgement: Judgement, seats: int) -> tuple[Occupant, ...]:
        if len(judgement.players) == seats:
            return tuple(Occupant(*each) for each in judgement.players)
        # A challenge's, which stand in too for those that the first release did not keep.
        around = player(self._store.settings.values), *EXPERTS
        return tuple(around[(seat - judgement.seat) % seats] for seat in range(seats))


def keep_judgement(database: Database, judgement: Judgement) -> None:
    days = [day for _, day in _due_days(judgement)]
    with database.transaction():
        judgements.keep(database, judgement)
        note_next_exercise(
            database, min(filter(None, (*days, next_exercise(database))), default=None)
        )


def _due_days(judgement: Judgement) -> Iterator[tuple[Departure, date]]:
    """A deal sets one exercise a day, as one shows cards that were hidden in another."""
    last = max((tried.day for tried in judgement.tries.values()), default=judgement.day)
    for mistake in judgement.cards.mistakes:
        if day := exercises.due_on(judgement.day, judgement.tries.get(mistake.index)):
            yield mistake, max(day, last + timedelta(1))
