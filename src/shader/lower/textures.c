// The built-in functions that read textures.
#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

#include <string.h>

static void lower_size(nfi_builder *b, const nfi_expr *expr, uint32_t sampler, nfi_value level,
                       nfi_value *result) {
    bool is_array = expr->operands[0]->type.shape == NFI_TEXTURE_2D_ARRAY;
    for (uint32_t axis = 0; axis < expr->type.rows; axis++) {
        result[axis] = nfi_emit(b, (nfi_instruction){.op = OP_TEXTURE_SIZE, .detail = 4 * sampler + axis});
        if (!is_array || axis < 2)
            result[axis] = with_word(b, OP_INT_MAX, nfi_op2(b, OP_SHIFT_RIGHT, result[axis], level), 1);
    }
}

static void fill_place(nfi_builder *b, const nfi_expr *expr, const nfi_value *given, nfi_value *operands) {
    nfi_type sampler = expr->operands[0]->type;
    uint32_t count = nfi_texture_axes(sampler) + (sampler.shape == NFI_TEXTURE_2D_ARRAY);
    for (uint32_t i = 0; i < count; i++) operands[NFI_LOOK_UP_PLACE + i] = given[i];
    if (sampler.texel == NFI_TEXEL_SHADOW) operands[NFI_LOOK_UP_DEPTH] = given[count];
    if (!nfi_texture_form_of(expr->builtin).projects) return;
    nfi_value scale = reciprocal(b, given[expr->operands[1]->type.rows - 1]);
    for (uint32_t i = 0; i <= NFI_LOOK_UP_DEPTH; i++) operands[i] = multiply(b, operands[i], scale);
}

static uint32_t number_of(nfi_lowering *l, nfi_look_up how) {
    nfi_spend(l, l->look_ups.count);
    for (uint32_t i = 0; i < l->look_ups.count; i++) {
        const nfi_look_up *other = &l->look_ups.items[i];
        if (other->sampler == how.sampler && other->mode == how.mode &&
            memcmp(other->offset, how.offset, sizeof how.offset) == 0)
            return i;
    }
    (void)NFI_PUSH(l->task, &l->look_ups, how);
    return (uint32_t)l->look_ups.count - 1;
}

void nfi_lower_texture(nfi_lowering *l, const nfi_expr *expr, nfi_value *const *arguments,
                       nfi_value *result) {
    nfi_builder *b = &l->b;
    uint32_t sampler;
    // A sampler's value is its number. Only in code that no lane reaches can it be anything else.
    if (!nfi_is_constant(b, arguments[0][0], &sampler) || sampler >= l->program->sampler_count) return;
    if (expr->builtin == BUILTIN_TEXTURE_SIZE) {
        lower_size(b, expr, sampler, arguments[1][0], result);
        return;
    }
    nfi_texture_form form = nfi_texture_form_of(expr->builtin);
    nfi_instruction it = {.op = OP_LOOK_UP, .count = NFI_LOOK_UP_OPERANDS};
    nfi_look_up how = {.sampler = (uint8_t)sampler, .mode = form.fetches ? NFI_FETCH : NFI_AT_LEVEL};
    fill_place(b, expr, arguments[1], it.operands);
    uint32_t next = 2 + form.has_level + 2u * form.has_gradients;
    if (form.has_offset) {
        const nfi_expr *offset = expr->operands[next++];
        for (uint32_t axis = 0; axis < offset->type.rows; axis++)
            how.offset[axis] = (int8_t)offset->value[axis];
    }
    bool has_footprint = l->options.needs_footprint >> sampler & 1;
    if (form.has_level) {
        if (form.fetches || has_footprint) it.operands[NFI_LOOK_UP_LEVEL] = arguments[2][0];
    } else if (has_footprint && (form.has_gradients || l->stage == NFI_STAGE_FRAGMENT)) {
        how.mode = NFI_BY_GRADIENTS;
        if (next < expr->count) it.operands[NFI_LOOK_UP_LEVEL] = arguments[next][0];
        for (uint32_t i = 0; i < nfi_texture_axes(expr->operands[0]->type); i++) {
            it.operands[NFI_LOOK_UP_DX + i] =
                form.has_gradients ? arguments[2][i] : derivative(b, it.operands[i], NFI_NEXT_X);
            it.operands[NFI_LOOK_UP_DY + i] =
                form.has_gradients ? arguments[3][i] : derivative(b, it.operands[i], NFI_NEXT_Y);
        }
    }
    it.detail = number_of(l, how);
    nfi_value look_up = nfi_emit(b, it);
    for (uint32_t i = 0; i < expr->type.rows; i++)
        result[i] =
            nfi_emit(b, (nfi_instruction){.op = OP_TEXEL, .count = 1, .detail = i, .operands = {look_up}});
}
