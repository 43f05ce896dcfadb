/* The integer product of at most BLOCK rows with one panel. */
#include "vectors.h"

/* As many sums as the registers hold. */
#if LANES == 16 && defined(WITHOUT_VNNI)
enum { TILE_ROWS = 4, TILE_VECTORS = 4 };
#elif LANES == 16
enum { TILE_ROWS = 6, TILE_VECTORS = 4 };
#elif defined(__AVXVNNI__)
enum { TILE_ROWS = 6, TILE_VECTORS = 2 };
#else
enum { TILE_ROWS = 4, TILE_VECTORS = 2 };
#endif

typedef struct {
    const uint8_t *left;
    Size left_stride, depth;
    const int8_t *panel;
    const int32_t *start; /* of each column's sum, or null */
    int32_t *sums;
    Size sums_stride;
    Size ahead; /* if not 0, the bytes this far beyond those being read are fetched from memory meanwhile */
    int fours;  /* as the layer has it */
} Product;

INLINE void fetch(const void *address) { _mm_prefetch(address, _MM_HINT_T1); }

INLINE const int8_t *panel_at(const int8_t *panel, Size depth, Size k, Size column) {
    return panel + column / STRIP * STRIP * depth + k * STRIP + column % STRIP * 4;
}

INLINE void multiply_tile(const Product *p, Size row, const int rows, Size column, const int vectors, const int fetches) {
    Ints sums[TILE_ROWS][PANEL / LANES];
    const uint8_t *left = p->left + row * p->left_stride;
    const int8_t *strips = panel_at(p->panel, p->depth, 0, column);
    UNROLLED for (int r = 0; r < rows; r++)
        UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] = p->start ? INTS(p->start + column + v * LANES) : (Ints){};
    Size k = 0;
#ifdef WITHOUT_VNNI
    for (const Size depth = p->fours ? p->depth : 0; k < depth; k += 8)
        UNROLLED for (int r = 0; r < rows; r++) {
            const Quad *codes = (const Quad *)(left + r * p->left_stride + k);
            Ints first = (Ints)SIMD(set1_epi32)(codes[0]), second = (Ints)SIMD(set1_epi32)(codes[1]);
            UNROLLED for (int v = 0; v < vectors; v++) {
                const int8_t *at = panel_at(strips, p->depth, k, v * LANES);
                sums[r][v] = add_products_twice(sums[r][v], first, INTS(at), second, INTS(at + LINE));
                if (fetches && r == 0 && v * LANES % STRIP == 0) fetch(at + p->ahead), fetch(at + LINE + p->ahead);
            }
        }
#endif
#pragma clang loop unroll_count(2)
    for (; k < p->depth; k += 4) {
        Ints right[PANEL / LANES];
        UNROLLED for (int v = 0; v < vectors; v++) {
            const int8_t *at = panel_at(strips, p->depth, k, v * LANES);
            right[v] = INTS(at);
            if (fetches && v * LANES % STRIP == 0) fetch(at + p->ahead);
        }
        UNROLLED for (int r = 0; r < rows; r++) {
            Ints codes = (Ints)SIMD(set1_epi32)(*(const Quad *)(left + r * p->left_stride + k));
            UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] = add_products(sums[r][v], codes, right[v]);
        }
    }
    UNROLLED for (int r = 0; r < rows; r++)
        UNROLLED for (int v = 0; v < vectors; v++) INTS(p->sums + (row + r) * p->sums_stride + column + v * LANES) = sums[r][v];
}

INLINE void multiply_rows(const Product *p, Size row, const int rows, Size column, const int vectors) {
    if (p->ahead && row == 0) multiply_tile(p, row, rows, column, vectors, 1);
    else multiply_tile(p, row, rows, column, vectors, 0);
}

#ifdef __AMX_INT8__
static void begin(void) {
    /* Eight tiles of 16 rows by 64 bytes. They are never released, as the runtime's own products use the same. */
    static const struct { uint8_t palette, reserved[15]; uint16_t bytes[16]; uint8_t rows[16]; } tiles = {
        1, {0}, {64, 64, 64, 64, 64, 64, 64, 64}, {16, 16, 16, 16, 16, 16, 16, 16}};
    _tile_loadconfig(&tiles);
}

/* 16 rows, or 32 if `tall`, by two strips. Rows beyond the last hold anything, and their sums are not read. */
INLINE void multiply_amx(const Product *p, Size column, const int tall) {
    const Size stride = p->left_stride, out = p->sums_stride, depth = p->depth, ahead = p->ahead;
    const uint8_t *left = p->left;
    const int8_t *first = p->panel + column * depth, *second = first + STRIP * depth;
    int32_t *sums = p->sums + column;
    __asm__ volatile("" ::: "memory"); /* the compiler does not know what tiles read and write */
    if (p->start) {
        _tile_loadd(0, p->start + column, 0), _tile_loadd(1, p->start + column + STRIP, 0);
        if (tall) _tile_loadd(2, p->start + column, 0), _tile_loadd(3, p->start + column + STRIP, 0);
    } else {
        _tile_zero(0), _tile_zero(1), _tile_zero(2), _tile_zero(3);
    }
    for (Size k = 0; k < depth; k += 64) {
        _tile_loadd(6, first + k * STRIP, 64);
        _tile_stream_loadd(4, left + k, stride);
        _tile_dpbusd(0, 4, 6);
        _tile_loadd(7, second + k * STRIP, 64);
        _tile_dpbusd(1, 4, 7);
        if (tall) {
            _tile_stream_loadd(5, left + 16 * stride + k, stride);
            _tile_dpbusd(2, 5, 6);
            _tile_dpbusd(3, 5, 7);
        }
        if (ahead)
            for (Size at = k * STRIP + ahead; at < (k + 64) * STRIP + ahead; at += LINE) fetch(first + at), fetch(second + at);
    }
    _tile_stored(0, sums, 4 * out), _tile_stored(1, sums + STRIP, 4 * out);
    if (tall) _tile_stored(2, sums + 16 * out, 4 * out), _tile_stored(3, sums + 16 * out + STRIP, 4 * out);
    __asm__ volatile("" ::: "memory");
}
#else
static void begin(void) {}
#endif

static __attribute__((noinline)) void multiply(const Product *p, Size rows) {
#ifdef __AMX_INT8__
    if (rows > 3) {
        for (Size column = 0; column < PANEL; column += 2 * STRIP)
            rows > 16 ? multiply_amx(p, column, 1) : multiply_amx(p, column, 0);
        return;
    }
#endif
    if (rows == 1) return multiply_rows(p, 0, 1, 0, PANEL / LANES);
    for (Size column = 0; column < PANEL; column += TILE_VECTORS * LANES)
        for (Size row = 0, count; row < rows; row += count) {
            /* A tile of one or two rows would wait for its own sums, so the last two tiles share what is left. */
            Size left = rows - row;
            count = left <= TILE_ROWS ? left : left <= TILE_ROWS + 2 ? (left + 1) / 2 : TILE_ROWS;
            UNROLLED for (int size = 2; size <= TILE_ROWS; size++)
                if (count == size) multiply_rows(p, row, size, column, TILE_VECTORS);
        }
}
