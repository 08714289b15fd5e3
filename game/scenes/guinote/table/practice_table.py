"""The table for a deal played again. Nothing that happens here is stored or counted."""

from game.controllers.computers import Computers, Opposition, Thinker
from game.controllers.sitting import Sitting
from game.logic.bots.levels import Level
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Seat
from game.scenes.guinote.table.count import Count
from game.scenes.guinote.table.table import Table
from game.scenes.kit.overlay import Option
from game.scenes.kit.stage import Stage
from game.ui import theme


class PracticeTable(Table):
    def __init__(self, stage: Stage, thinker: Thinker, start: Deal, seat: Seat) -> None:
        super().__init__(stage, thinker)
        self._start, self._seat = start, seat
        self.start_again()

    @property
    def unsaved_deal(self) -> Deal:
        return self._latest

    def others(self) -> Opposition:
        settings = self.stage.settings
        partner, rivals = Level(settings.partner_level), Level(settings.level)
        return Computers(self._thinker, self._seat, partner, rivals)

    def caption(self) -> str:
        return self.stage.text("table.practice")

    def pause_options(self) -> list[Option]:
        return [
            Option("practice.again", self._restart, icon="replay"),
            Option("practice.leave", self.close, icon="back"),
        ]

    def count_options(self, deal: Deal) -> list[Option]:
        return [
            Option("practice.again", self._restart),
            Option("practice.leave", self.close, theme.PRIMARY),
        ]

    def deal_over(self, deal: Deal) -> None:
        options = self.count_options(deal)
        self.stage.stack.push(Count(self.stage, deal.board, self._seat, None, options, self.close))

    def start_again(self) -> None:
        self._latest = self._start
        self.sit(Sitting(self._start, self._seat, self.others(), self._on_move))

    def close(self) -> None:
        self.stage.stack.close(self)

    def _on_move(self, deal: Deal) -> None:
        self._latest = deal

    def _restart(self) -> None:
        self.sitting.leave()
        self.start_again()
