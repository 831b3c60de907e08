// Writes declarations and statements.
#include "shader/glsl/writer.h"

#include "core/assert.h"

#include <stdlib.h>
#include <string.h>

static void print_statements(nfi_writer *w, const nfi_statement *first, bool in_switch);

static void print_declaration(nfi_writer *w, const nfi_variable *variable) {
    nfi_print_type(w, variable->type);
    nfi_print(w, " ");
    nfi_print_variable(w, variable);
}

static void print_first_value(nfi_writer *w, const nfi_variable *variable, const nfi_expr *initial) {
    nfi_print(w, " = ");
    if (initial)
        nfi_print_expression(w, initial);
    else
        nfi_print_value(w, variable->type, variable->value);
    nfi_print(w, ";");
}

static void print_reset(nfi_writer *w, const nfi_variable *variable, const nfi_expr *initial) {
    nfi_begin_line(w);
    nfi_print_variable(w, variable);
    print_first_value(w, variable, initial);
}

// A constant scalar, vector or matrix is written out wherever it is used.
static void print_defined_variable(nfi_writer *w, const nfi_variable *variable, const nfi_expr *initial) {
    if (variable->value && nfi_type_is_basic(variable->type)) return;
    nfi_begin_line(w);
    if (variable->value) nfi_print(w, "const ");
    print_declaration(w, variable);
    print_first_value(w, variable, initial);
}

static void print_block(nfi_writer *w, const nfi_statement *block) {
    nfi_open_brace(w);
    print_statements(w, block->body, block->kind == STATEMENT_SWITCH);
    // What followed the last case may have been a constant, which is not written.
    if (block->kind == STATEMENT_SWITCH && block->body) nfi_print(w, " break;");
    nfi_close_brace(w);
}

static void print_between(nfi_writer *w, const char *before, const nfi_expr *expr, const char *after) {
    nfi_print(w, "%s", before);
    if (expr) nfi_print_expression(w, expr);
    nfi_print(w, "%s", after);
}

static void print_loop(nfi_writer *w, const nfi_statement *loop) {
    if (loop->tests_last) {
        nfi_print(w, "do ");
        print_block(w, loop->body);
        print_between(w, " while (", loop->expr, ");");
        return;
    }
    print_between(w, "for (; ", loop->expr, "; ");
    print_between(w, "", loop->step, ") ");
    print_block(w, loop->body);
}

// A jump to a later case would pass over a variable's first value, so the variables stand before the switch.
static void print_switch(nfi_writer *w, const nfi_statement *statement) {
    for (const nfi_statement *each = statement->body; each; each = each->next)
        if (each->kind == STATEMENT_DECLARE) print_defined_variable(w, each->variable, NULL);
    nfi_begin_line(w);
    print_between(w, "switch (", statement->expr, ") ");
    print_block(w, statement);
}

static void print_statement(nfi_writer *w, const nfi_statement *statement) {
    if (statement->kind != STATEMENT_SWITCH) nfi_begin_line(w);
    switch (statement->kind) {
    case STATEMENT_BLOCK: print_block(w, statement); break;
    case STATEMENT_EXPRESSION: print_between(w, "", statement->expr, ";"); break;
    case STATEMENT_IF:
        print_between(w, "if (", statement->expr, ") ");
        print_block(w, statement->body);
        if (!statement->otherwise) break;
        nfi_print(w, " else ");
        print_block(w, statement->otherwise);
        break;
    case STATEMENT_LOOP: print_loop(w, statement); break;
    case STATEMENT_SWITCH: print_switch(w, statement); break;
    case STATEMENT_CASE: print_between(w, statement->expr ? "case " : "default", statement->expr, ":"); break;
    case STATEMENT_BREAK: nfi_print(w, "break;"); break;
    case STATEMENT_CONTINUE: nfi_print(w, "continue;"); break;
    case STATEMENT_RETURN:
        print_between(w, statement->expr ? "return " : "return", statement->expr, ";");
        break;
    case STATEMENT_DISCARD: nfi_print(w, "discard;"); break;
    case STATEMENT_DECLARE: break;
    }
}

static void print_statements(nfi_writer *w, const nfi_statement *first, bool in_switch) {
    for (const nfi_statement *each = first; each && !w->task.failed; each = each->next) {
        if (each->kind != STATEMENT_DECLARE)
            print_statement(w, each);
        else if (!in_switch)
            print_defined_variable(w, each->variable, each->variable->initial);
        else if (!each->variable->value)
            print_reset(w, each->variable, each->variable->initial);
    }
}

static void print_signature(nfi_writer *w, const nfi_function *function) {
    nfi_begin_line(w);
    nfi_print_type(w, function->result);
    nfi_print(w, " ");
    nfi_print_function_name(w, function);
    nfi_print(w, "(");
    for (const nfi_variable *each = function->parameters; each; each = each->next) {
        if (each->copies_out) nfi_print(w, each->copies_in ? "inout " : "out ");
        print_declaration(w, each);
        if (each->next) nfi_print(w, ", ");
    }
    nfi_print(w, ") ");
}

static void print_function(nfi_writer *w, const nfi_function *function) {
    const nfi_statement *last = function->body->body;
    while (last && last->next) last = last->next;
    print_signature(w, function);
    nfi_open_brace(w);
    for (const nfi_variable *each = function->parameters; each; each = each->next)
        if (!each->copies_in) print_reset(w, each, NULL);
    print_statements(w, function->body->body, false);
    if (function->result.base && (!last || last->kind != STATEMENT_RETURN)) {
        nfi_begin_line(w);
        nfi_print(w, "return ");
        nfi_print_value(w, function->result, NULL);
        nfi_print(w, ";");
    }
    nfi_close_brace(w);
}

static void print_global(nfi_writer *w, const nfi_variable *variable) {
    if (variable->is_builtin || variable->storage == STORAGE_UNIFORM) return;
    if (variable->value) {
        if (variable->is_used) print_defined_variable(w, variable, NULL);
        return;
    }
    nfi_begin_line(w);
    print_declaration(w, variable);
    nfi_print(w, ";");
}

static void print_main(nfi_writer *w) {
    nfi_print(w, "\nvoid main() ");
    nfi_open_brace(w);
    nfi_print_inputs(w);
    for (const nfi_variable *each = w->shader->globals; each; each = each->next) {
        bool is_written = each->storage == STORAGE_PLAIN ||
                          (each->storage == STORAGE_OUT && (each->is_used || !each->is_builtin));
        if (is_written && (!each->initial || !each->initial->value)) print_reset(w, each, NULL);
    }
    for (const nfi_variable *each = w->shader->globals; each; each = each->next)
        if (each->storage == STORAGE_PLAIN && each->initial) print_reset(w, each, each->initial);
    nfi_begin_line(w);
    nfi_print_function_name(w, w->shader->main);
    nfi_print(w, "();");
    nfi_print_outputs(w);
    nfi_close_brace(w);
    nfi_print(w, "\n");
}

static void print_precisions(nfi_writer *w) {
    nfi_print(w, "\nprecision highp float;\nprecision highp int;");
    for (nfi_texture_shape shape = NFI_TEXTURE_2D; shape <= NFI_TEXTURE_2D_ARRAY; shape++)
        for (nfi_texel_kind texel = NFI_TEXEL_FLOAT; texel <= NFI_TEXEL_SHADOW; texel++)
            if (shape != NFI_TEXTURE_3D || texel != NFI_TEXEL_SHADOW)
                nfi_print(
                    w, "\nprecision highp %s;",
                    nfi_type_describe((nfi_type){.base = NFI_SAMPLER, .shape = shape, .texel = texel}).text);
}

static void print_globals(nfi_writer *w) {
    for (const nfi_struct *each = w->shader->structs; each; each = each->next) {
        if (each->is_block) continue;
        nfi_print(w, "\nstruct ");
        nfi_print_type(w, (nfi_type){.base = NFI_STRUCT, .structure = each});
        nfi_print(w, " ");
        nfi_print_members(w, each);
        nfi_print(w, ";");
    }
    nfi_print_uniforms(w);
    nfi_print_port_vectors(w);
    for (const nfi_variable *each = w->shader->globals; each; each = each->next) print_global(w, each);
}

static void print_host(nfi_writer *w, const char *host) {
    while (*host) {
        size_t length = strcspn(host, "\n");
        nfi_print(w, "\n%.*s", (int)length, host);
        host += length + (host[length] != 0);
    }
}

char *nfi_glsl_write(const nfi_program *program, const nfi_glsl_desc *desc, nf_error *err) {
    nfi_writer w = {.task = {.err = err},
                    .program = program,
                    .shader = program->shaders[desc->stage],
                    .bindings = program->bindings[desc->stage]};
    NFI_ASSERT(w.shader);
    bool is_es = desc->dialect == NFI_GLSL_300_ES;
    nfi_print(&w, is_es ? "#version 300 es" : "#version 330 core");
    if (is_es) print_precisions(&w);
    // Whether the shader asks or not, so that two passes over one surface agree on its depth.
    if (desc->stage == NFI_STAGE_VERTEX) nfi_print(&w, "\ninvariant gl_Position;");
    print_host(&w, desc->host);
    w.has_own_packing = !is_es && w.shader->packs;
    if (w.has_own_packing) nfi_print_packing_functions(&w);
    print_globals(&w);
    // Callees come before their callers, so nothing needs a prototype.
    for (uint32_t height = 1; height <= NFI_MAX_CALL_DEPTH; height++)
        for (const nfi_function *each = w.shader->functions; each; each = each->next)
            if (each->is_reached && each->height == height) print_function(&w, each);
    print_main(&w);
    if (!w.task.failed) return w.text.items;
    free(w.text.items);
    return NULL;
}
