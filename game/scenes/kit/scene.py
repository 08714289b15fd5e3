"""The base of every screen and overlay."""

from game.scenes.kit.scene_base import SceneBase
from game.scenes.kit.stage import Stage
from game.ui.canvas import Point
from game.ui.compositor import Item
from game.ui.flourish import Flourish
from game.ui.jolt import Jolt


class Scene(SceneBase):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.canvas)
        self.stage = stage

    def back(self) -> None:
        self.stage.stack.close(self)

    def celebrate(self, text: str, centre: Point, size: float, seconds: float, stars: int) -> None:
        still = self.stage.settings.reduced_motion
        self.flourish = Flourish(text, centre, size, seconds, stars, still)

    def thump(self, centre: Point, strength: float) -> None:
        """Something lands there with a `strength` from 0 to 1."""
        self.stage.sounds.play("thump")
        if not self.stage.settings.reduced_motion:
            self.sprites.jolt = Jolt(centre, strength)

    def motion(self, seconds: float) -> float:
        """How long a card takes over a movement, at the player's chosen speed."""
        settings = self.stage.settings
        return 0 if settings.reduced_motion else seconds / settings.speed

    def items(self) -> list[Item]:
        canvas = self.stage.canvas
        under, over = self.form.layers(canvas, self.stage.frame_budget if self.rationed else None)
        flourish = self.flourish.items(canvas) if self.flourish else []
        ground = canvas.cloth(self.place) if self.opaque else canvas.shade()
        return [ground, *under, *self.cards(), *over, *flourish]
