"""Las cuarenta: the rey and sota of trumps come up large."""

from pygame import FRect, Surface, Vector2

from game.logic.guinote.cards import REY, SOTA, Card, Suit
from game.scenes.guinote import wording
from game.ui.canvas import Canvas, Point, centred
from game.ui.card_drawing import SPANISH_ASPECT, Wanted
from game.ui.compositor import Item
from game.ui.flourish import Effect, Flourish
from game.ui.motion import ease_out

_RISING = 0.3
_LEAN = {REY: 6, SOTA: -6}


def height_within(room: FRect) -> float:
    """Of the tallest pair of cards that fits there, leaning as they do."""
    return min(room.height / 1.08, room.width / (2 * SPANISH_ASPECT + 0.12))


class Forty(Effect):
    """The cards come from the singer's side of the table. A `ribbon` is for our own pair."""

    def __init__(
        self, trump: Suit, start: Point, centre: Point, height: float, seconds: float
    ) -> None:
        super().__init__(seconds)
        self._names = {wording.picture_of(Card(n, trump)): lean for n, lean in _LEAN.items()}
        self._start, self._centre, self._height = start, centre, height
        self._pictures: dict[Wanted, Surface] = {}
        self._ready = False  # It does not set off until both cards have been drawn.
        self.ribbon: Flourish | None = None

    def prepare(self, canvas: Canvas) -> list[Wanted]:
        """Asks for the pictures, and keeps them: in the cache they would crowd out the rest."""
        height = canvas.pixels(self._height)
        pair = [Wanted(name, height, lean) for name, lean in self._names.items()]
        for wanted in pair:
            if wanted not in self._pictures and (picture := canvas.art.claim(wanted)):
                self._pictures[wanted] = picture
        self._ready = all(wanted in self._pictures for wanted in pair)
        return pair

    def advance(self, seconds: float) -> None:
        if not self._ready:
            return
        super().advance(seconds)
        if self.ribbon:
            self.ribbon.advance(seconds)

    def items(self, canvas: Canvas) -> list[Item]:
        pair = self.prepare(canvas)
        if not self._ready:
            if self.ribbon:
                self.ribbon.prepare(canvas)  # Meanwhile, as nothing is moving yet.
            return []
        x, y = Vector2(self._start).lerp(self._centre, ease_out(min(1, self.elapsed / _RISING)))
        apart, unit = self._height * SPANISH_ASPECT / 12, canvas.unit
        cards: list[Item] = [
            centred(self._pictures[card], (x - card.angle * apart) * unit, y * unit)
            for card in pair
        ]
        return cards + (self.ribbon.items(canvas) if self.ribbon else [])
