// What the context has been told, so that it is told nothing twice.
#ifndef NF_RENDER_GL_STATE_H
#define NF_RENDER_GL_STATE_H

#include "render/opengl/gl_programs.h"

// All zero is the default material's.
typedef struct {
    nf_blend blend;
    nf_cull cull;
    nf_depth_test depth_test;
    float slope_bias;
    bool no_depth_write, wireframe, biased;
} nf_gl_raster;

// nf_filter's, and one more.
typedef enum {
    NF_GL_TRILINEAR = NF_FILTER_TRILINEAR,
    NF_GL_BILINEAR = NF_FILTER_BILINEAR,
    NF_GL_POINT = NF_FILTER_POINT,
    NF_GL_NEAREST_LEVEL,
} nfi_gl_filter;

typedef struct {
    nf_gl_raster raster;
    nf_viewport viewport;
    nf_region scissor; // Empty: off.
    GLuint program, vertex_array, index_buffer;
    GLuint textures[NF_GL_UNIT_BONES], samplers[NF_MAX_STAGES];
    GLuint all_samplers[NF_GL_NEAREST_LEVEL + 1][NF_WRAP_CLAMP + 1][NF_WRAP_CLAMP + 1]; // Zero until used.
} nf_gl_state;

// Brings a new context to what the zero state says.
void nf_gl_state_start(void);
void nf_gl_set_raster(nf_gl_state *state, nf_gl_raster raster);
// `clip` is within a target of `size`.
void nf_gl_set_area(nf_gl_state *state, nf_viewport viewport, nf_region clip, nf_size size);
void nf_gl_set_program(nf_gl_state *state, GLuint program);
// `index_buffer` may be zero, for any.
void nf_gl_set_buffers(nf_gl_state *state, GLuint vertex_array, GLuint index_buffer);
void nf_gl_set_texture(nf_gl_state *state, uint32_t unit, GLuint texture);
void nf_gl_set_sampler(nf_gl_state *state, uint32_t unit, nfi_gl_filter filter, nf_wrap wrap_u,
                       nf_wrap wrap_v);
// Deletes it too, as its name may come back for another.
void nf_gl_forget_texture(nf_gl_state *state, GLuint texture);

#endif
