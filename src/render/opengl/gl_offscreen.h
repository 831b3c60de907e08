// An OpenGL 3.3 context with no window to show: EGL's, or WGL's on a hidden one.
#ifndef NF_RENDER_GL_OFFSCREEN_H
#define NF_RENDER_GL_OFFSCREEN_H

#include <ninefold/core.h>

// The system's own handles. All zero: none.
typedef struct {
    void *display, *context;
} nf_gl_offscreen;

// False if the system has no graphics card for certain.
bool nf_gl_may_have_card(void);
// The thread must have no context, and is left with this one.
bool nf_gl_offscreen_open(nf_gl_offscreen *context, nf_error *err);
void nf_gl_offscreen_close(nf_gl_offscreen *context);
bool nf_gl_offscreen_is_current(const nf_gl_offscreen *context);
bool nf_gl_offscreen_take(nf_gl_offscreen *context, nf_error *err);
// Leaves this thread with no such context.
void nf_gl_offscreen_release(void);

#endif
