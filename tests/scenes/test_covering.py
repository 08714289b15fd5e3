"""What comes and goes hides nothing that matters: remarks, ribbons and tips."""

from itertools import product

import pytest
from pygame import FRect

from game.basics.options import LANGUAGES
from game.logic.prizes.feats import FEATS
from game.logic.prizes.problems import Analysis
from game.logic.talk.occasions import Occasion
from game.logic.talk.table_talk import Remark
from game.play.messages import Phrase
from game.scenes.guinote.modes.feat_news import tell_of_feat
from game.scenes.guinote.table.forty import Forty
from game.scenes.guinote.table.geometry import Geometry
from game.scenes.kit.banner import SpareLine
from game.storage.prizes import Mark
from game.ui import theme
from game.ui.text import Face
from game.ui.widgets import Panel
from tests.covering import check_remark, hidden_by, ink, lines, longest, what_matters
from tests.gallery import every_screen
from tests.gallery.coach import lessons, longest_hint
from tests.gallery.prizes import problem
from tests.gallery.table import position

# The narrowest, a small laptop's, 16:10, and two large ones, of which one is taller than usual.
SIZES = [(800, 600), (1024, 600), (1280, 800), (1920, 1080), (1200, 1100)]
CALLS = Occasion.FORTY, Occasion.TWENTY, Occasion.SEVEN, Occasion.ULTIMAS


def every_look(game, sizes=SIZES, languages=LANGUAGES):
    for size, language, large in product(sizes, languages, (False, True)):
        game.resize(size)
        game.store.settings.override(language=language, large=large)
        yield size, language, large


@pytest.mark.parametrize("kind", ["match", "coached"])
@pytest.mark.parametrize("name", ["arrastre", "following", "two_cantes", "last_chance"])
def test_a_remark_hides_nothing(game, name, kind):
    game.sit_at(position(name), kind=kind)
    shown = []
    for _ in every_look(game, languages=["ca"]):
        key = longest(game, lines(Occasion))
        shown += [check_remark(game, seat, key) for seat in (1, 2, 3)]
    assert sum(shown) >= len(shown) / 2


@pytest.mark.parametrize("kind", ["match", "coached"])
def test_every_call_finds_room_between_tricks_and_a_cantes_badge_stays_in_view(game, kind):
    table = game.sit_at(position("after_cantes"), kind=kind)
    assert len({cante.seat for cante in table.shown.board.cantes} - {0}) >= 2
    for look in every_look(game):
        key = longest(game, lines(CALLS))
        assert [seat for seat in (1, 2, 3) if not check_remark(game, seat, key)] == [], look
        assert check_remark(game, 0, "shout.twenty"), look


@pytest.mark.parametrize("name", ["arrastre", "following", "may_swap"])
def test_a_persons_phrase_finds_room_whatever_is_on_the_table(game, name):
    game.sit_at(position(name))
    for look in every_look(game):
        key = longest(game, [f"phrase.{phrase}" for phrase in Phrase])
        assert [seat for seat in range(4) if not check_remark(game, seat, key)] == [], look


@pytest.mark.parametrize(("size", "large"), [((800, 600), True), ((1024, 600), False)])
def test_no_remark_hides_a_lesson(start, size, large):
    game = start(size=size, large=large)
    key = longest(game, lines(Occasion))
    assert sum(check_remark(game, seat, key) for _ in lessons(game) for seat in (1, 2, 3))


@pytest.mark.parametrize("taught", [False, True])
def test_the_rivals_cards_lie_well_apart_from_the_partner(game, taught):
    for look in every_look(game, languages=["es"]):
        geometry = Geometry(game.stage.canvas, taught)
        for place, part in product(("left", "right"), geometry.chairs["top"]):
            assert not geometry.played_box(place).colliderect(part.inflate(40, 40)), look


@pytest.mark.parametrize("taught", [False, True])
def test_large_text_makes_no_card_smaller(game, taught):
    for size in SIZES:
        geometries = (Geometry(game.stage.canvas, taught) for _ in every_look(game, [size], ["es"]))
        usual, large = ((g.trick_card, g.hand_card, g.stock_card) for g in geometries)
        assert [big >= small for small, big in zip(usual, large, strict=True)] == [True] * 3, size


@pytest.mark.parametrize("kind", ["match", "coached"])
def test_the_longest_hint_hides_nothing(game, kind):
    table = game.sit_at(position("following"), kind=kind)
    for look in every_look(game):
        table.dialogue.say("")
        things = [each for each in what_matters(game) if each[0] != table.dialogue.prompt().text]
        table.dialogue.say(words := longest_hint(game.stage))
        [label] = [w for w in table.form.widgets if getattr(w, "text", "") == words]
        assert hidden_by(label.box, things) == set(), look
        _, pixels, cut = game.stage.canvas.fitted(words, label.box, label.size, label.face)
        assert not cut and pixels >= game.stage.canvas.pixels(15), look


def check_ribbon(game):
    scene, canvas = game.top, game.stage.canvas
    box = scene.flourish.box(canvas)
    spare = [widget for widget in scene.form.widgets if isinstance(widget, SpareLine)]
    assert hidden_by(box, what_matters(game)) <= {line.text for line in spare}
    assert all(box.contains(ink(canvas, line)) for line in spare if line.text)
    assert not canvas.fitted(scene.flourish.text, box.inflate(-26, -2), 20, Face.TITLE).cut


@pytest.mark.parametrize("screen", ["won_in_vueltas", "to_vueltas", "match_won", "challenge_done"])
def test_a_feats_ribbon_hides_no_score(game, screen):
    every_screen()[screen](game)
    for _ in every_look(game):
        game.top.flourish = None
        name = longest(game, [f"feat.{feat}" for feat in FEATS])
        game.store.prizes.feats.put(Mark(name.removeprefix("feat."), 0, announced=False))
        game.store.prizes.feats.put(Mark("first_win", 0, announced=False))
        tell_of_feat(game.top)
        check_ribbon(game)


def test_the_champions_ribbon_leaves_the_prize_in_view(game):
    every_screen()["prize_giving"](game)
    for _ in every_look(game):
        widgets = game.top.form.widgets
        [ribbon] = [w for w in widgets if isinstance(w, Panel) and w.finish == theme.RIBBON]
        assert "prizes/cup" in dict(what_matters(game))
        assert hidden_by(ribbon.box, what_matters(game)) == {game.stage.text("prize.shout")}


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("size", SIZES[:2])
def test_a_solved_problems_ribbon_hides_nothing(start, size, large):
    game = start(size=size, large=large)
    puzzle = problem(1, game)
    while not game.top.flourish:
        if puzzle.waits_for_person:
            game.click(f"card:{Analysis(puzzle.problem).best_card(puzzle.deal)}", settle=False)
        game.app.items()
        game.wait(0.5)
    check_ribbon(game)


def test_a_remark_stays_put_when_another_ends(game):
    table = game.sit_at(position("following"), kind="coached")
    table.portraits.say(Remark(3, "talk.nico.rival_sang.1"))
    table.portraits.say(Remark(0, "shout.tute"))
    places = set()
    while table.portraits.speakers:
        places |= {tuple(w.box) for w in table.form.widgets if "Hala" in getattr(w, "text", "")}
        game.wait(0.2)
    assert len(places) == 1


@pytest.mark.parametrize("kind", ["match", "coached"])
@pytest.mark.parametrize(("size", "large"), list(product(SIZES[:3], (False, True))))
def test_the_forty_hides_nothing(start, size, large, kind):
    game = start(size=size, large=large)
    table = game.sit_at(position("forty"), kind=kind)
    game.click(next(key for key in game.targets() if key.startswith("sing:")), settle=False)
    while not isinstance(table.flourish, Forty) or table.flourish.elapsed < 0.5:
        game.app.items()
        game.wait(0.1)
    canvas, things = game.stage.canvas, list(what_matters(game))
    boxes = [table.flourish.ribbon.box(canvas)]
    for picture, x, y in table.flourish.items(canvas)[:2]:
        solid = picture.get_bounding_rect(200).move(x, y)
        boxes.append(FRect([side / canvas.unit for side in solid]))
    assert [hidden_by(box, things) for box in boxes] == [set()] * 3
