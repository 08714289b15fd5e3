"""HTTP as clients other than ours speak it, and what a server leaves for the collector."""

import asyncio
import gc
import json
import re
import socket
import weakref
from contextlib import closing

import pytest

from game.net import collector
from tests.net.clubs import PATIENCE, PEOPLE, play

HELLO = b"GET /api/v1 HTTP/1.1\r\nHost: localhost\r\n\r\n"
LAST = HELLO.replace(b"\r\n\r\n", b"\r\nConnection: close\r\n\r\n")
TERMS = json.dumps({"seats": PEOPLE}).encode()
OPENING = b"POST /api/v1/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n" % len(TERMS)


@pytest.fixture
def line(club):
    with closing(socket.create_connection(("127.0.0.1", club.port), PATIENCE)) as line:
        yield line


def all_of(line):
    """Until the server hangs up."""
    return b"".join(iter(lambda: line.recv(65_536), b""))


def statuses(answers):
    return [int(status) for status in re.findall(rb"HTTP/1\.[01] (\d+) ", answers)]


def test_requests_sent_together_are_answered_in_order_though_some_wait_for_the_disk(line):
    line.sendall((OPENING + b"\r\n" + TERMS + HELLO) * 150 + LAST)
    assert statuses(all_of(line)) == [201, 200] * 150 + [200]


def test_a_request_may_come_a_byte_at_a_time(line):
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for byte in OPENING + b"\r\n" + TERMS + LAST:
        line.sendall(bytes([byte]))
    assert statuses(all_of(line)) == [201, 200]


def test_a_client_that_sends_all_of_a_huge_body_before_reading_still_gets_its_refusal(club):
    assert club.ask("", b" " * 5_000_000)[1]["cause"] == "too_large"


@pytest.mark.parametrize(
    "request_",
    [
        b"nonsense\r\n\r\n",
        b"GET http://[/ HTTP/1.1\r\nHost: localhost\r\n\r\n",
        OPENING + b"Transfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
        b"GET /" + b"a" * 9000,
        HELLO.replace(b"Host", b"X: x\r\n" * 130 + b"Host"),
    ],
    ids=["nonsense", "bad URL", "two lengths", "long line", "many headers"],
)
def test_what_is_not_http_is_refused_and_nothing_after_it_is_done(line, request_):
    line.sendall(request_ + HELLO)
    assert statuses(all_of(line)) == [400]


def test_head_gives_the_length_and_no_body(club, line):
    line.sendall(LAST.replace(b"GET /api/v1", b"HEAD /"))
    head, _, body = all_of(line).partition(b"\r\n\r\n")
    assert (b"Content-Length: %d\r" % len(club.fetch("GET", "/")[1]) in head, body) == (True, b"")


def test_a_proxy_that_speaks_http_1_0_gets_events_without_chunks(club, line):
    table = club.open()
    line.sendall(
        f"GET /api/v1/tables/{table.code}/events HTTP/1.0\r\nHost: localhost\r\n"
        f"Authorization: Bearer {table.owner.token}\r\n\r\n".encode()
    )
    with line.makefile("rb") as lines:
        head = b"".join(iter(lines.readline, b"\r\n"))
        assert (b"chunked" in head, lines.readline()[:7]) == (False, b"data: {")


def test_moves_leave_nothing_of_the_games_for_the_collector(club):
    _, guests = club.seated()
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        for _ in range(60):
            play(guests)
        gc.collect()
        assert [each for each in gc.garbage if type(each).__module__.startswith("game.")] == []
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


@pytest.mark.parametrize(
    "looks",
    [
        [(1400, 0), (600, 0), (1000, 0)],
        [(3000, 400), (6000, 1000), (9500, 1000)],
        [(6000, 1000), (6000, 800), (6000, 500)],
    ],
    ids=["garbage grows", "tables arrive, then garbage grows", "tables leave"],
)
def test_garbage_is_collected_once_the_heap_outgrows_the_tables_and_not_before(monkeypatch, looks):
    class Cycle:
        def __init__(self):
            self.itself = self

    blocks, tables = [1000], [0]
    monkeypatch.setattr(collector, "_LOOK_SECONDS", 0)
    monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: blocks[0])

    async def lives():
        task = asyncio.create_task(collector.collect_on_growth(lambda: tables[0]))
        await asyncio.sleep(0)
        cycle, alive = weakref.ref(Cycle()), []
        for blocks[0], tables[0] in looks:
            for _ in range(3):
                await asyncio.sleep(0)
            alive.append(cycle() is not None)
        task.cancel()
        return alive

    assert asyncio.run(lives()) == [True, True, False]
    assert gc.isenabled()
