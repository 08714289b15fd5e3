"""«Con amigos», on loopback: the game as the host, as the board, and as a guest."""

import subprocess
import sys
from random import Random

import pygame
import pytest

from game.logic.guinote.board import HouseRule
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Play
from game.net.limits import RateLimiter
from game.play.messages import ONLOOKER
from game.storage.totals import Category, counts
from game.ui.widgets import Label
from tests.driver import partida_where
from tests.friends import at_table, join, open_link, until
from tests.gallery.friends import in_play
from tests.net.clubs import PEOPLE
from tests.support import ROOT, results_in

TWO_PLAYERS = frozenset({HouseRule.TWO_PLAYERS})


def test_the_way_in_loads_no_network_code(tmp_path):
    program = (
        "import sys, pathlib; from tests.driver import Driver;"
        "game = Driver(pathlib.Path(sys.argv[1])); game.routes.friends();"
        "game.click('friends.invite.board'); print(game.scene, [name for name in sys.modules"
        " if name.startswith(('game.net', 'aiohttp', 'asyncio', 'ssl', 'segno'))])"
    )
    ran = subprocess.run([sys.executable, "-c", program, tmp_path], cwd=ROOT, capture_output=True)
    assert ran.stdout.decode().splitlines()[-1:] == ["InviteSheet []"], ran.stderr


def test_the_owner_arranges_the_seats_and_the_same_link_works_after_a_restart(start, invite):
    game = start(player_name="Ana")
    table = invite(game)
    guest, gatecrasher = table.sit(1, "<b>Pepe</b>").listen(), table.sit(3).listen()
    until(game, lambda: "lobby.remove:3" in game.targets())
    assert game.says("<b>Pepe</b>")
    game.click("lobby.remove:3")
    game.click("lobby.remove.yes")
    assert gatecrasher.next_named() == ("bye", {"cause": "removed"})
    game.click("lobby.swap:1")
    game.click("lobby.swap.with:2")
    guest.until(lambda state: state["seat"] == 2)
    game.click("lobby.door.close")
    guest.until(lambda state: not state["table"]["door_open"])
    assert table.ask("/seats", {"name": "Otro"})[0] == 403
    game.click("lobby.start", settle=False)
    held = at_table(game).shown.received
    assert "hint" not in game.targets()
    assert [bool(each["regular"]) for each in table.seats] == [False, True, False, True]

    game = start()
    with pytest.raises(ConnectionRefusedError):
        table.ask()
    assert game.says("Tu mesa con amigos") and game.top.home == "resume"
    game.click("resume", settle=False)
    assert at_table(game).shown.received == held
    assert len(guest.listen().state["hand"]) == 6
    game.click("lobby")
    game.click("lobby.close")
    game.click("lobby.close.yes")
    assert guest.next_named() == ("bye", {"cause": "closed"})
    assert (game.scene, game.store.tickets.latest) == ("Menu", None)


def test_the_board_holds_no_cards_and_no_guest_can_open_a_table(game, invite):
    pygame.display.set_allow_screensaver(True)
    table = invite(game, "friends.invite.board")
    for seat in range(4):
        table.sit(seat)
    game.click("lobby.start", settle=False)
    view = at_table(game).shown
    assert (view.seat, view.hand, view.board.hand_sizes) == (ONLOOKER, (), (6,) * 4)
    assert table.script.ask("", {"seats": PEOPLE})[0] == 401
    assert not pygame.display.get_allow_screensaver()
    game.routes.menu()
    assert pygame.display.get_allow_screensaver()


def test_a_guest_plays_at_its_usual_table_and_the_partida_is_kept_apart(start, club):
    rng = Random(0)
    club.decks.deals += partida_where(
        lambda deal: (
            not deal.board.vueltas and len(deal.board.tricks) == 9 and max(deal.board.points) > 101
        )
    )
    table = club.open()
    others = [table.sit(seat).listen() for seat in (0, 2, 3)]
    game = start(player_name="Ana")
    join(game, table.url)
    scene = at_table(game)
    assert (scene.shown.seat, scene.dialogue.viewpoint.name(0)) == (1, "Guest 0")

    club.stop()
    until(game, lambda: game.says("sin conexión"))
    club.start()
    until(game, lambda: not game.says("sin conexión"))
    while not others[0].listen().state["record"]:
        at, turn = others[0].state["at"], others[0].state["turn"]
        if turn == 1:
            until(game, lambda: scene.dialogue.my_turn)
            cards = [move.card for move in scene.client.state.legal if isinstance(move, Play)]
            game.click(f"card:{rng.choice(cards)}", settle=False)
            others[0].until(lambda state, at=at: state["at"] != at)
        else:
            (mover,) = (guest.listen() for guest in others if guest.seat == turn)
            assert mover.move(mover.state["legal"][0])[0] == 200
    until(game, lambda: game.scene == "Count")
    game.settle()
    game.click("review")
    assert game.scene == "ReviewScene"

    game = start()
    game.routes.friends()
    game.click("friends.resume", settle=False)
    until(game, lambda: game.scene == "Count")
    entries = results_in(game.store)
    (result,) = entries
    assert (result.kind, result.won) == ("friends", others[0].state["count"]["winner"] == 1)
    assert list(counts(game.store.database)) == [Category(friends=True, seats=4)]


def test_a_player_told_to_wait_is_also_told_who_is_away(start, club):
    club.decks.deals += [first_deal(Random(0), TWO_PLAYERS, dealer=1)]
    table = club.open(PEOPLE[:2])
    leader, game = table.sit(0).listen(), start(player_name="Ana")
    join(game, table.url)
    game.click(f"card:{at_table(game).shown.hand[0]}", settle=False)
    until(game, lambda: game.says("aún no te toca"))
    leader.hang_up()
    until(game, lambda: game.says("Guest 0 está sin conexión"))


def test_whoever_is_away_is_marked_at_their_seat_though_it_is_not_their_turn(start, club):
    club.decks.deals += [first_deal(Random(0), TWO_PLAYERS, dealer=0)]
    table = club.open(PEOPLE[:2])
    other, game = table.sit(0).listen(), start(player_name="Ana")
    join(game, table.url)
    face = at_table(game).animator.geometry.chairs["top"].portrait
    other.hang_up()
    until(game, lambda: "away:0" in game.targets())
    mark = game.top.form.find("away:0")
    assert game.top.dialogue.my_turn
    assert (mark.box, mark.tip) == (face, "Guest 0 está sin conexión")
    other.listen()
    until(game, lambda: "away:0" not in game.targets())


def test_a_table_at_home_is_for_one_partida_as_in_the_bar_if_that_is_chosen(start, invite):
    game = start(player_name="Ana")
    game.routes.friends()
    for key in ("friends.invite.play", "one_partida", "bar"):
        game.click(key)
    terms = invite(game).ask()[1]
    assert [terms[each] for each in ("coto_length", "cotos", "bar", "rules")] == [
        1,
        1,
        True,
        ["call"],
    ]
    game.click("lobby.start", settle=False)
    at_table(game)
    assert game.texts().count("?") == 2 and "score" not in game.targets()
    assert not {"Partidas", "Cotos"} & set(game.texts())


def test_a_table_that_is_gone_back_to_is_the_last_thing_in_progress(start, club):
    table = club.open(["easy", "person"])
    game = start(player_name="Ana")
    join(game, table.url)
    at_table(game)
    game.routes.guinote()
    game.routes.friends()
    assert game.stage.stack.scenes[0].home == "guinote"
    game.click("friends.resume", settle=False)
    at_table(game)
    assert start().top.home == "resume"


def won_by_the_next_card(deal):
    turn = deal.board.turn
    return turn == 0 and apply(deal, 0, legal_moves(deal, 0)[-1]).board.winner == 0


@pytest.mark.parametrize("closed", [False, True])
def test_a_partida_that_ends_behind_another_screen_is_kept_however_much_follows(
    start, club, monkeypatch, closed
):
    monkeypatch.setattr(RateLimiter, "exhausted", lambda *_: False)
    club.decks.deals += partida_where(won_by_the_next_card, TWO_PLAYERS)[-1:]
    table = club.open(PEOPLE[:2])
    winner, game = table.sit(0).listen(), start(player_name="Ana")
    join(game, table.url)
    at_table(game)
    game.click("lobby")
    winner.move(winner.until(lambda state: state["legal"])["legal"][-1])
    for _ in range(120):
        table.ask("/phrases", {"phrase": "hello"}, winner.token)
    if closed:
        table.owner.order("close")
        until(game, lambda: game.says("Han recogido"))
    else:
        until(game, lambda: results_in(game.store))
        game.click("pause.resume", settle=False)
        until(game, lambda: game.scene == "Count")
    assert [(each.kind, each.won) for each in results_in(game.store)] == [("friends", False)]


def test_another_match_begins_when_both_have_asked(start, club):
    club.decks.deals += partida_where(won_by_the_next_card, TWO_PLAYERS)[-1:] * 2
    table = club.open(PEOPLE[:2], coto_length=2, cotos=1)
    winner, game = table.sit(0).listen(), start(player_name="Ana", reduced_motion=True)
    join(game, table.url)
    for _ in range(2):
        at_table(game)
        winner.move(winner.until(lambda state: state["legal"] and not state["record"])["legal"][-1])
        winner.until(lambda state: state["record"])
        winner.move("0:ready")
        until(game, lambda: game.scene == "Count")
        game.settle()
        game.click("count.next", settle=False)
    until(game, lambda: game.scene == "MatchEnd")
    assert winner.order("again", wait=True)[0] == 200
    game.settle()
    game.click("end.again", settle=False)
    until(game, lambda: game.scene == "Table" and len(game.top.shown.hand) == 6)


def test_one_partida_with_friends_goes_from_its_count_to_another(start, club):
    club.decks.deals += partida_where(won_by_the_next_card, TWO_PLAYERS)[-1:]
    table = club.open(PEOPLE[:2], one_partida=True)
    winner, game = table.sit(0).listen(), start(player_name="Ana", reduced_motion=True)
    join(game, table.url)
    at_table(game)
    winner.move(winner.until(lambda state: state["legal"])["legal"][-1])
    until(game, lambda: game.scene == "Count")
    game.settle()
    assert game.says("Otra partida") and not game.says("Cotos")
    game.click("end.again", settle=False)
    until(game, lambda: game.says("Empezará en cuanto lo pidan"))
    assert winner.order("again", wait=True)[0] == 200
    until(game, lambda: game.scene == "Table" and len(game.top.shown.hand) == 6)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda table, patch: table.owner.order("close"), "no existe"),
        (lambda table, patch: patch("game.net.access.__version__", "0.1"), "otra versión"),
        (
            lambda table, patch: setattr(table, "url", f"{table.url[:-14]}a/a2b3c4d5e6f7g8"),
            "no hay",
        ),
    ],
)
def test_a_guest_who_cannot_join_is_told_why(start, club, monkeypatch, spoil, words):
    table = club.open(["person", "easy"])
    spoil(table, monkeypatch.setattr)
    game = start(player_name="Ana")
    open_link(game, table.url)
    until(game, lambda: game.says(words))
    game.settle()
    game.key(pygame.K_ESCAPE)
    assert (game.scene, game.store.tickets.latest) == ("Menu", None)


@pytest.mark.parametrize("first", ["", "back", "friends.own_name", "friends.invite.play"])
def test_a_link_pasted_anywhere_joins_and_never_becomes_the_name(game, club, first):
    table = club.open()
    game.routes.friends()
    if first == "back":
        game.top.form.focused = first
    elif first:
        game.click(first)
    game.stage.window.copy(f"({table.url}/).")
    game.key(pygame.K_v, pygame.KMOD_CTRL, settle=False)
    until(game, lambda: "lobby.sit:2" in game.targets())
    assert game.stage.settings.player_name == ""

    game.click("lobby.sit:2")
    game.key(pygame.K_RETURN)
    assert game.scene == "OwnName"
    assert all(place["free"] for place in table.seats)
    game.send(pygame.TEXTINPUT, text="María José")
    game.key(pygame.K_RETURN)
    until(game, lambda: game.says("Esperando a que empiece"))
    assert table.seats[2]["name"] == "María José"


@pytest.mark.parametrize("large", [False, True])
def test_the_board_cuts_no_name_as_long_as_maria_jose(start, large):
    game = start(large=large)
    in_play(game, seat=None)
    labels = [each for each in game.top.form.widgets if isinstance(each, Label)]
    named = [each for each in labels if "María José" in each.text]
    fit = game.stage.canvas.fitted
    assert len(named) >= 3  # On her plate, the slate and her pair's pile.
    assert not [each.text for each in named if fit(each.text, each.box, each.size, each.face).cut]
