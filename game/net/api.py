"""The requests of docs/network.md."""

import asyncio
import logging
import re
from collections.abc import Callable

from aiohttp.http import HttpProcessingError
from aiohttp.web import BaseRequest, RequestPayloadError, Response, StreamResponse
from msgspec.json import encode
from msgspec.structs import replace

from game.net import arrivals, bodies, limits
from game.net.access import AccessControl, Caller
from game.net.bodies import Arrival
from game.net.codes import CODE, Invitation, digest, is_word
from game.net.denial import Denied, malformed, too_many
from game.net.limits import RateLimiter
from game.net.orders import ORDER
from game.net.page import Page
from game.net.room import Room
from game.net.stream import Stream
from game.net.table_registry import TableRegistry
from game.play.messages import Say
from game.play.progress import Position

_JSON = {"Content-Type": "application/json", "Cache-Control": "no-store"}
_CODE_AMID_JUNK = re.compile(rf"[^a-z0-9]*({CODE.pattern})(?![a-z0-9])")
_ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "2"}}

log = logging.getLogger(__name__)


class Api:
    def __init__(self, registry: TableRegistry, access: AccessControl, public_url: str) -> None:
        self._registry, self._access, self._public_url = registry, access, public_url
        self._page = Page()
        self._needless = RateLimiter(limits.NEEDLESS_REQUESTS)
        self._arrivals = RateLimiter(limits.ARRIVALS)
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
                return await self._arrive(request, code, data, arrivals.sit)
            case "POST", ["api", "v1", "tables", code, "claims"]:
                return await self._arrive(request, code, data, arrivals.claim)
            case "POST", ["api", "v1", "tables", code, "owner"]:
                return await self._take_control(request, code, data)
            case "POST", ["api", "v1", "tables", code, "phrases"]:
                return self._say(self._counted(access.caller(request, code)), data)
            case "POST", ["api", "v1", "tables", code, "orders"]:
                return await self._order(self._counted(access.caller(request, code)), data)
            case "GET", ["api", "v1", "tables", code]:
                return _json(200, access.room(request, code).lobby)
            case "POST", ["api", "v1", "tables"]:
                return await self._open(request, data)
            case "GET", ["api", "v1", "tables"]:
                return self._list(request)
            case "GET", ["api", "v1"]:
                return _json(200, {"needs_key": access.keyed, "home": access.home})
            case _, ["api", "v1", *_]:
                raise Denied(404, "no_route", "there is no such request, or not by that method")
            case _, ["api", _, *_]:
                raise Denied(404, "version", "this server speaks only version v1 of the API")
            case "GET" | "HEAD", ["assets", *path] if path:
                return self._page.answer(request, "/".join(path))
            case "GET" | "HEAD", _:
                return self._page_at(request)
        raise Denied(404, "no_route", "there is no such page")

    def _page_at(self, request: BaseRequest) -> Response:
        """The page names its files relative to itself, so it is only ever served one level down."""
        path, depth = request.path.lower(), request.rel_url.raw_path.count("/")
        found = _CODE_AMID_JUNK.match(path)
        if depth > 1 or (found and path != f"/{found[1]}"):
            # Relative too, since a proxy may have taken a folder off the front.
            place = "./" + "../" * (depth - 1) + (found[1] if found else "not-found")
            return Response(status=302, headers={"Location": place})
        response = self._page.answer(request, "web/index.html")
        known = path == "/" or (found and not is_word(found[1]))
        if not known and response.status == 200:
            response.set_status(404)
        return response

    async def _open(self, request: BaseRequest, data: bytes) -> Response:
        self._access.check_key(request)
        body, registry = bodies.parse(data, bodies.NEW_TABLE), self._registry
        seating = body.seating(registry.services.lots)
        room = registry.owned_by(seating.owner) or registry.open(seating)
        return await self._hand_over(201, request, room, body.token)

    async def _take_control(self, request: BaseRequest, code: str, data: bytes) -> Response:
        self._access.require_key(request)
        room = self._access.room(request, code)
        token = bodies.parse(data or b"{}", bodies.WITH_TOKEN).token
        room.arrange(replace(room.seating, owner=digest(token)), "replaced")
        return await self._hand_over(200, request, room, token)

    async def _hand_over(
        self, status: int, request: BaseRequest, room: Room, owner: str
    ) -> Response:
        self._access.note(request, room)
        await room.outbox.stored()
        url = self._link(request, room.code)
        return _json(status, {"code": room.code, "url": url, "owner": owner})

    def _list(self, request: BaseRequest) -> Response:
        self._access.require_key(request)
        tables = [
            {"code": code, "url": self._link(request, code), "table": lobby}
            for code, lobby in self._registry.lobbies()
        ]
        return _json(200, {"tables": tables})

    def _link(self, request: BaseRequest, code: str) -> str:
        return str(Invitation(self._public_url or f"http://{request.host}", code))

    async def _arrive(
        self, request: BaseRequest, code: str, data: bytes, act: Callable[[Room, Arrival], object]
    ) -> Response:
        room = self._access.room(request, code)
        body, before = bodies.parse(data, bodies.ARRIVAL), room.seating
        spender = room.code, self._access.address(request)
        if self._arrivals.exhausted(spender):
            raise too_many("seats and claims")
        answer = act(room, body)
        if room.seating is not before:
            self._arrivals.spend(spender)
        await room.outbox.stored()
        return _json(201, answer)

    async def _move(self, caller: Caller, data: bytes) -> Response:
        """A move that is made is never held against its sender: the rules limit those."""
        try:
            seat, intent, at = bodies.parse(data, bodies.NEW_MOVE).meant()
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

    def _say(self, caller: Caller, data: bytes) -> Response:
        phrase = bodies.parse(data, bodies.NEW_PHRASE).phrase
        if not self._phrases.spend(caller.token):
            raise too_many("phrases")
        caller.room.take(caller.seat, Say(phrase), Position(0, 0))
        return _json(200, {})

    async def _order(self, caller: Caller, data: bytes) -> Response:
        bodies.parse(data, ORDER).give(caller.room, caller.token)
        await caller.room.outbox.stored()
        return _json(200, {})

    async def _events(self, caller: Caller, request: BaseRequest) -> StreamResponse:
        stream = Stream(request)
        try:
            caller.room.attach(caller.token, stream)
            return await stream.deliver()
        finally:
            caller.room.detach(caller.token, stream)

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
    return Response(status=status, body=encode(fields), headers=headers)


def _refusal(denied: Denied) -> Response:
    headers = _JSON | _ADVICE.get(denied.status, {})
    return _json(denied.status, {"error": str(denied), "cause": denied.cause}, headers)
