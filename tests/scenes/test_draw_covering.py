"""The draw table's ribbons hide nothing that matters."""

import pytest

from game.ui.text import Face
from tests.covering import hidden_by, what_matters
from tests.gallery.draw import build_streak, gathered
from tests.scenes.test_covering import every_look


@pytest.mark.parametrize("pack", ["french", "spanish"])
@pytest.mark.parametrize("in_turns", [False, True])
def test_the_draw_tables_ribbons_hide_no_word_control_or_face_up_card(game, pack, in_turns):
    game.store.settings.change(pack=pack)
    gathered(2, "turns", game) if in_turns else game.click("draw")
    build_streak(1, game)
    for look in every_look(game):
        table, text = game.top, game.stage.text
        for words in (text("shout.crown"), text("shout.record"), text("shout.streak", streak=39)):
            table.shout(words, 1, 1)
            ribbon = table.flourish.box(game.stage.canvas)
            things = [*what_matters(game), ("card", table.form.find("slot").box)]
            assert hidden_by(ribbon, things) == set(), look
            assert not game.stage.canvas.fitted(words, ribbon.inflate(-24, -2), 20, Face.TITLE).cut
