"""What the person's play counts toward: the rating, the graph and the feats (P14-P17)."""

from collections.abc import Iterable, Sequence
from random import Random

from game.basics.worker import Job, Stop
from game.controllers.background_bots import BackgroundBots
from game.logic.bots.levels import Level
from game.logic.bots.regulars import rating_of
from game.logic.guinote.deal import Deal
from game.logic.prizes import feats
from game.storage.folder import now
from game.storage.matches import COACHED, SavedMatch
from game.storage.prizes import Judged, Mark, Prizes, Rated, id_of_deck

_MOST_WAITING = 4  # Deals still to be judged. Whoever never pauses must not pile them up.


class Scorer:
    """For a person in seat 0, with computer players in the others."""

    def __init__(self, prizes: Prizes, bots: BackgroundBots) -> None:
        self._prizes, self._bots = prizes, bots
        self._counted: dict[str, Deal] = {}  # The deals that belong on the graph.
        self._costs: dict[str, float] = {}  # Filled in by the thinking thread.
        self._job: Job[None] | None = None

    def deal_ended(self, match: SavedMatch) -> None:
        """Counts what the deal has settled. Help voids a win, and never a loss (P17)."""
        if match.kind == COACHED or match.terms.rules or match.terms.people != {0}:
            return
        others, won = [each.bot for each in match.terms.occupants[1:]], match.winner == 0
        if match.winner is not None and not (won and match.aided):
            self._prizes.rated.add(Rated(match.id, now(), won, others))
            self._prizes.forget_old_play()
        if match.aided:
            return
        found = feats.feats_of_partida(match.deals)
        if won:
            latest = list(self._prizes.rated)[-feats.WINS_IN_A_ROW :]
            if sum(each.won for each in latest) == feats.WINS_IN_A_ROW:
                found.append("five_in_a_row")
            if max(map(rating_of, others[::2])) >= rating_of(Level.EXPERT):
                found.append("beat_the_best")
        self.award(found)
        if match.winner is not None:
            self.count_deals(match.deals)

    def award(self, names: Iterable[str]) -> None:
        for name in names:
            self._prizes.feats.add(Mark(name, now(), announced=False))

    def count_deals(self, deals: Sequence[Deal]) -> None:
        """They were played with no help, and go on the graph once they have been judged."""
        waiting = self._counted | self._unjudged(deals)
        self._counted = dict(list(waiting.items())[-_MOST_WAITING:])
        self._record()

    def judge(self, deals: Sequence[Deal]) -> None:
        """The game is idle after these deals. Their costs are kept back until they count."""
        if self._job and self._job.done:
            job, self._job = self._job, None
            job.result()
        self._record()
        waiting = self._unjudged([*deals, *self._counted.values()])
        waiting = {name: deal for name, deal in waiting.items() if name not in self._costs}
        if waiting and not self._job:
            from game.logic.coach.review import chance_given_away

            engine, costs = self._bots.engine, self._costs

            def work(_rng: Random, stop: Stop) -> None:
                for name, deal in waiting.items():
                    if (cost := chance_given_away(engine, deal, 0, stop)) is not None:
                        costs[name] = cost

            self._job = self._bots.run(work)

    def rest(self) -> None:
        """Play goes on, and needs the thinking thread."""
        if self._job:
            self._job.cancel()
            self._job = None
            self._record()

    def _unjudged(self, deals: Sequence[Deal]) -> dict[str, Deal]:
        whole = {id_of_deck(d.deck): d for d in deals if d.board.over and not d.board.rules}
        return {name: deal for name, deal in whole.items() if name not in self._prizes.judged}

    def _record(self) -> None:
        for name in [name for name in self._counted if name in self._costs]:
            del self._counted[name]
            self._prizes.judged.add(Judged(name, now(), round(self._costs.pop(name), 4)))
