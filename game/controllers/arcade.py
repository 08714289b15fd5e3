"""The person's run: each step is taken by the rules, and saved before it is shown (V18)."""

from random import Random

from game.controllers.local_table import LocalTable, single_deal
from game.controllers.match_terms import player, regular
from game.logic.arcade import run as steps
from game.logic.arcade.night import NIGHTS
from game.logic.arcade.run import Run
from game.logic.draw.round import Action
from game.play.host import Computers
from game.play.progress import Progress
from game.storage.store import Store


class Arcade:
    def __init__(self, store: Store, computers: Computers, shuffler: Random, lots: Random) -> None:
        self._store, self._computers = store, computers
        self._shuffler, self._lots = shuffler, lots
        self.kept = store.arcade
        self.saved = self.kept.resume()

    @property
    def run(self) -> Run:
        assert self.saved is not None
        return self.saved.run

    @property
    def nights_open(self) -> int:
        """A win opens the next (V16)."""
        return min(len(NIGHTS), max(self.kept.nights_won(), default=-1) + 2)

    def start(self, night: int) -> None:
        self.saved = self.kept.begin(steps.new_run(night, self._shuffler, self._lots))

    def sit_down(self, rival: str) -> None:
        self._save(steps.sit_down(self.run, rival))

    def table(self) -> LocalTable:
        settings = self._store.settings
        occupants = player(settings.values), regular(self.run.rival)
        return single_deal(self.run.deal, occupants, self._computers, settings, self.keep)

    def keep(self, progress: Progress) -> None:
        """The host calls it with each move, before any seat hears of it."""
        self._save(steps.with_deal(self.run, progress.deal, self._shuffler))

    def take(self, name: str | None, instead_of: str | None = None) -> None:
        self._save(steps.take(self.run, name, instead_of))

    def guess(self, action: Action) -> None:
        self._save(steps.guess(self.run, action))

    def play_on(self) -> None:
        self._save(steps.play_on(self.run))

    def retire(self) -> None:
        self._save(steps.retire(self.run))

    def sign(self, initials: str) -> None:
        assert self.saved is not None
        self.kept.sign(self.saved.id, initials)

    def put_away(self) -> None:
        """The end of the run has been seen. Its score stays."""
        self.kept.clear()
        self.saved = None

    def _save(self, run: Run) -> None:
        assert self.saved is not None
        self.saved = self.saved._replace(run=run)
        self.kept.save(self.saved)
