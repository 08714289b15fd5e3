/* The few steps of the kernel that are written in C. native.py says what each one does. */

#include <stdint.h>

#if defined(__GNUC__)
#define TAPETE_INLINE static inline __attribute__((always_inline))
#else
#define TAPETE_INLINE static __forceinline
#endif

TAPETE_INLINE Py_ssize_t tapete_size(uint64_t m) {
    m -= (m >> 1) & 0x5555555555555555ULL;
    m = (m & 0x3333333333333333ULL) + ((m >> 2) & 0x3333333333333333ULL);
    m = (m + (m >> 4)) & 0x0F0F0F0F0F0F0F0FULL;
    return (Py_ssize_t)((m * 0x0101010101010101ULL) >> 56);
}

#if defined(__GNUC__)
#define tapete_lowest(m) ((Py_ssize_t)__builtin_ctzll(m))
#else
#define tapete_lowest(m) tapete_size(~(m) & ((m) - 1))
#endif

TAPETE_INLINE Py_ssize_t tapete_rectified_dot(const short *sums, const short *weights, int units) {
    int32_t total = 256 * weights[0];
    for (int unit = 0; unit < units; unit++) {
        const short sum = sums[unit] > 0 ? sums[unit] : 0;
        total += sum * weights[unit + 1];
    }
    return total;
}

#define TAPETE_LAYERS                                                                             \
    short *sums, const short *start, const short *lower, const short *upper,                      \
    const short *inputs, const short *values, Py_ssize_t count, Py_ssize_t lost
#define TAPETE_PASSED sums, start, lower, upper, inputs, values, count, lost

/* Written once for any `Vector` of 16-bit numbers, so that all the sums stay in registers.
   `hidden` and `units` are multiples of 16, up to 128. */
#define TAPETE_TWO_LAYERS(Vector, lanes, V, load, store)                                          \
    Vector held[128 / lanes];                                                                     \
    short active[128];                                                                            \
    uint64_t positives[2] = {0, 0};                                                               \
    for (int at = 0; at < hidden / lanes; at++)                                                   \
        held[at] = V(add)(load((const Vector *)start + at), V(set1)((short)lost));                \
    for (Py_ssize_t place = 0; place < count; place++) {                                          \
        const Vector value = V(set1)(values[place]);                                              \
        const Vector *row = (const Vector *)(lower + inputs[place] * hidden);                     \
        for (int at = 0; at < hidden / lanes; at++)                                               \
            held[at] = V(add)(held[at], V(mulhi)(value, load(row + at)));                         \
    }                                                                                             \
    for (int at = 0; at < hidden / lanes; at++) {                                                 \
        const Vector sum = V(max)(V(min)(held[at], V(set1)(4095)), V(set1)(0));                   \
        store((Vector *)active + at, V(slli)(sum, 3));                                            \
    }                                                                                             \
    for (int at = 0; at < hidden; at += 16)                                                       \
        positives[at / 64] |= tapete_positives(active + at) << at % 64;                           \
    lost = (tapete_size(positives[0]) + tapete_size(positives[1])) >> 1;                          \
    for (int at = 0; at < units / lanes; at++)                                                    \
        held[at] = V(add)(V(srai)(load((const Vector *)upper + at), 5), V(set1)((short)lost));    \
    for (int half = 0; half < 2; half++)                                                          \
        for (uint64_t left = positives[half]; left; left &= left - 1) {                           \
            const Py_ssize_t unit = 64 * half + tapete_lowest(left);                              \
            const Vector value = V(set1)(active[unit]);                                           \
            const Vector *row = (const Vector *)(upper + (unit + 1) * units);                     \
            for (int at = 0; at < units / lanes; at++)                                            \
                held[at] = V(add)(held[at], V(mulhi)(value, load(row + at)));                     \
        }                                                                                         \
    for (int at = 0; at < units / lanes; at++) store((Vector *)sums + at, held[at]);

#if defined(__x86_64__) || defined(_M_X64)
#include <immintrin.h>

/* Which of 16 numbers are positive. */
TAPETE_INLINE uint64_t tapete_positives(const short *numbers) {
    const __m128i *halves = (const __m128i *)numbers;
    __m128i bytes = _mm_packs_epi16(_mm_loadu_si128(halves), _mm_loadu_si128(halves + 1));
    return (unsigned)_mm_movemask_epi8(_mm_cmpgt_epi8(bytes, _mm_setzero_si128()));
}

#define TAPETE_SSE2(step) _mm_##step##_epi16
TAPETE_INLINE void tapete_layers(int hidden, int units, TAPETE_LAYERS) {
    TAPETE_TWO_LAYERS(__m128i, 8, TAPETE_SSE2, _mm_loadu_si128, _mm_storeu_si128)
}
#else
/* Elsewhere a vector is one number, and it is for the compiler to gather them. */
TAPETE_INLINE uint64_t tapete_positives(const short *numbers) {
    uint64_t positives = 0;
    for (int at = 0; at < 16; at++) positives |= (uint64_t)(numbers[at] > 0) << at;
    return positives;
}

#define TAPETE_PLAIN(step) tapete_##step
#define tapete_set1(a) (a)
#define tapete_add(a, b) (short)((a) + (b))
#define tapete_mulhi(a, b) (short)((a) * (b) >> 16)
#define tapete_min(a, b) ((a) < (b) ? (a) : (b))
#define tapete_max(a, b) ((a) > (b) ? (a) : (b))
#define tapete_slli(a, bits) (short)((a) << (bits))
#define tapete_srai(a, bits) ((a) >> (bits))
#define tapete_store(place, a) *(place) = (a)
TAPETE_INLINE void tapete_layers(int hidden, int units, TAPETE_LAYERS) {
    TAPETE_TWO_LAYERS(short, 1, TAPETE_PLAIN, *, tapete_store)
}
#endif

/* For the processors that take 16 numbers at once. The sums come out the same. On Windows GCC does
   not align the stack for them, so its assembler must be told to do without. */
#if defined(__GNUC__) && defined(__x86_64__) && (!defined(_WIN32) || defined(TAPETE_UNALIGNED))
#define TAPETE_WIDE __attribute__((target("avx2,bmi,popcnt")))
#define TAPETE_AVX2(step) _mm256_##step##_epi16
TAPETE_WIDE TAPETE_INLINE void tapete_avx2_layers(int hidden, int units, TAPETE_LAYERS) {
    TAPETE_TWO_LAYERS(__m256i, 16, TAPETE_AVX2, _mm256_loadu_si256, _mm256_storeu_si256)
}

/* It cannot be inlined into code for any processor, so the network's two shapes are named here. */
TAPETE_WIDE static void tapete_wide_layers(int hidden, int units, TAPETE_LAYERS) {
    if (hidden == 128 && units == 96) tapete_avx2_layers(128, 96, TAPETE_PASSED);
    else if (hidden == 96 && units == 32) tapete_avx2_layers(96, 32, TAPETE_PASSED);
    else tapete_avx2_layers(hidden, units, TAPETE_PASSED);
}
#define tapete_is_wide() (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
#else
#define tapete_wide_layers tapete_layers
#define tapete_is_wide() 0
#endif

TAPETE_INLINE void tapete_two_layers(int hidden, int units, TAPETE_LAYERS) {
    if (tapete_is_wide()) tapete_wide_layers(hidden, units, TAPETE_PASSED);
    else tapete_layers(hidden, units, TAPETE_PASSED);
}
