"""The draw table's round and its draws among people: saved at every move, with their records."""

from collections.abc import Sequence
from functools import partial
from random import Random

from game.controllers.groups import Groups, today
from game.logic.draw.cards import DeckKind
from game.logic.draw.group import Party
from game.logic.draw.lots import Lots, Purpose, draw_next, new_lots
from game.logic.draw.names import initials_of
from game.logic.draw.round import Action, Round, ace_action, apply, banked_by, new_round
from game.storage.draws import SavedRound, deck_kind
from game.storage.folder import new_id, now
from game.storage.store import Store
from game.storage.streaks import Streak


class DrawGame:
    """A draw among people has a deck of its own, and the round waits under it untouched."""

    def __init__(self, store: Store, shuffler: Random) -> None:
        self._store = store
        self._shuffler = shuffler
        self._id = ""
        self.round: Round
        self.lots: Lots | None = None
        self.party = Party()
        self._day = ""  # On which the lots were begun, or a game in turns last moved.
        self.groups = Groups(store)
        self._resume()

    @property
    def record_streak(self) -> Streak | None:
        return self._store.streaks.record(self.round.kind.pack)

    @property
    def record(self) -> int:
        return self.record_streak.length if self.record_streak else 0

    @property
    def usual_deck(self) -> DeckKind:
        """A game in turns may have been given another deck than the settings'."""
        return self._settings_deck if self.round.players else self.round.kind

    @property
    def party_today(self) -> Party:
        """For another draw: the same people or, if the game was left open overnight, today's."""
        group = self.party.group
        if self._day == today() or group not in self.groups:
            return self.party
        return Party(self.groups[group].present_at(today()) or self.party.names, group)

    def allows(self, action: Action) -> bool:
        return self.round.allows(action) or self._starts_again(action)

    def act(self, action: Action) -> None:
        """Raises IllegalAction, and then nothing has changed."""
        if self._starts_again(action):
            self._shuffle(self.round.kind, self.round.ace_high)
        before = self.round
        after = apply(before, action)
        with self._store.database.transaction():
            if (length := banked_by(before, action)) and before.pure:
                initials = initials_of(before.players[before.turn]) if before.players else ""
                self._store.streaks.put(Streak(new_id(), before.kind, length, now(), initials))
            if after.players:
                self._day = today()
            self._save(after)

    def sign_record(self, initials: str) -> None:
        if self.record_streak:
            self._store.streaks.put(self.record_streak._replace(initials=initials))

    def reshuffle(self) -> None:
        """Whoever was playing plays again."""
        if self.round.players:
            self._shuffle(self.round.kind, self.round.ace_high, self.round.players)
        else:
            self.play_alone()

    def play_alone(self) -> None:
        self._shuffle(self.usual_deck.in_pack(self._settings_deck.pack), self.round.ace_high)

    def change_deck(self, kind: DeckKind) -> None:
        if kind != self.round.kind:
            self._store.settings.change(**kind._asdict())
            self._shuffle(kind, self.round.ace_high)

    def set_ace_high(self, high: bool) -> None:
        self._store.settings.change(ace_high=high)
        self.act(ace_action(high))

    def gather(self, purpose: Purpose, party: Party, kind: DeckKind, team_count: int = 0) -> None:
        """Begins what the people have come for, with a deck that has no `obstacle`."""
        if purpose is Purpose.TURNS:
            self.lots, self.party = None, Party()
            self._shuffle(kind, self.round.ace_high, party.names)
            return
        begin = partial(new_lots, purpose, kind, self.round.ace_high, rng=self._shuffler)
        if purpose is Purpose.ONE_BY_ONE and party.group in self.groups:
            group = self.groups[party.group]
            lots = begin(group.waiting(party.names))
            # The sort is stable, so among those who have waited as long the lot stands (D49).
            self.lots = lots._replace(people=tuple(sorted(lots.people, key=group.lap_of)))
        else:
            self.lots = begin(party.names, team_count=team_count)
        self.party, self._day = party, today()
        self._save(self.round)

    def draw_lot(self) -> Lots:
        """The card, and what the group is to remember of it, are stored together."""
        assert self.lots
        self.lots = lots = draw_next(self.lots)
        with self._store.database.transaction():
            self._save(self.round)
            if self.party.group in self.groups:
                if lots.purpose is Purpose.ONE_BY_ONE:
                    self.groups.note_turn(self.party.group, lots.people[lots.drawn[-1].person])
                elif lots.finished:
                    self.groups.note_draw(self.party.group, lots)
        return lots

    def draw_all(self) -> Lots:
        with self._store.database.transaction():
            while not (lots := self.draw_lot()).finished:
                pass
        return lots

    def end_lots(self) -> None:
        self.lots, self.party = None, Party()
        self._save(self.round)

    @property
    def _settings_deck(self) -> DeckKind:
        return deck_kind(self._store.settings.values)

    def _starts_again(self, action: Action) -> bool:
        """With replacement, the draw after the 999th opens a new round (D18)."""
        return action == Action.DRAW and self.round.kind.replacement and not self.round.remaining

    def _resume(self) -> None:
        settings = self._store.settings.values
        if saved := self._store.rounds.latest:
            self._id, state, lots, self.party, self._day = saved
            spent = lots and (lots.finished or lots.purpose is Purpose.ONE_BY_ONE)
            stale = self._day not in ("", today())
            # Yesterday's absences must not decide who is called today (D40).
            self.lots = None if spent and stale else lots
            if state.players and state.finished and stale and not self.lots:
                self.round = state
                self.play_alone()
                return
            # A deck that nobody has touched gives way to the pack that the settings now name.
            if state.drawn or state.players or state.kind.pack == settings.pack:
                self.round = state
                if lots and not self.lots:
                    self.end_lots()
                return
        self._shuffle(self._settings_deck, settings.ace_high)

    def _shuffle(self, kind: DeckKind, ace_high: bool, players: Sequence[str] = ()) -> None:
        with self._store.database.transaction():
            self._store.rounds.remove(self._id)
            self._id = new_id()
            self._save(new_round(kind, ace_high, self._shuffler, players))

    def _save(self, state: Round) -> None:
        self.round = state
        self._store.rounds.put(SavedRound(self._id, state, self.lots, self.party, self._day))
