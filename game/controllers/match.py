"""The person's match against the computer: saved at every move, and each partida counted once."""

from collections.abc import Callable
from typing import Protocol

from game.controllers.background_bots import BackgroundBots
from game.controllers.local_table import LocalTable
from game.controllers.prizes.scorer import Scorer
from game.logic.guinote.board import pair_of
from game.logic.guinote.cards import Card
from game.play.host import Host
from game.play.progress import Progress, opening
from game.play.terms import Decks, Terms
from game.storage.folder import new_id
from game.storage.guinote_save import SavedMatch, from_document, to_fields
from game.storage.kinds import Document, Fields
from game.storage.store import Store

CIRCUIT, COACHED = "circuit", "coached"  # Kinds of match.


class Keeper(Protocol):
    """Where a match is saved: a slot, or a part of one."""

    @property
    def document(self) -> Document | None: ...
    def save(self, fields: Fields) -> None: ...
    def set_aside(self) -> None: ...
    def clear(self) -> None: ...


class Match:
    """Takes up the saved match. Only if there is none does it start one, on the `terms` given."""

    def __init__(
        self,
        store: Store,
        bots: BackgroundBots,
        decks: Decks,
        terms: Terms,
        kind: str = "match",
        on_decided: Callable[[SavedMatch], None] = lambda saved: None,
        slot: Keeper | None = None,
    ) -> None:
        self._store = store
        self._slot = slot or store.guinote
        self.scorer = Scorer(store.prizes, bots)
        self._decks = decks
        self._on_decided = on_decided
        self.saved = self._resume() or self._begin(terms, kind)
        self._save(self.saved)
        self._host = Host(
            self.saved.terms, self.saved.progress, decks, bots, self._keep, alone=True
        )
        self._alone = LocalTable(self._host, self.saved.viewer, store.settings)
        self.link = self._alone.link
        self._follow_coto_length()

    def pass_time(self, seconds: float) -> None:
        self._follow_coto_length()
        self._alone.pass_time(seconds)

    def note_help(self) -> None:
        if not self.saved.aided:
            self._save(self.saved._replace(aided=True))

    def keep_hand_order(self, order: tuple[Card, ...]) -> None:
        if order != self.saved.hand_order:
            self._save(self.saved._replace(hand_order=order))

    def abandon(self) -> None:
        """Gives the partida to the rivals, unless it is already decided."""
        self._host.concede(pair_of(self.saved.viewer))

    def stop(self) -> None:
        """Ends the match for good."""
        self.abandon()
        self.leave()
        self._slot.clear()

    def leave(self) -> None:
        self._host.close()

    def _follow_coto_length(self) -> None:
        self._host.terms = self._present_terms(self.saved)

    def _present_terms(self, saved: SavedMatch) -> Terms:
        """The one term that can change does so from the next coto (G23). A tie has no next."""
        if saved.kind == CIRCUIT:
            return saved.terms
        return saved.terms._replace(coto_length=self._store.settings.values.coto_length)

    def _begin(self, terms: Terms, kind: str) -> SavedMatch:
        (viewer,) = terms.people
        progress = opening(terms, self._decks)
        return SavedMatch(new_id(), terms, progress, viewer, new_id(), kind, kind == COACHED)

    def _resume(self) -> SavedMatch | None:
        slot, settings = self._slot, self._store.settings.values
        if slot.document is None:
            return None
        saved, whole = from_document(slot.document, settings)
        if not whole or len(saved.terms.people) > 1:
            slot.set_aside()
        if len(saved.terms.people) > 1:
            return None
        terms, progress = self._present_terms(saved), saved.progress
        if not saved.deals:
            deals = opening(terms, self._decks).deals
            return saved._replace(id=new_id(), progress=Progress(progress.tally, deals))
        if saved.winner is None:
            return saved._replace(id=saved.id or new_id())
        if saved.id and not saved.abandoned:
            return saved
        # A decided partida was counted when it ended, and under a new id it would count again.
        if saved.id:
            self._count(saved)
        if progress.ends_match(terms):
            return saved if saved.id else None
        return _moved_on(saved, progress.following(terms, self._decks))

    def _keep(self, progress: Progress) -> None:
        self._save(_moved_on(self.saved, progress))

    def _save(self, saved: SavedMatch) -> None:
        """The save goes first. If the program dies before the count, resuming makes it."""
        self.saved = saved
        self._slot.save(to_fields(saved))
        if saved.winner is not None:
            self._count(saved)

    def _count(self, saved: SavedMatch) -> None:
        self._store.results.count(saved)
        self.scorer.decided(saved)
        self._on_decided(saved)


def _moved_on(saved: SavedMatch, progress: Progress) -> SavedMatch:
    if progress.played != saved.progress.played:
        saved = saved._replace(id=new_id(), aided=saved.kind == COACHED)
    if progress.position.deal != saved.progress.position.deal:
        saved = saved._replace(hand_order=())
    return saved._replace(progress=progress)
