"""The person's own cantes: a small rey and sota, grey until pressed and then in colour (G15)."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.logic.guinote.board import cante_points
from game.logic.guinote.cards import REY, SOTA, Card, Suit
from game.logic.guinote.moves import Move, Sing
from game.logic.guinote.view import View
from game.scenes.guinote import wording
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, rows
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.text import Face
from game.ui.widgets import CardPicture, Label, Panel, Widget

_ROOM_FOR_THE_VERB = 48


def own_cantes(
    stage: Stage, area: FRect, view: View, singable: list[Suit], sing: Callable[[Move], None]
) -> Iterator[Widget]:
    sung = [cante.suit for cante in view.board.cantes if cante.seat == view.seat]
    suits, trump = singable + sung, view.board.trump
    for box, suit in zip(rows(area, len(suits), 3) if suits else (), suits, strict=True):
        tip = wording.cante_name(stage, suit, trump).capitalize()
        words = str(cante_points(suit, trump))
        if suit in sung:
            yield Panel(box, theme.GLASS, key=f"sung:{suit}", tip=tip, focusable=False)
        else:
            action = partial(sing, Sing(suit))
            yield Panel(box, theme.PRIMARY, key=f"sing:{suit}", tip=tip, action=action)
            if box.height >= _ROOM_FOR_THE_VERB:
                words = stage.text("table.sing", points=words)
        inside = box.inflate(-8, -8).move(0, -1)
        if len(suits) == 1:
            caption = FRect(inside.x, inside.bottom - 24, inside.width, 24)
            cards = FRect(inside.topleft, (inside.width, inside.height - 25))
        else:
            cards = FRect(inside.topleft, (inside.width - 66, inside.height))
            caption = FRect(cards.right, box.y, 66, box.height)
        yield from _rey_and_sota(cards, suit, Look.PLAIN if suit in sung else Look.GREY)
        yield Label(caption, words, 15, theme.GOLD if suit in sung else theme.INK, Face.BOLD)


def _rey_and_sota(box: FRect, suit: Suit, look: Look) -> Iterator[Widget]:
    height = min(box.height, box.width / SPANISH_ASPECT / 1.5)
    width = height * SPANISH_ASPECT
    apart = min(width + 2, box.width - width) / 2
    for number, side in ((REY, -1), (SOTA, 1)):
        place = box_at((box.centerx + side * apart, box.centery), width, height)
        yield CardPicture(place, wording.picture_of(Card(number, suit)), look)
