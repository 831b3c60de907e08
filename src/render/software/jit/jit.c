#include "jit.h"

#include "core/error.h"
#include "loop.h"

#include <stdlib.h>
#include <string.h>

// In instructions. The processor overlaps the turns of a short loop, and a long one stores fewer values.
enum { SHORTEST_LOOP = 18, LONGEST_LOOP = 32 };
enum { MAX_CODE_BYTES = 16 << 20 }; // The interpreter keeps the runs that are left.

_Static_assert((int)LONGEST_LOOP <= LOOP_MAX_INSTRUCTIONS, "a loop's values must fit");

bool nfi_jit_is_wanted(const nf_device_desc *desc) {
    const char *setting = getenv("NINEFOLD_JIT");
    if (desc->no_jit || desc->isa == NF_ISA_PORTABLE || (setting && strcmp(setting, "0") == 0)) return false;
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

static int32_t count_last_uses(const nfi_step *step) {
    bool repeats = step->count == 2 && step->from[0] == step->from[1];
    return __builtin_popcount(step->last_uses >> repeats);
}

// How many of the steps the next loop takes. It ends where the fewest values must be handed on.
static uint32_t loop_length(const nfi_step *steps, uint32_t count) {
    uint32_t best = 0, cost = 0;
    int32_t alive = 0, fewest = INT32_MAX;
    for (uint32_t i = 0; i < count; i++) {
        bool is_short = cost < SHORTEST_LOOP;
        cost += nfi_loop_cost(&steps[i]);
        if (cost > LONGEST_LOOP) return best;
        alive += 1 - count_last_uses(&steps[i]);
        if (!is_short && alive > fewest) continue;
        best = i + 1;
        fewest = alive;
    }
    return count;
}

// Returns the function's offset, or zero to leave the run to the interpreter.
static size_t write_run(x86_code *code, const nfi_step *steps, uint32_t count) {
    if (nfi_step_divides_ints(steps)) return 0;
    size_t start = nfi_x86_begin_function(code);
    for (uint32_t length; count; steps += length, count -= length) {
        if (code->bytes.count > MAX_CODE_BYTES) return 0;
        jit_loop loop;
        length = loop_length(steps, count);
        nfi_loop_build(&loop, steps, length);
        nfi_loop_write(&loop, code);
    }
    nfi_x86_end_function(code);
    return start;
}

// False if memory runs out. If the system refuses the pages, the executable stays as it was.
static bool compile(nfi_executable *executable) {
    size_t *starts = NFI_ARENA_NEW(&executable->arena, size_t, executable->run_count);
    if (!starts) return false;
    x86_code code = {0};
    for (uint32_t i = 0; i < executable->run_count; i++)
        starts[i] =
            write_run(&code, executable->steps + executable->runs[i].first, executable->runs[i].count);
    if (code.bytes.count && !code.out_of_memory)
        executable->machine_code = nfi_pages_create(code.bytes.items, code.bytes.count);
    free(code.bytes.items);
    for (uint32_t i = 0; executable->machine_code.start && i < executable->run_count; i++) {
        uint8_t *start = executable->machine_code.start + starts[i];
        // ISO C has no cast from data to a function.
        if (starts[i]) memcpy(&executable->runs[i].native, &start, sizeof start);
    }
    return !code.out_of_memory;
}

nfi_executable *nfi_best_executable(const nfi_ir *ir, bool wants_jit, nf_error *err) {
    if (wants_jit) {
        nfi_executable *executable =
            nfi_executable_create(ir, (nfi_executable_options){.unfused = true}, err);
        if (!executable) return NULL;
        bool has_memory = compile(executable) || nfi_fail_memory(err);
        if (executable->machine_code.start) return executable;
        nfi_executable_destroy(executable);
        if (!has_memory) return NULL;
    }
    return nfi_executable_create(ir, (nfi_executable_options){0}, err);
}
