#include "render/opengl/gl_context.h"

#include "platform/surface.h"

#include <string.h>

#ifdef __linux__
#include <glob.h>
#endif

enum { MAX_CARDS = 32 };

// Asking the driver instead would load Mesa's rasteriser and LLVM, only to turn them down.
static bool may_have_card(void) {
#ifdef __linux__
    static const char *const nodes[] = {"/dev/dri/renderD*", "/dev/nvidiactl", "/dev/dxg", "/dev/mali*"};
    bool found = false;
    for (size_t i = 0; i < NF_COUNT(nodes) && !found; i++) {
        glob_t matches = {0};
        found = glob(nodes[i], GLOB_NOSORT, NULL, &matches) == 0;
        globfree(&matches);
    }
    return found;
#else
    return true;
#endif
}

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
    nf_surface_release_gl();
    if (epoxy_has_egl() && eglGetCurrentContext() != EGL_NO_CONTEXT)
        eglMakeCurrent(eglGetCurrentDisplay(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

bool nf_gl_context_take(nf_gl_context *context, nf_error *err) {
    if (context->window ? nf_surface_gl_is_current(context->window)
                        : eglGetCurrentContext() == context->context)
        return true;
    release_any_context();
    if (context->window) return nf_surface_make_gl_current(context->window, err);
    return (eglBindAPI(EGL_OPENGL_API) &&
            eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, context->context)) ||
           nf_fail(err, NF_ERR_DEVICE, "EGL cannot make the context current (error 0x%x)", eglGetError());
}

void nf_gl_context_rest(nf_gl_context *context) {
    if (!context->window && eglGetCurrentContext() == context->context)
        eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

// The display is never terminated: EGL hands the same one to every user in the process.
void nf_gl_context_close(nf_gl_context *context) {
    if (context->window) {
        nf_surface_close_gl(context->window);
    } else if (context->context) {
        nf_gl_context_rest(context);
        eglDestroyContext(context->display, context->context);
    }
    *context = (nf_gl_context){0};
}

static bool open_on_display(nf_gl_context *context, EGLDisplay display) {
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION,
                                     3,
                                     EGL_CONTEXT_MINOR_VERSION,
                                     3,
                                     EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                     EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                     EGL_NONE};
    if (!display || !eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API)) return false;
    context->display = display;
    context->context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    if (context->context && nf_gl_context_take(context, NULL)) return true;
    nf_gl_context_close(context);
    return false;
}

// These are looked up here, because libepoxy aborts the program over a function that it cannot find.
static bool open_on_card(nf_gl_context *context, PFNEGLGETPLATFORMDISPLAYEXTPROC get_display) {
    PFNEGLQUERYDEVICESEXTPROC list = (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    PFNEGLQUERYDEVICESTRINGEXTPROC describe =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    EGLDeviceEXT cards[MAX_CARDS];
    EGLint count = 0;
    if (!list || !describe || !list(MAX_CARDS, cards, &count)) return false;
    for (EGLint i = 0; i < count; i++) {
        const char *extensions = describe(cards[i], EGL_EXTENSIONS);
        if (extensions && strstr(extensions, "EGL_MESA_device_software")) continue;
        if (open_on_display(context, get_display(EGL_PLATFORM_DEVICE_EXT, cards[i], NULL))) return true;
    }
    return false;
}

static bool open_without_window(nf_gl_context *context, nf_error *err) {
    if (!epoxy_has_egl()) return nf_fail(err, NF_ERR_DEVICE, "OpenGL with no window needs libEGL");
    PFNEGLGETPLATFORMDISPLAYEXTPROC get_display =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)eglGetProcAddress("eglGetPlatformDisplayEXT");
    return (get_display &&
            (open_on_card(context, get_display) ||
             open_on_display(context, get_display(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL)))) ||
           nf_fail(err, NF_ERR_DEVICE, "EGL has no driver that gives OpenGL 3.3 with no window");
}

static bool open_in_window(nf_gl_context *context, const nf_device_desc *desc, nf_error *err) {
    context->vsync = !desc->no_vsync;
    if (!nf_surface_open_gl(desc->window, &context->vsync, err)) return false;
    context->window = desc->window;
    return true;
}

bool nf_gl_context_open(nf_gl_context *context, const nf_device_desc *desc, bool need_hardware,
                        nf_error *err) {
    *context = (nf_gl_context){0};
    if (!need_hardware || may_have_card()) {
        release_any_context();
        if (!(desc->window ? open_in_window(context, desc, err) : open_without_window(context, err)))
            return false;
        context->hardware = draws_on_card();
        if (context->hardware || !need_hardware) return true;
        nf_gl_context_close(context);
    }
    return nf_fail(err, NF_ERR_DEVICE, "no graphics card gives OpenGL 3.3");
}
