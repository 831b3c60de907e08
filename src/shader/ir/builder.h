// Adds instructions one by one: it folds them, simplifies them, and shares those that it has seen before.
//
// A value may be used after its region has ended; the builder supplies the OP_RESULT. After an error every
// instruction is the constant zero.
#ifndef NFI_SHADER_IR_BUILDER_H
#define NFI_SHADER_IR_BUILDER_H

#include "core/array.h"
#include "shader/ir/ir.h"
#include "shader/task.h"

// Zero is also 0.0 and false.
enum { VALUE_ZERO, VALUE_TRUE };

#define SIGN_BIT 0x80000000u

typedef enum { REGION_OPEN, REGION_CLOSED, REGION_DISSOLVED } nfi_region_state;

typedef struct {
    nfi_region region;
    nfi_region_state state;
    uint32_t cost_before;
} nfi_growing_region;

typedef struct {
    nfi_task *task;
    nfi_place place; // For errors.
    NFI_ARRAY(nfi_instruction) code;
    NFI_ARRAY(nfi_growing_region) regions;
    nfi_value *seen; // A hash table; each entry is one more than the value.
    uint32_t seen_count, seen_capacity;
    uint32_t region, depth, cost, closed_count;
    nfi_value outputs[NFI_SLOT_COUNT];
    bool is_flat[NFI_SLOT_COUNT]; // Inputs that are the same all over a triangle.
    bool has_derivatives;
} nfi_builder;

// builder.c
bool nfi_builder_open(nfi_builder *b, nfi_task *task);
void nfi_builder_close(nfi_builder *b);
// As it stands, with operands that are visible, unless it has been seen before. It fills the rate and region.
nfi_value nfi_add_instruction(nfi_builder *b, nfi_instruction *it);
nfi_value nfi_word(nfi_builder *b, uint32_t word);
nfi_value nfi_float(nfi_builder *b, float number);
bool nfi_is_constant(const nfi_builder *b, nfi_value value, uint32_t *word);
// The value as the region that is open may use it.
nfi_value nfi_visible(nfi_builder *b, nfi_value value);
// The region that an instruction is in, now that some may have been dissolved.
uint32_t nfi_region_of(const nfi_builder *b, nfi_value value);
uint32_t nfi_begin_region(nfi_builder *b, nfi_value mask, bool loops);
// Ends the region that is open. A branch too small to be worth skipping is dissolved into its parent.
void nfi_end_region(nfi_builder *b, nfi_value again, bool may_dissolve);
// Its second operand is set later, before the loop ends.
nfi_value nfi_begin_carry(nfi_builder *b, nfi_value first);
void nfi_end_carry(nfi_builder *b, nfi_value carry, nfi_value next);

// simplify.c: adds it in its cheapest form. Only `op`, `count`, `detail` and the operands need be filled.
nfi_value nfi_emit(nfi_builder *b, nfi_instruction it);

// derivatives.c: builds the code again without OP_DERIVATIVE.
void nfi_expand_derivatives(nfi_builder *b);

// finish.c: keeps what the outputs need, and every loop if `keeps_loops`; finds rates; fills the code of *ir.
void nfi_finish(nfi_builder *b, bool keeps_loops, nfi_ir *ir);

static inline nfi_value nfi_op1(nfi_builder *b, nfi_op op, nfi_value x) {
    return nfi_emit(b, (nfi_instruction){.op = op, .count = 1, .operands = {x}});
}
static inline nfi_value nfi_op2(nfi_builder *b, nfi_op op, nfi_value x, nfi_value y) {
    return nfi_emit(b, (nfi_instruction){.op = op, .count = 2, .operands = {x, y}});
}
static inline nfi_value nfi_op3(nfi_builder *b, nfi_op op, nfi_value x, nfi_value y, nfi_value z) {
    return nfi_emit(b, (nfi_instruction){.op = op, .count = 3, .operands = {x, y, z}});
}

#endif
