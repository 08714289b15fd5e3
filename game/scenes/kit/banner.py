"""A ribbon of good news. It takes the place of a line that can be spared, and hides no other."""

from game.scenes.kit.scene import Scene
from game.ui.canvas import box_at
from game.ui.flourish import Flourish
from game.ui.placement import room_taken
from game.ui.widgets import Label


class SpareLine(Label):
    """A heading or a remark that a ribbon may cover for a while."""


def announce(scene: Scene, words: str, seconds: float, stars: int) -> None:
    """For a scene that has a `SpareLine`, as every page, sheet and ending does."""
    line = next(widget for widget in scene.form.widgets if isinstance(widget, SpareLine))
    still, size = scene.stage.settings.reduced_motion, min(line.size + 4, 26)
    ribbon = Flourish(words, line.box.center, size, seconds, stars, still)
    canvas = scene.stage.canvas
    width = max(ribbon.box(canvas).width, room_taken(canvas, line).width + 24)
    ribbon.room = box_at(line.box.center, min(width, line.box.width), line.box.height)
    scene.flourish = ribbon
