#include "shader/compose/hooks.h"

#include "shader/compose/outline.h"
#include "shader/preprocess/preprocess.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *type;
    bool writes;
} parameter;

static const struct {
    const char *name, *macro, *result;
    parameter parameters[2];
    const char *spelling;
} HOOKS[NFI_HOOK_COUNT] = {
    [NFI_HOOK_VERTEX] =
        {"vertex", "NFI_HAS_VERTEX", "void", {{"nf_vertex", true}}, "void vertex(inout nf_vertex v)"},
    [NFI_HOOK_SURFACE] =
        {"surface", "NFI_HAS_SURFACE", "void", {{"nf_surface", true}}, "void surface(inout nf_surface s)"},
    [NFI_HOOK_LIGHT] = {"light",
                        "NFI_HAS_LIGHT",
                        "vec3",
                        {{"nf_surface", false}, {"nf_light", false}},
                        "vec3 light(nf_surface s, nf_light l)"},
    [NFI_HOOK_FINISH] = {"finish",
                         "NFI_HAS_FINISH",
                         "void",
                         {{"nf_surface", false}, {"vec4", true}},
                         "void finish(nf_surface s, inout vec4 color)"},
    [NFI_HOOK_IMAGE] = {"mainImage",
                        "NFI_HAS_IMAGE",
                        "void",
                        {{"vec4", true}, {"vec2", false}},
                        "void mainImage(out vec4 color, in vec2 pixel)"},
    [NFI_HOOK_MAIN_VERTEX] = {"mainVertex", "NFI_HAS_MAIN_VERTEX", "void", {{0}}, "void mainVertex()"},
    [NFI_HOOK_MAIN_FRAGMENT] =
        {"mainFragment", "NFI_HAS_MAIN_FRAGMENT", "void", {{0}}, "void mainFragment()"},
};

const char *nfi_hook_macro(nfi_hook hook) { return HOOKS[hook].macro; }

bool nfi_hooks_fail_none(nf_error *err) {
    return nf_fail(err, NF_ERR_FORMAT, "a shader defines at least one of these: %s; %s; %s; %s; %s; %s; %s",
                   HOOKS[NFI_HOOK_SURFACE].spelling, HOOKS[NFI_HOOK_VERTEX].spelling,
                   HOOKS[NFI_HOOK_LIGHT].spelling, HOOKS[NFI_HOOK_FINISH].spelling,
                   HOOKS[NFI_HOOK_IMAGE].spelling, HOOKS[NFI_HOOK_MAIN_VERTEX].spelling,
                   HOOKS[NFI_HOOK_MAIN_FRAGMENT].spelling);
}

// Moves *token past the parameter.
static bool is_parameter(const nfi_token **token, parameter wanted) {
    bool has_type = false, writes = false;
    for (; (*token)->kind == TOKEN_NAME; ++*token) {
        has_type |= nfi_token_is(*token, wanted.type);
        writes |= nfi_token_is(*token, "out") || nfi_token_is(*token, "inout");
    }
    return has_type && (writes || !wanted.writes);
}

static bool is_spelled_as(const nfi_item *function, nfi_hook hook) {
    const parameter *parameters = HOOKS[hook].parameters;
    const nfi_token *token = function->name + 2;
    if (!nfi_token_is(function->name - 1, HOOKS[hook].result)) return false;
    if (!parameters[0].type && nfi_token_is(token, "void")) token++;
    if (parameters[0].type && !is_parameter(&token, parameters[0])) return false;
    if (parameters[1].type && (token++->kind != TOKEN_COMMA || !is_parameter(&token, parameters[1])))
        return false;
    return token->kind == TOKEN_CLOSE;
}

// Anyone may have a `float light(vec3 p)`. One that takes a type of the engine's is meant for the engine.
static bool is_meant_as(const nfi_item *function, nfi_hook hook) {
    if (hook >= NFI_HOOK_IMAGE) return true;
    for (const nfi_token *token = function->name; token->kind != TOKEN_OPEN_BRACE; token++)
        if (token->kind == TOKEN_NAME && strncmp(token->name->text, "nf_", 3) == 0) return true;
    return false;
}

static void find_hook(nfi_task *task, const nfi_outline *outline, nfi_hook hook, nfi_hooks *hooks) {
    const nfi_item *misspelled = NULL;
    for (const nfi_item *item = outline->items; item != outline->items + outline->count; item++) {
        if (!item->is_function || !item->has_braces || !nfi_token_is(item->name, HOOKS[hook].name)) continue;
        if (is_spelled_as(item, hook))
            hooks->has[hook] = hooks->has_any = true;
        else if (is_meant_as(item, hook))
            misspelled = item;
    }
    if (misspelled && !hooks->has[hook])
        nfi_reject(task, misspelled->name->place, "%s must be written as %s", HOOKS[hook].name,
                   HOOKS[hook].spelling);
}

static void check_item(nfi_task *task, const nfi_item *item) {
    if (item->is_engines) return;
    if (item->storage == NFI_ITEM_IN)
        nfi_reject(task, item->qualifier->place,
                   "one source serves both stages: write `varying` for what passes between them, and take "
                   "attributes from nf_vertex");
    if (item->is_function && nfi_token_is(item->name, "main"))
        nfi_reject(task, item->name->place,
                   "one source serves both stages: call this mainFragment or mainVertex, or write %s",
                   HOOKS[NFI_HOOK_SURFACE].spelling);
}

static void survey(nfi_task *task, nfi_names *names, const nfi_outline *outline, nfi_hooks *hooks) {
    for (size_t i = 0; i < outline->count; i++) {
        const nfi_item *item = &outline->items[i];
        check_item(task, item);
        for (const nfi_token *token = item->first; token != item->end && !item->is_engines; token++)
            hooks->discards |= nfi_token_is(token, "discard") || nfi_token_is(token, "gl_FragDepth");
    }
    for (nfi_hook hook = 0; hook < NFI_HOOK_COUNT && outline->count; hook++)
        find_hook(task, outline, hook, hooks);
    const char *image = HOOKS[NFI_HOOK_IMAGE].name;
    if (!hooks->has[NFI_HOOK_IMAGE] && nfi_intern(names, image, strlen(image))->macro)
        hooks->has[NFI_HOOK_IMAGE] = hooks->has_any = hooks->image_is_macro = true;
}

bool nfi_hooks_find(const nfi_shader_desc *source, nfi_hooks *hooks, nf_error *err) {
    nfi_arena arena = {0};
    nfi_task task = {.arena = &arena, .err = err};
    nfi_names names = {.task = &task};
    nfi_tokens tokens = {0};
    nfi_outline outline = {0};
    *hooks = (nfi_hooks){0};
    if (nfi_preprocess(&task, &names, source, &tokens) && nfi_outline_make(&task, tokens.items, &outline))
        survey(&task, &names, &outline, hooks);
    free(outline.items);
    free(tokens.items);
    nfi_names_free(&names);
    nfi_arena_free(&arena);
    return !task.failed;
}
