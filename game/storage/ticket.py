"""The way back to a table with friends, kept so that it outlasts the program."""

from msgspec import Struct

from game.storage.collection import Collection
from game.storage.database import Database

HOME_TABLES = "friends"  # The folder in which a table at home is kept.


class Ticket(Struct, frozen=True):
    base: str  # The server's address.
    code: str
    token: str
    owner: str = ""  # The owner's token, if the table is in this computer.
    shared: str = ""  # And then the address that its guests were given.

    def __post_init__(self) -> None:
        if not (self.base + self.code + self.token + self.owner).isprintable():
            raise ValueError("not a ticket")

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
