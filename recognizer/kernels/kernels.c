/* The arithmetic of the fused operators. KERNELS is the name of this instruction set's table. */
#include "products.h"

enum { VECTORS = PANEL / LANES };
#define EACH_VECTOR UNROLLED for (int v = 0; v < VECTORS; v++)
#define SCORE_SCALE (0.125f * LOG2_E) /* one over the root of HEAD, for powers of two */

/* Linear layers */

static void normalise(const float *x, Size depth, const float *norm, float *out) {
    Floats sums[4] = {}, squares[4] = {};
    for (Size k = 0; k < depth; k += 4 * LANES)
        UNROLLED for (int v = 0; v < 4; v++) sums[v] += FLOATS(x + k + v * LANES);
    float mean = total(sums[0] + sums[1] + sums[2] + sums[3]) / depth;
    for (Size k = 0; k < depth; k += 4 * LANES)
        UNROLLED for (int v = 0; v < 4; v++) {
            Floats centred = FLOATS(x + k + v * LANES) - mean;
            squares[v] += centred * centred;
        }
    float scale = 1 / __builtin_sqrtf(total(squares[0] + squares[1] + squares[2] + squares[3]) / depth + 1e-5f);
    for (Size k = 0; k < depth; k += LANES)
        FLOATS(out + k) = (FLOATS(x + k) - mean) * scale * FLOATS(norm + k) + FLOATS(norm + depth + k);
}

/* Zero has a code of its own: after GELU most numbers are near it, and would all err the same way. */
static Range quantise_row(const float *x, Size depth, uint8_t *codes) {
    Floats lows[2] = {}, highs[2] = {}, poison[4] = {}; /* the last keeps a NaN or an infinity from being lost */
    for (Size k = 0; k < depth; k += 4 * LANES)
        UNROLLED for (int v = 0; v < 4; v++) {
            Floats numbers = FLOATS(x + k + v * LANES);
            lows[v % 2] = lower(lows[v % 2], numbers), highs[v % 2] = higher(highs[v % 2], numbers);
            poison[v] += numbers * 0;
        }
    float below = highest(-lower(lows[0], lows[1])), above = highest(higher(highs[0], highs[1]));
    float scale = (below + above) / 255 + TINY + total(poison[0] + poison[1] + poison[2] + poison[3]);
    float inverse = 1 / scale, zero = __builtin_rintf(below * inverse);
    for (Size k = 0; k < depth; k += 4 * LANES) {
        Floats scaled[4];
        UNROLLED for (int v = 0; v < 4; v++) scaled[v] = FLOATS(x + k + v * LANES) * inverse + zero;
        INTS(codes + k) = to_codes(scaled);
    }
    return (Range){scale, -zero * scale};
}

static void quantise(Source source, Size rows, Size depth, Codes codes, float *line) {
    for (Size row = 0; row < rows; row++) {
        const float *x = source.floats ? source.floats + row * source.stride : line;
        if (!source.floats)
            for (Size k = 0; k < depth; k += LANES) FLOATS(line + k) = load_shorts(source.shorts + row * source.stride + k);
        if (source.norm) normalise(x, depth, source.norm, line), x = line;
        if (source.activation) {
            for (Size k = 0; k < depth; k += LANES) FLOATS(line + k) = activated(FLOATS(x + k), source.activation);
            x = line;
        }
        codes.ranges[row] = quantise_row(x, depth, codes.codes + row * codes.stride);
    }
}

INLINE void finish_row(const int32_t *sums, Range range, const Columns *columns, Target target, Size at, Activation activation) {
    EACH_VECTOR {
        Size c = v * LANES;
        Floats x = to_floats(INTS(sums + c)) * range.scale + FLOATS(columns->sums + c) * range.low;
        x = activated(x * FLOATS(columns->scales + c) + FLOATS(columns->biases + c), activation);
        if (target.residual) x += FLOATS(target.residual + at + c);
        if (target.floats) FLOATS(target.floats + at + c) = x;
        else store_shorts(target.shorts + at + c, x);
    }
}

static void project(Codes codes, Size rows, Layer layer, Size first_panel, Size panels, Target target) {
    _Alignas(LINE) int32_t sums[BLOCK * PANEL];
    const Size bytes = panel_bytes(layer.depth);
    /* A few rows wait for the weights, so the next panel is fetched during the product. Many fetch a part each. */
    const Size part = rows > BLOCK ? rounded_up(bytes / rows + 1, LINE) : 0;
    for (Size panel = 0; panel < panels; panel++) {
        const int8_t *weights = layer.data + (first_panel + panel) * bytes, *next = weights + bytes;
        const Columns *columns = (const Columns *)(weights + PANEL * layer.depth);
        for (Size at = 0; at < (Size)sizeof(Columns); at += LINE) fetch((const char *)columns + at);
        for (Size first = 0; first < rows; first += BLOCK) {
            const uint8_t *left = codes.codes + first * codes.stride;
            Size count = least(BLOCK, rows - first);
            Product product = {left, codes.stride, layer.depth, weights, NULL, sums, PANEL, part ? 0 : bytes, layer.fours};
            multiply(&product, count);
            for (Size row = first; row < first + count; row++) {
                Size at = row * target.stride + panel * PANEL;
                for (const int8_t *end = next + part; next < end; next += LINE) fetch(next);
                if (part && target.floats)
                    UNROLLED for (Size c = PANEL; c < 2 * PANEL; c += LINE / 4) {
                        fetch(target.floats + at + c);
                        if (target.residual) fetch(target.residual + at + c);
                    }
                UNROLLED for (Activation each = IDENTITY; each <= SILU; each++)
                    if (target.activation == each)
                        finish_row(sums + (row - first) * PANEL, codes.ranges[row], columns, target, at, each);
            }
        }
    }
}

/* Attention to sound */

INLINE int32_t *offsets_of(const Head *head) { return (int32_t *)(head + 1); }
INLINE int8_t *keys_of(const Head *head, Size padded) { return (int8_t *)(offsets_of(head) + padded); }
INLINE int8_t *values_of(const Head *head, Size padded) { return keys_of(head, padded) + padded * HEAD; }

/* Each channel's mean, and the step that brings it within `most` codes of that. */
static void measure(const float *x, Size positions, int most, Floats *means, Floats *steps) {
    EACH_VECTOR {
        Floats sum = {}, low = FLOATS(x + v * LANES), high = low;
        for (Size at = 0; at < positions; at++) {
            Floats numbers = FLOATS(x + at * HEAD + v * LANES);
            sum += numbers, low = lower(low, numbers), high = higher(high, numbers);
        }
        means[v] = sum / (float)positions;
        steps[v] = higher(high - means[v], means[v] - low) / (float)most + TINY;
    }
}

/* Softmax ignores the keys' mean. The values' is added back, and stands in for attention too faint to have a code. */
static void pack_head(const float *keys, const float *values, Size positions, int most, Head *head) {
    const Size padded = rounded_up(positions, PANEL);
    Floats means[VECTORS], steps[VECTORS], inverses[VECTORS];
    measure(keys, positions, most, means, steps);
    EACH_VECTOR FLOATS(head->key_scales + v * LANES) = steps[v] * SCORE_SCALE, inverses[v] = 1 / steps[v];
    for (Size at = 0; at < padded; at++) {
        Floats scaled[VECTORS];
        Ints sum = {}, quads[VECTORS / 4];
        EACH_VECTOR {
            Floats centred = at < positions ? FLOATS(keys + at * HEAD + v * LANES) - means[v] : all(0);
            Ints codes = nearest(centred * inverses[v]);
            sum += codes, scaled[v] = to_floats(codes & 255);
        }
        UNROLLED for (int v = 0; v < VECTORS / 4; v++) quads[v] = to_codes(scaled + 4 * v);
        offsets_of(head)[at] = at < positions ? -128 * __builtin_reduce_add(sum) : INT32_MIN / 2;
        int8_t *column = keys_of(head, padded) + at / STRIP * STRIP * HEAD + at % STRIP * 4;
        UNROLLED for (int k = 0; k < HEAD; k += 4) *(Quad *)(column + k * STRIP) = quads[k / 4 / LANES][k / 4 % LANES];
    }
    measure(values, positions, most, means, steps);
    EACH_VECTOR FLOATS(head->value_scales + v * LANES) = steps[v], inverses[v] = 1 / steps[v];
    EACH_VECTOR FLOATS(head->value_means + v * LANES) = means[v];
    for (Size at = 0; at < padded; at += 4)
        EACH_VECTOR {
            Floats scaled[4] = {};
            UNROLLED for (int n = 0; n < 4; n++)
                if (at + n < positions) scaled[n] = (FLOATS(values + (at + n) * HEAD + v * LANES) - means[v]) * inverses[v];
            INTS(panel_at(values_of(head, padded), padded, at, v * LANES)) = interleaved(scaled);
        }
}

/* Codes around 128. Returns what one step of a score is worth. */
INLINE float quantise_query(const float *query, const Head *head, uint8_t *codes) {
    Floats x[VECTORS], peaks = {};
    EACH_VECTOR x[v] = FLOATS(query + v * LANES) * FLOATS(head->key_scales + v * LANES), peaks = higher(peaks, magnitude(x[v]));
    float step = highest(peaks) / 127 + TINY, inverse = 1 / step;
    EACH_VECTOR x[v] = x[v] * inverse + 128;
    UNROLLED for (int v = 0; v < VECTORS; v += 4) INTS(codes + v * LANES) = to_codes(x + v);
    return step;
}

INLINE int32_t highest_score(const int32_t *scores, Size first, Size end) {
    Ints peaks[4];
    UNROLLED for (int v = 0; v < 4; v++) peaks[v] = (Ints){} + INT32_MIN / 2;
    for (Size at = first; at < end; at += 4 * LANES)
        UNROLLED for (int v = 0; v < 4; v++) peaks[v] = __builtin_elementwise_max(peaks[v], INTS(scores + at + v * LANES));
    UNROLLED for (int v = 1; v < 4; v++) peaks[0] = __builtin_elementwise_max(peaks[0], peaks[v]);
    return __builtin_reduce_max(peaks[0]);
}

/* Softmax, scaled so that the largest weight is 255. Returns their sum before rounding. */
INLINE float weigh(const int32_t *scores, Size padded, Thinning thinning, float step, uint8_t *codes, Half *watched) {
    const Size dense = least(thinning.dense, padded);
    const float early = step * highest_score(scores, 0, dense), late = step * highest_score(scores, dense, padded) + thinning.doublings;
    const float shift = 7.99435f - (dense == padded || early > late ? early : late);
    Floats sums[2] = {}, shifts = all(shift);
    for (Size at = 0; at < padded; at += 4 * LANES) {
        Floats weights[4];
        if (at == dense) shifts += (float)thinning.doublings;
        UNROLLED for (int v = 0; v < 4; v++)
            sums[v % 2] += weights[v] = power_of_two(to_floats(INTS(scores + at + v * LANES)) * step + shifts);
        INTS(codes + at) = to_codes(weights);
    }
    float sum = total(sums[0] + sums[1]);
    if (watched) /* scaled up, lest faint attention round to zero */
        for (Size at = 0; at < padded; at += LANES)
            store_halves(watched + at, power_of_two(to_floats(INTS(scores + at)) * step + shift) * (0x1p15f / sum));
    return sum;
}

/* A token attends to a small part of the sound, so most values need not be read at all. */
static void multiply_sparse(const uint8_t *codes, Size padded, const int8_t *values, int32_t *sums) {
    Ints totals[VECTORS] = {};
    for (int fetching = 1; fetching >= 0; fetching--)
        for (Size run = 0; run < padded; run += 16) {
            __m128i weights = _mm_loadu_si128((const void *)(codes + run));
            if (_mm_testz_si128(weights, weights)) continue;
            for (Size at = run; at < run + 16; at += 4) {
                Ints left = (Ints)SIMD(set1_epi32)(*(const Quad *)(codes + at));
                EACH_VECTOR {
                    const int8_t *right = panel_at(values, padded, at, v * LANES);
                    if (!fetching) totals[v] = add_products(totals[v], left, INTS(right));
                    else if (v * LANES % STRIP == 0) fetch(right);
                }
            }
        }
    EACH_VECTOR INTS(sums + v * LANES) = totals[v];
}

static void attend(const Head *head, Size positions, const float *queries, Size query_stride, Size rows, float *out,
                   Size out_stride, Half *const *watched, void *scratch) {
    const Size padded = rounded_up(positions, PANEL), score_stride = padded + LINE / 4, code_stride = padded + LINE;
    const int few = rows <= 6; /* a decoder's, for which the head comes from memory and not from the cache */
    _Alignas(LINE) uint8_t query_codes[BLOCK * HEAD];
    _Alignas(LINE) int32_t sums[BLOCK * HEAD];
    float steps[BLOCK], totals[BLOCK];
    int32_t *scores = scratch;
    uint8_t *codes = (uint8_t *)(scores + BLOCK * score_stride);
    for (Size row = 0; row < rows; row++) steps[row] = quantise_query(queries + row * query_stride, head, query_codes + row * HEAD);
    for (Size at = 0; at < padded; at += PANEL) {
        const int8_t *keys = keys_of(head, padded) + at * HEAD;
        Size ahead = few && at + PANEL < padded ? PANEL * HEAD : 0;
        multiply(&(Product){query_codes, HEAD, HEAD, keys, offsets_of(head) + at, scores + at, score_stride, ahead}, rows);
    }
    for (Size row = 0; row < rows; row++) {
        totals[row] = weigh(scores + row * score_stride, padded, head->thinning, steps[row], codes + row * code_stride,
                            watched ? watched[row] : NULL);
        if (few) multiply_sparse(codes + row * code_stride, padded, values_of(head, padded), sums + row * HEAD);
    }
    if (!few) multiply(&(Product){codes, code_stride, padded, values_of(head, padded), NULL, sums, HEAD, 0}, rows);
    for (Size row = 0; row < rows; row++)
        EACH_VECTOR {
            Floats mixed = to_floats(INTS(sums + row * HEAD + v * LANES)) * (1 / totals[row]);
            FLOATS(out + row * out_stride + v * LANES) = mixed * FLOATS(head->value_scales + v * LANES) + FLOATS(head->value_means + v * LANES);
        }
}

/* Attention to the text so far */

static void remember(const float *numbers, Size count, Half *halves) {
    for (Size at = 0; at < count; at += LANES) store_halves(halves + at, FLOATS(numbers + at));
}

static void attend_to_path(const Row *row, Size offset, const float *query, Size width, float *out, float *scores) {
    const Size padded = rounded_up(row->length, PANEL), heads = width / HEAD;
    for (Size token = 0; token < row->length; token++) {
        const Half *key = entry(row, token) + offset, *later = entry(row, least(token + 2, row->length - 1)) + offset;
        for (Size at = 0; at < 2 * width; at += LINE / 2) fetch(later + at);
        for (Size head = 0; head < heads; head++) {
            Floats sum = {};
            EACH_VECTOR sum += FLOATS(query + head * HEAD + v * LANES) * load_halves(key + head * HEAD + v * LANES);
            scores[head * padded + token] = total(sum) * SCORE_SCALE;
        }
    }
    for (Size head = 0; head < heads; head++) {
        float *weights = scores + head * padded;
        Floats peaks = all(weights[0]), sum = {}, mixed[VECTORS] = {};
        for (Size token = row->length; token < padded; token++) weights[token] = -__builtin_inff();
        for (Size at = 0; at < padded; at += LANES) peaks = higher(peaks, FLOATS(weights + at));
        float peak = highest(peaks);
        for (Size at = 0; at < padded; at += LANES) sum += FLOATS(weights + at) = power_of_two(FLOATS(weights + at) - peak);
        for (Size token = 0; token < row->length; token++)
            EACH_VECTOR mixed[v] += weights[token] * load_halves(entry(row, token) + offset + width + head * HEAD + v * LANES);
        EACH_VECTOR FLOATS(out + head * HEAD + v * LANES) = mixed[v] / total(sum);
    }
}

/* Choosing tokens */

INLINE Floats allowed(const float *logits, const float *suppress, Size at, Size vocabulary) {
    if (at + LANES <= vocabulary) return FLOATS(logits + at) + FLOATS(suppress + at);
    Floats last = all(-__builtin_inff());
    for (Size lane = 0; at + lane < vocabulary; lane++) last[lane] = logits[at + lane] + suppress[at + lane];
    return last;
}

static void best(const float *logits, const float *suppress, Size vocabulary, Size count, int32_t *ids, float *logprobs) {
    for (Size rank = 0; rank < count; rank++) ids[rank] = 0, logprobs[rank] = -__builtin_inff();
    for (Size at = 0; at < vocabulary; at += LANES) {
        Floats x = allowed(logits, suppress, at, vocabulary);
        if (!any_above(x, logprobs[count - 1])) continue;
        for (int lane = 0; lane < LANES; lane++) {
            Size rank = count - 1;
            if (!(x[lane] > logprobs[rank])) continue;
            for (; rank && x[lane] > logprobs[rank - 1]; rank--) ids[rank] = ids[rank - 1], logprobs[rank] = logprobs[rank - 1];
            ids[rank] = at + lane, logprobs[rank] = x[lane];
        }
    }
    const float peak = logprobs[0];
    Floats sum = {};
    for (Size at = 0; at < vocabulary; at += LANES) sum += power_of_two((allowed(logits, suppress, at, vocabulary) - peak) * LOG2_E);
    float share = __builtin_logf(total(sum) / power_of_two(all(0))[0]); /* so that no probability is above 1 */
    for (Size rank = 0; rank < count; rank++) logprobs[rank] = logprobs[rank] - peak - share;
}

const Kernels KERNELS = {begin, quantise, project, pack_head, attend, remember, attend_to_path, best};
