"""A table's code and its link, and the tokens that stand for seats."""

import hashlib
import re
import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

VERSION_HEADER = "Tapete-Version"  # A client that sends it must be of the server's version.

# It may have to be typed from a screen, so there is no 0, 1, i, l or o. Thirteen make 64 bits.
_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
_RANDOM_LETTERS = 13
CODE = re.compile(rf"[a-z][a-z0-9]{{{_RANDOM_LETTERS}}}")
_LINK = re.compile(
    r"(https?://)?((?:\[[\da-f:]+\]|[^\W_][\w.-]*)(?::\d+)?(?:/[\w.~-]+)*?)"
    rf"/([a-z][{_ALPHABET}]{{{_RANDOM_LETTERS}}})"
    r"(?![/_-]?[^\W_])",  # Punctuation may follow, but no more of an address.
    re.I,
)
_UNSAYABLE = re.compile("[^aeiou]{5}", re.I)
_LONGEST_MESSAGE = 2000
PORT = 8240


def new_code(server_letter: str) -> str:
    """Always with a digit, so that it cannot be a word."""
    while True:
        code = server_letter + "".join(secrets.choice(_ALPHABET) for _ in range(_RANDOM_LETTERS))
        if not code.isalpha():
            return code


def is_word(code: str) -> bool:
    """Some codes that version 1.0 stored have no digit, but hardly any of them can be said."""
    return code.isalpha() and not _UNSAYABLE.search(code)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """All that a server keeps of a token, so that its files let nobody in."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()[:32]


class Invitation(NamedTuple):
    base: str
    code: str

    def __str__(self) -> str:
        return f"{self.base}/{self.code}"


def port_of(base: str) -> int | None:
    """Raises ValueError if what stands in its place is not one."""
    return urlsplit(base).port


def invitation_in(message: str) -> Invitation | None:
    """The first link to a table, in whatever was pasted or typed."""
    links = _LINK.finditer(message[:_LONGEST_MESSAGE])
    found = next((link for link in links if not is_word(link[3])), None)
    if not found:
        return None
    scheme, place, code = found.groups()
    try:
        port = port_of(f"//{place}")
    except ValueError:
        return None
    # A table at home always names its port, and a club's is behind a proxy with TLS.
    scheme = scheme or ("http://" if port else "https://")
    return Invitation(scheme.lower() + place, code.lower())
