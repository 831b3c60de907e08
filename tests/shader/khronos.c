// Runs Khronos's shader cases through the compiler and the interpreter, on each instruction set.
// With --opengl they run through the OpenGL back end and its driver instead.
// Usage: shader_khronos [--opengl] FOLDER [GLSL_FOLDER]
// FOLDER holds the .test files of VK-GL-CTS's data/gles3/shaders. GLSL_FOLDER gets what OpenGL would be
// given.
#include "harness.h"
#include "khronos_cases.h"
#include "khronos_driver.h"

#include "render/opengl/gl_host.h"
#include "shader/glsl/glsl.h"

#include <ninefold/file.h>

#include <dirent.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Where the case's own code runs.
typedef enum { IN_VERTEX, IN_FRAGMENT, IN_BOTH } variant;

typedef struct {
    char text[1 << 17];
    size_t size;
} source;

static const char *glsl_folder;
static nfi_renderer *driver; // NULL: the interpreter.
static rig program;

static NF_PRINTF(2, 3) void add(source *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(to->text + to->size, sizeof to->text - to->size, format, arguments);
    va_end(arguments);
    to->size += strlen(to->text + to->size);
}

static nfi_type_text as_numbers(nfi_type type, nfi_base base) {
    if (type.base == NFI_BOOL) type.base = base;
    return nfi_type_describe(type);
}

// Inputs arrive as attributes, and outputs leave as varyings or through one word that says whether all are
// right.
static void add_declarations(source *to, const khronos_case *it, nfi_stage stage, variant where) {
    bool is_vertex = stage == NFI_STAGE_VERTEX, has_inputs = is_vertex == (where != IN_FRAGMENT);
    add(to, is_vertex ? "in highp vec4 dEQP_Position; "
                      : "layout(location = 0) out mediump vec4 dEQP_FragColor; ");
    for (const case_value *value = it->values; value < it->values + it->value_count; value++) {
        nfi_type_text type = nfi_type_describe(value->type), carried = as_numbers(value->type, NFI_INT);
        const char *name = value->name, *precision = value->type.base == NFI_BOOL ? "" : "highp";
        const char *prefix = value->type.base == NFI_BOOL ? "v_" : "";
        if (value->role == VALUE_UNIFORM) {
            if (!strchr(name, '.') && where == IN_BOTH)
                add(to, "uniform %s %s %s; ", precision, type.text, name);
        } else if (value->role == VALUE_INPUT) {
            if (is_vertex) // A back end's attributes are the engine's own.
                add(to, "%s highp %s %s%s; ", driver ? "uniform" : "in", carried.text,
                    has_inputs ? prefix : "a_", name);
            if (where == IN_FRAGMENT)
                add(to, "flat %s highp %s %s%s; ", is_vertex ? "out" : "in", carried.text, prefix, name);
        } else {
            if (where == IN_VERTEX)
                add(to, "flat %s highp %s %s%s; ", is_vertex ? "out" : "in", carried.text, prefix, name);
            if (is_vertex == (where == IN_VERTEX) && (*prefix || !is_vertex))
                add(to, "%s %s %s; ", precision, type.text, name);
            if (!is_vertex) add(to, "uniform highp %s ref_%s; ", carried.text, name);
        }
    }
}

static void add_setup(source *to, const khronos_case *it) {
    for (const case_value *value = it->values; value < it->values + it->value_count; value++) {
        nfi_type_text type = nfi_type_describe(value->type);
        if (value->role == VALUE_INPUT && value->type.base == NFI_BOOL)
            add(to, "%s %s = %s(v_%s); ", type.text, value->name, type.text, value->name);
    }
}

static void add_vertex_output(source *to, const khronos_case *it, variant where) {
    add(to, "gl_Position = dEQP_Position; ");
    for (const case_value *value = it->values; value < it->values + it->value_count; value++) {
        bool is_bool = value->type.base == NFI_BOOL;
        if (value->role == VALUE_INPUT && where == IN_FRAGMENT)
            add(to, "%s%s = a_%s; ", is_bool ? "v_" : "", value->name, value->name);
        if (value->role == VALUE_OUTPUT && where == IN_VERTEX && is_bool)
            add(to, "v_%s = %s(%s); ", value->name, as_numbers(value->type, NFI_INT).text, value->name);
    }
}

// The suite's own tolerance for floats is a twentieth of the value, and a twentieth more.
static void add_fragment_output(source *to, const khronos_case *it, variant where) {
    add(to, "dEQP_FragColor = vec4(true");
    for (const case_value *value = it->values; value < it->values + it->value_count; value++) {
        const char *name = value->name;
        if (value->role != VALUE_OUTPUT) continue;
        if (value->type.base != NFI_FLOAT)
            add(to, " && %s(%s%s) == ref_%s", as_numbers(value->type, NFI_INT).text,
                where == IN_VERTEX && value->type.base == NFI_BOOL ? "v_" : "", name, name);
        for (uint32_t i = 0; value->type.base == NFI_FLOAT && i < nfi_type_words(value->type); i++) {
            char part[32] = "";
            if (value->type.rows > 1) snprintf(part, sizeof part, "[%u]", i);
            if (value->type.columns > 1)
                snprintf(part, sizeof part, "[%u][%u]", i / value->type.rows, i % value->type.rows);
            add(to, " && abs(%s%s - ref_%s%s) <= 0.05 * abs(ref_%s%s) + 0.05", name, part, name, part, name,
                part);
        }
    }
    add(to, "); ");
}

static void fill_template(source *to, const char *text, const khronos_case *it, nfi_stage stage,
                          variant where) {
    bool is_vertex = stage == NFI_STAGE_VERTEX;
    to->size = 0;
    for (const char *mark; (mark = strstr(text, "${")); text = strchr(mark, '}') + 1) {
        char name[64];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(mark, "}"), mark);
        add(to, "%.*s", (int)(mark - text), text);
        if (strstr(name, "DECLARATIONS"))
            add_declarations(to, it, stage, where);
        else if (strstr(name, "SETUP"))
            add_setup(to, it);
        else if (strstr(name, "FRAG_COLOR"))
            add(to, is_vertex ? "gl_Position" : "dEQP_FragColor");
        else if (is_vertex)
            add_vertex_output(to, it, where);
        else
            add_fragment_output(to, it, where);
    }
    add(to, "%s", text);
}

static void supply(const case_value *value, uint32_t row) {
    static const char *const prefixes[] = {"", "a_", "v_"};
    const uint32_t *words = value->rows[value->row_count > 1 ? row : 0];
    char name[128];
    snprintf(name, sizeof name, "%s%s", value->role == VALUE_OUTPUT ? "ref_" : "", value->name);
    if (value->role != VALUE_INPUT) rig_set(&program, name, words, 1);
    for (size_t i = 0; value->role == VALUE_INPUT && driver && i < NF_COUNT(prefixes); i++) {
        char uniform[sizeof name + 2];
        snprintf(uniform, sizeof uniform, "%s%s", prefixes[i], name);
        rig_set(&program, uniform, words, 1);
    }
    for (uint32_t i = 0; value->role == VALUE_INPUT && i < program.program->attribute_count; i++) {
        const nfi_port *port = &program.program->attributes[i];
        if (strcmp(port->name + (port->name[1] == '_' ? 2 : 0), name) != 0) continue;
        for (uint32_t j = 0; j < nfi_type_words(port->type); j++)
            *rig_input(&program, NFI_STAGE_VERTEX, NFI_HERE,
                       port->slot + j / port->type.rows * 4 + j % port->type.rows) = words[j];
    }
}

static bool run_row(const khronos_case *it, uint32_t row, instruction_set set, nf_error *err) {
    for (uint32_t i = 0; i < it->value_count; i++) supply(&it->values[i], row);
    if (!rig_run(&program, NFI_STAGE_VERTEX, set.run, 1, err)) return false;
    for (uint32_t slot = NFI_SLOT_USER; slot < NFI_SLOT_USER + program.program->varying_words; slot++)
        *rig_input(&program, NFI_STAGE_FRAGMENT, NFI_HERE, slot) =
            *rig_output(&program, NFI_STAGE_VERTEX, slot);
    if (!rig_run(&program, NFI_STAGE_FRAGMENT, set.run, 1, err)) return false;
    const uint32_t *red = rig_output(&program, NFI_STAGE_FRAGMENT, NFI_SLOT_USER);
    return (red && float_of(*red) >= 1) ||
           nf_fail(err, NF_ERR_FORMAT, "a wrong value in row %u, with %s", row + 1, set.name);
}

static bool run_on_driver(const khronos_case *it, uint32_t rows, nf_error *err) {
    nfi_backend_program *linked = driver->functions->create_program(driver, program.program, err);
    bool is_right = linked;
    for (uint32_t row = 0; row < rows && is_right; row++) {
        for (uint32_t i = 0; i < it->value_count; i++) supply(&it->values[i], row);
        nf_rgba pixel;
        is_right = draw_pixel(driver, linked, &program.uniforms, &pixel, err) &&
                   (pixel.r == UINT8_MAX || nf_fail(err, NF_ERR_FORMAT, "a wrong value in row %u", row + 1));
    }
    if (linked) driver->functions->destroy_program(driver, linked);
    return is_right;
}

static bool write_glsl(const khronos_case *it, variant where, nf_error *err) {
    for (uint32_t i = 0; i < 4; i++) {
        nfi_glsl_desc desc = {.stage = (nfi_stage)(i % 2), .dialect = (nfi_glsl_dialect)(i / 2)};
        // The back end's own reads the bones from a kind of texture that ES lacks.
        desc.host = desc.dialect == NFI_GLSL_300_ES ? plain_host(desc.stage) : nfi_gl_host_text(desc.stage);
        char *text = nfi_glsl_write(program.program, &desc, err), path[1024];
        snprintf(path, sizeof path, "%s/%s.%d.%s.%s", glsl_folder, it->name, where, i / 2 ? "es" : "core",
                 i % 2 ? "frag" : "vert");
        bool is_written = text && nf_file_write(path, text, strlen(text), err);
        free(text);
        if (!is_written) return false;
    }
    return true;
}

static bool judge(const khronos_case *it, variant where, bool is_built, nf_error *err) {
    bool is_compiled = program.shaders[NFI_STAGE_VERTEX] && program.shaders[NFI_STAGE_FRAGMENT];
    if (it->expect == EXPECT_COMPILE_FAIL) return !is_compiled || nf_fail(err, NF_ERR_FORMAT, "it compiles");
    if (it->expect == EXPECT_LINK_FAIL)
        return is_compiled && (!program.program || nf_fail(err, NF_ERR_FORMAT, "it links"));
    if (it->expect == EXPECT_EITHER_FAIL) return !program.program || nf_fail(err, NF_ERR_FORMAT, "it links");
    if (!is_built || (glsl_folder && !write_glsl(it, where, err))) return false;
    uint32_t rows = it->expect == EXPECT_PASS;
    for (uint32_t i = 0; rows && i < it->value_count; i++)
        if (it->values[i].row_count > rows) rows = it->values[i].row_count;
    if (driver) return run_on_driver(it, rows, err);
    instruction_set sets[3];
    for (size_t i = list_instruction_sets(sets); i-- > 0;)
        for (uint32_t row = 0; row < rows; row++)
            if (!run_row(it, row, sets[i], err)) return false;
    return true;
}

static bool passes_as(const khronos_case *it, variant where, rig_form form) {
    static const char vertex_around[] = "#version 300 es\n${DECLARATIONS}\nvoid main() { ${OUTPUT} }\n";
    static const char fragment_around[] =
        "#version 300 es\nprecision highp float;\n${DECLARATIONS}\nvoid main() { ${OUTPUT} }\n";
    static const char *const places[] = {" (vertex)", " (fragment)", ""};
    static source vertex, fragment;
    const char *vertex_texts[] = {it->both, vertex_around, it->vertex},
               *fragment_texts[] = {fragment_around, it->both, it->fragment};
    fill_template(&vertex, vertex_texts[where], it, NFI_STAGE_VERTEX, where);
    fill_template(&fragment, fragment_texts[where], it, NFI_STAGE_FRAGMENT, where);
    nf_error err;
    bool is_built = rig_open(
        &program, &(rig_desc){.sources = {vertex.text, fragment.text}, .strict = true, .form = form}, &err);
    bool has_passed = judge(it, where, is_built, &err);
    if (!has_passed) printf("%s%s: %s\n", it->name, places[where], nf_error_describe(&err).text);
    rig_close(&program);
    return has_passed;
}

static bool passes(const khronos_case *it, rig_form form) {
    if (!it->both) return passes_as(it, IN_BOTH, form);
    return passes_as(it, IN_VERTEX, form) && passes_as(it, IN_FRAGMENT, form);
}

static void run_file(const char *folder, const char *name, uint32_t *passed, uint32_t *failed) {
    static khronos_case it;
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    nf_error err;
    nf_bytes bytes = nf_file_read(path, &err);
    if (!bytes.data) {
        printf("%s\n", nf_error_describe(&err).text);
        ++*failed;
        return;
    }
    snprintf(path, sizeof path, "%.*s", (int)strcspn(name, "."), name);
    case_reader reader = {.at = (const char *)bytes.data, .groups = {path}, .depth = 1};
    while (read_case(&reader, &it)) {
        bool has_passed = passes(&it, RIG_FUSED) && (driver || passes(&it, RIG_BEST));
        *passed += has_passed;
        *failed += !has_passed;
    }
    nfi_arena_free(&reader.arena);
    nf_bytes_free(&bytes);
}

int main(int argc, char **argv) {
    bool wants_driver = argc > 1 && strcmp(argv[1], "--opengl") == 0;
    argc -= wants_driver;
    argv += wants_driver;
    DIR *folder = argc == 2 || argc == 3 ? opendir(argv[1]) : NULL;
    if (!folder) {
        fprintf(stderr,
                "usage: shader_khronos [--opengl] FOLDER [GLSL_FOLDER], where FOLDER holds .test files\n");
        return 2;
    }
    glsl_folder = argv[2];
    setvbuf(stdout, NULL, _IONBF, 0);
    if (wants_driver) driver = open_driver();
    uint32_t passed = 0, failed = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *extension = strrchr(entry->d_name, '.');
        if (extension && strcmp(extension, ".test") == 0) run_file(argv[1], entry->d_name, &passed, &failed);
    }
    closedir(folder);
    if (driver) driver->functions->close(driver);
    printf("%u passed, %u failed\n", passed, failed);
    return failed || !passed;
}
