"""Nothing clipped, overlapping or faint: every screen, in every language, at every size."""

from itertools import combinations, product
from unittest.mock import patch

import pytest
from pygame import FRect

from game.basics.options import LANGUAGES
from game.logic.talk.occasions import Occasion
from game.scenes.guinote.table.table import Table
from game.scenes.rules import BOOKS
from game.storage.settings import COLOURS
from game.ui.canvas import Canvas
from game.ui.compositor import rect_of
from game.ui.theme import CLOTHS
from game.ui.tooltip import tip_box
from game.ui.widgets import Button, CardPicture, CardSpot, Icon, Label, Panel, State
from tests.covering import card_box, check_remark, ink, lines, longest
from tests.gallery import every_screen
from tests.gallery.coach import lessons
from tests.gallery.table import at

SIZES = [(800, 600), (1024, 600), (1366, 768), (1920, 1080), (2560, 1080), (3840, 2160)]
PLAIN_KINDS = (Label, Button, Panel, Icon, CardPicture, CardSpot)


def labels_of(game):
    canvas = game.stage.canvas
    labels = [w.label(canvas) if isinstance(w, Button) else w for w in game.top.form.widgets]
    return [label for label in labels if isinstance(label, Label) and label.text]


def faults(game):
    canvas, scene = game.stage.canvas, game.top
    widgets = scene.form.widgets
    labels = labels_of(game)
    for label in labels:
        if canvas.fitted(label.text, label.box, label.size, label.face).cut:
            yield f"cut: {label.text}"
    words = [(label.text, ink(canvas, label)) for label in labels if not label.above]
    buttons = [(w.key, w.box) for w in widgets if isinstance(w, Button)]
    pictures = [(w.name, w.box) for w in widgets if isinstance(w, CardPicture)]
    pairs = [
        *combinations(words, 2),
        *combinations(buttons, 2),
        *product(words + buttons, pictures),
    ]
    everything = [
        (w.key or type(w).__name__, w.box) for w in widgets if not isinstance(w, CardSpot)
    ]
    if isinstance(scene, Table):
        cards = [(key, card_box(sprite.target)) for key, sprite in scene.sprites.by_key.items()]
        plates = [w for w in widgets if isinstance(w, Panel) and not w.above]
        plates = [(f"plate {w.box}", w.box) for w in plates if not w.key.startswith("pile")]
        on_cloth = [b for b in buttons if not scene.animator.geometry.band.contains(b[1])]
        pairs += [*product(words + buttons + plates, cards), *product(on_cloth, plates)]
        everything += cards
    for (one, box), (other, other_box) in pairs:
        if box.inflate(-1, -1).colliderect(other_box):
            yield f"overlap: {one} / {other}"
    for widget in (w for w in widgets if w.tip):
        tip = tip_box(canvas, widget, widgets)
        yield from (f"under a tip: {key}" for key, box in buttons if tip.colliderect(box))
        if not canvas.area.contains(tip):
            yield f"off the table: {widget.tip}"
    for name, box in everything:
        if not canvas.area.inflate(-8, -8).contains(FRect(box)):
            yield f"off the table: {name}"


def drawn_sizes(game):
    """Each text on the top scene: the pixels that it is really drawn at, and those asked for."""
    canvas, sizes = game.stage.canvas, {}

    def note(text, box, size, face, *_):
        drawn = canvas.fitted(text, box, size, face).pixels
        sizes.setdefault(text, []).append((drawn, canvas.pixels(size)))
        return []

    for label in labels_of(game):
        if not label.fills:
            note(label.text, label.box, label.size, label.face)
    # Any other kind of widget may write too, and is watched as it draws.
    if others := [w for w in game.top.form.widgets if not isinstance(w, PLAIN_KINDS)]:
        with patch.object(canvas, "text", note), patch.object(canvas, "plate", lambda *_: []):
            for widget in others:
                widget.draw(canvas, State.REST)
    return sizes


def not_enlarged(usual, large):
    """What «Cartas y letra grandes» makes less than 30 % larger. A text that only it shows is
    held against the size that was asked for."""
    for text, sizes in large.items():
        for pick in (min, max) if text.strip() else ():
            drawn, asked = pick(sizes)
            if drawn < 1.3 * (pick(usual[text])[0] if text in usual else asked):
                yield f"not enlarged: {text}"


def every_way(game, sizes=SIZES):
    found = {}
    for size in sizes:
        game.resize(size)
        for language in LANGUAGES:
            drawn = []
            for large in (False, True):
                game.store.settings.override(language=language, large=large)
                drawn.append(drawn_sizes(game))
                for fault in (*faults(game), *(not_enlarged(*drawn) if large else ())):
                    found.setdefault(fault, (size, language, large))
    return found


def luminance(colour):
    shares = [channel / 255 for channel in colour[:3]]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def faint_texts(game):
    """Paints the screen without its words, and compares each with the pixels that were under it."""
    draw_text, written = Canvas.text, []

    def note(canvas, text, box, size, face, colour, align):
        items = draw_text(canvas, text, box, size, face, colour, align)
        written.extend((text, colour, rect_of(item)) for item in items)
        return []

    with patch.object(Canvas, "text", note):
        ground = game.fresh_painting()
        written.clear()
        game.top.redraw()
        game.top.items()
    assert written
    return {
        text: round(ratio, 2)
        for text, colour, rect in written
        for x in (rect.left + 2, rect.centerx, rect.right - 3)
        for y in (rect.centery - rect.height // 5, rect.centery + rect.height // 5)
        if (ratio := contrast(colour, ground.get_at((x, y)))) < 4.5
    }


@pytest.mark.parametrize("screen", every_screen())
def test_a_screen_is_legible_and_nothing_is_clipped_or_overlaps(game, screen):
    every_screen()[screen](game)
    game.top.move(None)
    for cloth in COLOURS:
        game.store.settings.override(cloth=cloth)
        assert not (faint := faint_texts(game)), faint
    assert not (found := every_way(game)), found
    if isinstance(game.top, Table):
        for size, large in product(SIZES[:2], (False, True)):
            game.resize(size)
            game.store.settings.override(large=large)
            for seat in range(game.top.shown.board.seats):
                check_remark(game, seat, longest(game, lines(Occasion)))


def test_no_cloth_is_lighter_than_those_that_every_screen_is_tried_on():
    lightness = {name: luminance(lit) for name, (lit, _) in CLOTHS.items()}
    assert max(lightness, key=lightness.get) in COLOURS


@pytest.mark.parametrize("tab", BOOKS)
def test_every_page_of_the_rules_fits_and_no_word_is_lost(game, tab):
    game.click("rules")
    for size, language, large in product(SIZES[::3], LANGUAGES, (False, True)):
        game.resize(size)
        game.store.settings.override(language=language, large=large)
        game.top.open_tab(tab)
        game.top.refresh()
        read, pages = set(), 0
        while not pages or game.top.form.find("next").action:
            game.top.scroll(1 if pages else 0)
            pages += 1
            shrunk = not_enlarged({}, drawn_sizes(game)) if large else ()
            assert not (found := [*faults(game), *shrunk]), found
            read |= {line for text in game.texts() for line in text.split("\n")}
        bodies = [game.stage.text(f"rules.{leaf.name}.body") for leaf in BOOKS[tab]]
        assert read >= {line for body in bodies for line in body.split("\n")}
        assert large or pages == len(bodies)


def test_every_lesson_fits(game):
    for lesson in lessons(game):
        assert not (found := every_way(game, SIZES[:1])), (lesson.name, found)


def test_a_full_trick_covers_nothing(game):
    table = at("following", game)
    game.click(table.home, settle=False)
    game.wait(0.5)
    assert len(table.shown.board.trick) == 4
    assert not (found := every_way(game)), found


def test_the_checks_notice_text_that_does_not_fit(game, monkeypatch):
    crowded = [
        Label(FRect(10, 10, 40, 20), "Arrossegament"),
        Label(FRect(10, 10, 200, 20), "faint", colour=(40, 90, 60), align="left"),
        Label(FRect(760, 10, 40, 20), "x"),
    ]
    monkeypatch.setattr(game.top, "build", lambda: crowded)
    game.top.refresh()
    assert {fault.partition(":")[0] for fault in faults(game)} == {
        "cut",
        "overlap",
        "off the table",
    }
    assert "faint" in faint_texts(game)


def test_the_checks_notice_large_text_that_is_shrunk_back_into_its_box(game, monkeypatch):
    labels = [Label(FRect(20, 20, 200, 19), "Tight"), Label(FRect(20, 60, 200, 30), "Roomy")]
    monkeypatch.setattr(game.top, "build", lambda: labels)
    assert list(every_way(game, SIZES[:1])) == ["not enlarged: Tight"]
