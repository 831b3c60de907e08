// What the GLSL writer's files share.
#ifndef NFI_SHADER_GLSL_WRITER_H
#define NFI_SHADER_GLSL_WRITER_H

#include "shader/glsl/glsl.h"
#include "shader/safe_names.h"
#include "shader/tree.h"

typedef struct {
    nfi_task task;
    const nfi_shader *shader;
    const nfi_binding *bindings;
    NFI_ARRAY(char) text;
    uint32_t indent;
    bool has_own_packing;
} nfi_writer;

void nfi_print(nfi_writer *w, const char *format, ...) NF_PRINTF(2, 3);
// With its array size, if it has one.
void nfi_print_type(nfi_writer *w, nfi_type type);
void nfi_print_variable(nfi_writer *w, const nfi_variable *variable);
void nfi_print_function_name(nfi_writer *w, const nfi_function *function);
// Zero if `words` is NULL.
void nfi_print_value(nfi_writer *w, nfi_type type, const uint32_t *words);
void nfi_print_expression(nfi_writer *w, const nfi_expr *expr);
// Each has the built-in function's name, after an underscore.
void nfi_print_packing_functions(nfi_writer *w);

#endif
