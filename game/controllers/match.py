"""The person's match against the computer: saved at every move, and each partida counted once."""

from collections.abc import Callable

from game.controllers.background_bots import BackgroundBots
from game.controllers.local_table import LocalTable
from game.controllers.scorer import score_deal
from game.logic.guinote.board import pair_of
from game.logic.guinote.cards import Card
from game.play.host import Host
from game.play.progress import Progress, opening
from game.play.terms import Decks, Terms
from game.storage.folder import new_id
from game.storage.matches import CIRCUIT, COACHED, ORDINARY, SavedMatch, helped_deals
from game.storage.store import Store


def new_match(terms: Terms, decks: Decks, kind: str = ORDINARY) -> SavedMatch:
    (viewer,) = terms.people
    progress = opening(terms, decks)
    return SavedMatch(new_id(), terms, progress, viewer, new_id(), kind, kind == COACHED)


class Match:
    """It is saved among the store's matches, unless it is given somewhere else to `keep` itself."""

    def __init__(
        self,
        store: Store,
        bots: BackgroundBots,
        decks: Decks,
        saved: SavedMatch,
        keep: Callable[[SavedMatch], None] | None = None,
    ) -> None:
        self._store = store
        self._keep = keep or (lambda later: store.matches.replace(self.saved.id, later))
        self.saved = saved
        terms = self._present_terms()
        if saved.abandoned and not saved.progress.ends_match(terms):
            saved = _moved_on(saved, saved.progress.following(terms, decks))
        self._save(saved)
        self._host = Host(terms, saved.progress, decks, bots, self._note_progress, alone=True)
        self._table = LocalTable(self._host, saved.viewer, store.settings)
        self.link, self.pass_time = self._table.link, self._table.pass_time
        self._stop_following = store.settings.on_change(self._follow_coto_length)

    def note_help(self) -> None:
        saved = self.saved
        helped, deal = helped_deals(saved.aided, saved.helped), len(saved.deals) - 1
        if deal not in helped:
            self._save(saved._replace(aided=True, helped=(*helped, deal)))

    def keep_hand_order(self, order: tuple[Card, ...]) -> None:
        if order != self.saved.hand_order:
            self._save(self.saved._replace(hand_order=order))

    def abandon(self) -> None:
        """Gives the partida to the rivals, unless it is already decided."""
        self._host.concede(pair_of(self.saved.viewer))

    def stop(self) -> None:
        """Ends the match for good."""
        with self._store.database.transaction():
            self.abandon()
            self._store.matches.remove(self.saved.id)
        self.leave()

    def leave(self) -> None:
        self._stop_following()
        self._host.close()

    def _follow_coto_length(self) -> None:
        if (terms := self._present_terms()) != self._host.terms:
            self._host.terms = terms

    def _present_terms(self) -> Terms:
        """The one term that can change does so from the next coto (G23). A tie has no next, and nor
        has a single partida."""
        if self.saved.kind == CIRCUIT or self.saved.terms.one_partida:
            return self.saved.terms
        return self.saved.terms._replace(coto_length=self._store.settings.values.coto_length)

    def _note_progress(self, progress: Progress) -> None:
        self._save(_moved_on(self.saved, progress))

    def _save(self, saved: SavedMatch) -> None:
        """The move, and all that it earns, are stored together or not at all."""
        moved = saved.progress[:3] != self.saved.progress[:3]
        with self._store.database.transaction():
            self._keep(saved)
            self.saved = saved
            if moved and saved.winner is not None:
                self._store.results.count(saved)
            if moved and saved.progress.between_deals:
                score_deal(self._store.prizes, saved)


def _moved_on(saved: SavedMatch, progress: Progress) -> SavedMatch:
    if progress.played != saved.progress.played:
        saved = saved._replace(id=new_id(), aided=saved.kind == COACHED, helped=())
    if progress.position.deal != saved.progress.position.deal:
        saved = saved._replace(hand_order=())
    return saved._replace(progress=progress)
