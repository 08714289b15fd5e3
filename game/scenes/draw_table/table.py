"""The draw table's scene: drawing, and higher or lower alone or in turns."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.draw import DrawGame
from game.logic.draw.round import Action, Round, Verdict
from game.scenes.draw_table import panels
from game.scenes.draw_table.deck_settings import DeckSettings
from game.scenes.draw_table.group.flow import GroupFlow
from game.scenes.draw_table.layout import Layout, lay_out
from game.scenes.draw_table.new_round import ask_for_new_round
from game.scenes.draw_table.pile import GAP, ClickGuard, Pile, counter
from game.scenes.draw_table.strip import Strip
from game.scenes.draw_table.summary import Summary
from game.scenes.draw_table.wording import card_name, name_said, picture_of
from game.scenes.kit.page import Tool, back_button, fullscreen_tool, toolbar
from game.scenes.kit.scene import Scene
from game.scenes.kit.signature import Signature
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import Point, columns
from game.ui.flourish import Flourish
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_BEFORE_SUMMARY = 1.1
_CHEERED_STREAK = 3
_OCTAVE = 7
_GUESSES = {Action.HIGHER: "up", Action.LOWER: "down"}
_SUSPENSE_A_HIT, _MOST_SUSPENSE = 0.08, 0.7
_VERDICT_COLOURS = {Verdict.HIT: theme.GOOD, Verdict.MISS: theme.BAD, Verdict.TIE: theme.CREAM}


class DrawTable(Scene):
    """`shown` lags behind the round until the card has turned, so no figure gives it away."""

    pastes_when_covered = True

    def __init__(self, stage: Stage, game: DrawGame) -> None:
        super().__init__(stage)
        self.game = game
        self.shown = game.round
        self._pile = Pile(self, lambda: (self._layout.cards, game.round))
        self._strip = Strip(stage, lambda: (self._layout.strip, self.shown), self.refresh)
        self._gathering = GroupFlow(self, game, self._catch_up)
        self._handover = ClickGuard()
        self._waiting: deque[Action] = deque()  # Clicks made while a save was in flight.
        self._banked = 0
        self._summary_due = game.round.finished and not game.lots
        self._lots_due = game.lots is not None

    @property
    def home(self) -> str:
        return "draw" if self.shown.finished or not self._guessing else "higher"

    @property
    def busy(self) -> bool:
        due = self._summary_due or self._lots_due
        return bool(self._waiting) or due or self._handover.lasts or super().busy

    def restyle(self) -> None:
        super().restyle()
        self._pile.restyle()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._handover.advance(seconds)
        self._take_waiting()
        if self._lots_due:
            self._lots_due = False
            self._gathering.show_lots()
        elif self._summary_due and not self.timeline.busy:
            self._open_summary()

    def cover(self) -> None:
        self.leave()
        self.timeline.hurry()
        super().cover()

    def leave(self) -> None:
        while self._waiting:
            self._perform(self._waiting.popleft())

    def press(self, point: Point) -> None:
        """The click still counts: quick clicks each draw one card."""
        super().press(point)
        if not (self._summary_due or self._in_suspense):
            self.hurry()

    def take_paste(self, message: str) -> bool:
        return self._gathering.take_paste(message)

    def scroll(self, steps: int) -> None:
        self._strip.scroll(steps)

    def shout(self, words: str, seconds: float, stars: int) -> None:
        """Across the top of the deck, so that the card to be guessed from stays in view."""
        deck = self._layout.cards.deck
        room = FRect(deck.x, deck.y, deck.width, 46).inflate(GAP, 0)
        still = self.stage.settings.reduced_motion
        self.flourish = ribbon = Flourish(words, room.center, 24, seconds, stars, still)
        ribbon.room = room

    def build(self) -> Iterable[Widget]:
        stage, layout, state = self.stage, self._layout, self.shown
        yield from self._pile.targets(self._offer(Action.DRAW))
        yield from self._last_card(layout)
        yield from self._main_button(layout.main)
        yield from self._guesses(layout.guesses)
        bank = self._offer(Action.BANK) if state.allows(Action.BANK) else None
        yield from panels.streak(stage, layout.right, state, self.game.record_streak, bank)
        if state.streak_at_risk and not self._pile.sliding:
            yield from panels.warning(stage, layout.cards.deck, state)
        if state.players:
            yield from panels.banks(stage, layout.left, state)
        else:
            yield from panels.drawn_so_far(stage, layout.left, state, self._strip.reveal)
        yield from self._corners(layout)
        yield from self._strip.build(lambda point: self._strip.drag(self.form.pressed_at, point))

    @property
    def _layout(self) -> Layout:
        return lay_out(self.stage.canvas, self.game.round.kind.pack)

    @property
    def _guessing(self) -> bool:
        """Whether the guesses are the main buttons (D26)."""
        state = self.shown
        return state.allows(Action.HIGHER) and (state.streak > 0 or not state.allows(Action.DRAW))

    @property
    def _in_suspense(self) -> bool:
        """Whether a long streak hangs on a card that has not yet been turned (D26)."""
        state = self.game.round
        guessed = self.shown is not state and state.actions[-1] in _GUESSES
        return guessed and self.shown.streak >= _CHEERED_STREAK

    def _last_card(self, layout: Layout) -> Iterator[Widget]:
        text, state, line = self.stage.text, self.shown, layout.line
        chip = FRect(max(line.x, layout.main.x), line.y, 50, line.height)
        yield from counter(chip, self.game.round, alarmed=state.streak_at_risk)
        rest = FRect(chip.right + 4, line.y, layout.main.right - chip.right - 4, line.height)
        rest.width += min(12, line.right - rest.right)
        verdict = state.verdicts[-1] if state.verdicts else None
        if self._in_suspense:
            words = text(f"draw.{self.game.round.actions[-1]}.asked")
            yield Label(rest, words, 19, theme.GOLD, Face.BOLD)
        elif self._banked:
            yield Label(rest, text("draw.banked", streak=self._banked), 19, theme.GOLD, Face.BOLD)
        elif state.drawn:
            words = card_name(text, state.drawn[-1], state.kind.pack).capitalize()
            if state.drawn[-1].rank == "A":
                words += f" ({text('draw.high' if state.ace_high else 'draw.low')})"
            words = f"{text(f'draw.{verdict}')} {words}" if verdict else words
            yield Label(rest, words, 18, _VERDICT_COLOURS[verdict or Verdict.TIE], Face.BOLD)
        elif not self._pile.sliding:
            yield Label(rest.move(4, 0), text("draw.in_deck"), 17, align="left")

    def _main_button(self, box: FRect) -> Iterator[Widget]:
        text, state = self.stage.text, self.shown
        if state.finished:
            action = None if self._summary_due else self._open_summary
            words = text("summary.open")
            yield Button(box, words, theme.PRIMARY, size=22, key="draw", action=action)
        elif state.players and state.drawn:
            words = text("turns.turn", name=name_said(text, state.players[state.turn]))
            yield Panel(box, theme.PAPER)
            yield Label(box.inflate(-16, -2), words, 24, theme.INK, Face.TITLE, fills=True)
        else:
            finish = theme.BUTTON if self._guessing else theme.PRIMARY
            draw = self._offer(Action.DRAW)
            yield Button(box, text("draw.draw"), finish, size=22, key="draw", action=draw)

    def _guesses(self, row: FRect) -> Iterator[Widget]:
        state = self.shown
        if not state.allows(Action.HIGHER):
            return
        # A hit on the last card cannot be banked (D8), so then only «Guardar» is gold.
        last = state.streak_at_risk and state.remaining == 1
        finish = theme.PRIMARY if self._guessing and not last else theme.BUTTON
        for box, (guess, icon) in zip(columns(row, 2, GAP), _GUESSES.items(), strict=True):
            words = self.stage.text(f"draw.{guess}")
            yield Button(box, words, finish, icon, 22, key=guess.value, action=self._offer(guess))

    def _corners(self, layout: Layout) -> Iterator[Widget]:
        stage, text, area = self.stage, self.stage.text, layout.area
        gather, tip = self._gathering.ask_who, text("group.tip")
        yield Button(layout.under_left, text("group"), size=16, key="group", tip=tip, action=gather)
        yield Button(layout.under_right, text("round"), size=16, key="round", action=self._ask_anew)
        yield back_button(self, area.x, area.y, "menu")
        tools: list[Tool] = [
            ("rules", "book", partial(stage.routes.rules, "draw")),
            fullscreen_tool(stage),
        ]
        if not self.shown.players:  # Nobody may change the deck under the others.
            tools.append(("deck", "gear", self._open_deck_settings))
        yield from toolbar(stage, area.right, area.y, tools)

    def _offer(self, action: Action) -> Callable[[], None]:
        def request() -> None:
            unseen = self._waiting or self.shown is not self.game.round
            if action in _GUESSES and self._in_suspense:
                self.hurry()  # An impatient click must not stake the streak on a card unseen.
            elif not (self.shown.players and (unseen or self._handover.lasts)):
                self._waiting.append(action)
                self._take_waiting()

        return request

    def _take_waiting(self) -> None:
        while self._waiting and not self.stage.store.folder.holds_up_play:
            action, record = self._waiting.popleft(), self.game.record
            self._perform(action)
            # A first streak of one is a record only in name (D28).
            if self.game.record > max(record, 1):
                self._cheer_record()

    def _cheer_record(self) -> None:
        """A group's game is not interrupted: the player's own initials have signed it (D50)."""
        if self.game.round.players:
            self.timeline.add(self._shout_record)
        else:
            self._ask_for_initials()

    def _ask_for_initials(self) -> None:
        stage, game = self.stage, self.game
        signed = (streak for streak in stage.store.streaks.best if streak.initials)
        latest = max(signed, key=lambda streak: streak.time, default=None)
        title, last_used = stage.text("sign", streak=game.record), latest.initials if latest else ""
        stage.stack.push(Signature(stage, title, "", last_used, game.sign_record))

    def _shout_record(self) -> None:
        self.shout(self.stage.text("shout.record"), 1.6, 32)

    def _perform(self, action: Action) -> None:
        game = self.game
        if not game.allows(action):
            return
        self.hurry()
        before = game.round
        game.act(action)
        self._banked = before.streak if action is Action.BANK else 0
        if before.players:
            self._handover.begin()
        self.refresh()
        if action is Action.BANK:
            self.shown = game.round
            self.stage.sounds.play("collect")
        else:
            self._slide_card(game.round)

    def _slide_card(self, state: Round) -> None:
        """The longer the streak that a guess risks, the longer its card stays face down (D26)."""
        risked = self.shown.streak if self._in_suspense else 0
        self._strip.expect(picture_of(state.drawn[-1], state.kind.pack))
        suspense = min(_MOST_SUSPENSE, risked * _SUSPENSE_A_HIT)
        self._pile.slide(partial(self._reveal, state), suspense)
        if state.finished:
            self._summary_due = True
            self.timeline.add(seconds=_BEFORE_SUMMARY, sight=True)

    def _reveal(self, state: Round) -> None:
        text, verdict, place = self.stage.text, state.verdicts[-1], len(state.verdicts) - 1
        self.shown = state
        self._strip.follow()
        self.refresh()
        if state.players:
            self._handover.card_seen()
        if verdict in (Verdict.HIT, Verdict.MISS):
            self.stage.sounds.play(verdict.value, rise=min(max(0, state.streak - 1), _OCTAVE))
        if place and state.crown == place and not state.players:
            self.shout(text("shout.crown"), 1.3, 16)
        elif verdict is Verdict.HIT and state.streak >= _CHEERED_STREAK:
            words = text("shout.streak", streak=state.streak)
            self.shout(words, 1.1, min(36, 3 * state.streak))

    def _open_summary(self) -> None:
        self._summary_due = False
        self.refresh()
        if self.game.round.players:
            self._gathering.show_standings()
        else:
            self.stage.stack.push(Summary(self.stage, self.game.round, self._ask_anew))

    def _open_deck_settings(self) -> None:
        self.stage.stack.push(DeckSettings(self.stage, self.game, self._catch_up, self._ask_anew))

    def _ask_anew(self) -> None:
        ask_for_new_round(self.stage, self.game, self._catch_up)

    def _catch_up(self) -> None:
        """Shows the round as it stands, after a change made from an overlay."""
        state = self.game.round
        if state.order is not self.shown.order:
            self.stage.sounds.play("shuffle")
            self.timeline.clear()
            self._banked, self._summary_due = 0, False
        self.shown = state
        self._pile.restyle()
