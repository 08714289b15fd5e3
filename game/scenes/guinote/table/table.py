"""The guiñote table: one scene, made of parts, that is handed a link and a mode.

It asks and waits. It never times or commits a move, and expects no answer within a call.
"""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import Surface

from game.controllers.background_bots import BackgroundBots
from game.controllers.seat_client import SeatClient
from game.logic.guinote.cards import SEVEN, Card
from game.logic.guinote.deal import Deal
from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Play, Swap
from game.logic.guinote.view import View
from game.play.link import Link
from game.play.messages import Refused, Said, Signal, State
from game.scenes.guinote import wording
from game.scenes.guinote.table.advice import Advice
from game.scenes.guinote.table.animator import Animator
from game.scenes.guinote.table.dialogue import Dialogue
from game.scenes.guinote.table.flying_points import FlyingPoints
from game.scenes.guinote.table.hand import HeldHand
from game.scenes.guinote.table.hand_input import HandInput
from game.scenes.guinote.table.mode import Mode, TableHandle
from game.scenes.guinote.table.overlays import Pause, Phrases, Tricks
from game.scenes.guinote.table.portraits import Portraits
from game.scenes.guinote.table.table_widgets import TableWidgets
from game.scenes.kit.page import Tool, fullscreen_tool, toolbar
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui.canvas import Point
from game.ui.card_drawing import Look, Wanted
from game.ui.compositor import Item
from game.ui.form import ACTIVATE
from game.ui.widgets import Widget

_LAST_WORD = 1.8
_ROOM_FOR_FIVE_TOOLS = 880


class Table(Scene):
    rationed = True

    def __init__(self, stage: Stage, bots: BackgroundBots, link: Link, mode: Mode) -> None:
        super().__init__(stage)
        self.mode, self.place = mode, mode.place
        self.client = SeatClient(link)
        self.hand = HeldHand()
        taught = mode.teaching is not None
        view = self.client.view
        self.portraits = Portraits(self, self.client.state, bots, mode)
        self.scorekeeper = mode.scorekeeper(self, view) if mode.scorekeeper else None
        self.flying_points = self.scorekeeper or FlyingPoints(self, view, mode.from_memory)
        self.animator = Animator(
            self, view, self.hand, self.portraits, self.flying_points, self._looks, taught
        )
        self._advice = Advice(bots)
        self.dialogue = Dialogue(self, self.client, mode, self.hand, self.animator, self._advice)
        self._input = HandInput(self, self.hand, self.animator, self.dialogue)
        self._table_widgets = TableWidgets(
            mode, self.hand, self.animator, self.dialogue, self.portraits
        )
        self._at = self.client.state.at  # How far the animator has been told.
        self._just_ended = False
        self._ending: Scene | None = None
        self._counting = False  # From when the ending comes up until it rests, or is closed.
        self._idled = False  # Whether the mode has been told that the ending is at rest.
        self.hand.take_up(mode.hand_order)
        self.animator.lay_out(view, deal_it=not self._at.moves)
        if not self._at.moves:
            self.timeline.add(self.portraits.greet)  # After the dealing, which would move it.

    @property
    def shown(self) -> View:
        return self.animator.shown

    @property
    def tally(self) -> Tally | None:
        """With the viewer's pair first. It gives nothing away before the screen has."""
        state = self.client.state
        counted = self.dialogue.at_rest and not self._just_ended and not self._tantos_hidden
        tally = state.tally_now if counted else state.tally
        return None if state.terms.single_deal else tally.seen_from(self.shown.seat)

    @property
    def busy(self) -> bool:
        """In company it rests while others think, and the link wakes it."""
        dialogue, client = self.dialogue, self.client
        if (
            self.animator.disarranged
            or dialogue.busy
            or self.flying_points.busy
            or self.portraits.busy
        ):
            return True
        if dialogue.explaining:
            return self.sprites.unsettled
        waiting = client.waits_for_person or not (client.state.alone or self._ending_due)
        return super().busy or not (dialogue.at_rest and waiting)

    @property
    def working(self) -> bool:
        return self.stage.stack.top is self._ending and not self._idled

    @property
    def held(self) -> bool:
        return self.dialogue.explaining or super().held

    @property
    def home(self) -> str:
        if not (self.dialogue.at_rest or self.dialogue.explaining):
            return f"card:{self.hand.order[0]}" if self.hand.order else ""
        if options := self.dialogue.prompt().options:
            return options[0].key
        playable = [card for card in self.hand.order if not self.shown.refusal(Play(card))]
        return next((f"card:{card}" for card in (*playable, *self.hand.order)), "")

    @property
    def pointer(self) -> Surface | str:
        if self.form.hovered == "pinta" and self.dialogue.may(Swap()):
            seven = wording.picture_of(Card(SEVEN, self.shown.board.trump))
            canvas = self.stage.canvas
            return canvas.art.get(Wanted(seven, min(100, canvas.pixels(46)))) or "hand"
        return super().pointer

    @property
    def unsaved_deal(self) -> Deal | None:
        return self.mode.unsaved_deal()

    def watch(self) -> None:
        self._listen(0)
        if self._ending and self.stage.stack.top is self._ending:
            self._idled = not self._ending.busy
            if self._idled:
                self._end_counting()
                self.mode.idle(self._handle())

    def update(self, seconds: float) -> None:
        self.mode.pass_time(seconds)
        if self.stage.stack.top is not self:  # The mode has ended it, or has something to say.
            return
        self._end_counting()
        self._listen(seconds)
        super().update(seconds)
        self.dialogue.update(seconds)
        self.portraits.update(seconds)
        if self.scorekeeper and self.shown.board.trick:  # It must make way for the cards.
            self.scorekeeper.hurry()
        self.flying_points.update(seconds)
        if self.timeline.busy or self.held or self.client.sending:
            return
        if not self.dialogue.at_rest:
            if not self.stage.store.folder.holds_up_play:
                self._come_to_rest()
        elif self._ending_due and not (self.scorekeeper and self.scorekeeper.busy):
            self._end_deal()

    def arrange(self) -> None:
        self.animator.update()

    def refresh(self) -> None:
        super().refresh()
        self.animator.disarranged = True

    def restyle(self) -> None:
        super().restyle()
        self.animator.restyle()

    def cover(self) -> None:
        super().cover()
        self.hand.dragged = None
        self.portraits.hush()
        self.flying_points.settle()
        self.refresh()
        self.animator.arrange(0)

    def leave(self) -> None:
        self._advice.forget()
        self.mode.leave()

    def hurry(self) -> None:
        if not self.dialogue.explaining:
            super().hurry()

    def back(self) -> None:
        if self.dialogue.take_back():
            self.refresh()
        else:
            self._pause()

    def move(self, point: Point | None) -> None:
        hovered = self.form.hovered
        super().move(point)
        let_go = self.hand.dragged and not self.form.pressed
        if let_go:
            self.hand.dragged = None
            self._keep_hand_order()
        if let_go or hovered != self.form.hovered:
            self.animator.disarranged = True

    def press(self, point: Point) -> None:
        super().press(point)
        if self.scorekeeper:
            self.scorekeeper.hurry()
        self.animator.disarranged = True
        self._input.begin()

    def release(self, point: Point) -> None:
        super().release(point)
        self.hand.dragged = None
        self._keep_hand_order()

    def take_key(self, key: int, shift: bool) -> None:
        if key == pygame.K_h and self._may_hint:
            self.dialogue.ask_for_hint()
        if key in ACTIVATE:
            self._input.begin()
        if not (shift and self._input.reorder_by_key(key)):
            super().take_key(key, shift)
        self._keep_hand_order()
        self.refresh()

    def items(self) -> list[Item]:
        token = self.flying_points.items()  # First: the widgets get the rest of the frame's time.
        return super().items() + token

    def build(self) -> Iterable[Widget]:
        widgets = list(self._lasting_widgets())
        return widgets + self._table_widgets.speech(widgets)

    def _lasting_widgets(self) -> Iterable[Widget]:
        table_widgets, geometry = self._table_widgets, self.animator.geometry
        state = self.client.state
        settled = self.shown.board == state.view.board and not self.animator.dealing
        yield from table_widgets.cloth(settled, state.away, self._look_back)
        if not self.animator.dealing:
            yield from table_widgets.kept("hand", tuple(self.hand.order), self._input.spots)
        yield from table_widgets.at_hand(settled)
        if isinstance(score := self.flying_points, FlyingPoints):
            board, hidden = self.shown.board, self._tantos_hidden
            counted = [board.points[pair] for pair in self.dialogue.viewpoint.sides]
            points = counted if board.calling and not hidden else score.points
            yield from table_widgets.score(points, self.tally, hidden, state.terms.cotos != 1)
        else:
            places = self.hand.places(geometry) if self.dialogue.my_turn else []
            hand = {card: pose for card, pose in places if card != self.hand.dragged}
            yield from score.widgets(self.dialogue.viewpoint, geometry, self.shown, hand)
        yield from table_widgets.kept(
            "tools",
            (self._may_hint, state.number),
            lambda: toolbar(self.stage, geometry.area.right, geometry.area.y, self._tools()),
        )

    @property
    def _tantos_hidden(self) -> bool:
        """Until the count has told them (H7): the slate shows beside it."""
        board = self.shown.board
        return board.calling and (not board.over or self._just_ended or self._counting)

    @property
    def _may_hint(self) -> bool:
        return self.mode.hints and self.dialogue.my_turn

    @property
    def _forbidden(self) -> list[Card]:
        hand = self.shown.hand if self.dialogue.my_turn else ()
        return [card for card in hand if self.shown.refusal(Play(card))]

    @property
    def _ending_due(self) -> bool:
        state = self.client.state
        watching = bool(state.finished) and self.shown.seat not in state.terms.people
        return Signal.READY in state.legal or state.match_over or (watching and self._just_ended)

    def _handle(self) -> TableHandle:
        close = partial(self.stage.stack.close, self)
        state = self.client.state
        return TableHandle(self.dialogue.viewpoint, state, self._just_ended, self._ready, close)

    def _listen(self, seconds: float) -> None:
        for message in self.client.listen(seconds):
            if isinstance(message, State):
                self._follow(message)
            elif isinstance(message, Refused):
                self.dialogue.refuse(message.reason)
            elif isinstance(message, Said):
                self.portraits.hear(message)

    def _follow(self, state: State) -> None:
        """Shows how the state came about if nothing was missed, and else lays it out as it is."""
        before, self._at = self._at, state.at
        if state.at != before or state.alone:
            self.dialogue.moved_on()
        if state.at.deal != before.deal:
            self.hand.take_up(())
            self.portraits.start_deal()
            self._just_ended = False
            if self._ending:
                self.stage.stack.close(self._ending)
        if state.at != before:
            self._just_ended = bool(state.finished)
            if state.since == before:
                self.animator.show(state.happenings)
                if state.finished and not self.scorekeeper:  # The last word is about tantos.
                    self.timeline.add(partial(self._hear_the_last_word, state))
            else:
                self.animator.lay_out(state.view, deal_it=not state.at.moves)
        self.refresh()

    def _hear_the_last_word(self, state: State) -> None:
        self.portraits.end_deal(state)
        if self.portraits.speakers:
            self.timeline.add(seconds=_LAST_WORD, sight=True)

    def _come_to_rest(self) -> None:
        self.dialogue.at_rest = True
        if self.client.state.alone:
            self.client.caught_up()
        if self.hand.chosen in self._forbidden:  # It was chosen out of turn.
            self.hand.chosen = None
        focused = self.hand.pointed_in(self.form) if self.form.keyboard else None
        if self.client.question or focused in self._forbidden:
            self.form.focused = ""
        self.refresh()
        if self.mode.teaching and not self.shown.board.trick:
            self.mode.teaching.between_tricks(self.dialogue.viewpoint, self.shown)

    def _end_deal(self) -> None:
        state = self.client.state
        given_up = not state.finished or state.winner != state.view.board.winner
        if given_up and not state.match_over:
            self._ready()
            return
        self._ending = self.mode.ending(self._handle())
        self._just_ended, self._idled, self._counting = False, False, True
        self.stage.stack.push(self._ending)

    def _end_counting(self) -> None:
        if self._counting:
            self._counting = False
            super().refresh()

    def _ready(self) -> None:
        self.dialogue.moved_on()
        self.client.ask(Signal.READY)

    def _looks(self) -> dict[Card, Look]:
        """The cards that are to be marked out."""
        view, dialogue = self.shown, self.dialogue
        looks = dict.fromkeys(self._forbidden, Look.FORBIDDEN)
        if isinstance(suggested := dialogue.suggestion, Play):
            looks[suggested.card] = Look.GLOWING
        if dialogue.doubted:
            looks[dialogue.doubted] = Look.DOUBTED
        if isinstance(on_its_way := self.client.undelivered, Play):
            looks[on_its_way.card] = Look.GLOWING
        if self.form.keyboard and (focused := self.hand.pointed_in(self.form)):
            forbidden = looks.get(focused) is Look.FORBIDDEN
            looks[focused] = Look.FORBIDDEN_FOCUSED if forbidden else Look.FOCUSED
        if view.board.pinta and dialogue.may(Swap()):
            looks[view.board.pinta] = Look.GLOWING
        return looks

    def _tools(self) -> list[Tool]:
        hint: Tool = "hint", "bulb", self.dialogue.ask_for_hint if self._may_hint else None
        terms = self.client.state.terms
        company = len(terms.people) > 1
        answered = self.stage.settings.talk and not terms.single_deal
        speaks = self.shown.seat in terms.people and (company or answered)
        room = self.animator.geometry.area.width / self.stage.canvas.text_scale
        crowded = speaks and (company or room < _ROOM_FOR_FIVE_TOOLS)
        tip, page = self.mode.book
        return [
            *([("phrase", "speech", self._offer_phrases)] if speaks else []),
            *self.mode.tools(self._handle()),
            *[hint] * self.mode.hints,
            (tip, "book", partial(self.stage.routes.rules, page)),
            *([] if crowded else [fullscreen_tool(self.stage)]),  # It is in the settings too.
            ("pause", "pause", self._pause),
        ]

    def _keep_hand_order(self) -> None:
        # A scene that a click has just closed has nothing left to keep.
        if self in self.stage.stack.scenes:
            self.mode.keep_hand_order(self.hand.own_order)

    def _look_back(self, own: bool) -> None:
        every = self.mode.every_trick_open
        self.stage.stack.push(Tricks(self.dialogue.viewpoint, self.shown.board, own, every))

    def _offer_phrases(self) -> None:
        self.stage.stack.push(Phrases(self.stage, self.client.say))

    def _pause(self) -> None:
        options = self.mode.pause_options(self._handle())
        self.stage.stack.push(Pause(self.stage, options, self.mode.saved))
