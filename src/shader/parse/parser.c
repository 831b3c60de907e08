// Reads a whole shader: declarations, and the bodies of functions.
#include "shader/parse/parser.h"

void nfi_parse(nfi_task *task, nfi_names *names, const nfi_token *tokens, bool lenient, nfi_shader *shader) {
    nfi_parser p = {.task = task,
                    .names = names,
                    .shader = shader,
                    .folder = nfi_folder_create(task),
                    .token = tokens,
                    .lenient = lenient,
                    .last_struct = &shader->structs,
                    .last_global = &shader->globals,
                    .last_function = &shader->functions};
    shader->end = tokens->place;
    nfi_declare_vocabulary(&p);
    nfi_scope_begin(&p);
    while (nfi_peek(&p, 0)->kind != TOKEN_END) {
        if (nfi_accept(&p, TOKEN_SEMICOLON)) continue;
        nfi_function *function = nfi_parse_declaration(&p, NULL);
        if (function) nfi_parse_function_body(&p, function);
    }
    if (!task->failed) nfi_check_call_graph(&p);
    nfi_folder_destroy(p.folder);
}
