"""What must always hold between the monkey's game and what it has stored."""

from contextlib import nullcontext

from game.scenes.guinote.table.table import Table
from game.storage.guinote_save import from_document
from tests.support import running


def second_copy(folder, life):
    """In every other life a second copy has the saves at first, so later there are two."""
    return running(folder) if life % 2 else nullcontext()


def forget_group_draw(game):
    """Or a group's draw, once begun, would hold the draw table for good."""
    if game.store.draw.document:
        game.store.draw.clear()


def check_storage(game):
    """At rest, the save equals the table, and a decided partida is counted once."""
    store, scenes = game.store, game.stage.stack.scenes
    table = scenes[min(1, len(scenes) - 1)]
    if not (isinstance(table, Table) and table.mode.saved):
        return
    saved, whole = from_document(store.folder.read(store.guinote.name), game.stage.settings)
    assert whole and saved.deals[-1].board == table.client.view.board
    counted = [result.won for result in store.results.read() if result.id == saved.id]
    assert counted == ([] if saved.winner is None else [saved.winner == saved.viewer % 2])


def partidas_played_out(game):
    """Over all the lives so far. It is asked after the game has closed."""
    return sum(not getattr(result, "abandoned", True) for result in game.store.results.read())
