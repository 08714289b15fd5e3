"""A challenge, deal by deal: the player's result beside expert's."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.controllers.match_terms import player
from game.controllers.prizes.challenge import EXPERTS, ChallengeAttempt, finished_days
from game.logic.guinote.deal import Deal
from game.logic.prizes.challenge import DEALS, Challenge, run_to
from game.play.terms import Occupant
from game.scenes.guinote.modes.scoring import tell_of_feat
from game.scenes.kit.overlay import Dialog, tell
from game.scenes.kit.page import Page
from game.scenes.prizes import tables
from game.scenes.prizes.context import PrizesContext, signed, written
from game.ui import theme
from game.ui.canvas import columns, rows
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_SQUARES = {1: "\N{LARGE GREEN SQUARE}", 0: "\N{WHITE LARGE SQUARE}", -1: "\N{LARGE RED SQUARE}"}
_COLOURS = {1: theme.GOOD, 0: theme.CREAM, -1: theme.BAD}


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

    @property
    def home(self) -> str:
        return "play" if self.attempt.to_play else "copy"

    @property
    def busy(self) -> bool:
        return (
            self.attempt.expert_is_behind
            or bool(self.stage.store.prizes.feats.news)
            or super().busy
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        attempt = self.attempt
        if attempt.let_expert_play():
            self.refresh()
            if attempt.complete and sum(attempt.leads) > 0:
                self.stage.sounds.play("win")
        elif not attempt.expert_is_behind:
            tell_of_feat(self)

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
        head, *lines = rows(FRect(box.x, box.y + 22, box.width, box.height - 148), DEALS + 1, 5)
        names = "", text("seat.bottom"), text("level.expert"), text("challenge.difference")
        for cell, name in zip(_cells(head), names, strict=True):
            yield Label(cell, name, 19, face=Face.BOLD)
        for index, line in enumerate(lines):
            yield from self._line(line, index)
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

    def _line(self, box: FRect, index: int) -> Iterator[Widget]:
        text, attempt = self.stage.text, self.attempt
        name, ours, theirs, difference = _cells(box)
        yield Panel(box, theme.STRIPE)
        yield Label(name, text("challenge.deal", number=index + 1), 19)
        if index < len(attempt.finished):
            yield self._result(
                ours, attempt.finished[index], player(self.stage.settings), f"yours:{index + 1}"
            )
        if index < len(attempt.experts):
            yield self._result(
                theirs,
                attempt.experts[index],
                Occupant(text("level.expert")),
                f"experts:{index + 1}",
            )
            lead = attempt.leads[index]
            yield Label(difference, signed(lead), 24, _COLOURS[_sign(lead)], Face.BOLD)
        elif index < len(attempt.finished):
            yield Label(theirs, text("sheet.playing"), 17, theme.MUTED)

    def _result(self, cell: FRect, deal: Deal, seated: Occupant, key: str) -> Button:
        ours, theirs = deal.board.points
        review = partial(self.stage.routes.review, [deal], 0, 0, (seated, *EXPERTS))
        box, tip = cell.inflate(-8, -8), self.stage.text("review")
        return Button(
            box,
            f"{ours} – {theirs}  ({signed(ours - theirs)})",
            icon="eye",
            size=17,
            key=key,
            tip=tip,
            action=review,
        )

    def _verdict(self) -> str:
        text, attempt = self.stage.text, self.attempt
        lead = sum(attempt.leads)
        if not attempt.leads:
            return text("challenge.how")
        stage = "end" if attempt.complete else "so_far"
        side = {1: "ahead", 0: "level", -1: "behind"}[_sign(lead)]
        return text(f"challenge.{stage}.{side}", count=abs(lead))

    def shared_text(self) -> str:
        """For a chat. It says how each deal went beside expert's, and nothing of its cards."""
        text, attempt = self.stage.text, self.attempt
        day = attempt.challenge.day
        lines = [text("share.day", date=written(day)) if day else text("share.friends")]
        if attempt.complete:
            squares = "".join(_SQUARES[_sign(lead)] for lead in attempt.leads)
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


def _cells(line: FRect) -> list[FRect]:
    edges = [line.x + share * line.width for share in (0, 0.17, 0.49, 0.81, 1)]
    return [FRect(left, line.y, right - left, line.height) for left, right in pairwise(edges)]


def _sign(points: int) -> int:
    return (points > 0) - (points < 0)
