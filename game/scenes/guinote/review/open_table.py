"""A position with every hand and the stock face up."""

from collections.abc import Callable, Iterator, Mapping

from pygame import FRect

from game.logic.guinote.board import Board, best_play, pair_of
from game.logic.guinote.cards import Card, sorted_hand
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Seat
from game.scenes.guinote import outcome, wording
from game.scenes.guinote.name_plate import name_plate
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import Point, box_at
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.text import Face
from game.ui.widgets import CardPicture, Icon, Label, Panel, Widget

_TRICK_CARD = 98
_HAND_CARD = 80
_STOCK_CARD = 58
_TRICK_PITCH = 140

Asks = Mapping[Card, Callable[[], None]]  # What a click on each card does.


def open_table(
    viewpoint: Viewpoint,
    box: FRect,
    deal: Deal,
    looks: Mapping[Card, Look],
    asks: Asks,
    single: bool,
) -> Iterator[Widget]:
    stage, viewer, board = viewpoint.stage, viewpoint.seat, deal.board
    pitch = _HAND_CARD * SPANISH_ASPECT + 4
    full = len(board.trick) == board.seats
    for seat, hand in enumerate(deal.hands):
        place = wording.place_of(board, seat, viewer)
        if place in ("top", "bottom"):
            across, x = 6, box.centerx - 2.5 * pitch + 16
            y = box.y + _HAND_CARD / 2 if place == "top" else box.bottom - _HAND_CARD / 2
            plate = box_at((x - pitch / 2 - 60, y - 14), 116, 27)
            sung = plate.move(0, 29)
        else:
            across, y = 3, box.centery - _HAND_CARD / 2 + 12
            x = box.x + pitch / 2 if place == "left" else box.right - 2.5 * pitch
            plate = FRect(0, y - _HAND_CARD / 2 - 31, 116, 27)
            plate.x = box.x if place == "left" else box.right - plate.width
            sung = plate.move(0, 2 * _HAND_CARD + 39)
        name = viewpoint.name(seat)
        side = wording.sides(viewer).index(pair_of(seat))
        yield from name_plate(plate, name, side, seat == board.turn and not full)
        yield from _cantes(sung, board, seat)
        for n, card in enumerate(sorted_hand(hand, board.trump)):
            centre = x + n % across * pitch, y + n // across * (_HAND_CARD + 4)
            yield _card(card, centre, _HAND_CARD, looks.get(card, Look.PLAIN), asks)
    middle = box.inflate(-6 * pitch, 0)
    yield from _trick(viewpoint, middle, board, asks)
    if asks and not board.trick and not board.over:
        yield Label(box_at(box.center, middle.width, 64), stage.text("review.ask"), 17, theme.MUTED)
    if board.over and not board.trick:
        words = (
            outcome.headline(viewpoint, None, "deal")
            if single
            else outcome.verdict(viewpoint, board)
        )
        title = box_at((box.centerx, box.centery - 30), 400, 44)
        yield Label(title, words, 30, theme.GOLD, Face.TITLE)
        note = FRect(title.x, title.bottom, title.width, 56)
        yield Label(note, (outcome.difference if single else outcome.reason)(viewpoint, board), 17)
    yield from _score(viewpoint, FRect(box.right - 196, box.y, 196, 58), deal)
    trump = FRect(box.x, box.y, 112, 58)
    yield Panel(trump, theme.GLASS)
    yield Icon(box_at((trump.x + 20, trump.centery), 30, 30), wording.emblem_of(board.trump))
    words = stage.text("table.trump", suit=stage.text(f"suit.{board.trump}"))
    yield Label(FRect(trump.x + 37, trump.y + 2, trump.width - 39, 54), words, 14, face=Face.BOLD)


def _trick(viewpoint: Viewpoint, box: FRect, board: Board, asks: Asks) -> Iterator[Widget]:
    """Side by side in the order of play, so that no card covers another."""
    pitch = min(_TRICK_PITCH, box.width / board.seats)
    for place, play in enumerate(board.trick):
        x = box.centerx + (place - (board.seats - 1) / 2) * pitch
        winning = play == best_play(board.trick, board.trump)
        roles = ["led"] * (place == 0) + ["winning"] * winning
        colour = theme.PAIRS[not viewpoint.ours(play.seat)]
        name = box_at((x, box.centery - _TRICK_CARD / 2 - 16), pitch, 27)
        yield Label(name, viewpoint.name(play.seat), 15, colour, Face.BOLD)
        look = Look.GLOWING if winning else Look.PLAIN
        yield _card(play.card, (x, box.centery), _TRICK_CARD, look, asks)
        if roles:
            words = viewpoint.text(f"review.{'_'.join(roles)}")
            yield Label(name.move(0, _TRICK_CARD + 32), words, 15, face=Face.BOLD)


def _cantes(box: FRect, board: Board, seat: Seat) -> Iterator[Widget]:
    """What the seat has sung so far, two to a row."""
    for place, cante in enumerate(each for each in board.cantes if each.seat == seat):
        line, column = divmod(place, 2)
        chip = FRect(box.x + 4 + 55 * column, box.y + 28 * line, 53, 27)
        yield Panel(chip, theme.PAPER)
        yield Icon(box_at((chip.x + 13, chip.centery), 20, 20), wording.emblem_of(cante.suit))
        points = FRect(chip.x + 23, chip.y, 29, chip.height)
        yield Label(points, str(cante.points), 16, theme.INK, Face.BOLD)


def stock_row(stage: Stage, box: FRect, deal: Deal) -> Iterator[Widget]:
    """In the order in which it will be drawn, with the pinta last."""
    board = deal.board
    cards = [*deal.stock, *([board.pinta] if board.pinta else [])]
    yield Panel(box, theme.GLASS)
    words = stage.text("review.stock" if cards else "table.arrastre")
    yield Label(
        FRect(box.x + 6, box.y, 74, box.height) if cards else box, words, 15, face=Face.BOLD
    )
    width = _STOCK_CARD * SPANISH_ASPECT
    pitch = min(width + 4, (box.width - 96 - width) / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        yield _card(
            card, (box.x + 86 + width / 2 + place * pitch, box.centery), _STOCK_CARD, Look.PLAIN, {}
        )


def _score(viewpoint: Viewpoint, box: FRect, deal: Deal) -> Iterator[Widget]:
    yield Panel(box, theme.GLASS)
    for side, name in enumerate(viewpoint.pair_names):
        row = FRect(box.x + 10, box.y + 2 + side * 27, box.width - 68, 27)
        yield Label(row, name, 16, theme.PAIRS[side], Face.BOLD, "left")
        points = str(deal.board.points[viewpoint.sides[side]])
        yield Label(FRect(row.right, row.y, 48, 27), points, 16, face=Face.BOLD, align="right")


def _card(card: Card, centre: Point, height: float, look: Look, asks: Asks) -> CardPicture:
    box = box_at(centre, height * SPANISH_ASPECT, height)
    key, ask = f"card:{card}" * (card in asks), asks.get(card)
    return CardPicture(
        box, wording.picture_of(card), look, key=key, focusable=False, once=True, action=ask
    )
