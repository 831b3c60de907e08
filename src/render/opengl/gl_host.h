// The GLSL that stands before a user's, and makes OpenGL keep the contract of render/backend.h.
#ifndef NFI_RENDER_OPENGL_GL_HOST_H
#define NFI_RENDER_OPENGL_GL_HOST_H

#include "shader/shader.h"

#include <ninefold/color.h>

// `u_host` in the text, as floats, and then `u_firsts`.
typedef struct {
    struct {
        nf_color vertex_tint;
        float depth_bias, target_height, unused[2];
    } host;
    struct {
        int32_t bone_texel; // Below zero: not skinned.
        int32_t vertex;     // What OpenGL's number for a vertex is above the draw's own.
    } firsts;
} nfi_gl_host_uniforms;

// As shader/glsl/glsl.h asks for it. The bones are in `u_bones`.
const char *nfi_gl_host_text(nfi_stage stage);

#endif
