"""How little of a form is drawn again, and what it shows meanwhile."""

import pytest
from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.frame_budget import LONGEST_WAIT, FrameBudget
from game.ui.widgets import CardPicture, Label, Portrait
from tests.ui.slow_worker import SlowWorker

BOX = FRect(0, 0, 80, 80)


@pytest.fixture
def painter():
    return SlowWorker()


@pytest.fixture
def canvas(window, painter):
    canvas = Canvas(painter)
    canvas.configure((800, 600), "green", large=False)
    return canvas


@pytest.fixture
def written(canvas, monkeypatch):
    """Every text that a widget draws."""
    texts, text = [], canvas.text
    monkeypatch.setattr(canvas, "text", lambda *given: texts.append(given[0]) or text(*given))
    return texts


def showing(form, canvas, widgets, frame_budget=None):
    form.replace(widgets, "")
    return form.layers(canvas, frame_budget)


def with_new_pictures(form, canvas, painter):
    painter.catch_up()
    assert canvas.collect()
    form.use_new_pictures()
    return form.layers(canvas)


def labels(word):
    return [Label(BOX.move(0, 80 * row), f"{word} {row}") for row in range(6)]


def test_a_card_that_arrives_redraws_only_what_waited_for_it(canvas, painter, written):
    form = Form()
    (*_, blank), _ = showing(form, canvas, [Label(BOX, "Sale"), CardPicture(BOX, "spanish/1o")])
    (*_, card), _ = with_new_pictures(form, canvas, painter)
    assert card[0] is not blank[0]
    assert written == ["Sale"]


def test_a_face_keeps_its_mood_until_the_next_is_drawn(canvas, painter):
    form = Form()
    calm = showing(form, canvas, [Portrait(BOX, "cast/pilar-calm")])
    assert not painter.jobs
    assert showing(form, canvas, [Portrait(BOX, "cast/pilar-pleased")]) == calm
    assert canvas.working
    pleased = with_new_pictures(form, canvas, painter)
    assert pleased == ([canvas.icon("cast/pilar-pleased", BOX)], [])
    assert (len(painter.jobs), canvas.working) == (1, False)


@pytest.mark.parametrize("seconds_a_text", [0.001, 1])
def test_a_costly_change_is_spread_over_frames_and_shown_whole(canvas, written, seconds_a_text):
    form, frame_budget = Form(), FrameBudget(lambda: len(written) * seconds_a_text)
    before = showing(form, canvas, labels("antes"), frame_budget)
    assert len(before[0]) == 6  # With nothing to show meanwhile, nothing is put off.
    frames = [showing(form, canvas, labels("ahora"), frame_budget)]
    while form.frames_behind:
        frame_budget.begin_frame()
        frames.append(form.layers(canvas, frame_budget))
    *waiting, after = frames
    assert 1 < len(waiting) <= LONGEST_WAIT
    assert all(frame == before for frame in waiting)
    assert written == [label.text for label in labels("antes") + labels("ahora")]
    assert after == showing(Form(), canvas, labels("ahora"))
