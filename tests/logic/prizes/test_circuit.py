from itertools import pairwise, product
from random import Random
from statistics import fmean

import pytest

from game.logic.bots.regulars import REGULARS, rating_of
from game.logic.prizes.bracket import PERSON, drawn_sheet, entrants
from game.logic.prizes.circuit import BY_NAME, TOURNAMENTS, open_to, partners, still_to_win


def play(sheet, we_win):
    """The ties in the order that they come up. The second side wins all but ours."""
    order = []
    while not sheet.champions:
        tie = sheet.own_tie if sheet.other_table is None else sheet.other_table
        order.append(tie)
        ours = PERSON in sheet.seats(tie)
        length = sheet.length(tie)
        sheet = sheet.scored(tie, (length, 0) if ours and we_win else (length - 1, length))
    return sheet, order


def test_p1_each_win_opens_the_next_and_the_pairs_grow_stronger():
    order = [tournament.name for tournament in TOURNAMENTS]
    assert [len(open_to(order[:won])) for won in range(7)] == [1, 2, 3, 4, 5, 6, 6]
    strengths = [fmean(rating_of(name) for pair in t.pairs for name in pair) for t in TOURNAMENTS]
    assert all(earlier < later for earlier, later in pairwise(strengths))


def test_p1_nobody_is_in_two_pairs_whoever_the_partner_is():
    for tournament, partner in product(TOURNAMENTS, REGULARS):
        playing = [partner, *(name for pair in entrants(tournament, partner) for name in pair)]
        assert len(set(playing)) == len(playing) and set(playing) <= set(REGULARS)


@pytest.mark.parametrize("tournament", TOURNAMENTS[1:], ids=list(BY_NAME)[1:])
def test_p2_rounds_are_one_partida_and_the_favourites_are_met_in_a_coto(tournament):
    sheets = [drawn_sheet(tournament, "roser", Random(seed)) for seed in range(20)]
    assert len({sheet.pairs[1] for sheet in sheets}) > 1
    sheet, order = play(sheets[0], we_win=True)
    assert sheet.won and order == list(range(len(sheet.ties)))
    *rounds, final = order
    assert {sheet.length(tie) for tie in rounds} == {1} and sheet.length(final) in (2, 3)
    assert sheet.sides(final) == ((PERSON, "roser"), entrants(tournament, "roser")[-1])


def test_the_hosts_wait_in_the_kitchens_final():
    start = drawn_sheet(BY_NAME["kitchen"], "roser", Random(1))
    sheet, order = play(start, we_win=True)
    assert (start.other_table, start.own_tie, order, sheet.won) == (0, 1, [0, 1], True)


def test_a_tournament_is_played_to_its_end_without_the_player():
    sheet, order = play(drawn_sheet(BY_NAME["fiestas"], "nico", Random(1)), we_win=False)
    assert len(order) == 5 and not sheet.won and sheet.own_tie is sheet.other_table is None


def test_p4_only_new_looks_and_the_circuits_best_partners_have_to_be_won():
    looks = {extra for extra in still_to_win(()) if extra.kind != "partner"}
    assert looks and not {name for _, name in looks} & {"green", "blue", "red"}
    assert len(partners(())) == 8
    assert partners(BY_NAME) == list(REGULARS) and not still_to_win(BY_NAME)
