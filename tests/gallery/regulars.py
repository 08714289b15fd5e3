"""The record with the regulars, wherever it is shown."""

from msgspec.structs import replace

from game.logic.bots.regulars import REGULARS
from game.storage.folder import new_id, now
from game.storage.results import result_of
from tests.gallery.menus import then
from tests.gallery.table import position
from tests.support import saved_match


def with_a_record(game):
    """With all but Nico. Remedios has beaten the player most."""
    plain, names = result_of(saved_match(tuple(position("won_in_vueltas")))), list(REGULARS)[1:]
    tables = [(n % 3 > 0, (names * 2)[n % 11 :][:3]) for n in range(66)]
    with game.store.database.transaction():
        for won, others in tables + [
            (False, ["remedios", "blas", rival]) for rival in names[3:9] * 2
        ]:
            players = (("", "", ""), *(("", name, name) for name in others))
            game.store.results.add(
                replace(plain, id=new_id(), time=now(), won=won, players=players)
            )


def choosing(game):
    then(with_a_record, "guinote", "chair:right_rival")(game)
    game.point("regular:samir")


SCREENS = {
    "regulars": then(with_a_record, "notebook", "tab:regulars"),
    "sitting_down_challenged": then(with_a_record, "guinote"),
    "choosing_by_the_record": choosing,
}
