// An OpenGL 3.3 context: a window's, or one with no window.
#ifndef NFI_RENDER_OPENGL_GL_CONTEXT_H
#define NFI_RENDER_OPENGL_GL_CONTEXT_H

#include "render/opengl/gl_offscreen.h"

#include <ninefold/device.h>

#include <epoxy/gl.h>

typedef struct {
    nf_window *window;
    nfi_gl_offscreen offscreen;
    bool vsync, hardware;
} nfi_gl_context;

// Leaves it current.
bool nfi_gl_context_open(nfi_gl_context *context, const nf_device_desc *desc, bool need_hardware,
                         nf_error *err);
void nfi_gl_context_close(nfi_gl_context *context);
// Makes it this thread's, which costs little if it is already.
bool nfi_gl_context_take(nfi_gl_context *context, nf_error *err);
// Lets another thread take it. A window's context stays with the window's thread.
void nfi_gl_context_rest(nfi_gl_context *context);

#endif
