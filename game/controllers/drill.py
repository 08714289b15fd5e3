"""One go at the counting drill: the deals to watch, the questions, and the best score."""

from random import Random

from game.basics.worker import Job, Stop
from game.controllers.background_bots import BackgroundBots
from game.logic.bots.levels import Level
from game.logic.counting.drill import ASKED_AFTER, Drill, boards_to_watch
from game.logic.counting.questions import Question, Subject, question
from game.logic.guinote.board import Board
from game.logic.guinote.match import first_deal
from game.logic.prizes.bot_deals import SeatedBots, played_out
from game.storage.store import Store

OUR_PAIR = 0


class DrillGame:
    def __init__(self, store: Store, bots: BackgroundBots, shuffler: Random) -> None:
        self._scores, self._bots, self._shuffler = store.drill_scores, bots, shuffler
        self.drill, self.best_before = Drill(), self._scores.best
        self._boards: list[Board] = []
        self._next_deal = self._play_a_deal()
        self._last_subject: Subject | None = None

    @property
    def ready(self) -> bool:
        return bool(self._boards) or self._next_deal.done

    def next_trick(self) -> Board:
        """The board after it. It waits unless `ready`."""
        if not self._boards:
            self._boards, self._next_deal = self._next_deal.result(), self._play_a_deal()
        return self._boards.pop(0)

    def question_after(self, board: Board) -> Question | None:
        if len(board.tricks) not in ASKED_AFTER:
            return None
        asked = question(board, OUR_PAIR, (), self._bots.lots, self._last_subject)
        self._last_subject = asked.subject
        return asked

    def answered(self, right: bool) -> None:
        self.drill = self.drill.after(right)
        self._scores.offer(self.drill.score)

    def leave(self) -> None:
        self._next_deal.cancel()

    def _play_a_deal(self) -> Job[list[Board]]:
        deal, engine = first_deal(self._shuffler), self._bots.engine

        def play(rng: Random, stop: Stop) -> list[Board]:
            players = SeatedBots(engine, (Level.EASY,) * deal.board.seats, stop)
            return boards_to_watch(played_out(deal, players, rng))

        return self._bots.run(play)
