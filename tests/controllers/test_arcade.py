"""The person's run: which nights are open, and what is saved at each step."""

from random import Random

import pytest

from game.controllers.arcade import Arcade
from game.logic.arcade.run import BONUS_DECK, Phase
from game.logic.draw.round import Action, Round, apply
from tests.prizes import AtTable
from tests.runs import FIVE, at_table, last_card, new_run, passed
from tests.storage.test_totals import holding
from tests.support import advance, bots, told


@pytest.fixture
def store():
    return holding([])


def opened(store):
    return Arcade(store, bots(), Random(1), Random(2))


def test_v16_winning_a_night_opens_the_next(store):
    nights = [opened(store).nights_open]
    for night, table in ((0, 8), (0, 9), (1, 9), (2, 9)):
        store.arcade.begin(new_run(night=night, table=table, phase=Phase.OVER))
        nights.append(opened(store).nights_open)
    assert nights == [1, 1, 2, 3, 3]


def test_v2_v18_a_table_is_against_the_chosen_rival_and_is_saved_at_every_move(store):
    arcade = opened(store)
    arcade.start(1)
    arcade.sit_down(rival := arcade.run.rivals[0])
    seated = AtTable(arcade.table())
    assert [each.bot for each in seated.match.host.terms.occupants] == ["", rival]
    for moves in (1, 2, 3):
        advance(seated)
        run = opened(store).run
        assert (run.night, run.rival, len(run.deal.board.moves)) == (1, rival, moves)


def test_v14_a_tables_last_card_settles_it(store):
    store.arcade.begin(at_table(new_run(table=7), last_card))
    seated = AtTable(opened(store).table())
    while not seated.client.state.match_over:
        advance(seated)
    assert (opened(store).run.phase, opened(store).run.lives) == (Phase.RIVAL, 2)


def test_v17_a_score_is_listed_when_the_run_ends_and_stays_when_it_is_put_away(store):
    store.arcade.begin(new_run(table=3, score=900, lives=1))
    arcade = opened(store)
    assert store.arcade.best(0) == []
    arcade.retire()
    arcade.sign("ana")
    arcade.put_away()
    assert (arcade.saved, opened(store).saved) == (None, None)
    assert [(s.points, s.tables, s.initials) for s in store.arcade.best(0)] == [(900, 3, "ANA")]


def test_v12_v13_v15_each_step_after_the_ninth_table_is_saved(store):
    store.arcade.begin(passed(new_run(table=8, held=FIVE)))
    opened(store).play_on()
    taken = opened(store).run.offer[0]
    opened(store).take(taken, "castanuelas")
    opened(store).guess(Action.HIGHER)
    run = opened(store).run
    assert (run.held[0].name, len(run.held), len(run.bonus.drawn)) == (taken, 5, 2)


def test_v17_the_initials_last_signed_are_offered_again(store):
    offered = []
    for initials in ("", "ana", "eva", ""):
        store.arcade.sign(store.arcade.begin(new_run(phase=Phase.OVER, score=9)).id, initials)
        offered.append(store.arcade.last_initials())
    assert offered == ["", "ANA", "EVA", "EVA"]


def bonus(cards, ties):
    """With so many cards turned. They rise, each number coming once or, with `ties`, four times."""
    rising = sorted(BONUS_DECK.cards, key=lambda card: card.value(ace_high=False))
    order = rising if ties else sorted(rising, key=lambda card: card.suit)
    state = Round(BONUS_DECK, tuple(order))
    for action in [Action.ACE_LOW, Action.DRAW, *[Action.HIGHER] * cards][: cards + 1]:
        state = apply(state, action)
    return state


@pytest.mark.parametrize(
    ("changes", "kept"),
    [
        ({"phase": Phase.BONUS, "bonus": bonus(20, ties=True)}, True),  # Four hits and 15 ties.
        ({"phase": Phase.BONUS, "bonus": bonus(0, ties=True)}, False),
        ({"phase": Phase.BONUS, "bonus": bonus(6, ties=False)}, False),  # Five hits have ended it.
        ({"phase": Phase.RIVAL, "bonus": bonus(6, ties=False)}, True),
        ({"phase": Phase.AMULET, "offer": ("boina",)}, True),
        ({"phase": Phase.WON, "offer": ("boina",)}, False),
    ],
)
def test_v13_v18_a_run_is_taken_up_if_the_rules_can_reach_it(store, changes, kept):
    run = new_run(table=3, **changes)
    store.arcade.begin(run)
    saved = opened(store).saved
    assert (saved and saved.run, told(store)) == ((run, []) if kept else (None, [("set_aside",)]))
