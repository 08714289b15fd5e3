"""The draw table's scene."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.draw import DrawGame
from game.logic.draw.round import Action, Round, Verdict
from game.scenes.draw_table import panels, strip
from game.scenes.draw_table.deck_settings import DeckSettings
from game.scenes.draw_table.summary import Summary
from game.scenes.kit.page import Tool, back_button, fullscreen_tool, toolbar
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import Point, box_at, columns
from game.ui.card_drawing import FRENCH_ASPECT, Look, Wanted
from game.ui.sprites import Pose
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_SLIDE = 0.36
_BEFORE_SUMMARY = 1.1
_DECK_LAYERS = 6
_LAYER_RISE = 0.8
_CHEERED_STREAK = 3
_VERDICT_COLOURS = {Verdict.HIT: theme.GOOD, Verdict.MISS: theme.BAD, Verdict.TIE: theme.CREAM}


class DrawTable(Scene):
    """`shown` lags behind the round until the card has turned, so no figure gives it away."""

    def __init__(self, stage: Stage, game: DrawGame) -> None:
        super().__init__(stage)
        self.game = game
        self.shown = game.round
        self._strip = strip.Strip(self.refresh)
        self._waiting: deque[Action] = deque()  # Clicks made while a save was in flight.
        self._banked = 0
        self._sliding = False
        self._summary_due = game.round.finished

    @property
    def home(self) -> str:
        return "draw"

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or self._sliding or self._summary_due or super().busy

    def restyle(self) -> None:
        super().restyle()
        self.sprites.redraw(f"backs/french-{self.stage.settings.back}")
        self._arrange(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._sliding and not self.sprites.moving:
            self._arrange(0)
        self._take_waiting()
        if self._summary_due and not self.timeline.busy:
            self._open_summary()

    def cover(self) -> None:
        self.leave()
        self.timeline.hurry()
        super().cover()
        self._arrange(0)

    def leave(self) -> None:
        while self._waiting:
            self._perform(self._waiting.popleft())

    def press(self, point: Point) -> None:
        """The click still counts: quick clicks each draw one card."""
        super().press(point)
        if not self._summary_due:
            self.hurry()

    def scroll(self, steps: int) -> None:
        self._strip.scroll(steps, self._strip_box, self.shown)

    def build(self) -> Iterable[Widget]:
        stage, area, state = self.stage, self._area, self.shown
        yield from self._deck_and_slot()
        yield from self._buttons()
        width = min(230, (area.width - 2 * self._deck.width - 60) / 2)
        side = FRect(area.x, area.y + 62, width, 346)
        bank = self._offer(Action.BANK) if state.allows(Action.BANK) else None
        yield from panels.streak(
            stage, side.move(area.width - width, 0), state, self.game.record, bank
        )
        yield from panels.drawn_so_far(
            stage, side, state, lambda place: self._strip.reveal(place, self._strip_box, state)
        )
        yield from self._strip.build(stage, self._strip_box, state, self._drag_strip)
        yield back_button(self, area.x, area.y, "menu")
        tools: list[Tool] = [
            ("rules", "book", partial(stage.routes.rules, "draw")),
            fullscreen_tool(stage),
            ("deck", "gear", self._open_deck_settings),
        ]
        yield from toolbar(stage, area.right, area.y, tools)

    @property
    def _area(self) -> FRect:
        return self.stage.canvas.middle(1200, 600).inflate(-28, -26)

    @property
    def _deck(self) -> FRect:
        area = self._area
        height = 262 if self.stage.canvas.large else 240
        width = height * FRENCH_ASPECT
        return FRect(area.centerx - 9 - width, area.y + 282 - height, width, height)

    @property
    def _slot(self) -> FRect:
        return self._deck.move(self._deck.width + 18, 0)

    @property
    def _strip_box(self) -> FRect:
        area = self._area
        return FRect(area.x, area.bottom - 132, area.width, 132)

    @property
    def _layers(self) -> int:
        """The deck thins as it goes."""
        state = self.game.round
        share = 1 if state.kind.replacement else state.remaining / len(state.order)
        return math.ceil(share * _DECK_LAYERS)

    def _deck_and_slot(self) -> Iterator[Widget]:
        text, state, deck, slot = self.stage.text, self.shown, self._deck, self._slot
        finish = theme.SLOT._replace(radius=10)
        for key, box in (("deck-pile", deck), ("slot", slot)):
            yield Panel(box, finish, key=key, focusable=False, action=self._offer(Action.DRAW))
        rise = max(0, self._layers - 1) * _LAYER_RISE
        badge = box_at((deck.centerx - rise, deck.centery - rise), 62, 62)
        left = "∞" if state.kind.replacement else str(self.game.round.remaining)
        yield Panel(badge, theme.COUNTER, above=True)
        yield Label(badge.inflate(-10, -10), left, 30, face=Face.BOLD, above=True)

        line = FRect(deck.x, deck.bottom + 4, slot.right - deck.x, 32)
        verdict = state.verdicts[-1] if state.verdicts else None
        if self._banked:
            yield Label(line, text("draw.banked", streak=self._banked), 20, theme.GOLD, Face.BOLD)
        elif state.drawn:
            words = panels.card_name(self.stage, state.drawn[-1]).capitalize()
            words = f"{text(f'draw.{verdict}')} {words}" if verdict else words
            yield Label(line, words, 20, _VERDICT_COLOURS[verdict or Verdict.TIE], Face.BOLD)

    def _buttons(self) -> Iterator[Widget]:
        text, deck = self.stage.text, self._deck
        main = FRect(deck.x, deck.bottom + 42, self._slot.right - deck.x, 50)
        if self.shown.finished:
            action = None if self._summary_due else self._open_summary
            yield Button(
                main, text("summary.open"), theme.PRIMARY, size=22, key="draw", action=action
            )
            return
        draw = self._offer(Action.DRAW)
        yield Button(main, text("draw.draw"), theme.PRIMARY, size=22, key="draw", action=draw)
        if self.shown.allows(Action.HIGHER):
            row = FRect(main.x, main.bottom + 8, main.width, 46)
            guesses = (Action.HIGHER, "up"), (Action.LOWER, "down")
            for box, (guess, icon) in zip(columns(row, 2, 18), guesses, strict=True):
                words = text(f"draw.{guess}")
                yield Button(
                    box, words, icon=icon, size=20, key=guess.value, action=self._offer(guess)
                )

    def _offer(self, action: Action) -> Callable[[], None]:
        def request() -> None:
            self._waiting.append(action)
            self._take_waiting()

        return request

    def _take_waiting(self) -> None:
        while self._waiting and not self.stage.store.folder.holds_up_play:
            self._perform(self._waiting.popleft())

    def _perform(self, action: Action) -> None:
        game = self.game
        if not game.allows(action):
            return
        self.hurry()
        before, record = game.round, game.record
        game.act(action)
        self._banked = before.streak if action is Action.BANK else 0
        self.refresh()
        if action is Action.BANK:
            self.shown = game.round
            # A first streak of one is a record only in name.
            cheered = game.record > max(record, 1)
            self.stage.sounds.play("win" if cheered else "cante")
            if cheered:
                self.celebrate(self.stage.text("shout.record"), self._slot.midleft, 44, 1.6, 32)
            return
        self._slide_card(game.round)

    def _slide_card(self, state: Round) -> None:
        canvas, place = self.stage.canvas, len(state.verdicts) - 1
        picture = strip.picture_of(state.order[place])
        if place == 0:
            self.sprites.keep_only(())
        canvas.art.get(Wanted(picture, canvas.pixels(self._slot.height)))
        canvas.art.get(Wanted(picture, canvas.pixels(strip.CARD)))
        start = Pose(*self._deck.center, self._deck.height, depth=_DECK_LAYERS + place)
        self.sprites.place(place, start, 0, picture)
        self._arrange(self.motion(_SLIDE))
        self.stage.sounds.play("card")
        self.timeline.add(seconds=self.motion(_SLIDE) * 0.75)
        self.timeline.add(partial(self._reveal, state))
        if state.finished:
            self._summary_due = True
            self.timeline.add(seconds=_BEFORE_SUMMARY, sight=True)
        self.timeline.advance(0)

    def _reveal(self, state: Round) -> None:
        text, verdict, place = self.stage.text, state.verdicts[-1], len(state.verdicts) - 1
        self.shown = state
        self._strip.follow()
        self.refresh()
        if verdict in (Verdict.HIT, Verdict.MISS):
            self.stage.sounds.play(verdict.value)
        top = self._area.centerx, self._area.y + 24
        if place and state.crown == place:
            self.celebrate(text("shout.crown"), top, 24, 1.3, 16)
        elif verdict is Verdict.HIT and state.streak >= _CHEERED_STREAK:
            words = text("shout.streak", streak=state.streak)
            self.celebrate(words, top, 24, 1.1, min(36, 3 * state.streak))

    def _arrange(self, seconds: float) -> None:
        """Of the cards drawn only the last can be seen, and the one before it while that slides."""
        state, (x, y), height = self.game.round, self._deck.center, self._deck.height
        layers = [("deck", layer) for layer in range(self._layers)]
        count = len(state.verdicts)
        self._sliding = bool(seconds)
        places = range(max(0, count - 1 - self._sliding), count)
        self.sprites.keep_only([*layers, *places])
        for key in layers:
            layer = key[1]
            look = Look.STACKED if layer else Look.PLAIN
            self.sprites.place(
                key,
                Pose(x - layer * _LAYER_RISE, y - layer * _LAYER_RISE, height, 0, 0, layer, look),
                0,
            )
        for place in places:
            pose = Pose(*self._slot.center, height, 0, 1, _DECK_LAYERS + place)
            self.sprites.place(place, pose, seconds, strip.picture_of(state.order[place]))

    def _drag_strip(self, point: Point) -> None:
        self._strip.drag(self.form.pressed_at, point, self._strip_box, self.shown)

    def _open_summary(self) -> None:
        self._summary_due = False
        self.refresh()
        self.stage.stack.push(Summary(self.stage, self.game.round, self._shuffle_again))

    def _open_deck_settings(self) -> None:
        self.stage.stack.push(DeckSettings(self.stage, self.game, self._catch_up))

    def _shuffle_again(self) -> None:
        self.game.reshuffle()
        self._catch_up()

    def _catch_up(self) -> None:
        """Shows the round as it stands, after a change made from an overlay."""
        state = self.game.round
        if state.order is not self.shown.order:
            self.stage.sounds.play("shuffle")
            self.timeline.clear()
            self._banked, self._summary_due = 0, False
        self.shown = state
        self._arrange(0)
        self.refresh()
