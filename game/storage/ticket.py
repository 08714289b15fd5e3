"""The way back to a table with friends, kept so that it outlasts the program."""

from typing import NamedTuple

import msgspec

from game.storage.collection import Collection, encoded
from game.storage.database import Database

HOME_TABLES = "friends"  # The folder in which a table at home is kept.


class Ticket(NamedTuple):
    base: str  # The server's address.
    code: str
    token: str
    owner: str = ""  # The owner's token, if the table is in this computer.
    shared: str = ""  # And then the address that its guests were given.

    @property
    def id(self) -> str:
        return self.code


class Tickets(Collection[Ticket]):
    def __init__(self, database: Database) -> None:
        super().__init__(database, "friends", Ticket)

    def keep(self, ticket: Ticket | None) -> None:
        """In the place of any other."""
        with self.database.transaction():
            for earlier in self:
                self.remove(earlier.id)
            if ticket:
                self.put(ticket)

    def encode(self, thing: Ticket) -> str:
        return encoded(thing._asdict())

    def decode(self, body: str) -> Ticket:
        fields = msgspec.json.decode(body, type=dict[str, str | int])
        ticket = msgspec.convert([fields[n] for n in Ticket._fields if n in fields], Ticket)
        if not "".join(ticket).isprintable():
            raise ValueError("not a ticket")
        return ticket
