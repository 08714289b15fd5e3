"""Every table on a server. One that nobody is at stays on the disk until it is asked for."""

import asyncio
import logging
import time
from functools import partial

from game.net import limits
from game.net.codes import new_code
from game.net.denial import Denied
from game.net.room import Room, RoomServices
from game.net.rows import from_row
from game.net.seating import Seating
from game.net.table_database import TableDatabase
from game.play.progress import Progress

_DAY = 86_400
_SWEEP_SECONDS = 3600

log = logging.getLogger(__name__)


class TableRegistry:
    def __init__(self, services: RoomServices, database: TableDatabase, letter: str) -> None:
        self.services = services
        self._database, self._letter = database, letter
        self._rooms: dict[str, Room] = {}
        self._sweep()

    def tables_in_memory(self) -> int:
        return len(self._rooms)

    def open(self, seating: Seating) -> Room:
        if len(self._database.touched) >= limits.TABLES:
            raise Denied(429, "club_full", f"this server holds its limit of {limits.TABLES} tables")
        room = self._furnish(new_code(self._letter), seating, None)
        room.save()
        return room

    def find(self, code: str) -> Room | None:
        if code in self._rooms or code not in self._database.touched:
            return self._rooms.get(code)
        row = self._database.read(code)
        try:
            return self._furnish(code, *from_row(row)) if row else None
        except ValueError as error:
            log.error("a stored table is damaged: %r", error)
            raise Denied(
                500, "damaged", "what the server stored of this table is damaged"
            ) from None

    def forget(self, code: str) -> None:
        batch = self._database.write(code, None)
        if room := self._rooms.get(code):
            room.outbox.hold_for(batch)
            room.shut("closed")

    async def close(self) -> None:
        self._sweeper.cancel()
        for room in list(self._rooms.values()):
            room.shut()
        await self._database.close()

    def _furnish(self, code: str, seating: Seating, progress: Progress | None) -> Room:
        drop = partial(self._rooms.pop, code, None)
        room = self._rooms[code] = Room(
            code, seating, progress, self.services, self._database, drop
        )
        return room

    def _sweep(self) -> None:
        self._sweeper = asyncio.get_running_loop().call_later(_SWEEP_SECONDS, self._sweep)
        oldest = time.time() - limits.IDLE_DAYS * _DAY
        for code in [code for code, when in self._database.touched.items() if when < oldest]:
            self.forget(code)
