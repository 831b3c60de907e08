// #define and #undef.
#include "shader/preprocess/state.h"

#include <string.h>

static nfi_name *name_of(nfi_preprocessor *pp, const char *text) {
    return nfi_intern(pp->names, text, strlen(text));
}

void nfi_define_standard_macros(nfi_preprocessor *pp) {
    static const struct {
        const char *name, *value;
        nfi_macro_kind kind;
    } rows[] = {{"__LINE__", "0", MACRO_LINE},
                {"__FILE__", "0", MACRO_FILE},
                {"__VERSION__", "300", MACRO_FIXED},
                {"GL_ES", "1", MACRO_FIXED},
                {"GL_FRAGMENT_PRECISION_HIGH", "1", MACRO_FIXED}};
    pp->defined = name_of(pp, "defined");
    nfi_macro *macros = NFI_NEW(pp->task, nfi_macro, NF_COUNT(rows));
    nfi_token *bodies = NFI_NEW(pp->task, nfi_token, NF_COUNT(rows));
    for (size_t i = 0; i < NF_COUNT(rows) && !pp->task->failed; i++) {
        bodies[i] = (nfi_token){.kind = TOKEN_NUMBER, .name = name_of(pp, rows[i].value)};
        macros[i] = (nfi_macro){.kind = rows[i].kind, .body = &bodies[i], .body_count = 1};
        name_of(pp, rows[i].name)->macro = &macros[i];
    }
}

static nfi_name *name_to_change(nfi_preprocessor *pp, const char *directive, nfi_place place) {
    if (!pp->line.count || pp->line.items[0].kind != TOKEN_NAME) {
        nfi_reject(pp->task, place, "#%s needs a name", directive);
        return NULL;
    }
    nfi_name *name = pp->line.items[0].name;
    if (strncmp(name->text, "GL_", 3) != 0 && (!name->macro || name->macro->kind == MACRO_USERS)) return name;
    nfi_reject(pp->task, place, "the macro name %s is reserved", name->text);
    return NULL;
}

void nfi_undefine_macro(nfi_preprocessor *pp, nfi_place place) {
    nfi_name *name = name_to_change(pp, "undef", place);
    if (pp->line.count > 1) nfi_reject(pp->task, place, "#undef takes one name");
    if (name) name->macro = NULL;
}

// Returns where the body starts.
static size_t read_parameters(nfi_preprocessor *pp, nfi_macro *macro, nfi_place place) {
    const nfi_token *line = pp->line.items;
    size_t count = pp->line.count;
    if (count > 2 && line[2].kind == TOKEN_CLOSE) return 3;
    for (size_t at = 2; at + 1 < count && line[at].kind == TOKEN_NAME; at += 2) {
        if (line[at].name->parameter)
            nfi_reject(pp->task, place, "two parameters are called %s", line[at].name->text);
        macro->parameters[macro->parameter_count++] = line[at].name;
        line[at].name->parameter = (uint32_t)macro->parameter_count;
        if (line[at + 1].kind == TOKEN_CLOSE) return at + 2;
        if (line[at + 1].kind != TOKEN_COMMA) break;
    }
    nfi_reject(pp->task, place, "a macro's parameters are names between commas, and end with )");
    return count;
}

static bool are_the_same(const nfi_macro *a, const nfi_macro *b) {
    if (a->takes_arguments != b->takes_arguments || a->parameter_count != b->parameter_count ||
        a->body_count != b->body_count)
        return false;
    for (size_t i = 0; i < a->parameter_count; i++)
        if (a->parameters[i] != b->parameters[i]) return false;
    for (size_t i = 0; i < a->body_count; i++)
        if (a->body[i].kind != b->body[i].kind || a->body[i].name != b->body[i].name ||
            (i && a->body[i].spaced != b->body[i].spaced))
            return false;
    return true;
}

void nfi_define_macro(nfi_preprocessor *pp, nfi_place place) {
    nfi_name *name = name_to_change(pp, "define", place);
    if (!name) return;
    size_t count = pp->line.count;
    nfi_macro *macro = NFI_ARENA_NEW(&pp->scratch, nfi_macro, 1);
    nfi_name **parameters = NFI_ARENA_NEW(&pp->scratch, nfi_name *, count / 2);
    nfi_token *line = nfi_arena_copy(&pp->scratch, pp->line.items, count, sizeof *line);
    if (!macro || !parameters || !line) {
        nfi_out_of_memory(pp->task);
        return;
    }
    macro->parameters = parameters;
    macro->takes_arguments = count > 1 && line[1].kind == TOKEN_OPEN && !line[1].spaced;
    size_t start = macro->takes_arguments ? read_parameters(pp, macro, place) : 1;
    for (size_t i = start; i < count; i++)
        if (line[i].kind == TOKEN_NAME) line[i].parameter = line[i].name->parameter;
    for (size_t i = 0; i < macro->parameter_count; i++) parameters[i]->parameter = 0;
    macro->body = line + start;
    macro->body_count = count - start;
    if (start < count && (line[start].kind == TOKEN_PASTE || line[count - 1].kind == TOKEN_PASTE))
        nfi_reject(pp->task, place, "## needs something on each side");
    if (name->macro && !pp->desc->lenient && !are_the_same(name->macro, macro))
        nfi_reject(pp->task, place, "the macro %s is already defined as something else", name->text);
    if (!name->macro || !are_the_same(name->macro, macro)) name->macro = macro;
}
