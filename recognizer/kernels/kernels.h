/* What operators.c asks of kernels.c, which is compiled once for each instruction set.
 *
 * A product's left side is uint8, with a scale for each row. Its right side is int8, in panels of 64 columns. A panel is
 * four strips of 16 columns, and a strip is (depth / 4, 16, 4): the order in which VNNI and AMX both read.
 * Sums are exact integers and no row touches another, so a result depends on neither its batch nor the threads.
 */
#include <stddef.h>
#include <stdint.h>

typedef ptrdiff_t Size;
typedef uint16_t Half;
typedef uint16_t Short; /* bfloat16, for numbers that are about to be quantised: it cannot overflow */

enum { PANEL = 64, STRIP = 16, HEAD = 64, LINE = 64 };
enum { BLOCK = 32 }; /* rows that are multiplied at once; buffers of codes have room for whole blocks */
typedef enum { IDENTITY, GELU, SILU } Activation;

static inline Size rounded_up(Size number, Size step) { return (number + step - 1) / step * step; }
static inline Size least(Size a, Size b) { return a < b ? a : b; }

/* A linear layer, as runtime/fused_graph.py packs it: each panel's codes, and then its Columns. */
typedef struct { float scales[PANEL], sums[PANEL], biases[PANEL]; } Columns;
typedef struct {
    const int8_t *data;
    Size panels, depth;
    int fours; /* its codes are so small that 16 bits hold the sum of four products, and not just of two */
} Layer;
static inline Size panel_bytes(Size depth) { return PANEL * depth + sizeof(Columns); }

/* Quantised rows: a number is its code times the row's scale, plus the row's low. */
typedef struct { float scale, low; } Range;
typedef struct { uint8_t *codes; Range *ranges; Size stride; } Codes;

typedef struct {
    const float *floats; /* or else shorts */
    const Short *shorts;
    Size stride;
    const float *norm; /* a layer norm's weights and then its biases, or null */
    Activation activation;
} Source;

typedef struct {
    float *floats; /* or else shorts */
    Short *shorts;
    Size stride;
    Activation activation;
    const float *residual; /* with the same stride, or null */
} Target;

/* Each position from `dense` on, which is a whole number of panels, stands for 2^doublings that are alike. */
typedef struct { int32_t dense, doublings; } Thinning;

/* One head's keys and values in 8 bits, with a scale for each channel. Positions are padded to whole panels. After it
 * come an int32 for each position, which takes off the queries' zero point; the keys, a panel for each 64 positions;
 * and the values, one panel whose depth is the positions. */
typedef struct {
    float key_scales[HEAD], value_scales[HEAD], value_means[HEAD];
    _Alignas(LINE) Thinning thinning;
} Head;
static inline Size head_bytes(Size positions) { return sizeof(Head) + rounded_up(positions, PANEL) * (4 + 2 * HEAD); }
static inline Size attend_bytes(Size positions) { return BLOCK * (rounded_up(positions, PANEL) + LINE) * 5; }

/* One token of one beam, as families/whisper/fused.py lays it out. Each token has an entry: every layer's key and
 * value, and then the attention of the heads that time words, all in half precision. */
typedef struct {
    const uint8_t *sound; /* the window's Heads, layer by layer */
    Size positions;
    Half *entries;
    Size entry_size;
    const int32_t *path; /* the entries of the beam's tokens, this one last */
    Size length;
} Row;
static inline Half *entry(const Row *row, Size token) { return row->entries + row->path[token] * row->entry_size; }

typedef struct {
    void (*begin)(void); /* on each thread, before any product */
    /* `line` has room for one row. */
    void (*quantise)(Source source, Size rows, Size depth, Codes codes, float *line);
    /* The target's first column is the first panel's. */
    void (*project)(Codes codes, Size rows, Layer layer, Size first_panel, Size panels, Target target);
    /* From (positions, HEAD) each, to codes within `most` of zero. */
    void (*pack_head)(const float *keys, const float *values, Size positions, int most, Head *head);
    /* At most BLOCK rows. `watched`, if any, says where each row's attention is kept. */
    void (*attend)(const Head *head, Size positions, const float *queries, Size query_stride, Size rows, float *out,
                   Size out_stride, Half *const *watched, void *scratch);
    void (*remember)(const float *numbers, Size count, Half *halves);
    /* `scores` has room for the row's length, rounded up to a panel, for each head. */
    void (*attend_to_path)(const Row *row, Size offset, const float *query, Size width, float *out, float *scores);
    /* `logits` is padded to whole panels, and `suppress` is not. */
    void (*best)(const float *logits, const float *suppress, Size vocabulary, Size count, int32_t *ids, float *logprobs);
} Kernels;
