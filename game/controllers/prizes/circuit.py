"""The person's tournament: their own ties, the other tables, and the prize (P1-P5)."""

from random import Random

from game.basics.worker import Job, Stop
from game.controllers.background_bots import BackgroundBots
from game.controllers.match import Match, new_match
from game.controllers.match_terms import player, regular
from game.logic.guinote.board import Pair
from game.logic.guinote.match import Tally
from game.logic.prizes.bot_deals import SeatedBots, whole_partida
from game.logic.prizes.bracket import Bracket, drawn_sheet
from game.logic.prizes.circuit import BY_NAME, Tournament
from game.play.terms import Shuffled, Terms
from game.storage.folder import new_id, now
from game.storage.matches import CIRCUIT, SavedMatch
from game.storage.prizes import Mark
from game.storage.store import Store
from game.storage.tournaments import SavedTournament


def prize_to_give(store: Store) -> Tournament | None:
    """One that has been won and not yet shown, in this run or an earlier."""
    return next(filter(None, map(BY_NAME.get, store.prizes.tournaments.news)), None)


class Circuit:
    """Takes up the saved tournament, if there is one. `shuffler` is for the decks alone (G5)."""

    def __init__(self, store: Store, bots: BackgroundBots, shuffler: Random) -> None:
        self._store, self._bots, self._shuffler = store, bots, shuffler
        self._job: Job[Pair] | None = None
        # An earlier release may have left several, and one that is under way comes first.
        self.saved = max(
            reversed(list(store.tournaments)),
            key=lambda each: each.sheet.own_tie is not None,
            default=None,
        )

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
        match = self.saved and self.saved.match
        return bool(self.at_table and match and match.winner is None)

    def enter(self, tournament: Tournament, partner: str) -> None:
        """A partida of another tournament that was being played is lost."""
        self.rest()
        with self._store.database.transaction():
            if self.at_table:
                left = self.sit_down()
                left.abandon()
                left.leave()
            self.save(SavedTournament(new_id(), drawn_sheet(tournament, partner, self._bots.lots)))

    def sit_down(self) -> Match:
        """The person's next tie, from where it was left. Raises ValueError if none is ready."""
        tie = self.sheet.own_tie if self.sheet else None
        if self.saved is None or tie is None:
            raise ValueError("the person is in no tie")
        sheet, decks = self.saved.sheet, Shuffled(self._shuffler)
        match = self.saved.match if self.at_table else None
        if match is None:
            occupants = player(self._store.settings.values), *map(regular, sheet.seats(tie)[1:])
            match = new_match(
                Terms(occupants, coto_length=sheet.length(tie), cotos=1), decks, CIRCUIT
            )
            tally = Tally(sheet.length(tie), sheet.scores[tie])
            match = match._replace(progress=match.progress._replace(tally=tally))
        match = match._replace(tournament=sheet.tournament.name, round=sheet.rounds_after(tie))

        def keep(later: SavedMatch) -> None:
            assert self.saved
            scored = self.saved.sheet.scored(tie, later.progress.tally_now.partidas)
            self.save(SavedTournament(self.saved.id, scored, tie, later))

        return Match(self._store, self._bots, decks, match, keep)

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
        assert self.saved
        self.save(self.saved._replace(sheet=sheet.after_partida(tie, job.result())))
        return True

    def rest(self) -> None:
        """Frees the thinking thread. The partida that it was playing is dealt again later."""
        if self._job:
            self._job.cancel()
        self._job = None

    def save(self, saved: SavedTournament) -> None:
        """The last trick of a final and its prize are stored together."""
        with self._store.database.transaction():
            self._store.tournaments.replace((self.saved or saved).id, saved)
            self.saved = saved
            if saved.sheet.won:
                prize = Mark(saved.sheet.tournament.name, now(), announced=False)
                self._store.prizes.tournaments.add(prize)
