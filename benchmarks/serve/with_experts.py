"""Tables of one person and three experts, and how late the experts' moves come."""

import asyncio
import json
from random import Random
from typing import Any

from benchmarks.serve.guests import Guest, Table
from game.logic.guinote.events import Event, Exchanged, Sang, TrickWon
from game.play import pace

_PERSONS_SECONDS = 1.0  # A brisk player, who keeps the experts busy.
_PAUSED_FOR: dict[str, type[Event]] = {"won": TrickWon, "sang": Sang, "exchanged": Exchanged}


class ExpertsTable(Table):
    """A move is late by the time since the state before it, less the pause that it was given."""

    def __init__(
        self, port: int, rng: Random, lateness: list[float], people: asyncio.TaskGroup
    ) -> None:
        super().__init__(port, rng, ["person", "expert", "expert", "expert"])
        self.due: float | None = None  # Of the expert's move that is awaited.
        self.stopped = False
        self._lateness, self._people, self._at = lateness, people, ""

    def told(self, guest: Guest) -> None:
        super().told(guest)
        state = json.loads(guest.state.partition(b"data: ")[2])
        if state["at"] == self._at or self.stopped:
            return
        now, self._at = asyncio.get_running_loop().time(), state["at"]
        if self.due is not None and state["events"]:
            self._lateness.append(now - self.due)
        legal = [move for move in state["legal"] if state["turn"] in (0, None) or _holds(state)]
        self.due = None if legal else now + _pause(state)
        if legal:
            body = {"move": self._rng.choice(legal), "at": self._at}
            self._people.create_task(self._answer(guest, body))

    async def _answer(self, guest: Guest, body: object) -> None:
        await asyncio.sleep(_PERSONS_SECONDS)
        if not self.stopped:
            await guest.post(f"/{self.code}/moves", body)


def _holds(state: Any) -> bool:
    return bool(state.get("awaited_for"))


def _pause(state: Any) -> float:
    if not state["moves"]:
        return pace.BEFORE_A_COMPUTER_MOVE + pace.TO_SHOW_A_DEAL
    kinds = (_PAUSED_FOR[name] for name, *_ in state["events"] if name in _PAUSED_FOR)
    return pace.BEFORE_A_COMPUTER_MOVE + pace.to_show(kinds)
