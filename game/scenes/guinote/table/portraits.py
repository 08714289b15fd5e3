"""The people at the table: their faces, and what they are saying. It follows only public events."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from pygame import FRect

from game.basics.worker import Job
from game.controllers.background_bots import BackgroundBots
from game.logic.guinote.board import Board
from game.logic.guinote.events import CardPlayed, Event
from game.logic.guinote.moves import Seat
from game.logic.guinote.view import View
from game.logic.talk.acquaintance import Acquaintances, Memory
from game.logic.talk.faces import Mood
from game.logic.talk.occasions import taking_sides
from game.logic.talk.table_talk import Reaction, Remark, Stake, TableTalk
from game.play.messages import Said, State
from game.scenes.guinote import wording
from game.scenes.guinote.name_plate import name_plate
from game.scenes.guinote.table.geometry import Geometry
from game.scenes.guinote.table.mode import Mode
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.scene import Scene
from game.storage.acquaintances import acquaintances_later
from game.storage.folder import now
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Portrait, Widget

_READING_SECONDS = 1.6, 0.055  # To notice a remark, and for each of its letters.
_TO_REMEMBER = 1.0  # Seconds. If the disk takes longer, the greeting is a plain one.
_TO_REPLY = 1.0
_TO_PLAY = theme.flat((*theme.GOLD, 255), 99)
_AWAY = theme.flat((*theme.INK, 170), 99)
_CHIP = theme.PAPER._replace(radius=11)


class _Saying(NamedTuple):
    remark: Remark
    seconds_left: float


class Portraits:
    def __init__(self, scene: Scene, state: State, bots: BackgroundBots, mode: Mode) -> None:
        self._scene, self._seat, occupants = scene, state.view.seat, state.terms.occupants
        self._talk = TableTalk(state.terms.regulars, bots.lots, heard=bots.heard)
        self._mode = mode
        self._just_met = bots.heard.meet(state.terms.regulars)
        self.moods = (Mood.CALM,) * len(occupants)
        self._sayings: dict[Seat, _Saying] = {}
        self._greeting_within: float | None = None
        self._reply: _Saying | None = None  # With the seconds until it is said.
        self._remembering: Job[Acquaintances] | None = None
        # A deal that stands alone leaves no result, so there they would be strangers for ever.
        if self._seat in state.terms.people and not state.terms.single_deal:
            self._remembering = acquaintances_later(scene.stage.store.database)

    @property
    def busy(self) -> bool:
        return bool(self._sayings or self._reply) or self._greeting_within is not None

    @property
    def speakers(self) -> set[Seat]:
        return set(self._sayings)

    @property
    def remarks(self) -> list[Remark]:
        """In the order in which they were made."""
        return [saying.remark for saying in self._sayings.values()]

    def greet(self) -> None:
        if self._just_met:
            self._greeting_within = _TO_REMEMBER
            self.update(0)

    def hear(self, said: Said) -> None:
        self.say(Remark(said.seat, f"phrase.{said.phrase}"))
        self._talk.chatty = self._scene.stage.settings.talk
        if not self._reply and (reply := self._talk.reply(said.phrase)):
            self._reply = _Saying(reply, _TO_REPLY)

    def start_deal(self) -> None:
        self.moods = (Mood.CALM,) * len(self.moods)
        self._sayings.clear()

    def end_deal(self, state: State) -> None:
        """Nothing is said of a result that is hidden, or of a deal that is part of no partida."""
        hidden = state.view.board.calling or not self._scene.stage.settings.show_score
        if state.terms.single_deal or hidden or self._mode.from_memory:
            return
        stake = Stake.of(state.tally_now, state.match_over)
        self._react(self._talk.after_deal(state.winner, stake))

    def witness(self, event: Event, board: Board) -> None:
        saying = self._sayings.get(event.seat) if isinstance(event, CardPlayed) else None
        if saying and saying.remark.names_own_card:  # It would seem to be about the new one.
            del self._sayings[saying.remark.seat]
        winner = self._mode.winner(board) if self._mode.winner and board.over else None
        # A regular's own words for the últimas gloat, and they may have lost the table.
        self._talk.chatty = self._scene.stage.settings.talk and winner is None
        self._react(self._talk.after(event, board))
        if winner is not None:
            self.moods = taking_sides(board.seats, winner)

    def say(self, remark: Remark) -> None:
        notice, a_letter = _READING_SECONDS
        seconds = notice + a_letter * len(remark.words(self._scene.stage.text))
        self._sayings.pop(remark.seat, None)
        self._sayings[remark.seat] = _Saying(remark, seconds)
        self._scene.refresh()

    def hush(self) -> None:
        self._reply = None
        self._sayings.clear()

    def update(self, seconds: float) -> None:
        self._greet_when_ready(seconds)
        if reply := self._reply:
            self._reply = reply._replace(seconds_left=reply.seconds_left - seconds)
            if reply.seconds_left <= seconds:
                self._reply = None
                self.say(reply.remark)
        for seat, (remark, left) in list(self._sayings.items()):
            self._sayings[seat] = _Saying(remark, left - seconds)
            if left <= seconds:
                del self._sayings[seat]
                self._scene.refresh()

    def seats(
        self,
        viewpoint: Viewpoint,
        geometry: Geometry,
        view: View,
        turn: Seat | None,
        away: frozenset[Seat],
    ) -> Iterator[Widget]:
        for seat, mood in enumerate(self.moods):
            chair = geometry.chairs[viewpoint.place(seat)]
            if seat == turn:
                yield Panel(chair.portrait.inflate(4, 4), _TO_PLAY)
                mood = mood if seat in self._sayings else Mood.THINKING
            yield Portrait(chair.portrait, viewpoint.portrait(seat, mood))
            if seat in away:
                yield from _absent(viewpoint, chair.portrait, seat)
            side = not viewpoint.ours(seat)
            yield from name_plate(chair.plate, viewpoint.name(seat), side, seat == turn)
            if seat == view.board.dealer:
                yield from _dealers_chip(viewpoint, chair.portrait)
            if seat != view.seat:
                yield from _cantes(viewpoint, chair.fan, view.board, seat)

    def _greet_when_ready(self, seconds: float) -> None:
        if (job := self._remembering) and job.done:
            self._remembering = None
            with suppress(OSError):
                self._talk.remember(Memory(self._seat, job.result(), now()))
        if self._greeting_within is None:
            return
        self._greeting_within -= seconds
        if not self._remembering or self._greeting_within <= 0:
            self._greeting_within = None
            self._talk.chatty = self._scene.stage.settings.talk
            self._react(self._talk.greeting())

    def _react(self, reaction: Reaction) -> None:
        self.moods = reaction.moods
        # The call comes last, so that the aside takes neither its speaker nor its place.
        for remark in filter(None, (reaction.aside, reaction.call)):
            self.say(remark)


def _absent(viewpoint: Viewpoint, portrait: FRect, seat: Seat) -> Iterator[Widget]:
    tip = viewpoint.text("table.away", names=viewpoint.name(seat), count=1)
    yield Panel(portrait, _AWAY, key=f"away:{seat}", tip=tip, focusable=False)
    yield Icon(portrait.scale_by(0.6), "icons/offline", theme.CREAM)


def _dealers_chip(viewpoint: Viewpoint, portrait: FRect) -> Iterator[Widget]:
    chip = box_at((portrait.x + 7, portrait.y + 11), 24, 24)
    yield Panel(chip, _CHIP, key="dealer", tip=viewpoint.text("table.dealer"), focusable=False)
    yield Icon(chip.inflate(-6, -6), "icons/dealer", theme.INK)


def _cantes(viewpoint: Viewpoint, fan: FRect, board: Board, seat: Seat) -> Iterator[Widget]:
    """On the cards that the seat holds. With several, there may be room only for the suits."""
    sung = [cante for cante in board.cantes if cante.seat == seat]
    row = box_at((fan.centerx, fan.bottom - 13), min(fan.width, 52 * len(sung)), 25)
    for box, cante in zip(columns(row, len(sung), 1) if sung else (), sung, strict=True):
        tip = wording.cante_name(viewpoint.stage, cante.suit, board.trump).capitalize()
        yield Panel(box, _CHIP, above=True, key=f"sung:{cante.suit}", tip=tip, focusable=False)
        emblem = box_at((box.x + 12, box.centery), 19, 19)
        yield Icon(emblem, wording.emblem_of(cante.suit), above=True)
        if box.width >= 48:
            figure = FRect(box.x + 21, box.y, box.width - 23, box.height)
            yield Label(figure, str(cante.points), 15, theme.INK, Face.BOLD, above=True)
