"""The layer of the table that conducts a deal: turns, questions, refusals and hints."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.basics.worker import Job
from game.controllers.computers import Thinker
from game.controllers.sitting import Happening, Question, Sitting
from game.logic.guinote.cards import SEVEN, Card
from game.logic.guinote.deal import Deal
from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Move, Play, Refusal, Sing, Swap
from game.scenes.guinote import wording
from game.scenes.guinote.table import layout, markers, prompt
from game.scenes.guinote.table.handling import Handling
from game.scenes.guinote.table.overlays import LastTrick, Pause
from game.scenes.guinote.table.prompt import Prompt
from game.scenes.guinote.table.scoreboard import scoreboard
from game.scenes.kit.overlay import Option
from game.scenes.kit.page import Tool, fullscreen_tool, toolbar
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.card_drawing import SPANISH_ASPECT, Look, Wanted
from game.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.logic.coach.hint import Hint

_COMPUTER_PAUSE = 0.5


class Table(Handling):
    """A subclass says what the deal belongs to, and what follows it."""

    sitting: Sitting
    tally: Tally | None = None

    def __init__(self, stage: Stage, thinker: Thinker) -> None:
        super().__init__(stage)
        self._thinker = thinker
        self._rested_for = 0.0
        self.message = ""
        self._hint: Job[Hint] | None = None  # Kept, so that asking twice gets one answer.
        self._suggested: Move | None = None
        self._wants_hint = False
        self._intended: Card | None = None  # A lead that waits for the answer to a question.

    def caption(self) -> str:
        raise NotImplementedError

    def pause_options(self) -> list[Option]:
        raise NotImplementedError

    def deal_over(self, deal: Deal) -> None:
        """Called whenever the table is at rest with the deal finished, until it does something."""
        raise NotImplementedError

    def sit(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._forget_advice()
        self.at_rest = False
        self.lay_out(sitting.view, deal_it=not sitting.view.board.moves)
        self.show(sitting.start())

    @property
    def busy(self) -> bool:
        waiting = self.at_rest and self.sitting.waits_for_person
        return not waiting or self._wants_hint or super().busy

    @property
    def home(self) -> str:
        if options := self.prompt().options:
            return options[0].key
        playable = [card for card in self.hand.order if not self.shown.refusal(Play(card))]
        return next((f"card:{card}" for card in (*playable, *self.hand.order)), "")

    @property
    def pointer(self) -> Surface | str:
        if self.form.hovered == "pinta" and self._may(Swap()):
            seven = wording.picture_of(Card(SEVEN, self.shown.board.trump))
            canvas = self.stage.canvas
            return canvas.art.get(Wanted(seven, min(100, canvas.pixels(46)))) or "hand"
        return super().pointer

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.timeline.busy or self.held:
            return
        if not self.at_rest:
            if not self.stage.store.folder.holds_up_play:
                self._come_to_rest()
        elif deal := self.sitting.finished_deal:
            self.deal_over(deal)
        elif self._wants_hint and self._hint and self._hint.done:
            self._give_hint(self._hint.result())
        elif not self.sitting.waits_for_person:
            self._rested_for += seconds
            if self._rested_for >= _COMPUTER_PAUSE * 100 / self.stage.settings.process_speed:
                self._happen(self.sitting.computer_move())

    def leave(self) -> None:
        self._forget_advice()
        self.sitting.leave()

    def back(self) -> None:
        if self._intended or self.hand.chosen:
            self._intended = self.hand.chosen = None
            self.refresh()
        else:
            self._pause()

    def take_key(self, key: int, shift: bool) -> None:
        if key == pygame.K_h and self.my_turn:
            self.ask_for_hint()
        super().take_key(key, shift)

    def choose(self, card: Card) -> None:
        super().choose(card)
        self._intended, self.message = None, ""

    def try_move(self, move: Move) -> None:
        """Makes the person's move, or says why not."""
        reason = self.shown.refusal(move) or self.sitting.view.refusal(move)
        if reason:
            self.say(self._explanation(reason))
        elif not isinstance(move, Play) or not self.sitting.question:
            self._happen(self.sitting.move(move))
        elif self.sitting.question is Question.BEFORE_LEADING:
            self._intended = self.hand.chosen = move.card
            self.message = ""
            self.form.focused = ""
        else:
            self.say(self.stage.text("ask.answer_first"))
        self.refresh()

    def say(self, message: str) -> None:
        self.message = message
        self.stage.sounds.play("click")

    def looks(self) -> dict[Card, Look]:
        view, looks = self.shown, {}
        if self.my_turn:
            looks = {card: Look.FORBIDDEN for card in view.hand if view.refusal(Play(card))}
        if isinstance(suggested := self.suggestion(), Play):
            looks[suggested.card] = Look.GLOWING
        if self.form.keyboard and (focused := self.pointed_card()):
            forbidden = looks.get(focused) is Look.FORBIDDEN
            looks[focused] = Look.FORBIDDEN_FOCUSED if forbidden else Look.FOCUSED
        if view.board.pinta and self._may(Swap()):
            looks[view.board.pinta] = Look.GLOWING
        return looks

    def suggestion(self) -> Move | None:
        return self._suggested

    def prompt(self) -> Prompt:
        text, sitting = self.stage.text, self.sitting
        question = sitting.question if self.at_rest else None
        if question is None:
            return Prompt(self.message or self._remark(), urgent=bool(self.message))
        offer = prompt.on_offer(sitting)[0]
        what, kind = prompt.offer_in_words(self.stage, sitting, offer), prompt.kind_of(offer)
        yes = Option(f"answer.{kind}", self._accept, theme.PRIMARY)
        if question is Question.BEFORE_PARTNER_LEADS:
            key, no = "ask.partner_waits", [Option("answer.pass", self._decline)]
        elif question is Question.LAST_CHANCE_FOR_SEVEN:
            key, no = "ask.last_chance", [Option("answer.keep", self._decline)]
        elif self._intended:
            key, no = "ask.before_leading", [Option("answer.just_lead", self._decline)]
        else:
            key, no = "ask.you_may", []
        return Prompt(self.message or text(key, what=what), [yes, *no])

    def tools(self) -> list[Tool]:
        return [
            ("hint", "bulb", self.ask_for_hint if self.my_turn else None),
            ("rules.cards", "book", partial(self.stage.routes.rules, "values")),
            fullscreen_tool(self.stage),
            ("pause", "pause", self._pause),
        ]

    def build(self) -> Iterable[Widget]:
        stage, geometry, view = self.stage, self.geometry, self.shown
        look_back = self._look_back if view.board.tricks else None
        settled = view.board is self.sitting.view.board and not self.dealing
        yield from markers.seats(stage, geometry, view, view.board.turn if settled else None)
        yield from markers.piles(stage, geometry, look_back)
        if not self.dealing:
            yield from markers.stock(stage, geometry, view)
            yield from self.card_spots()
            yield from self._pinta_spot()
        said = self.prompt()
        if said.text:
            yield from prompt.band(stage, geometry.band, said)
        moves = view.legal_moves() if settled else ()
        singable = [move.suit for move in moves if isinstance(move, Sing)]
        yield from markers.own_cantes(stage, geometry.cantes, view, singable, self.try_move)
        if look_back:
            words = stage.text("last_trick")
            yield Button(
                geometry.last_trick,
                words,
                theme.GLASS,
                "eye",
                14,
                key="last_trick",
                action=look_back,
            )
        if self.hand.by_hand and stage.settings.sort_hand and view.hand:
            words = stage.text("table.sort")
            yield Button(
                geometry.sort, words, theme.GLASS, "sort", 14, key="sort", action=self._sort
            )
        yield from scoreboard(stage, geometry.scoreboard, view, self.tally, self.caption())
        yield from toolbar(stage, geometry.area.right, geometry.area.y, self.tools())

    def _pinta_spot(self) -> Iterator[Widget]:
        if self.shown.board.pinta:
            pose = layout.pinta_pose(self.geometry)
            box = box_at(
                (pose.x + pose.height / 4, pose.y), pose.height / 2, pose.height * SPANISH_ASPECT
            )
            yield Widget(
                box,
                key="pinta",
                once=True,
                focusable=self._may(Swap()),
                action=partial(self.try_move, Swap()),
            )

    def _accept(self) -> None:
        intended = self._intended
        for move in prompt.on_offer(self.sitting):
            if not self.sitting.view.refusal(move):
                self._happen(self.sitting.move(move))
        self._lead(intended)

    def _decline(self) -> None:
        self.sitting.decline()
        self.message = ""
        self.ignore_echo()
        self._lead(self._intended)
        self.refresh()

    def _lead(self, card: Card | None) -> None:
        if card and not self.sitting.question and not self.sitting.view.refusal(Play(card)):
            self._happen(self.sitting.move(Play(card)))

    def _happen(self, happenings: list[Happening]) -> None:
        if not happenings:
            return
        if self.my_turn:
            self.ignore_echo()
        self._forget_advice()
        self.at_rest = False
        self.show(happenings)
        self.timeline.advance(0)

    def _come_to_rest(self) -> None:
        self.at_rest, self._rested_for = True, 0.0
        focused = self.pointed_card() if self.form.keyboard else None
        if self.sitting.question or (
            focused and self.my_turn and self.shown.refusal(Play(focused))
        ):
            self.form.focused = ""
        self.refresh()

    def _may(self, move: Move) -> bool:
        return not self.dealing and not self.shown.refusal(move)

    def _remark(self) -> str:
        text = self.stage.text
        if self.my_turn and self.hand.chosen:
            return text("table.click_again")
        turn = "table.your_turn" if self.shown.board.trick else "table.your_lead"
        remarks = [turn] * self.my_turn + ["table.may_swap"] * self._may(Swap())
        return ". ".join(map(text, remarks))

    def _explanation(self, reason: Refusal) -> str:
        board, text = self.shown.board, self.stage.text
        led = board.trick[0].card.suit if board.trick else board.trump
        suits = {"led": text(f"suit.{led}"), "trump": text(f"suit.{board.trump}")}
        return text(f"refusal.{reason.name.lower()}", **suits)

    def ask_for_hint(self) -> None:
        self._hint = self._hint or self._thinker.hint(self.shown)
        self._wants_hint = True

    def _give_hint(self, hint: "Hint") -> None:
        text, move = self.stage.text, hint.move
        if isinstance(move, Play):
            what = wording.card_name(self.stage, move.card)
            self.form.focused = f"card:{move.card}"
        else:
            what = prompt.offer_in_words(self.stage, self.sitting, move)
        reason = text(f"hint.{hint.reason.name.lower()}")
        self._wants_hint, self._suggested = False, move
        self.say(f"{what[0].upper()}{what[1:]}: {reason}")
        self.refresh()

    def _forget_advice(self) -> None:
        if self._hint:
            self._hint.cancel()
        self._hint = self._suggested = self._intended = None
        self._wants_hint, self.message = False, ""

    def _sort(self) -> None:
        self.hand.by_hand = False

    def _look_back(self) -> None:
        self.stage.stack.push(LastTrick(self.stage, self.shown))

    def _pause(self) -> None:
        self.stage.stack.push(Pause(self.stage, self.pause_options()))
