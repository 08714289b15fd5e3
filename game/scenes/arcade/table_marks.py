"""What the run puts on the guiñote table: its slate, its multiplier, and each card's price."""

from collections.abc import Iterator, Mapping

from pygame import FRect, Vector2

from game.logic.arcade.preview import amulets_for_leading, pay_for_following
from game.logic.arcade.run import LIVES, SLOTS, Run
from game.logic.arcade.scoring import Meter, starting_multiplier
from game.logic.arcade.twists import NO_TWIST
from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Play
from game.logic.guinote.view import View
from game.scenes.arcade import wording
from game.scenes.guinote.table.geometry import Geometry
from game.scenes.guinote.table.markers import trump_in_words
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import Point, box_at
from game.ui.card_drawing import SPANISH_ASPECT
from game.ui.props import Beans, Gauge
from game.ui.sprites import Pose
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget

COLD = theme.COUNTER._replace(edge=(*theme.CREAM, 255))
HOT = theme.RIBBON._replace(radius=99, thread=None, edge=(*theme.GOLD, 255), edge_width=3)
PAYS = theme.flat((*theme.GOLD, 255), 12)._replace(text=theme.INK, edge=(*theme.INK, 255))
_LOSES = COLD._replace(radius=12, edge_width=1)
_SLOT, _ROOMY_SLOT, _MEDAL = 48, 60, 88
_FIRST_RULES, _TRICKS_A_RULE = ("arcade.rule.goal", "arcade.rule.streak", "arcade.rule"), 3
_MARK = theme.PAPER._replace(radius=8, edge=(*theme.INK, 255), edge_width=1.5)  # Unlike an oro.


def slate_heading(stage: Stage, slate: FRect, title: str, lives: int) -> Iterator[Widget]:
    yield Panel(slate, theme.SHEET._replace(frame=7))
    row = FRect(slate.x + 16, slate.y + 10, slate.width - 32, slate.height * 0.25)
    yield Label(FRect(row.topleft, (row.w - 90, row.h)), title, 17, face=Face.BOLD, align="left")
    tip = stage.text("arcade.lives", count=lives)
    beans = FRect(row.right - 87, row.y, 87, row.height)
    yield Beans(beans, lives, LIVES, key="lives", tip=tip, focusable=False)


def total_box(slate: FRect) -> FRect:
    return FRect(slate.x + 16, slate.y + slate.h * 0.32, slate.w * 0.48, slate.h * 0.42)


def table_slate(stage: Stage, slate: FRect, run: Run, total: int) -> Iterator[Widget]:
    text, target, box = stage.text, run.target, total_box(slate)
    yield from slate_heading(stage, slate, wording.table_name(text, run.table), run.lives)
    colour = theme.GOOD if total >= target else theme.GOLD
    yield Label(box, wording.figure(text, total), 34, colour, Face.BOLD, "left", fills=True)
    goal = FRect(box.right, box.y, slate.right - 16 - box.right, box.height)
    marks = (target,) if total < target else (target, 2 * target)
    key = ("arcade.target", "arcade.target.double", "arcade.doubled")[min(2, total // target)]
    words = text(key, target=wording.figure(text, marks[-1]))
    yield Label(goal, words, 18, face=Face.BOLD, align="right", fills=True)
    yield Gauge(FRect(box.x, slate.bottom - 28, slate.width - 32, 15), total, marks)


def rule_tag(
    viewpoint: Viewpoint, room: FRect, run: Run, view: View, total: int
) -> Iterator[Widget]:
    """The host's twist, or a rule to learn, or what is left to play for."""
    stage, twisted = viewpoint.stage, run.meter.twist is not NO_TWIST
    key = _rule_to_tell(run, view, total)
    words = wording.twist_line(stage.text, run.rival) if twisted else stage.text(key)
    if stage.canvas.large:
        words += "\n" + trump_in_words(viewpoint, view.board)
    size = 12 if stage.canvas.large else 15
    height = stage.canvas.text_height(words, room.width - 12, size, Face.BOLD) + 6
    box = FRect(room.topleft, (room.width, min(height, room.height)))
    yield Panel(box, theme.PAPER)
    yield Label(box.inflate(-12, 0), words, size, theme.RED if twisted else theme.INK, Face.BOLD)


def _rule_to_tell(run: Run, view: View, total: int) -> str:
    """The first table tells its three rules in turn, since no page does."""
    if total // run.target == 1:
        return "arcade.rule.double"
    if run.table == 0 and total < run.target:
        turn = len(view.board.tricks) // _TRICKS_A_RULE
        return _FIRST_RULES[turn % len(_FIRST_RULES)]
    return "arcade.rule"


def medal_box(geometry: Geometry) -> FRect:
    """In the left-hand seat, which is empty in mano a mano."""
    seat = geometry.chairs["left"].plate
    return box_at((seat.centerx, geometry.scoreboard.bottom + 14 + _MEDAL / 2), _MEDAL, _MEDAL)


def medal(box: FRect, multiplier: int, hot: bool) -> Iterator[Widget]:
    finish = HOT if hot else COLD
    yield Panel(box, finish)
    words = f"{wording.TIMES}{multiplier}"
    yield Label(box.inflate(-12, -12), words, 42, finish.text, Face.BOLD, fills=True)


def multiplier_mark(stage: Stage, geometry: Geometry, meter: Meter) -> Iterator[Widget]:
    box, tip = medal_box(geometry), stage.text("arcade.streak.tip")
    hot = meter.multiplier > starting_multiplier(meter.held, meter.twist)
    yield from medal(box, meter.multiplier, hot)
    name = box_at((box.centerx, box.bottom + 17), _MEDAL, 26)
    yield Panel(name, theme.NAME_PATCH)
    yield Label(name, stage.text("arcade.streak"), 16, face=Face.BOLD)
    yield Widget(box, key="streak", tip=tip, focusable=False)


def slot_boxes(geometry: Geometry, large: bool) -> list[FRect]:
    """In the right-hand seat, two abreast."""
    side = _ROOMY_SLOT if geometry.area.width > 960 and not large else _SLOT
    pitch = side + 3
    x, top = geometry.area.right - pitch + 1, geometry.scoreboard.bottom + 8
    across = [(slot % 2 - 0.5) * (slot < SLOTS - 1) for slot in range(SLOTS)]
    centres = ((x + dx * pitch, top + (slot // 2 + 0.5) * pitch) for slot, dx in enumerate(across))
    return [box_at(centre, side, side) for centre in centres]


def card_prices(
    stage: Stage, meter: Meter, view: View, hand: Mapping[Card, Pose]
) -> Iterator[Widget]:
    """Before following, what each card would pay. Before leading, the amulets that favour it."""
    board = view.board
    favoured = {} if board.trick or not hand else amulets_for_leading(meter, view.hand, board.trump)
    for card, pose in hand.items():
        # On its left, which the next card does not cover.
        offset = Vector2(-pose.height * SPANISH_ASPECT / 2 + 40, -pose.height * 0.14)
        x, y = Vector2(pose.x, pose.y) + offset.rotate(-pose.angle)
        if board.trick and not view.refusal(Play(card)):
            payment = pay_for_following(meter, board, card)
            words = wording.signed(stage.text, payment.paid)
            if payment.won or payment.paid:
                yield from price_tag(stage, (x, y), words, PAYS if payment.won else _LOSES)
            guards = [] if payment.won else [meter.held[part.slot].name for part in payment.parts]
            yield from _small_amulets((x, y + 38), guards)
        else:
            yield from _small_amulets((x, y), favoured.get(card, []))


def price_tag(stage: Stage, centre: Point, words: str, finish: theme.Finish) -> Iterator[Widget]:
    canvas = stage.canvas
    width = max(34, canvas.text_width(words, 18, Face.BOLD) + 12)
    box = box_at(centre, width, 27 * canvas.text_scale)
    yield Panel(box, finish, above=True)
    yield Label(box, words, 18, finish.text, Face.BOLD, above=True)


def _small_amulets(centre: Point, names: list[str]) -> Iterator[Widget]:
    for place, name in enumerate(names[:3]):
        box = box_at((centre[0], centre[1] + 37 * place), 36, 36)
        yield Panel(box, _MARK, above=True)
        yield Icon(box.inflate(-6, -6), wording.picture_of(name), above=True)
