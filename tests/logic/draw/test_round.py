from collections import Counter
from random import Random

import pytest

from game.logic.draw.cards import SPANISH, DeckKind
from game.logic.draw.round import Action, Flaw, IllegalAction, Round, apply, banked_by, new_round
from game.logic.shuffle import shuffled

BY_NAME = {str(card): card for card in DeckKind(jokers=True).cards}


def after(state, actions):
    for name in actions.split():
        state = apply(state, Action(name))
    return state


def played(order, actions):
    """A short deck in a known order."""
    return after(Round(DeckKind(), tuple(BY_NAME[name] for name in order.split())), actions)


def drawn_out(kind, seed=0):
    state = new_round(kind, True, Random(seed))
    return after(state, "draw " * state.remaining)


def test_d1_fifty_two_french_cards_already_shuffled():
    state = new_round(DeckKind(), True, Random(0))
    ranks = ["A", "J", "Q", "K", *map(str, range(2, 11))]
    assert sorted(map(str, state.order)) == sorted(r + suit for r in ranks for suit in "shdc")
    assert state.order != DeckKind().cards
    assert (state.drawn, state.remaining) == ((), 52)


def test_d2_one_shuffle_and_each_draw_takes_the_top_card():
    order = shuffled(DeckKind().cards, Random(3))
    state = after(new_round(DeckKind(), True, Random(3)), "draw higher lower")
    assert (state.drawn, state.order, state.remaining) == (order[:3], order, 49)


def test_d5_a_guess_needs_a_card_face_up():
    for guess in ("higher", "lower"):
        with pytest.raises(IllegalAction):
            played("5s 9h", guess)


@pytest.mark.parametrize(
    ("second", "guess", "verdict"),
    [
        ("9h", "higher", "hit"),
        ("9h", "lower", "miss"),
        ("2h", "lower", "hit"),
        ("2h", "higher", "miss"),
        ("5h", "higher", "tie"),
        ("5h", "lower", "tie"),
    ],
)
def test_d5_a_guess_draws_the_next_card_and_is_judged(second, guess, verdict):
    assert played(f"5s {second} Kc", f"draw {guess}").verdicts == (None, verdict)


def test_d6_hits_add_a_miss_resets_and_ties_and_plain_draws_leave_the_streak():
    state, streaks = played("2s 5s 9s 9h 3c 10c Jc 4d", "draw"), []
    for action in ("higher", "higher", "lower", "draw", "higher", "lower"):
        state = after(state, action)
        streaks.append(state.streak)
    assert streaks == [1, 2, 2, 2, 3, 0]


def test_d7_only_banking_writes_the_best_which_keeps_the_larger():
    state = played("2s 3s 4s 5s 6s", "draw higher higher")
    assert (state.streak, state.best) == (2, 0)
    state = after(state, "bank")
    assert (state.streak, state.best, state.allows(Action.BANK)) == (0, 2, False)
    assert after(state, "higher bank").best == 2


def test_d8_a_guess_on_the_last_card_is_judged_but_cannot_be_banked():
    state = played("2s 3s 4s", "draw higher higher")
    assert (state.verdicts[-1], state.streak, state.best) == ("hit", 2, 0)
    for action in ("bank", "draw", "higher"):
        with pytest.raises(IllegalAction):
            after(state, action)


def test_d9_the_highest_value_wears_the_crown_and_the_earlier_keeps_it():
    crowns = [played("10c Jc Js 2h Qd Qh Kc", "draw " * count).crown for count in range(8)]
    assert crowns == [None, 0, 1, 1, 1, 4, 4, 6]


def test_d10_jokers_outrank_everything_red_above_black():
    state = played("As joker-black joker-red Ah", "draw higher higher lower")
    assert (state.verdicts[1:], state.crown) == (("hit", "hit", "hit"), 2)
    assert played("joker-red joker-black", "draw lower").crown == 0


def test_d11_the_ace_switch_moves_the_crown_and_judges_nothing_again():
    high = played("5s As Kh Ad 2c", "draw higher lower")
    low = after(high, "ace-low")
    assert (high.crown, low.crown, after(low, "ace-high").crown) == (1, 2, 1)
    assert (low.order, low.verdicts, low.streak) == (high.order, (None, "hit", "hit"), 2)
    assert after(low, "lower higher").streak == 4


def test_flicking_the_ace_switch_does_not_grow_the_round():
    state = played("5s As", "draw " + "ace-high ace-low " * 50)
    assert state.actions == ("draw", "ace-low")


def test_d12_two_jokers_make_54():
    added = Counter(DeckKind(jokers=True).cards) - Counter(DeckKind().cards)
    assert sorted(map(str, added.elements())) == ["joker-black", "joker-red"]


def test_d13_suits_go_off_one_by_one_and_one_must_stay():
    kind, sizes = DeckKind(), []
    for suit in "sdc":
        kind = kind.toggling(suit)
        sizes.append(len(kind.cards))
    assert sizes == [39, 26, 13]
    assert {card.suit for card in kind.cards} == {"h"}
    assert len(kind._replace(jokers=True).cards) == 15
    assert kind.toggling("h") is None
    assert kind.toggling("s").suits == "sh"


def test_d14_without_replacement_unless_asked_and_d18_then_from_a_full_deck_each_time():
    assert len(set(drawn_out(DeckKind()).drawn)) == 52
    state = drawn_out(DeckKind(suits="h", replacement=True))
    assert len(set(state.drawn[:13])) < 13
    counts = Counter(state.drawn)
    assert (len(counts), counts.total(), state.finished) == (13, 999, False)
    assert 50 < min(counts.values()) < max(counts.values()) < 105


def test_d16_the_last_card_brings_the_figures_of_the_summary():
    assert not played("2s 3s", "draw").finished
    state = drawn_out(DeckKind(jokers=True, suits="shd"))
    assert (state.finished, state.colours) == (True, (27, 14))
    assert state.suit_counts == {"s": 13, "h": 13, "d": 13, "joker": 2}
    assert str(state.drawn[state.crown]) == "joker-red"


@pytest.mark.parametrize(("jokers", "people"), [(False, 52), (True, 54)])
def test_d19_a_deck_gives_each_of_52_or_54_people_their_own_card(jokers, people):
    assert len(set(drawn_out(DeckKind(jokers)).drawn)) == people


def test_d20_one_can_bank_at_any_time():
    order = "2s 3s 4s 5s 6s 7s"
    assert [played(order, f"draw {'higher ' * n} bank").best for n in range(1, 5)] == [1, 2, 3, 4]


def test_d21_a_full_deck_splits_26_and_26():
    assert played("2h 3d 4s 5c", "draw draw draw").colours == (2, 1)
    assert drawn_out(DeckKind()).colours == (26, 26)


def test_d22_there_are_twelve_court_cards():
    courts = Counter(card.rank for card in DeckKind(jokers=True).cards if card.court)
    assert courts == {"J": 4, "Q": 4, "K": 4}


def test_d23_the_spanish_pack_is_our_forty_with_no_jokers():
    kind = DeckKind(jokers=True).in_pack("spanish")
    numbers = [*range(1, 8), 10, 11, 12]
    forty = sorted(f"{number}{suit}" for number in numbers for suit in "oceb")
    assert sorted(map(SPANISH.code, new_round(kind, True, Random(0)).order)) == forty
    assert len(kind.toggling("h").cards) == 30


def test_d24_what_stands_for_colour_courts_and_the_ace():
    cards = {SPANISH.code(card): card for card in DeckKind(pack="spanish").cards}
    assert {code[-1] for code, card in cards.items() if card.red} == {"o", "c"}
    assert {code[:-1] for code, card in cards.items() if card.court} == {"10", "11", "12"}

    def rising(ace_high):
        oros = [code for code in cards if code.endswith("o")]
        return " ".join(sorted(oros, key=lambda code: cards[code].value(ace_high)))

    assert rising(True) == "2o 3o 4o 5o 6o 7o 10o 11o 12o 1o"
    assert rising(False) == "1o 2o 3o 4o 5o 6o 7o 10o 11o 12o"


@pytest.mark.parametrize(
    ("actions", "flaw"),
    [
        ("ace-low", Flaw.ACE_MOVED),
        ("ace-low higher", Flaw.ACE_MOVED),
        ("ace-low higher ace-high", Flaw.ACE_MOVED),
        ("ace-low higher ace-high higher", Flaw.ACE_MOVED),
        ("ace-low ace-high lower", None),
        ("bank ace-low higher", None),
        ("ace-low lower higher", None),
        ("draw", Flaw.PLAIN_DRAW),
    ],
)
def test_d25_a_streak_in_which_the_ace_moved_cannot_set_the_record(actions, flaw):
    state = after(played("5s As 9h Kc 2c", "draw higher"), actions)
    assert (state.streak > 0, state.flaw) == (True, flaw)


def test_d27_a_streak_is_at_risk_in_the_last_three_cards():
    order = "2s 3s 4s 5s 6s 7s"
    risks = [played(order, f"draw {'higher ' * hits}").streak_at_risk for hits in range(6)]
    assert risks == [False, False, True, True, True, False]
    assert not played(order, "draw higher higher bank").streak_at_risk


def test_d29_banking_or_a_miss_passes_the_turn_and_each_has_their_own_bank():
    state = played("2s 3s 4s 4h 5s 6s 7s 8s 9s 10s", "")._replace(players=("a", "b", "c"))
    actions, turns = "draw higher higher higher bank higher lower higher bank higher bank", []
    for action in actions.split():
        state = after(state, action)
        turns.append(state.turn)
    assert turns == [0, 0, 0, 0, 1, 1, 2, 2, 0, 0, 1]
    assert (state.banks, state.allows(Action.DRAW)) == ((3, 0, 1), False)


@pytest.mark.parametrize(("last", "banks"), [("5s", (3, 0)), ("4h", (2, 0)), ("3h", (0, 0))])
def test_d50_in_turns_the_last_card_banks_the_streak_unless_it_is_a_miss(last, banks):
    state = played(f"2s 3s 4s {last}", "")._replace(players=("a", "b"))
    state = after(state, "draw higher higher")
    assert not state.streak_at_risk
    assert banked_by(state, Action.HIGHER) == banks[0]
    assert after(state, "higher").banks == banks


def test_d50_alone_a_hit_on_the_last_card_still_does_not_count():
    state = played("2s 3s 4s", "draw higher")
    assert (banked_by(state, Action.HIGHER), after(state, "higher").best) == (0, 0)


def test_d29_the_order_of_turns_goes_by_lot_and_the_deck_runs_out():
    rng = Random(0)
    rounds = [
        new_round(DeckKind(suits="h", replacement=True), True, rng, "abc") for _ in range(600)
    ]
    orders = Counter(state.players for state in rounds)
    assert len(orders) == 6 and 70 < min(orders.values()) <= max(orders.values()) < 130
    assert len(rounds[0].order) == 13
