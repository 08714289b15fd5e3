"""The regulars at the real table: greetings by the record, and replies."""

from unittest.mock import patch

from game.basics.worker import Job
from game.logic.guinote.events import CardPlayed
from game.logic.talk.table_talk import Remark
from game.shell.loop import STEP
from game.storage.folder import now
from tests.storage.test_acquaintances import played
from tests.storage.test_totals import holding

SEATED = {"right_rival": "blas", "partner": "nico", "left_rival": "lucia"}


def sit_down(game):
    game.routes.guinote()
    while game.top.animator.dealing or game.top.timeline.busy:
        game.app.items()
        game.wait(STEP)


def said(game):
    return [remark.words(game.stage.text) for remark in game.top.portraits.remarks]


def test_a_regular_greets_by_the_stored_results_and_not_twice_alike(start):
    game = start(**SEATED)
    holding(played("lLlLlL", "", "blas", time=now()), game.store)
    sit_down(game)
    assert said(game) == ["¡3 cotos seguidos te llevo, y subiendo!"]
    game.routes.bots.heard.part()
    sit_down(game)
    (second,) = game.top.portraits.remarks
    assert second.key.startswith(("talk.blas.again", "talk.blas.owed_coffee"))


def test_a_slow_disk_gets_a_plain_greeting_and_holds_nothing_up(start):
    game = start(**SEATED)
    with patch.object(game.store.folder, "read_later", lambda task: Job(task)):
        sit_down(game)
    assert said(game) == []
    game.wait(1.1)
    assert [".hello." in each.key for each in game.top.portraits.remarks] == [True]
    game.settle()
    assert game.top.dialogue.my_turn


def test_a_phrase_gets_a_reply_at_the_ordinary_table(start):
    game = start(**SEATED)
    game.routes.guinote()
    game.settle()
    game.click("phrase")
    game.click("phrase.thanks", settle=False)
    game.wait(1.2)
    own, reply = game.top.portraits.remarks
    assert (own.key, reply.key.split(".")[2]) == ("phrase.thanks", "to_thanks")
    game.store.settings.change(talk=False)
    assert "phrase" not in game.targets()


def test_a_word_about_a_trump_ends_when_its_speaker_plays_another_card(start):
    game = start(**SEATED)
    sit_down(game)
    portraits, board = game.top.portraits, game.top.shown.board
    portraits.hush()
    portraits.say(Remark(1, "talk.blas.trumped.1"))
    portraits.say(Remark(3, "talk.lucia.chat.1"))
    for seat in (1, 3):
        portraits.witness(CardPlayed(seat, board.turned_up), board)
    assert portraits.speakers == {3}


def test_the_menu_reads_none_of_their_lines(game):
    assert "talk.blas.hello.1" not in game.stage.text
    assert game.stage.text("talk.blas.to_thanks.1") == "¡A mandar!"


def test_the_record_is_shown_where_they_are_chosen_and_in_the_notebook(start):
    game = start(**SEATED)
    holding(played("wlll", "", "pilar", "maite", "blas") + played("l", "", "pilar"), game.store)
    game.click("guinote")
    assert game.says("Pilar: «")
    game.click("chair:partner")
    game.point("regular:maite")
    assert game.says("Carga con gusto") and game.says("De pareja: 1 ganada, 3 perdidas.")
    game.click("regular:pilar")
    assert not game.says("Pilar: «")
    game.routes.notebook("regulars")
    assert game.says("En contra: 1 ganada, 4 perdidas.") and game.says("Nadie te ha ganado más")
    game.click("regular:nico")
    assert game.says("tira con prisa") and game.says("Aún no tenéis ninguna partida")
