# What native.py stands in for. Nothing here needs a particular compiler or processor.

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
ctypedef Real[6] Reals6
ctypedef Real[160] Reals160

ctypedef object Buffer
ctypedef object MaskBuffer
ctypedef Real* RealPointer
ctypedef Mask* MaskPointer

cdef extern from *:
    """
    static CYTHON_INLINE Py_ssize_t tapete_size(unsigned long long m) {
        m -= (m >> 1) & 0x5555555555555555ULL;
        m = (m & 0x3333333333333333ULL) + ((m >> 2) & 0x3333333333333333ULL);
        m = (m + (m >> 4)) & 0x0F0F0F0F0F0F0F0FULL;
        return (Py_ssize_t)((m * 0x0101010101010101ULL) >> 56);
    }
    #if defined(__GNUC__) || defined(__clang__)
    #define tapete_lowest(m) ((Py_ssize_t)__builtin_ctzll(m))
    #else
    #define tapete_lowest(m) tapete_size(~(m) & ((m) - 1))
    #endif
    """
    Int size "tapete_size"(Mask mask) noexcept nogil
    Int lowest "tapete_lowest"(Mask mask) noexcept nogil


cdef inline Mask bit(Int place) noexcept nogil:
    return (<Mask>1) << place


cdef inline RealPointer reals_of(Real[::1] buffer) except NULL:
    return &buffer[0]


cdef inline MaskPointer masks_of(Mask[::1] buffer) except NULL:
    return &buffer[0]
