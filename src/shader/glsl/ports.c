// What enters and leaves a stage. The shader's own attributes, varyings and outputs are plain variables,
// which main copies from and to whole vectors: drivers differ in how tightly they pack anything else.
#include "shader/glsl/writer.h"

// Whole numbers travel as their bits.
static const char *const TO_FLOAT[] = {
    [NFI_FLOAT] = "", [NFI_INT] = "intBitsToFloat", [NFI_UINT] = "uintBitsToFloat"};
static const char *const FROM_FLOAT[] = {
    [NFI_FLOAT] = "", [NFI_INT] = "floatBitsToInt", [NFI_UINT] = "floatBitsToUint"};
static const char *const TO_WORD[] = {[NFI_FLOAT] = "floatBitsToUint", [NFI_INT] = "uint", [NFI_UINT] = ""};
static const char *const FROM_WORD[] = {[NFI_FLOAT] = "uintBitsToFloat", [NFI_INT] = "int", [NFI_UINT] = ""};

static bool is_vertex(const nfi_writer *w) { return w->shader->stage == NFI_STAGE_VERTEX; }

static uint32_t varying_words(const nfi_program *program, bool flat) {
    uint32_t words = 0;
    for (uint32_t i = 0; i < program->varying_count; i++)
        if (program->varyings[i].is_flat == flat) words += nfi_type_words(program->varyings[i].type);
    return words;
}

uint32_t nfi_glsl_targets(const nfi_program *program) {
    uint32_t targets = 0;
    for (const nfi_port *port = program->outputs; port && port < program->outputs + program->output_count;
         port++)
        targets |= ((1u << (port->type.length ? port->type.length : 1)) - 1) << port->location;
    return targets;
}

// The software back end takes one sample at a pixel's centre, so centroid is left out here too.
void nfi_print_port_vectors(nfi_writer *w) {
    const char *way = is_vertex(w) ? "out" : "in";
    for (uint32_t i = 0; 4 * i < varying_words(w->program, false); i++)
        nfi_print(w, "\n%s vec4 _smooth%u;", way, i);
    for (uint32_t i = 0; 4 * i < varying_words(w->program, true); i++)
        nfi_print(w, "\nflat %s uvec4 _flat%u;", way, i);
    for (uint32_t i = 0; i < NFI_MAX_TARGETS && !is_vertex(w); i++)
        if (nfi_glsl_targets(w->program) >> i & 1)
            nfi_print(w, "\nlayout(location = %u) out vec4 _target%u;", i, i);
}

// One step from a value towards its scalar number *word, which is then counted within the part.
static nfi_type step_into(nfi_type type, uint32_t *word, uint32_t *index) {
    if (!type.structure || type.length) {
        nfi_type part = nfi_type_part(type);
        *index = *word / nfi_type_words(part);
        *word %= nfi_type_words(part);
        return part;
    }
    const nfi_field *fields = type.structure->fields;
    for (*index = type.structure->field_count - 1; fields[*index].first_word > *word;) --*index;
    *word -= fields[*index].first_word;
    return fields[*index].type;
}

static nfi_base base_at(nfi_type type, uint32_t word) {
    for (uint32_t index; !nfi_type_is_scalar(type);) type = step_into(type, &word, &index);
    return type.base;
}

static void print_scalar_of(nfi_writer *w, const nfi_port *port, uint32_t word) {
    nfi_print(w, "%s", port->glsl_name);
    for (nfi_type type = port->type; !nfi_type_is_scalar(type);) {
        uint32_t index;
        nfi_type part = step_into(type, &word, &index);
        if (type.structure && !type.length)
            nfi_print(w, ".%s", nfi_glsl_name(type.structure->fields[index].name).text);
        else
            nfi_print(w, "[%u]", index);
        type = part;
    }
}

// `place` counts the words of the flat vectors, or of the others.
static void copy_varying_word(nfi_writer *w, const nfi_port *port, uint32_t word, uint32_t place) {
    const char *vector = port->is_flat ? "_flat" : "_smooth";
    nfi_base base = base_at(port->type, word);
    nfi_begin_line(w);
    if (is_vertex(w)) {
        nfi_print(w, "%s%u[%u] = %s(", vector, place / 4, place % 4, port->is_flat ? TO_WORD[base] : "");
        print_scalar_of(w, port, word);
        nfi_print(w, ");");
    } else {
        print_scalar_of(w, port, word);
        nfi_print(w, " = %s(%s%u[%u]);", port->is_flat ? FROM_WORD[base] : "", vector, place / 4, place % 4);
    }
}

static void copy_varyings(nfi_writer *w) {
    uint32_t places[2] = {0};
    for (uint32_t i = 0; i < w->program->varying_count; i++) {
        const nfi_port *port = &w->program->varyings[i];
        for (uint32_t word = 0; word < nfi_type_words(port->type); word++)
            copy_varying_word(w, port, word, places[port->is_flat]++);
    }
}

static void copy_attribute(nfi_writer *w, const nfi_port *port) {
    for (uint32_t column = 0; column < port->type.columns; column++) {
        nfi_begin_line(w);
        nfi_print(w, "%s", port->glsl_name);
        if (port->type.columns > 1) nfi_print(w, "[%u]", column);
        nfi_print(w, " = %s(_attributes[%u].%.*s);", FROM_FLOAT[port->type.base], port->location + column,
                  (int)port->type.rows, "xyzw");
    }
}

static void copy_output(nfi_writer *w, const nfi_port *port) {
    static const char *const missing[] = {[1] = ", 0.0, 0.0, 1.0", ", 0.0, 1.0", ", 1.0", ""};
    for (uint32_t i = 0; i == 0 || i < port->type.length; i++) {
        nfi_begin_line(w);
        nfi_print(w, "_target%u = _finish(vec4(%s(%s", port->location + i, TO_FLOAT[port->type.base],
                  port->glsl_name);
        if (port->type.length) nfi_print(w, "[%u]", i);
        nfi_print(w, ")%s));", missing[port->type.rows]);
    }
}

void nfi_print_inputs(nfi_writer *w) {
    if (!is_vertex(w)) {
        copy_varyings(w);
        return;
    }
    nfi_begin_line(w);
    nfi_print(w, "_begin();");
    for (uint32_t i = 0; i < w->program->attribute_count; i++) copy_attribute(w, &w->program->attributes[i]);
}

void nfi_print_outputs(nfi_writer *w) {
    if (is_vertex(w)) {
        copy_varyings(w);
        nfi_begin_line(w);
        nfi_print(w, "_end();");
        return;
    }
    for (uint32_t i = 0; i < w->program->output_count; i++) copy_output(w, &w->program->outputs[i]);
}
