// The OpenGL 3.3 back end: what its files share. Every target, the picture too, is a framebuffer
// object whose first row is the top one.
#ifndef NF_RENDER_GL_RENDERER_H
#define NF_RENDER_GL_RENDERER_H

#include "render/opengl/gl_context.h"
#include "render/opengl/gl_state.h"
#include "render/opengl/gl_stream.h"

typedef struct {
    nf_backend_vertices base;
    GLuint array, buffer, skin;
} nf_gl_vertices;

typedef struct {
    nf_backend_indices base;
    GLuint buffer;
} nf_gl_indices;

typedef struct {
    nf_backend_texture base;
    GLuint name;
    bool mipmapped;
    GLuint framebuffer, depth; // A target's.
    GLuint unsmoothed;         // A copy to smooth from, once its edges have been smoothed.
} nf_gl_texture;

enum { NF_GL_BONE_TEXELS = 3 };

// The first three columns of an affine transform, each a texel of the bones' texture.
typedef struct {
    float columns[NF_GL_BONE_TEXELS][4];
} nf_gl_bone;

typedef struct {
    nf_renderer base;
    nf_gl_context context;
    nf_gl_state state;
    nf_gl_texture *picture, *target; // `target` is NULL between passes.

    nf_gl_programs programs;
    nf_gl_uniforms uniforms;
    nf_gl_light_counts lights;
    uint64_t view_revision; // Of the view that `uniforms`, `lights` and `state` hold. Zero: none.

    nf_gl_stream vertex_stream, bone_stream;
    GLuint stream_array, empty_array, smoothing, showing;
    size_t max_bones;
    nf_error error;
    nf_log log;
    uint32_t warned; // A bit for each kind of OpenGL error that the log has been told of.
} nf_gl_renderer;

// Where a call that returns nothing puts its failure: NULL after the frame's first.
static inline nf_error *nf_gl_first_error(nf_gl_renderer *gl) {
    return gl->error.code == NF_OK ? &gl->error : NULL;
}

// Calls into OpenGL lie between these two. The first returns NULL on failure; if `err` is NULL then,
// the frame keeps the error.
nf_gl_renderer *nf_gl_enter(nf_renderer *renderer, nf_error *err);
void nf_gl_leave(nf_gl_renderer *gl);
// Takes OpenGL's errors since the last call. False if memory ran out or the context is lost. After any other
// OpenGL has only ignored a call, so that is a warning, once for each kind.
bool nf_gl_check(nf_gl_renderer *gl, const char *doing, nf_error *err);

// OpenGL takes a place in a buffer as a pointer.
static inline const void *nf_gl_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

// A vertex array that reads nf_vertex from `buffer`. It is left bound.
GLuint nf_gl_create_vertex_array(nf_gl_state *state, GLuint buffer);
// A texture of one level, left bound.
GLuint nf_gl_create_color_texture(nf_size size, const nf_rgba *pixels);
// Binds the target, and lets a clear or a copy reach all of it.
void nf_gl_open_whole_target(nf_gl_renderer *gl, const nf_gl_texture *target);

// Copies the picture to the window, and swaps.
void nfi_gl_show(nf_gl_renderer *gl);

// The entries of nf_renderer_functions that have files of their own.
nf_backend_vertices *nf_gl_create_vertices(nf_renderer *renderer, const nf_vertex_buffer_desc *desc,
                                           nf_error *err);
void nf_gl_update_vertices(nf_renderer *renderer, nf_backend_vertices *buffer, uint32_t first,
                           const nf_vertex *vertices, uint32_t count);
void nf_gl_destroy_vertices(nf_renderer *renderer, nf_backend_vertices *buffer);
nf_backend_indices *nf_gl_create_indices(nf_renderer *renderer, const uint32_t *indices, uint32_t count,
                                         bool dynamic, nf_error *err);
void nf_gl_update_indices(nf_renderer *renderer, nf_backend_indices *buffer, uint32_t first,
                          const uint32_t *indices, uint32_t count);
void nf_gl_destroy_indices(nf_renderer *renderer, nf_backend_indices *buffer);
nf_backend_texture *nf_gl_create_texture(nf_renderer *renderer, nf_texture_kind kind, const nf_image *image,
                                         nf_error *err);
void nf_gl_update_texture(nf_renderer *renderer, nf_backend_texture *texture, uint32_t level, uint32_t x,
                          uint32_t y, const nf_image *patch);
void nf_gl_destroy_texture(nf_renderer *renderer, nf_backend_texture *texture);
void nf_gl_draw(nf_renderer *renderer, const nf_backend_draw *draw);
void nf_gl_smooth_edges(nf_renderer *renderer, nf_region area);

#endif
