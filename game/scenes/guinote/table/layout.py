"""The pose of each of the forty cards, as a pure function of a view.

A card that the person can see is keyed by itself. Any other is keyed by where it lies.
"""

from collections.abc import Hashable, Iterator

from game.logic.guinote.board import Board, best_play, pair_of
from game.logic.guinote.cards import SEVEN, Card
from game.logic.guinote.events import CardPlayed, Drew, Event, Exchanged, TrickWon
from game.logic.guinote.view import View
from game.scenes.guinote.table.geometry import PILE_CARD, Geometry
from game.scenes.guinote.wording import place_of, sides
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.sprites import Pose

Placed = Iterator[tuple[Hashable, Pose]]

# Depths, from the cloth up.
_PINTA, _STOCK, _PILES, _RIVALS, _TRICK, HAND_DEPTH = 0, 1, 50, 100, 150, 200
_FAN_DEGREES = 3
# Cards thrown on a table never lie quite straight.
_TRICK_TILTS = {"bottom": -1, "right": -2, "top": 1, "left": 2}
_PILE_TILTS = (4, -5, 9, -2, -8, 6)


def table_poses(view: View, geometry: Geometry) -> Placed:
    """Every card but the person's hand."""
    yield from _stock(view.board, geometry)
    yield from _piles(view, geometry)
    yield from _other_hands(view, geometry)
    yield from _trick(view, geometry)


def hand_pose(place: int, count: int, geometry: Geometry) -> Pose:
    width = geometry.hand_card * SPANISH_ASPECT
    step = min(width * 0.9, (geometry.hand.width - width - 26) / 5)
    offset = place - (count - 1) / 2
    x, y = geometry.hand.center
    x, y = x + offset * step, y + offset * offset * min(step, 100) / 50 - 4
    return Pose(x, y, geometry.hand_card, -round(offset * _FAN_DEGREES), 1, HAND_DEPTH + place)


def pinta_pose(geometry: Geometry) -> Pose:
    """Crosswise, with its middle at the stock's edge, so that half of it is covered (G8)."""
    x, y = geometry.stock
    height = geometry.stock_card
    return Pose(x + height * SPANISH_ASPECT / 2, y, height, -90, 1, _PINTA)


def stock_rise(board: Board) -> float:
    """How far each card of the stock stands above the last: less, when there are more."""
    return 0.09 * board.seats


def undealt_pose(place: int, geometry: Geometry) -> Pose:
    """In the pack, before the deal. Place 0 is the bottom."""
    x, y = geometry.trick.center
    return _stacked(x, y, geometry.stock_card, place, 0.25)


def new_keys(event: Event, before: Board, after: View) -> dict[Hashable, Hashable]:
    """The keys that an event changes, so that each card moves on from where it was."""
    match event:
        case CardPlayed(seat, card) if seat != after.seat:
            return {("hand", seat, before.hand_sizes[seat] - 1): card}
        case TrickWon(trick):
            pair = pair_of(trick.winner)
            won = sum(pair_of(each.winner) == pair for each in before.tricks)
            return {card: ("won", pair, won, n) for n, (_, card) in enumerate(trick.plays)}
        case Drew(seat):
            source = ("stock", before.face_down - 1) if before.face_down else before.pinta
            mine = seat == after.seat
            return {source: after.hand[-1] if mine else ("hand", seat, before.hand_sizes[seat])}
        case Exchanged(exchange) if exchange.seat != after.seat:
            held = "hand", exchange.seat, before.hand_sizes[exchange.seat] - 1
            return {held: Card(SEVEN, before.trump), exchange.taken: held}
    return {}


def _stacked(x: float, y: float, height: float, place: int, rise: float) -> Pose:
    look = Look.STACKED if place else Look.PLAIN
    return Pose(x - place * rise, y - place * rise, height, 0, 0, _STOCK + place, look)


def _stock(board: Board, geometry: Geometry) -> Placed:
    if board.pinta:
        yield board.pinta, pinta_pose(geometry)
    rise = stock_rise(board)
    for place in range(board.face_down):
        yield ("stock", place), _stacked(*geometry.stock, geometry.stock_card, place, rise)


def _piles(view: View, geometry: Geometry) -> Placed:
    board = view.board
    for pair, pile in zip(sides(view.seat), geometry.piles, strict=True):
        x, y = pile.cards.center
        for won in range(sum(pair_of(trick.winner) == pair for trick in board.tricks)):
            tilt, rise = _PILE_TILTS[won % len(_PILE_TILTS)], won * board.seats * 0.12
            for n in range(board.seats):
                look = Look.STACKED if n else Look.PLAIN
                depth = _PILES + won * board.seats + n
                yield ("won", pair, won, n), Pose(x, y - rise, PILE_CARD, tilt, 0, depth, look)


def _other_hands(view: View, geometry: Geometry) -> Placed:
    for seat, count in enumerate(view.board.hand_sizes):
        if seat == view.seat:
            continue
        fan = geometry.chairs[place_of(view.board, seat, view.seat)].fan
        height = fan.height - 9
        for n in range(count):
            offset = n - (count - 1) / 2
            x, y = fan.centerx + offset * height / 5, fan.centery + offset * offset * 0.4 - 1.5
            yield ("hand", seat, n), Pose(x, y, height, -round(offset * 4), 0, _RIVALS + n)


def _trick(view: View, geometry: Geometry) -> Placed:
    board = view.board
    winning = best_play(board.trick, board.trump) if board.trick[1:] else None
    for order, play in enumerate(board.trick):
        place = place_of(board, play.seat, view.seat)
        look = Look.GLOWING if play == winning else Look.PLAIN
        x, y = geometry.played(place)
        depth = _TRICK + order
        yield (
            play.card,
            Pose(x, y, geometry.trick_card, _TRICK_TILTS[place], 1, depth, look),
        )
