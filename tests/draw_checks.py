"""What the monkey checks of the draw table and of a group's screens, when they are at rest."""

from game.scenes.draw_table.group.lots_table import LotsTable
from game.scenes.draw_table.summary import Summary
from game.scenes.draw_table.table import DrawTable
from game.scenes.draw_table.wording import family_name, picture_of
from tests.support import on_disk


def check_draw_table(game):
    table = next((each for each in game.stage.stack.scenes if isinstance(each, DrawTable)), None)
    if table is None:
        return
    state, lots, top = table.game.round, table.game.lots, game.top
    assert on_disk(game.store).rounds.latest[1:4] == (state, lots, table.game.party)
    assert list(on_disk(game.store).groups) == list(game.store.groups)
    assert state.kind.replacement or len(set(state.drawn)) == len(state.drawn)
    if isinstance(top, LotsTable):
        assert top.shown == lots and not top.decided, "the slate is behind the draw"
        check_card_showing(top, [each.card for each in lots.drawn], lots.kind.pack)
    if isinstance(top, DrawTable | Summary):
        assert table.shown == state, "the strip is behind the round"
        assert lots is None, "a group's draw is hidden"
        check_card_showing(table, state.drawn, state.kind.pack)
    if isinstance(top, Summary):
        texts, red = game.texts(), sum(card.red for card in state.drawn)
        assert texts[texts.index(family_name(game.stage.text, "red", state.kind.pack)) + 1] == str(
            red
        )


def check_card_showing(scene, drawn, pack):
    face_up = [sprite.face for sprite in scene.sprites.by_key.values() if sprite.pose.flip]
    assert face_up == [picture_of(card, pack) for card in drawn[-1:]], "the wrong card shows"
