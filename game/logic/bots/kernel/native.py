"""The kernel's C types as plain Python, so that it runs without Cython. See native.pxi."""

from array import array
from collections.abc import Iterable
from math import exp, floor, sqrt
from typing import TypeAlias, TypeVar

__all__ = ["exp", "floor", "sqrt"]

T = TypeVar("T")

Int: TypeAlias = int
Flag: TypeAlias = bool
Mask: TypeAlias = int  # 64 bits, unsigned.
Real: TypeAlias = float
Void: TypeAlias = None

# Compiled, these are arrays of a fixed length, which the name gives.
Ints6: TypeAlias = list[int]
Ints40: TypeAlias = list[int]
Ints160: TypeAlias = list[int]
Masks4: TypeAlias = list[int]
Shorts160: TypeAlias = list[int]  # 16 bits each.
Reals6: TypeAlias = list[float]
Reals160: TypeAlias = list[float]
Reals256: TypeAlias = list[float]

Buffer: TypeAlias = "array[float] | memoryview[float]"
MaskBuffer: TypeAlias = "array[int]"
ShortBuffer: TypeAlias = "array[int] | memoryview[int]"

# Compiled, these are pointers into an array that somebody must keep alive.
RealPointer: TypeAlias = "array[float] | memoryview[float] | list[float]"
MaskPointer: TypeAlias = "array[int]"
ShortPointer: TypeAlias = "memoryview[int]"


def reals_of(buffer: Buffer) -> RealPointer:
    return buffer


def shorts_from(buffer: ShortBuffer, first: Int) -> ShortPointer:
    return memoryview(buffer)[first:]


def masks_of(buffer: MaskBuffer) -> MaskPointer:
    return buffer


def bit(place: Int) -> Mask:
    return 1 << place


def size(mask: Mask) -> Int:
    return mask.bit_count()


def lowest(mask: Mask) -> Int:
    """The place of the lowest bit of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def two_layers(
    hidden: Int,
    units: Int,
    sums: Shorts160,
    start: Shorts160,
    lower: ShortPointer,
    upper: ShortPointer,
    inputs: Shorts160,
    values: Shorts160,
    count: Int,
    lost: Int,
) -> Void:
    """Adds the inputs' rows of `lower` to `start`, and sums `upper` by what comes out positive.

    Products are rounded down, which loses a half each. `lost` is what the inputs lose so. A sum's
    1 is 256 and an input's is 2048, so a hidden unit is multiplied by 8, as far as 16 bits allow.
    """
    firsts = _weighed(lower, hidden, zip(inputs[:count], values, strict=False))
    totals = (first + begun + lost for first, begun in zip(firsts, start, strict=False))
    active = [(unit, 8 * min(total, 4095)) for unit, total in enumerate(totals, 1) if total > 0]
    seconds = _weighed(upper, units, [(0, 2048), *active])
    sums[:units] = [second + len(active) // 2 for second in seconds]


def _weighed(weights: ShortPointer, units: Int, active: Iterable[tuple[Int, Int]]) -> Iterable[Int]:
    rows = (
        [value * weight >> 16 for weight in weights[row * units : (row + 1) * units]]
        for row, value in active
    )
    return map(sum, zip(*rows, strict=True))


def rectified_dot(sums: Shorts160, weights: ShortPointer, units: Int) -> Int:
    """A layer of one unit, with whole products. The first weight is the bias."""
    return 256 * weights[0] + sum(max(0, sums[unit]) * weights[unit + 1] for unit in range(units))


class _NoGil:
    """Marks a function or a block that runs without the GIL."""

    def __call__(self, function: T) -> T:
        return function

    def __enter__(self) -> None:
        return None

    def __exit__(self, *_: object) -> None:
        return None


def _unchanged(definition: T) -> T:
    return definition


class _Cython:
    """The few of Cython's directives that the kernel uses. Uncompiled, they do nothing."""

    cclass = final = cfunc = ccall = inline = staticmethod(_unchanged)
    nogil = _NoGil()
    compiled = False

    @staticmethod
    def declare(kind: object, value: T) -> T:
        return value


cython = _Cython()
