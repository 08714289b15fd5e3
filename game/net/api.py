"""The requests of docs/network.md."""

import logging
from functools import partial

from game.net import bodies, limits
from game.net.club import Club
from game.net.codes import CODE, Invitation, digest, new_token
from game.net.connection import Request
from game.net.denial import Denied, too_many
from game.net.gate import Caller, Gate
from game.net.limits import Allowance
from game.net.lobby import Lobby
from game.net.orders import Order
from game.net.page import Page
from game.net.responses import Response, as_json, refusal
from game.net.room import Room
from game.net.stream import Stream
from game.play import wire
from game.play.messages import Phrase, Say
from game.play.progress import Position

_DONE = as_json(200, {})
_FAILED = refusal(Denied(500, "failed", "the server failed; its log says why"))
_NOT_SAVED = refusal(
    Denied(503, "not_saved", "the server could not save that, so it did not happen")
)

log = logging.getLogger(__name__)


class Api:
    """Nothing here waits, so what a request was checked against still holds when it is done."""

    def __init__(self, club: Club, gate: Gate, public_url: str) -> None:
        self._club, self._gate, self._public_url = club, gate, public_url
        self._page = Page()
        self._needless = Allowance(limits.NEEDLESS_REQUESTS)
        self._phrases = Allowance(limits.PHRASES)

    def answer(self, request: Request) -> None:
        try:
            self._gate.admit(request)
            self._route(request)
        except Denied as denied:
            request.answer(refusal(denied))
        except Exception:
            log.exception("a request failed")
            request.answer(_FAILED)

    def _route(self, request: Request) -> None:
        gate = self._gate
        match request.method, request.path.strip("/").split("/"):
            case "POST", ["api", "v1", "tables", code, "moves"]:
                self._move(request, gate.caller(request, code))
            case "GET", ["api", "v1", "tables", code, "events"]:
                room, token, _ = self._counted(gate.caller(request, code))
                room.attach(token, Stream(request, partial(room.detach, token)))
            case "POST", ["api", "v1", "tables", code, "seats"]:
                self._seat(request, gate.room(request, code))
            case "POST", ["api", "v1", "tables", code, "phrases"]:
                self._say(request, self._counted(gate.caller(request, code)))
            case "POST", ["api", "v1", "tables", code, "orders"]:
                room, _, seat = self._counted(gate.caller(request, code))
                Order(self._club, room, seat, bodies.parse(request.body)).carry_out()
                _once_stored(request, room, _DONE)
            case "GET", ["api", "v1", "tables", code]:
                request.answer(as_json(200, wire.to_plain(Lobby, gate.room(request, code).lobby)))
            case "POST", ["api", "v1", "tables"]:
                self._open(request)
            case "GET", ["api", "v1"]:
                request.answer(as_json(200, {"needs_key": gate.keyed}))
            case _, ["api", "v1", *_]:
                raise Denied(404, "no_route", "there is no such request, or not by that method")
            case _, ["api", _, *_]:
                raise Denied(404, "version", "this server speaks only version v1 of the API")
            case "GET" | "HEAD", [code] if not code or CODE.fullmatch(code.lower()):
                request.answer(self._page.file(request, "web/index.html"))
            case "GET" | "HEAD", ["assets", *path]:
                request.answer(self._page.file(request, "/".join(path)))
            case _:
                raise Denied(404, "no_route", "there is no such page")

    def _open(self, request: Request) -> None:
        self._gate.check_key(request)
        token, club, body = new_token(), self._club, bodies.parse(request.body)
        room = club.open(bodies.company(body, digest(token), club.house.lots))
        self._gate.note(request, room)
        link = Invitation(self._public_url or f"http://{request.headers['Host']}", room.code)
        opened = {"code": room.code, "url": str(link), "owner": token}
        _once_stored(request, room, as_json(201, opened))

    def _seat(self, request: Request, room: Room) -> None:
        body, token = bodies.parse(request.body), new_token()
        company, person = room.company, bodies.person(body)
        seat = company.first_free() if body.get("seat") is None else bodies.seat(body, company)
        room.arrange(company.seating(seat, person, digest(token)))
        seated = {"seat": seat, "token": token, "name": person.name}
        _once_stored(request, room, as_json(201, seated))

    def _move(self, request: Request, caller: Caller) -> None:
        """A move that is made is never held against its sender: the rules limit those."""
        try:
            seat, intent, at = bodies.move(bodies.parse(request.body))
            if seat != caller.seat:
                raise Denied(409, "not_your_seat", f"the token is not that of seat {seat}")
            made = caller.room.take(seat, intent, at)
        except Denied:
            self._counted(caller)
            raise
        if not made:
            self._counted(caller)
        _once_stored(request, caller.room, _DONE)

    def _say(self, request: Request, caller: Caller) -> None:
        phrase = Phrase(bodies.word(bodies.parse(request.body), "phrase", tuple(Phrase)))
        if not self._phrases.spend(caller.token):
            raise too_many("phrases")
        caller.room.take(caller.seat, Say(phrase), Position(0, 0))
        request.answer(_DONE)

    def _counted(self, caller: Caller) -> Caller:
        if not self._needless.spend(caller.token):
            raise too_many("requests")
        return caller


def _once_stored(request: Request, room: Room, response: Response) -> None:
    room.outbox.post(partial(request.answer, response), partial(request.answer, _NOT_SAVED))
