// The OpenGL 3.3 back end: what its files share. Every target, the picture too, is a framebuffer
// object whose first row is the top one.
#ifndef NFI_RENDER_OPENGL_GL_RENDERER_H
#define NFI_RENDER_OPENGL_GL_RENDERER_H

#include "render/opengl/gl_context.h"
#include "render/opengl/gl_host.h"
#include "render/opengl/gl_state.h"
#include "render/opengl/gl_stream.h"

#include <string.h>

typedef struct {
    nfi_backend_vertices base;
    GLuint array, buffer, skin;
} nfi_gl_vertices;

typedef struct {
    nfi_backend_indices base;
    GLuint buffer;
} nfi_gl_indices;

typedef struct {
    nfi_backend_texture base;
    GLuint name;
    GLuint framebuffer, depth; // A target's.
    GLuint unsmoothed;         // A copy to smooth from, once its edges have been smoothed.
} nfi_gl_texture;

enum { NFI_GL_BONE_TEXELS = 3 };

// The first three columns of an affine transform, each a texel of the bones' texture.
typedef struct {
    float columns[NFI_GL_BONE_TEXELS][4];
} nfi_gl_bone;

typedef struct {
    nfi_renderer base;
    nfi_gl_context context;
    nfi_gl_state state;
    nfi_gl_texture *picture, *target; // `target` is the pass's first, and NULL between passes.
    nfi_backend_pass pass;
    uint32_t written_colors; // A bit for each of the pass's that draws reach.

    nfi_gl_programs programs;
    nfi_gl_uniforms uniforms;
    nfi_gl_light_counts lights;
    uint64_t view_revision; // Of the view that `uniforms`, `lights` and `state` hold. Zero: none.

    nfi_gl_stream vertex_stream, bone_stream, instance_stream;
    float lone_instance[NFI_INSTANCE_FLOATS]; // What the attributes hold while they read no buffer,
    bool has_lone_instance;                   // if that is known.
    GLuint stream_array, empty_array, smoothing, showing;
    size_t max_bones;
    uint32_t max_cube_side;
    nf_error error;
    nf_log log;
    uint32_t warned; // A bit for each kind of OpenGL error that the log has been told of.
} nfi_gl_renderer;

static inline nf_error *nfi_gl_first_error(nfi_gl_renderer *gl) { return nfi_first_error(&gl->error); }

// Calls into OpenGL lie between these two. The first returns NULL on failure; if `err` is NULL then,
// the frame keeps the error.
nfi_gl_renderer *nfi_gl_enter(nfi_renderer *renderer, nf_error *err);
void nfi_gl_leave(nfi_gl_renderer *gl);
// Takes OpenGL's errors since the last call. False if memory ran out or the context is lost. After any other
// OpenGL has only ignored a call, so that is a warning, once for each kind.
bool nfi_gl_check(nfi_gl_renderer *gl, const char *doing, nf_error *err);
// Zeroed memory for an object, with the context entered. NULL on failure.
void *nfi_gl_begin_object(nfi_renderer *renderer, size_t size, nf_error *err);
// Leaves the context. False if the object is not whole.
bool nfi_gl_end_object(nfi_renderer *renderer, const char *doing, nf_error *err);

// What is sent is compared bit for bit, so that a NaN equals itself.
static inline bool nfi_gl_bits_differ(const void *sent, const void *wanted, size_t size) {
    return memcmp(sent, wanted, size) != 0;
}

// OpenGL takes a place in a buffer as a pointer.
static inline const void *nfi_gl_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

// A vertex array that reads nf_vertex from `buffer`. It is left bound.
GLuint nfi_gl_create_vertex_array(nfi_gl_state *state, GLuint buffer);

static inline GLenum nfi_gl_shape_of(const nfi_backend_texture *texture) {
    return texture->is_cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
}

// An empty RGBA8 texture of one level, left bound.
GLuint nfi_gl_create_color_texture(nf_size size);
// To the bound framebuffer. NULL detaches.
void nfi_gl_attach(GLenum attachment, const nfi_gl_texture *texture, uint32_t face);
// From its first level, if it has any.
void nfi_gl_make_mipmaps(const nfi_gl_texture *target);
// These two bind it, and let a clear or a copy reach all of it.
void nfi_gl_open_whole_framebuffer(nfi_gl_renderer *gl, GLuint framebuffer, nf_size size);
void nfi_gl_open_whole_target(nfi_gl_renderer *gl, const nfi_gl_texture *target);
// Lets draws reach those of the open pass's colours whose bits are set.
void nfi_gl_write_colors(nfi_gl_renderer *gl, uint32_t colors);

// Copies the picture to the window, and swaps.
void nfi_gl_show(nfi_gl_renderer *gl);

// Puts a user's program in use, and sends the values that differ from its last ones.
void nfi_gl_use_program(nfi_gl_renderer *gl, const nfi_backend_shading *shading,
                        const nfi_gl_host_uniforms *host);

// The entries of nfi_renderer_functions that have files of their own.
nfi_backend_vertices *nfi_gl_create_vertices(nfi_renderer *renderer, const nf_vertex_buffer_desc *desc,
                                             nf_error *err);
void nfi_gl_update_vertices(nfi_renderer *renderer, nfi_backend_vertices *buffer, uint32_t first,
                            const nf_vertex *vertices, uint32_t count);
void nfi_gl_destroy_vertices(nfi_renderer *renderer, nfi_backend_vertices *buffer);
nfi_backend_indices *nfi_gl_create_indices(nfi_renderer *renderer, const uint32_t *indices, uint32_t count,
                                           bool dynamic, nf_error *err);
void nfi_gl_update_indices(nfi_renderer *renderer, nfi_backend_indices *buffer, uint32_t first,
                           const uint32_t *indices, uint32_t count);
void nfi_gl_destroy_indices(nfi_renderer *renderer, nfi_backend_indices *buffer);
nfi_backend_texture *nfi_gl_create_texture(nfi_renderer *renderer, nf_texture_kind kind,
                                           const nfi_texels *texels, nf_error *err);
void nfi_gl_update_texture(nfi_renderer *renderer, nfi_backend_texture *texture, nfi_texel_place place,
                           const nfi_texels *patch);
void nfi_gl_destroy_texture(nfi_renderer *renderer, nfi_backend_texture *texture);
nfi_backend_program *nfi_gl_create_program(nfi_renderer *renderer, const nfi_program *linked, nf_error *err);
void nfi_gl_destroy_program(nfi_renderer *renderer, nfi_backend_program *program);
bool nfi_gl_read_floats(nfi_renderer *renderer, nfi_backend_texture *texture, float *floats, nf_error *err);
void nfi_gl_begin_pass(nfi_renderer *renderer, const nfi_backend_pass *pass);
void nfi_gl_clear_depth(nfi_renderer *renderer);
void nfi_gl_end_pass(nfi_renderer *renderer);
void nfi_gl_draw(nfi_renderer *renderer, const nfi_backend_draw *draw);
void nfi_gl_smooth_edges(nfi_renderer *renderer, nf_region area);

#endif
