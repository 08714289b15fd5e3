"""Learning, review, playing a deal again, and records that come from outside."""

import json
from itertools import pairwise

import pygame
import pytest

from game.basics.options import Options
from game.basics.worker import Job
from game.controllers import review
from game.logic.coach.judge import Appraisal
from game.logic.guinote.cards import Card, Suit
from game.logic.guinote.deal import apply
from game.logic.guinote.moves import Play, Sing, Swap
from game.logic.guinote.record import from_record, to_record
from game.scenes.guinote.review.scene import ReviewScene
from game.ui.card_drawing import Look
from game.ui.widgets import CardPicture
from tests.gallery.coach import after_cantes, asked, coached, lessons, open_review, review_case
from tests.gallery.history import with_results
from tests.gallery.table import at, position
from tests.logic.bots.deals import arranged, cards, play
from tests.support import results_in


def pictures(game):
    return {w.name for w in game.top.form.widgets if isinstance(w, CardPicture)}


def test_card_order_and_values_are_one_click_from_the_table(game):
    at("following", game)
    game.click("rules.cards")
    texts = game.texts()
    assert texts[texts.index("11") :][:6] == ["11", "10", "4", "3", "2", "0"]


def test_the_guided_partida_is_won_and_counts_for_nothing(game):
    names = [lesson.name for lesson in lessons(game)]
    assert {"lead", "swap", "sing", "arrastre"} <= set(names)
    assert game.says("¡Partida ganada!")
    assert (results_in(game.store), game.store.matches.latest) == ([], None)


def test_enter_alone_follows_the_lesson_to_the_forty(game):
    next(lessons(game))
    for _ in range(5):  # The first only shows where the focus is, and the third is «Seguir».
        game.key(pygame.K_RETURN)
    own = [move for seat, move in game.top.shown.board.moves if seat == 0]
    assert own == [Play(Card(1, Suit.COPAS)), Swap(), Sing(Suit.OROS)]


def test_the_guide_nudges_a_pupil_who_clicks_another_card(game):
    next(lessons(game))
    game.click("card:4e", settle=False)
    assert game.says("por ahora tira el as de copas")
    game.settle()
    assert game.top.shown.board.moves == ()
    assert game.says("Pulsa el as de copas")


def test_a_past_partida_opens_with_all_forty_cards_face_up_and_steps_both_ways(game):
    with_results(game, 1)
    game.click("notebook")
    game.click("tab:history")
    game.click("row:0")
    assert len(pictures(game)) == 40
    for _ in range(5):
        game.click("right")
    assert len(pictures(game)) == 36
    game.click("left")
    assert len(game.top.review.frame.deal.board.trick) == 4
    assert game.top.review.progress == 1
    assert game.says("Opciones de ganar")


def test_a_reviews_last_step_says_how_the_deal_came_out(game):
    open_review(game)
    assert not game.says("Vamos de vueltas")
    game.click("last")
    assert game.says("Vamos de vueltas") and game.says("Nadie llega a 101")
    game.click("deal")
    game.click("last")
    assert game.says("¡Partida ganada!")


@pytest.mark.parametrize("viewer", range(4))
def test_a_review_is_seen_from_the_viewers_seat(game, viewer, monkeypatch):
    asked = []
    monkeypatch.setattr(review, "analyse", lambda _, __, seat, *rest: asked.append(seat) or [])
    deal = position("won_in_vueltas")[-1]
    game.stage.stack.push(ReviewScene(game.stage, game.routes.bots, [deal], 0, viewer))
    game.settle()
    height = {w.name: w.box.y for w in game.top.form.widgets if isinstance(w, CardPicture)}
    hands = [height[f"spanish/{cards[0]}"] for cards in deal.received]
    assert (hands.index(max(hands)), asked) == (viewer, [viewer])
    game.click("last")
    assert game.says("¡Partida ganada!") == (viewer % 2 == deal.board.winner)
    texts = game.texts()
    assert texts[texts.index("Nosotros") + 1] == str(deal.board.points[viewer % 2])


def test_any_seats_card_can_be_asked_why_and_stepping_puts_the_answer_away(game):
    asked(game)
    assert game.says("Izquierda, tres de copas: ")
    assert game.says("Era mejor el cuatro de bastos")
    game.click("card:1o")
    assert game.says("Compañero, as de oros: ") and len(game.top.review.frame.deal.board.trick) == 3
    game.click("left")
    assert game.says("Opciones de ganar")
    game.click("why")
    assert game.says("Derecha, cinco de oros: ")
    game.click("close")
    assert game.says("Opciones de ganar")


def test_any_other_card_of_the_hand_can_be_asked_why_not(game):
    asked(game)
    assert game.says("Izquierda: ¿por qué no otra de sus cartas?")
    game.click("card:5c")
    assert game.says("¿Y el cinco de copas? Deja pasar una baza con tantos.")
    assert game.says("Era mejor el cuatro de bastos")
    game.click("card:4b")
    assert game.says("¿Y el cuatro de bastos? Era la mejor: es el triunfo más bajo que mata")
    assert game.says("En cambio, el tres de copas regala 10 tantos.")
    game.click("card:3c")
    assert game.says("Izquierda, tres de copas: regala 10 tantos.")


def test_the_hand_that_is_about_to_play_is_asked_why_not_and_a_forbidden_card_is_called_that(game):
    tricks = "1o 2o 4o 5o 3o 6o 7o 11o 12o 2c 4c 2e 10o 5c 4e 5e"
    deal = arranged("2b", f"{tricks} 6c", "7c 1c 4b 6e 7e 11e")
    game.routes.review([apply(deal, 1, play("7c"))])
    game.click("last")
    game.click("left")
    game.click("card:4b")
    assert game.says("¿Y el cuatro de bastos?") and game.says("No se podía: había que asistir.")


def test_a_toss_up_is_called_that(game):
    game.routes.review([arranged("2b", "1b 4o 5o 4e", "", "", "", "4c 5c 6c 5e 6e")])
    game.click("card:4e")
    game.click("card:4c")
    assert game.says("igual") or game.says("Vale tanto como")
    assert not game.says("Era mejor") and not game.says("Era algo mejor")


def test_points_thrown_away_are_a_toss_up_only_because_the_partida_is_decided(game):
    """The rivals' as makes their 101 whatever is played to it."""
    game.routes.practice(arranged("2b", "4o 5o 1o", "3c 4c 5c 6c 5e 6e", carried=(95, 20)), 3)
    game.settle()
    game.click("hint")
    assert game.says("El tres de copas regala 10 tantos, aunque la partida está casi decidida.")


def test_a_full_trick_is_shown_whole_with_who_led_and_who_wins(game):
    asked(game)
    boxes = [game.top.form.find(f"card:{card}").box for card in ("4o", "5o", "1o", "3c")]
    assert all(first.right < second.left for first, second in pairwise(boxes))
    at = {getattr(widget, "text", ""): widget.box.centerx for widget in game.top.form.widgets}
    assert [at["sale"], at["gana"]] == pytest.approx([boxes[0].centerx, boxes[2].centerx])


def test_a_review_shows_who_has_sung_and_names_what_went_unsung(game):
    after_cantes(game)
    assert (game.texts().count("20"), game.texts().count("40")) == (3, 1)
    review_case("forty-unsung", game)
    assert game.says("Faltó cantar las cuarenta")


def test_a_coach_speaks_once_before_a_costly_card_and_shows_a_better_one(game):
    table = coached(game)
    game.click("card:3c")
    assert game.says("¿Seguro? El tres de copas regala 10 tantos. Mejor el cuatro de bastos.")
    game.click("hint.think_again")
    assert (len(table.shown.board.trick), str(table.dialogue.suggestion)) == (3, "4b")
    assert not game.says("¿Seguro?")
    game.click("card:3c")
    assert str(table.shown.board.trick[3].card) == "3c"


@pytest.mark.parametrize("clicks", [["card:4b"], ["card:3c", "hint.play_anyway"]])
def test_a_coach_lets_a_sound_card_pass_and_a_costly_one_if_the_pupil_insists(game, clicks):
    table = coached(game)
    for key in clicks:
        game.click(key)
    assert f"card:{table.shown.board.trick[3].card}" == clicks[0]


def test_a_warning_marks_its_two_cards_differently_and_gives_no_percentage(game):
    table = coached(game)
    game.click("card:3c")
    doubted, better = (table.sprites.by_key[card].target for card in cards("3c 4b"))
    assert (doubted.look, better.look) == (Look.DOUBTED, Look.GLOWING)
    at = {getattr(widget, "text", ""): widget.box.centerx for widget in table.form.widgets}
    assert [at["¿Seguro?"], at["Mejor"]] == pytest.approx([doubted.x, better.x], abs=15)
    assert not game.says("%")
    game.click("hint.think_again")
    assert not {"¿Seguro?", "Mejor"} & set(game.texts())


@pytest.mark.parametrize(("then", "lit"), [("card:4b", ""), ("hint", "4b")])
def test_a_card_that_was_warned_of_is_not_left_lit(game, then, lit):
    table = coached(game)
    game.click("card:3c")
    game.click(then)
    looks = {card: table.sprites.by_key[card].target.look for card in table.hand.order}
    assert [card for card, look in looks.items() if look is not Look.PLAIN] == [*cards(lit)]


def test_at_a_mistake_why_asks_of_that_card_and_the_graph_falls_by_its_cost(game):
    """The rivals' as and our tres make their 101, and the four of trumps would have made ours."""
    game.routes.review([arranged("2b", "4o 5o 1o 3c", "", "4b 5c", carried=(90, 95))], 0, 3)
    game.settle()
    assert game.says("1. Mejor el cuatro de bastos que el tres de copas (100 % contra 0 %)")
    game.click("mistake:1")
    assert game.says("con lo que sabías: 100 %")
    game.click("right")
    assert game.says("con lo que sabías: 0 %")
    game.click("mistake:1")
    game.click("why")
    assert game.says("Tú, tres de copas: no asegura los 101") and game.says("Baza 1. ")


def test_the_bulb_names_the_warnings_card_and_sets_it_against_another(game):
    coached(game)
    game.click("hint")
    assert game.says("Cuatro de bastos: es el triunfo más bajo que mata")
    assert game.says("En cambio, el ") and game.says("deja pasar una baza con tantos.")


def test_the_bulbs_tip_goes_once_it_is_pressed_and_comes_back_with_the_pointer(game, monkeypatch):
    def tips():
        shown = []
        monkeypatch.setattr("game.ui.form.tip_items", lambda _, w, __: shown.append(w.key) or [])
        game.fresh_painting()
        return shown

    coached(game)
    game.point("hint")
    assert tips() == ["hint"]
    game.click("hint")
    assert tips() == []
    game.point((400, 300))
    game.point("hint")
    assert tips() == ["hint"]


def test_an_analysis_goes_on_being_shown_under_a_dialog(game, monkeypatch):
    jobs = []
    monkeypatch.setattr(
        game.routes.bots._worker, "submit", lambda w: jobs.append(Job(w)) or jobs[0]
    )
    monkeypatch.setattr(review, "analyse", lambda *_: [Appraisal(0, 0.25)])
    game.routes.review(position("won_in_vueltas"))
    scene = game.top
    game.wait(0.5)
    game.click("play", settle=False)
    game.app.draw()
    assert game.app.busy
    jobs[0].run()
    game.settle()
    assert game.scene == "Dialog"
    assert scene.form.find("analysis").text == "Analizar"


def test_analysis_shows_progress_and_can_be_cancelled(game, monkeypatch):
    jobs = []

    def hold(work, seconds=None):
        jobs.append(Job(work))
        return jobs[-1]

    monkeypatch.setattr(game.routes.bots, "run", hold)
    game.routes.review(position("following"))
    game.wait(1)
    assert game.says("Analizando… 0 %")
    game.click("analysis")
    jobs[0].run()
    assert game.says("Análisis detenido")
    assert game.top.review.appraisals == []


def test_a_deal_is_played_again_from_any_move_with_a_rivals_cards_and_is_not_counted(game):
    deals = position("won_in_vueltas")
    game.routes.review(deals, 1)
    game.click("right")
    start = game.top.review.playable_position
    game.click("play")
    game.click("seat.right")
    table = game.top
    assert table.shown.seat == 1
    assert table.shown.board.moves[:1] == start.board.moves
    assert set(table.shown.hand) <= set(start.hands[1])
    while game.top is table:
        game.click(table.home)
    game.click("practice.leave")
    assert game.scene == "ReviewScene"
    assert results_in(game.store) == []


def test_a_record_is_saved_and_copied_and_opens_by_drop_paste_and_argument(start, monkeypatch):
    game, clipboard = start(), []
    monkeypatch.setattr(game.stage.window, "copy", lambda text: not clipboard.append(text))
    monkeypatch.setattr(game.stage.window, "clipboard", lambda: f"Mira: {clipboard[-1]} ¿Qué tal?")
    deal = position("won_in_vueltas")[-1]
    game.routes.review([deal])
    game.settle()
    for key in ("review.copy", "review.save", "ok", "back"):
        game.click(key)
    (path,) = game.store.exports.iterdir()
    assert from_record(json.loads(path.read_text())) == deal
    game.key(pygame.K_v, pygame.KMOD_CTRL)
    assert game.top.review.deal == deal
    game.click("back")
    game.send(pygame.DROPFILE, file=str(path))
    assert game.top.review.deal == deal
    assert start(options=Options(record=path)).top.review.deal == deal


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"moves": ["0:tute"]}, "La jugada 1 (0:tute) no vale: no se jugaba con tute"),
        ({"deck": ["1o"]}, "La baraja tiene 1 carta,"),
        ({"format": 2}, "versión más nueva"),
        ({"dealer": "{x}"}, "«dealer» no puede valer"),
    ],
)
def test_a_bad_record_names_its_cause_and_leaves_the_game_alone(game, tmp_path, change, words):
    table = at("following", game)
    view, path = table.shown, tmp_path / "record.txt"
    path.write_text(json.dumps(to_record(position("following")[0]) | change))
    game.send(pygame.DROPFILE, file=str(path))
    game.settle()
    assert game.says(words)
    game.click("ok")
    assert (game.top, table.client.view) == (table, view)


def test_the_next_deals_analysis_is_shown_even_if_it_is_as_long_as_the_last(game, monkeypatch):
    monkeypatch.setattr(review, "analyse", lambda *_: [Appraisal(0, 0.25), Appraisal(1, 0.5)])
    game.routes.review(position("won_in_vueltas"))
    game.settle()
    game.click("deal", settle=False)
    assert not game.says("25 %")
    game.settle()
    assert game.says("25 %")
