#include "render/opengl/gl_context.h"

#include "platform/surface.h"

#include <string.h>

static bool draws_on_card(void) {
    static const char *const rasterisers[] = {"llvmpipe",    "softpipe",     "swrast", "Software R",
                                              "SwiftShader", "Basic Render", "SWR"};
    const char *name = (const char *)glGetString(GL_RENDERER);
    for (size_t i = 0; name && i < NF_COUNT(rasterisers); i++)
        if (strstr(name, rasterisers[i])) return false;
    return name;
}

// A thread has one context, and EGL will not replace one of GLX's, nor GLX one of EGL's.
static void release_any_context(void) {
    nfi_surface_release_gl();
    nfi_gl_offscreen_release();
}

bool nfi_gl_context_take(nfi_gl_context *context, nf_error *err) {
    if (context->window ? nfi_surface_gl_is_current(context->window)
                        : nfi_gl_offscreen_is_current(&context->offscreen))
        return true;
    release_any_context();
    return context->window ? nfi_surface_make_gl_current(context->window, err)
                           : nfi_gl_offscreen_take(&context->offscreen, err);
}

void nfi_gl_context_rest(nfi_gl_context *context) {
    if (!context->window && nfi_gl_offscreen_is_current(&context->offscreen)) nfi_gl_offscreen_release();
}

void nfi_gl_context_close(nfi_gl_context *context) {
    if (context->window) nfi_surface_close_gl(context->window);
    nfi_gl_offscreen_close(&context->offscreen);
    *context = (nfi_gl_context){0};
}

static bool open_in_window(nfi_gl_context *context, const nf_device_desc *desc, nf_error *err) {
    context->vsync = !desc->no_vsync;
    if (!nfi_surface_open_gl(desc->window, &context->vsync, err)) return false;
    context->window = desc->window;
    return true;
}

bool nfi_gl_context_open(nfi_gl_context *context, const nf_device_desc *desc, bool need_hardware,
                         nf_error *err) {
    *context = (nfi_gl_context){0};
    if (!need_hardware || nfi_gl_may_have_card()) {
        release_any_context();
        if (!(desc->window ? open_in_window(context, desc, err)
                           : nfi_gl_offscreen_open(&context->offscreen, err)))
            return false;
        context->hardware = draws_on_card();
        if (context->hardware || !need_hardware) return true;
        nfi_gl_context_close(context);
    }
    return nf_fail(err, NF_ERR_UNSUPPORTED, "no graphics card gives OpenGL 3.3");
}
