"""The guests' page and the pictures, words and sounds that it shares with the game."""

import gzip
import json
import re
import zlib
from typing import NamedTuple

from aiohttp.web import BaseRequest, Response
from msgspec.json import encode

from game import __version__
from game.basics.assets import ASSETS
from game.basics.options import LANGUAGES
from game.net.denial import Denied

_SERVED = re.compile(r"(web|cards/spanish|cards/backs|cast|icons|sounds)/[a-z0-9-]{1,40}\.(\w+)")
_WORDS = {f"text/{language}.json": language for language in LANGUAGES}
_PARTS = "grammar", "table", "count", "cast", "sitting", "friends", "page"
_DESKTOP_ONLY = re.compile(r"friends.*|cast\..*\.about|.*\.tip")
_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
    "wav": "audio/wav",
}
_GUARDS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Vary": "Accept-Encoding",
}


class _File(NamedTuple):
    packed: bytes
    headers: dict[str, str]


class Page:
    """Each file is read and compressed when it is first asked for."""

    def __init__(self) -> None:
        self._files: dict[str, _File] = {}

    def answer(self, request: BaseRequest, name: str) -> Response:
        if name not in self._files:
            self._files[name] = _prepared(name)
        packed, headers = self._files[name]
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return Response(body=packed, headers=headers | {"Content-Encoding": "gzip"})
        return Response(body=gzip.decompress(packed), headers=headers)


def _prepared(name: str) -> _File:
    kind = name.rpartition(".")[2]
    if name in _WORDS:
        data = _words(_WORDS[name])
    elif _SERVED.fullmatch(name) and kind in _TYPES and (ASSETS / name).is_file():
        data = (ASSETS / name).read_bytes()
    else:
        raise Denied(404, "no_route", "there is no such file")
    # A card that was fetched again when it was drawn would be named to whoever watched the wire.
    caching = "max-age=86400" if kind in ("svg", "wav") else "no-cache"
    headers = {"Content-Type": _TYPES[kind], "Cache-Control": caching}
    return _File(gzip.compress(data), headers | _GUARDS | {"ETag": f'W/"{zlib.crc32(data):x}"'})


def _words(language: str) -> bytes:
    words = {"version": __version__}
    for part in _PARTS:
        words |= json.loads((ASSETS / "text" / language / f"{part}.json").read_bytes())
    used = {key: text for key, text in words.items() if not _DESKTOP_ONLY.fullmatch(key)}
    return encode(used)
