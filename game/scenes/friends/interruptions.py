"""What the player must hear of, whichever screen is on top: a knock, a new link, a host gone."""

from game.controllers.friends_table import FriendsTable
from game.net.lobby import Claim
from game.scenes.friends.people import Knock
from game.scenes.friends.seats import Seats
from game.scenes.guinote.table.table import Table
from game.scenes.kit.overlay import Dialog, Option, tell
from game.scenes.kit.stage import Stage
from game.ui import theme

_NO_FAULT = "closed", "removed", "replaced", "refused", "wrong_token"


class Interruptions:
    def __init__(self, stage: Stage, friends: FriendsTable) -> None:
        self._stage, self._friends = stage, friends
        self._heard = ""  # The claim whose knock has sounded.
        self._host_left: Dialog | None = None

    def update(self) -> None:
        stage, friends = self._stage, self._friends
        friends.watch()
        if cause := friends.ended:
            stage.routes.menu()
            self._trouble(cause)
        elif friends.complaint:
            cause, friends.complaint = friends.complaint, ""
            self._trouble(cause)
        elif friends.lobby and not stage.stack.top.form.pressed:
            self._follow_host()
            if friends.take_new_link():
                self._show_link()
            if claim := friends.next_claim:
                self._knock(claim)

    def _trouble(self, cause: str) -> None:
        text, key = self._stage.text, f"trouble.{cause}"
        words = text(key if key in text else "trouble.other", file=self._friends.set_aside)
        tell(self._stage, text("friends" if cause in _NO_FAULT else "friends.trouble"), words)

    def _follow_host(self) -> None:
        stage, text = self._stage, self._stage.text
        if self._friends.host_left and not self._host_left:
            options = (
                Option("friends.wait", finish=theme.PRIMARY),
                Option("friends.pause.yes", stage.routes.menu),
            )
            title, body = text("friends.host_left"), text("friends.host_left.body")
            self._host_left = Dialog(stage, title, body, options, unasked=True)
            stage.stack.push(self._host_left)
        elif self._host_left and not self._friends.host_left:
            stage.stack.close(self._host_left)
            self._host_left = None

    def _show_link(self) -> None:
        stack = self._stage.stack
        sheet = stack.top
        if not isinstance(sheet, Seats):
            stack.push(sheet := Seats(self._stage, self._friends))
        sheet.show_new_link()

    def _knock(self, claim: Claim) -> None:
        """Over a hand of cards it is only a button, unless play is waiting for that very seat."""
        stage, top = self._stage, self._stage.stack.top
        if claim.id != self._heard:
            self._heard = claim.id
            stage.sounds.play("bean")
        if isinstance(top, Table):
            state = top.client.state
            stalled = state.view.board.turn == claim.seat and claim.seat in state.away
            if top.shown.hand and not (stalled and top.dialogue.at_rest):
                return
        if not any(isinstance(scene, Knock) for scene in stage.stack.scenes):
            stage.stack.push(Knock(stage, self._friends, claim))
