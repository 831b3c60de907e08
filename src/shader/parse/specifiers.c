// Types as declarations have them, where a struct may be defined.
#include "shader/parse/parser.h"

#include <stdlib.h>

typedef NFI_ARRAY(nfi_field) field_list;

enum { MAX_FIELDS = 1024 };

nfi_type nfi_complete_type(nfi_parser *p, nfi_specifier specifier) {
    if (specifier.is_unsized) nfi_reject(p->task, nfi_here(p), "the array needs a size");
    if (!specifier.type.base) nfi_reject(p->task, nfi_here(p), "only a function's result can be void");
    return specifier.type;
}

static void check_member_qualifiers(nfi_parser *p, const nfi_qualifiers *q, bool in_block) {
    bool has_block_qualifiers = q->storage == STORAGE_UNIFORM || q->has_order;
    if (q->is_invariant || q->has_interpolation || q->is_inout || q->has_location || q->has_packing ||
        (q->storage && q->storage != STORAGE_UNIFORM) || (has_block_qualifiers && !in_block))
        nfi_reject(p->task, q->place, "a member cannot have that qualifier");
}

static void add_field(nfi_parser *p, nfi_struct *structure, field_list *fields, nfi_field field) {
    for (size_t i = 0; i < fields->count; i++)
        if (fields->items[i].name == field.name)
            nfi_reject(p->task, nfi_here(p), "two members are called %s", field.name);
    const nfi_struct *inner = field.type.structure;
    field.first_word = structure->words;
    field.first_sampler = structure->samplers;
    structure->words += nfi_type_words(field.type);
    structure->samplers += nfi_type_samplers(field.type);
    structure->bases |= inner ? inner->bases : 1u << field.type.base;
    structure->has_array |= field.type.length || (inner && inner->has_array);
    if (inner && inner->depth >= structure->depth) structure->depth = inner->depth + 1;
    if (structure->depth > NFI_MAX_STRUCT_DEPTH)
        nfi_exceed(p->task, nfi_here(p), "structs are nested too deeply", NFI_MAX_STRUCT_DEPTH);
    if (structure->words > NFI_MAX_TYPE_WORDS)
        nfi_exceed(p->task, nfi_here(p), "the struct holds too many numbers", NFI_MAX_TYPE_WORDS);
    if (fields->count == MAX_FIELDS)
        nfi_exceed(p->task, nfi_here(p), "the struct has too many members", MAX_FIELDS);
    if (structure->is_block && structure->samplers)
        nfi_reject(p->task, nfi_here(p), "a uniform block cannot hold a sampler");
    (void)NFI_PUSH(p->task, fields, field);
}

nfi_struct *nfi_parse_members(nfi_parser *p, const char *name, const nfi_qualifiers *block) {
    nfi_struct *structure = NFI_NEW(p->task, nfi_struct, 1);
    if (!structure) return NULL;
    *structure = (nfi_struct){.name = name,
                              .depth = 1,
                              .number = p->struct_count++,
                              .is_local = p->function != NULL,
                              .is_block = block != NULL};
    field_list fields = {0};
    nfi_expect(p, TOKEN_OPEN_BRACE);
    do {
        nfi_qualifiers q = nfi_parse_qualifiers(p);
        check_member_qualifiers(p, &q, block != NULL);
        if (nfi_peek_keyword(p, 0) == KEYWORD_STRUCT)
            nfi_reject(p->task, q.place, "a struct cannot be defined inside a struct or a block");
        nfi_specifier specifier = nfi_parse_specifier(p);
        do {
            nfi_field field = {.name = nfi_expect_name(p)->text};
            field.type = nfi_complete_type(p, nfi_parse_array_suffix(p, specifier));
            field.precision = nfi_settle_precision(p, field.type, q.precision);
            field.row_major = q.has_order ? q.row_major : block && block->row_major;
            add_field(p, structure, &fields, field);
        } while (nfi_accept(p, TOKEN_COMMA));
    } while (nfi_expect(p, TOKEN_SEMICOLON) && !nfi_accept(p, TOKEN_CLOSE_BRACE));
    structure->fields = nfi_arena_copy(p->task->arena, fields.items, fields.count, sizeof *fields.items);
    structure->field_count = (uint32_t)fields.count;
    free(fields.items);
    if (!structure->fields) nfi_out_of_memory(p->task);
    if (p->task->failed) return NULL;
    *p->last_struct = structure;
    p->last_struct = &structure->next;
    return structure;
}

static nfi_specifier parse_struct(nfi_parser *p) {
    nfi_name *name = nfi_peek(p, 0)->kind == TOKEN_OPEN_BRACE ? NULL : nfi_expect_name(p);
    nfi_struct *structure = nfi_parse_members(p, name ? name->text : "", NULL);
    if (!structure) return (nfi_specifier){0};
    if (name) nfi_declare(p, name)->structure = structure;
    return (nfi_specifier){.type = nfi_struct_type(structure), .defined = structure};
}

nfi_specifier nfi_parse_specifier(nfi_parser *p) {
    if (nfi_accept_keyword(p, KEYWORD_STRUCT)) return nfi_parse_array_suffix(p, parse_struct(p));
    return nfi_parse_named_type(p);
}
