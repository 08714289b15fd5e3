"""The application's icon in each system's format, drawn from its SVG at every size."""

import io
import struct
from pathlib import Path

import pygame

from packager.project import ROOT

SVG = ROOT / "assets/icons/app.svg"
_ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
_ICNS_KINDS = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    data = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SVG, (size, size)), data, "icon.png")
    return data.getvalue()


def write_ico(path: Path) -> None:
    pictures = [png(size) for size in _ICO_SIZES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    entry = struct.Struct("<4B2H2I")
    offset = len(directory) + entry.size * len(pictures)
    for size, picture in zip(_ICO_SIZES, pictures, strict=True):
        side = size % 256  # One byte, in which 0 stands for 256.
        directory += entry.pack(side, side, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    path.write_bytes(directory + b"".join(pictures))


def write_icns(path: Path) -> None:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(body)) + body

    pictures = b"".join(chunk(kind, png(size)) for kind, size in _ICNS_KINDS.items())
    path.write_bytes(chunk(b"icns", pictures))


def write_installer_picture(path: Path) -> None:
    """The panel beside the installer's text, at twice NSIS's size for dense screens."""
    panel = pygame.Surface((328, 628), depth=24)
    panel.fill("#0C3520")
    icon = pygame.image.load_sized_svg(SVG, (256, 256))
    panel.blit(icon, icon.get_rect(center=(164, 220)))
    pygame.image.save(panel, path)
