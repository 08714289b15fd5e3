"""The kernel's C types as plain Python, so that it runs without Cython. See native.pxi."""

from array import array
from math import exp, sqrt
from typing import TypeAlias, TypeVar

__all__ = ["exp", "sqrt"]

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
Reals6: TypeAlias = list[float]
Reals160: TypeAlias = list[float]

Buffer: TypeAlias = "array[float] | memoryview[float]"
MaskBuffer: TypeAlias = "array[int]"

# Compiled, these are pointers into an array that somebody must keep alive.
RealPointer: TypeAlias = "array[float] | memoryview[float] | list[float]"
MaskPointer: TypeAlias = "array[int]"


def reals_of(buffer: Buffer) -> RealPointer:
    return buffer


def masks_of(buffer: MaskBuffer) -> MaskPointer:
    return buffer


def bit(place: Int) -> Mask:
    return 1 << place


def size(mask: Mask) -> Int:
    return mask.bit_count()


def lowest(mask: Mask) -> Int:
    """The place of the lowest bit of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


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
