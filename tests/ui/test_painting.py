"""The compositor, the caches and the card pictures."""

from random import Random

import pygame
import pytest

from game.basics.assets import ASSETS
from game.basics.worker import Worker
from game.ui.cache import PictureCache
from game.ui.card_art import CardArt
from game.ui.card_drawing import Look, Wanted, draw_card
from game.ui.compositor import Compositor, Cover, Shade, paint
from game.ui.text import Face, fit
from tests.ui.slow_worker import SlowWorker

CARDS = sorted(
    path.relative_to(ASSETS / "cards").with_suffix("").as_posix()
    for path in (ASSETS / "cards").glob("*/*.svg")
    if not path.name.startswith("suit-")
)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def patch(size, colour):
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface


def test_painting_the_difference_equals_painting_everything():
    rng = Random(0)
    screen, fresh = pygame.Surface((120, 90)), pygame.Surface((120, 90))
    pictures = [patch((30, 40), (*rng.randbytes(3), 150)) for _ in range(5)]
    pictures.append(Shade((50, 50), 99))
    ground, items, compositor = (patch((120, 90), "darkgreen"), 0, 0), [], Compositor()
    for _ in range(400):
        if len(items) > 8:
            items.pop(rng.randrange(len(items)))
        elif rng.random() < 0.3:
            rng.shuffle(items)
        else:
            items.append(
                (rng.choice(pictures), rng.randrange(-20, 120, 20), rng.randrange(-20, 90, 20))
            )
        compositor.update(screen, [ground, *items])
        paint(fresh, [ground, *items])
        assert pixels(screen) == pixels(fresh)


def test_only_what_moved_is_painted():
    screen, compositor = pygame.Surface((200, 200)), Compositor()
    ground, card = (patch((200, 200), "darkgreen"), 0, 0), patch((10, 20), "white")
    compositor.update(screen, [ground, (card, 50, 50)])
    assert compositor.update(screen, [ground, (card, 50, 50)]) == []
    assert compositor.update(screen, [ground, (card, 55, 50)]) == [(50, 50, 15, 20)]


def test_what_lies_under_a_cover_is_skipped_only_within_it():
    screen, compositor = pygame.Surface((200, 200)), Compositor()
    ground, card = (patch((200, 200), "green"), 0, 0), patch((10, 20), "white")
    # A cover with nothing on it tells a lie, which shows what has been skipped.
    for at in ((50, 50), (150, 50), (150, 150)):
        compositor.update(screen, [ground, (Cover((100, 100)), 0, 0), (card, *at)])
    assert (screen.get_at((55, 55)), screen.get_at((155, 55))) == (
        pygame.Color("white"),
        pygame.Color("green"),
    )


def test_a_full_cache_drops_what_was_used_longest_ago():
    cache = PictureCache(limit=130_000)
    for key in "abc":
        cache.put(key, patch((100, 100), "red"))
    cache.get("a")
    cache.put("d", patch((100, 100), "red"))
    assert [key for key in "abcd" if cache.get(key)] == ["a", "c", "d"]


def test_both_decks_and_the_backs_draw_and_no_two_are_alike():
    assert [sum(name.startswith(deck) for name in CARDS) for deck in ("spa", "fre", "bac")] == [
        40,
        54,
        8,
    ]
    pictures = [draw_card(Wanted(name, 60)) for name in CARDS]
    assert len(set(map(pixels, pictures))) == len(CARDS)
    assert all(picture.get_at(picture.get_rect().center).a == 255 for picture in pictures)


@pytest.mark.parametrize(
    "feature", ["<use", "<symbol", "<text", "<pattern", "clip-path", "<mask", "<filter"]
)
def test_no_drawing_uses_what_the_rasteriser_would_silently_drop(feature):
    assert [path.name for path in ASSETS.rglob("*.svg") if feature in path.read_text()] == []


def test_every_look_can_be_told_apart_without_colour():
    looks = [draw_card(Wanted("spanish/3c", 90, 5, look)) for look in Look]
    assert len({pixels(pygame.transform.grayscale(picture)) for picture in looks}) == len(Look)


def test_a_card_that_is_still_being_drawn_has_a_stand_in_and_holds_nothing_up(window):
    worker = SlowWorker()
    art, wanted = CardArt(worker), Wanted("spanish/1o", 100)
    assert art.get_or_stand_in(wanted).height == 100
    assert (art.get(wanted), art.collect(), len(worker.jobs)) == (None, False, 1)
    worker.catch_up()
    assert art.collect()
    assert pixels(art.get(wanted)) == pixels(draw_card(wanted))


def test_at_rest_only_backs_and_the_faces_on_screen_stay_cached(window):
    art = CardArt(Worker(inline=True))
    wanted = [Wanted(name, 40) for name in ("spanish/1o", "spanish/2o", "backs/spanish-red")]
    pictures = [art.get(each) for each in wanted]
    art.forget_unseen({pictures[0]})
    assert [art.get(w) is p for w, p in zip(wanted, pictures, strict=True)] == [True, False, True]


def test_a_long_path_breaks_between_its_folders_and_keeps_its_size(window):
    path = "/una/carpeta/bastante/larga" * 4
    lines, pixels, cut = fit(path, Face.REGULAR, 20, 11, (300, 400))
    assert ("".join(lines), pixels, cut) == (path, 20, False)
    assert all(line.endswith("/") for line in lines[:-1])
