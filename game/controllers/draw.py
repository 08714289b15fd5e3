"""The draw table's round and its draws among people: saved at every move, with their records."""

from collections.abc import Sequence
from random import Random

from game.logic.draw.cards import DeckKind
from game.logic.draw.lots import Lots, Purpose, draw_next, new_lots
from game.logic.draw.round import Action, Round, ace_action, apply, new_round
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

    def allows(self, action: Action) -> bool:
        return self.round.allows(action) or self._starts_again(action)

    def act(self, action: Action) -> None:
        """Raises IllegalAction, and then nothing has changed."""
        if self._starts_again(action):
            self._shuffle(self.round.kind, self.round.ace_high)
        before = self.round
        after = apply(before, action)
        with self._store.database.transaction():
            if action == Action.BANK and before.pure:
                self._store.streaks.put(Streak(new_id(), before.kind, before.streak, now()))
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

    def gather(self, purpose: Purpose, people: Sequence[str], kind: DeckKind) -> None:
        """Begins what the people have come for, with a deck that has no `obstacle`."""
        if purpose is Purpose.TURNS:
            self.lots = None
            self._shuffle(kind, self.round.ace_high, people)
        else:
            self.lots = new_lots(purpose, kind, self.round.ace_high, people, self._shuffler)
            self._save(self.round)

    def draw_lot(self) -> Lots:
        assert self.lots
        self.lots = draw_next(self.lots)
        self._save(self.round)
        return self.lots

    def end_lots(self) -> None:
        self.lots = None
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
            self._id, state, self.lots = saved
            # A deck that nobody has touched gives way to the pack that the settings now name.
            if state.drawn or state.players or state.kind.pack == settings.pack:
                self.round = state
                return
        self._shuffle(self._settings_deck, settings.ace_high)

    def _shuffle(self, kind: DeckKind, ace_high: bool, players: Sequence[str] = ()) -> None:
        with self._store.database.transaction():
            self._store.rounds.remove(self._id)
            self._id = new_id()
            self._save(new_round(kind, ace_high, self._shuffler, players))

    def _save(self, state: Round) -> None:
        self.round = state
        self._store.rounds.put(SavedRound(self._id, state, self.lots))
