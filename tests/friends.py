"""Steps that the tests of «Con amigos» share."""

import time

from game.net.codes import invitation_in, port_of
from game.scenes.friends.qr import QrCode
from tests.net.clubs import PATIENCE, Script, Table


def until(game, wanted):
    give_up = time.monotonic() + PATIENCE
    while not wanted():
        assert time.monotonic() < give_up, f"still at {game.scene}: {game.texts()}"
        time.sleep(0.002)
        game.app.take_input()
        game.wait(0.1)


def press(game, key):
    """As soon as it is there, and the screen listens."""
    until(game, lambda: key in game.targets())
    game.wait(0.5)
    game.click(key, settle=False)


def at_table(game):
    until(game, lambda: game.scene == "Table" and game.top.dialogue.at_rest)
    return game.top


def link_shown(game):
    return next((each.link for each in game.top.form.widgets if isinstance(each, QrCode)), "")


def invited(game, how):
    game.routes.friends()
    game.click(how)
    if "friends.replace.yes" in game.targets():
        game.click("friends.replace.yes")
    assert game.says("«Permitir»")
    game.click("friends.firewall.yes")
    until(game, lambda: link_shown(game))
    base, code = invitation_in(link_shown(game))
    return Table(Script(port_of(base)), {"code": code, "url": base, "owner": ""})


def open_link(game, link):
    game.routes.friends()
    game.stage.window.copy(f"Vente a jugar:\n{link}. ¡Te espero!")
    game.click("friends.paste", settle=False)


def join(game, link, seat=1):
    open_link(game, link)
    press(game, f"lobby.sit:{seat}")
