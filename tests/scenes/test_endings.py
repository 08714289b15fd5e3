"""The count as a show, and the endings."""

from itertools import pairwise
from random import Random

import pygame
import pytest

from game.logic.guinote.board import STANDARD, HouseRule, Score
from game.logic.guinote.match import Tally, first_deal
from game.logic.guinote.payments import payments
from game.scenes.guinote.endings.show import Ending
from game.scenes.guinote.wording import sides
from game.shell.loop import STEP
from game.ui import materials
from game.ui.cascade import Cascade
from game.ui.props import Beans, Gauge
from game.ui.widgets import Label
from tests.gallery.endings import BEFORE_COTO, count, match_end
from tests.gallery.table import position
from tests.support import playout

FANFARES = {"win", "coto", "cante", "forty"}


@pytest.fixture
def heard(game, monkeypatch):
    sounds = []
    monkeypatch.setattr(game.stage.sounds, "play", lambda name, rise=0: sounds.append((name, rise)))
    return sounds


def frames(game):
    """Each frame of the show, from now until its buttons come."""
    while not game.top.over:
        game.app.update(STEP)
        game.app.items()
        yield game.top


def shown(scene, kind):
    return [widget for widget in scene._figures.widgets() if isinstance(widget, kind)]


@pytest.mark.parametrize("rules", [STANDARD, frozenset({HouseRule.TWO_PLAYERS})])
def test_what_is_paid_adds_up_to_each_part_of_the_score_from_every_seat(rules):
    for seed in range(10):
        rng = Random(seed)
        *_, deal = playout(first_deal(rng, rules), rng)
        for viewer in range(deal.board.seats):
            paid = list(payments(deal.board, sides(viewer)))
            for side in (0, 1):
                parts = (
                    sum(each.points for each in paid if (each.side, each.part) == (side, part))
                    for part in Score._fields
                )
                assert Score(*parts) == deal.board.score((viewer + side) % 2)


def test_the_cards_turn_one_by_one_and_the_totals_roll_up_within_seconds(game, heard):
    scene = count(game, "to_vueltas", settle=False)
    heard.clear()
    totals, turned = [], []
    for _ in frames(game):
        totals.append(shown(scene, Gauge)[0].points)
        turned.append(sum(sprite.face is not None for sprite in scene.sprites.by_key.values()))
    assert 2 < len(totals) * STEP < 6
    assert totals == sorted(totals)
    assert (totals[0], totals[-1]) == (0, 52)
    assert len(set(totals)) > 30
    assert set(turned) == set(range(21))
    rises = [rise for name, rise in heard if name == "pay"]
    assert rises == list(range(9))
    assert {"52", "68", "20", "10", "98", "50 + 48"} <= set(game.texts())


def test_nothing_gives_the_verdict_away_before_the_count_is_done(game):
    scene = count(game, tally=Tally(3, (2, 1), (6, 0)), settle=False)
    game.wait(0.1)
    assert (shown(scene, Beans)[0].count, game.says("Coto ganado")) == (2, False)
    assert "6" in [label.text for label in shown(scene, Label)]
    game.settle()
    assert (shown(scene, Beans)[0].count, game.says("Coto ganado")) == (3, True)
    assert "7" in game.texts()


def test_a_coto_of_one_partida_ends_as_a_partida(game):
    assert count(game, tally=Tally(1)).ending is Ending.PARTIDA_WON
    assert not game.says("Cotos")


def test_a_deal_played_on_its_own_promises_no_vueltas(game):
    game.routes.practice(position("to_vueltas")[-1], 0)
    game.settle()
    assert (game.says("Fin de la mano"), game.says("faltan")) == (True, False)


def test_no_two_endings_look_alike():
    assert len(Ending) == len({(each.banner, each.emblem, each.moods) for each in Ending}) == 9


@pytest.mark.parametrize("viewer", range(4))
@pytest.mark.parametrize("prize", ["partida", "coto", "match"])
def test_only_the_winners_get_the_fanfare_and_the_cascade(game, heard, prize, viewer):
    if prize == "match":
        match_end(game, viewer=viewer, settle=False)
    else:
        count(game, viewer=viewer, tally=BEFORE_COTO if prize == "coto" else None, settle=False)
    heard.clear()
    flying = max(
        len(effect.items(game.stage.canvas)) * isinstance(effect, Cascade)
        for scene in frames(game)
        for effect in scene.effects
    )
    won = viewer % 2 == 0
    assert game.top.ending.name == f"{prize}_{'won' if won else 'lost'}".upper()
    assert bool(FANFARES & {name for name, _ in heard}) == won
    assert (flying > 8) == (won and prize != "partida")


@pytest.mark.parametrize("gap", [0.1, 0.3, 0.6])
def test_clicks_where_a_button_will_be_skip_the_show_and_do_not_press_it(game, gap):
    spot = count(game, tally=BEFORE_COTO).form.find("count.next").box.center
    game.routes.menu()
    scene = count(game, tally=BEFORE_COTO, settle=False)
    game.wait(0.5)
    waited = 0
    while not scene.over:
        game.click(spot, settle=False)
        game.wait(gap)
        waited += gap
    assert waited < 3
    if gap < 0.45:  # One more from the same burst.
        game.click(spot, settle=False)
    game.settle()
    assert game.top is scene
    assert "112" in game.texts()
    game.click(spot)
    assert game.top is not scene


def test_the_cascade_hides_neither_the_cup_nor_the_verdict(game):
    scene, canvas = match_end(game, settle=False), game.stage.canvas
    game.wait(2.5)
    items = scene.items()
    cup, verdict = canvas.icon("icons/trophy", scene.emblem_box), scene.form.layers(canvas)[1][0]
    assert max(map(items.index, scene.cards())) < min(items.index(cup), items.index(verdict))


def test_a_cante_pays_by_its_name(game, monkeypatch):
    scene, written, text = count(game, "to_vueltas", settle=False), [], game.stage.canvas.text
    monkeypatch.setattr(
        game.stage.canvas, "text", lambda *given: written.append(given[0]) or text(*given)
    )
    list(frames(game))
    (cante,) = scene._board.cantes
    assert f"Veinte en {game.stage.text(f'suit.{cante.suit}')}" in written


def test_enter_skips_too(game):
    scene = count(game, "to_vueltas", settle=False)
    game.wait(0.6)
    game.key(pygame.K_RETURN, settle=False)
    game.wait(0.05)
    assert scene.told
    assert [gauge.points for gauge in shown(scene, Gauge)] == [52, 98]


def test_with_reduced_motion_the_figures_are_simply_there(game, heard):
    game.store.settings.override(reduced_motion=True)
    scene = count(game, tally=BEFORE_COTO, settle=False)
    first = game.app.items()
    assert (scene.over, heard[-1]) == (True, ("coto", 0))
    game.settle()
    assert game.app.items() == first


def test_a_count_that_comes_back_has_no_show(game, heard):
    game.sit_at(position("won_in_vueltas"), BEFORE_COTO)
    assert game.top.ending is Ending.COTO_WON
    assert not {"pay", "bean", "coto"} & {name for name, _ in heard}


def test_an_onlooker_cheers_whoever_wins(game, heard):
    assert match_end(game, (0, 2), viewer=4).ending is Ending.MATCH_WON
    assert game.says("Ganadores: Vicent · Fermín")


def test_the_banner_and_the_buttons_are_drawn_before_their_moment(game, monkeypatch):
    scene = match_end(game, (2, 0), settle=False)
    game.app.items()
    made = []
    plate = materials.plate
    monkeypatch.setattr(materials, "plate", lambda *given: made.append(given) or plate(*given))
    made_by = [((each.told, each.over), len(made)) for each in frames(game)]
    moments = [(a[1], b[1]) for a, b in pairwise(made_by) if a[0] != b[0]]
    assert scene.over and made
    assert [before == after for before, after in moments] == [True, True]


def test_the_show_repaints_little_and_leaves_no_trace(game):
    game.resize((1366, 768))
    count(game, tally=BEFORE_COTO, settle=False)
    game.app.draw()
    shares = []
    game.stage.window.present = lambda areas: shares.append(
        sum(area.w * area.h for area in areas) / (1366 * 768)
    )
    for _ in frames(game):
        game.app.draw()
    game.settle()
    game.app.draw()
    assert max(shares) < 0.45
    painted = pygame.image.tobytes(game.stage.window.surface, "RGB")
    assert painted == pygame.image.tobytes(game.fresh_painting(), "RGB")


def test_g23_losing_the_only_partida_and_stopping_loses_the_match(game):
    game.sit_at(position("won_in_vueltas"), viewer=1)
    for key in ("count.leave", "end.yes"):
        game.click(key)
    assert (game.top.ending, game.top.verdict) == (Ending.MATCH_LOST, "Ganadores: Contrarios")
    assert game.texts().count("partida") == 1 and not game.says("coto")
