"""Contact sheets, rendered by the same SVG loader as the game.

Example: `python -m tools.cards.sheet assets/cards/spanish sheet.png --height 90 --match '1??'`
"""

import argparse
import math
import re
import time
from collections.abc import Sequence
from pathlib import Path

import pygame

CLOTH = (24, 84, 56)


def find(folder: Path, patterns: Sequence[str]) -> list[Path]:
    """The SVG files whose names match, pattern by pattern, each in suit and rank order."""

    def order(file: Path) -> tuple[str, int, str]:
        card = re.fullmatch(r"(\d+)(\D+)", file.stem)
        return (card[2], int(card[1]), "") if card else ("~", 0, file.stem)

    return [
        file for pattern in patterns for file in sorted(folder.glob(f"{pattern}.svg"), key=order)
    ]


def contact_sheet(files: Sequence[Path], height: int, columns: int) -> tuple[pygame.Surface, float]:
    """The files in rows on green cloth, and the seconds that the slowest took to render."""
    images, slowest = [], 0.0
    for file in files:
        start = time.process_time()
        images.append(pygame.image.load_sized_svg(file, (height * 4, height)))
        slowest = max(slowest, time.process_time() - start)
    gap = max(4, height // 40)
    across, down = max(image.get_width() for image in images) + gap, height + gap
    columns = min(columns, len(images))
    sheet = pygame.Surface((columns * across + gap, math.ceil(len(images) / columns) * down + gap))
    sheet.fill(CLOTH)
    for i, image in enumerate(images):
        sheet.blit(image, (gap + i % columns * across, gap + i // columns * down))
    return sheet, slowest


def main() -> None:
    """Write the sheet that the command line asks for."""
    parser = argparse.ArgumentParser(description="Render a folder of SVG cards on one sheet.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("output", type=Path, help="the PNG file to write")
    parser.add_argument("--height", type=int, default=300, help="of one card, in pixels")
    parser.add_argument("--columns", type=int, default=10)
    parser.add_argument("--match", nargs="+", default=["*"], help="name patterns, without .svg")
    args = parser.parse_args()
    if args.height < 1 or args.columns < 1:
        parser.error("--height and --columns must be at least 1")
    files = find(args.folder, args.match)
    if not files:
        parser.error(f"no SVG file in {args.folder} matches")
    sheet, slowest = contact_sheet(files, args.height, args.columns)
    pygame.image.save(sheet, args.output)
    largest = max(file.stat().st_size for file in files)
    print(f"{len(files)} files; slowest {slowest * 1000:.1f} ms; largest {largest / 1000:.1f} KB")


if __name__ == "__main__":
    main()
