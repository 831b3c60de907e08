// What surrounds calls into OpenGL: the context before them, their target, and their errors after.
#include "render/opengl/gl_renderer.h"

#include "core/error.h"

#include <stdlib.h>

enum { ERROR_KINDS = 8 }; // From GL_INVALID_ENUM to GL_CONTEXT_LOST.

nfi_gl_renderer *nfi_gl_enter(nfi_renderer *renderer, nf_error *err) {
    nfi_gl_renderer *gl = (nfi_gl_renderer *)renderer;
    return nfi_gl_context_take(&gl->context, err ? err : nfi_gl_first_error(gl)) ? gl : NULL;
}

void nfi_gl_leave(nfi_gl_renderer *gl) {
    if (!gl->target) nfi_gl_context_rest(&gl->context);
}

bool nfi_gl_check(nfi_gl_renderer *gl, const char *doing, nf_error *err) {
    bool sound = true;
    GLenum error;
    // A driver may hold several. The limit is for one that reports a lost context for ever.
    for (uint32_t i = 0; i < ERROR_KINDS && (error = glGetError()) != GL_NO_ERROR; i++) {
        uint32_t kind = 1U << error % ERROR_KINDS;
        if (error == GL_CONTEXT_LOST) return nf_fail(err, NF_ERR_DEVICE, "OpenGL lost its context %s", doing);
        if (error == GL_OUT_OF_MEMORY)
            sound = nf_fail(err, NF_ERR_MEMORY, "OpenGL ran out of memory %s", doing);
        else if (!(gl->warned & kind))
            nf_warn(gl->log, NULL, 0, "OpenGL gave error 0x%x %s, and drawing goes on", error, doing);
        gl->warned |= kind;
    }
    return sound;
}

void *nfi_gl_begin_object(nfi_renderer *renderer, size_t size, nf_error *err) {
    void *object = calloc(1, size);
    if (object ? nfi_gl_enter(renderer, err) != NULL : nfi_fail_memory(err)) return object;
    free(object);
    return NULL;
}

bool nfi_gl_end_object(nfi_renderer *renderer, const char *doing, nf_error *err) {
    bool whole = nfi_gl_check((nfi_gl_renderer *)renderer, doing, err);
    nfi_gl_leave((nfi_gl_renderer *)renderer);
    return whole;
}

void nfi_gl_open_whole_framebuffer(nfi_gl_renderer *gl, GLuint framebuffer, nf_size size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    nfi_gl_set_area(&gl->state, (nf_viewport){0, 0, size.width, size.height, 0, 1},
                    (nf_region){0, 0, size.width, size.height}, size);
    nfi_gl_raster raster = gl->state.raster;
    raster.no_depth_write = false;
    nfi_gl_set_raster(&gl->state, raster);
    gl->view_revision = 0;
}

void nfi_gl_open_whole_target(nfi_gl_renderer *gl, const nfi_gl_texture *target) {
    nfi_gl_open_whole_framebuffer(gl, target->framebuffer, target->base.size);
}
