"""The learned weights as bytes: a signature, then half-precision numbers, deflated."""

import struct
import zlib
from array import array
from collections.abc import Sequence
from math import isfinite

_SIGNATURE = b"tapete policy 1\n"


def pack_weights(weights: Sequence[float]) -> bytes:
    return _SIGNATURE + zlib.compress(struct.pack(f"<{len(weights)}e", *weights), 9)


def unpack_weights(data: bytes) -> "array[float]":
    """Raises ValueError if the data is damaged, which zlib's checksum reveals."""
    if not data.startswith(_SIGNATURE):
        raise ValueError("these are not Tapete's weights")
    try:
        halves = zlib.decompress(data[len(_SIGNATURE) :])
        weights = array("f", struct.unpack(f"<{len(halves) // 2}e", halves))
    except (zlib.error, struct.error) as error:
        raise ValueError(f"the weights are damaged: {error}") from error
    if not weights or not isfinite(sum(weights)):
        raise ValueError("the weights are not numbers")
    return weights
