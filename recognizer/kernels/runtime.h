/* The few parts of ONNX Runtime's C interface that the operators use. Its tables only ever grow at their ends. */
#include <stddef.h>
#include <stdint.h>

enum { API_VERSION = 18 };
enum { FLOAT = 1, UINT8 = 2, INT32 = 6, INT64 = 7 }; /* ONNX's element types */
enum { FAILED = 1 };

typedef struct Status Status; /* null for success */
typedef struct Value Value;
typedef struct Context Context;
typedef struct { void *const *(*get_api)(uint32_t version); } ApiBase;

typedef struct CustomOp {
    uint32_t version;
    void *create_without_status;
    const char *(*name)(const struct CustomOp *);
    const char *(*provider)(const struct CustomOp *);
    int (*input_type)(const struct CustomOp *, size_t);
    size_t (*input_count)(const struct CustomOp *);
    int (*output_type)(const struct CustomOp *, size_t);
    size_t (*output_count)(const struct CustomOp *);
    void *compute_without_status;
    void (*destroy)(void *kernel);
    int (*input_is_optional)(const struct CustomOp *, size_t);
    int (*output_is_optional)(const struct CustomOp *, size_t);
    int (*input_memory)(const struct CustomOp *, size_t);
    void *variadic[4];
    Status *(*create)(const struct CustomOp *, const void *api, const void *info, void **kernel);
    Status *(*compute)(void *kernel, Context *);
    void *later[7];
} CustomOp;

/* A function of OrtApi, by its place in that table. */
static void *const *api;
#define API(place, result, ...) ((result (*)(__VA_ARGS__))api[place])
#define CreateStatus API(0, Status *, int code, const char *message)
#define CreateCustomOpDomain API(26, Status *, const char *name, void **domain)
#define CustomOpDomain_Add API(27, Status *, void *domain, const CustomOp *)
#define AddCustomOpDomain API(28, Status *, void *options, void *domain)
#define GetTensorMutableData API(51, Status *, const Value *, void **data)
#define GetDimensionsCount API(61, Status *, const void *shape, size_t *rank)
#define GetDimensions API(62, Status *, const void *shape, int64_t *sizes, size_t rank)
#define GetTensorTypeAndShape API(65, Status *, const Value *, void **shape)
#define KernelInfoGetAttribute_int64 API(86, Status *, const void *info, const char *name, int64_t *)
#define KernelContext_GetInputCount API(88, Status *, const Context *, size_t *)
#define KernelContext_GetInput API(90, Status *, const Context *, size_t, const Value **)
#define KernelContext_GetOutput API(91, Status *, Context *, size_t, const int64_t *sizes, size_t rank, const Value **)
#define ReleaseTensorTypeAndShapeInfo API(99, void, void *shape)
#define KernelContext_ParallelFor API(274, Status *, const Context *, void (*)(void *, size_t), size_t, size_t, void *)
