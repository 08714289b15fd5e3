"""What the monkey is keen on at «La verbena», and what must always hold there."""

from game.logic.arcade.run import Phase
from game.logic.arcade.scoring import meter_after
from game.scenes.arcade.between import BetweenTables
from game.scenes.arcade.entrance import Entrance
from game.scenes.guinote.table.table import Table
from tests.support import on_disk

KEENNESS = {"rival": 12, "offer": 12, "arcade.again": 20, "arcade.play_on": 20, "close": 8}
KEENNESS |= {"arcade.retire": 0.2, "held": 0.3, "amulet": 0.1, "streak": 0.3, "lives": 0.3}
WAYS_IN = [("arcade", "play")] * 2


def check_arcade(game):
    """At rest, the screen shows the run that is on the disk."""
    scenes = game.stage.stack.scenes
    if not (scenes[1:] and isinstance(scenes[1], Entrance)):
        return
    saved, kept = scenes[1].arcade.saved, on_disk(game.store).arcade
    assert kept.resume() == saved
    if saved:
        assert kept.found() >= {held.name for held in saved.run.held}
    if isinstance(top := game.top, BetweenTables):
        assert top.run == saved.run
    elif isinstance(top, Table) and top is scenes[2]:  # A record may be opened over it, and played.
        assert saved.run.phase is Phase.TABLE and saved.run.deal.board == top.shown.board
        assert top.scorekeeper.meter == meter_after(saved.run.meter, top.shown.board)
