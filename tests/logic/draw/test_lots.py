from collections import Counter
from itertools import product
from random import Random

import pytest

from game.logic.draw import lots as lots_module
from game.logic.draw.cards import DeckKind
from game.logic.draw.lots import (
    Lots,
    Obstacle,
    Purpose,
    deck_for,
    draw_next,
    is_sound,
    new_lots,
    obstacle,
    teams_of_size,
)
from game.logic.draw.round import IllegalAction
from tests.logic.draw.test_round import BY_NAME

FRENCH, SPANISH = DeckKind(), DeckKind(pack="spanish")
DECIDED_BY_LOTS = [purpose for purpose in Purpose if purpose is not Purpose.TURNS]


def people(count):
    return tuple(map(str, range(count)))


def begun(purpose, kind, count, rng):
    return new_lots(purpose, kind, True, people(count), rng, 2 * (purpose is Purpose.TEAMS))


def finish(lots):
    while not lots.finished:
        lots = draw_next(lots)
    return lots


def stacked(purpose, count, order, ace_high=True):
    cards = tuple(BY_NAME[name] for name in order.split())
    return finish(Lots(purpose, DeckKind(), ace_high, people(count), cards))


def persons(drawn):
    return [each.person for each in drawn]


def outcomes(lots):
    """Everything that a result says of somebody, with that person's place in the list."""
    if lots.teams:
        found = [(team, each) for team, members in lots.teams.items() for each in members]
    elif lots.purpose is Purpose.ONE_BY_ONE:
        found = enumerate(lots.drawn)
    else:
        found = enumerate(lots.ranking if lots.purpose is Purpose.ORDER else lots.chosen)
    return [(outcome, lots.people[each.person]) for outcome, each in found]


def worst_deviation(purpose, count=5, draws=600):
    """How far any place's share of any outcome is from an equal one, in standard deviations."""
    rng, tally = Random(0), Counter()

    for _ in range(draws):
        tally.update(outcomes(finish(begun(purpose, SPANISH, count, rng))))
    worst = 0
    for outcome, place in product({outcome for outcome, _ in tally}, people(count)):
        share = sum(tally[outcome, each] for each in people(count)) / count / draws
        deviation = (draws * share * (1 - share)) ** 0.5
        worst = max(worst, abs(tally[outcome, place] - draws * share) / deviation)
    return worst


@pytest.mark.parametrize("purpose", DECIDED_BY_LOTS)
def test_d32_every_place_in_the_list_has_the_same_chance_of_each_outcome(purpose):
    assert worst_deviation(purpose) < 3.5


@pytest.mark.parametrize(("purpose", "draws"), [(Purpose.STARTS, 4000), (Purpose.SPEAKS, 600)])
def test_drawing_in_the_order_of_the_list_would_be_found_unfair(purpose, draws, monkeypatch):
    shuffled = lots_module.shuffled

    def all_but_the_people(items, rng):
        return items if isinstance(items[0], str) else shuffled(items, rng)

    monkeypatch.setattr(lots_module, "shuffled", all_but_the_people)
    assert worst_deviation(purpose, draws=draws) > 3.5


def test_d33_the_highest_card_starts_and_a_tie_goes_to_the_earlier():
    lots = stacked(Purpose.STARTS, 4, "3c Kh Ks 5d As")
    assert (persons(lots.chosen), lots.tied, lots.remaining) == ([1], True, 1)
    assert not stacked(Purpose.STARTS, 3, "3c 3h Ks").tied
    assert persons(stacked(Purpose.STARTS, 2, "As 2c", ace_high=False).chosen) == [1]
    with pytest.raises(IllegalAction):
        draw_next(lots)


def test_d34_cards_go_round_until_the_first_court():
    lots = stacked(Purpose.SPEAKS, 2, "3c As 10h Qd Kh")
    assert (persons(lots.drawn), persons(lots.chosen)) == ([0, 1, 0, 1], [1])


@pytest.mark.parametrize("purpose", [Purpose.COLOURS, Purpose.SUITS])
@pytest.mark.parametrize("pack", ["french", "spanish"])
def test_d35_teams_come_out_even_for_every_size_of_group(purpose, pack):
    for count in range(4, 55):
        kind = deck_for(count, DeckKind(pack=pack))
        lots = finish(new_lots(purpose, kind, True, people(count), Random(count)))
        sizes = [len(team) for team in lots.teams.values()]
        assert (sum(sizes), max(sizes) - min(sizes)) == (count, bool(count % len(sizes)))
        assert len(sizes) == (2 if purpose is Purpose.COLOURS else 4)
        assert is_sound(lots)


def test_d35_jokers_are_used_last_and_go_with_hearts_and_spades():
    def teams(count):
        kind = DeckKind(jokers=True)
        lots = finish(new_lots(Purpose.SUITS, kind, True, people(count), Random(0)))
        return {team: {each.card.suit for each in drawn} for team, drawn in lots.teams.items()}

    assert teams(52) == {suit: {suit} for suit in "shdc"}
    assert teams(54) == {"s": {"s", "black"}, "h": {"h", "red"}, "d": {"d"}, "c": {"c"}}


def numbered_teams(purpose, count, team_count=0, kind=FRENCH):
    lots = finish(new_lots(purpose, kind, True, people(count), Random(count), team_count))
    assert is_sound(lots)
    return [sorted(each.card for each in drawn) for drawn in lots.teams.values()]


def test_d48_any_number_of_teams_take_everybody_once_and_differ_by_one_at_most():
    for count in (4, 5, 13, 28, 40, 53, 54):
        for team_count in range(2, count // 2 + 1):
            kind = deck_for(count, SPANISH)
            sizes = list(map(len, numbered_teams(Purpose.TEAMS, count, team_count, kind)))
            assert (len(sizes), sum(sizes)) == (team_count, count)
            assert 2 <= min(sizes) >= max(sizes) - 1


def test_d48_each_team_has_values_of_its_own_and_a_pair_matches():
    teams = numbered_teams(Purpose.TEAMS, 15, 3)
    assert [{card.rank for card in team} for team in teams] == [{"A", "2"}, {"3", "4"}, {"5", "6"}]
    pairs = numbered_teams(Purpose.PAIRS, 52)
    assert [len({(card.rank, card.red) for card in pair}) for pair in pairs] == [1] * 26
    assert [len(pair) for pair in numbered_teams(Purpose.PAIRS, 7)] == [2, 2, 3]


def test_d48_a_size_gives_the_nearest_number_of_teams_and_nobody_is_alone():
    asked = [(28, 4), (28, 5), (26, 5), (7, 2), (5, 5)]
    assert [teams_of_size(*each) for each in asked] == [7, 6, 5, 3, 2]
    with pytest.raises(IllegalAction):
        new_lots(Purpose.TEAMS, FRENCH, True, people(7), Random(0), 4)


def test_d48_every_place_in_the_list_is_as_likely_to_be_with_every_other():
    rng, together = Random(0), Counter()
    for _ in range(1500):
        lots = finish(begun(Purpose.PAIRS, FRENCH, 6, rng))
        pairs = lots.teams.values()
        together.update(frozenset(lots.people[each.person] for each in pair) for pair in pairs)
    # One in five, so 300 each with a deviation of 15.5.
    assert len(together) == 15 and 245 < min(together.values()) <= max(together.values()) < 355


def test_d36_the_order_runs_from_the_highest_card_and_equals_keep_their_turns():
    lots = stacked(Purpose.ORDER, 5, "3c Kh 3s joker-black As")
    assert (persons(lots.ranking), lots.tied) == ([3, 4, 1, 0, 2], True)


def test_d37_whoever_holds_a_rey_is_passed_over_until_there_are_four():
    lots = stacked(Purpose.PARTNERS, 5, "2c Kh 3c 4c Ks 5c 6c Kd 7c 8c Kc 9c")
    assert persons(lots.drawn) == [0, 1, 2, 3, 4, 0, 2, 3, 0, 2, 0]
    assert persons(lots.chosen) == [1, 4, 3, 0]


@pytest.mark.parametrize(
    ("purpose", "kind", "count", "reason"),
    [
        (Purpose.STARTS, DeckKind(), 52, None),
        (Purpose.STARTS, DeckKind(), 53, Obstacle.FEW_CARDS),
        (Purpose.ORDER, DeckKind(jokers=True), 54, None),
        (Purpose.ORDER, DeckKind(jokers=True), 55, Obstacle.MANY_PEOPLE),
        (Purpose.ORDER, DeckKind(replacement=True), 53, Obstacle.FEW_CARDS),
        (Purpose.COLOURS, SPANISH, 41, Obstacle.FEW_CARDS),
        (Purpose.COLOURS, DeckKind(suits="hd"), 2, Obstacle.FEW_SUITS),
        (Purpose.COLOURS, DeckKind(suits="shd"), 27, None),
        (Purpose.COLOURS, DeckKind(suits="shd"), 28, Obstacle.FEW_SUITS),
        (Purpose.SUITS, DeckKind(), 3, Obstacle.FEW_PEOPLE),
        (Purpose.PARTNERS, DeckKind(suits="shd"), 4, Obstacle.FEW_SUITS),
        (Purpose.PARTNERS, SPANISH, 54, None),
        (Purpose.SPEAKS, DeckKind(suits="h"), 54, None),
        (Purpose.SPEAKS, DeckKind(), 1, Obstacle.FEW_PEOPLE),
        (Purpose.TURNS, SPANISH, 8, None),
        (Purpose.TURNS, SPANISH, 9, Obstacle.MANY_PEOPLE),
        (Purpose.TURNS, DeckKind(suits="h"), 4, Obstacle.FEW_CARDS),
    ],
)
def test_d38_a_deck_or_a_group_that_will_not_do_is_known_beforehand(purpose, kind, count, reason):
    assert obstacle(purpose, kind, count) is reason
    if reason:
        with pytest.raises(IllegalAction):
            new_lots(purpose, kind, True, people(count), Random(0))


def test_d38_whatever_is_allowed_ends_and_the_deck_on_offer_always_serves():
    rng = Random(0)
    for _ in range(300):
        suits = "".join(suit for suit in "shdc" if rng.random() < 0.7) or "h"
        kind = DeckKind(rng.random() < 0.5, suits).in_pack(rng.choice(("french", "spanish")))
        purpose, count = rng.choice(DECIDED_BY_LOTS), rng.randint(4, 54)
        deck = deck_for(count, kind) if obstacle(purpose, kind, count) else kind
        assert is_sound(finish(begun(purpose, deck, count, rng)))
