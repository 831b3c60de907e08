// The body of one loop over the batch, as vector instructions whose operands are values, not yet registers.
#ifndef NFI_RENDER_SOFTWARE_JIT_LOOP_H
#define NFI_RENDER_SOFTWARE_JIT_LOOP_H

#include "render/software/shader/executable.h"
#include "x86.h"

enum { LOOP_MAX_INSTRUCTIONS = 128, LOOP_MAX_VALUES = 4 * LOOP_MAX_INSTRUCTIONS };

// Its place among a loop's values.
typedef uint16_t loop_value;

typedef struct {
    x86_op op;
    uint8_t count;          // Zero: it is no instruction, but lies at home from the start.
    loop_value operands[3]; // The one that may be in memory; then x86_instruction's `first` and `mask`.
    x86_place home;         // X86_NOWHERE for one within a step's formula, which must stay in a register.
    bool is_kept;           // Something after the loop reads it.
} loop_entry;

typedef struct {
    loop_entry values[LOOP_MAX_VALUES]; // Instructions are in their order.
    loop_value count;
} jit_loop;

// How many instructions a step takes at most.
uint32_t nfi_loop_cost(const nfi_step *step);
// The steps are unfused, divide no integers, and cost no more than LOOP_MAX_INSTRUCTIONS.
void nfi_loop_build(jit_loop *loop, const nfi_step *steps, uint32_t count);
void nfi_loop_write(const jit_loop *loop, x86_code *code);

#endif
