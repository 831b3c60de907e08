#include "shader/types.h"

#include <stdio.h>
#include <string.h>

bool nfi_type_equal(nfi_type a, nfi_type b) {
    return a.base == b.base && a.rows == b.rows && a.columns == b.columns && a.shape == b.shape &&
           a.texel == b.texel && a.length == b.length && a.structure == b.structure;
}

bool nfi_type_holds(nfi_type type, nfi_base base) {
    return type.base == base || (type.structure && type.structure->bases >> base & 1);
}

uint32_t nfi_type_words(nfi_type type) {
    uint32_t each = type.structure ? type.structure->words : (uint32_t)type.rows * type.columns;
    return type.length ? each * type.length : each;
}

uint32_t nfi_type_samplers(nfi_type type) {
    uint32_t each = type.structure ? type.structure->samplers : type.base == NFI_SAMPLER;
    return type.length ? each * type.length : each;
}

nfi_type nfi_type_part(nfi_type type) {
    if (type.length)
        type.length = 0;
    else if (type.columns > 1)
        type.columns = 1;
    else
        type.rows = 1;
    return type;
}

uint32_t nfi_type_part_count(nfi_type type) {
    if (type.length) return type.length;
    return type.columns > 1 ? type.columns : type.rows;
}

static int describe_element(nfi_type type, char *text, size_t size) {
    static const char *const scalars[] = {"void", "float", "int", "uint", "bool"};
    static const char *const vectors[] = {"", "", "i", "u", "b"};
    static const char *const texels[] = {"", "i", "u", ""};
    static const char *const shapes[] = {"2D", "3D", "Cube", "2DArray"};
    if (type.structure)
        return snprintf(text, size, "%.64s", type.structure->name[0] ? type.structure->name : "struct");
    if (type.base == NFI_SAMPLER)
        return snprintf(text, size, "%ssampler%s%s", texels[type.texel], shapes[type.shape],
                        type.texel == NFI_TEXEL_SHADOW ? "Shadow" : "");
    if (type.columns > 1 && type.columns == type.rows) return snprintf(text, size, "mat%d", type.rows);
    if (type.columns > 1) return snprintf(text, size, "mat%dx%d", type.columns, type.rows);
    if (type.rows > 1) return snprintf(text, size, "%svec%d", vectors[type.base], type.rows);
    return snprintf(text, size, "%s", scalars[type.base]);
}

nfi_type_text nfi_type_describe(nfi_type type) {
    nfi_type_text out;
    size_t used = (size_t)describe_element(type, out.text, sizeof out.text);
    if (type.length) snprintf(out.text + used, sizeof out.text - used, "[%u]", type.length);
    return out;
}

bool nfi_types_match(nfi_type a, nfi_type b, bool with_precision) {
    const nfi_struct *x = a.structure, *y = b.structure;
    a.structure = b.structure = NULL;
    if (!nfi_type_equal(a, b)) return false;
    if (!x || !y) return true;
    if (strcmp(x->name, y->name) != 0 || x->field_count != y->field_count) return false;
    for (uint32_t i = 0; i < x->field_count; i++) {
        const nfi_field *f = &x->fields[i], *g = &y->fields[i];
        if (strcmp(f->name, g->name) != 0 || f->row_major != g->row_major ||
            (with_precision && f->precision != g->precision) ||
            !nfi_types_match(f->type, g->type, with_precision))
            return false;
    }
    return true;
}
