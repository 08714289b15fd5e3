"""The learned weights as bytes: a signature, then the top 14 bits of each number, deflated.

All the first bytes come before all the second bytes, which deflates far better.
"""

import struct
import sys
import zlib
from array import array
from collections.abc import Sequence

_SIGNATURE = b"tapete weights 1\n"
_DROPPED_BITS = 18


def pack_weights(weights: Sequence[float]) -> bytes:
    words = struct.unpack(f"{len(weights)}I", array("f", weights).tobytes())
    kept = [(word + (1 << _DROPPED_BITS - 1)) >> _DROPPED_BITS << _DROPPED_BITS for word in words]
    planes = bytes(word >> shift & 0xFF for shift in (24, 16) for word in kept)
    return _SIGNATURE + zlib.compress(planes, 9)


def unpack_weights(data: bytes) -> "array[float]":
    """Raises ValueError if the data is damaged, which zlib's checksum reveals."""
    if not data.startswith(_SIGNATURE):
        raise ValueError("these are not Tapete's weights")
    try:
        planes = zlib.decompress(data[len(_SIGNATURE) :])
    except zlib.error as error:
        raise ValueError(f"the weights are damaged: {error}") from error
    count = len(planes) // 2
    first, second = planes[:count], planes[count:]
    # A first byte is the sign and most of the exponent.
    if not count or 0x7F in first or 0xFF in first:
        raise ValueError("the weights are not finite numbers")
    words = bytearray(4 * count)
    words[3::4], words[2::4] = first, second
    weights = array("f", words)
    if sys.byteorder == "big":
        weights.byteswap()
    return weights
