"""The way back to a table with friends, kept so that it outlasts the program."""

from typing import NamedTuple

from game.storage import disk
from game.storage.folder import Folder
from game.storage.kinds import FileKind, keeping_later_fields

TICKET = FileKind("friends")
HOME_TABLES = "friends"  # The folder in which a table at home is kept.


class Ticket(NamedTuple):
    base: str  # The server's address.
    code: str
    token: str
    owner: str = ""  # The owner's token, if the table is in this computer.


def read_ticket(folder: Folder) -> Ticket | None:
    try:
        document = folder.read(TICKET.file, TICKET)
    except OSError:
        return None
    if document is None or document.newer:
        return None
    values = [document.fields.get(name) for name in Ticket._fields]
    if all(isinstance(value, str) and value.isprintable() for value in values):
        return Ticket(*map(str, values))
    folder.tell("damaged", TICKET.file)
    return None


def keep_ticket(folder: Folder, ticket: Ticket | None) -> None:
    def write() -> None:
        earlier = folder.read(TICKET.file, TICKET)
        if earlier and (earlier.damaged or earlier.newer):
            folder.set_aside(TICKET.file)
        if ticket:
            same = earlier if earlier and earlier.fields.get("code") == ticket.code else None
            folder.write(TICKET.file, keeping_later_fields(ticket._asdict(), same), TICKET)
        else:
            disk.remove(folder.path / TICKET.file)

    folder.later(TICKET.file, write)
