"""A challenge: the duel with expert so far, and the way to its next deal."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial

from pygame import FRect

from game.controllers.prizes.challenge import ChallengeAttempt, finished_days
from game.logic.prizes.challenge import DEALS, Challenge, run_to
from game.scenes.guinote.modes.feat_news import tell_of_feat
from game.scenes.kit.banner import announce
from game.scenes.kit.overlay import tell
from game.scenes.kit.page import Page
from game.scenes.kit.pane import Pane, PanePage
from game.scenes.prizes import tables
from game.scenes.prizes.context import PrizesContext, signed, written
from game.scenes.prizes.duel import Duel, sign
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.widgets import Button, Label, Widget

_SQUARES = {1: "\N{LARGE GREEN SQUARE}", 0: "\N{WHITE LARGE SQUARE}", -1: "\N{LARGE RED SQUARE}"}
_SUSPENSE, _PULL, _BETWEEN_DEALS, _CHEER = 0.7, 0.5, 0.6, 2.2  # Seconds.


def open_challenge(context: PrizesContext, challenge: Challenge, *, play: bool = False) -> None:
    """With `play`, it goes on to the table, if a deal is waiting."""
    stage, prizes = context.stage, context.stage.store.prizes
    try:
        attempt = ChallengeAttempt(challenge, prizes, context.bots)
    except OSError:
        tell(stage, stage.text("prizes.challenge"), stage.text("challenge.unreadable"))
        return
    stage.stack.push(ChallengePage(context, attempt))
    if play and attempt.to_play:
        tables.play_challenge(context, attempt)


class ChallengePage(PanePage):
    def __init__(self, context: PrizesContext, attempt: ChallengeAttempt) -> None:
        super().__init__(context.stage)
        self.name = "challenge.daily" if attempt.challenge.day else "challenge.friends"
        self.pane = ChallengePane(self, context, attempt)


class ChallengePane(Pane):
    """With `others`, it has a button that leads to the other challenges."""

    def __init__(
        self,
        page: Page,
        context: PrizesContext,
        attempt: ChallengeAttempt,
        others: Callable[[], None] | None = None,
    ) -> None:
        self.stage, self.attempt = context.stage, attempt
        self._page, self._context, self._others = page, context, others
        self._shown = len(attempt.leads)  # The deals that are face up.
        self._pulling = False
        self._copied: bool | None = None  # Whether the clipboard took it, once it has been asked.

    @property
    def home(self) -> str:
        return "play" if self.attempt.to_play else "copy"

    @property
    def busy(self) -> bool:
        news = self.stage.store.prizes.feats.news
        return self.attempt.expert_is_behind or self._pulling or bool(news)

    def update(self) -> None:
        attempt, page = self.attempt, self._page
        if self._pulling and not page.flourish:
            self._pulling = False
            page.refresh()
        if page.timeline.busy:
            return
        if attempt.let_expert_play():
            self._reveal()
        elif not attempt.expert_is_behind:
            tell_of_feat(page)

    def rest(self) -> None:
        self.attempt.rest()
        self._copied = None

    def widgets(self, box: FRect) -> Iterable[Widget]:
        text, attempt = self.stage.text, self.attempt
        day, code = attempt.challenge.day, text("challenge.code", code=attempt.challenge.code)
        subtitle = f"{written(day)}  ·  {code}" if day else code
        yield Label(FRect(box.x + 104, box.y - 6, box.width - 208, 28), subtitle, 18, theme.MUTED)
        yield from self._duel.widgets(pulling=self._pulling and bool(self._page.flourish))
        yield Label(FRect(box.x, box.bottom - 112, box.width, 60), self._verdict(), 18)
        yield from self._buttons(FRect(box.x, box.bottom - 50, box.width, 50))

    def _buttons(self, row: FRect) -> Iterable[Widget]:
        text, attempt = self.stage.text, self.attempt
        count = 2 + bool(self._others)
        cells = iter(columns(box_at(row.center, min(row.width, 320 * count), row.height), count))
        if self._others:
            yield Button(next(cells), text("challenge.others"), key="others", action=self._others)
        key = "copy_result" if attempt.complete else "copy_code"
        words = text("lobby.copied" if self._copied else f"challenge.{key}")
        finish = theme.PRIMARY if attempt.complete else theme.BUTTON
        icon = "check" if self._copied else "copy"
        yield Button(next(cells), words, finish, icon, key="copy", action=self._copy)
        if attempt.to_play:
            key = "challenge.go_on" if attempt.to_play.board.moves else "challenge.play"
            words = text(key, number=len(attempt.finished) + 1)
            start = partial(tables.play_challenge, self._context, attempt)
            yield Button(next(cells), words, theme.PRIMARY, "play", key="play", action=start)
        else:
            yield Button(next(cells), text("challenge.played"), icon="check", key="play")

    @property
    def _duel(self) -> Duel:
        box = self._page.content_box
        top = 6 if self._page.tabs else 24
        room = FRect(box.x, box.y + top, box.width, box.height - 114 - top)
        return Duel(self.stage, self.attempt, room, self._shown)

    def _reveal(self) -> None:
        """Turns over the deal that expert has just played. After the last, all five turn again."""
        attempt = self.attempt
        if attempt.complete:
            self._shown = 0
            self._page.timeline.add(self._page.refresh, self._page.motion(_SUSPENSE))
        for _ in attempt.leads[self._shown :]:
            self._page.timeline.add(self._turn_over, self._page.motion(_PULL + _BETWEEN_DEALS))
        if attempt.complete:
            self._page.timeline.add(self._announce)

    def _turn_over(self) -> None:
        lead, self._shown = self.attempt.leads[self._shown], self._shown + 1
        self.stage.sounds.play("card")
        self.stage.sounds.play("hit" if lead > 0 else "theirs", self._shown * (lead > 0))
        if seconds := self._page.motion(_PULL):
            self._page.flourish, self._pulling = self._duel.pull(seconds), True
        self._page.refresh()

    def _announce(self) -> None:
        side = sign(sum(self.attempt.leads))
        self.stage.sounds.play({1: "win", 0: "vueltas", -1: "lose"}[side])
        self._pulling = False
        if side > 0:
            announce(self._page, self.stage.text("challenge.shout"), _CHEER, 32)
        self._page.refresh()

    def _verdict(self) -> str:
        text, lead = self.stage.text, sum(self.attempt.leads[: self._shown])
        if self._copied is not None:
            key = "challenge.copied" if self._copied else "challenge.not_copied"
            return text(key, code=self.attempt.challenge.code)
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
        self._copied = self.stage.window.copy(self.shared_text())
