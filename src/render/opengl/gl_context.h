// An OpenGL 3.3 context: a window's, or one with no window.
#ifndef NF_RENDER_GL_CONTEXT_H
#define NF_RENDER_GL_CONTEXT_H

#include "render/opengl/gl_offscreen.h"

#include <ninefold/device.h>

#include <epoxy/gl.h>

typedef struct {
    nf_window *window;
    nf_gl_offscreen offscreen;
    bool vsync, hardware;
} nf_gl_context;

// Leaves it current.
bool nf_gl_context_open(nf_gl_context *context, const nf_device_desc *desc, bool need_hardware,
                        nf_error *err);
void nf_gl_context_close(nf_gl_context *context);
// Makes it this thread's, which costs little if it is already.
bool nf_gl_context_take(nf_gl_context *context, nf_error *err);
// Lets another thread take it. A window's context stays with the window's thread.
void nf_gl_context_rest(nf_gl_context *context);

#endif
