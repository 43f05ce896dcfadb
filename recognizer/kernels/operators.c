/* The fused operators, as ONNX Runtime loads them. runtime/fused_graph.py says what each computes.
 *
 * Every operator's first input is the instruction set and the number of threads for this run. Its work is cut into
 * parts, which the threads take one at a time, so a slow core just takes fewer.
 */
#include <stdlib.h>

#include "kernels.h"
#include "processor.h"
#include "runtime.h"

extern const Kernels avx2, avx512, avx_vnni, avx512_vnni, amx;
static const Kernels *const KERNELS[INSTRUCTION_SETS] = {&avx2, &avx512, &avx_vnni, &avx512_vnni, &amx};
static int usable_sets;

enum { MOST_INPUTS = 6, MOST_ATTRIBUTES = 4, MOST_RANK = 4 };
enum { MOST_ROWS = 4 * BLOCK };      /* of one part of a linear layer, so that its numbers stay in the cache */
enum { PANELS_A_PART = 8 };          /* where there are too few rows to share out */
enum { LEAST_SHARED_BYTES = 1 << 21 }; /* less is read before another thread has woken */
enum { MACHINE, X };                 /* every operator's first inputs */

typedef struct { void *data; int64_t sizes[MOST_RANK]; size_t rank; Size count, width; } Tensor;

typedef struct Call {
    Context *context;
    const Kernels *kernels;
    const int64_t *attributes;
    Tensor inputs[MOST_INPUTS], outputs[2];
    Size rows, threads;
    Codes codes;    /* all rows, where the parts share them */
    Size part_rows; /* or 0, where the parts are columns */
    void (*work)(const struct Call *, Size part, char *scratch);
    Size parts, next_part, scratch_bytes;
    char *scratch;
} Call;

#define TRY(call) do { Status *status_ = (call); if (status_) return status_; } while (0)
#define REQUIRE(condition) do { if (!(condition)) return CreateStatus(FAILED, "offscribe expects " #condition); } while (0)

static Status *make_output(Call *call, size_t index, const int64_t *sizes, size_t rank, void **data) {
    const Value *value;
    TRY(KernelContext_GetOutput(call->context, index, sizes, rank, &value));
    return GetTensorMutableData(value, data);
}

/* Scratch memory is the operator's last output. It then comes from the runtime's arena, and is not touched anew. */
static Status *make_scratch(Call *call, size_t index, Size shared_bytes, Size bytes_a_thread, char **shared) {
    call->scratch_bytes = rounded_up(bytes_a_thread, LINE);
    int64_t bytes = shared_bytes + call->threads * call->scratch_bytes;
    TRY(make_output(call, index, &bytes, 1, (void **)&call->scratch));
    if (shared) *shared = call->scratch;
    call->scratch += shared_bytes;
    return NULL;
}

/* The result has the shape of x, but for its width. */
static Status *make_result(Call *call, size_t index, Size width) {
    Tensor *result = &call->outputs[index];
    *result = call->inputs[X];
    result->sizes[result->rank - 1] = result->width = width;
    return make_output(call, index, result->sizes, result->rank, &result->data);
}

static void take_parts(void *shared, size_t thread) {
    Call *call = shared;
    call->kernels->begin();
    for (Size part; (part = __atomic_fetch_add(&call->next_part, 1, __ATOMIC_RELAXED)) < call->parts;)
        call->work(call, part, call->scratch + thread * call->scratch_bytes);
}

static Status *share_out(Call *call, Size parts, void (*work)(const Call *, Size, char *)) {
    call->work = work, call->parts = parts, call->next_part = 0;
    if (call->threads > 1 && parts > 1) return KernelContext_ParallelFor(call->context, take_parts, least(call->threads, parts), 0, call);
    take_parts(call, 0);
    return NULL;
}

static Size parts_of(Size count, Size size) { return (count + size - 1) / size; }

enum { FOURS }; /* the first attribute of every operator that has layers */

static Layer layer_of(const Call *call, int input) {
    const Tensor *packed = call->inputs + input;
    if (!packed->data) return (Layer){0};
    return (Layer){packed->data, packed->sizes[0], (packed->width - (Size)sizeof(Columns)) / PANEL, call->attributes[FOURS]};
}

static int is_layer(const Call *call, int input) {
    Size depth = layer_of(call, input).depth;
    return call->inputs[input].rank == 2 && depth > 0 && depth % 64 == 0 && panel_bytes(depth) == call->inputs[input].width;
}

/* Rows are a line longer than their codes, or they would all fall into the same few sets of the cache. */
static Size codes_bytes(Size rows, Size depth) { return rounded_up(rows, BLOCK) * (depth + LINE + sizeof(Range)); }

static Codes codes_in(char *memory, Size rows, Size depth) {
    return (Codes){(uint8_t *)memory, (Range *)(memory + rounded_up(rows, BLOCK) * (depth + LINE)), depth + LINE};
}

static Codes from_row(Codes codes, Size row) { return (Codes){codes.codes + row * codes.stride, codes.ranges + row, codes.stride}; }

/* Linear */

enum { LAYER = X + 1, NORM, RESIDUAL, SECOND };
enum { BEFORE = FOURS + 1, AFTER, STEP };

static void linear_part(const Call *call, Size part, char *scratch) {
    const Tensor *inputs = call->inputs;
    const Size step = call->attributes[STEP] ?: inputs[X].width, width = call->outputs[0].width;
    Layer layer = layer_of(call, LAYER), second = layer_of(call, SECOND);
    const Size depth = layer.depth > second.depth ? layer.depth : second.depth;
    Size row = part * call->part_rows, rows = least(call->part_rows, call->rows - row), panel = 0, panels = width / PANEL;
    if (!call->part_rows) {
        Size each = call->parts > 1 ? PANELS_A_PART : panels;
        rows = call->rows, panel = part * each, panels = least(each, panels - panel);
    }
    const Size at = row * width + panel * PANEL;
    float *line = (float *)scratch, *residual = inputs[RESIDUAL].data;
    Codes codes = codes_in(scratch += 4 * depth, rows, depth);
    Source source = {(float *)inputs[X].data + row * step, NULL, step, inputs[NORM].data, call->attributes[BEFORE]};
    Target target = {(float *)call->outputs[0].data + at, NULL, width, call->attributes[AFTER], residual ? residual + at : NULL};
    call->kernels->quantise(source, rows, layer.depth, codes, line);
    if (second.data) {
        Short *hidden = (Short *)(scratch + codes_bytes(rows, depth));
        Size stride = second.depth + LINE / 2;
        call->kernels->project(codes, rows, layer, 0, layer.panels, (Target){NULL, hidden, stride, target.activation, NULL});
        call->kernels->quantise((Source){NULL, hidden, stride, NULL, IDENTITY}, rows, second.depth, codes, line);
        layer = second, target.activation = IDENTITY;
    }
    call->kernels->project(codes, rows, layer, panel, panels, target);
}

static Status *linear(Call *call) {
    Tensor *inputs = call->inputs;
    const Layer layer = layer_of(call, LAYER), second = layer_of(call, SECOND);
    const Size step = call->attributes[STEP], width = (second.data ? second : layer).panels * PANEL;
    REQUIRE(is_layer(call, LAYER) && (!second.data || (is_layer(call, SECOND) && second.depth == layer.panels * PANEL)));
    REQUIRE(step ? step > 0 && inputs[X].rank == 2 && inputs[X].count >= layer.depth : inputs[X].width == layer.depth);
    if (step) inputs[X].sizes[0] = call->rows = (inputs[X].count - layer.depth) / step + 1;
    REQUIRE(!inputs[NORM].data || inputs[NORM].count == 2 * layer.depth);
    REQUIRE(!inputs[RESIDUAL].data || inputs[RESIDUAL].count == call->rows * width);
    Size parts, rows = call->rows, depth = layer.depth > second.depth ? layer.depth : second.depth;
    if (second.data || rows > 2 * BLOCK) {
        parts = rounded_up(parts_of(rows, MOST_ROWS), call->threads);
        call->part_rows = rows = rounded_up(parts_of(rows, parts), BLOCK);
        parts = parts_of(call->rows, rows);
    } else {
        parts = call->threads > 1 && rows * inputs[LAYER].count >= LEAST_SHARED_BYTES ? parts_of(layer.panels, PANELS_A_PART) : 1;
    }
    TRY(make_result(call, 0, width));
    TRY(make_scratch(call, 1, 0, 4 * depth + codes_bytes(rows, depth) + (second.data ? rows * (2 * depth + LINE) : 0), NULL));
    return share_out(call, parts, linear_part);
}

/* Attention and CrossCache. Both project one head at a time, so its numbers never leave the cache. */

enum { THINNING = NORM + 1 };
enum { MOST_CODE = FOURS + 1 };

static void quantise_part(const Call *call, Size part, char *scratch) {
    const Size width = call->inputs[X].width, row = part * MOST_ROWS;
    Source source = {(float *)call->inputs[X].data + row * width, NULL, width, call->inputs[NORM].data, IDENTITY};
    call->kernels->quantise(source, least(MOST_ROWS, call->rows - row), width, from_row(call->codes, row), (float *)scratch);
}

static void project_head(const Call *call, Size panel, float *out) {
    call->kernels->project(call->codes, call->rows, layer_of(call, LAYER), panel, 1, (Target){out, NULL, HEAD, IDENTITY, NULL});
}

static void pack_head(const Call *call, Size panel, float *scratch, Head *head) {
    float *keys = scratch, *values = scratch + call->rows * HEAD;
    project_head(call, panel, keys), project_head(call, panel + 1, values);
    call->kernels->pack_head(keys, values, call->rows, call->attributes[MOST_CODE], head);
    head->thinning = *(Thinning *)call->inputs[THINNING].data;
}

static void attention_part(const Call *call, Size part, char *scratch) {
    const Size positions = call->rows, width = call->outputs[0].width;
    Head *head = (Head *)scratch;
    float *numbers = (float *)(scratch + head_bytes(positions)), *out = (float *)call->outputs[0].data + part * HEAD;
    pack_head(call, 3 * part, numbers, head);
    project_head(call, 3 * part + 2, numbers);
    for (Size row = 0; row < positions; row += BLOCK)
        call->kernels->attend(head, positions, numbers + row * HEAD, HEAD, least(BLOCK, positions - row), out + row * width,
                              width, NULL, numbers + positions * HEAD);
}

static void cache_part(const Call *call, Size part, char *scratch) {
    pack_head(call, 2 * part, (float *)scratch, (Head *)((char *)call->outputs[0].data + part * head_bytes(call->rows)));
}

static Status *by_head(Call *call, Size heads, void (*work)(const Call *, Size, char *)) {
    const Size positions = call->rows, width = call->inputs[X].width;
    REQUIRE(is_layer(call, LAYER) && layer_of(call, LAYER).depth == width && call->inputs[NORM].count == 2 * width);
    const Thinning *thinning = call->inputs[THINNING].data;
    REQUIRE(call->inputs[THINNING].count == 2 && thinning->dense > 0 && thinning->dense % PANEL == 0);
    char *shared;
    Size bytes = head_bytes(positions) + 2 * positions * HEAD * 4 + attend_bytes(positions) + 4 * width;
    TRY(make_scratch(call, 1, codes_bytes(positions, width), bytes, &shared));
    call->codes = codes_in(shared, positions, width);
    TRY(share_out(call, parts_of(positions, MOST_ROWS), quantise_part));
    return share_out(call, heads, work);
}

static Status *attention(Call *call) {
    Size heads = layer_of(call, LAYER).panels / 3;
    TRY(make_result(call, 0, heads * HEAD));
    return by_head(call, heads, attention_part);
}

static Status *cross_cache(Call *call) {
    int64_t sizes[] = {layer_of(call, LAYER).panels / 2, head_bytes(call->rows)};
    TRY(make_output(call, 0, sizes, 2, &call->outputs[0].data));
    return by_head(call, sizes[0], cache_part);
}

/* SelfAttention and CrossAttention */

enum { ROWS = X + 1, WATCHED };
enum { LAYER_NUMBER, LAYERS };

static Status *self_attention(Call *call) {
    const Size width = call->inputs[X].width / 3, offset = call->attributes[LAYER_NUMBER] * 2 * width;
    const Row *rows = call->inputs[ROWS].data;
    const float *packed = call->inputs[X].data;
    REQUIRE(call->inputs[ROWS].count * 8 == call->rows * (Size)sizeof(Row) && width % HEAD == 0);
    Size longest = 0;
    for (Size at = 0; at < call->rows; at++) { /* all first, as a prompt's tokens attend to each other */
        REQUIRE(offset + 2 * width <= rows[at].entry_size);
        call->kernels->remember(packed + (3 * at + 1) * width, 2 * width, entry(rows + at, rows[at].length - 1) + offset);
        if (rows[at].length > longest) longest = rows[at].length;
    }
    TRY(make_result(call, 0, width));
    TRY(make_scratch(call, 1, 0, rounded_up(longest, PANEL) * width / HEAD * 4, NULL));
    for (Size at = 0; at < call->rows; at++)
        call->kernels->attend_to_path(rows + at, offset, packed + 3 * at * width, width, (float *)call->outputs[0].data + at * width,
                                      (float *)call->scratch);
    return NULL;
}

static void cross_attention_part(const Call *call, Size head, char *scratch) {
    const Size width = call->inputs[X].width, watched = ((int32_t *)call->inputs[WATCHED].data)[head];
    const Row *rows = call->inputs[ROWS].data;
    for (Size first = 0, count; first < call->rows; first += count) {
        const Size positions = rows[first].positions, at = first * width + head * HEAD;
        const Size place = call->attributes[LAYERS] * 2 * width + watched * rounded_up(positions, PANEL);
        Half *kept[BLOCK];
        for (count = 0; count < least(BLOCK, call->rows - first) && rows[first + count].sound == rows[first].sound; count++)
            kept[count] = entry(rows + first + count, rows[first + count].length - 1) + place;
        const uint8_t *cache = rows[first].sound + (call->attributes[LAYER_NUMBER] * width / HEAD + head) * head_bytes(positions);
        call->kernels->attend((const Head *)cache, positions, (float *)call->inputs[X].data + at, width, count,
                              (float *)call->outputs[0].data + at, width, watched < 0 ? NULL : kept, scratch);
    }
}

static Status *cross_attention(Call *call) {
    const Size width = call->inputs[X].width;
    const Row *rows = call->inputs[ROWS].data;
    REQUIRE(call->inputs[ROWS].count * 8 == call->rows * (Size)sizeof(Row) && call->inputs[WATCHED].count * HEAD == width);
    Size longest = 0, positions = 0;
    for (Size at = 0; at < call->rows; at++) {
        positions += rows[at].positions;
        if (rows[at].positions > longest) longest = rows[at].positions;
    }
    if (positions * width < LEAST_SHARED_BYTES) call->threads = 1;
    TRY(make_result(call, 0, width));
    TRY(make_scratch(call, 1, 0, attend_bytes(longest), NULL));
    return share_out(call, width / HEAD, cross_attention_part);
}

/* Best */

enum { SUPPRESS = X + 1, COUNT };
enum { VOCABULARY };

static Status *best(Call *call) {
    const Size width = call->inputs[X].width, count = *(int32_t *)call->inputs[COUNT].data;
    const float *const *suppress = call->inputs[SUPPRESS].data;
    REQUIRE(call->inputs[SUPPRESS].count == call->rows && call->attributes[VOCABULARY] <= width && count > 0);
    TRY(make_result(call, 0, count));
    TRY(make_result(call, 1, count));
    for (Size row = 0; row < call->rows; row++)
        call->kernels->best((float *)call->inputs[X].data + row * width, suppress[row], call->attributes[VOCABULARY], count,
                            (int32_t *)call->outputs[0].data + row * count, (float *)call->outputs[1].data + row * count);
    return NULL;
}

/* The operators, as the runtime sees them */

typedef struct {
    const char *name;
    Status *(*run)(Call *);
    int inputs[MOST_INPUTS + 1], required, outputs[2];
    const char *attributes[MOST_ATTRIBUTES];
} Signature;

static const Signature SIGNATURES[] = {
    {"Linear", linear, {INT32, FLOAT, UINT8, FLOAT, FLOAT, UINT8}, 3, {FLOAT, UINT8}, {"fours", "before", "after", "step"}},
    {"Attention", attention, {INT32, FLOAT, UINT8, FLOAT, INT32}, 5, {FLOAT, UINT8}, {"fours", "most"}},
    {"CrossCache", cross_cache, {INT32, FLOAT, UINT8, FLOAT, INT32}, 5, {UINT8, UINT8}, {"fours", "most"}},
    {"SelfAttention", self_attention, {INT32, FLOAT, INT64}, 3, {FLOAT, UINT8}, {"layer"}},
    {"CrossAttention", cross_attention, {INT32, FLOAT, INT64, INT32}, 4, {FLOAT, UINT8}, {"layer", "layers"}},
    {"Best", best, {INT32, FLOAT, INT64, INT32}, 4, {INT32, FLOAT}, {"vocabulary"}},
};
enum { OPERATORS = sizeof SIGNATURES / sizeof *SIGNATURES };
static CustomOp operators[OPERATORS];

typedef struct { const Signature *signature; int64_t attributes[MOST_ATTRIBUTES]; } Node;

static const Signature *signature_of(const CustomOp *op) { return SIGNATURES + (op - operators); }
static const char *name(const CustomOp *op) { return signature_of(op)->name; }
static const char *provider(const CustomOp *op) { return NULL; }
static int input_type(const CustomOp *op, size_t at) { return signature_of(op)->inputs[at]; }
static int output_type(const CustomOp *op, size_t at) { return signature_of(op)->outputs[at]; }
static size_t output_count(const CustomOp *op) { return 2; }
static int is_optional(const CustomOp *op, size_t at) { return (int)at >= signature_of(op)->required; }
static int by_default(const CustomOp *op, size_t at) { return 0; }

static size_t input_count(const CustomOp *op) {
    size_t count = 0;
    while (input_type(op, count)) count++;
    return count;
}

static Status *create(const CustomOp *op, const void *unused, const void *info, void **kernel) {
    Node node = {signature_of(op), {0}};
    for (int at = 0; at < MOST_ATTRIBUTES && node.signature->attributes[at]; at++)
        TRY(KernelInfoGetAttribute_int64(info, node.signature->attributes[at], node.attributes + at));
    if (!(*kernel = malloc(sizeof node))) return CreateStatus(FAILED, "Failed to allocate memory");
    *(Node *)*kernel = node;
    return NULL;
}

static Status *read_input(Context *context, size_t index, Tensor *tensor) {
    const Value *value;
    void *shape;
    TRY(KernelContext_GetInput(context, index, &value));
    if (!value) return NULL;
    TRY(GetTensorMutableData(value, &tensor->data));
    TRY(GetTensorTypeAndShape(value, &shape));
    Status *status = GetDimensionsCount(shape, &tensor->rank) ?: GetDimensions(shape, tensor->sizes, least(tensor->rank, MOST_RANK));
    ReleaseTensorTypeAndShapeInfo(shape);
    TRY(status);
    REQUIRE(tensor->rank <= MOST_RANK);
    tensor->count = 1;
    for (size_t axis = 0; axis < tensor->rank; axis++) tensor->count *= tensor->width = tensor->sizes[axis];
    return NULL;
}

static Status *compute(void *kernel, Context *context) {
    const Node *node = kernel;
    Call call = {.context = context, .attributes = node->attributes};
    size_t count;
    TRY(KernelContext_GetInputCount(context, &count));
    for (size_t at = 0; at < count; at++) TRY(read_input(context, at, call.inputs + at));
    const uint32_t *machine = call.inputs[MACHINE].data;
    REQUIRE(call.inputs[MACHINE].count == 2 && machine[0] < INSTRUCTION_SETS && usable_sets >> machine[0] & 1 && machine[1] > 0);
    REQUIRE(call.inputs[X].rank > 0 && call.inputs[X].count > 0);
    call.kernels = KERNELS[machine[0]], call.threads = machine[1], call.rows = call.inputs[X].count / call.inputs[X].width;
    return node->signature->run(&call);
}

/* The runtime calls this for each session. The caller does so for one at a time, and keeps the library loaded. */
EXPORTED Status *RegisterCustomOps(void *options, const ApiBase *base) {
    static void *domain;
    if (!domain) {
        void *made;
        api = base->get_api(API_VERSION), usable_sets = offscribe_instruction_sets();
        TRY(CreateCustomOpDomain("offscribe", &made));
        for (CustomOp *op = operators; op < operators + OPERATORS; op++) {
            *op = (CustomOp){API_VERSION, NULL, name, provider, input_type, input_count, output_type, output_count, NULL,
                             free, is_optional, by_default, by_default, .create = create, .compute = compute};
            TRY(CustomOpDomain_Add(made, op));
        }
        domain = made;
    }
    return AddCustomOpDomain(options, domain);
}

/* Of the sources, so that a test can tell a library that was not built again. */
EXPORTED const char offscribe_sources[] = SOURCES_DIGEST;
