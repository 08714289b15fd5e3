"""The regulars at the real table: greetings by the record, and replies."""

from unittest.mock import patch

from game.basics.worker import Job
from game.storage.folder import now
from tests.storage.test_acquaintances import played
from tests.storage.test_totals import holding

SEATED = {"right_rival": "blas", "partner": "nico", "left_rival": "lucia"}


def said(game):
    return [remark.words(game.stage.text) for remark in game.top.portraits.remarks]


def test_a_regular_greets_by_the_stored_results_and_not_twice_alike(start):
    game = start(**SEATED)
    holding(played("lLlLlL", "", "blas", time=now()), game.store)
    game.routes.guinote()
    assert said(game) == ["¡3 cotos seguidos te llevo, y subiendo!"]
    game.routes.guinote()
    (second,) = game.top.portraits.remarks
    assert second.key.startswith(("talk.blas.again", "talk.blas.owed_coffee"))


def test_a_slow_disk_gets_a_plain_greeting_and_holds_nothing_up(start):
    game = start(**SEATED)
    with patch.object(game.store.folder, "read_later", lambda task: Job(task)):
        game.routes.guinote()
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


def test_the_menu_reads_none_of_their_lines(game):
    assert "talk.blas.hello.1" not in game.stage.text
    assert game.stage.text("talk.blas.to_thanks.1") == "¡A mandar!"
