// An OpenGL 3.3 context with no window to show: EGL's, or WGL's on a hidden one.
#ifndef NFI_RENDER_OPENGL_GL_OFFSCREEN_H
#define NFI_RENDER_OPENGL_GL_OFFSCREEN_H

#include <ninefold/core.h>

// The system's own handles. All zero: none.
typedef struct {
    void *display, *context;
} nfi_gl_offscreen;

// False if the system has no graphics card for certain.
bool nfi_gl_may_have_card(void);
// The thread must have no context, and is left with this one.
bool nfi_gl_offscreen_open(nfi_gl_offscreen *context, nf_error *err);
void nfi_gl_offscreen_close(nfi_gl_offscreen *context);
bool nfi_gl_offscreen_is_current(const nfi_gl_offscreen *context);
bool nfi_gl_offscreen_take(nfi_gl_offscreen *context, nf_error *err);
// Leaves this thread with no such context.
void nfi_gl_offscreen_release(void);

#endif
