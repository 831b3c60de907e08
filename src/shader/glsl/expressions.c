// Writes names, values and expressions.
#include "shader/glsl/writer.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void nfi_print(nfi_writer *w, const char *format, ...) {
    enum { LONGEST_PIECE = 256 };
    if (w->text.count > NFI_MAX_GLSL_BYTES)
        nfi_exceed(&w->task, w->shader->end, "the shader has too many bytes when written out",
                   NFI_MAX_GLSL_BYTES);
    if (!w->task.failed && !NFI_ARRAY_RESERVE(&w->text, w->text.count + LONGEST_PIECE))
        nfi_out_of_memory(&w->task);
    if (w->task.failed) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(w->text.items + w->text.count, LONGEST_PIECE, format, arguments);
    va_end(arguments);
    w->text.count += strlen(w->text.items + w->text.count);
}

enum { DEEPEST_INDENT = 16 };

void nfi_begin_line(nfi_writer *w) {
    nfi_print(w, "\n%*s", 2 * (int)(w->indent < DEEPEST_INDENT ? w->indent : DEEPEST_INDENT), "");
}

void nfi_open_brace(nfi_writer *w) {
    nfi_print(w, "{");
    w->indent++;
}

void nfi_close_brace(nfi_writer *w) {
    w->indent--;
    nfi_begin_line(w);
    nfi_print(w, "}");
}

// For what OpenGL cannot see. The number keeps it apart from all else, in any scope.
static void print_numbered(nfi_writer *w, char letter, uint32_t number, const char *name) {
    bool is_plain = name[0] != '_' && !strstr(name, "__");
    nfi_print(w, "_%c%u_%.40s", letter, number, is_plain ? name : "");
}

void nfi_print_type(nfi_writer *w, nfi_type type) {
    const nfi_struct *structure = type.structure;
    if (!structure) {
        nfi_print(w, "%s", nfi_type_describe(type).text);
        return;
    }
    if (structure->is_local || (!structure->name[0] && !structure->first_variable))
        print_numbered(w, 's', structure->number, structure->name);
    else if (!structure->name[0]) // Both stages must arrive at the same name.
        nfi_print(w, "_a%s", nfi_glsl_name(structure->first_variable).text);
    else
        nfi_print(w, "%s", nfi_glsl_name(structure->name).text);
    if (type.length) nfi_print(w, "[%u]", type.length);
}

void nfi_print_members(nfi_writer *w, const nfi_struct *structure) {
    nfi_open_brace(w);
    for (uint32_t i = 0; i < structure->field_count; i++) {
        nfi_begin_line(w);
        if (structure->fields[i].row_major) nfi_print(w, "layout(row_major) ");
        nfi_print_type(w, structure->fields[i].type);
        nfi_print(w, " %s;", nfi_glsl_name(structure->fields[i].name).text);
    }
    nfi_close_brace(w);
}

static bool is_the_hosts(const nfi_variable *builtin) {
    return strcmp(builtin->name, "gl_VertexID") == 0 || strcmp(builtin->name, "gl_FragCoord") == 0 ||
           strcmp(builtin->name, "gl_PointCoord") == 0;
}

void nfi_print_variable(nfi_writer *w, const nfi_variable *variable) {
    if (variable->is_builtin)
        nfi_print(w, "%s%s", is_the_hosts(variable) ? "_" : "", variable->name);
    else if (nfi_is_in_loose_block(variable))
        nfi_print(w, "%s.%s", nfi_loose_instance(w), nfi_glsl_name(variable->name).text);
    else if (variable->storage > STORAGE_CONST)
        nfi_print(w, "%s", nfi_glsl_name(variable->name).text);
    else
        print_numbered(w, 'v', variable->number, variable->name);
}

void nfi_print_function_name(nfi_writer *w, const nfi_function *function) {
    print_numbered(w, 'f', function->number, function->name);
}

static void print_float(nfi_writer *w, uint32_t word) {
    float number;
    memcpy(&number, &word, sizeof number);
    if (!isfinite(number)) {
        nfi_print(w, "uintBitsToFloat(0x%xu)", word);
        return;
    }
    // The digits on each side of the point are taken apart, because the locale chooses the point itself.
    char text[32];
    snprintf(text, sizeof text, "%.8e", (double)fabsf(number));
    const char *fraction = strchr(text, 'e') - 8;
    int digits = 8;
    while (digits > 1 && fraction[digits - 1] == '0') digits--;
    nfi_print(w, signbit(number) ? "(-%c.%.*s%s)" : "%c.%.*s%s", text[0], digits, fraction,
              strcmp(fraction + 8, "e+00") == 0 ? "" : fraction + 8);
}

static void print_scalar(nfi_writer *w, nfi_base base, uint32_t word) {
    if (base == NFI_FLOAT)
        print_float(w, word);
    else if (base == NFI_BOOL)
        nfi_print(w, "%s", word ? "true" : "false");
    else if (base == NFI_UINT)
        nfi_print(w, "%uu", word);
    else if (word == 0x80000000u)
        nfi_print(w, "(-2147483647 - 1)");
    else
        nfi_print(w, word >> 31 ? "(%d)" : "%d", (int32_t)word);
}

void nfi_print_value(nfi_writer *w, nfi_type type, const uint32_t *words) {
    if (nfi_type_is_scalar(type)) {
        print_scalar(w, type.base, words ? *words : 0);
        return;
    }
    bool is_struct = type.structure && !type.length, is_basic = nfi_type_is_basic(type);
    uint32_t count = is_struct ? type.structure->field_count : type.length;
    if (is_basic) count = words ? nfi_type_words(type) : 1;
    nfi_print_type(w, type);
    for (uint32_t i = 0; i < count && !w->task.failed; i++) {
        nfi_type part = is_struct ? type.structure->fields[i].type : nfi_type_part(type);
        if (is_basic) part = nfi_scalar_type(type.base);
        nfi_print(w, i ? ", " : "(");
        nfi_print_value(w, part, words);
        if (words) words += nfi_type_words(part);
    }
    nfi_print(w, ")");
}

static void print_arguments(nfi_writer *w, const nfi_expr *expr) {
    nfi_print(w, "(");
    for (uint32_t i = 0; i < expr->count; i++) {
        if (i) nfi_print(w, ", ");
        nfi_print_expression(w, expr->operands[i]);
    }
    nfi_print(w, ")");
}

static void print_part(nfi_writer *w, const nfi_expr *expr) {
    const nfi_expr *whole = expr->operands[0];
    bool is_bare =
        whole->kind == EXPR_VARIABLE && !whole->variable->name[0]; // A block with no instance name.
    if (!is_bare) nfi_print_expression(w, whole);
    if (expr->kind == EXPR_FIELD) {
        nfi_print(w, "%s%s", is_bare ? "" : ".",
                  nfi_glsl_name(whole->type.structure->fields[expr->field].name).text);
    } else if (expr->kind == EXPR_SWIZZLE) {
        for (uint32_t i = 0; i < expr->type.rows; i++)
            nfi_print(w, "%s%c", i ? "" : ".", "xyzw"[expr->components[i]]);
    } else {
        const nfi_expr *index = expr->operands[1];
        nfi_print(w, index->value ? "[" : "[clamp(");
        nfi_print_expression(w, index);
        if (!index->value)
            nfi_print(w, index->type.base == NFI_UINT ? ", 0u, %uu)" : ", 0, %u)",
                      nfi_type_part_count(whole->type) - 1);
        nfi_print(w, "]");
    }
}

static void print_operation(nfi_writer *w, const nfi_expr *expr) {
    const char *op =
        expr->kind == EXPR_CHOICE || expr->kind == EXPR_SEQUENCE ? "" : nfi_punctuation_text(expr->op);
    nfi_print(w, "(");
    if (expr->kind == EXPR_UNARY || expr->kind == EXPR_PRE_STEP)
        nfi_print(w, "%s%s", op, expr->kind == EXPR_UNARY ? "" : op);
    nfi_print_expression(w, expr->operands[0]);
    if (expr->kind == EXPR_POST_STEP) nfi_print(w, "%s%s", op, op);
    for (uint32_t i = 1; i < expr->count; i++) {
        if (expr->kind == EXPR_CHOICE)
            nfi_print(w, i == 1 ? " ? " : " : ");
        else if (expr->kind == EXPR_SEQUENCE)
            nfi_print(w, ", ");
        else
            nfi_print(w, " %s%s ", op, expr->kind == EXPR_ASSIGN && expr->op != TOKEN_ASSIGN ? "=" : "");
        nfi_print_expression(w, expr->operands[i]);
    }
    nfi_print(w, ")");
}

void nfi_print_expression(nfi_writer *w, const nfi_expr *expr) {
    if (w->task.failed) return;
    bool is_named =
        expr->kind == EXPR_VARIABLE && !nfi_type_is_basic(expr->type) && !expr->variable->is_builtin;
    if (expr->value && !is_named) {
        nfi_print_value(w, expr->type, expr->value);
        return;
    }
    switch (expr->kind) {
    case EXPR_VARIABLE: nfi_print_variable(w, expr->variable); return;
    case EXPR_FIELD:
    case EXPR_SWIZZLE:
    case EXPR_INDEX: print_part(w, expr); return;
    case EXPR_CONSTRUCT: nfi_print_type(w, expr->type); break;
    case EXPR_CALL: nfi_print_function_name(w, expr->function); break;
    case EXPR_BUILTIN:
        if (expr->builtin == BUILTIN_DFDY || (w->has_own_packing && nfi_builtin_packs(expr->builtin)))
            nfi_print(w, "_");
        nfi_print(w, "%s", nfi_builtin_name(expr->builtin));
        break;
    default: print_operation(w, expr); return;
    }
    print_arguments(w, expr);
}
