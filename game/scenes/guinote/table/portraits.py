"""The people at the table: their faces, and what they are saying. It follows only public events."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pygame import FRect

from game.logic.guinote.board import Board
from game.logic.guinote.events import Event
from game.logic.guinote.moves import Seat
from game.logic.guinote.view import View
from game.logic.talk.faces import Mood
from game.logic.talk.table_talk import Reaction, Remark, Stake, TableTalk
from game.play.messages import State
from game.play.terms import Occupant
from game.scenes.guinote import wording
from game.scenes.guinote.name_plate import name_plate
from game.scenes.guinote.table.geometry import Geometry
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.scene import Scene
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.props import bubble
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Portrait, Widget

_SPEECH = 16
_READING_SECONDS = 1.6, 0.055  # To notice a remark, and for each of its letters.
_TO_PLAY = theme.flat((*theme.GOLD, 255), 99)
_CHIP = theme.PAPER._replace(radius=11)


class _Saying(NamedTuple):
    remark: Remark
    seconds_left: float


class Portraits:
    def __init__(self, scene: Scene, occupants: tuple[Occupant, ...], lots: Random) -> None:
        self._scene = scene
        self._talk = TableTalk([each.face if each.bot else "" for each in occupants], lots)
        self.moods = (Mood.CALM,) * len(occupants)
        self._sayings: dict[Seat, _Saying] = {}

    @property
    def speakers(self) -> set[Seat]:
        return set(self._sayings)

    def greet(self) -> None:
        self._talk.chatty = self._scene.stage.settings.talk
        self._react(self._talk.greeting())

    def start_deal(self) -> None:
        self.moods = (Mood.CALM,) * len(self.moods)
        self._sayings.clear()

    def end_deal(self, state: State) -> None:
        """Nothing is said of vueltas that will not be played, or of a result that is hidden."""
        nothing_follows = state.terms.single_deal and state.winner is None
        if nothing_follows or not self._scene.stage.settings.show_score:
            return
        stake = Stake.of(state.tally_now, state.match_over)
        self._react(self._talk.after_deal(state.winner, stake))

    def witness(self, event: Event, board: Board) -> None:
        self._talk.chatty = self._scene.stage.settings.talk
        self._react(self._talk.after(event, board))

    def say(self, remark: Remark) -> None:
        notice, a_letter = _READING_SECONDS
        seconds = notice + a_letter * len(remark.words(self._scene.stage.text))
        self._sayings[remark.seat] = _Saying(remark, seconds)
        self._scene.refresh()

    def hush(self) -> None:
        self._sayings.clear()

    def update(self, seconds: float) -> None:
        for seat, (remark, left) in list(self._sayings.items()):
            self._sayings[seat] = _Saying(remark, left - seconds)
            if left <= seconds:
                del self._sayings[seat]
                self._scene.refresh()

    def seats(
        self, viewpoint: Viewpoint, geometry: Geometry, view: View, turn: Seat | None
    ) -> Iterator[Widget]:
        for seat, mood in enumerate(self.moods):
            chair = geometry.chairs[viewpoint.place(seat)]
            if seat == turn:
                yield Panel(chair.portrait.inflate(4, 4), _TO_PLAY)
                mood = mood if seat in self._sayings else Mood.THINKING
            yield Portrait(chair.portrait, viewpoint.portrait(seat, mood))
            side = not viewpoint.ours(seat)
            yield from name_plate(chair.plate, viewpoint.name(seat), side, seat == turn)
            if seat == view.board.dealer:
                yield from _dealers_chip(viewpoint, chair.portrait)
            if seat != view.seat:
                yield from _cantes(viewpoint, chair.fan, view.board, seat)

    def bubbles(self, viewpoint: Viewpoint, geometry: Geometry) -> Iterator[Widget]:
        """Each lies on the speaker's own side of the table, clear of the trick."""
        canvas, area = viewpoint.stage.canvas, geometry.area
        for seat, (remark, _) in self._sayings.items():
            place = viewpoint.place(seat)
            chair, words = geometry.chairs[place], remark.words(viewpoint.stage.text)
            widest = min(250, geometry.trick.left - area.x - 4)
            width = min(widest, canvas.text_width(words, _SPEECH, Face.BOLD) + 26)
            height = canvas.text_height(words, width - 18, _SPEECH, Face.BOLD) + 16
            box = box_at(chair.portrait.center, width, height)
            if place == "top":
                box.left = chair.portrait.right + 10
                if chair.plate.left > chair.portrait.right:  # Under the name, or else right on it.
                    box.top = chair.plate.bottom + 2
                    if box.bottom > geometry.played("right")[1] - geometry.trick_card / 2:
                        box.top = chair.plate.top
            elif place == "bottom":
                box.bottom = min(chair.portrait.top, geometry.cantes.top) - 10
            else:
                box.top = chair.plate.bottom + 10
            yield from bubble(box.clamp(area), words, chair.portrait.center, _SPEECH)

    def _react(self, reaction: Reaction) -> None:
        self.moods = reaction.moods
        for remark in filter(
            None, (reaction.aside, reaction.call)
        ):  # A call must not be cut short.
            self.say(remark)


def _dealers_chip(viewpoint: Viewpoint, portrait: FRect) -> Iterator[Widget]:
    chip = box_at((portrait.x + 7, portrait.y + 11), 24, 24)
    yield Panel(chip, _CHIP, key="dealer", tip=viewpoint.text("table.dealer"), focusable=False)
    yield Icon(chip.inflate(-6, -6), "icons/dealer", theme.INK)


def _cantes(viewpoint: Viewpoint, fan: FRect, board: Board, seat: Seat) -> Iterator[Widget]:
    """On the cards that the seat holds. With more than two, there is room only for the suits."""
    sung = [cante for cante in board.cantes if cante.seat == seat]
    row = box_at((fan.centerx, fan.bottom - 13), min(fan.width, 52 * len(sung)), 25)
    for box, cante in zip(columns(row, len(sung), 1) if sung else (), sung, strict=True):
        tip = wording.cante_name(viewpoint.stage, cante.suit, board.trump)
        yield Panel(box, _CHIP, above=True, key=f"sung:{cante.suit}", tip=tip, focusable=False)
        emblem = box_at((box.x + 12, box.centery), 19, 19)
        yield Icon(emblem, wording.emblem_of(cante.suit), above=True)
        if len(sung) <= 2:
            figure = FRect(box.x + 21, box.y, box.width - 23, box.height)
            yield Label(figure, str(cante.points), 15, theme.INK, Face.BOLD, above=True)
