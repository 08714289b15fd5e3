"""The menu's one door to all that is written down about the player."""

from collections.abc import Callable

from game.scenes.history import HistoryTab
from game.scenes.kit.pane import Pane, PanePage
from game.scenes.kit.stage import Stage
from game.scenes.prizes.context import PrizesContext
from game.scenes.prizes.feats import Feats
from game.scenes.regulars_tab import RegularsTab
from game.scenes.statistics import LuckTab, ResultsTab
from game.scenes.streak_tables import StreakTables
from game.storage.stored_play import exercises_wait


class NotebookPage(PanePage):
    """`context` and `level` load the computer players, so each waits until its tab is opened."""

    name = "notebook"

    def __init__(
        self,
        stage: Stage,
        context: Callable[[], PrizesContext],
        level: Callable[[], Pane],
        tab: str,
    ) -> None:
        super().__init__(stage)
        self._panes: dict[str, Callable[[], Pane]] = {
            "results": lambda: ResultsTab(stage),
            "history": lambda: HistoryTab(stage),
            "regulars": lambda: RegularsTab(stage),
            "level": level,
            "feats": lambda: Feats(context()),
            "luck": lambda: LuckTab(stage),
            "streaks": lambda: StreakTables(stage),
        }
        self.tabs = tuple(self._panes)
        self.open_tab(tab or ("level" if exercises_wait(stage.store.database) else "results"))

    def pane_for(self, tab: str) -> Pane:
        return self._panes[tab]()
