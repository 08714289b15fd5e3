"""Judges the person's stored deals, one after another, while the game has nothing else to do."""

import threading
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from game.basics.worker import Job, Stop, Worker
from game.storage import stored_play
from game.storage.database import Database

if TYPE_CHECKING:
    from game.logic.level.judged_deal import JudgedDeal
    from game.storage.judgements import PlayedDeal


class BackgroundJudge:
    """It has a thread of its own, so no move or hint queues behind it, and that thread stands
    still between `pause` and the next `work`, so it leaves the processor to the frames."""

    def __init__(self, database: Database, worker: Worker) -> None:
        self._database, self._worker = database, worker
        self._may_work = threading.Event()
        self._looked_at: int | None = None  # The archive's changes, when deals were last sought.
        self._rows: Job[list[Any]] | None = None
        self._judging: Job[JudgedDeal | None] | None = None
        self._in_hand: PlayedDeal | None = None  # The last deal that the thread took up.
        self.catching_up = False  # Its last look found a deal, and there may be more.

    def look_again(self) -> None:
        """A first deal that waits for its vueltas is not in the archive."""
        self._looked_at = None

    def work(self) -> bool:
        """The game is at rest. Whether there is news: a deal judged, or no more to judge."""
        self._may_work.set()
        if self._should_look:
            self._looked_at = self._database.archive_changes
            self._rows = self._database.query_later(stored_play.ROWS, list)
        if self._rows and self._rows.done:
            job, self._rows = self._rows, None
            with suppress(OSError):  # It is asked again after the next partida.
                if rows := job.result():
                    self._judging = self._worker.submit(partial(self._judge, rows))
        if not (self._judging and self._judging.done):
            return False
        judging, self._judging = self._judging, None
        was_catching_up, self.catching_up = self.catching_up, self._keep(judging)
        return self.catching_up or was_catching_up

    def pause(self) -> None:
        self._may_work.clear()

    def close(self) -> None:
        if self._judging:
            self._judging.cancel()
        self._may_work.set()
        self._worker.close()

    @property
    def _should_look(self) -> bool:
        """Only the disk is asked, so nothing is judged that could not be stored."""
        database = self._database
        in_order = database.all_written and not (database.folder.frozen or database.problem)
        idle = not (self._rows or self._judging)
        return in_order and idle and self._looked_at != database.archive_changes

    def _keep(self, judging: "Job[JudgedDeal | None]") -> bool:
        """A deal that makes the judge fail is passed over, or it would end every later run too."""
        try:
            cards = judging.result()
        except Exception:
            self._store(None)
            raise
        if cards:
            self._store(cards)
        return cards is not None

    def _store(self, cards: "JudgedDeal | None") -> None:
        from game.controllers.level import keep_judgement
        from game.logic.level.judged_deal import JudgedDeal
        from game.storage.judgements import judgement_of

        if self._in_hand:
            judgement = judgement_of(self._in_hand, cards or JudgedDeal(0, 0, ()))
            keep_judgement(self._database, judgement)

    def _judge(self, rows: list[Any], cancelled: Stop) -> "JudgedDeal | None":
        """The newest deal that needs it. Its code is loaded here, off the window's thread."""

        def stop() -> bool:
            self._may_work.wait()
            return cancelled()

        from game.storage.judgements import unjudged

        found = next(unjudged(rows), None)
        # One that comes up again was too old to be kept, and so are the rest.
        if found is None or found[0] == self._in_hand or stop():
            return None
        self._in_hand, deal = found
        from game.logic.level.judging import judged
        from game.storage.weights import load_engine

        return judged(load_engine(), deal, self._in_hand.seat, stop)
