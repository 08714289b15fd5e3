"""The person's match at guiñote: deal after deal, saved at every move and counted once."""

from random import Random

from game.controllers.computers import Computers, Thinker
from game.controllers.sitting import Sitting
from game.logic.bots.levels import Level
from game.logic.guinote.board import HouseRule, Rules
from game.logic.guinote.deal import Deal
from game.logic.guinote.match import Tally, first_deal, vueltas_after
from game.logic.guinote.moves import Seat
from game.storage.folder import new_id
from game.storage.guinote_save import SavedMatch, from_document, to_fields
from game.storage.settings import Settings
from game.storage.store import Store

PERSON: Seat = 0


def house_rules(settings: Settings) -> Rules:
    return frozenset(rule for rule in HouseRule if getattr(settings, rule.name.lower()))


class Match:
    """Takes up the saved match, or starts one. `shuffler` is used for the decks alone (G5)."""

    def __init__(self, store: Store, thinker: Thinker, shuffler: Random) -> None:
        self._store = store
        self._thinker = thinker
        self._shuffler = shuffler
        self._saved = self._resume()
        self._save(self._saved)
        self.sitting = self._sit()

    @property
    def level(self) -> Level:
        return self._saved.level

    @property
    def tally_before(self) -> Tally:
        """The partidas and cotos as they stood when this partida began."""
        return self._saved.tally

    @property
    def tally(self) -> Tally:
        return self._saved.tally_now

    @property
    def decided(self) -> bool:
        return self._saved.winner is not None

    @property
    def finished_deals(self) -> tuple[Deal, ...]:
        return tuple(deal for deal in self._saved.deals if deal.board.over)

    def next_deal(self) -> None:
        """Deals the vueltas, or the next partida."""
        saved = self._saved
        board = saved.deals[-1].board
        if self.decided:
            self._save(self._following(saved))
        elif board.over:
            self._save(saved._replace(deals=(*saved.deals, vueltas_after(board, self._shuffler))))
        else:
            raise ValueError("the deal is still being played")
        self.sitting.leave()
        self.sitting = self._sit()

    def abandon(self) -> None:
        """Gives the partida to the rivals, unless it is already decided."""
        self.sitting.leave()
        if not self.decided:
            self._save(self._saved._replace(abandoned=True))

    def stop(self) -> None:
        """Ends the match for good."""
        self.abandon()
        self._store.guinote.clear()

    def _resume(self) -> SavedMatch:
        slot, settings = self._store.guinote, self._store.settings.values
        if slot.document is None:
            return self._new_partida(Tally(settings.coto_length), None)
        saved, whole = from_document(slot.document, settings)
        if not whole:
            slot.set_aside()
        if not saved.deals:
            return self._new_partida(saved.tally, None)
        if not saved.id:
            # A decided partida was counted when it ended, and a new id would count it again.
            undecided = saved.winner is None
            return saved._replace(id=new_id()) if undecided else self._following(saved)
        if saved.abandoned:
            self._store.results.count(saved)
            return self._following(saved)
        return saved

    def _following(self, decided: SavedMatch) -> SavedMatch:
        board = decided.deals[-1].board
        tally = decided.tally_now.for_next_partida(self._store.settings.values.coto_length)
        return self._new_partida(tally, board.next_dealer if board.tricks else board.dealer)

    def _new_partida(self, tally: Tally, dealer: Seat | None) -> SavedMatch:
        settings = self._store.settings.values
        deal = first_deal(self._shuffler, house_rules(settings), dealer)
        levels = Level(settings.level), Level(settings.partner_level)
        return SavedMatch(new_id(), *levels, tally, (deal,))

    def _sit(self) -> Sitting:
        saved = self._saved
        others = Computers(self._thinker, PERSON, saved.partner_level, saved.level)
        return Sitting(saved.deals[-1], PERSON, others, self._on_move)

    def _on_move(self, deal: Deal) -> None:
        self._save(self._saved._replace(deals=(*self._saved.deals[:-1], deal)))

    def _save(self, saved: SavedMatch) -> None:
        """The save goes first. If the program dies before the count, resuming makes it."""
        self._saved = saved
        self._store.guinote.save(to_fields(saved))
        if saved.winner is not None:
            self._store.results.count(saved)
