"""The table for the match that counts."""

from functools import partial

from game.controllers.computers import Thinker
from game.controllers.match import PERSON, Match
from game.logic.guinote.deal import Deal
from game.scenes.guinote.table.count import Count
from game.scenes.guinote.table.table import Table
from game.scenes.guinote.wording import pair_names
from game.scenes.kit.overlay import Dialog, Option, confirm
from game.scenes.kit.stage import Stage
from game.ui import theme


class MatchTable(Table):
    def __init__(self, stage: Stage, thinker: Thinker, match: Match) -> None:
        super().__init__(stage, thinker)
        self.match = match
        self._cheered = False
        self._take_seat()

    def caption(self) -> str:
        return self.stage.text(
            "table.level", level=self.stage.text(f"level.{self.match.level}").lower()
        )

    def pause_options(self) -> list[Option]:
        options = [
            Option("end", self._ask_to_end, icon="check"),
            Option("to_menu", self.stage.routes.menu, icon="back"),
        ]
        if self.match.decided:
            return options
        loses_coto = self.match.tally.after_partida(1).coto_winner is not None
        subject = "abandon_coto" if loses_coto else "abandon"
        abandon = partial(confirm, self.stage, subject, self._abandon)
        return [Option("abandon", abandon, icon="replay"), *options]

    def deal_over(self, deal: Deal) -> None:
        match, routes = self.match, self.stage.routes
        self.tally = match.tally
        self.refresh()
        if match.decided and not self._cheered:
            self._cheered = True
            if deal.board.winner == 0:
                prize = "partida" if match.tally.coto_winner is None else "coto"
                self.announce(
                    self.stage.text(f"shout.{prize}"), "win", stars=40 if prize == "coto" else 20
                )
                return
            self.stage.sounds.play("lose")
        deals = match.finished_deals
        options = [
            Option("menu", routes.menu),
            *([Option("count.end", self._ask_to_end)] if match.decided else []),
            Option("review", partial(routes.review, deals, len(deals) - 1)),
            Option("count.next", self._next_deal, theme.PRIMARY),
        ]
        self.stage.stack.push(
            Count(self.stage, deal.board, PERSON, self.tally, options, routes.menu)
        )

    def _take_seat(self) -> None:
        self.tally = self.match.tally_before
        self._cheered = self.match.decided
        self.sit(self.match.sitting)

    def _next_deal(self) -> None:
        self.match.next_deal()
        self._take_seat()

    def _abandon(self) -> None:
        self.match.abandon()
        self._next_deal()

    def _ask_to_end(self) -> None:
        confirm(self.stage, "end" if self.match.decided else "end_midway", self._end)

    def _end(self) -> None:
        """On stopping, the pair with more cotos is named the winner (G23)."""
        self.match.stop()
        stage, tally = self.stage, self.match.tally
        names = pair_names(stage)
        leader = tally.ahead
        title = (
            stage.text("end.tie")
            if leader is None
            else stage.text("end.winner", name=names[leader])
        )
        lines = [
            stage.text("end.cotos.one" if count == 1 else "end.cotos", name=name, count=count)
            for name, count in zip(names, tally.cotos, strict=True)
        ]
        stage.routes.menu()
        stage.stack.push(Dialog(stage, title, "\n".join(lines), unasked=True))
