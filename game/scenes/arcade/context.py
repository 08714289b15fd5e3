"""What every screen of the run is handed."""

from collections.abc import Callable
from typing import NamedTuple

from game.controllers.arcade import Arcade
from game.controllers.background_bots import BackgroundBots
from game.scenes.kit.stage import Stage


class ArcadeContext(NamedTuple):
    stage: Stage
    bots: BackgroundBots
    arcade: Arcade
    go_on: Callable[[], None]  # Puts up the screen for wherever the run now stands.
