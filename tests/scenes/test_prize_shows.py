"""The road, the challenge's duel and the prize-giving."""

from datetime import date
from random import Random

import pygame
import pytest

from game.logic.prizes.challenge import deals_of, of_day
from game.logic.prizes.circuit import BY_NAME
from game.scenes.prizes.prize_giving import PrizeGiving
from game.storage.challenges import Try
from game.storage.prizes import Mark
from game.ui.widgets import Icon
from tests.gallery import prizes as gallery
from tests.prizes import part_way
from tests.support import playout, running


def pictures(game):
    return {each.name: each for each in game.top.form.widgets if isinstance(each, Icon)}


def face_up(game):
    return sum(key.startswith("experts:") for key in game.targets())


def before_experts_last_deal(game, monkeypatch, played):
    """Opens a challenge in which the person has just played that many deals."""
    today, rng = of_day(date.today()), Random(3)
    deals = tuple(playout(deal, rng)[-1] for deal in deals_of(today)[:played])
    monkeypatch.setattr("game.controllers.prizes.challenge.played_out", lambda *_: deals[-1])
    game.store.prizes.challenges.save(today, Try(deals, deals[:-1]))
    gallery.door(game)
    game.click("tab:challenge", settle=False)


def counts_seen(game):
    seen = [face_up(game)]
    for _ in range(80):
        game.wait(0.1)
        seen += [face_up(game)] * (face_up(game) != seen[-1])
        assert face_up(game) == 5 or not game.says("empatado")
    return seen


def test_the_road_shows_the_prizes_won_and_shades_the_places_still_closed(game):
    gallery.having_won(2, game)
    shown = pictures(game)
    lit = [name for name in BY_NAME if shown[f"places/{name}/landmark"].colour is None]
    assert lit == ["kitchen", "bar", "fiestas"]
    # The ham is the one on offer.
    prizes = {name for name in shown if name.startswith("prizes/")}
    assert prizes == {"prizes/rosquillas", "prizes/porron", "prizes/ham"}


@pytest.mark.parametrize(
    ("played", "reduced", "seen"),
    [(3, False, [2, 3]), (5, False, [4, 0, 1, 2, 3, 4, 5]), (5, True, [4, 5])],
)
def test_each_deal_turns_over_and_after_the_last_all_turn_again(
    start, monkeypatch, played, reduced, seen
):
    game = start(reduced_motion=reduced)
    before_experts_last_deal(game, monkeypatch, played)
    assert counts_seen(game) == seen
    assert game.says("empatado") == (played == 5)


def test_a_click_ends_the_duels_suspense_and_opens_nothing_that_it_uncovers(game, monkeypatch):
    before_experts_last_deal(game, monkeypatch, 5)
    under_the_pointer = game.top.form.find("yours:4").box.center
    game.wait(0.3)
    game.click(under_the_pointer, settle=False)
    game.wait(0.1)
    assert game.scene == "PrizesPage" and face_up(game) == 5 and "0" in game.texts()


def won_at_the_fiestas():
    return part_way("fiestas", *[(1, 0)] * 4, (2, 0))


def test_the_partner_is_at_a_prize_giving_that_comes_after_quitting(start, tmp_path):
    with running(tmp_path) as store:
        store.tournaments.put(won_at_the_fiestas())
        store.prizes.tournaments.add(Mark("fiestas", 0, announced=False))
    game = start()
    game.routes.prizes()
    game.settle()
    assert game.scene == "PrizeGiving" and game.says("Roser")


@pytest.mark.parametrize(("reduced", "effects"), [(False, {"Cascade", "Firework"}), (True, set())])
def test_a_tournament_ends_in_fireworks_unless_motion_is_reduced(start, reduced, effects):
    game = start(reduced_motion=reduced)
    game.store.tournaments.put(won_at_the_fiestas())
    game.stage.stack.push(PrizeGiving(game.stage, BY_NAME["fiestas"]))
    game.wait(2)
    assert {type(effect).__name__ for effect in game.top.effects} == effects
    assert {"prizes/ham", "cast/roser-pleased"} <= pictures(game).keys()
    game.settle()
    assert not game.top.effects


def test_the_review_of_a_challenges_deal_names_no_partida(game):
    gallery.SCREENS["challenge_done"](game)
    game.click("yours:1")
    game.key(pygame.K_END)
    game.top.review.cancel()
    assert game.says(game.stage.text("count.deal_over"))
    assert not any("Partida" in text or "vueltas" in text for text in game.texts())
