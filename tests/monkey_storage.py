"""What must always hold between the monkey's game and what it has stored."""

import shutil

from game.scenes.guinote.table.table import Table
from tests.support import SAMPLES, on_disk, results_in


def add_old_saves(folder, life):
    """Every other life finds the saves of an earlier release's two copies put in its folder."""
    if life % 2:
        shutil.copytree(
            SAMPLES.parent / "first-release" / "two-saves",
            folder,
            dirs_exist_ok=True,
            ignore=lambda *_: ["settings.json"],
        )


def forget_group_draw(game):
    """Or a group's draw, once begun, would hold the draw table for good."""
    for saved in game.store.rounds:
        game.store.rounds.remove(saved.id)


def check_storage(game):
    """At rest, the save equals the table, and a decided partida is counted once."""
    scenes = game.stage.stack.scenes
    table = scenes[min(1, len(scenes) - 1)]
    if not (isinstance(table, Table) and table.mode.saved):
        return
    if table not in game.stage.stack.visible:  # It reads what the host has sent once uncovered.
        return
    store = on_disk(game.store)
    saved = store.matches.latest
    assert not store.folder.notices
    assert saved.deals[-1].board == table.client.view.board
    counted = [
        won for (won,) in store.database.query("SELECT won FROM results WHERE id = ?", saved.id)
    ]
    assert counted == ([] if saved.winner is None else [saved.winner == saved.viewer % 2])


def partidas_played_out(game):
    """Over all the lives so far. It is asked after the game has closed."""
    return sum(not result.abandoned for result in results_in(on_disk(game.store)))
