"""What lies on the cloth beside the cards: name plates, tokens, cantes and notes on the stock."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.logic.guinote.board import cante_points, pair_of
from game.logic.guinote.cards import REY, SOTA, Card, Suit
from game.logic.guinote.moves import Move, Seat, Sing
from game.logic.guinote.view import View
from game.scenes.guinote import wording
from game.scenes.guinote.name_plate import name_plate
from game.scenes.guinote.table.geometry import PILE_CARD, PLATE, Geometry
from game.scenes.guinote.table.layout import stock_rise
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.text import Face
from game.ui.widgets import CardPicture, Icon, Label, Panel, Widget

_TOKEN = theme.PAPER._replace(radius=11)


def seats(
    viewpoint: Viewpoint, geometry: Geometry, view: View, turn: Seat | None
) -> Iterator[Widget]:
    stage, board = viewpoint.stage, view.board
    for seat in range(board.seats):
        place = wording.place_of(board, seat, view.seat)
        box, name = geometry.plates[place], viewpoint.name(seat)
        yield from name_plate(box, name, pair_of(seat) != pair_of(view.seat), seat == turn)
        yield from _tokens(stage, geometry.tokens[place], view, seat)


def _tokens(stage: Stage, corner: tuple[float, float], view: View, seat: Seat) -> Iterator[Widget]:
    x, y = corner
    if seat == view.board.dealer:
        box = FRect(x, y, PLATE[0], 22)
        yield Panel(box, _TOKEN)
        yield Label(box.inflate(-10, 0), stage.text("table.dealer"), 13.5, theme.INK, Face.BOLD)
        y += 25
    sung = [cante for cante in view.board.cantes if cante.seat == seat != view.seat]
    for number, cante in enumerate(sung):
        box = FRect(x + number % 2 * 50, y + number // 2 * 27, 48, 25)
        tip = wording.cante_name(stage, cante.suit, view.board.trump)
        yield Panel(box, _TOKEN, key=f"sung:{cante.suit}", tip=tip, focusable=False)
        yield Icon(box_at((box.x + 14, box.centery), 20, 20), wording.emblem_of(cante.suit))
        yield Label(
            FRect(box.x + 24, box.y, 21, box.h), str(cante.points), 15, theme.INK, Face.BOLD
        )


def own_cantes(
    stage: Stage, area: FRect, view: View, singable: list[Suit], sing: Callable[[Move], None]
) -> Iterator[Widget]:
    """A small rey and sota for each: grey until it is sung, and then in colour (G15)."""
    sung = [cante.suit for cante in view.board.cantes if cante.seat == view.seat]
    suits = sung + singable
    across = 1 if len(suits) <= 2 else 2
    width, height = area.width / across, area.height / max(1 + (len(suits) > 1), 1.45)
    for number, suit in enumerate(suits):
        x, y = area.x + number % across * width, area.bottom - (number // across + 1) * height
        box = FRect(x, y, width - 3, height - 3)
        tip = wording.cante_name(stage, suit, view.board.trump)
        if suit in sung:
            yield Panel(box, theme.GLASS, key=f"sung:{suit}", tip=tip, focusable=False)
        else:
            yield Panel(
                box, theme.ATTENTION, key=f"sing:{suit}", tip=tip, action=partial(sing, Sing(suit))
            )
        yield from _rey_and_sota(box, suit, view.board.trump, suit in sung)


def _rey_and_sota(box: FRect, suit: Suit, trump: Suit, sung: bool) -> Iterator[Widget]:
    if box.width > box.height:
        figure = FRect(box.right - 30, box.y, 27, box.height)
        cards = FRect(box.x + 4, box.y + 5, box.width - 34, box.height - 10)
    else:
        figure = FRect(box.x, box.bottom - 19, box.width, 18)
        cards = FRect(box.x + 2, box.y + 4, box.width - 4, box.height - 23)
    height = min(cards.height, cards.width / SPANISH_ASPECT / 1.6)
    apart = min(height * SPANISH_ASPECT, cards.width - height * SPANISH_ASPECT - 2) / 2
    for number, side in ((REY, -1), (SOTA, 1)):
        place = box_at(
            (cards.centerx + side * apart, cards.centery), height * SPANISH_ASPECT, height
        )
        yield CardPicture(
            place, wording.picture_of(Card(number, suit)), Look.PLAIN if sung else Look.GREY
        )
    colour = theme.GOLD if sung else theme.CREAM
    yield Label(figure, str(cante_points(suit, trump)), 17, colour, Face.BOLD)


def stock(viewpoint: Viewpoint, geometry: Geometry, view: View) -> Iterator[Widget]:
    text, board, corner = viewpoint.text, view.board, geometry.stock_corner
    if board.arrastre:
        box = FRect(corner.centerx - 58, corner.y, 116, 92)
        yield Panel(box, theme.GLASS)
        yield Icon(box_at((box.centerx, box.y + 34), 52, 52), wording.emblem_of(board.trump))
        words = FRect(box.x + 4, box.bottom - 31, box.width - 8, 28)
        yield Label(words, text("table.arrastre"), 19, theme.GOLD, Face.TITLE)
        top = box.bottom + 3
    else:
        x, y = geometry.stock
        rise = board.face_down * stock_rise(board)
        badge = box_at((x - rise, y - rise), 38, 38)
        tip = text("table.stock")
        yield Panel(badge, theme.COUNTER, above=True, key="stock", tip=tip, focusable=False)
        yield Label(badge, str(board.stock_size), 19, face=Face.BOLD, above=True)
        top = y + geometry.stock_card / 2 + 3

    line = FRect(corner.x, top, corner.width, min(21, (corner.bottom - top) * 0.55))
    yield Label(line, text("table.trump", suit=text(f"suit.{board.trump}")), 16, face=Face.BOLD)
    takers = []
    if board.exchange:
        takers.append(("table.exchanged", board.exchange.seat, board.exchange.taken))
    if board.last_draw:
        takers.append(("table.drew_pinta", *board.last_draw))
    for number, (key, seat, card) in enumerate(takers):
        pitch = min(18, (corner.bottom - line.bottom) / len(takers))
        who = viewpoint.name(seat)
        note = text(
            key + ".you" * (seat == view.seat), who=who, card=text(f"the_number.{card.number}")
        )
        yield Label(FRect(corner.x, line.bottom + number * pitch, corner.width, pitch), note, 14)


def piles(
    viewpoint: Viewpoint, geometry: Geometry, look_back: Callable[[], None] | None
) -> Iterator[Widget]:
    names = viewpoint.pair_names
    for side, (x, y) in enumerate(geometry.piles):
        slot = box_at((x, y), PILE_CARD * SPANISH_ASPECT, PILE_CARD)
        finish = theme.SLOT._replace(radius=4)
        yield Panel(slot, finish, key=f"pile:{side}", focusable=False, action=look_back)
        caption = box_at((x, slot.bottom + 17), 104, 22)
        yield Label(caption, names[side], 15, theme.PAIRS[side], Face.BOLD)
