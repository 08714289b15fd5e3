"""Every trick pays: its points fly to the slate, and the pair's bar fills."""

from pygame import Vector2

from game.logic.guinote.board import Board, pair_of
from game.logic.guinote.moves import Seat
from game.logic.guinote.view import View
from game.scenes.guinote import wording
from game.scenes.guinote.table.geometry import Geometry
from game.scenes.guinote.table.scoreboard import gauge_box
from game.scenes.kit.scene import Scene
from game.ui import theme
from game.ui.canvas import Point, box_at
from game.ui.compositor import Item
from game.ui.flourish import Effect, Slide
from game.ui.motion import ease_in_out
from game.ui.text import Face
from game.ui.widgets import Label, Panel

_FLIGHT = 0.65
_UNSEEN = 0.025  # The token is drawn a frame after the beat that sends it, which is costly enough.
_TICKS, _BETWEEN_TICKS = 4, 0.06


class FlyingPoints:
    """`points` has the viewer's pair first, and lags until what was won has landed."""

    def __init__(self, scene: Scene, view: View, from_memory: bool) -> None:
        self._scene, self._from_memory = scene, from_memory
        self.points = self._owed = _seen(view)
        self._flight: Effect | None = None
        self._ticks_left = 0
        self._tick_in = 0.0
        self._rise: int | None = None  # None for the rivals' points, which get no music.

    @property
    def busy(self) -> bool:
        return self.points != self._owed

    def settle(self, view: View | None = None) -> None:
        self.points = self._owed = _seen(view) if view else self._owed
        self._flight = None

    def pay(self, view: View, seat: Seat, source: Point, geometry: Geometry) -> None:
        self.settle()
        self._owed, side = _seen(view), int(pair_of(seat) != pair_of(view.seat))
        gain, seconds = self._owed[side] - self.points[side], self._scene.motion(_FLIGHT)
        if self._from_memory or not (gain and seconds and self._scene.stage.settings.show_score):
            self.settle()
            return
        self._ticks_left, self._tick_in = _TICKS, 0
        self._rise = None if side else _tricks_in_a_row(view.board) - 1
        token = box_at(source, 44 + 18 * self._scene.stage.canvas.text_scale, 40)
        widgets = (
            Panel(token, theme.COUNTER._replace(edge=(*theme.PAIRS[side], 255))),
            Label(token, f"+{gain}", 24, theme.PAIRS[side], Face.BOLD),
        )
        travel = Vector2(gauge_box(geometry.scoreboard, side).center) - source
        self._flight = Slide(widgets, (0, 0), (travel.x, travel.y), seconds, ease_in_out)

    def update(self, seconds: float) -> None:
        if self._flight:
            self._flight.advance(seconds)
            self._flight = None if self._flight.over else self._flight
        elif self.busy:
            self._tick_in -= seconds
            if self._tick_in <= 0:
                self._tick()

    def items(self) -> list[Item]:
        flight = self._flight
        return flight.items(self._scene.stage.canvas) if flight and flight.elapsed > _UNSEEN else []

    def _tick(self) -> None:
        sounds, left = self._scene.stage.sounds, self._ticks_left
        if left == _TICKS and self._rise is None:
            sounds.play("bean")
        elif left == _TICKS and self._rise is not None:
            sounds.play("pay", rise=self._rise)
        owing = zip(self.points, self._owed, strict=True)
        self.points = [now + (owed - now) // left for now, owed in owing]
        self._ticks_left, self._tick_in = left - 1, _BETWEEN_TICKS
        self._scene.refresh()


def _seen(view: View) -> list[int]:
    return [view.board.shown_points[pair] for pair in wording.sides(view.seat)]


def _tricks_in_a_row(board: Board) -> int:
    pairs = [pair_of(trick.winner) for trick in reversed(board.tricks)]
    return next((count for count, pair in enumerate(pairs) if pair != pairs[0]), len(pairs))
