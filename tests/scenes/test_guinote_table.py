"""The guiñote table, worked by mouse and keyboard from each seat."""

from random import Random, SystemRandom

import pygame
import pytest

from game.app import App
from game.basics.options import Options
from game.logic.guinote.cards import Card, sorted_hand
from game.logic.guinote.deal import legal_moves
from game.logic.guinote.match import Tally, first_deal
from game.logic.guinote.moves import Play, Sing, Swap
from game.scenes.guinote.table.layout import pinta_pose
from game.selftest.autopilot import Autopilot
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.tooltip import tip_box
from game.ui.widgets import CardPicture, Label, Portrait
from tests.driver import partida_where
from tests.gallery.table import at, forbidden, position
from tests.support import results_in


def fresh_deal():
    """The person leads."""
    return [first_deal(Random(3), dealer=3)]


def own_moves(table):
    return [move for seat, move in table.client.view.board.moves if seat == table.shown.seat]


def singable(table):
    return next(move for move in table.shown.legal_moves() if isinstance(move, Sing))


def cante_looks(table):
    return [widget.look for widget in table.form.widgets if isinstance(widget, CardPicture)]


def test_the_deal_ends_with_forty_cards_and_only_the_persons_and_the_pinta_face_up(seated):
    table = seated.sit_at(fresh_deal())
    sprites = table.sprites.by_key
    assert len(sprites) == 40
    shown = {key for key, sprite in sprites.items() if sprite.pose.flip}
    assert shown == {*table.shown.hand, table.shown.board.pinta}
    assert all(sprite.face is None for key, sprite in sprites.items() if key not in shown)


def test_g8_the_pinta_lies_crosswise_half_under_the_stock(seated):
    table = at("may_swap", seated)
    pinta, stock = pinta_pose(table.animator.geometry), table.sprites.by_key["stock", 0].pose
    assert abs(pinta.angle) == 90
    assert pinta.x == pytest.approx(stock.x + stock.height * SPANISH_ASPECT / 2)
    assert pinta.depth < stock.depth


def test_g12_forbidden_cards_are_marked_and_a_click_on_one_says_why(seated):
    table = at("arrastre", seated)
    locked, before = forbidden(position("arrastre")[-1]), own_moves(table)
    sprites = table.sprites.by_key
    assert {c for c in table.shown.hand if sprites[c].pose.look is Look.FORBIDDEN} == set(locked)
    seated.click(f"card:{locked[0]}")
    assert own_moves(table) == before
    assert seated.says("hay que asistir: tira bastos")


def test_the_table_says_where_the_deal_stands(seated):
    at("arrastre", seated)
    for words in ("Arrastre", "Triunfo: bastos", "Fermín cogió el caballo"):
        assert words in seated.texts()
    assert seated.top.form.find("dealer").tip == "Ha repartido: sale quien está a su derecha"
    assert seated.says("De vueltas, con 51 a 79")
    assert seated.says("Robaste el siete")


def test_g15_the_partner_waits_and_grey_cards_turn_to_colour_when_clicked(seated):
    table = at("partner_waits", seated)
    cante, board = singable(table), table.shown.board
    seated.wait(120)
    assert table.client.view.board == board
    assert cante_looks(table) == [Look.GREY] * 2
    seated.click(f"sing:{cante.suit}")
    assert own_moves(table)[-1] == cante
    assert cante_looks(table) == [Look.PLAIN] * 2
    assert table.shown.board.trick


def test_g15_a_person_whom_the_table_waits_for_is_never_told_to_wait(seated):
    table = at("partner_waits", seated)
    seated.click(f"card:{table.hand.order[0]}")
    assert seated.says("Tu pareja espera") and not seated.says("aún no te toca")


def test_a_cantes_tip_covers_no_face(game):
    widgets = at("partner_waits", game).form.widgets
    cante = next(each for each in widgets if each.key.startswith("sing:"))
    faces = [each.box for each in widgets if isinstance(each, Portrait)]
    assert len(faces) == 4 and tip_box(game.stage.canvas, cante, widgets).collidelist(faces) < 0


def test_g15_paso_lets_the_partner_lead_with_nothing_sung(seated):
    table = at("partner_waits", seated)
    cante = singable(table)
    seated.click("answer.pass")
    assert table.shown.board.trick[0].seat == (seated.seat + 2) % 4
    assert cante not in own_moves(table)


@pytest.mark.parametrize("answer", ["answer.sing", "answer.just_lead"])
def test_g15_a_person_about_to_lead_with_a_cante_unsung_is_asked(seated, answer):
    table = at("own_lead", seated)
    cante, card, before = singable(table), table.hand.order[0], own_moves(table)
    seated.click(f"card:{card}")
    seated.click(f"card:{card}")
    assert own_moves(table) == before
    seated.click(answer)
    assert own_moves(table) == [*before, *[cante] * (answer == "answer.sing"), Play(card)]


def test_g17_the_pointer_is_a_seven_over_the_pinta_and_a_click_exchanges(seated):
    table = at("may_swap", seated)
    pinta = table.shown.board.pinta
    assert table.pointer == "arrow"
    seated.point("pinta")
    assert isinstance(table.pointer, pygame.Surface)
    seated.click("pinta")
    assert pinta in table.shown.hand
    assert table.shown.board.pinta == Card(7, pinta.suit)
    assert not isinstance(table.pointer, pygame.Surface)


def test_g17_the_last_chance_is_asked_once_and_no_card_slips_past_it(seated):
    table = at("last_chance", seated)
    card, before = table.hand.order[-1], own_moves(table)
    seated.click(f"card:{card}")
    assert own_moves(table) == before
    seated.click("answer.keep")
    assert "answer.keep" not in seated.targets()
    seated.click(f"card:{card}")
    assert own_moves(table) == [*before, Play(card)]


def test_g17_the_seven_can_be_exchanged_while_others_play(seated):
    deals = partida_where(lambda d: Swap() in legal_moves(d, 0) and d.board.turn == 1)
    table = seated.sit_at(deals, settle=False)
    seated.wait(0.1)
    seated.click("pinta")
    assert Swap() in own_moves(table)


def test_a_click_hurries_an_animation_and_never_plays_a_card(seated):
    table = seated.sit_at(fresh_deal(), settle=False)
    seated.wait(0.2)
    middle = table.animator.geometry.hand.center
    seated.click(middle, settle=False)
    seated.wait(0.1)
    assert table.dialogue.my_turn
    seated.click(middle)  # The second half of a double click.
    assert own_moves(table) == []
    seated.click(middle)
    assert len(own_moves(table)) == 1


def test_a_double_click_plays_one_card_and_leaves_the_trick_in_view(seated):
    table = at("following", seated)
    spot, before = table.form.find(table.home).box.center, own_moves(table)
    seated.click(spot, settle=False)
    seated.wait(0.15)
    seated.click(spot, settle=False)
    seated.wait(1)
    assert len(table.shown.board.trick) == 4
    seated.settle()
    assert len(own_moves(table)) == len(before) + 1


def test_the_final_trick_stays_for_the_whole_pause_and_the_score_waits_for_it(start, seat):
    game = start(seat=seat, trick_pause=300, speed=2)
    table = at("last_card", game)
    points = table.shown.board.points
    game.click(table.home, settle=False)
    game.wait(3)
    assert (game.top, len(table.shown.board.trick), table.shown.board.points) == (table, 4, points)
    game.settle()
    assert game.scene == "Count"


def test_a_card_is_played_by_dragging_it_to_the_middle(seated):
    table = at("may_swap", seated)
    card = table.hand.order[2]
    seated.drag(f"card:{card}", table.animator.geometry.trick.center)
    assert own_moves(table)[-1] == Play(card)


def test_the_hand_sorts_itself_or_by_dragging(seated):
    table = at("may_swap", seated)
    order, before = list(table.hand.order), own_moves(table)
    assert order == sorted_hand(order, table.shown.board.trump)
    seated.drag(f"card:{order[0]}", f"card:{order[3]}")
    assert table.hand.order == [*order[1:4], order[0], *order[4:]]
    assert own_moves(table) == before
    seated.click("sort")
    assert table.hand.order == order


def test_with_two_clicks_the_first_only_chooses(start, seat):
    game = start(seat=seat, confirm_card=True)
    table = at("may_swap", game)
    first, second, before = *table.hand.order[:2], own_moves(table)
    game.click(f"card:{first}")
    game.click(f"card:{second}")
    assert own_moves(table) == before
    game.click(f"card:{second}")
    assert own_moves(table) == [*before, Play(second)]


def test_the_running_score_can_be_hidden(seated):
    table = at("arrastre", seated)
    points = {str(points) for points in table.shown.board.points}
    assert points <= set(seated.texts())
    seated.click("score")
    assert not points & set(seated.texts())
    assert not seated.says("buenas")


def test_the_last_trick_can_be_looked_at(seated):
    table = at("arrastre", seated)
    seated.click("last_trick")
    names = [w.name for w in seated.top.form.widgets if isinstance(w, CardPicture)]
    assert names == [f"spanish/{card}" for _, card in table.shown.board.tricks[-1].plays]


def test_the_count_is_itemised_and_leads_to_the_vueltas(seated):
    table = at("to_vueltas", seated)
    board, texts, ours = table.shown.board, seated.texts(), seated.seat % 2
    labels = [widget for widget in seated.top.form.widgets if isinstance(widget, Label)]
    for name, part in (("Cartas", "cards"), ("Cantes", "cantes"), ("Diez de últimas", "ultimas")):
        (y,) = (label.box.centery for label in labels if label.text == name)
        row = sorted((w.box.x, w.text) for w in labels if abs(w.box.centery - y) < 4)
        figures = [str(getattr(board.score(pair), part)) for pair in (ours, 1 - ours)]
        assert [text for _, text in row] == [figures[0], name, figures[1]]
    assert "Malas + buenas" in texts
    seated.click("count.next")
    assert table.shown.board.carried == board.points


def test_g23_on_stopping_the_pair_with_more_cotos_is_named(seated):
    at("won_in_vueltas", seated, Tally(3, (2, 1), (1, 1)))
    assert seated.says("¡Coto ganado!")
    seated.click("count.leave")
    seated.click("end.yes")
    assert seated.says("¡Campeones!")
    seated.click("menu")
    assert seated.top.form.find("guinote").text == "Jugar"


def test_abandoning_asks_first_and_counts_as_a_loss(seated):
    table = at("following", seated)
    for answer, results in (("cancel", []), ("give_up.partida", [False])):
        seated.click("pause")
        seated.click("give_up")
        seated.click(answer)
        assert [result.won for result in results_in(seated.store)] == results
    assert table.tally.partidas == (0, 1)


def test_continue_returns_to_the_same_cards(start):
    game = start()
    game.click("guinote")
    game.click("sit.deal")
    view = game.top.shown
    game = start(seed=2)
    assert game.top.form.find("guinote").text == "Continuar"
    game.click("guinote")
    assert game.top.shown == view


def test_a_hint_lights_a_legal_card_and_gives_a_reason(seated):
    table = at("following", seated)
    seated.click("hint")
    move = table.dialogue.suggestion
    assert move in table.shown.legal_moves()
    assert table.sprites.by_key[move.card].pose.look is Look.GLOWING
    assert ": " in table.dialogue.prompt().text
    assert table.form.focused == f"card:{move.card}"


def test_a_card_is_not_turned_up_nor_the_turn_given_until_its_face_is_drawn(seated, monkeypatch):
    table = at("may_swap", seated)
    hand = table.shown.hand
    with monkeypatch.context() as slow_painter:
        slow_painter.setattr(seated.stage.canvas.art, "claim", lambda wanted: None)
        seated.click(table.home, settle=False)
        for _ in range(100):
            seated.wait(0.1)
            seated.app.draw()
        assert len(table.shown.board.trick) == 2
    seated.settle()
    assert len(set(table.shown.hand) - set(hand)) == 1


def test_g5_d2_the_decks_are_shuffled_from_the_systems_randomness(game, monkeypatch):
    shufflers = []
    monkeypatch.setattr(SystemRandom, "shuffle", lambda rng, cards: shufflers.append(len(cards)))
    app = App(Options(), game.store)
    app.routes.guinote()
    app.routes.draw_table()
    app.close()
    assert shufflers == [40, 52, 0]  # The last is the order of turns, among nobody.


@pytest.mark.parametrize("rules", [{}, {"two_players": True, "tute": True, "strict_seven": True}])
def test_a_whole_coto_is_played_by_mouse(start, rules):
    game = start(coto_length=2, reduced_motion=True, trick_pause=1, process_speed=200, **rules)
    game.click("guinote")
    game.click("sit.deal")
    table, pilot = game.top, Autopilot(game.app)
    while table.tally.coto_winner is None:
        assert pilot.act()
        game.settle()
    results = results_in(game.store)
    assert [result.ends_coto for result in results] == [False] * (len(results) - 1) + [True]
    assert table.tally.partidas == (sum(r.won for r in results), sum(not r.won for r in results))


def test_a_whole_partida_is_played_by_keyboard(start):
    game = start(reduced_motion=True, trick_pause=1)
    game.key(pygame.K_RETURN)
    game.key(pygame.K_RETURN)
    table = game.top
    for _ in range(200):
        if table.client.state.winner is not None:
            break
        focused = game.top.form.find(game.top.form.focused)
        assert game.top.form.keyboard and focused
        card = table.hand.pointed_in(table.form) if game.top is table else None
        locked = card and table.shown.refusal(Play(card))
        assert not locked, "the focus starts each turn on a card that can be played"
        game.key(pygame.K_RETURN)
    assert table.client.state.winner is not None
