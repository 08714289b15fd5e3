"""What a copy has in place of the menu while another plays on the data folder."""

from collections.abc import Iterable

from game.scenes.kit.overlay import Dialog, Option
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.widgets import Widget

_TO_READ = 6.0


class SecondCopy(Scene):
    """It lies under any record that was opened. Once uncovered, it ends the program."""

    def __init__(self, stage: Stage, *, explains: bool) -> None:
        super().__init__(stage)
        self._explains = explains

    def build(self) -> Iterable[Widget]:
        return ()

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        if self._explains:
            self.stage.stack.push(AlreadyOpen(self.stage))
        else:
            self.stage.routes.quit()


class AlreadyOpen(Dialog):
    def __init__(self, stage: Stage) -> None:
        text, leave = stage.text, Option("ok", stage.routes.quit, theme.PRIMARY)
        super().__init__(stage, text("other_copy.title"), text("other_copy.body"), [leave])
        self._left = _TO_READ

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._left -= seconds
        if self._left <= 0:
            self.stage.routes.quit()
