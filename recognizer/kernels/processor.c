/* Which instruction sets the processor has, and the system lets programs use. */
#include <cpuid.h>

#include "processor.h"

static int has(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

/* Linux wants to be asked first. AMX has not been tried on any other system. */
static int may_use_amx(void) {
#ifdef __linux__
    long result, arch_prctl = 158, request_permission = 0x1023, tile_data = 18;
    __asm__ volatile("syscall" : "=a"(result) : "a"(arch_prctl), "D"(request_permission), "S"(tile_data) : "rcx", "r11", "memory");
    return result == 0;
#else
    return 0;
#endif
}

EXPORTED int offscribe_instruction_sets(void) {
    unsigned a, b, c, d, saved, extended, unused;
    if (__get_cpuid_max(0, 0) < 7) return 0;
    __cpuid(1, a, b, c, d);
    if (!has(c, bit_OSXSAVE | bit_AVX | bit_FMA | bit_F16C)) return 0;
    __asm__("xgetbv" : "=a"(saved), "=d"(unused) : "c"(0)); /* the registers that the system saves */
    __cpuid_count(7, 1, extended, b, c, d);
    __cpuid_count(7, 0, a, b, c, d);
    if (!has(saved, 0x6) || !has(b, bit_AVX2)) return 0;
    int avx512 = has(saved, 0xe6) && has(b, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL);
    int avx512_vnni = avx512 && has(c, bit_AVX512VNNI), avx_vnni = a >= 1 && has(extended, bit_AVXVNNI);
    int amx = avx512_vnni && has(saved, 0x60000) && has(d, bit_AMXTILE | bit_AMXINT8) && may_use_amx();
    return 1 << AVX2 | avx512 << AVX512 | avx_vnni << AVX_VNNI | avx512_vnni << AVX512_VNNI | amx << AMX;
}
