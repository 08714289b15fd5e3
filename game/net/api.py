"""The requests of docs/network.md."""

import asyncio
import logging
from functools import partial

from aiohttp.http import HttpProcessingError
from aiohttp.web import BaseRequest, RequestPayloadError, Response, StreamResponse

from game.net import bodies, limits
from game.net.access import AccessControl, Caller
from game.net.bodies import Body
from game.net.codes import CODE, Invitation, digest, new_token
from game.net.denial import Denied, malformed, too_many
from game.net.limits import RateLimiter
from game.net.lobby import Lobby
from game.net.orders import Order
from game.net.page import Page
from game.net.state_encoder import compact
from game.net.stream import Stream
from game.net.table_registry import TableRegistry
from game.play import wire
from game.play.messages import Phrase, Say
from game.play.progress import Position

_JSON = {"Content-Type": "application/json", "Cache-Control": "no-store"}
_EVENTS = {
    "Content-Type": "text/event-stream",
    "Cache-Control": "no-store, no-transform",
    "X-Accel-Buffering": "no",
}
_ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "2"}}

log = logging.getLogger(__name__)


class Api:
    def __init__(self, registry: TableRegistry, access: AccessControl, public_url: str) -> None:
        self._registry, self._access, self._public_url = registry, access, public_url
        self._page = Page()
        self._needless = RateLimiter(limits.NEEDLESS_REQUESTS)
        self._phrases = RateLimiter(limits.PHRASES)

    async def answer(self, request: BaseRequest) -> StreamResponse:
        try:
            self._access.admit(request)
            # From here to a change nothing is awaited, so what was checked still holds.
            return await self._route(request, await _body(request))
        except Denied as denied:
            return _refusal(denied)
        except ConnectionError:
            return Response(status=400)  # To nobody.
        except Exception:
            log.exception("a request failed")
            return _refusal(Denied(500, "failed", "the server failed; its log says why"))

    async def _route(self, request: BaseRequest, data: bytes) -> StreamResponse:
        access = self._access
        match request.method, request.path.strip("/").split("/"):
            case "POST", ["api", "v1", "tables", code, "moves"]:
                return await self._move(access.caller(request, code), data)
            case "GET", ["api", "v1", "tables", code, "events"]:
                return await self._events(self._counted(access.caller(request, code)), request)
            case "POST", ["api", "v1", "tables", code, "seats"]:
                return await self._seat(request, code, data)
            case "POST", ["api", "v1", "tables", code, "phrases"]:
                return self._say(self._counted(access.caller(request, code)), bodies.parse(data))
            case "POST", ["api", "v1", "tables", code, "orders"]:
                return await self._order(self._counted(access.caller(request, code)), data)
            case "GET", ["api", "v1", "tables", code]:
                return _json(200, wire.to_plain(Lobby, access.room(request, code).lobby))
            case "POST", ["api", "v1", "tables"]:
                return await self._open(request, data)
            case "GET", ["api", "v1"]:
                return _json(200, {"needs_key": access.keyed})
            case _, ["api", "v1", *_]:
                raise Denied(404, "no_route", "there is no such request, or not by that method")
            case _, ["api", _, *_]:
                raise Denied(404, "version", "this server speaks only version v1 of the API")
            case "GET" | "HEAD", [code] if not code or CODE.fullmatch(code.lower()):
                return self._page.answer(request, "web/index.html")
            case "GET" | "HEAD", ["assets", *path]:
                return self._page.answer(request, "/".join(path))
        raise Denied(404, "no_route", "there is no such page")

    async def _open(self, request: BaseRequest, data: bytes) -> Response:
        self._access.check_key(request)
        token, registry = new_token(), self._registry
        room = registry.open(
            bodies.seating(bodies.parse(data), digest(token), registry.services.lots)
        )
        self._access.note(request, room)
        await room.outbox.stored()
        link = Invitation(self._public_url or f"http://{request.host}", room.code)
        return _json(201, {"code": room.code, "url": str(link), "owner": token})

    async def _seat(self, request: BaseRequest, code: str, data: bytes) -> Response:
        room, body, token = self._access.room(request, code), bodies.parse(data), new_token()
        seating, person = room.seating, bodies.person(body)
        seat = seating.first_free() if body.get("seat") is None else bodies.seat(body, seating)
        room.arrange(seating.seating(seat, person, digest(token)))
        await room.outbox.stored()
        return _json(201, {"seat": seat, "token": token, "name": person.name})

    async def _move(self, caller: Caller, data: bytes) -> Response:
        """A move that is made is never held against its sender: the rules limit those."""
        try:
            seat, intent, at = bodies.move(bodies.parse(data))
            if seat != caller.seat:
                raise Denied(409, "not_your_seat", f"the token is not that of seat {seat}")
            made = caller.room.take(seat, intent, at)
        except Denied:
            self._counted(caller)
            raise
        if not made:
            self._counted(caller)
        await caller.room.outbox.stored()
        return Response(body=b"{}", headers=_JSON)

    def _say(self, caller: Caller, body: Body) -> Response:
        phrase = Phrase(bodies.word(body, "phrase", tuple(Phrase)))
        if not self._phrases.spend(caller.token):
            raise too_many("phrases")
        caller.room.take(caller.seat, Say(phrase), Position(0, 0))
        return _json(200, {})

    async def _order(self, caller: Caller, data: bytes) -> Response:
        Order(self._registry, caller.room, caller.seat, bodies.parse(data)).carry_out()
        await caller.room.outbox.stored()
        return _json(200, {})

    async def _events(self, caller: Caller, request: BaseRequest) -> StreamResponse:
        response = StreamResponse(headers=_EVENTS)
        response.force_close()
        await response.prepare(request)
        room, token = caller.room, caller.token
        room.attach(token, Stream(request, partial(room.detach, token)))
        return response

    def _counted(self, caller: Caller) -> Caller:
        if not self._needless.spend(caller.token):
            raise too_many("requests")
        return caller


async def _body(request: BaseRequest) -> bytes:
    too_large = (request.content_length or 0) > limits.BODY_BYTES
    content = request.content
    try:
        data = content.read_nowait()
        if not (too_large or content.at_eof()):
            async with asyncio.timeout(limits.BODY_SECONDS):
                while len(data) <= limits.BODY_BYTES and not content.at_eof():
                    data += await content.readany()
    except TimeoutError:
        raise Denied(408, "slow", "the body took too long to arrive") from None
    except (HttpProcessingError, RequestPayloadError):
        raise malformed("the body is not framed as HTTP asks") from None
    if too_large or len(data) > limits.BODY_BYTES:
        raise Denied(413, "too_large", f"the body is over {limits.BODY_BYTES // 1024} KB")
    return data


def _json(status: int, fields: object, headers: dict[str, str] = _JSON) -> Response:
    return Response(status=status, body=compact(fields).encode(), headers=headers)


def _refusal(denied: Denied) -> Response:
    headers = _JSON | _ADVICE.get(denied.status, {})
    return _json(denied.status, {"error": str(denied), "cause": denied.cause}, headers)
