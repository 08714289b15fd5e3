"""What must always hold at a guiñote table: its cards, tags, slate and prompt tell of the board."""

import math

from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Play, Refusal, Sing, Swap, Tute
from game.scenes.guinote.table.flying_points import FlyingPoints
from game.scenes.guinote.table.table import Table
from game.scenes.guinote.viewpoint import refusal
from game.ui.card_drawing import Look
from game.ui.props import Beans, Gauge
from game.ui.widgets import Label
from tests.driver import partida_where
from tests.support import CALLING_SETS

# G3 and G4, apart from the code's own.
WEAKEST_FIRST = 2, 4, 5, 6, 7, 11, 10, 12, 3, 1
POINTS = {1: 11, 3: 10, 12: 4, 10: 3, 11: 2}
OFFERS = {"answer.sing": Sing, "answer.swap": Swap, "answer.tute": Tute}


def sit_down_to_call(game, rng):
    """Few visits last until the vueltas, so this one starts in them (H5)."""
    tricks, rules = rng.randrange(6), rng.choice(CALLING_SETS)
    deals = partida_where(
        lambda deal: (
            deal.board.calling and len(deal.board.tricks) == tricks and not deal.board.over
        ),
        rules,
        rng.randrange(999),
    )
    game.sit_at(deals, settle=False, kind=rng.choice(("coached", "match")))


def check_cards(game):
    """At any moment, each card exists once, and only those that the person may see have faces."""
    for table in game.stage.stack.scenes:
        if isinstance(table, Table):
            sprites, view = table.sprites.by_key, table.shown
            assert len(sprites) == 40, "a card was lost or doubled"
            seen = {*view.hand, *(card for _, card in view.board.trick), view.board.pinta} - {None}
            assert {key for key in sprites if isinstance(key, Card)} == seen
            assert all(sprites[card].face == f"spanish/{card}" for card in seen)
            assert sorted(table.hand.order) == sorted(view.hand)
            assert not (in_the_head(view.board) and table.flying_points.items()), "points flew"


def check_caught_up(game):
    """Once all has come to rest."""
    if isinstance(table := game.top, Table):
        caught_up = table.shown == table.client.view and table.client.waits_for_person
        assert caught_up or table.dialogue.explaining or not table.client.state.alone
        face_up = {key for key, sprite in table.sprites.by_key.items() if sprite.pose.flip}
        assert all(isinstance(key, Card) for key in face_up), "a hidden card is showing"


def check_marks(game):
    """Whenever the table waits for somebody. True if it does."""
    table = game.top
    if not isinstance(table, Table) or not (table.dialogue.at_rest or waits_for_a_pupil(table)):
        return False
    labels = [widget for widget in table.form.widgets if isinstance(widget, Label)]
    check_trick(table, labels)
    check_stock_and_cantes(table, labels)
    check_prompt(table, [label.text for label in labels])
    if isinstance(table.flying_points, FlyingPoints) and not table.flying_points.busy:
        check_slate(table, labels)
    if table.dialogue.my_turn and not table.animator.disarranged:
        check_padlocks(table)
    return True


def waits_for_a_pupil(table):
    return table.dialogue.explaining and not table.sprites.moving


def winning(board):
    led = board.trick[0].card.suit
    return max(
        board.trick,
        key=lambda play: (
            play.card.suit == board.trump,
            play.card.suit == led,
            WEAKEST_FIRST.index(play.card.number),
        ),
    )


def check_trick(table, labels):
    board, text = table.shown.board, table.stage.text
    names = {text(f"trick.{name}"): name for name in ("led", "wins", "led_wins")}
    poses = {card: table.sprites.by_key[card].target for _, card in board.trick}
    feet = {card: (pose.x, pose.y + pose.height / 2) for card, pose in poses.items()}
    tags = {
        min(feet, key=lambda card: math.dist(feet[card], label.box.center)): names[label.text]
        for label in labels
        if label.text in names and label.above
    }
    wanted = {board.trick[0].card: "led"} if board.trick else {}
    if len(board.trick) > 1:
        best = winning(board).card
        wanted[best] = "led_wins" if best in wanted else "wins"
        assert [card for card, pose in poses.items() if pose.look is Look.GLOWING] == [best]
    assert tags == wanted


def check_stock_and_cantes(table, labels):
    board, form, text = table.shown.board, table.form, table.stage.text
    badge = form.find("stock")
    counts = [label.text for label in labels if badge and label.box == badge.box]
    assert counts == ([str(board.face_down + 1)] if board.pinta else [])
    named = [
        s
        for s in "oceb"
        if any(text("table.trump", suit=text(f"suit.{s}")) in label.text for label in labels)
    ]
    assert named == [board.turned_up.suit]
    assert {suit for suit in "oceb" if form.find(f"sung:{suit}")} == {c.suit for c in board.cantes}
    offered = {Sing(suit) for suit in "oceb" if form.find(f"sing:{suit}")}
    assert offered <= set(table.shown.legal_moves())


def check_slate(table, labels):
    view, state, widgets = table.shown, table.client.state, table.form.widgets
    slate, showing = (
        table.animator.geometry.scoreboard,
        table.stage.settings.show_score and not table.mode.from_memory,
    )
    assert bool(table.form.find("call")) == (in_the_head(view.board) and view.seat < 4)
    hidden = in_the_head(view.board) and not state.finished
    if in_the_head(view.board) and state.finished:
        return  # Whether the count has told them is in test_calling_at_the_table.py.
    for side, pair in enumerate((view.seat % 2, 1 - view.seat % 2)):
        points = view.board.carried[pair] if hidden else points_of(view.board, pair)
        [gauge] = [w for w in widgets if isinstance(w, Gauge) and w.side == side]
        assert gauge.points == (points if showing or hidden else 0)
        row = [w for w in labels if slate.contains(w.box) and 0 < gauge.box.y - w.box.centery < 20]
        _, figure, *tally = (label.text for label in sorted(row, key=lambda w: w.box.x))
        assert figure == (f"{points}+?" if hidden else str(points) if showing else "?")
        if state.terms.single_deal or state.tally.coto_length == 1:
            assert not tally
        elif state.winner is None:
            beans = [w.count for w in widgets if isinstance(w, Beans) and w.side == side]
            assert (beans or [int(tally[0].split()[0])]) == [state.tally.partidas[pair]]
            cotos = [] if state.terms.cotos == 1 else [str(state.tally.cotos[pair])]
            assert tally[not beans :] == cotos


def in_the_head(board):
    """H7."""
    return "call" in board.rules and any(board.carried)


def points_of(board, pair):
    won = [trick for trick in board.tricks if trick.winner % 2 == pair]
    cards = sum(POINTS.get(card.number, 0) for trick in won for _, card in trick.plays)
    cantes = sum(40 if c.suit == board.trump else 20 for c in board.cantes if c.seat % 2 == pair)
    last = len(board.tricks) * board.seats == 40 and board.tricks[-1] in won
    return board.carried[pair] + cards + cantes + 10 * last


def check_prompt(table, texts):
    view, viewpoint, text = table.shown, table.dialogue.viewpoint, table.stage.text
    board, legal, prompt = view.board, view.legal_moves(), table.dialogue.prompt()
    said = prompt.text
    assert not said or said in texts
    assert said or not table.dialogue.my_turn, "it is the person's turn, and nothing says so"
    if said.startswith((text("table.your_turn"), text("table.your_lead"))):
        assert board.turn == view.seat
        assert said.startswith(text("table.your_turn" if board.trick else "table.your_lead"))
    assert Swap() in legal or text("table.may_swap") not in said
    for key, kind in OFFERS.items():
        assert not table.form.find(key) or any(isinstance(move, kind) for move in legal)
    for reason in Refusal if prompt.urgent or prompt.options else ():
        if said.startswith(refusal(viewpoint, board, reason)):
            tries = Swap(), *map(Sing, "oceb"), *map(Play, view.hand)
            assert reason in map(view.refusal, tries), f"no longer true: {said}"
    if table.dialogue.explaining and table.mode.teaching.warns:
        winner = winning(board).seat
        points = sum(POINTS.get(card.number, 0) for _, card in board.trick)
        key = "coached.trick.you" if winner == view.seat else "coached.trick"
        key += ".uncounted" * in_the_head(board)
        assert said.startswith(text(key, name=viewpoint.name(winner), points=points))


def check_padlocks(table):
    view, sprites = table.shown, table.sprites.by_key
    locked = Look.FORBIDDEN, Look.FORBIDDEN_FOCUSED
    free = {Play(card) for card in view.hand if sprites[card].target.look not in locked}
    assert free == {move for move in view.legal_moves() if isinstance(move, Play)}
