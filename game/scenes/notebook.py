"""The menu's one door to all that is written down about the player."""

from collections.abc import Callable

from game.scenes.history import HistoryTab
from game.scenes.kit.pane import Pane, PanePage
from game.scenes.kit.stage import Stage
from game.scenes.prizes.context import PrizesContext
from game.scenes.prizes.feats import Feats
from game.scenes.prizes.level_tab import LevelTab
from game.scenes.regulars_tab import RegularsTab
from game.scenes.statistics import LuckTab, ResultsTab
from game.scenes.streak_tables import StreakTables


class NotebookPage(PanePage):
    """`context` loads the computer players, so it is asked for only by the tabs that need it."""

    name = "notebook"

    def __init__(self, stage: Stage, context: Callable[[], PrizesContext], tab: str) -> None:
        super().__init__(stage)
        self._panes: dict[str, Callable[[], Pane]] = {
            "results": lambda: ResultsTab(stage),
            "history": lambda: HistoryTab(stage),
            "regulars": lambda: RegularsTab(stage),
            "standing": lambda: LevelTab(context()),
            "feats": lambda: Feats(context()),
            "luck": lambda: LuckTab(stage),
            "streaks": lambda: StreakTables(stage),
        }
        self.tabs = tuple(self._panes)
        self.open_tab(tab)

    def pane_for(self, tab: str) -> Pane:
        return self._panes[tab]()
