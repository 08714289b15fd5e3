"""Holds back all that a table says until what it speaks of is on the disk."""

from collections.abc import Callable
from functools import partial

from game.net.denial import Denied
from game.net.table_database import Batch


class Outbox:
    def __init__(self, on_failure: Callable[[], None]) -> None:
        self._on_failure = on_failure
        self._batch: Batch | None = None
        self._held: list[Callable[[], None]] = []
        self._failed = False

    @property
    def holding(self) -> bool:
        return self._batch is not None

    def hold_for(self, batch: Batch) -> None:
        if batch is not self._batch:
            self._batch, self._held = batch, []
            batch.then.append(partial(self._release, batch, self._held))

    def post(self, send: Callable[[], None]) -> None:
        if self._batch:
            self._held.append(send)
        elif not self._failed:
            send()

    async def stored(self) -> None:
        """Returns when every change so far has been. Raises Denied if one could not be."""
        if self._batch:
            await self._batch.done.wait()
        if self._failed:
            raise Denied(503, "not_saved", "the server could not save that, so it did not happen")

    def _release(self, batch: Batch, held: list[Callable[[], None]]) -> None:
        if self._batch is batch:
            self._batch = None
        if batch.failed and not self._failed:
            self._failed = True
            self._on_failure()
        for send in () if self._failed else held:
            send()
        held.clear()  # Or the table would keep the last states that it sent.
