"""A link as a code for a phone's camera."""

from dataclasses import dataclass

import segno
from pygame import Surface

from game.ui import theme
from game.ui.canvas import Canvas, centred
from game.ui.compositor import Item
from game.ui.widgets import State, Widget

_QUIET_ZONE = 4


@dataclass(repr=False)
class QrCode(Widget):
    link: str

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        rect = canvas.rect(self.box)
        picture = canvas.cached((self.link, rect.size), lambda: _drawn(self.link, min(rect.size)))
        return [centred(picture, *rect.center)]


def _drawn(link: str, side: int) -> Surface:
    """Every module has the same whole number of pixels, or a camera would have to guess."""
    matrix = segno.make_qr(link, error="m").matrix
    module = max(1, side // (len(matrix) + 2 * _QUIET_ZONE))
    margin = (side - module * len(matrix)) // 2
    picture = Surface((side, side))
    picture.fill(theme.WHITE)
    for y, row in enumerate(matrix):
        for x, dark in enumerate(row):
            if dark:
                picture.fill(
                    theme.BLACK, (margin + x * module, margin + y * module, module, module)
                )
    return picture
