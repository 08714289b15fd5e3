"""What the coach notices of a card, and the reason that it gives. Bastos are trumps."""

import pytest

from game.logic.bots.knowledge import Knowledge
from game.logic.coach.choice import choice_of
from game.logic.coach.hint import explained
from game.logic.guinote.board import HouseRule
from tests.logic.bots.deals import arranged, cards, mover, play
from tests.support import after

# Seat 0 takes each trick, and seat 3 draws the pinta after the fourth.
ONE = "1o 2o 4o 5o "
TWO = ONE + "3o 6o 7o 11o "
THREE = TWO + "12o 2c 4c 2e "
FOUR = THREE + "10o 5c 4e 5e "
SIX = FOUR + "1c 6c 7c 11c 1e 6e 7e 11e "
SEVEN = SIX + "1b 4b 5b 2b "
# Seat 1 has shown that it has no trump; then seat 3 has too.
ONE_DRAWN = FOUR + "1b 6c 4b 2b"
BOTH_DRAWN = ONE_DRAWN + " 3b 7c 5b 6e"
AFTER_ONE = "3b 12b 10b 1c 7e, 7c 3c 12c 1e 3e, 5b 11b 7b 6b 11e"
AFTER_BOTH = "12b 11b 1c 7e, 3c 12c 1e 3e, 10b 7b 6b 11e"
# The partner has shown that it has no copas.
PARTNER_VOID = FOUR + "1c 6c 6e 7c"
PARTNERS_HANDS = "11c 7e 11e 12e 4b, 3c 12c 10c"


def view(played, hands, pinta="2b", **more):
    return mover(arranged(pinta, played, *hands.split(","), **more))


def choice(seen, card):
    return choice_of(Knowledge(seen), *cards(card))


# What is noticed, the cards played, the hands from the mover's, its cards of which that is true,
# and some of which it is not.
FACTS = [
    ("blank", "", "4c 11c 1c 4b 11b", "4c", "11c 1c 4b 11b"),
    ("figure", "", "4c 11c 1c 4b 11b", "11c", "4c 1c 4b 11b"),
    ("partner_to_play", "4o", "4c", "4c", ""),
    ("partner_to_play", "4o 5o", "4c", "", "4c"),
    ("master", "1c 2c 4c 5c", "3c 3e 7c 4o 5o 6o", "3c", "3e 7c"),
    ("outranks_more", "", "5b 6b 12b 2c 4c 5c", "12b", "6b"),
    ("outranks_more", "", "11b 10b 12b 4c 5c 6c", "", "12b"),
    ("breaks_cante", "", "12c 10c 4e 5e 6e 7e", "10c", "4e"),
    ("may_yet_sing", SIX + "1b 4b 5b", "2b 12c 10c 3c", "2b", ""),
    ("may_yet_sing", SEVEN + "3b", "6b 12c 10c", "6b", ""),
    ("may_yet_sing", SEVEN + "3b 6b", "7b 12c 10c", "7b", ""),
    ("may_yet_sing", SEVEN + "3b 6b 7b", "12c 10c 3c", "", "3c"),
    ("voids_to_trump", TWO, "4b 5b 6c 1e 12o 10o", "6c", "1e 12o"),
    ("voids_to_trump", ONE, "4b 5b 6c 5e 6e 7e", "", "6c"),
    ("draws_trumps", FOUR, "4b 6c", "4b", "6c"),
    ("draws_trumps", THREE, "4b 6c", "", "4b"),
    ("forty_looms", TWO, "6c 7c 6e 7e 4b 5b", "", "6c"),
    ("forty_looms", THREE, "6c 7c 6e 7e 4b 5b", "6c", ""),
    ("forty_looms", THREE, "6c 7c 6e 7e 4b 12b", "", "6c"),
    ("forty_looms", TWO + "2c 4c 2e 4e 12o 10o 5c 5e", "6c 7c 6e 7e 4b 5b", "6c", ""),
    ("forty_looms", TWO + "2c 4c 2e 4e 12o", "6c 7c 6e 7e 4b 5b", "6c", ""),
    ("forty_looms", FOUR + "1c", "6c 7c 6e 7e 4b 5b", "", "6c"),
    ("rivals_may_trump", ONE_DRAWN, AFTER_ONE, "1c", ""),
    ("rivals_may_trump", BOTH_DRAWN, AFTER_BOTH, "", "1c"),
    ("a_rival_lacks_suit", ONE_DRAWN, AFTER_ONE, "3b", "1c"),
    ("lost", FOUR + "1b 4b 5b 2b 3b 6b 7b 6c 1e", "6e 12b 1c 3c, 10b 11b", "6e", ""),
    ("partner_may_trump_it", PARTNER_VOID, PARTNERS_HANDS, "11c", "7e"),
]


@pytest.mark.parametrize(("fact", "played", "hands", "true_of", "false_of"), FACTS)
def test_what_is_noticed_of_a_card(fact, played, hands, true_of, false_of):
    seen, named = view(played, hands), f"{true_of} {false_of}".split()
    assert [card for card in named if getattr(choice(seen, card), fact)] == true_of.split()


@pytest.mark.parametrize(
    ("fact", "pinta", "played", "hand", "card", "true"),
    [
        ("earns_exchange", "1b", "4o 5o 6o", "7o 7b 4c", "7o", True),
        ("earns_exchange", "1b", "4o 5o 6o", "7o 7b 4c", "4c", False),
        ("earns_exchange", "1b", "4o 5o 6o", "7o 6b 4c 5c 6c 7c", "7o", False),
        ("earns_exchange", "1b", "1c 2c 4c 5c 4o 5o", "7o 7b", "7o", False),
        ("ducks_for_pinta", "11b", THREE + "6c 5e 7c", "11c 4e", "4e", True),
        ("ducks_for_pinta", "7b", THREE + "6c 5e 7c", "11c 4e", "4e", False),
        ("ducks_for_pinta", "11b", "6c 5e 7c", "11c 4e", "4e", False),
        ("ducks_for_forty", "12b", THREE + "7c 5e 6c", "11c 4e 10b", "4e", True),
        ("ducks_for_forty", "12b", THREE + "7c 5e 6c", "11c 4e 10b", "11c", False),
        ("ducks_for_forty", "12b", THREE + "7c 5e 6c", "11c 4e 6e 7e 4b 5b", "4e", False),
        ("ducks_for_forty", "12b", THREE + "6c 5e 7c", "11c 4e 10b", "4e", False),
    ],
)
def test_g10_g16_what_a_card_does_about_the_pinta(fact, pinta, played, hand, card, true):
    assert bool(getattr(choice(view(played, hand, pinta), card), fact)) is true


@pytest.mark.parametrize(
    ("fact", "played", "hand", "card", "lacking"),
    [
        ("reaches_101", "4o 5o 11o", "1o 4c 5c 4e 5e 6e", "1o", 2 + 11),
        ("reaches_101", "4o 5o 6o", "7o 12c 10c 4e 5e 6e", "7o", 20),
        ("stops_101", "4o 5o 1o", "4b 4c 5c 4e 5e 6e", "4b", 11),
    ],
)
def test_g21_exactly_101_is_enough_and_100_is_not(fact, played, hand, card, lacking):
    views = (view(played, hand, carried=(total - lacking,) * 2) for total in (101, 100))
    assert [getattr(choice(each, card), fact) for each in views] == [True, False]


@pytest.mark.parametrize(("pair", "looms"), [("c", True), ("b", False)])
def test_the_40_looms_after_a_20_and_not_once_it_has_been_sung(pair, looms):
    deal = after(arranged("2b", THREE, f"12{pair} 10{pair} 6c 7c 6e 7e"), f"0:sing:{pair}")
    assert choice(mover(deal), "6c").forty_looms is looms


@pytest.mark.parametrize("fact", ["reaches_101", "stops_101"])
def test_h5_101_is_neither_reached_nor_stopped_by_a_pair_that_has_it(fact):
    seen = view("4o 5o 1o", "4b", carried=(101, 101), rules=frozenset({HouseRule.CALL}))
    assert not getattr(choice(seen, "4b"), fact)


def test_the_trumps_still_out_are_those_neither_held_nor_seen():
    assert explained(view("4b", "5b 6b 4c 5c 4e 5e"), play("4c")).trumps_out == 10 - 4


@pytest.mark.parametrize(
    ("played", "hands", "card", "words"),
    [
        ("", "4b 12b 1b 4c 5c 4e", "4b", "small_trump"),
        ("", "4b 1c 3c 4c 5c 4e", "4b", "small_trump.short"),
        ("", "4b 12b 1b 4c 5c 4e", "12b", "force_higher"),
        ("", "1b 4c 5c 4e 5e 6e", "4c", "lead_low"),
        ("", "11o 11c 11e 10o 10c 10e", "11o", "all_alike"),
        ("", "11c 11e 4b 12b 1o 3o", "11c", "save_trumps.short"),
        ("", "12c 10c 12e 4b 1o 3o", "12e", "save_trumps"),
        ("", "3c 11c 11e 1o 3o 12o", "11e", "keep_guard"),
        ("", "3c 12c 11e 1o 3o 12o", "11e", "keep_higher"),
        ("", "3c 11c 11e 1o 3o 12o", "12o", "small_stake"),
        ("", "1c 4c 1e 4e 5e 12o", "1c", "lead_master"),
        ("1c 10e 4c 5c", "10c 12e 1o 3o 3c 3e", "12e", "keep_hope"),
        ("4o 5o 6o", "4b 12b 1b 4c 5c 4e", "4b", "win_cheaply"),
        ("4o 5o 6o", "4b 12b 1b 4c 5c 4e", "12b", "bank_trump"),
        ("4o 5o 6o", "4b 12b 1b 4c 5c 4e", "1b", "play_high"),
        ("4o 12o 5o", "11c 4c 5c 4e 5e 6e", "11c", "add_points"),
        ("4o 5o 1b", "4b 12b 4c 5c 4e 5e", "12b", "best_chance"),
        (TWO, "4b 5b 6c 11e 6e 7e", "6c", "void_suit"),
        (FOUR + "1e 11e 12e 10e", "1b 6c 7c 6e 7e", "6c", "keep_master_trump"),
        (FOUR + "1e 11e 12e 10e", "4b 6c 7c 6e 7e", "6c", "lead_low"),
        (FOUR, "4b 5b 6c 7c 6e 7e", "4b", "draw_trumps"),
        (FOUR, "4b 11c 6c 7c 6e 7e", "4b", "draw_trumps.short"),
        (BOTH_DRAWN, AFTER_BOTH, "1c", "trumps_counted"),
        (PARTNER_VOID, PARTNERS_HANDS, "11c", "partner_trumps"),
    ],
)
def test_the_most_telling_reason_is_given(played, hands, card, words):
    assert explained(view(played, hands), play(card)).words_key == f"hint.{words}"


def test_a_card_that_is_set_against_another_keeps_a_reason_that_tells_them_apart():
    assert explained(view("", "1b 4c 5c 4e 5e 6e"), play("4c"), *cards("1b")).reason == "lead_low"


@pytest.mark.parametrize(("ours", "goes"), [(89, False), (90, True), (100, True), (101, False)])
def test_a_card_goes_for_101_when_an_as_would_be_enough(ours, goes):
    seen = view("4o 5o 6o", "7o", carried=(60, ours), rules=frozenset({HouseRule.CALL}))
    assert choice(seen, "7o").goes_for_101 is goes


@pytest.mark.parametrize(
    ("played", "hand", "card", "concedes"),
    [
        ("1o", "11c 4b 5b 1e 3e 12e", "11c", True),
        (TWO + "1c", "6e 4b 5b 7c 6c 11c", "6e", False),
        ("1o", "11c 12c 10e 1e 3e 4c", "12c", False),
    ],
)
def test_a_reason_about_what_is_kept_owns_up_to_the_tantos_given(played, hand, card, concedes):
    assert explained(view(played, hand), play(card)).concedes is concedes


def test_only_the_best_chance_tells_nothing():
    seen = view("4o 5o 1b", "4b 12b 4c 5c 4e 5e")
    assert [explained(seen, play(card)).tells for card in ("12b", "4c")] == [False, True]
