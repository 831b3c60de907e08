// What the context has been told, so that it is told nothing twice.
#ifndef NFI_RENDER_OPENGL_GL_STATE_H
#define NFI_RENDER_OPENGL_GL_STATE_H

#include "render/opengl/gl_programs.h"

// All zero is the default material's.
typedef struct {
    nf_blend blend;
    nf_cull cull;
    nf_depth_test depth_test;
    float slope_bias;
    bool no_depth_write, wireframe, biased, sized_points;
} nfi_gl_raster;

// nf_filter's, and more.
typedef enum {
    NFI_GL_TRILINEAR = NF_FILTER_TRILINEAR,
    NFI_GL_BILINEAR = NF_FILTER_BILINEAR,
    NFI_GL_POINT = NF_FILTER_POINT,
    NFI_GL_NEAREST_LEVEL,
    // These two filter the first level alone, but leave texelFetch its mipmaps.
    NFI_GL_FIRST_LEVEL_BILINEAR,
    NFI_GL_FIRST_LEVEL_POINT,
    NFI_GL_COMPARE_BILINEAR,
    NFI_GL_COMPARE_POINT,
    NFI_GL_FILTER_COUNT,
} nfi_gl_filter;

typedef struct {
    nfi_gl_raster raster;
    nf_viewport viewport;
    nf_region scissor; // Empty: off.
    GLuint program, vertex_array, index_buffer;
    GLuint textures[NFI_GL_UNIT_COUNT], samplers[NFI_GL_UNIT_COUNT];
    GLuint uniform_buffers[1 + NFI_MAX_BLOCKS];
    GLuint all_samplers[NFI_GL_FILTER_COUNT][NF_WRAP_CLAMP + 1][NF_WRAP_CLAMP + 1]; // Zero until used.
} nfi_gl_state;

// Brings a new context to what the zero state says.
void nfi_gl_state_start(void);
void nfi_gl_set_raster(nfi_gl_state *state, nfi_gl_raster raster);
// `clip` is within a target of `size`.
void nfi_gl_set_area(nfi_gl_state *state, nf_viewport viewport, nf_region clip, nf_size size);
void nfi_gl_set_program(nfi_gl_state *state, GLuint program);
// `index_buffer` may be zero, for any.
void nfi_gl_set_buffers(nfi_gl_state *state, GLuint vertex_array, GLuint index_buffer);
void nfi_gl_set_texture(nfi_gl_state *state, uint32_t unit, GLenum shape, GLuint texture);
void nfi_gl_set_sampler(nfi_gl_state *state, uint32_t unit, nfi_gl_filter filter, nf_wrap wrap_u,
                        nf_wrap wrap_v);
void nfi_gl_set_uniform_buffer(nfi_gl_state *state, uint32_t binding, GLuint buffer);
// These delete it too, as its name may come back for another.
void nfi_gl_forget_uniform_buffer(nfi_gl_state *state, GLuint buffer);
void nfi_gl_forget_texture(nfi_gl_state *state, GLuint texture);

#endif
