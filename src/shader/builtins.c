#include "shader/builtins.h"

#include <string.h>

static const struct {
    const char *name, *forms;
} BUILTINS[BUILTIN_COUNT] = {
#define X(id, name, forms) [BUILTIN_##id] = {name, forms},
    NFI_BUILTINS(X)
#undef X
};

const char *nfi_builtin_name(nfi_builtin builtin) { return BUILTINS[builtin].name; }
const char *nfi_builtin_forms(nfi_builtin builtin) { return BUILTINS[builtin].forms; }

nfi_texture_form nfi_texture_form_of(nfi_builtin builtin) {
    const char *name = BUILTINS[builtin].name;
    return (nfi_texture_form){.projects = strstr(name, "Proj") != NULL,
                              .fetches = strstr(name, "Fetch") != NULL,
                              .has_level = strstr(name, "Lod") || strstr(name, "Fetch"),
                              .has_gradients = strstr(name, "Grad") != NULL,
                              .has_offset = strstr(name, "Offset") != NULL};
}

uint32_t nfi_texture_axes(nfi_type sampler) {
    return sampler.shape == NFI_TEXTURE_3D || sampler.shape == NFI_TEXTURE_CUBE ? 3 : 2;
}
