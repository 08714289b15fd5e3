"""Groups, draws and rounds at their limits, worked out by hand."""

from random import Random

import pytest

from game.logic.draw.cards import SPANISH, DeckKind
from game.logic.draw.group import Group
from game.logic.draw.lots import Lots, Obstacle, Purpose, draw_next, is_sound, new_lots, obstacle
from game.logic.draw.names import LONGEST_NAME, is_name, joined
from game.logic.draw.round import new_round
from tests.logic.draw.test_lots import begun, finish, people
from tests.logic.draw.test_round import BY_NAME, played

FRENCH = DeckKind()


def cards(names):
    return tuple(BY_NAME[name] for name in names.split())


def test_a_new_round_starts_with_the_ace_as_it_was_set():
    assert [new_round(FRENCH, high, Random(0)).ace_high for high in (True, False)] == [True, False]


def test_switching_the_ace_back_and_forth_forgets_no_earlier_action():
    state = played("2s 5s 9s", "draw higher ace-low ace-high")
    assert state.actions == ("draw", "higher", "ace-high") and state.pure


def test_d30_a_round_is_under_way_from_its_first_card_to_its_last():
    steps = "", "draw", "draw draw"
    assert [played("2s 5s", actions).under_way for actions in steps] == [False, True, False]
    assert played("2s 5s 9s", "draw higher bank").turns == ()


def test_d49_a_draw_is_under_way_until_its_end_but_turns_taken_stay_taken():
    start = begun(Purpose.ORDER, FRENCH, 3, Random(0))
    stages = start, draw_next(start), finish(start)
    assert [lots.under_way for lots in stages] == [False, True, False]
    assert not draw_next(begun(Purpose.ONE_BY_ONE, FRENCH, 3, Random(0))).under_way


def test_one_person_is_enough_only_for_turns_one_by_one():
    assert obstacle(Purpose.ONE_BY_ONE, FRENCH, 1) is None
    assert obstacle(Purpose.ORDER, FRENCH, 1) is Obstacle.FEW_PEOPLE


def test_a_draw_among_people_puts_no_card_back():
    assert not begun(Purpose.ORDER, DeckKind(replacement=True), 3, Random(0)).kind.replacement


def test_d48_teams_are_numbered_from_one_and_have_values_of_their_own():
    lots = begun(Purpose.TEAMS, FRENCH, 4, Random(0))
    assert lots.team_sizes == {"1": 2, "2": 2}
    assert [lots.team_of(card) for card in cards("As 2s Ks")] == ["1", "2", ""]
    # Thirteen teams of three use up the thirteen values exactly.
    lots = new_lots(Purpose.TEAMS, FRENCH, True, people(39), Random(0), 13)
    assert [{card.rank for _, card in team} for team in finish(lots).teams.values()][-2:] == [
        {"Q"},
        {"K"},
    ]


@pytest.mark.parametrize(
    ("purpose", "count", "order", "teams", "sound"),
    [
        (Purpose.COLOURS, 4, "2s 3s 2h 3h", 0, True),
        (Purpose.COLOURS, 4, "2s 3s 4s 3h", 0, False),
        (Purpose.COLOURS, 4, "2s 2h", 0, False),
        (Purpose.COLOURS, 1, "2s", 0, False),
        (Purpose.COLOURS, 4, "As Ac 2s 2c", 2, False),
    ],
)
def test_a_stored_draw_that_could_not_have_been_made_is_known(purpose, count, order, teams, sound):
    assert is_sound(Lots(purpose, FRENCH, True, people(count), cards(order), (), teams)) == sound


def test_a_joker_is_named_alike_in_any_pack():
    assert [SPANISH.code(card) for card in cards("joker-red Kd")] == ["joker-red", "12o"]


def test_a_name_is_one_character_or_more_that_can_be_seen():
    values = "a", "a" * LONGEST_NAME, "a" * (LONGEST_NAME + 1), "", "a\0", 7
    assert [is_name(value) for value in values] == [True, True, False, False, False, False]


def test_a_group_has_up_to_54_names():
    names = joined(people(53), ["Ana"])
    assert len(Group("g", names=tuple(names)).names) == 54
    for bad in (people(55), ("",)):
        with pytest.raises(ValueError, match="not a list of names"):
            Group("g", names=bad)


def test_d49_a_newcomer_waits_with_those_who_have_not_had_their_turn():
    group = Group("g", names=("Ana", "Pep", "Eva")).after_turn_of("Ana")
    assert group.laps == {"Ana": 1} and group.waiting(group.names) == ["Pep", "Eva"]
    group = group.adding(["Nil"])
    assert group.waiting(group.names) == ["Pep", "Eva", "Nil"]


def test_taking_somebody_out_and_undoing_it_changes_nobodys_turn_or_absence():
    group = Group("g", names=("Ana", "Pep", "Eva")).after_turn_of("Ana")
    assert group.without("Pep").waiting(("Ana", "Eva")) == ["Eva"]
    assert group.without("Pep").restoring("Pep", group) == group
