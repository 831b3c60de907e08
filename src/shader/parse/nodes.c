// Makes the nodes for values, variables, their parts and statements.
#include "shader/parse/parser.h"

#include <string.h>

nfi_expr *nfi_new_expr(nfi_parser *p, nfi_expr_kind kind, nfi_type type, nfi_expr *const *operands,
                       uint32_t count) {
    nfi_expr *expr = nfi_take(p->task, 1, sizeof *expr + count * sizeof(nfi_expr *));
    if (p->task->failed) {
        p->spare_expr = (nfi_expr){0};
        return &p->spare_expr;
    }
    *expr = (nfi_expr){.kind = kind,
                       .type = type,
                       .place = nfi_here(p),
                       .operands = (nfi_expr **)(expr + 1),
                       .count = count};
    expr->has_calls = kind == EXPR_CALL;
    expr->has_effects =
        kind == EXPR_CALL || kind == EXPR_ASSIGN || kind == EXPR_PRE_STEP || kind == EXPR_POST_STEP;
    for (uint32_t i = 0; i < count; i++) {
        expr->operands[i] = operands[i];
        expr->has_calls |= operands[i]->has_calls;
        expr->has_effects |= operands[i]->has_effects;
        if (!operands[i]->value && operands[i]->depth >= expr->depth) expr->depth = operands[i]->depth + 1;
    }
    if (expr->depth > NFI_MAX_EXPRESSION_DEPTH)
        nfi_exceed(p->task, expr->place, "the expression has too many terms in a row",
                   NFI_MAX_EXPRESSION_DEPTH);
    return expr;
}

nfi_expr *nfi_try_folding(nfi_parser *p, nfi_expr *expr) {
    if (p->task->failed) return expr;
    for (uint32_t i = 0; i < expr->count; i++)
        if (!expr->operands[i]->value) return expr;
    expr->value = nfi_fold(p->folder, expr);
    return expr;
}

nfi_expr *nfi_make_literal(nfi_parser *p, nfi_base base, uint32_t word) {
    uint32_t *value = NFI_NEW(p->task, uint32_t, 1);
    nfi_expr *expr = nfi_new_expr(p, EXPR_LITERAL, nfi_scalar_type(base), NULL, 0);
    if (value) *value = word;
    expr->value = value;
    return expr;
}

nfi_expr *nfi_make_variable(nfi_parser *p, nfi_variable *variable) {
    nfi_expr *expr = nfi_new_expr(p, EXPR_VARIABLE, variable->type, NULL, 0);
    expr->variable = variable;
    expr->value = variable->value;
    variable->is_used = true;
    return expr;
}

nfi_expr *nfi_make_field(nfi_parser *p, nfi_expr *whole, uint32_t field) {
    if (p->task->failed) return whole;
    const nfi_field *member = &whole->type.structure->fields[field];
    nfi_expr *expr = nfi_new_expr(p, EXPR_FIELD, member->type, &whole, 1);
    expr->field = field;
    if (whole->value) expr->value = whole->value + member->first_word;
    return expr;
}

static bool read_swizzle(const char *name, uint32_t size, uint8_t components[4]) {
    static const char sets[][5] = {"xyzw", "rgba", "stpq"};
    size_t length = strlen(name);
    for (size_t set = 0; set < NF_COUNT(sets) && length <= 4; set++) {
        if (strspn(name, sets[set]) != length) continue;
        for (size_t i = 0; i < length; i++) {
            components[i] = (uint8_t)(strchr(sets[set], name[i]) - sets[set]);
            if (components[i] >= size) return false;
        }
        return true;
    }
    return false;
}

nfi_expr *nfi_make_member(nfi_parser *p, nfi_expr *whole, const char *name) {
    nfi_type type = whole->type;
    for (uint32_t i = 0; type.structure && !type.length && i < type.structure->field_count; i++)
        if (strcmp(type.structure->fields[i].name, name) == 0) return nfi_make_field(p, whole, i);
    uint8_t components[4] = {0};
    if (!nfi_type_is_vector(type) || !read_swizzle(name, type.rows, components))
        nfi_reject(p->task, nfi_here(p), "%s has no member %s", nfi_type_describe(type).text, name);
    nfi_expr *expr =
        nfi_new_expr(p, EXPR_SWIZZLE, nfi_vector_type(type.base, (uint32_t)strlen(name)), &whole, 1);
    memcpy(expr->components, components, sizeof components);
    return nfi_try_folding(p, expr);
}

nfi_expr *nfi_make_index(nfi_parser *p, nfi_expr *whole, nfi_expr *index) {
    nfi_type type = whole->type;
    uint32_t count = nfi_type_part_count(type);
    if (!type.length && type.rows <= 1)
        nfi_reject(p->task, nfi_here(p), "%s cannot be indexed", nfi_type_describe(type).text);
    else if (!nfi_type_is_scalar(index->type) ||
             (index->type.base != NFI_INT && index->type.base != NFI_UINT))
        nfi_reject(p->task, nfi_here(p), "an index must be an int or a uint, not %s",
                   nfi_type_describe(index->type).text);
    else if (index->value && *index->value >= count)
        nfi_reject(p->task, nfi_here(p), "the index %d is outside %s", (int32_t)*index->value,
                   nfi_type_describe(type).text);
    else if (!index->value &&
             (nfi_type_holds(type, NFI_SAMPLER) || (type.structure && type.structure->is_block)))
        nfi_reject(p->task, nfi_here(p), "an array of samplers or of blocks needs a constant index");
    else if (!index->value && type.length && whole->kind == EXPR_VARIABLE &&
             whole->variable->storage == STORAGE_OUT && p->shader->stage == NFI_STAGE_FRAGMENT)
        nfi_reject(p->task, nfi_here(p), "an array of fragment outputs needs a constant index");
    nfi_expr *expr = nfi_new_expr(p, EXPR_INDEX, nfi_type_part(type), (nfi_expr *[]){whole, index}, 2);
    if (!p->task->failed && whole->value && index->value)
        expr->value = whole->value + *index->value * nfi_type_words(expr->type);
    return expr;
}

static bool repeats_a_component(const nfi_expr *swizzle) {
    uint32_t seen = 0;
    for (uint32_t i = 0; i < swizzle->type.rows; i++) seen |= 1u << swizzle->components[i];
    return __builtin_popcount(seen) != swizzle->type.rows;
}

void nfi_check_writable(nfi_parser *p, const nfi_expr *expr) {
    static const char *const kinds[] = {
        [STORAGE_CONST] = "const", [STORAGE_IN] = "an input", [STORAGE_UNIFORM] = "a uniform"};
    if (p->task->failed) return;
    const nfi_variable *variable = nfi_root_variable(expr);
    if (!variable)
        nfi_reject(p->task, expr->place, "only a variable can be changed");
    else if (kinds[variable->storage])
        nfi_reject(p->task, expr->place, "%s is %s, and cannot be changed",
                   variable->name[0] ? variable->name : variable->type.structure->name,
                   kinds[variable->storage]);
    else if (nfi_type_holds(variable->type, NFI_SAMPLER))
        nfi_reject(p->task, expr->place, "a sampler, or a struct that holds one, cannot be changed");
    for (; variable && expr->kind != EXPR_VARIABLE; expr = expr->operands[0])
        if (expr->kind == EXPR_SWIZZLE && repeats_a_component(expr))
            nfi_reject(p->task, expr->place, "a swizzle that repeats a component cannot be changed");
}

void nfi_check_type(nfi_parser *p, const nfi_expr *expr, nfi_type wanted, const char *what) {
    if (nfi_type_equal(expr->type, wanted)) return;
    nfi_reject(p->task, expr->place, "%s must be %s, not %s", what, nfi_type_describe(wanted).text,
               nfi_type_describe(expr->type).text);
}

nfi_type nfi_array_of(nfi_parser *p, nfi_type element, uint32_t length) {
    if (!element.base) nfi_reject(p->task, nfi_here(p), "there are no arrays of void");
    if ((uint64_t)nfi_type_words(element) * length > NFI_MAX_TYPE_WORDS)
        nfi_exceed(p->task, nfi_here(p), "the array holds too many numbers", NFI_MAX_TYPE_WORDS);
    element.length = p->task->failed ? 1 : length;
    return element;
}

nfi_statement *nfi_add_statement(nfi_parser *p, nfi_statements *list, nfi_statement_kind kind) {
    nfi_statement *statement = NFI_NEW(p->task, nfi_statement, 1);
    if (!statement) return &p->spare_statement;
    *statement = (nfi_statement){.kind = kind, .place = nfi_here(p)};
    if (list->last)
        list->last->next = statement;
    else
        list->first = statement;
    return list->last = statement;
}
