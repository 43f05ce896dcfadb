#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

enum { AVX2, AVX512, AVX_VNNI, AVX512_VNNI, AMX, INSTRUCTION_SETS }; /* in the order of runtime/kernels.py */

/* A bit for each that can be used here. */
EXPORTED int offscribe_instruction_sets(void);
