"""Who may ask: the names that the server goes by, its key, and how often a guess may be wrong."""

import hmac
from functools import lru_cache
from ipaddress import ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp.web import BaseRequest

from game import __version__
from game.logic.guinote.moves import Seat
from game.net import limits
from game.net.codes import VERSION_HEADER, digest
from game.net.denial import Denied, too_many
from game.net.limits import RateLimiter
from game.net.room import Room
from game.net.table_registry import TableRegistry
from game.play.messages import ONLOOKER

_FUNNEL = ".ts.net"  # Only Tailscale can point such a name anywhere, so it cannot be rebound.
_MOST_CALLERS = 16


class Caller(NamedTuple):
    room: Room
    token: str  # Its digest.
    seat: Seat  # ONLOOKER for all who have none.


class AccessControl:
    def __init__(self, registry: TableRegistry, key: str, public_url: str, home: bool) -> None:
        self._registry, self._key, self.home = registry, key, home
        self._public = urlsplit(public_url).hostname
        self._public_origin = _origin(public_url) if public_url else None
        self._guesses = RateLimiter(limits.WRONG_GUESSES)
        self._key_guesses = RateLimiter(limits.WRONG_GUESSES)

    @property
    def keyed(self) -> bool:
        return bool(self._key)

    def admit(self, request: BaseRequest) -> None:
        """Keeps out DNS rebinding, other sites' pages and other versions."""
        headers = request.headers
        host = headers.get("Host", "")
        name = _origin(f"//{host}")[0]
        if not (
            is_loopback(name)
            or name in (self._public, request.protocol.sockname[0])  # type: ignore[index]
            or (self.home and name.endswith(_FUNNEL) and is_loopback(request.remote or ""))
        ):
            raise Denied(403, "wrong_host", "the Host header is not a name of this server")
        origin = headers.get("Origin")
        if origin is not None and _origin(origin) not in (
            _origin(f"//{host}"),
            self._public_origin,
        ):
            raise Denied(403, "wrong_origin", "the Origin header names another site")
        if headers.get(VERSION_HEADER, __version__) != __version__:
            raise Denied(426, "version", f"this server is Tapete {__version__}, and you are not")

    def check_key(self, request: BaseRequest) -> None:
        """A key may be weak, so after too many wrong ones even the right one must wait."""
        if not self._key:
            return
        address = self.address(request)
        if self._key_guesses.exhausted(address):
            raise too_many("wrong keys")
        if not hmac.compare_digest(digest(_bearer(request)), digest(self._key)):
            self._key_guesses.spend(address)
            raise Denied(401, "wrong_key", "that needs the server's key, as a bearer token")

    def require_key(self, request: BaseRequest) -> None:
        """For what reaches other people's tables, which a server without a key never allows."""
        if not self._key:
            raise Denied(403, "no_key", "this server has no key, so nobody may ask that")
        self.check_key(request)

    def room(self, request: BaseRequest, code: str) -> Room:
        """An address that has guessed too much keeps the tables that it knew before."""
        room, address = self._registry.find(code.lower()), self.address(request)
        if self._guesses.exhausted(address) and not (room and address in room.callers):
            raise too_many("wrong codes or tokens")
        if room is None:
            self._guesses.spend(address)
            raise Denied(404, "no_table", "there is no table with that code")
        self.note(request, room)
        return room

    def note(self, request: BaseRequest, room: Room) -> None:
        if len(room.callers) < _MOST_CALLERS:
            room.callers.add(self.address(request))

    def caller(self, request: BaseRequest, code: str) -> Caller:
        """A right token always gets in, whatever else comes from its address."""
        room, token = self._registry.find(code.lower()), digest(_bearer(request))
        if room and room.seating.knows(token):
            seat = room.seating.seat_of(token)
            return Caller(room, token, ONLOOKER if seat is None else seat)
        self.room(request, code)
        if not self._guesses.spend(self.address(request)):
            raise too_many("wrong codes or tokens")
        raise Denied(401, "wrong_token", "the bearer token is not one of this table's")

    def address(self, request: BaseRequest) -> str:
        """Only a proxy on this machine is believed, and only about the client that it saw."""
        remote = request.remote or ""
        if (self._public or self.home) and is_loopback(remote):
            remote = request.headers.get("X-Forwarded-For", remote).rpartition(",")[2].strip()
        return household(remote)


@lru_cache(256)
def is_loopback(name: str) -> bool:
    try:
        return name == "localhost" or ip_address(name).is_loopback
    except ValueError:
        return False


def household(address: str) -> str:
    """One IPv6 subscriber has a whole /64."""
    try:
        return str(ip_network(f"{address}/64", strict=False)) if ":" in address else address[:15]
    except ValueError:
        return ""


@lru_cache(64)
def _origin(url: str) -> tuple[str, int | None]:
    try:
        parts = urlsplit(url)
        return parts.hostname or "", None if parts.port in (80, 443) else parts.port
    except ValueError:
        return "", None


def _bearer(request: BaseRequest) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
