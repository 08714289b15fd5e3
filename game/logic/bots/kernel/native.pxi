# What native.py stands in for. The build puts native.h in the place of its name.

import cython
from libc.math cimport exp, sqrt

ctypedef Py_ssize_t Int
ctypedef bint Flag
ctypedef unsigned long long Mask
ctypedef float Real
ctypedef void Void

ctypedef Int[6] Ints6
ctypedef Int[40] Ints40
ctypedef Int[160] Ints160
ctypedef Mask[4] Masks4
ctypedef short[160] Shorts160
ctypedef Real[6] Reals6
ctypedef Real[160] Reals160
ctypedef Real[256] Reals256

ctypedef object Buffer
ctypedef object MaskBuffer
ctypedef object ShortBuffer
ctypedef Real* RealPointer
ctypedef Mask* MaskPointer
ctypedef short* ShortPointer

cdef extern from *:
    """NATIVE_H"""
    Int size "tapete_size"(Mask mask) noexcept nogil
    Int lowest "tapete_lowest"(Mask mask) noexcept nogil
    Int rectified_dot "tapete_rectified_dot"(short*, short*, int) noexcept nogil
    void two_layers "tapete_two_layers"(
        int, int, short*, short*, short*, short*, short*, short*, Int, Int
    ) noexcept nogil


cdef inline Int floor(double positive) noexcept nogil:
    return <Int>positive


cdef inline Mask bit(Int place) noexcept nogil:
    return (<Mask>1) << place


cdef inline RealPointer reals_of(Real[::1] buffer) except NULL:
    return &buffer[0]


cdef inline ShortPointer shorts_from(short[::1] buffer, Int first) except NULL:
    return &buffer[first]


cdef inline MaskPointer masks_of(Mask[::1] buffer) except NULL:
    return &buffer[0]
