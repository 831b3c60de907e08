// Reads and writes variables and their parts.
//
// An index that is not constant is clamped. Into a uniform or a constant array it makes a load; into any
// other it makes a choice among all the elements, which costs an operation for each.
#include "shader/link/std140.h"
#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

#include <string.h>

// Up to this many constants are quicker to choose among than to load.
enum { LONGEST_CHOICE = 4 };

nfi_reference nfi_refer_to_words(nfi_type type, nfi_value *words) {
    static const uint32_t start = 0;
    return (nfi_reference){.type = type, .words = words, .offsets = &start, .offset_count = 1};
}

nfi_reference nfi_refer_to_variable(const nfi_lowering *l, const nfi_variable *variable) {
    if (variable->storage != STORAGE_UNIFORM)
        return nfi_refer_to_words(variable->type, l->cells + l->variables[variable->number].cell);
    return (nfi_reference){.type = variable->type,
                           .binding = l->program->bindings[l->stage][variable->number]};
}

static nfi_value load(nfi_builder *b, uint32_t buffer, uint32_t word, nfi_value offset) {
    uint32_t known;
    if (nfi_is_constant(b, offset, &known)) {
        word += known;
        offset = VALUE_ZERO;
    }
    return nfi_emit(
        b, (nfi_instruction){.op = OP_LOAD, .count = 1, .detail = buffer << 24 | word, .operands = {offset}});
}

static void enter_uniform_field(nfi_lowering *l, nfi_reference *it, uint32_t field) {
    const nfi_field *fields = it->type.structure->fields;
    uint32_t start = 0, end = 0;
    nfi_spend(l, fields[field].first_word / 8);
    for (uint32_t i = 0; i <= field; i++)
        start = nfi_std140_append(fields[i].type, it->row_major || fields[i].row_major, &end);
    it->binding.word += start;
    it->binding.sampler += fields[field].first_sampler;
    it->row_major |= fields[field].row_major;
    it->type = fields[field].type;
}

static void enter_uniform_element(nfi_lowering *l, nfi_reference *it, nfi_value index) {
    uint32_t known, stride = nfi_std140_stride(it->type, it->row_major);
    it->type = nfi_type_part(it->type);
    nfi_spend(l, nfi_type_words(it->type) / 8);
    if (!nfi_is_constant(&l->b, index, &known)) {
        it->choice = nfi_op2(&l->b, OP_INT_ADD, it->choice, with_word(&l->b, OP_INT_MUL, index, stride));
    } else if (it->type.structure && it->type.structure->is_block) {
        it->binding.buffer += known;
    } else {
        it->binding.word += known * stride;
        it->binding.sampler += known * nfi_type_samplers(it->type);
    }
}

// Returns the end of what it wrote.
static nfi_value *read_uniform(nfi_lowering *l, const nfi_reference *it, nfi_value *to) {
    nfi_type type = it->type;
    if (type.length || type.structure) {
        for (uint32_t i = 0;
             i < (type.length ? type.length : type.structure->field_count) && !l->task->failed; i++) {
            nfi_reference part = *it;
            if (type.length)
                enter_uniform_element(l, &part, nfi_word(&l->b, i));
            else
                enter_uniform_field(l, &part, i);
            to = read_uniform(l, &part, to);
        }
    } else if (type.base == NFI_SAMPLER) {
        *to++ = nfi_word(&l->b, it->binding.sampler);
    } else {
        bool by_rows = it->row_major && type.columns > 1;
        for (uint32_t column = 0; column < type.columns; column++)
            for (uint32_t row = 0; row < type.rows; row++) {
                uint32_t word = by_rows ? row * NFI_STD140_MATRIX_STRIDE + column
                                        : column * NFI_STD140_MATRIX_STRIDE + row;
                nfi_value value = load(&l->b, it->binding.buffer, it->binding.word + word, it->choice);
                *to++ = type.base == NFI_BOOL ? nfi_convert(&l->b, value, NFI_UINT, NFI_BOOL) : value;
            }
    }
    return to;
}

static uint32_t word_of(const nfi_reference *it, uint32_t index) {
    return it->is_swizzled ? it->components[index] : index;
}

// Narrows it to one of `count` parts, from `first` on, each of `size` words. `index` says which.
static void narrow(nfi_lowering *l, nfi_reference *it, uint32_t first, uint32_t count, uint32_t size,
                   nfi_value index) {
    uint32_t *offsets = nfi_words(l, it->offset_count * count);
    if (l->task->failed) return;
    for (uint32_t i = 0; i < it->offset_count; i++)
        for (uint32_t j = 0; j < count; j++)
            offsets[i * count + j] = it->offsets[i] + word_of(it, first + j) * size;
    it->offsets = offsets;
    it->offset_count *= count;
    it->is_swizzled = false;
    if (count > 1)
        it->choice = nfi_op2(&l->b, OP_INT_ADD, with_word(&l->b, OP_INT_MUL, it->choice, count), index);
}

static void enter_element(nfi_lowering *l, nfi_reference *it, nfi_base base, nfi_value index) {
    uint32_t count = nfi_type_part_count(it->type), known;
    if (base == NFI_UINT)
        index = choose(&l->b, with_word(&l->b, OP_INT_LESS, index, 0), nfi_word(&l->b, count), index);
    index = with_word(&l->b, OP_INT_MIN, with_word(&l->b, OP_INT_MAX, index, 0), count - 1);
    if (!it->words) {
        enter_uniform_element(l, it, index);
        return;
    }
    it->type = nfi_type_part(it->type);
    bool is_known = nfi_is_constant(&l->b, index, &known);
    narrow(l, it, known, is_known ? 1 : count, nfi_type_words(it->type), index);
}

void nfi_enter_part(nfi_lowering *l, nfi_reference *it, const nfi_expr *expr, nfi_value index) {
    if (!it->words && nfi_type_is_basic(it->type)) *it = nfi_refer_to_words(it->type, nfi_read(l, it));
    if (expr->kind == EXPR_INDEX) {
        enter_element(l, it, expr->operands[1]->type.base, index);
    } else if (expr->kind == EXPR_SWIZZLE) {
        uint8_t components[4] = {0};
        for (uint32_t i = 0; i < expr->type.rows; i++)
            components[i] = (uint8_t)word_of(it, expr->components[i]);
        memcpy(it->components, components, sizeof components);
        it->is_swizzled = true;
    } else if (it->words) {
        narrow(l, it, it->type.structure->fields[expr->field].first_word, 1, 1, VALUE_ZERO);
    } else {
        enter_uniform_field(l, it, expr->field);
    }
    it->type = expr->type;
}

// Where a table of that word of each candidate starts. NFI_NO_VALUE unless all are constant.
static uint32_t find_table(nfi_lowering *l, const nfi_reference *it, uint32_t word) {
    nfi_table table = {.first = (uint32_t)l->table_words.count, .count = it->offset_count};
    if (!NFI_ARRAY_RESERVE(&l->table_words, table.first + table.count)) nfi_out_of_memory(l->task);
    if (!nfi_spend(l, l->tables.count)) return NFI_NO_VALUE;
    uint32_t *words = l->table_words.items + table.first;
    for (uint32_t i = 0; i < table.count; i++)
        if (!nfi_is_constant(&l->b, it->words[it->offsets[i] + word], &words[i])) return NFI_NO_VALUE;
    for (size_t i = 0; i < l->tables.count; i++) {
        nfi_table other = l->tables.items[i];
        if (other.count == table.count &&
            memcmp(l->table_words.items + other.first, words, table.count * sizeof *words) == 0)
            return other.first;
    }
    l->table_words.count += table.count;
    (void)NFI_PUSH(l->task, &l->tables, table);
    return table.first;
}

static nfi_value read_word(nfi_lowering *l, const nfi_reference *it, uint32_t word) {
    uint32_t table = it->offset_count > LONGEST_CHOICE ? find_table(l, it, word) : NFI_NO_VALUE;
    if (table != NFI_NO_VALUE) return load(&l->b, NFI_TABLE_BUFFER, table, it->choice);
    nfi_value value = it->words[it->offsets[0] + word];
    for (uint32_t i = 1; i < it->offset_count; i++)
        value = choose(&l->b, with_word(&l->b, OP_INT_EQUAL, it->choice, i), it->words[it->offsets[i] + word],
                       value);
    return value;
}

nfi_value *nfi_read(nfi_lowering *l, const nfi_reference *reference) {
    uint32_t count = nfi_type_words(reference->type);
    nfi_value *result = nfi_words(l, count);
    if (!nfi_spend(l, (size_t)count * reference->offset_count)) return result;
    if (!reference->words) read_uniform(l, reference, result);
    for (uint32_t i = 0; reference->words && i < count; i++)
        result[i] = read_word(l, reference, word_of(reference, i));
    return result;
}

void nfi_write(nfi_lowering *l, const nfi_reference *reference, const nfi_value *words) {
    uint32_t count = nfi_type_words(reference->type);
    if (!nfi_spend(l, (size_t)count * reference->offset_count)) return;
    for (uint32_t i = 0; i < reference->offset_count; i++) {
        nfi_value is_this =
            reference->offset_count > 1 ? with_word(&l->b, OP_INT_EQUAL, reference->choice, i) : VALUE_TRUE;
        for (uint32_t j = 0; j < count; j++) {
            nfi_value *cell = &reference->words[reference->offsets[i] + word_of(reference, j)];
            *cell = is_this == VALUE_TRUE ? words[j] : choose(&l->b, is_this, words[j], *cell);
        }
    }
}
