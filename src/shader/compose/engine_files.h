// The engine's own GLSL, from include/ninefold/glsl, as it is built into the library.
#ifndef NFI_SHADER_COMPOSE_ENGINE_FILES_H
#define NFI_SHADER_COMPOSE_ENGINE_FILES_H

#include "shader/shader.h"

#include <string.h>

// The brackets tell "<ninefold/glsl/fog.glsl>" from any file of the user's.
#define NFI_ENGINE_FOLDER "<ninefold/glsl/"

// It ends with a NULL name.
extern const nfi_shader_source nfi_engine_files[];

static inline bool nfi_is_engine_file(const char *name) {
    return strncmp(name, NFI_ENGINE_FOLDER, sizeof NFI_ENGINE_FOLDER - 1) == 0;
}

#endif
