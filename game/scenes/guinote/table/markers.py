"""What is written beside the cards: on the stock, the piles, the trick and a pupil's hand."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pygame import FRect, Vector2

from game.logic.guinote.board import Board, best_play
from game.logic.guinote.cards import SEVEN, WEAKEST_FIRST, Card, Suit
from game.logic.guinote.view import View
from game.play.messages import ONLOOKER
from game.scenes.guinote import wording
from game.scenes.guinote.table.geometry import Geometry
from game.scenes.guinote.table.layout import stock_rise
from game.scenes.guinote.viewpoint import Viewpoint
from game.ui import theme
from game.ui.canvas import Canvas, Point, box_at
from game.ui.card_drawing import SPANISH_ASPECT
from game.ui.sprites import Pose
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

_TAG = theme.COUNTER._replace(radius=10, edge=(*theme.CREAM, 255), edge_width=1)
_GOLD_TAG = theme.flat((*theme.GOLD, 255), 10)._replace(text=theme.INK, edge=(*theme.INK, 255))
_RED_TAG = theme.flat((*theme.RED, 255), 10)._replace(edge=(*theme.CREAM, 255))


def trump_in_words(viewpoint: Viewpoint, board: Board) -> str:
    return viewpoint.text("table.trump", suit=viewpoint.text(f"suit.{board.trump}"))


def stock(viewpoint: Viewpoint, geometry: Geometry, view: View) -> Iterator[Widget]:
    """Large cards leave less room for words, so then the trump is named on the tag."""
    text, board, corner = viewpoint.text, view.board, geometry.stock_corner
    canvas, notes = viewpoint.stage.canvas, list(_who_took_the_pinta(viewpoint, view))
    lines = [] if canvas.large else [(trump_in_words(viewpoint, board), 16.0, theme.CREAM)]
    if board.arrastre:
        side = min(56, corner.height - 112)
        emblem = box_at((corner.centerx, corner.y + side / 2), side, side)
        yield Icon(emblem, wording.emblem_of(board.trump))
        lines.insert(0, (text("table.arrastre"), 13.0 if corner.width < 170 else 19.0, theme.GOLD))
        top = emblem.bottom + 2
    else:
        x, y = geometry.stock
        rise = board.face_down * stock_rise(board)
        badge, tip = box_at((x - rise, y - rise), 40, 40), ". ".join([text("table.stock"), *notes])
        yield Panel(badge, theme.COUNTER, above=True, key="stock", tip=tip, focusable=False)
        yield Label(badge, str(board.stock_size), 19, face=Face.BOLD, above=True)
        top = y + geometry.stock_card / 2 + 5
    for words, size, colour in (*lines, *((note, 13.0, theme.CREAM) for note in notes)):
        height = canvas.text_height(words, corner.width, size, Face.BOLD) + 1
        if top + height <= corner.bottom + 2:
            yield Label(FRect(corner.x, top, corner.width, height), words, size, colour, Face.BOLD)
        top += height


def _who_took_the_pinta(viewpoint: Viewpoint, view: View) -> Iterator[str]:
    board, text = view.board, viewpoint.text
    takers = [("table.exchanged", *board.exchange[:2])] if board.exchange else []
    takers += [("table.drew_pinta", *board.last_draw)] if board.last_draw else []
    for key, seat, card in takers:
        who, what = viewpoint.name(seat), text(f"the_number.{card.number}")
        yield text(key + ".you" * (seat == view.seat), who=who, card=what)


def piles(
    viewpoint: Viewpoint, geometry: Geometry, board: Board, look_back: Callable[[bool], None] | None
) -> Iterator[Widget]:
    """«Última baza» lies under the pile that took it. One's own pile can be leafed through."""
    text = viewpoint.text
    last, own = (look_back and partial(look_back, whole) for whole in (False, True))
    for side, pile in enumerate(geometry.piles):
        won = [viewpoint.ours(trick.winner) != side for trick in board.tricks if look_back]
        leafs = any(won) and not side
        yield Panel(
            pile.cards,
            theme.SLOT._replace(radius=4),
            key=f"pile:{side}",
            tip=text("tricks.ours") if leafs else "",
            focusable=leafs,
            action=own if leafs else last if any(won[-1:]) else None,
        )
        name = viewpoint.pair_names[side].replace(" · ", "\n", viewpoint.seat == ONLOOKER)
        yield Label(pile.name, name, 15, theme.PAIRS[side], Face.BOLD)
        if any(won[-1:]):
            yield Button(
                pile.last_trick, text("last_trick"), size=13, key="last_trick", action=last
            )


def trick_tags(viewpoint: Viewpoint, geometry: Geometry, board: Board) -> Iterator[Widget]:
    """Who led, and who is winning."""
    winning = best_play(board.trick, board.trump) if board.trick[1:] else None
    for order, play in enumerate(board.trick):
        if roles := ["led"] * (not order) + ["wins"] * (play == winning):
            x, y = geometry.played(viewpoint.place(play.seat))
            foot, words = (
                (x, y + geometry.trick_card / 2 - 1),
                viewpoint.text(f"trick.{'_'.join(roles)}"),
            )
            finish = _GOLD_TAG if play == winning else _TAG
            yield from _tag(viewpoint.stage.canvas, foot, words, finish)


def card_marks(viewpoint: Viewpoint, poses: Mapping[Card, Pose], trump: Suit) -> Iterator[Widget]:
    """What each card of a pupil's hand is worth, and which are trumps."""
    canvas = viewpoint.stage.canvas
    for card, pose in poses.items():
        # On its left, which the next card does not cover.
        offset = Vector2(-pose.height * SPANISH_ASPECT / 2 + 34, pose.height * 0.3)
        x, y = Vector2(pose.x, pose.y) + offset.rotate(-pose.angle)
        yield from _tag(canvas, (x, y), viewpoint.text("mark.worth", points=card.points), _TAG)
        if card.suit == trump:
            above = x, y - 21 * canvas.text_scale
            yield from _tag(canvas, above, viewpoint.text("mark.trump"), _GOLD_TAG)


def warning_marks(
    viewpoint: Viewpoint, poses: Mapping[Card, Pose], doubted: Card, better: Card
) -> Iterator[Widget]:
    """In words, as the colours of two rims would be too little for some eyes."""
    for card, key, finish in (doubted, "doubted", _RED_TAG), (better, "better", _GOLD_TAG):
        if pose := poses.get(card):
            x, y = Vector2(pose.x, pose.y) + Vector2(-4, -pose.height * 0.2).rotate(-pose.angle)
            yield from _tag(viewpoint.stage.canvas, (x, y), viewpoint.text(f"mark.{key}"), finish)


def card_order(viewpoint: Viewpoint, box: FRect) -> Iterator[Widget]:
    """Strongest first. A figure has its number too, as that is all that its corner says."""
    text = viewpoint.text
    names = (
        f"{text(f'number.{number}').capitalize()} ({number})" if number > SEVEN else str(number)
        for number in reversed(WEAKEST_FIRST[:-1])
    )
    words = " › ".join([text("number.1").capitalize(), *names])
    width = viewpoint.stage.canvas.text_width(words, 13, Face.BOLD) + 24
    slip = box_at(box.center, min(box.width, width), box.height)
    yield Panel(slip, theme.PAPER, key="order", tip=text("mark.order"), focusable=False, above=True)
    yield Label(slip, words, 13, theme.INK, Face.BOLD, above=True)


def _tag(canvas: Canvas, centre: Point, words: str, finish: theme.Finish) -> Iterator[Widget]:
    box = box_at(centre, canvas.text_width(words, 13, Face.BOLD) + 14, 19 * canvas.text_scale)
    yield Panel(box, finish, above=True)
    yield Label(box, words, 13, finish.text, Face.BOLD, above=True)
