"""The count's endings, and the match's."""

from functools import partial

from game.logic.guinote.match import Tally
from game.scenes.guinote.endings.match_end import MatchEnd
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.overlay import Option
from game.ui import theme
from tests.gallery.table import position
from tests.support import saved_match

BEFORE_COTO = Tally(10, (9, 9), (11, 11))


def count(game, name="won_in_vueltas", viewer=0, tally=None, settle=True):
    """As the deal ends. Pair 0 has won at `won_in_vueltas`, so at an odd seat it is the rivals."""
    table = game.sit_at(position(name), tally, viewer=viewer)
    game.stage.stack.close(game.top)
    game.stage.stack.push(table.mode.ending(table._handle()._replace(just_ended=True)))
    if settle:
        game.settle()
    return game.top


def match_end(game, cotos=(3, 1), viewer=0, settle=True, partidas=(0, 0)):
    occupants = saved_match(position("following"), viewer=viewer % 4).terms.occupants
    options = Option("menu"), Option("end.again", finish=theme.PRIMARY)
    viewpoint = Viewpoint(game.stage, viewer, occupants)
    game.stage.stack.push(MatchEnd(viewpoint, Tally(3, partidas, cotos), options))
    if settle:
        game.settle()
    return game.top


SCREENS = {
    "coto_lost": partial(count, viewer=1, tally=BEFORE_COTO),
    "match_won": match_end,
    "match_won_on_partidas": partial(match_end, cotos=(11, 11), partidas=(2, 1)),
    "match_watched": partial(match_end, cotos=(1, 2), viewer=4),
}
