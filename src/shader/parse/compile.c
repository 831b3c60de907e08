#include "shader/parse/compile.h"

#include "core/error.h"
#include "shader/parse/parser.h"

#include <stdlib.h>
#include <string.h>

nfi_shader *nfi_shader_compile_edited(const nfi_shader_desc *desc, nfi_token_edit *edit, nf_error *err) {
    nfi_shader *shader = calloc(1, sizeof *shader);
    if (!shader) {
        nfi_fail_memory(err);
        return NULL;
    }
    shader->stage = desc->stage;
    nfi_task task = {.arena = &shader->arena, .err = err};
    nfi_names names = {.task = &task};
    nfi_tokens tokens = {0};
    if (nfi_preprocess(&task, &names, desc, &tokens) && (!edit || edit(&task, &names, desc->stage, &tokens)))
        nfi_parse(&task, &names, tokens.items, desc->lenient, shader);
    free(tokens.items);
    nfi_names_free(&names);
    if (!task.failed) return shader;
    nfi_shader_destroy(shader);
    return NULL;
}

nfi_shader *nfi_shader_compile(const nfi_shader_desc *desc, nf_error *err) {
    return nfi_shader_compile_edited(desc, NULL, err);
}

void nfi_shader_destroy(nfi_shader *shader) {
    if (!shader) return;
    nfi_arena_free(&shader->arena);
    free(shader);
}

bool nfi_shader_defines(const nfi_shader *shader, const char *function) {
    for (const nfi_function *each = shader->functions; each; each = each->next)
        if (each->body && strcmp(each->name, function) == 0) return true;
    return false;
}
