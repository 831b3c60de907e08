// What names and default precisions mean in each scope.
#include "shader/parse/parser.h"

nfi_scope nfi_scope_begin(nfi_parser *p) {
    p->scope_depth++;
    return p->scope;
}

void nfi_scope_end(nfi_parser *p, nfi_scope outer) {
    for (nfi_symbol *symbol = p->scope.last_symbol; symbol != outer.last_symbol; symbol = symbol->previous)
        symbol->name->symbol = symbol->hidden;
    p->scope = outer;
    p->scope_depth--;
}

nfi_symbol *nfi_declare(nfi_parser *p, nfi_name *name) {
    if (name->symbol && name->symbol->depth == p->scope_depth)
        nfi_reject(p->task, nfi_here(p), "%s is already declared", name->text);
    nfi_symbol *symbol = NFI_NEW(p->task, nfi_symbol, 1);
    if (p->task->failed) return &p->spare_symbol;
    *symbol = (nfi_symbol){
        .name = name, .depth = p->scope_depth, .hidden = name->symbol, .previous = p->scope.last_symbol};
    return name->symbol = p->scope.last_symbol = symbol;
}

bool nfi_names_type(const nfi_token *token) {
    if (token->kind != TOKEN_NAME) return false;
    return token->name->keyword == KEYWORD_TYPE || (token->name->symbol && token->name->symbol->structure);
}

nfi_variable *nfi_new_variable(nfi_parser *p, const char *name, nfi_type type) {
    nfi_variable *variable = NFI_NEW(p->task, nfi_variable, 1);
    if (!variable) variable = &p->spare_variable;
    *variable = (nfi_variable){
        .name = name, .type = type, .place = nfi_here(p), .number = p->shader->variable_count++};
    return variable;
}

void nfi_add_global(nfi_parser *p, nfi_variable *variable) {
    if (++p->global_count > NFI_MAX_GLOBALS)
        nfi_exceed(p->task, variable->place, "there are too many global variables", NFI_MAX_GLOBALS);
    *p->last_global = variable;
    p->last_global = &variable->next;
}

// NULL for a type that has no precision.
static nfi_precision *default_of(nfi_parser *p, nfi_type type) {
    if (type.base == NFI_FLOAT) return &p->scope.precisions.of[0];
    if (type.base == NFI_INT || type.base == NFI_UINT) return &p->scope.precisions.of[1];
    return type.base == NFI_SAMPLER ? &p->scope.precisions.of[2 + 4 * type.shape + type.texel] : NULL;
}

static nfi_precision starting_precision(const nfi_parser *p, nfi_type type) {
    if (type.base == NFI_SAMPLER) {
        bool is_usual =
            type.texel == NFI_TEXEL_FLOAT && (type.shape == NFI_TEXTURE_2D || type.shape == NFI_TEXTURE_CUBE);
        return is_usual ? NFI_PRECISION_LOW : NFI_PRECISION_NONE;
    }
    if (p->shader->stage == NFI_STAGE_VERTEX) return NFI_PRECISION_HIGH;
    return type.base == NFI_FLOAT ? NFI_PRECISION_NONE : NFI_PRECISION_MEDIUM;
}

nfi_precision nfi_settle_precision(nfi_parser *p, nfi_type type, nfi_precision written) {
    const nfi_precision *usual = default_of(p, type);
    if (!usual) {
        if (written)
            nfi_reject(p->task, nfi_here(p), "%s cannot have a precision", nfi_type_describe(type).text);
        return NFI_PRECISION_NONE;
    }
    // Everything is computed at high precision, so the engine's prelude and a user's source need not agree.
    if (p->lenient) return NFI_PRECISION_HIGH;
    if (written) return written;
    nfi_precision precision = *usual ? *usual : starting_precision(p, type);
    if (!precision)
        nfi_reject(p->task, nfi_here(p), "%s has no default precision here", nfi_type_describe(type).text);
    return precision;
}

void nfi_set_default_precision(nfi_parser *p, nfi_type type, nfi_precision precision) {
    nfi_precision *usual = default_of(p, type);
    if (!usual || type.rows > 1 || type.length || type.base == NFI_UINT)
        nfi_reject(p->task, nfi_here(p), "only float, int and samplers have a default precision");
    else
        *usual = precision;
}
