"""The draw table's round: saved at every move, with its records and its deck settings."""

import time
from random import Random

from game.logic.draw.cards import DeckKind
from game.logic.draw.round import Action, Round, ace_action, apply, new_round
from game.storage import draw_save
from game.storage.folder import new_id
from game.storage.store import Store
from game.storage.streaks import Streak


class DrawGame:
    def __init__(self, store: Store, shuffler: Random) -> None:
        self._store = store
        self._shuffler = shuffler
        self._id = ""
        self.round: Round
        self._resume()

    @property
    def record(self) -> int:
        return self._store.streaks.record

    def allows(self, action: Action) -> bool:
        return self.round.allows(action) or self._starts_again(action)

    def act(self, action: Action) -> None:
        """Raises IllegalAction, and then nothing has changed."""
        if self._starts_again(action):
            self._shuffle(self.round.kind, self.round.ace_high)
        before = self.round
        after = apply(before, action)
        if action == Action.BANK and before.pure:
            # Banks made so far tell one streak of a round from another.
            name = f"{self._id}-{before.actions.count(Action.BANK)}"
            self._store.streaks.add(Streak(name, before.kind, before.streak, int(time.time())))
        self._save(after)

    def reshuffle(self) -> None:
        self._shuffle(self.round.kind, self.round.ace_high)

    def change_deck(self, kind: DeckKind) -> None:
        if kind != self.round.kind:
            self._store.settings.change(**kind._asdict())
            self._shuffle(kind, self.round.ace_high)

    def set_ace_high(self, high: bool) -> None:
        self._store.settings.change(ace_high=high)
        self.act(ace_action(high))

    def _starts_again(self, action: Action) -> bool:
        """With replacement, the draw after the 999th opens a new round (D18)."""
        return action == Action.DRAW and self.round.kind.replacement and not self.round.remaining

    def _resume(self) -> None:
        slot, settings = self._store.draw, self._store.settings.values
        if slot.document:
            self._id, state, whole = draw_save.from_document(slot.document, settings)
            if not whole:
                slot.set_aside()
            if state:
                self._save(state)
                return
        kind = DeckKind(settings.jokers, settings.suits, settings.replacement)
        self._shuffle(kind, settings.ace_high)

    def _shuffle(self, kind: DeckKind, ace_high: bool) -> None:
        self._id = new_id()
        self._save(new_round(kind, ace_high, self._shuffler))

    def _save(self, state: Round) -> None:
        self.round = state
        self._store.draw.save(draw_save.to_fields(self._id, state))
