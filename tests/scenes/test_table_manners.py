"""Whose side the table is on, what it makes plain, and what it will not do by accident."""

from functools import cache
from itertools import combinations
from random import Random

import pygame
import pytest

from game.logic.guinote.board import HouseRule, best_play
from game.logic.guinote.cards import Suit
from game.logic.guinote.deal import legal_moves
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Sing
from game.logic.guinote.record import positions
from game.play.link import LocalLink
from game.play.messages import ONLOOKER, Phrase, Say
from game.scenes.guinote.table.forty import Forty
from game.ui.widgets import CardPicture, Icon
from tests.company import company_table
from tests.covering import card_box
from tests.driver import partida_where
from tests.gallery.table import TWO, at, position
from tests.play.tables import host_of
from tests.support import FIRST_TRICK, after, results_in, standard_deal

FANFARES = {"win", "coto", "forty", "cante", "pay"}


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(
        "game.ui.sound.Sounds.play", lambda _, name, *__, **___: sounds.append(name)
    )
    return sounds


@cache
def before_the_forty(singer):
    def leads_to_the_forty(deal):
        if len(deal.board.trick) != 3 or deal.board.turn != 0 or deal.board.arrastre:
            return False
        later = after(deal, f"0:{deal.hands[0][0]}")
        return Sing(deal.board.trump) in legal_moves(later, singer) and not later.board.vueltas

    return partida_where(leads_to_the_forty)


@cache
def before_the_end(winner):
    """Vueltas that the person's one possible card is about to decide."""

    def about_to(deal):
        moves = legal_moves(deal, 0)
        return (
            deal.board.vueltas
            and len(moves) == 1
            and len(deal.board.trick) == 3
            and after(deal, f"0:{moves[0]}").board.winner == winner
        )

    return partida_where(about_to)


@pytest.mark.parametrize("won", [True, False])
def test_only_our_own_win_is_celebrated(seated, heard, won):
    table = seated.sit_at(before_the_end(winner=0 if won else 1))
    heard.clear()
    seated.click(table.home)
    assert seated.says("¡Partida ganada!" if won else "Partida perdida")
    assert ("win" in heard, "lose" in heard) == (won, not won)
    assert table.tally.partidas == (won, not won)
    assert [result.won for result in results_in(seated.store)] == [won]


def test_the_slate_has_our_points_beside_our_name(seated):
    at("arrastre", seated)
    texts = seated.texts()
    slate = texts[texts.index("Cotos") :]
    assert [slate[slate.index(name) + 1] for name in ("Nosotros", "Contrarios")] == ["89", "97"]


@pytest.mark.parametrize("singer", [1, 2])
def test_the_forty_comes_up_large_with_a_fanfare_only_for_our_pair(seated, heard, singer):
    deals = before_the_forty(singer)
    table = seated.sit_at(deals)
    if "answer.keep" in seated.targets():
        seated.click("answer.keep")
    heard.clear()
    seated.click(f"card:{deals[-1].hands[0][0]}", settle=False)
    for _ in range(100):
        if not isinstance(table.flourish, Forty):
            seated.wait(0.1)
    seated.wait(1.2)
    assert isinstance(table.flourish, Forty) and seated.says("cuarenta")
    assert bool(table.flourish.ribbon) == bool(FANFARES & set(heard)) == (singer == 2)


def test_the_forty_waits_for_its_pictures_and_never_shows_blank_cards(game, monkeypatch):
    canvas = game.stage.canvas
    forty = Forty(Suit.OROS, (0, 0), (400, 300), 290, 1)
    with monkeypatch.context() as slow_painter:
        slow_painter.setattr(canvas.art, "claim", lambda wanted: None)
        assert forty.items(canvas) == []
        forty.advance(2)
    assert (len(forty.items(canvas)), forty.over) == (2, False)


def test_a_beat_lays_the_table_out_once(game, monkeypatch):
    table = game.sit_at([standard_deal()])
    game.click("card:2b", settle=False)
    laid, most, arrange = [], 0, table.animator.arrange
    monkeypatch.setattr(table.animator, "arrange", lambda time: laid.append(time) or arrange(time))
    while not table.shown.board.tricks:
        laid.clear()
        game.app.update(1 / 60)
        most = max(most, len(laid))
    assert most == 1


@pytest.mark.parametrize("shown", [True, False])
def test_a_tricks_points_fly_to_the_bar_unless_the_score_is_hidden(start, shown):
    game = start(show_score=shown)
    table = game.sit_at([after(standard_deal(), "0:2b 1:1b 2:4b 3:5b 1:sing:b 1:2c 2:4c 3:5c")])
    game.click("card:1c", settle=False)
    while not table.shown.board.tricks[1:]:
        game.wait(0.05)
    game.wait(0.05)
    assert (bool(table.flying_points.items()), table.flying_points.points) == (
        shown,
        [0 if shown else 11, 31],
    )
    game.settle()
    assert table.flying_points.points[0] >= 11


def test_hidden_cards_change_no_face_and_no_word(start, tmp_path):
    def seen(stock):
        game, frames = start(tmp_path / stock), []
        game.sit_at([after(standard_deal(stock=f"6c {stock}"), "0:1c")], settle=False)
        while len(game.top.shown.board.moves) < 5:
            game.wait(0.1)
            faces = [w.name for w in game.top.form.widgets if isinstance(w, Icon)]
            frames.append((faces, game.texts()))
        return frames

    frames = seen("7c 11c 3c")
    assert frames == seen("2o 4o 1o")
    assert len({name for faces, _ in frames for name in faces if "cast/" in name}) > 6


@pytest.mark.parametrize("talk", [True, False])
def test_talk_can_be_switched_off(start, talk):
    game = start(talk=talk)
    table = game.sit_at([first_deal(Random(3), dealer=3)], settle=False)
    spoke = False
    for _ in range(40):  # The greeting comes once the cards are dealt.
        game.wait(0.25)
        spoke |= bool(table.portraits.speakers)
    assert spoke == talk


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("size", [(800, 600), (1024, 600), (1366, 768)])
def test_all_four_cards_of_a_trick_lie_whole_and_say_who_led_and_who_wins(start, size, large):
    game = start(size=size, large=large)
    table = at("arrastre", game)
    game.click(table.home, settle=False)
    game.wait(0.6)
    board = table.shown.board
    boxes = {card: card_box(table.sprites.by_key[card].target) for _, card in board.trick}
    assert len(boxes) == 4
    assert not any(one.colliderect(other) for one, other in combinations(boxes.values(), 2))
    tags = {getattr(w, "text", ""): w.box.center for w in table.form.widgets}
    assert boxes[board.trick[0].card].collidepoint(tags["Sale"])
    assert boxes[best_play(board.trick, board.trump).card].collidepoint(tags["Gana"])


def test_large_cards_are_all_larger(start):
    def sizes(large):
        geometry = at("may_swap", start(size=(1366, 768), large=large)).animator.geometry
        return geometry.hand_card, geometry.trick_card, geometry.stock_card

    assert all(big > 1.12 * small for big, small in zip(sizes(True), sizes(False), strict=True))


def test_a_cante_says_what_pressing_it_does(game):
    at("two_cantes", game)
    assert {"Cantar 40", "Cantar 20"} <= set(game.texts())


def test_the_last_trick_lies_under_its_winners_pile_and_ours_can_be_leafed_through(seated):
    table = seated.sit_at(positions(position("to_vueltas")[0])[-2:-1], settle=False)
    tricks = table.shown.board.tricks
    ours = [trick for trick in tricks if trick.winner % 2 == seated.seat % 2]
    side = tricks[-1] not in ours
    assert table.form.find("last_trick").box == table.animator.geometry.piles[side].last_trick
    seated.click("pile:0")
    for trick in reversed(ours):
        names = [w.name for w in seated.top.form.widgets if isinstance(w, CardPicture)]
        assert names == [f"spanish/{card}" for _, card in trick.plays]
        seated.key(pygame.K_PAGEUP)
    assert len(ours) > 1 and "previous" not in seated.targets()


@pytest.mark.parametrize(
    "drop", [(-30, 200), (0, 200), (799, 200), (400, -5), (60, 60), (700, 590)]
)
def test_a_card_let_go_off_the_playing_area_is_not_played(game, drop):
    table = at("may_swap", game)
    before = table.shown
    game.drag(f"card:{table.hand.order[2]}", drop)
    assert table.client.view == before


def test_a_hand_sorted_by_dragging_keeps_its_order_after_the_menu_and_a_restart(start):
    game = start()
    table = at("may_swap", game)
    game.drag(f"card:{table.hand.order[0]}", f"card:{table.hand.order[3]}")
    order = table.hand.order
    for key in ("pause", "to_menu", "guinote"):
        game.click(key)
    assert game.top.hand.order == order
    game = start()
    game.click("guinote")
    assert game.top.hand.order == order and "sort" in game.targets()


def test_the_pause_has_two_ways_out_and_says_that_the_game_is_saved(game):
    at("following", game)
    game.click("pause")
    assert game.targets() == ["pause.resume", "settings", "to_menu", "give_up"]
    assert game.says("está guardada")


def test_nothing_is_played_while_a_person_alone_has_paused(game):
    table = game.sit_at([after(standard_deal(), "0:1c")], settle=False)
    game.key(pygame.K_ESCAPE)
    game.wait(30)
    assert len(table.client.view.board.moves) == 1


def test_the_house_rules_in_force_are_shown(game):
    rules = frozenset({HouseRule.TUTE, HouseRule.STRICT_SEVEN})
    game.sit_at([first_deal(Random(3), rules, dealer=3)])
    assert game.says("Tute · Siete tras baza")


def test_mano_a_mano_has_no_we_and_no_they(seated):
    seated.sit_at(partida_where(lambda deal: deal.board.over and deal.board.winner is None, TWO))
    assert seated.says("Te falta") and {"Tú", "Vicent"} <= set(seated.texts())
    assert not seated.says("Nosotros") and not seated.says("ellos")


def test_in_company_a_pause_stops_nobody_and_the_table_catches_up(game):
    host = host_of(after(standard_deal(), "0:1c"), (0, 3))
    table = company_table(game, LocalLink(host, 0))
    game.elsewhere = host.advance
    game.key(pygame.K_ESCAPE)
    game.wait(5)
    assert host.progress.deal.board.turn == 3
    game.click("pause.resume")
    assert table.shown.board == host.progress.deal.board and game.says("sin conexión")


def test_g24_in_company_there_is_no_paso_and_a_phrase_is_seen(game):
    host = host_of(after(standard_deal(), FIRST_TRICK), (0, 2))
    company_table(game, LocalLink(host, 2))
    assert "answer.sing" in game.targets() and "answer.pass" not in game.targets()
    host.take(0, Say(Phrase.HELLO), host.progress.position)
    game.wait(0.1)
    assert game.says("¡Hola!")


def test_a_table_that_its_mode_has_closed_shows_no_ending(game):
    table = company_table(game, LocalLink(host_of(position("to_vueltas")[0], (0, 1)), 0))
    table.mode = table.mode._replace(pass_time=lambda seconds: game.routes.menu())
    game.stage.stack.close(game.top)
    game.settle()
    assert game.scene == "Menu"


def test_an_onlooker_sees_no_hand(game):
    host = host_of(after(standard_deal(), "0:1c"), (0, 1, 2, 3))
    table = company_table(game, LocalLink(host, ONLOOKER))
    face_up = {str(key) for key, sprite in table.sprites.by_key.items() if sprite.pose.flip}
    assert (len(table.sprites.by_key), face_up) == (40, {"1c", "12o"})


def test_a_card_tried_under_a_question_sends_the_focus_to_its_answers(seated):
    table = at("last_chance", seated)
    seated.click(f"card:{table.hand.order[0]}")
    assert seated.says("di si cambias el siete") and table.form.focused == "answer.swap"
