"""People as bare sockets, light enough that the load is the server's and not their own.

Each has a stream and a connection of their own for moves, as a browser does.
"""

import asyncio
import json
import re
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

_LEGAL = re.compile(rb'"legal":\[(.*?)\]')
_AT = re.compile(rb'"at":"(.*?)"')
_LENGTH = re.compile(rb"Content-Length: (\d+)")
_PEOPLE = ("person",) * 4

Hear = Callable[[bytes], bytes]


class Line(asyncio.Protocol):
    def __init__(self, hear: Hear, lost: Callable[[], None]) -> None:
        """`hear` gives back what it could not use yet."""
        self._hear, self._lost, self._unread = hear, lost, b""

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost()

    def data_received(self, data: bytes) -> None:
        self._unread = self._hear(self._unread + data)


class Guest:
    def __init__(self, table: "Table") -> None:
        self.state = b""
        self._table, self._token = table, ""
        self._requests: asyncio.Transport | None = None  # The server drops one that is idle.
        self._answer: asyncio.Future[bytes]

    async def sit(self, seat: int) -> None:
        seated = await self.post(f"/{self._table.code}/seats", {"name": "Invitado", "seat": seat})
        self._token = seated["token"]

    async def listen(self) -> None:
        self._events = await self._table.connect(self._hear_states)
        self._events.write(self._head("GET", f"/{self._table.code}/events", 0))

    async def post(self, path: str, fields: object) -> Any:
        body = json.dumps(fields).encode()
        answered = b""
        while not answered:  # As a browser does, when an idle line is dropped just as it is used.
            if self._requests is None or self._requests.is_closing():
                self._requests = await self._table.connect(self._hear_answer, self._lost)
            self._answer = asyncio.get_running_loop().create_future()
            self._requests.write(self._head("POST", path, len(body)) + body)
            answered = await self._answer
        head, _, answer = answered.partition(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"the server refused {path}: {answer!r}")
        return json.loads(answer)

    def _head(self, method: str, path: str, length: int) -> bytes:
        return (
            f"{method} /api/v1/tables{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {self._token}\r\nContent-Length: {length}\r\n\r\n"
        ).encode()

    def _lost(self) -> None:
        if not self._answer.done():
            self._answer.set_result(b"")

    def _hear_answer(self, data: bytes) -> bytes:
        head, gap, body = data.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if not (gap and length and len(body) >= int(length[1])):
            return data
        self._answer.set_result(data)
        return b""

    def _hear_states(self, data: bytes) -> bytes:
        *events, rest = data.split(b"\n\n")
        for event in events:
            if b"data: " in event:
                self.state = event
                self._table.told(self)
        return rest


class Table:
    def __init__(self, port: int, rng: Random, seats: Sequence[str] = _PEOPLE) -> None:
        self.code = ""
        self._port, self._rng, self._seats = port, rng, seats
        self._guests = [Guest(self) for seat in seats if seat == "person"]
        self._untold = set(self._guests)
        self._all_told = asyncio.get_running_loop().create_future()

    async def connect(
        self, hear: Hear, lost: Callable[[], None] = lambda: None
    ) -> asyncio.Transport:
        loop = asyncio.get_running_loop()
        return (await loop.create_connection(lambda: Line(hear, lost), "127.0.0.1", self._port))[0]

    async def open(self) -> None:
        self.code = (await self._guests[0].post("", {"seats": self._seats}))["code"]
        await asyncio.gather(*(guest.sit(seat) for seat, guest in enumerate(self._guests)))
        await asyncio.gather(*(guest.listen() for guest in self._guests))
        await self._all_told

    async def move(self) -> float:
        """Makes a legal move, and gives the time at which the last of the four heard of it."""
        for guest in self._guests:
            legal, at = _LEGAL.search(guest.state), _AT.search(guest.state)
            if legal and legal[1] and at:
                move = self._rng.choice(legal[1].split(b","))[1:-1]
                self._untold = set(self._guests)
                self._all_told = asyncio.get_running_loop().create_future()
                await guest.post(
                    f"/{self.code}/moves", {"move": move.decode(), "at": at[1].decode()}
                )
                told: float = await self._all_told
                return told
        raise RuntimeError("nobody has a legal move")

    def told(self, guest: Guest) -> None:
        self._untold.discard(guest)
        if not self._untold and not self._all_told.done():
            self._all_told.set_result(asyncio.get_running_loop().time())
