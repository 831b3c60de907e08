// Runs operations on one lane: to fold constants, and for what is computed once a draw.
#include "shader/ir/ir.h"

#include <math.h>

#define LANES 1
#define INLINE static inline

typedef float floats __attribute__((vector_size(4)));
typedef int32_t ints __attribute__((vector_size(4)));
typedef uint32_t uints __attribute__((vector_size(4)));
typedef bool lane_mask;

INLINE floats splat(float value) { return (floats){value}; }
INLINE ints splat_int(int32_t value) { return (ints){value}; }
INLINE lane_mask below(floats a, floats b) { return a[0] < b[0]; }
INLINE lane_mask at_most(floats a, floats b) { return a[0] <= b[0]; }
INLINE lane_mask equal(floats a, floats b) { return a[0] == b[0]; }
INLINE lane_mask ints_below(ints a, ints b) { return a[0] < b[0]; }
INLINE lane_mask ints_equal(ints a, ints b) { return a[0] == b[0]; }
INLINE lane_mask negative(ints a) { return a[0] < 0; }
INLINE ints pick(lane_mask mask, ints a, ints b) { return mask ? a : b; }
INLINE floats pick_floats(lane_mask mask, floats a, floats b) { return mask ? a : b; }
INLINE floats least(floats a, floats b) { return a[0] < b[0] ? a : b; }
INLINE floats most(floats a, floats b) { return a[0] > b[0] ? a : b; }
INLINE floats clamp(floats value, float low, float high) {
    return least(most(value, splat(low)), splat(high));
}
INLINE ints ints_least(ints a, ints b) { return a[0] < b[0] ? a : b; }
INLINE ints ints_most(ints a, ints b) { return a[0] > b[0] ? a : b; }
// IEEE 754 leaves a library no choice in these two.
INLINE floats square_root(floats value) { return splat(sqrtf(value[0])); }
INLINE floats round_down(floats value) { return splat(floorf(value[0])); }
INLINE ints to_ints(floats value) { return splat_int((int32_t)value[0]); }
INLINE floats to_floats(ints value) { return splat((float)value[0]); }

#include "shader/ir/meaning.h"

uint32_t nfi_evaluate(nfi_op op, uint32_t a, uint32_t b, uint32_t c) {
    return (uint32_t)apply(op, splat_int((int32_t)a), splat_int((int32_t)b), splat_int((int32_t)c))[0];
}

static uint32_t load(const nfi_ir *ir, const nfi_uniform_data *data, uint32_t detail, uint32_t offset) {
    uint32_t buffer = detail >> 24, word = (detail & 0xffffff) + offset, last = ir->buffer_words[buffer] - 1;
    return (buffer == NFI_TABLE_BUFFER ? ir->tables : data->buffers[buffer])[word < last ? word : last];
}

void nfi_ir_evaluate_draw(const nfi_ir *ir, const nfi_uniform_data *data, uint32_t *values) {
    for (uint32_t i = 0; i < ir->draw_count; i++) {
        const nfi_instruction *it = &ir->code[i];
        if (it->op == OP_CONSTANT)
            values[i] = it->detail;
        else if (it->op == OP_LOAD)
            values[i] = load(ir, data, it->detail, values[it->operands[0]]);
        else if (it->op == OP_TEXTURE_SIZE)
            values[i] = (uint32_t)data->texture_sizes[it->detail / 4][it->detail % 4];
        else
            values[i] = nfi_evaluate(it->op, values[it->operands[0]], values[it->operands[1]],
                                     values[it->operands[2]]);
    }
}
