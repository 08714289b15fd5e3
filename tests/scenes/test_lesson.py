"""From the lesson to a real game."""

from types import SimpleNamespace

import pytest

from game.basics.options import LANGUAGES
from game.logic.guinote.board import Played
from game.logic.guinote.cards import CARDS_BY_NAME, Suit
from game.ui.catalogue import Catalogue
from tests.gallery.coach import lessons
from tests.gallery.lesson import what_next
from tests.gallery.table import at, position
from tests.monkey_table import check_marks, winning


def test_each_word_is_defined_where_it_is_first_used_and_seguir_stays_put(game):
    said, places = [], set()
    for lesson in lessons(game):
        said.append(game.top.dialogue.prompt().text)
        if lesson.name == "trick":
            places.add(tuple(game.top.form.find("count.next").box))
    for word, definition in {
        "baza": "eso es una baza",
        "triunf": "marca el triunfo",
        "carg": "Cargar es",
        "fall": "Fallar es",
        "asist": "asistir: tirar",
        "mata": "matar: superar",
        "buenas": "101 son 51 buenas",
    }.items():
        assert definition in next(words for words in said if word in words.lower())
    assert len(places) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lesson_ends_with_cotos_and_what_follows_a_deal_short_of_101(language):
    assert {"101,", "coto."} <= set(Catalogue(language)("guided.more.body", count=3).split())


def test_the_lesson_leads_to_a_coached_match_against_the_gentlest_regulars(game):
    what_next(game)
    assert game.says("vueltas") and game.says("bombilla")
    game.click("guided.play")
    bot_names = [occupant.bot for occupant in game.top.client.state.terms.occupants]
    assert (bot_names, game.store.matches.latest.kind) == (
        ["", "amparo", "pilar", "nico"],
        "coached",
    )


def test_the_lesson_never_replaces_a_saved_match(game):
    view = at("following", game).shown
    what_next(game)
    game.click("guided.continue")
    assert (game.top.shown, game.top.mode.teaching) == (view, None)


def test_a_coach_marks_values_and_trumps_and_a_trick_waits_for_a_click(game):
    table = game.sit_at(position("arrastre"), kind="coached")
    hand, texts = table.shown.hand, game.texts()
    assert sorted(t for t in texts if t.startswith("Vale")) == sorted(
        f"Vale {c.points}" for c in hand
    )
    assert texts.count("Triunfo") == sum(card.suit == table.shown.board.trump for card in hand) > 0
    game.click("hint")
    game.click(f"card:{table.dialogue.suggestion.card}")
    game.wait(60)
    assert len(table.shown.board.trick) == 4 and game.says("La baza es de Fermín")
    game.click("count.next")
    assert len(table.shown.board.tricks) == len(position("arrastre")[-1].board.tricks) + 1


def test_each_tricks_note_agrees_with_its_tag_and_with_the_slate(game):
    tagged, slates, notes = [], [], []
    for lesson in lessons(game):
        assert check_marks(game)
        if lesson.name == "trick":
            tagged.append(str(winning(game.top.shown.board).card))
            slates.append(game.top.flying_points.points[0])
            notes.append(game.top.dialogue.prompt().text)
    assert tagged == ["1c", "12e", "1b", "2o", "12b", "12c", "6o", "10o", "3o", "1o"]
    # Before each trick: 21 and the cuarenta, 21, a tres, 9, 16 and 14 are ours.
    assert slates == [0, 61, 61, 82, 92, 92, 101, 101, 117, 131]
    assert "Con estos 9 llegaréis a 101" in notes[5]


def test_the_lesson_gives_the_length_of_the_coto_that_it_leads_to(start):
    what_next(game := start(coto_length=5))
    assert game.says("5 partidas ganadas hacen un coto")


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        ("11c 10c 1e 2c", "En copas, la sota puede más que el caballo."),
        ("1c 3c 2o 1e", "Salió de copas, pero gana el único triunfo: oros."),
        ("1c 12o 3o 2o", "el tres puede más que el rey de oros."),
        ("2c 1e 1b 3b", "Salió de copas, y nadie más tiró copas ni oros, que es triunfo."),
        ("2o 1e 1b 3b", "Salió de triunfo, y nadie más tiró oros."),
    ],
)
def test_a_coach_says_why_a_trick_was_won(game, cards, why):
    table = game.sit_at(position("following"), kind="coached")
    trick = tuple(Played(seat, CARDS_BY_NAME[card]) for seat, card in enumerate(cards.split()))
    board = SimpleNamespace(trick=trick, trump=Suit.OROS, calling=False)
    assert table.mode.teaching.trick_note(table.dialogue.viewpoint, board).endswith(why)
