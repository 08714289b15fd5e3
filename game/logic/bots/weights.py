"""The learned weights as bytes: a signature, then each network's 16-bit numbers, deflated.

All of a network's high bytes come before all its low bytes, which deflates far better.
"""

import sys
import zlib
from array import array
from collections.abc import Iterable

from game.logic.bots.kernel.network import WEIGHT_ONE

_SIGNATURE = b"tapete weights 2\n"
_STEP = 32  # The network would round finer weights away.
_LARGEST = 2**15 - _STEP


def pack_weights(networks: Iterable[Iterable[float]]) -> bytes:
    return _SIGNATURE + b"".join(map(_packed, networks))


def _packed(learned: Iterable[float]) -> bytes:
    steps = (_STEP * round(weight * WEIGHT_ONE / _STEP) for weight in learned)
    weights = [max(-_LARGEST, min(_LARGEST, weight)) for weight in steps]
    return zlib.compress(bytes(weight >> shift & 0xFF for shift in (8, 0) for weight in weights), 9)


def unpack_weights(data: bytes) -> "list[array[int]]":
    """Raises ValueError if the data is damaged, which zlib's checksum reveals."""
    if not data.startswith(_SIGNATURE):
        raise ValueError("these are not Tapete's weights")
    networks, rest = [], data[len(_SIGNATURE) :]
    while rest:
        stream = zlib.decompressobj()
        try:
            planes = stream.decompress(rest)
        except zlib.error as error:
            raise ValueError(f"the weights are damaged: {error}") from error
        if not stream.eof:
            raise ValueError("the weights are cut short")
        networks.append(_numbers(planes))
        rest = stream.unused_data
    return networks


def _numbers(planes: bytes) -> "array[int]":
    count = len(planes) // 2
    words = bytearray(2 * count)
    words[1::2], words[::2] = planes[:count], planes[count:]
    weights = array("h", words)
    if sys.byteorder == "big":
        weights.byteswap()
    return weights
