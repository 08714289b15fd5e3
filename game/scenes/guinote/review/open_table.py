"""A position with every hand and the stock face up."""

from collections.abc import Iterator, Mapping

from pygame import FRect

from game.logic.guinote.board import best_play, pair_of
from game.logic.guinote.cards import Card, sorted_hand
from game.logic.guinote.deal import Deal
from game.scenes.guinote import outcome, wording
from game.scenes.guinote.name_plate import name_plate
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import Point, box_at
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.text import Face
from game.ui.widgets import CardPicture, Icon, Label, Panel, Widget

_TRICK_CARD = 100
_HAND_CARD = 80
_STOCK_CARD = 58
_TRICK_PLACES = {"bottom": (0, 30), "right": (70, 0), "top": (0, -30), "left": (-70, 0)}


def open_table(
    viewpoint: Viewpoint, box: FRect, deal: Deal, looks: Mapping[Card, Look]
) -> Iterator[Widget]:
    stage, viewer, board = viewpoint.stage, viewpoint.seat, deal.board
    pitch = _HAND_CARD * SPANISH_ASPECT + 4
    full = len(board.trick) == board.seats
    for seat, hand in enumerate(deal.hands):
        place = wording.place_of(board, seat, viewer)
        if place in ("top", "bottom"):
            across, x = 6, box.centerx - 2.5 * pitch
            y = box.y + _HAND_CARD / 2 if place == "top" else box.bottom - _HAND_CARD / 2
            plate = box_at((x - pitch / 2 - 58, y), 104, 26)
        else:
            across, y = 3, box.centery - _HAND_CARD / 2 + 12
            x = box.x + pitch / 2 if place == "left" else box.right - 2.5 * pitch
            plate = box_at((x + pitch, y - _HAND_CARD / 2 - 18), 104, 26)
        name = viewpoint.name(seat)
        side = wording.sides(viewer).index(pair_of(seat))
        yield from name_plate(plate, name, side, seat == board.turn and not full)
        for n, card in enumerate(sorted_hand(hand, board.trump)):
            centre = x + n % across * pitch, y + n // across * (_HAND_CARD + 4)
            yield _card(card, centre, _HAND_CARD, looks.get(card, Look.PLAIN))
    for play in board.trick:
        dx, dy = _TRICK_PLACES[wording.place_of(board, play.seat, viewer)]
        if board.seats == 2:  # With no cards at the sides, the two need not overlap.
            dx = dy + dy // 5
        look = Look.GLOWING if full and play == best_play(board.trick, board.trump) else Look.PLAIN
        yield _card(play.card, (box.centerx + dx, box.centery + dy), _TRICK_CARD, look)
    if board.over and not board.trick:
        words = outcome.verdict(viewpoint, board)
        title = box_at((box.centerx, box.centery - 30), 400, 44)
        yield Label(title, words, 30, theme.GOLD, Face.TITLE)
        note = FRect(title.x, title.bottom, title.width, 56)
        yield Label(note, outcome.reason(viewpoint, board), 17)
    yield from _score(viewpoint, FRect(box.right - 196, box.y, 196, 54), deal)
    trump = FRect(box.x, box.y, 104, 54)
    yield Panel(trump, theme.GLASS)
    yield Icon(box_at((trump.x + 20, trump.centery), 30, 30), wording.emblem_of(board.trump))
    words = stage.text("table.trump", suit=stage.text(f"suit.{board.trump}"))
    yield Label(FRect(trump.x + 37, trump.y + 4, 63, 46), words, 14, face=Face.BOLD)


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
            card, (box.x + 86 + width / 2 + place * pitch, box.centery), _STOCK_CARD, Look.PLAIN
        )


def _score(viewpoint: Viewpoint, box: FRect, deal: Deal) -> Iterator[Widget]:
    yield Panel(box, theme.GLASS)
    for side, name in enumerate(viewpoint.pair_names):
        row = FRect(box.x + 10, box.y + 3 + side * 24, box.width - 68, 24)
        yield Label(row, name, 16, theme.PAIRS[side], Face.BOLD, "left")
        points = str(deal.board.points[viewpoint.sides[side]])
        yield Label(FRect(row.right, row.y, 48, 24), points, 19, face=Face.BOLD, align="right")


def _card(card: Card, centre: Point, height: float, look: Look) -> CardPicture:
    box = box_at(centre, height * SPANISH_ASPECT, height)
    return CardPicture(box, wording.picture_of(card), look)
