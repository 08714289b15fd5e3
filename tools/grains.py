"""Makes the grain of each material, as a grey tile without seams: `python -m tools.grains`.

The game multiplies a colour by it, so white leaves the colour as it is.
"""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.basics.assets import ASSETS

Field = NDArray[np.float64]

_rng = np.random.default_rng(101)


def _noise(size: tuple[int, int], across: float, down: float, slant: float = 0) -> Field:
    """Blotches about so many pixels across and down. Blurring by Fourier makes them wrap round."""
    width, height = size
    x, y = np.meshgrid(np.fft.fftfreq(width), np.fft.fftfreq(height))
    blur = np.exp(-2 * np.pi**2 * (((x + slant * y) * across) ** 2 + (y * down) ** 2))
    field = np.fft.ifft2(np.fft.fft2(_rng.normal(size=(height, width))) * blur).real
    return np.asarray((field - field.mean()) / field.std())


def wood() -> Field:
    """Growth rings cut lengthwise, each darkening slowly and ending sharply, and open pores."""
    size = 512, 128
    down = np.arange(size[1])[:, None] / size[1]
    years = 9 * down + 0.42 * _noise(size, 64, 13) + 0.05 * _noise(size, 14, 2)
    ring = years % 1
    late_wood = ring**2.5 * np.clip((1 - ring) * 9, 0, 1)
    pores = np.clip(_noise(size, 5, 0.45) - 1.1, 0, 1.5)
    streaks = 0.028 * _noise(size, 36, 0.6) + 0.025 * _noise(size, 80, 7)
    return np.asarray(0.95 - 0.21 * late_wood - 0.09 * pores + streaks)


def slate() -> Field:
    """Stone, under the chalk that a rag has left on it."""
    size = 256, 256
    wiped = np.clip(_noise(size, 22, 9, -0.4), 0, 2) * (1 + 0.5 * _noise(size, 14, 0.7, -0.4))
    specks = np.clip(_noise(size, 0.5, 0.5) - 2.7, 0, 1)
    stone = 0.02 * _noise(size, 0.4, 0.4) + 0.012 * _noise(size, 4, 3)
    return np.asarray(0.8 + 0.042 * wiped + 0.2 * specks + stone)


def paper() -> Field:
    size = 128, 128
    return 0.975 + 0.008 * _noise(size, 0.5, 0.5) + 0.004 * _noise(size, 3, 3) - 0.02 * _hairs(size)


def felt() -> Field:
    size = 128, 128
    return 0.9 + 0.028 * _noise(size, 0.4, 0.4) + 0.008 * _noise(size, 2, 2) + 0.05 * _hairs(size)


def check() -> Field:
    """A kitchen's gingham, where dyed threads cross."""
    size = 128, 128
    dyed = np.arange(128) % 64 < 32
    threads = 0.012 * (_noise(size, 8, 0.4) + _noise(size, 0.4, 8))
    return np.asarray(0.97 - 0.085 * dyed[None, :] - 0.085 * dyed[:, None] + threads)


def marble() -> Field:
    """Cloudy stone, with pale veins that wander across it."""
    size = 256, 256
    x, y = np.meshgrid(np.arange(256) / 256, np.arange(256) / 256)
    drift = 0.24 * _noise(size, 22, 22) + 0.07 * _noise(size, 6, 6) + 0.015 * _noise(size, 1.5, 1.5)
    veins = sum(
        strength * np.exp(-np.abs(np.sin(np.pi * (across * x + down * y + bend * drift))) * fine)
        for across, down, bend, fine, strength in ((1, 2, 1, 16, 0.24), (-2, 1, 1.7, 22, 0.12))
    )
    clouds = 0.03 * _noise(size, 12, 7, 0.6) + 0.014 * _noise(size, 2, 2)
    return np.asarray(0.72 + veins * (0.8 + 0.25 * _noise(size, 20, 20)) + clouds)


def canvas() -> Field:
    size = 128, 128
    return 0.93 + 0.026 * (_noise(size, 5, 0.5) + _noise(size, 0.5, 5))


def _hairs(size: tuple[int, int]) -> Field:
    lying = [_noise(size, 2.5, 0.4, slant) for slant in (-0.8, 0, 0.8)]
    return np.asarray(sum(np.clip(field - 1.6, 0, 1) for field in (*lying, lying[1].T)))


def main() -> None:
    for material in (wood, slate, paper, felt, check, marble, canvas):
        levels = (np.clip(material(), 0, 1) * 255).round().astype(np.uint8)
        tile = pygame.image.frombytes(levels.tobytes(), levels.shape[::-1], "P")
        tile.set_palette([(level, level, level) for level in range(256)])
        # A bitmap needs no decoder, which the game would have to load before its first frame.
        pygame.image.save(tile, ASSETS / "grains" / f"{material.__name__}.bmp")


if __name__ == "__main__":
    main()
