"""A host in this thread, with one person at it."""

from collections.abc import Callable
from random import SystemRandom

from game.logic.guinote.deal import Deal
from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Seat
from game.play.host import Computers, Host
from game.play.link import LocalLink
from game.play.progress import Progress
from game.play.terms import Decks, Occupant, Shuffled, Terms
from game.storage.settings_file import SettingsFile


class LocalTable:
    def __init__(self, host: Host, seat: Seat, settings: SettingsFile) -> None:
        self.host = host
        self.link = LocalLink(host, seat)
        self._settings = settings

    def pass_time(self, seconds: float) -> None:
        self.host.advance(seconds * self._settings.values.process_speed / 100)


def single_deal(
    deal: Deal,
    occupants: tuple[Occupant, ...],
    computers: Computers,
    settings: SettingsFile,
    keep: Callable[[Progress], None] = lambda progress: None,
) -> LocalTable:
    """A deal taken up from any position, and followed by nothing."""
    terms = Terms(occupants, deal.board.rules, single_deal=True)
    never_used: Decks = Shuffled(SystemRandom())
    host = Host(terms, Progress(Tally(1), (deal,)), never_used, computers, keep, alone=True)
    (seat,) = terms.people
    return LocalTable(host, seat, settings)
