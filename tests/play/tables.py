"""Hosts with people at them, and a link that does its worst."""

import json
from random import Random

from msgspec.json import encode

from game.controllers.seat_client import SeatClient
from game.logic.guinote.match import Tally
from game.play import wire
from game.play.host import Host
from game.play.link import LocalLink
from game.play.messages import Refused, State
from game.play.progress import Progress
from game.play.terms import Occupant, Shuffled, Terms
from tests.support import bots, move


def sent(message):
    """A state goes as JSON. The rest go by name, in the requests of tests/net."""
    return encode(wire.plain_state(message)) if isinstance(message, State) else message


def received(text):
    return wire.state_from(json.loads(text)) if isinstance(text, bytes) else text


def host_of(deal, people=(0,), saves=None, computers=None, alone=False, **terms):
    """The people's partners are expert, and the rest easy."""
    bot_names = ("expert" if seat % 2 == (*people, 0)[0] % 2 else "easy" for seat in range(4))
    occupants = [Occupant(bot="" if seat in people else bot) for seat, bot in enumerate(bot_names)]
    terms = Terms(tuple(occupants[: deal.board.seats]), deal.board.rules, **terms)
    progress, keep = Progress(Tally(terms.coto_length), (deal,)), [] if saves is None else saves
    decks = Shuffled(Random(0))
    return Host(terms, progress, decks, computers or bots(), keep.append, alone=alone)


class Person:
    def __init__(self, host, seat):
        self.host, self.client = host, SeatClient(LocalLink(host, seat))

    def move(self, name):
        self.client.ask(move(name))
        return self.events()

    def decline(self):
        self.client.decline()
        self.events()

    def computer_move(self):
        self.client.caught_up()
        self.host.advance(1)
        return self.events()

    def events(self):
        states = [message for message in self.client.listen() if isinstance(message, State)]
        return [happening.event for state in states for happening in state.happenings]


def sit(deal, seat=0, **more):
    return Person(host_of(deal, (seat,), alone=True, **more), seat)


class BadLink:
    """Turns every state into JSON and back, and delays, repeats and drops everything.

    As with a real connection, the loss of a message is found out, and it connects again.
    """

    def __init__(self, host, seat, rng):
        self._host, self._seat, self._rng = host, seat, rng
        self._in_flight, self._arrived = [], []
        self.mishaps = set()
        host.connect(seat, lambda message: self._arrive(sent(message)))
        host.connect(seat, self._tell)

    @property
    def quiet(self):
        return not (self._in_flight or self._arrived)

    def send(self, intent, at):
        self._post(self._deliver, (intent, at))

    def receive(self):
        arrived, self._arrived = self._arrived, []
        return arrived

    def pass_time(self, seconds):
        for entry in self._in_flight:
            entry[0] -= seconds
        due = sorted((entry for entry in self._in_flight if entry[0] <= 0), key=lambda e: e[0])
        self._in_flight = [entry for entry in self._in_flight if entry[0] > 0]
        for _, act, text in due:
            act(text)

    def _tell(self, message):
        if not self._post(self._arrive, sent(message)):
            self._in_flight.append([1.5, lambda _: self._host.connect(self._seat, self._tell), ""])

    def _arrive(self, text):
        self._arrived.append(received(text))

    def _deliver(self, text):
        intent, at = text
        if reason := self._host.take(self._seat, intent, at):
            self._tell(Refused(intent, at, reason))

    def _post(self, act, text):
        copies = self._rng.choices((0, 1, 2), (1, 7, 2))[0]
        self.mishaps.add(("dropped", "delayed", "repeated")[copies])
        delays = (self._rng.choice((0, 0.05, 0.3, 2.5)) for _ in range(copies))
        self._in_flight += ([delay, act, text] for delay in delays)
        return copies
