"""The fields of a request's JSON, checked. Each raises Denied, naming the field."""

import json
from collections.abc import Collection
from random import Random
from typing import Any

from game.logic.bots.regulars import BOT_NAMES, REGULARS
from game.logic.guinote.board import HouseRule, seat_count
from game.logic.guinote.moves import Move, Seat
from game.logic.guinote.record import MOVES_BY_NAME
from game.net.denial import Denied, malformed
from game.net.seating import Chair, Seating
from game.play.messages import Signal
from game.play.progress import Position
from game.play.terms import Occupant
from game.storage.settings import RANGES, Settings, plain_name

Body = dict[str, Any]

_INTENTS: dict[str, Move | Signal] = {**MOVES_BY_NAME, Signal.READY: Signal.READY}
_SEATS = {str(seat): seat for seat in range(4)}
_LONGEST_FACE = 16


def parse(data: bytes) -> Body:
    try:
        body = json.loads(data)
    except (ValueError, RecursionError):
        raise malformed("the body is not JSON") from None
    if not isinstance(body, dict):
        raise malformed("the body must be a JSON object")
    return body


def text(body: Body, name: str, default: str | None = None) -> str:
    value = body.get(name, default)
    if not isinstance(value, str):
        raise malformed(f'"{name}" must be a string')
    return value


def flag(body: Body, name: str, default: bool | None = None) -> bool:
    value = body.get(name, default)
    if not isinstance(value, bool):
        raise malformed(f'"{name}" must be true or false')
    return value


def whole(body: Body, name: str, least: int, most: int, default: int | None = None) -> int:
    value = body.get(name, default)
    if type(value) is not int or not least <= value <= most:
        raise malformed(f'"{name}" must be a whole number from {least} to {most}')
    return value


def word(body: Body, name: str, allowed: Collection[str], default: str | None = None) -> str:
    return _word(body.get(name, default), name, allowed)


def seat(body: Body, seating: Seating, name: str = "seat") -> Seat:
    return whole(body, name, 0, len(seating.chairs) - 1)


def seating(body: Body, owner: str, lots: Random) -> Seating:
    seats = _words(body, "seats", ("person", *BOT_NAMES), None)
    rules = {HouseRule(name) for name in _words(body, "rules", tuple(HouseRule), [])}
    if len(seats) == 2:
        rules.add(HouseRule.TWO_PLAYERS)
    if len(seats) != seat_count(frozenset(rules)):
        raise malformed('"seats" must name four players, or two with the rule two-players')
    if "person" not in seats:
        raise malformed('"seats" must have a person among them')
    defaults = Settings()
    opened = Seating(
        (Chair(free=True),) * len(seats),
        owner,
        frozenset(rules),
        whole(body, "coto_length", *RANGES["coto_length"], defaults.coto_length),
        whole(body, "cotos", *RANGES["cotos_to_win"], defaults.cotos_to_win),
        flag(body, "wait", False),
    )
    # Those asked for by name sit first, so that nobody else comes with their face.
    for place, bot in sorted(enumerate(seats), key=lambda each: each[1] not in REGULARS):
        if bot != "person":
            opened = opened.with_regular(place, bot, lots)
    return opened


def person(body: Body) -> Occupant:
    name, face = plain_name(text(body, "name").strip()).strip(), text(body, "face", "")
    if not name:
        raise malformed('"name" must have something to read in it')
    if face and not (face.isascii() and face.isalnum() and len(face) <= _LONGEST_FACE):
        raise malformed('"face" must be the name of a portrait')
    return Occupant(name, "" if face in REGULARS else face)


def move(body: Body) -> tuple[Seat, Move | Signal, Position]:
    written, mark = text(body, "move"), text(body, "at")
    mover, _, name = "".join(written.lower().split()).partition(":")
    if mover not in _SEATS or name not in _INTENTS:
        raise malformed(
            '"move" must be SEAT:CARD, SEAT:sing:SUIT, SEAT:swap, SEAT:tute or SEAT:ready'
        )
    deal, _, moves = mark.partition(".")
    if not (len(mark) < 20 and deal.isdecimal() and moves.isdecimal()):
        raise Denied(409, "stale", '"at" is not the mark of a position at this table')
    return _SEATS[mover], _INTENTS[name], Position(int(deal), int(moves))


def _words(body: Body, name: str, allowed: Collection[str], default: list[str] | None) -> list[str]:
    values = body.get(name, default)
    if not isinstance(values, list):
        raise malformed(f'"{name}" must be a list')
    return [_word(value, name, allowed) for value in values]


def _word(value: object, name: str, allowed: Collection[str]) -> str:
    found = value.strip().lower() if isinstance(value, str) else ""
    if found not in allowed:
        raise malformed(f'"{name}" may hold only {", ".join(allowed)}')
    return found
