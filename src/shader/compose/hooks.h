// Which of the functions that the engine calls a user's source defines.
#ifndef NFI_SHADER_COMPOSE_HOOKS_H
#define NFI_SHADER_COMPOSE_HOOKS_H

#include "shader/shader.h"

typedef enum {
    NFI_HOOK_VERTEX,
    NFI_HOOK_SURFACE,
    NFI_HOOK_LIGHT,
    NFI_HOOK_FINISH,
    NFI_HOOK_IMAGE,
    NFI_HOOK_MAIN_VERTEX,
    NFI_HOOK_MAIN_FRAGMENT,
    NFI_HOOK_COUNT
} nfi_hook;

typedef struct {
    bool has[NFI_HOOK_COUNT];
    bool has_any, image_is_macro;
    bool discards; // The source names `discard` or gl_FragDepth.
} nfi_hooks;

// It fails on a hook that is written wrongly, and on what only GLSL for a single stage has.
bool nfi_hooks_find(const nfi_shader_desc *source, nfi_hooks *hooks, nf_error *err);
// The macro that tells the engine's GLSL of a hook.
const char *nfi_hook_macro(nfi_hook hook);
// The error for a source that has none. Returns false.
bool nfi_hooks_fail_none(nf_error *err);

#endif
