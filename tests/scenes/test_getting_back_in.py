"""Claims, watchers and lost answers, with the game as the owner and as a guest."""

from random import Random

import pygame

from game.logic.guinote.board import HouseRule
from game.logic.guinote.match import first_deal
from game.net.client import UNREACHABLE, Client
from game.net.denial import Denied
from game.play.messages import ONLOOKER
from game.storage.ticket import Ticket
from tests.friends import at_table, join, open_link, press, until
from tests.net.clubs import PEOPLE


def test_the_owner_is_asked_by_name_and_lets_in_only_that_person(start, invite):
    game = start(player_name="Ana")
    table = invite(game)
    old_phone = table.sit(1, "Pepe").listen()
    stranger = table.claim(1, name="Otro").listen()
    until(game, lambda: game.says("Otro llama a la puerta"))
    assert game.says("Pide el sitio de Pepe") and game.says("sigue abierto")
    game.settle()
    game.key(pygame.K_RETURN)
    assert stranger.next_named() == ("bye", {"cause": "refused"})

    new_phone = table.claim(1).listen()
    until(game, lambda: game.says("Pepe llama a la puerta"))
    assert game.says(f"pone {new_phone.state['table']['claims'][0]['number']}")
    press(game, "knock.admit")
    assert new_phone.until(lambda state: state["you"]["role"] == "seated")["seat"] == 1
    assert old_phone.next_named() == ("bye", {"cause": "replaced"})


def test_a_knock_in_play_takes_no_click_from_a_card(start, invite):
    game = start(player_name="Ana", two_players=True)
    table = invite(game)
    pepe = table.sit(1, "Pepe").listen()
    press(game, "lobby.start")
    scene = at_table(game)
    if pepe.until(lambda state: state["hand"])["turn"] == 1:
        pepe.move(pepe.state["legal"][-1])
    until(game, lambda: scene.dialogue.my_turn)
    eva, card = table.claim(name="Eva").listen(), scene.shown.hand[0]
    until(game, lambda: game.says("Llama Eva"))
    press(game, f"card:{card}")
    until(game, lambda: card not in scene.shown.hand)

    press(game, "knock")
    press(game, "knock.admit")
    assert eva.until(lambda state: state["you"]["role"] == "watching")["hand"] == []
    for key in ("lobby", "lobby.watchers", f"lobby.remove:{eva.id}"):
        press(game, key)
    assert game.says("¿Quitar a Eva?")
    press(game, "lobby.remove.yes")
    assert eva.next_named() == ("bye", {"cause": "removed"})


def test_removing_somebody_who_has_gone_spares_whoever_has_their_chair(start, invite):
    game = start(player_name="Ana")
    table = invite(game)
    pepe = table.sit(1, "Pepe")
    press(game, "lobby.remove:1")
    assert game.says("¿Quitar a Pepe?")
    pepe.order("leave")
    eva = table.sit(1, "Eva").listen()
    press(game, "lobby.remove.yes")
    press(game, "lobby.door.close")
    assert eva.until(lambda state: not state["table"]["door_open"])["seat"] == 1


def test_an_owner_who_watches_can_sit_and_one_who_stands_keeps_the_controls(start, invite):
    game = start(player_name="Ana")
    table = invite(game, "friends.invite.board")
    pepe = table.sit(1, "Pepe").listen()
    press(game, "lobby.sit:2")
    until(game, lambda: "lobby.stand_up:2" in game.targets())
    press(game, "lobby.start")
    assert at_table(game).shown.seat == 2
    for key in ("lobby", "lobby.stand_up:2", "lobby.stand_up.yes"):
        press(game, key)
    assert (at_table(game).shown.seat, game.top.shown.hand) == (ONLOOKER, ())
    for key in ("lobby", "lobby.door.close", "lobby.sit:3"):
        press(game, key)
    assert at_table(game).shown.seat == 3 and game.top.shown.hand
    assert not pepe.until(lambda state: state["table"]["seats"][3]["owner"])["table"]["door_open"]


def test_a_guest_with_no_token_says_which_seat_is_theirs(start, club):
    table, guests = club.seated(PEOPLE[:2])
    game = start()
    open_link(game, table.url)
    for answer in ("refuse", "admit"):
        press(game, "lobby.its_me:1")
        until(game, lambda: game.says("Esperando a que te dejen"))
        (claim,) = table.ask()[1]["claims"]
        assert (claim["name"], game.says(str(claim["number"]))) == ("Guest 1", True)
        table.owner.order(answer, id=claim["id"])
        if answer == "refuse":
            until(game, lambda: game.says("no te han dejado"))
            assert game.store.tickets.latest is None
            press(game, "ok")
    assert sorted(map(str, at_table(game).shown.hand)) == sorted(guests[1].state["hand"])


def test_a_ticket_that_the_table_no_longer_knows_leads_to_the_same_question(start, club):
    table, _ = club.seated(PEOPLE[:2])
    game = start()
    game.store.tickets.keep(Ticket(table.url[:-15], table.code, "x" * 32))
    game.routes.friends()
    press(game, "friends.resume")
    press(game, "ok")
    press(game, "lobby.its_me:0")
    until(game, lambda: game.says("Esperando a que te dejen"))
    press(game, "back")
    until(game, lambda: "lobby.its_me:0" in game.targets() and not table.ask()[1]["claims"])


def test_somebody_who_finds_the_table_full_may_watch_and_later_ask_for_a_seat(start, club):
    club.decks.deals += [first_deal(Random(0), frozenset({HouseRule.TWO_PLAYERS}), dealer=1)]
    table, _ = club.seated(["person", "easy"])
    game = start(player_name="Eva")
    open_link(game, table.url)
    for keys, seat in ((["lobby.watch"], ONLOOKER), (["lobby", "lobby.ask_for_seat:1"], 1)):
        for key in keys:
            press(game, key)
        until(game, lambda: game.says("Esperando a que te dejen"))
        table.owner.order("admit", id=table.ask()[1]["claims"][0]["id"])
        view = at_table(game).shown
        assert (view.seat, len(view.hand)) == (seat, 0 if seat == ONLOOKER else 6)


def test_lost_answers_and_second_clicks_take_one_seat(start, club, monkeypatch):
    ask, lost = Client.ask, []

    async def lose_answers(self, path, *arguments, **more):
        answer = await ask(self, path, *arguments, **more)
        if path.endswith("/seats") and len(lost) < 3:
            lost.append(answer)
            raise Denied(0, UNREACHABLE, "lost")
        return answer

    monkeypatch.setattr(Client, "ask", lose_answers)
    monkeypatch.setattr("game.net.client._PAUSES", (0, 0))
    table, game = club.open(), start(player_name="Ana")
    join(game, table.url)
    until(game, lambda: game.says("No se llega"))
    assert game.store.tickets.latest.token == lost[0]["token"]
    press(game, "ok")
    press(game, "lobby.sit:2")
    until(game, lambda: game.says("Esperando a que empiece"))
    assert [place["name"] for place in table.seats] == ["", "Ana", "", ""]


def test_an_owner_whose_seat_goes_to_a_phone_is_left_with_the_board(start, invite):
    game = start(player_name="Ana")
    table = invite(game)
    table.sit(1)
    phone = table.claim(0).listen()
    until(game, lambda: game.says("Pide tu sitio"))
    press(game, "knock.admit")
    assert phone.until(lambda state: state["you"]["role"] == "seated")["seat"] == 0
    press(game, "lobby.start")
    assert at_table(game).shown.seat == ONLOOKER


def test_a_watcher_who_is_refused_a_seat_is_told_and_goes_on_watching(start, club):
    table, game = club.open(), start(player_name="Eva")
    table.sit(0)
    open_link(game, table.url)
    for key, answer in (("lobby.watch", "admit"), ("lobby.its_me:0", "refuse")):
        press(game, key)
        until(game, lambda: game.says("Esperando a que te dejen"))
        table.owner.order(answer, id=table.ask()[1]["claims"][0]["id"])
    until(game, lambda: game.says("no te han dejado"))
    assert [each["name"] for each in table.ask()[1]["watchers"]] == ["Eva"]
