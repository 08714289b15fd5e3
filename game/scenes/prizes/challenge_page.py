"""A challenge: the duel with expert so far, and the way to its next deal."""

from collections.abc import Iterable
from datetime import date
from functools import partial

from pygame import FRect

from game.controllers.prizes.challenge import ChallengeAttempt, finished_days
from game.logic.prizes.challenge import DEALS, Challenge, run_to
from game.scenes.guinote.modes.scoring import tell_of_feat
from game.scenes.kit.banner import announce
from game.scenes.kit.overlay import Dialog, tell
from game.scenes.kit.page import Page
from game.scenes.prizes import tables
from game.scenes.prizes.context import PrizesContext, signed, written
from game.scenes.prizes.duel import Duel, sign
from game.ui import theme
from game.ui.canvas import Point, columns
from game.ui.widgets import Button, Label, Widget

_SQUARES = {1: "\N{LARGE GREEN SQUARE}", 0: "\N{WHITE LARGE SQUARE}", -1: "\N{LARGE RED SQUARE}"}
_SUSPENSE, _PULL, _BETWEEN_DEALS, _CHEER = 0.7, 0.5, 0.6, 2.2  # Seconds.


def open_challenge(context: PrizesContext, challenge: Challenge) -> None:
    stage, prizes = context.stage, context.stage.store.prizes
    try:
        attempt = ChallengeAttempt(challenge, prizes, context.bots)
    except OSError:
        tell(stage, stage.text("prizes.challenge"), stage.text("challenge.unreadable"))
    else:
        stage.stack.push(ChallengePage(context, attempt))


class ChallengePage(Page):
    def __init__(self, context: PrizesContext, attempt: ChallengeAttempt) -> None:
        super().__init__(context.stage)
        self._context, self.attempt = context, attempt
        self.name = "challenge.daily" if attempt.challenge.day else "challenge.friends"
        self._shown = len(attempt.leads)  # The deals that are face up.
        self._pulling = False

    @property
    def home(self) -> str:
        return "play" if self.attempt.to_play else "copy"

    @property
    def busy(self) -> bool:
        return (
            self.attempt.expert_is_behind
            or self._pulling
            or bool(self.stage.store.prizes.feats.news)
            or super().busy
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        attempt = self.attempt
        if self._pulling and not self.flourish:
            self._pulling = False
            self.refresh()
        if self.timeline.busy:
            return
        if attempt.let_expert_play():
            self._reveal()
        elif not attempt.expert_is_behind:
            tell_of_feat(self)

    def press(self, point: Point) -> None:
        super().press(point)  # First, so that it cannot land on a button that the hurry uncovers.
        self.hurry()

    def cover(self) -> None:
        super().cover()
        self._pulling = False
        self.refresh()

    def hide(self) -> None:
        super().hide()
        self.attempt.rest()

    def leave(self) -> None:
        self.attempt.rest()

    def content(self, box: FRect) -> Iterable[Widget]:
        text, attempt = self.stage.text, self.attempt
        day, code = attempt.challenge.day, text("challenge.code", code=attempt.challenge.code)
        subtitle = f"{written(day)}  ·  {code}" if day else code
        yield Label(FRect(box.x, box.y - 8, box.width, 28), subtitle, 18, theme.MUTED)
        yield from self._duel.widgets(pulling=self._pulling)
        yield Label(FRect(box.x, box.bottom - 120, box.width, 62), self._verdict(), 18)
        copy, play = columns(FRect(box.centerx - 320, box.bottom - 52, 640, 50), 2, 10)
        words = text("challenge.copy_result" if attempt.complete else "challenge.copy_code")
        finish = theme.PRIMARY if attempt.complete else theme.BUTTON
        if attempt.to_play is None:
            yield Button(play, text("challenge.played"), icon="check", key="play")
        else:
            begun = attempt.to_play.board.moves
            key, number = (
                "challenge.go_on" if begun else "challenge.play",
                len(attempt.finished) + 1,
            )
            start = partial(tables.play_challenge, self._context, attempt)
            yield Button(
                play, text(key, number=number), theme.PRIMARY, "play", key="play", action=start
            )
        yield Button(copy, words, finish, "copy", key="copy", action=self._copy)

    @property
    def _duel(self) -> Duel:
        box = self.content_box
        room = FRect(box.x, box.y + 24, box.width, box.height - 148)
        return Duel(self.stage, self.attempt, room, self._shown)

    def _reveal(self) -> None:
        """Turns over the deal that expert has just played. After the last, all five turn again."""
        attempt = self.attempt
        if attempt.complete:
            self._shown = 0
            self.timeline.add(self.refresh, self.motion(_SUSPENSE))
        for _ in attempt.leads[self._shown :]:
            self.timeline.add(self._turn_over, self.motion(_PULL + _BETWEEN_DEALS))
        if attempt.complete:
            self.timeline.add(self._announce)

    def _turn_over(self) -> None:
        lead, self._shown = self.attempt.leads[self._shown], self._shown + 1
        self.stage.sounds.play("card")
        self.stage.sounds.play("hit" if lead > 0 else "theirs", self._shown * (lead > 0))
        if seconds := self.motion(_PULL):
            self.flourish, self._pulling = self._duel.pull(seconds), True
        self.refresh()

    def _announce(self) -> None:
        side = sign(sum(self.attempt.leads))
        self.stage.sounds.play({1: "win", 0: "vueltas", -1: "lose"}[side])
        self._pulling = False
        if side > 0:
            announce(self, self.stage.text("challenge.shout"), _CHEER, 32)
        self.refresh()

    def _verdict(self) -> str:
        text, lead = self.stage.text, sum(self.attempt.leads[: self._shown])
        if not self._shown:
            return text("challenge.reveal" if self.attempt.complete else "challenge.how")
        stage = "end" if self._shown == DEALS else "so_far"
        side = {1: "ahead", 0: "level", -1: "behind"}[sign(lead)]
        return text(f"challenge.{stage}.{side}", count=abs(lead))

    def shared_text(self) -> str:
        """For a chat. It says how each deal went beside expert's, and nothing of its cards."""
        text, attempt = self.stage.text, self.attempt
        day = attempt.challenge.day
        lines = [text("share.day", date=written(day)) if day else text("share.friends")]
        if attempt.complete:
            squares = "".join(_SQUARES[sign(lead)] for lead in attempt.leads)
            lines.append(f"{squares} {text('share.lead', lead=signed(sum(attempt.leads)))}")
            run = run_to(date.today(), finished_days(self.stage.store.prizes))
            lines += [text("challenge.run", count=run)] if day and run > 1 else []
        return "\n".join([*lines, text("challenge.code", code=attempt.challenge.code)])

    def _copy(self) -> None:
        stage = self.stage
        copied = stage.window.copy(self.shared_text())
        key = "challenge.copied" if copied else "challenge.not_copied"
        words = stage.text(key, code=self.attempt.challenge.code)
        stage.stack.push(Dialog(stage, stage.text(self.name), words))
