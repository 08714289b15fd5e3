"""Bad and greedy clients, each against a server of the test's own on loopback."""

import gzip
import json
import logging
import re
import socket
from contextlib import closing, suppress
from random import Random

import pytest

from game import __version__
from game.basics.assets import ASSETS
from game.basics.options import LANGUAGES
from game.net import limits, server
from game.net.codes import CODE
from game.net.limits import Rate, RateLimiter
from tests.net.clubs import PATIENCE, PEOPLE, play

PUBLIC = {"key": "clave", "public_url": "https://club.example"}


def raw(club):
    return closing(socket.create_connection(("127.0.0.1", club.port), PATIENCE))


@pytest.mark.parametrize(
    ("site", "headers", "cause"),
    [
        ({}, {"Host": "localhost:1", "Origin": "http://localhost:1"}, None),
        ({}, {"Host": "rebound.example"}, "wrong_host"),
        ({}, {"Host": "127.0.0.1.rebound.example"}, "wrong_host"),
        ({}, {"Host": "["}, "wrong_host"),
        ({}, {"Host": "casa.tail1.ts.net"}, "wrong_host"),
        (
            {"home": True},
            {"Host": "casa.tail1.ts.net", "Origin": "https://casa.tail1.ts.net"},
            None,
        ),
        ({}, {"Origin": "http://other.example"}, "wrong_origin"),
        ({}, {"Origin": "http://127.0.0.1:1"}, "wrong_origin"),
        ({}, {"Origin": "null"}, "wrong_origin"),
        (PUBLIC, {"Host": "club.example", "Origin": "https://club.example"}, None),
        (PUBLIC, {"Origin": "https://club.example"}, None),
        (PUBLIC, {"Host": "club.example", "Origin": "https://club.example.org"}, "wrong_origin"),
        ({}, {"Tapete_Version": __version__}, None),
        ({}, {"Tapete_Version": "0.9"}, "version"),
    ],
)
def test_host_origin_and_version_are_checked(clubs, site, headers, cause):
    club = clubs(**site)
    assert club.ask("", {"seats": PEOPLE}, club.key, **headers)[1].get("cause") == cause


def test_another_version_of_the_api_is_told_so(club):
    assert json.loads(club.fetch("POST", "/api/v2/tables", {})[1])["cause"] == "version"


def test_codes_and_tokens_are_long_and_never_repeat(club):
    tables = [club.open() for _ in range(20)]
    assert all(CODE.fullmatch(each.code) and len(each.owner.token) >= 32 for each in tables)
    assert all(len({each.code[place] for each in tables}) > 5 for place in range(1, 14))


def test_wrong_guesses_are_limited_by_address_and_disturb_nobody_who_is_seated(clubs):
    club = clubs(speed=0.01, **PUBLIC)
    table, guests = club.seated()
    guesser = {"X_Forwarded_For": "made up, 2001:db8::1"}
    statuses = [club.ask(f"/a{number}", **guesser)[0] for number in range(20)]
    statuses += [table.ask("/events", token="wrong", **guesser)[0] for _ in range(40)]
    assert (statuses[:30], statuses[-2:].count(429) > 0) == ([404] * 20 + [401] * 10, True)
    unknown = club.open()
    neighbour, stranger = {"X_Forwarded_For": "2001:db8::2"}, {"X_Forwarded_For": "192.0.2.7"}
    assert 429 in {club.ask("/none", **neighbour)[0] for _ in range(3)}
    assert unknown.ask(**stranger)[0] == 200
    mover = next(guest for guest in guests if guest.state["legal"])
    move = {"move": mover.state["legal"][0], "at": mover.state["at"]}
    assert table.ask("/moves", move, mover.token, **guesser)[0] == 200


def test_a_guesser_is_not_told_when_a_code_or_the_key_is_right(clubs, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_GUESSES", Rate(2, 0.001))
    club = clubs(**PUBLIC)
    table, guesser = club.open(), {"X_Forwarded_For": "192.0.2.7"}
    assert [club.ask(f"/{code}", **guesser)[0] for code in ("a", "b", table.code)] == [
        404,
        404,
        429,
    ]
    keys = "a", "b", club.key
    assert [club.ask("", {"seats": PEOPLE}, key, **guesser)[0] for key in keys] == [401, 401, 429]


def test_a_forwarded_address_is_believed_only_behind_a_proxy(clubs, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_GUESSES", Rate(2, 0.001))
    club = clubs()
    assert [club.ask("/a", X_Forwarded_For=f"192.0.2.{n}")[0] for n in range(3)] == [404, 404, 429]


def test_needless_requests_and_phrases_are_limited_but_a_legal_move_never_is(clubs, monkeypatch):
    monkeypatch.setattr(limits, "NEEDLESS_REQUESTS", Rate(7, 0.001))
    monkeypatch.setattr(limits, "PHRASES", Rate(3, 0.001))
    table, guests = clubs(speed=0.01).seated()
    mover = next(guest for guest in guests if guest.state["legal"])
    said = [table.ask("/phrases", {"phrase": "hello"}, mover.token)[0] for _ in range(4)]
    assert said == [200, 200, 200, 429]
    assert guests[0].next_event() == ("said", {"seat": mover.seat, "phrase": "hello"})
    assert [mover.move("nonsense")[0] for _ in range(3)] == [400, 400, 429]
    play(guests)


def test_an_allowance_comes_back_with_time():
    now = [100.0]
    allowance = RateLimiter(Rate(2, 1), lambda: now[0])
    assert [allowance.spend("a") for _ in range(3)] + [allowance.spend("b")] == [
        True,
        True,
        False,
        True,
    ]
    now[0] += 1
    assert [allowance.spend("a") for _ in range(2)] == [True, False]


def test_tables_are_limited_and_closing_one_makes_room(club, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 2)
    first, _ = club.open(), club.open()
    assert club.ask("", {"seats": PEOPLE})[1]["cause"] == "club_full"
    first.owner.order("close")
    assert (first.ask()[0], club.ask("", {"seats": PEOPLE})[0]) == (404, 201)


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_PER_ADDRESS"])
def test_a_connection_past_a_limit_is_hung_up_on(club, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    monkeypatch.setattr(server, "is_loopback", lambda address: False)
    with raw(club) as first, raw(club) as second:
        assert second.recv(1) == b""
        first.sendall(b"GET /api/v1 HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert first.recv(12) == b"HTTP/1.1 200"


def test_a_connection_that_never_finishes_its_request_is_dropped(clubs, monkeypatch):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.2)
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.05)
    club, head = clubs(), b"POST /api/v1/tables HTTP/1.1\r\nHost: localhost\r\n"
    with raw(club) as headless, raw(club) as bodiless, raw(club) as boastful:
        headless.sendall(head)
        bodiless.sendall(head + b"Content-Length: 9\r\n\r\n{")
        boastful.sendall(head + b"Content-Length: 999999999\r\n\r\n")
        answers = [each.recv(12) for each in (headless, bodiless, boastful)]
    assert answers == [b"", b"HTTP/1.1 408", b"HTTP/1.1 413"]


def test_a_reader_who_never_reads_is_dropped_and_holds_nobody_up(club, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_BYTES", 8000)
    table, guests = club.seated()
    with closing(socket.socket()) as slow:
        slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        slow.settimeout(PATIENCE)
        slow.connect(("127.0.0.1", club.port))
        slow.sendall(
            f"GET /api/v1/tables/{table.code}/events?form=tapete HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {table.owner.token}\r\n\r\n".encode()
        )
        assert slow.recv(12) == b"HTTP/1.1 200"
        for _ in range(45):
            play(guests)
        with suppress(ConnectionResetError):
            while slow.recv(65_536):  # This would time out if the server were still holding on.
                pass


JUNK = (
    None,
    True,
    -1,
    2,
    10**30,
    1.5,
    "",
    " ",
    "0:1o",
    "0.0",
    "٠.٠",
    "²",
    "\ud800",
    "\0",
    "x" * 999,
)
FIELDS = (
    "seats",
    "rules",
    "cotos",
    "name",
    "face",
    "seat",
    "with",
    "move",
    "at",
    "order",
    "phrase",
    "id",
)
WORDS = "person", "swap", "kings", "stand_in", "admit", "start", "again", "door", "hello"
SOUND = {"seats": PEOPLE, "name": "Ana", "seat": 1, "with": 2, "move": "0:1o", "at": "0.0"}
SOUND |= {"phrase": "hello", "id": "12", "open": True}


def junk(rng, depth=0):
    if depth < 2 and rng.random() < 0.25:
        return [junk(rng, depth + 1) for _ in range(rng.choice((0, 2, 4)))]
    return rng.choice(JUNK + WORDS)


def test_fuzzed_requests_fail_cleanly_and_never_disturb_another_table(club, caplog, monkeypatch):
    monkeypatch.setattr(RateLimiter, "exhausted", lambda *_: False)
    rng, (_, bystanders) = Random(0), club.seated()
    started, waiting = club.seated()[0], club.open(wait=True)
    tokens = {table: ["", table.owner.token] for table in (started, waiting)}
    tokens[waiting].append(waiting.sit(0).token)
    statuses = set()
    for _ in range(600):
        table = rng.choice((started, waiting))
        route = rng.choice(
            ["", *(f"/{table.code}/{r}" for r in ("seats", "claims", "moves", "orders", "phrases"))]
        )
        spoiled = {name: junk(rng) for name in FIELDS if rng.random() < 0.15}
        body = json.dumps(SOUND | {"order": rng.choice(WORDS)} | spoiled).encode()
        if rng.random() < 0.2:
            body = rng.choice(
                [body[: rng.randrange(len(body))], rng.randbytes(9), b"[" * 9999, b"9" * 9999]
            )
        status, fields = club.ask(route, body, rng.choice(tokens[table]))
        assert status < 300 or (400 <= status < 500 and fields["error"]), (route, body)
        statuses.add(status)
    request = (
        b"POST /api/v1/tables/a/moves?b HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer a\r\n"
    )
    request += b"Origin: http://localhost\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n"
    for _ in range(200):
        spoiled = bytearray(request)
        for _ in range(rng.randint(1, 3)):
            spoiled[rng.randrange(len(spoiled))] = rng.randrange(256)
        with raw(club) as line, suppress(ConnectionError):
            line.sendall(spoiled)
            line.shutdown(socket.SHUT_WR)
            assert not line.recv(12).endswith(b"500")
    assert statuses >= {200, 400, 401, 403, 409}
    assert [record for record in caplog.records if record.levelno > logging.INFO] == []
    move = play(bystanders)
    assert all(guest.state["moves"] == [move] for guest in bystanders)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<script>a()</script>", "<script>a()</script>"),
        ("  Ana\n\ndata: {}\x1b[2J", "Ana  data: {}[2J"),
        ("Jose\u0301 \u202e", "José"),
        ("Ñ" * 40, "Ñ" * 24),
    ],
)
def test_a_name_stays_one_line_of_text_and_is_never_logged(club, caplog, typed, kept):
    caplog.set_level(logging.DEBUG)
    assert club.open().sit(0, typed).listen().state["table"]["seats"][0]["name"] == kept
    assert kept[:3] not in caplog.text


@pytest.mark.parametrize(
    "path", ["../pyproject.toml", "web/../bots/weights.bin", "web/%2e%2e/x.js", "bots/weights.bin"]
)
def test_only_the_pages_own_files_are_served(club, path):
    assert club.fetch("GET", f"/assets/{path}")[0].status == 404


def test_the_page_is_compressed_and_may_load_nothing_from_another_site(club):
    response, data = club.fetch("GET", f"/{club.open().code.upper()}", Accept_Encoding="gzip")
    assert gzip.decompress(data) == (ASSETS / "web" / "index.html").read_bytes()
    assert response.headers["Content-Security-Policy"].startswith("default-src 'self'")
    assert club.fetch("GET", "/", If_None_Match=response.headers["ETag"])[0].status == 304


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_is_sent_every_text_and_picture_that_it_spells_out(club, language):
    source = "".join(path.read_text("utf-8") for path in (ASSETS / "web").glob("*.js"))
    words = json.loads(club.fetch("GET", f"/assets/text/{language}.json")[1])
    families = "|".join({key.partition(".")[0] for key in words if "." in key})
    used = set(re.findall(rf'"((?:{families})\.[a-z_.]+)"', source))
    used |= set(re.findall(r'\b(?:text|tool)\("([\w.]+)"', source))
    assert len(used) > 80
    assert used - words.keys() == set()
    files = [f"icons/{name}.svg" for name in re.findall(r'tool\("\w+", "(\w+)"', source)]
    files += [f"sounds/{name}.wav" for name in re.findall(r'play\("(\w+)"', source)]
    assert {club.fetch("GET", f"/assets/{name}")[0].status for name in files} == {200}
