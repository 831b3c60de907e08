#include "shader/link/std140.h"

static uint32_t round_up(uint32_t words, uint32_t multiple) {
    return (words + multiple - 1) / multiple * multiple;
}

uint32_t nfi_std140_stride(nfi_type array, bool row_major) {
    return round_up(nfi_std140_size(nfi_type_part(array), row_major), 4);
}

uint32_t nfi_std140_size(nfi_type type, bool row_major) {
    if (type.length) return type.length * nfi_std140_stride(type, row_major);
    if (type.base == NFI_SAMPLER) return 0;
    if (type.columns > 1) return NFI_STD140_MATRIX_STRIDE * (row_major ? type.rows : type.columns);
    if (!type.structure) return type.rows;
    uint32_t end = 0;
    for (uint32_t i = 0; i < type.structure->field_count; i++) {
        const nfi_field *field = &type.structure->fields[i];
        nfi_std140_append(field->type, row_major || field->row_major, &end);
    }
    return round_up(end, 4);
}

uint32_t nfi_std140_append(nfi_type type, bool row_major, uint32_t *end) {
    bool is_small = !type.length && !type.structure && type.columns == 1 && type.rows <= 2;
    uint32_t start = round_up(*end, is_small ? type.rows : 4);
    *end = start + nfi_std140_size(type, row_major);
    return start;
}
