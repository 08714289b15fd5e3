"""Every table on a server. One that nobody is at stays on the disk until it is asked for."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from game.net import limits
from game.net.codes import new_code
from game.net.denial import Denied
from game.net.lobby import Lobby, lobby_of
from game.net.room import Room, RoomServices
from game.net.rows import progress_in, seating_in
from game.net.seating import Seating
from game.net.table_database import TableDatabase
from game.play.progress import Progress

_DAY = 86_400
_SWEEP_SECONDS = 3600
_DAMAGE = ValueError, TypeError, sqlite3.Error

log = logging.getLogger(__name__)


class TableRegistry:
    def __init__(
        self, services: RoomServices, database: TableDatabase, letter: str, expires: bool
    ) -> None:
        """Unless it `expires` them, tables stay until they are closed."""
        self.services = services
        self._database, self._letter, self._expires = database, letter, expires
        self._rooms: dict[str, Room] = {}
        self._sweep()

    def tables_in_memory(self) -> int:
        return len(self._rooms)

    def open(self, seating: Seating) -> Room:
        if len(self._database.touched.keys() | self._rooms.keys()) >= limits.TABLES:
            raise Denied(429, "club_full", f"this server holds its limit of {limits.TABLES} tables")
        room = self._load(new_code(self._letter), seating, None)
        room.save()
        return room

    def find(self, code: str) -> Room | None:
        if code in self._rooms or code not in self._database.touched:
            return self._rooms.get(code)
        try:
            row = self._database.read(code)
            return self._load(code, seating_in(row), progress_in(row)) if row else None
        except _DAMAGE as error:
            log.error("a stored table is damaged: %s", type(error).__name__)
            raise Denied(
                500, "damaged", "what the server stored of this table is damaged"
            ) from None

    def owned_by(self, owner: str) -> Room | None:
        """One in memory may not be stored yet, or have changed hands since it was."""
        rooms = (*self._rooms.values(), *map(self.find, self._database.owned_by(owner)))
        return next((room for room in rooms if room and room.seating.owner == owner), None)

    def lobbies(self) -> Iterator[tuple[str, Lobby]]:
        """The last changed first. It brings no table into memory, and leaves out a damaged one."""
        touched = self._database.touched
        for code in sorted(touched, key=touched.__getitem__, reverse=True):
            with suppress(*_DAMAGE):
                if room := self._rooms.get(code):
                    yield code, room.lobby
                elif row := self._database.read(code):
                    yield code, lobby_of(seating_in(row), row.progress is not None, set())

    async def close(self, last_event: bytes) -> None:
        self._sweeper.cancel()
        for room in list(self._rooms.values()):
            room.unload(last_event)
        await self._database.close()

    def _load(self, code: str, seating: Seating, progress: Progress | None) -> Room:
        drop = partial(self._rooms.pop, code, None)
        room = self._rooms[code] = Room(
            code, seating, progress, self.services, self._database, drop
        )
        return room

    def _sweep(self) -> None:
        self._sweeper = asyncio.get_running_loop().call_later(_SWEEP_SECONDS, self._sweep)
        database = self._database
        database.tidy()
        oldest = database.running_seconds - limits.IDLE_DAYS * _DAY
        idle = [code for code, when in database.touched.items() if self._expires and when < oldest]
        for code in idle:
            if room := self._rooms.get(code):
                room.close()
            else:
                database.write(code, None)
        if idle:
            log.warning("tables forgotten after %d idle days: %d", limits.IDLE_DAYS, len(idle))
