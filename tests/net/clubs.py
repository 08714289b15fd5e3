"""A server on loopback, and a script's way of talking to it, with nothing but the contract."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection
from random import Random

from game.logic.guinote.match import first_deal, vueltas_after
from game.net.background_loop import BackgroundLoop
from game.net.room import RoomServices
from game.net.server import Server, ServerOptions
from tests.support import bots

PATIENCE = 20
PEOPLE = ["person"] * 4


class Stacked:
    """Decks that begin with the deals given."""

    def __init__(self, seed=0):
        self.deals, self._rng = [], Random(seed)

    def first_deal(self, rules, dealer):
        return self.deals.pop(0) if self.deals else first_deal(self._rng, rules, dealer)

    def vueltas_after(self, board):
        return vueltas_after(board, self._rng)


class Script:
    def __init__(self, port, key=""):
        self.port, self.key = port, key
        self._streams = []

    def connection(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def fetch(self, method, path, body=None, token="", **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        with closing(self.connection()) as connection:
            connection.request(method, path, data, headers)
            response = connection.getresponse()
            return response, response.read()

    def ask(self, path, body=None, token="", **headers):
        method = "GET" if body is None else "POST"
        response, data = self.fetch(method, f"/api/v1/tables{path}", body, token, **headers)
        return response.status, json.loads(data)

    def open(self, seats=PEOPLE, **terms):
        status, opened = self.ask("", {"seats": seats, **terms}, self.key)
        assert status == 201, opened
        return Table(self, opened)

    def seated(self, seats=PEOPLE, **terms):
        """A table with everybody at it and listening, and its guests."""
        table = self.open(seats, **terms)
        guests = [table.sit(seat) for seat, who in enumerate(seats) if who == "person"]
        return table, [guest.listen() for guest in guests]

    def events(self, code, token, query="", **headers):
        connection = self.connection()
        headers |= {"Authorization": f"Bearer {token}"}
        connection.request("GET", f"/api/v1/tables/{code}/events{query}", headers=headers)
        line = connection.sock.dup()
        response = connection.getresponse()
        self._streams += [line, response]
        assert response.status == 200, response.read()
        return line, response

    def hang_up(self):
        while self._streams:
            self._streams.pop().close()


class Table:
    def __init__(self, script, opened):
        self.script, self.code, self.url = script, opened["code"], opened["url"]
        self.owner = Guest(self, None, opened["owner"])

    def ask(self, path="", body=None, token="", **headers):
        return self.script.ask(f"/{self.code}{path}", body, token, **headers)

    def sit(self, seat, name=None, **fields):
        status, seated = self.ask(
            "/seats", {"name": name or f"Guest {seat}", "seat": seat, **fields}
        )
        assert (status, seated.get("seat")) == (201, seat), seated
        return Guest(self, seat, seated["token"])

    def claim(self, seat=None, **fields):
        status, made = self.ask("/claims", {"seat": seat, **fields})
        assert status == 201, made
        guest = Guest(self, seat, made["token"])
        guest.id = made["id"]
        return guest

    @property
    def seats(self):
        return self.ask()[1]["seats"]


class Guest:
    def __init__(self, table, seat, token):
        self.table, self.seat, self.token = table, seat, token
        self.state, self.heard = None, b""

    def listen(self, query=""):
        self._line, self._events = self.table.script.events(self.table.code, self.token, query)
        self.next_state()
        return self

    def hang_up(self):
        self._line.shutdown(socket.SHUT_RDWR)

    def next_event(self):
        """Its name and its fields, or None once the stream has ended."""
        name = ""
        while line := self._events.readline():
            self.heard += line
            if line.startswith(b"event: "):
                name = line[7:].strip().decode()
            elif line.startswith(b"data: "):
                return name, json.loads(line[6:])
        return None

    def next_named(self):
        return next(event for event in iter(self.next_event, None) if event[0])

    def next_state(self):
        self.state = next(fields for name, fields in iter(self.next_event, None) if not name)
        return self.state

    def until(self, wanted):
        while not wanted(self.state):
            self.next_state()
        return self.state

    def move(self, move, at=None):
        return self.table.ask("/moves", {"move": move, "at": at or self.state["at"]}, self.token)

    def order(self, order, **fields):
        return self.table.ask("/orders", {"order": order, **fields}, self.token)


def play(guests, choose=lambda legal: legal[0]):
    """One move by the first who has any, heard by all. Everybody must be a person."""
    mover = next(guest for guest in guests if guest.state["legal"])
    move = choose(mover.state["legal"])
    assert mover.move(move) == (200, {})
    for guest in guests:
        guest.next_state()
    return move


class Club(Script):
    """A server in this process, whose clocks run fast."""

    def __init__(self, folder, speed=1000, **site):
        self.decks = Stacked()
        self._site = ServerOptions(folder, **site)
        self._house = RoomServices(bots(), self.decks, Random(0), speed)
        self.background = BackgroundLoop()
        super().__init__(self._site.port, self._site.key)
        self.start()

    def start(self):
        async def start():
            self.server = Server(self._site._replace(port=self.port), self._house)
            await self.server.listen()
            self.port = self.server.port

        self.background.start(start()).result(PATIENCE)

    def stop(self):
        self.background.start(self.server.close()).result(PATIENCE)

    def close(self):
        self.hang_up()
        self.stop()
        self.background.close()
