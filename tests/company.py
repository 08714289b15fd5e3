"""A table with two people at one host, each over a link that delays, repeats and drops."""

from game.controllers.seat_client import SeatClient
from game.logic.guinote.board import HouseRule
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Call, Play
from game.play.messages import Phrase
from game.scenes.guinote.endings.count import Count
from game.scenes.guinote.table.mode import Mode
from game.scenes.guinote.table.table import Table
from game.scenes.kit.overlay import Option
from tests.play.tables import BadLink, host_of
from tests.support import CALLING_SETS, RULE_SETS


def company_table(game, link):
    def ending(table):
        return Count(table, [Option("count.next", table.ready)], table.ready)

    mode = Mode(lambda: "", lambda table: [], ending, hints=False)
    game.stage.stack.push(table := Table(game.stage, game.routes.bots, link, mode))
    game.settle()
    return table


class TwoPeople:
    """One sits at the screen. The other sends any move that seems legal, some of the time."""

    def __init__(self, game, rng):
        self._game, self._rng = game, rng
        deal = first_deal(rng, rng.choice(rng.choice((RULE_SETS, CALLING_SETS))))
        if HouseRule.CALL in deal.board.rules:  # Straight to the vueltas.
            deal = deal._replace(board=deal.board._replace(carried=(70, 65)))
        self.seat, self._other = rng.sample(range(deal.board.seats), 2)
        self.host = host_of(deal, (self.seat, self._other), coto_length=2)
        self._friends_link = BadLink(self.host, self._other, rng)
        self._friend = SeatClient(self._friends_link)
        self._link = self.table = None

    def sit_down(self):
        """Again after each time that the monkey has left, as on reconnecting."""
        self._game.routes.menu()
        self._link = BadLink(self.host, self.seat, self._rng)
        self._game.elsewhere = self._pass_time
        self.table = company_table(self._game, self._link)

    def check(self):
        """Once the links are quiet, both ends must agree with the host."""
        client = self.table.client
        for _ in range(300):
            if self._link.quiet and not client.sending and not self._game.app.busy:
                assert client.state.at == self.host.progress.position
                assert self.table.shown.hand == self.host.progress.deal.hands[self.seat]
                return
            self._game.wait(0.5)
            self._game.app.items()
            if self._game.top is not self.table:
                return
        raise AssertionError("the table never caught up with the host")

    def _pass_time(self, seconds):
        friend, rng = self._friend, self._rng
        self.host.advance(seconds)
        self._link.pass_time(seconds)
        self._friends_link.pass_time(seconds)
        friend.listen(seconds)
        if friend.state.legal and not friend.sending and rng.random() < 2 * seconds:
            intent = rng.choice(friend.state.legal)
            if isinstance(intent, Play):
                friend.decline()
            if intent != Call() or rng.random() < 0.03:
                friend.ask(intent)
            if rng.random() < 0.05:
                friend.say(rng.choice(list(Phrase)))
