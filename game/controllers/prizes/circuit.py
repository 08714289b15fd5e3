"""The person's tournament: their own ties, the other tables, and the prize (P1-P5)."""

from random import Random

from game.basics.worker import Job, Stop
from game.controllers import match
from game.controllers.background_bots import BackgroundBots
from game.controllers.match import Match
from game.controllers.match_terms import player, regular
from game.logic.guinote.board import Pair
from game.logic.guinote.match import Tally
from game.logic.prizes.bot_deals import SeatedBots, whole_partida
from game.logic.prizes.bracket import Bracket, drawn_sheet
from game.logic.prizes.circuit import Tournament
from game.play.progress import opening
from game.play.terms import Shuffled, Terms
from game.storage import guinote_save
from game.storage.circuit_save import CIRCUIT, SavedCircuit, from_fields, to_fields
from game.storage.folder import new_id
from game.storage.guinote_save import SavedMatch
from game.storage.kinds import Document, Fields
from game.storage.prizes import Mark, now
from game.storage.store import Store


class Circuit:
    """Takes up the saved tournament, if there is one. `shuffler` is for the decks alone (G5)."""

    def __init__(self, store: Store, bots: BackgroundBots, shuffler: Random) -> None:
        self._store, self._bots, self._shuffler = store, bots, shuffler
        self.slot = store.slot(CIRCUIT)
        self.saved: SavedCircuit | None = None
        self.new_prize = False  # It has just been given, and the player has not been shown it.
        self._job: Job[Pair] | None = None
        self._resume()
        while self.sheet and self.sheet.own_tie is None and len(self.slot.saves()) > 1:
            self.slot.clear()  # Which takes up a tournament that another copy has left.
            self._resume()

    @property
    def sheet(self) -> Bracket | None:
        return self.saved and self.saved.sheet

    @property
    def at_table(self) -> bool:
        """Whether the person's next tie has begun."""
        saved = self.saved
        return bool(saved and saved.match and saved.tie == saved.sheet.own_tie)

    @property
    def in_partida(self) -> bool:
        """Whether leaving now would lose a partida."""
        document = _TieSlot(self).document
        if not (self.at_table and document):
            return False
        return guinote_save.from_document(document, self._store.settings.values)[0].winner is None

    def enter(self, tournament: Tournament, partner: str) -> None:
        """A partida of another tournament that was being played is lost."""
        self.rest()
        if self.at_table:
            left = self.sit_down()
            left.abandon()
            left.leave()
        self.new_prize = False
        self.save(SavedCircuit(new_id(), drawn_sheet(tournament, partner, self._bots.lots)))

    def sit_down(self) -> Match:
        """The person's next tie, from where it was left. Raises ValueError if none is ready."""
        tie = self.sheet.own_tie if self.sheet else None
        if self.saved is None or tie is None:
            raise ValueError("the person is in no tie")
        sheet = self.saved.sheet
        occupants = player(self._store.settings.values), *map(regular, sheet.seats(tie)[1:])
        terms = Terms(occupants, coto_length=sheet.length(tie), cotos=1)
        decks = Shuffled(self._shuffler)
        if not self.at_table:
            # The score is the sheet's, which outlives a match that damage has lost.
            start = opening(terms, decks)._replace(
                tally=Tally(sheet.length(tie), sheet.scores[tie])
            )
            first = SavedMatch(new_id(), terms, start, 0, new_id(), match.CIRCUIT)
            self.saved = self.saved._replace(tie=tie, match=guinote_save.to_fields(first))

        def decided(saved: SavedMatch) -> None:
            self._score(tie, saved.progress.tally_now.partidas)

        return Match(self._store, self._bots, decks, terms, match.CIRCUIT, decided, _TieSlot(self))

    def play_other_tables(self) -> bool:
        """Sets a partida going, or takes in one that has ended. Whether the sheet has changed."""
        sheet = self.sheet
        tie = sheet.other_table if sheet else None
        if sheet is None or tie is None:
            return False
        if self._job is None:
            engine, bot_names, shuffler = self._bots.engine, sheet.seats(tie), self._shuffler

            def play(rng: Random, stop: Stop) -> Pair:
                deals = whole_partida(SeatedBots(engine, bot_names, stop), shuffler, rng)
                return int(deals[-1].board.winner == 1)

            self._job = self._bots.run(play)
        if not self._job.done:
            return False
        job, self._job = self._job, None
        self._score(tie, sheet.after_partida(tie, job.result()).scores[tie])
        return True

    def rest(self) -> None:
        """Frees the thinking thread. The partida that it was playing is dealt again later."""
        if self._job:
            self._job.cancel()
        self._job = None

    def save(self, saved: SavedCircuit) -> None:
        """The save goes first. If the program dies before the prize is given, resuming gives it."""
        self.saved = saved
        self.slot.save(to_fields(saved))
        self._give_prize()

    def _score(self, tie: int, score: tuple[int, int]) -> None:
        if self.saved and self.saved.sheet.scores[tie] != score:
            self.save(self.saved._replace(sheet=self.saved.sheet.scored(tie, score)))

    def _give_prize(self) -> None:
        if (sheet := self.sheet) and sheet.won:
            self.new_prize |= self._store.prizes.tournaments.add(Mark(sheet.tournament.name, now()))

    def _resume(self) -> None:
        self.slot.fill_if_empty()
        document = self.slot.document
        self.saved, whole = from_fields(document.fields) if document else (None, True)
        if document and (document.damaged or not whole):
            self.slot.set_aside()
            if self.saved:
                self.save(self.saved)
            else:
                self.slot.clear()
        self._give_prize()


class _TieSlot:
    """Lets a match keep itself inside the tournament's file, so that the two never disagree."""

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit

    @property
    def document(self) -> Document | None:
        saved = self._circuit.saved
        return Document(saved.match) if saved and saved.match else None

    def save(self, fields: Fields | None) -> None:
        if saved := self._circuit.saved:
            self._circuit.save(saved._replace(match=fields))

    def set_aside(self) -> None:
        self._circuit.slot.set_aside()

    def clear(self) -> None:
        self.save(None)
