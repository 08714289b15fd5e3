"""Where things really lie on screen, and whether a remark hides any of them."""

from itertools import product

import pygame

from game.logic.bots.regulars import REGULARS
from game.logic.guinote.cards import Card, Suit
from game.logic.talk.table_talk import Remark, lines_of
from game.ui.canvas import box_at
from game.ui.card_drawing import SPANISH_ASPECT
from game.ui.props import Beans, Gauge
from game.ui.text import font, pitch_of
from game.ui.widgets import Button, CardPicture, Icon, Label


def ink(canvas, label):
    """The room that a label's letters really take."""
    lines, pixels, _ = canvas.fitted(label.text, label.box, label.size, label.face)
    width = max(font(label.face, pixels).size(line)[0] for line in lines) / canvas.unit
    height = (sum(map(pitch_of, lines)) - 0.4) * pixels / canvas.unit
    box = box_at(label.box.center, width, height)
    if label.align != "centre":
        setattr(box, label.align, getattr(label.box, label.align))
    return box


def card_box(pose):
    width, height = pose.height * SPANISH_ASPECT, pose.height
    corners = [pygame.Vector2(x * width, height).rotate(pose.angle) for x in (-1, 1)]
    return box_at(pose[:2], max(abs(c.x) for c in corners), max(abs(c.y) for c in corners))


def what_matters(game):
    """Every word, control, picture and face-up card, and the stock."""
    scene, canvas = game.top, game.stage.canvas
    for widget in scene.form.widgets:
        if isinstance(widget, Label) and widget.text:
            yield widget.text, ink(canvas, widget)
        elif isinstance(widget, Button | CardPicture | Icon | Beans | Gauge):
            yield getattr(widget, "name", widget.key), widget.box
    for key, sprite in scene.sprites.by_key.items():
        if isinstance(key, Card) or (isinstance(key, tuple) and key[0] == "stock"):
            yield str(key), card_box(sprite.target)


def hidden_by(box, things):
    return {name for name, other in things if box.inflate(-2, -2).colliderect(other)}


def longest(game, keys):
    return max(keys, key=lambda key: len(Remark(0, key, Suit.ESPADAS).words(game.stage.text)))


def lines(occasions):
    return [key for each in product(REGULARS, occasions) for key in lines_of(*each)]


def check_remark(game, seat, key):
    """Whether it was shown. It may hide its speaker's name, and nothing else."""
    table, canvas = game.top, game.stage.canvas
    table.portraits.hush()
    table.refresh()
    before, things = len(table.form.widgets), list(what_matters(game))
    table.portraits.say(Remark(seat, key, Suit.ESPADAS))
    if not (bubble := table.form.widgets[before:]):
        return False
    paper, _, label = bubble
    assert hidden_by(paper.box, things) <= {table.dialogue.viewpoint.name(seat)}, (seat, key)
    assert canvas.area.contains(paper.box)
    assert not canvas.fitted(label.text, label.box, label.size, label.face).cut
    return True
