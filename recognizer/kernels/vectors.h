/* Arithmetic on the widest vectors of the instruction set that is being compiled for. */
#include <immintrin.h>

#include "kernels.h"

#ifdef __AVX512F__
#define LANES 16
#define SIMD(name) _mm512_##name
#else
#define LANES 8
#define SIMD(name) _mm256_##name
#endif

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("clang loop unroll(full)")
#define LOG2_E 1.44269504f
#define TINY 1e-20f

typedef float Floats __attribute__((vector_size(4 * LANES), aligned(1), may_alias));
typedef int32_t Ints __attribute__((vector_size(4 * LANES), aligned(1), may_alias));
typedef uint16_t Shorts __attribute__((vector_size(2 * LANES), aligned(1), may_alias));
typedef int32_t Quad __attribute__((aligned(1), may_alias)); /* four codes */

#define FLOATS(address) (*(Floats *)(address))
#define INTS(address) (*(Ints *)(address))

INLINE Floats all(float x) { return SIMD(set1_ps)(x); }
INLINE Floats to_floats(Ints x) { return __builtin_convertvector(x, Floats); }
INLINE Ints nearest(Floats x) { return (Ints)SIMD(cvtps_epi32)(x); }
INLINE Floats higher(Floats a, Floats b) { return SIMD(max_ps)(a, b); }
INLINE Floats lower(Floats a, Floats b) { return SIMD(min_ps)(a, b); }
INLINE Floats load_shorts(const Short *at) { return (Floats)(__builtin_convertvector(*(Shorts *)at, Ints) << 16); }
INLINE void store_shorts(Short *at, Floats x) { *(Shorts *)at = __builtin_convertvector(((Ints)x + 0x8000) >> 16, Shorts); }
INLINE Floats magnitude(Floats x) { return (Floats)((Ints)x & INT32_MAX); }

#ifdef __AVX512F__
INLINE float total(Floats x) { return _mm512_reduce_add_ps(x); }
INLINE float highest(Floats x) { return _mm512_reduce_max_ps(x); }
INLINE int any_above(Floats x, float limit) { return _mm512_cmp_ps_mask(x, all(limit), _CMP_GT_OQ); }
INLINE Floats load_halves(const Half *at) { return _mm512_cvtph_ps(_mm256_loadu_si256((const void *)at)); }
INLINE void store_halves(Half *at, Floats x) { _mm256_storeu_si256((void *)at, _mm512_cvtps_ph(x, 0)); }
static const Ints PACKED_ORDER = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};
INLINE Ints in_order(Ints x) { return (Ints)_mm512_permutexvar_epi32(PACKED_ORDER, x); }
#else
#define FOLD(operation, x)                                                       \
    __m128 y = operation(_mm256_castps256_ps128(x), _mm256_extractf128_ps(x, 1)); \
    y = operation(y, _mm_movehl_ps(y, y));                                       \
    return operation(y, _mm_movehdup_ps(y))[0]
INLINE float total(Floats x) { FOLD(_mm_add_ps, x); }
INLINE float highest(Floats x) { FOLD(_mm_max_ps, x); }
INLINE int any_above(Floats x, float limit) { return _mm256_movemask_ps((Floats)(x > limit)); }
INLINE Floats load_halves(const Half *at) { return _mm256_cvtph_ps(_mm_loadu_si128((const void *)at)); }
INLINE void store_halves(Half *at, Floats x) { _mm_storeu_si128((void *)at, _mm256_cvtps_ph(x, 0)); }
static const Ints PACKED_ORDER = {0, 4, 1, 5, 2, 6, 3, 7};
INLINE Ints in_order(Ints x) { return (Ints)_mm256_permutevar8x32_epi32(x, PACKED_ORDER); }
#endif

/* Four vectors to one of uint8, rounded and clipped. */
INLINE Ints to_codes(const Floats x[4]) {
    Ints front = (Ints)SIMD(packs_epi32)(nearest(x[0]), nearest(x[1]));
    Ints back = (Ints)SIMD(packs_epi32)(nearest(x[2]), nearest(x[3]));
    return in_order((Ints)SIMD(packus_epi16)(front, back));
}

/* Four vectors to one of int8, with a lane of each side by side. */
INLINE Ints interleaved(const Floats x[4]) {
    return (nearest(x[0]) & 255) | (nearest(x[1]) & 255) << 8 | (nearest(x[2]) & 255) << 16 | nearest(x[3]) << 24;
}

/* Adds to each lane the four products of its uint8 in `left` and its int8 in `right`. */
INLINE Ints add_products(Ints sums, Ints left, Ints right) {
#if defined(__AVX512VNNI__)
    return (Ints)_mm512_dpbusd_epi32(sums, left, right);
#elif defined(__AVXVNNI__)
    return (Ints)_mm256_dpbusd_avx_epi32(sums, left, right);
#else /* pairs are added in 16 bits, so the right side's codes must be narrow */
    return sums + (Ints)SIMD(madd_epi16)(SIMD(maddubs_epi16)(left, right), SIMD(set1_epi16)(1));
#endif
}

#if !defined(__AVX512VNNI__) && !defined(__AVXVNNI__)
#define WITHOUT_VNNI
/* As two `add_products`, in five instructions for six. Only for a layer with `fours`. */
INLINE Ints add_products_twice(Ints sums, Ints left, Ints right, Ints next_left, Ints next_right) {
    Ints fours = (Ints)SIMD(add_epi16)(SIMD(maddubs_epi16)(left, right), SIMD(maddubs_epi16)(next_left, next_right));
    sums += (Ints)SIMD(madd_epi16)(fours, SIMD(set1_epi16)(1));
    __asm__("" : "+v"(sums)); /* or the compiler puts the additions off, and runs out of registers */
    return sums;
}
#endif

/* 2 to the power x, for x under 120, to one part in 10,000. It stays above 2^-60, as subnormal numbers are slow. */
INLINE Floats power_of_two(Floats x) {
    x = higher(all(-60), x);
#ifdef __AVX512F__
    Floats part = _mm512_reduce_ps(x, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC);
    return _mm512_scalef_ps(((0.07802452f * part + 0.22606716f) * part + 0.69583354f) * part + 0.99992522f, x);
#else
    Floats shifted = x + 0x1.8p23f, part = x - (shifted - 0x1.8p23f); /* its low bits hold the nearest whole number */
    Floats power = ((0.05517167f * part + 0.24261113f) * part + 0.69326099f) * part + 0.99992807f;
    return (Floats)((Ints)power + ((Ints)shifted << 23));
#endif
}

/* Both are x times a logistic function. GELU's polynomial is within 0.0001 of the form with erf. */
INLINE Floats activated(Floats x, Activation activation) {
    if (activation == IDENTITY) return x;
    Floats slope = all(-LOG2_E);
    if (activation == GELU) {
        Floats square = lower(x * x, all(50));
        slope = (0.00070303f * LOG2_E * square - 0.07401129f * LOG2_E) * square - 1.59501577f * LOG2_E;
    }
    return x / (1 + power_of_two(lower(x * slope, all(60))));
}
