"""Las cuarenta: the rey and sota of trumps come up large."""

from pygame import Vector2

from game.logic.guinote.cards import REY, SOTA, Card, Suit
from game.scenes.guinote import wording
from game.ui.canvas import Canvas, Point
from game.ui.card_drawing import SPANISH_ASPECT, Look, Wanted
from game.ui.compositor import Item
from game.ui.flourish import Effect
from game.ui.motion import ease_out

_RISING = 0.3
_LEAN = {REY: 6, SOTA: -6}


class Forty(Effect):
    """The cards come from the singer's side of the table. A `ribbon` is for our own pair."""

    def __init__(
        self, trump: Suit, start: Point, centre: Point, height: float, seconds: float
    ) -> None:
        super().__init__(seconds)
        self._names = {wording.picture_of(Card(n, trump)): lean for n, lean in _LEAN.items()}
        self._start, self._centre, self._height = start, centre, height
        self.ribbon: Effect | None = None

    def prepare(self, canvas: Canvas) -> None:
        """Asks for the pictures, which take a moment to draw."""
        for name, lean in self._names.items():
            canvas.art.get(Wanted(name, canvas.pixels(self._height), lean))

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.ribbon:
            self.ribbon.advance(seconds)

    def items(self, canvas: Canvas) -> list[Item]:
        x, y = Vector2(self._start).lerp(self._centre, ease_out(min(1, self.elapsed / _RISING)))
        apart = self._height * SPANISH_ASPECT / 12
        cards = [
            canvas.card(name, (x - lean * apart, y), self._height, lean, Look.PLAIN)
            for name, lean in self._names.items()
        ]
        return cards + (self.ribbon.items(canvas) if self.ribbon else [])
