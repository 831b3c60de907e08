// The words before a type, and which variables may have them.
#include "shader/parse/parser.h"

#include <string.h>

static void parse_location(nfi_parser *p, nfi_qualifiers *q) {
    nfi_expect(p, TOKEN_ASSIGN);
    const nfi_token *number = nfi_peek(p, 0);
    bool is_unsigned;
    if (number->kind != TOKEN_NUMBER || !nfi_read_integer(number->name->text, &q->location, &is_unsigned))
        nfi_expected(p, "a whole number");
    nfi_advance(p);
    q->has_location = true;
}

static void parse_layout(nfi_parser *p, nfi_qualifiers *q) {
    static const char *const packings[] = {"shared", "packed", "std140"};
    q->has_layout = true;
    nfi_expect(p, TOKEN_OPEN);
    do {
        const char *word = nfi_expect_name(p)->text;
        nfi_packing packing = PACKING_SHARED;
        while (packing <= PACKING_STD140 && strcmp(word, packings[packing]) != 0) packing++;
        if (packing <= PACKING_STD140) {
            q->has_packing = true;
            q->packing = packing;
        } else if (strcmp(word, "row_major") == 0 || strcmp(word, "column_major") == 0) {
            q->has_order = true;
            q->row_major = word[0] == 'r';
        } else if (strcmp(word, "location") == 0) {
            parse_location(p, q);
        } else {
            nfi_reject(p->task, nfi_here(p), "%s is not a layout of GLSL ES 3.00", word);
        }
    } while (nfi_accept(p, TOKEN_COMMA));
    nfi_expect(p, TOKEN_CLOSE);
}

nfi_qualifiers nfi_parse_qualifiers(nfi_parser *p) {
    static const uint8_t ranks[KEYWORD_HIGHP + 1] = {
        [KEYWORD_INVARIANT] = 1, [KEYWORD_SMOOTH] = 2,  [KEYWORD_FLAT] = 2, [KEYWORD_LAYOUT] = 2,
        [KEYWORD_CENTROID] = 3,  [KEYWORD_CONST] = 4,   [KEYWORD_IN] = 4,   [KEYWORD_OUT] = 4,
        [KEYWORD_INOUT] = 4,     [KEYWORD_UNIFORM] = 4, [KEYWORD_LOWP] = 5, [KEYWORD_MEDIUMP] = 5,
        [KEYWORD_HIGHP] = 5};
    nfi_qualifiers q = {.place = nfi_peek(p, 0)->place};
    for (uint8_t rank = 0;;) {
        nfi_keyword keyword = nfi_peek_keyword(p, 0);
        if (!keyword || keyword > KEYWORD_HIGHP) return q;
        const char *word = nfi_advance(p)->name->text;
        if (ranks[keyword] <= rank)
            nfi_reject(p->task, nfi_here(p),
                       "%s is out of order: invariant, interpolation or layout, storage, precision", word);
        rank = ranks[keyword];
        switch (keyword) {
        case KEYWORD_INVARIANT: q.is_invariant = true; break;
        case KEYWORD_FLAT: q.is_flat = q.has_interpolation = true; break;
        case KEYWORD_SMOOTH: q.has_interpolation = true; break;
        case KEYWORD_CENTROID: q.is_centroid = q.has_interpolation = true; break;
        case KEYWORD_LAYOUT: parse_layout(p, &q); break;
        case KEYWORD_CONST: q.storage = STORAGE_CONST; break;
        case KEYWORD_IN: q.storage = STORAGE_IN; break;
        case KEYWORD_OUT: q.storage = STORAGE_OUT; break;
        case KEYWORD_INOUT: q.is_inout = true; break;
        case KEYWORD_UNIFORM: q.storage = STORAGE_UNIFORM; break;
        default: q.precision = (nfi_precision)(NFI_PRECISION_LOW + keyword - KEYWORD_LOWP);
        }
    }
}

bool nfi_has_interface_qualifiers(const nfi_qualifiers *q) {
    return q->is_invariant || q->has_interpolation || q->has_layout;
}

static const char *fault_of_varying(const nfi_qualifiers *q, nfi_type type) {
    if (type.structure && (type.length || type.structure->has_array || type.structure->depth > 1))
        return "a struct that passes between stages cannot be in an array, or hold one or a struct";
    if (!q->is_flat && (nfi_type_holds(type, NFI_INT) || nfi_type_holds(type, NFI_UINT)))
        return "an integer that passes between stages must be flat";
    return q->has_location ? "what passes between stages has no location" : NULL;
}

static const char *fault_of(const nfi_parser *p, const nfi_qualifiers *q, nfi_type type) {
    bool is_vertex = p->shader->stage == NFI_STAGE_VERTEX;
    bool is_interface = q->storage == STORAGE_IN || q->storage == STORAGE_OUT;
    if (q->is_inout) return "only a parameter can be inout";
    if (p->function && (q->storage > STORAGE_CONST || nfi_has_interface_qualifiers(q)))
        return "a local variable can only be const, and have a precision";
    if (q->has_packing || q->has_order) return "that layout is for uniform blocks";
    if (q->is_invariant && q->storage != STORAGE_OUT) return "only an output can be invariant";
    if (nfi_type_holds(type, NFI_SAMPLER) && q->storage != STORAGE_UNIFORM)
        return "a sampler must be a uniform or a parameter";
    if (is_interface && nfi_type_holds(type, NFI_BOOL)) return "an input or output cannot be a bool";
    if (q->storage == (is_vertex ? STORAGE_OUT : STORAGE_IN)) return fault_of_varying(q, type);
    if (q->has_interpolation) return "only what passes between stages is interpolated";
    if (!is_interface)
        return q->has_location ? "only an attribute or a fragment output has a location" : NULL;
    if (is_vertex)
        return type.length || type.structure ? "an attribute cannot be an array or a struct" : NULL;
    return type.columns > 1 || type.structure ? "a fragment output cannot be a matrix or a struct" : NULL;
}

void nfi_check_qualified(nfi_parser *p, const nfi_qualifiers *q, nfi_type type) {
    const char *fault = fault_of(p, q, type);
    if (fault) nfi_reject(p->task, q->place, "%s", fault);
}
