#include "shader/compose/compose.h"

#include "shader/compose/engine_files.h"
#include "shader/compose/hooks.h"
#include "shader/compose/stage.h"

#include <stdio.h>

typedef struct {
    nfi_shader_source source;
    nfi_sources *sources;
    nfi_hooks hooks;
    bool is_picture, moves_vertices;
} composer;

typedef struct {
    char text[512];
} macro_lines;

static const nfi_shader_source BEFORE = {.name = NFI_ENGINE_FOLDER "before>",
                                         .text = "#include <ninefold/glsl/engine.glsl>\n"},
                               AFTER = {.name = NFI_ENGINE_FOLDER "after>",
                                        .text = "#include <ninefold/glsl/main.glsl>\n"};

static void define_if(macro_lines *lines, bool holds, const char *macro) {
    size_t used = strlen(lines->text);
    if (holds) snprintf(lines->text + used, sizeof lines->text - used, "#define %s\n", macro);
}

static nfi_shader_desc describe(const composer *c, nfi_stage stage, const nfi_shader_source *pieces,
                                size_t count) {
    return (nfi_shader_desc){.stage = stage,
                             .pieces = pieces,
                             .piece_count = count,
                             .resolve = nfi_sources_resolve,
                             .user = c->sources,
                             .lenient = true};
}

static nfi_shader *compile(const composer *c, nfi_stage stage, nfi_variant variant, nf_error *err) {
    bool is_vertex = stage == NFI_STAGE_VERTEX, has_source = !is_vertex || c->moves_vertices;
    macro_lines macros = {"\n"};
    for (nfi_hook hook = 0; hook < NFI_HOOK_COUNT; hook++)
        define_if(&macros, c->hooks.has[hook], nfi_hook_macro(hook));
    define_if(&macros, c->hooks.image_is_macro, "NFI_IMAGE_IS_MACRO");
    define_if(&macros, c->is_picture, "NFI_IS_PICTURE");
    define_if(&macros, is_vertex, "NFI_VERTEX_STAGE");
    define_if(&macros, variant == NFI_VARIANT_ALPHA_TEST, "NFI_TESTS_ALPHA");
    const nfi_shader_source pieces[] = {{.name = NFI_ENGINE_FOLDER "macros>", .text = macros.text},
                                        BEFORE,
                                        has_source ? c->source : (nfi_shader_source){0},
                                        AFTER};
    nfi_shader_desc desc = describe(c, stage, pieces, NF_COUNT(pieces));
    return nfi_stage_compile(&desc, err);
}

static bool survey(composer *c, nf_error *err) {
    const nfi_shader_source pieces[] = {BEFORE, c->source};
    nfi_shader_desc desc = describe(c, NFI_STAGE_FRAGMENT, pieces, NF_COUNT(pieces));
    if (!nfi_hooks_find(&desc, &c->hooks, err)) return false;
    const bool *has = c->hooks.has;
    c->moves_vertices = has[NFI_HOOK_VERTEX] || has[NFI_HOOK_MAIN_VERTEX];
    c->is_picture = has[NFI_HOOK_IMAGE] && !has[NFI_HOOK_MAIN_FRAGMENT] && !has[NFI_HOOK_SURFACE] &&
                    !has[NFI_HOOK_LIGHT] && !has[NFI_HOOK_FINISH];
    if (c->hooks.has_any) return true;
    // A slip may have hidden the function that was meant, and is the better thing to hear of.
    nfi_shader *checked = nfi_stage_compile(&desc, err);
    nfi_shader_destroy(checked);
    return checked && nfi_hooks_fail_none(err);
}

// The engine's own varyings can only be missing after a vertex stage of the user's.
static bool explain_link(const composer *c, nf_error *err) {
    if (!err || err->code != NF_ERR_FORMAT || !c->hooks.has[NFI_HOOK_MAIN_VERTEX] ||
        !nfi_is_engine_file(err->file))
        return false;
    return nf_fail(err, NF_ERR_FORMAT, "the surface needs mainVertex to call nf_emit(nf_this_vertex())");
}

static bool build(const composer *c, nfi_composed *composed, nf_error *err) {
    bool is_surface = !c->is_picture && !c->hooks.has[NFI_HOOK_MAIN_FRAGMENT];
    *composed = (nfi_composed){.vertex = compile(c, NFI_STAGE_VERTEX, NFI_VARIANT_PLAIN, err),
                               .is_picture = c->is_picture,
                               .moves_vertices = c->moves_vertices,
                               .discards = c->hooks.discards};
    if (!composed->vertex) return false;
    for (nfi_variant variant = 0; variant < (is_surface ? NFI_VARIANT_COUNT : 1); variant++) {
        composed->fragments[variant] = compile(c, NFI_STAGE_FRAGMENT, variant, err);
        if (!composed->fragments[variant]) return false;
        composed->programs[variant] = nfi_program_link(composed->vertex, composed->fragments[variant], err);
        if (!composed->programs[variant]) return explain_link(c, err);
    }
    return true;
}

bool nfi_compose(nfi_composed *composed, nfi_shader_source source, nfi_sources *sources, nf_error *err) {
    composer c = {.source = source, .sources = sources};
    *composed = (nfi_composed){0};
    if (survey(&c, err) && build(&c, composed, err)) return true;
    nfi_composed_free(composed);
    return nfi_blame_user(err, source.name);
}

void nfi_composed_free(nfi_composed *composed) {
    for (nfi_variant variant = 0; variant < NFI_VARIANT_COUNT; variant++) {
        nfi_program_destroy(composed->programs[variant]);
        nfi_shader_destroy(composed->fragments[variant]);
    }
    nfi_shader_destroy(composed->vertex);
    *composed = (nfi_composed){0};
}

bool nfi_blame_user(nf_error *err, const char *file) {
    if (err && (!err->file[0] || nfi_is_engine_file(err->file))) nf_error_locate(err, file, 0, 0);
    return false;
}
